//! The play page's model: undo, redo, the score, links and saves. No browser is needed.

use inarow_game::{Declaration, Game, GameKind, Move, Player, Query, Seat, Step};
use inarow_protocol::engine::Level;
use inarow_web::{
    controller::{
        play::{GameId, PlayLink, Players, Session},
        saved::{decode, encode},
        settings::{Settings, Theme},
    },
    text::Language,
};

const X_ABOUT_TO_WIN: &str = "game=tic-tac-toe&moves=a1b1a2b2";
const SAVE_V1: &str = include_str!("fixtures/gomoku-v1.json");

fn link(query: &str) -> PlayLink {
    PlayLink::read(&Query::parse(query), None, Players::USUAL)
        .unwrap()
        .unwrap()
}

fn session(query: &str) -> Session {
    let PlayLink { game, players } = link(query);
    let mut session = Session::new(game.rules().kind(), GameId(1));
    session.start(GameId(2), game, players);
    session
}

fn play(session: &mut Session, point: &str) {
    session.advance(Step::Move(point.parse().unwrap())).unwrap();
}

fn moves(session: &Session) -> String {
    Move::write_list(session.game().moves())
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut session = session("opponent=2&side=second&moves=h8i9g7f6j10k11");
    let mut seen = Vec::new();
    while session.can_undo() {
        session.undo();
        seen.push(moves(&session));
    }
    while session.can_redo() {
        session.redo();
        seen.push(moves(&session));
    }
    assert_eq!(
        seen,
        [
            "h8i9g7f6j10",
            "h8i9g7",
            "h8",
            "h8i9g7",
            "h8i9g7f6j10",
            "h8i9g7f6j10k11"
        ]
    );
    assert!(session.computer_is_due());
}

#[test]
fn between_people_undo_takes_one_move_and_a_new_move_ends_redo() {
    let mut session = session("opponent=human&moves=h8i9");
    session.undo();
    assert_eq!(moves(&session), "h8");
    play(&mut session, "a1");
    assert!(!session.can_redo());
}

#[test]
fn undoing_a_resignation_takes_back_no_stone() {
    let mut session = session("opponent=2&moves=h8");
    session
        .advance(Step::Declaration(Declaration::Resigned(Player::First)))
        .unwrap();
    assert_eq!(session.score(), [0, 1]);
    session.undo();
    assert_eq!(
        (moves(&session), session.score(), session.can_redo()),
        ("h8".into(), [0, 0], false)
    );
}

#[test]
fn a_game_counts_once_however_often_it_is_finished() {
    let mut session = session(&format!("opponent=human&{X_ABOUT_TO_WIN}"));
    for _ in 0..3 {
        play(&mut session, "a3");
        assert_eq!(session.score(), [1, 0]);
        session.undo();
        assert_eq!(session.score(), [0, 0]);
    }
    session.redo();
    for id in 3..5 {
        session.start(
            GameId(id),
            Game::new(session.game().rules()),
            session.players(),
        );
        assert_eq!(session.score(), [1, 0]);
    }
    session.start(GameId(5), Game::new(session.game().rules()), Players::USUAL);
    assert_eq!(
        session.score(),
        [0, 0],
        "the computer has a score of its own"
    );
}

#[test]
fn the_score_follows_the_person_to_either_side() {
    let mut session = session(&format!("opponent=1&side=second&{X_ABOUT_TO_WIN}"));
    play(&mut session, "a3");
    assert_eq!(session.score(), [0, 1]);
    session.reset_score();
    assert_eq!(session.score(), [0, 0]);
}

#[test]
fn a_link_to_a_finished_game_scores_nothing() {
    assert_eq!(
        session(&format!("opponent=human&{X_ABOUT_TO_WIN}a3")).score(),
        [0, 0]
    );
}

#[test]
fn black_passes_by_itself_when_it_has_no_legal_move() {
    let (mut first, mut second) = (String::new(), String::new());
    for point in Game::new(inarow_game::Rules::usual(GameKind::Gomoku))
        .position()
        .board()
        .points()
    {
        let black = match (point.row(), point.column()) {
            (0, 3) | (14, 14) => continue,
            (0, column) => column < 6 || column % 2 == 1,
            (row, column) => (column / 2 + row).is_multiple_of(2),
        };
        *(if black { &mut first } else { &mut second }) += &point.to_string();
    }
    let mut session = session(&format!(
        "rule=renju&opponent=human&first={first}&second={second}&turn=second"
    ));
    play(&mut session, "o15");
    assert_eq!(moves(&session), "o15--");
    session.undo();
    assert_eq!(moves(&session), "");
}

#[test]
fn a_link_says_who_plays() {
    let route = "/gomoku?rule=renju&moves=h8i9&opponent=5&side=second";
    assert_eq!(link(route.split_once('?').unwrap().1).route(), route);
    assert_eq!(
        link("moves=h8").players.seat,
        Seat::Responder,
        "a bare position waits for the visitor"
    );
    assert_eq!(link("moves=h8&opponent=1").players.seat, Seat::Opener);
    assert_eq!(
        PlayLink::read(&Query::parse("utm_source=chat"), None, Players::USUAL),
        Ok(None)
    );
    for query in [
        "opponent=0",
        "opponent=7",
        "game=tic-tac-toe&opponent=4",
        "side=black",
    ] {
        assert!(
            PlayLink::read(&Query::parse(query), None, Players::USUAL).is_err(),
            "{query}"
        );
    }
}

#[test]
fn a_version_1_save_opens_whole() {
    let mut session: Session = decode("gomoku", SAVE_V1).unwrap();
    assert_eq!(decode("gomoku", &encode(&session)), Some(session.clone()));
    assert_eq!(
        session.players(),
        Players {
            computer: true,
            level: Level(4),
            seat: Seat::Responder
        }
    );
    assert_eq!(
        (session.id(), session.score()),
        (GameId((1 << 52) - 1), [3, 1])
    );
    session.redo();
    assert_eq!(
        session.game().to_string(),
        "rule=renju&swap2=black&moves=h8i9j6g7g8f8"
    );
}

#[test]
fn version_1_settings_open_whole() {
    let settings: Settings = decode("settings", include_str!("fixtures/settings-v1.json")).unwrap();
    assert_eq!(
        (settings.language, settings.theme),
        (Some(Language::Chinese), Some(Theme::Dark))
    );
    assert!(!settings.sound && !settings.vibration && !settings.aim_first);
    assert!(settings.move_numbers && settings.discs && settings.tic_tac_toe_last);
    assert_eq!(settings.think_seconds, 10);
}

#[test]
fn damaged_newer_and_misplaced_saves_are_not_read() {
    for (from, to) in [
        ("\"version\":1", "\"version\":2"),
        ("j6g7\"", "j6j6\""),
        ("\"level\":4", "\"level\":9"),
        ("}}", ""),
    ] {
        assert_eq!(
            decode::<Session>("gomoku", &SAVE_V1.replace(from, to)),
            None,
            "{to}"
        );
    }
    assert_eq!(decode::<Session>("tic-tac-toe", SAVE_V1), None);
}
