//! What the review page makes of the real engine's findings. No browser is needed.
#![cfg(not(target_arch = "wasm32"))]

use inarow_engine::{Engine, Native, finish};
use inarow_game::{Game, Match, Player, threat::Tactic};
use inarow_protocol::review::{Chance, Forecast, Judgement, Mistake, Moment, Review};
use inarow_web::model::{
    day::Day,
    review::{Findings, Highlight, Merit, SecondTry, Success},
};

/// O's first move loses, and X wins with a fork at c1.
const O_BLUNDERS: &str = "game=tic-tac-toe&moves=b2a2a1c3c1b1a3";

fn reviewed(link: &str) -> Findings {
    let played: Match = link.parse().unwrap();
    let review = finish(Engine::default().review(&played.game, &Native, &|_| ()));
    Findings::new(played, review)
}

/// The number, point and merit of the move that is praised.
fn praised(link: &str) -> Option<(usize, String, Merit)> {
    let good = reviewed(link).good_move()?;
    Some((good.ply + 1, good.play.to_string(), good.merit))
}

#[test]
fn only_the_mistakes_of_people_at_this_device_become_puzzles() {
    for (seating, count) in [
        ("side=first", 0),
        ("opponent=online&side=first", 0),
        ("opponent=online&side=second", 1),
        ("opponent=1&side=first", 0),
        ("opponent=1&side=second", 1),
        ("opponent=human", 1),
        ("", 0),
    ] {
        let findings = reviewed(&format!("{O_BLUNDERS}&{seating}"));
        assert_eq!(findings.key_moment().unwrap().player, Player::Second);
        assert_eq!(findings.own_mistakes(Day(0)).count(), count, "{seating}");
    }
}

#[test]
fn the_good_move_is_the_owners_or_else_the_winners() {
    let fork = Some((5, "c1".into(), Merit::Made(Tactic::Fork)));
    assert_eq!(praised(O_BLUNDERS), fork);
    // O blocks a line at b1, and then takes a3, where X would fork.
    let blocks = "game=tic-tac-toe&moves=a1b2c1b1b3a3a2c3c2";
    let (number, _, merit) = praised(&format!("{blocks}&opponent=1&side=second")).unwrap();
    assert_eq!((number, merit), (6, Merit::Stopped(Tactic::Fork)));
    // O was lost from its first move, so there is nothing honest to say.
    assert_eq!(
        praised(&format!("{O_BLUNDERS}&opponent=1&side=second")),
        None
    );
}

/// The tactic and point of the defeat that the summary shows.
fn defeat(findings: &Findings) -> Option<(Tactic, String)> {
    match findings.highlight()? {
        Highlight::Defeat(win) => Some((win.blow.tactic, win.blow.point.to_string())),
        Highlight::Good(_) => None,
    }
}

#[test]
fn a_loser_with_no_move_to_blame_is_shown_the_winning_blow() {
    let o_forks = "game=tic-tac-toe&moves=a2b2c2a1c3c1b1a3";
    let unfinished = "game=tic-tac-toe&moves=b2a2a1c3c1";
    for (game, seating, expected) in [
        (
            O_BLUNDERS,
            "opponent=1&side=second",
            Some((Tactic::Fork, "c1")),
        ),
        (o_forks, "opponent=1&side=first", Some((Tactic::Fork, "c1"))),
        (O_BLUNDERS, "opponent=1&side=first", None),
        (O_BLUNDERS, "opponent=human", None),
        (unfinished, "opponent=1&side=second", None),
    ] {
        let played = format!("{game}&{seating}").parse().unwrap();
        let no_mistakes = Findings::new(played, Review::default());
        let expected = expected.map(|(tactic, point)| (tactic, point.into()));
        assert_eq!(defeat(&no_mistakes), expected, "{game}&{seating}");
    }
    let blamed = reviewed(&format!("{O_BLUNDERS}&opponent=1&side=second"));
    assert_eq!(defeat(&blamed), None);
}

#[test]
fn stones_that_an_opening_rule_governed_are_nobodys_mistake() {
    for (game, first_free) in [
        ("moves=h8i9h12j9k9", 0),
        ("opening=pro&moves=h8i9h12j9k9", 3),
        ("swap2=black&moves=h8i9h12j9k9", 3),
    ] {
        let played: Match = format!("{game}&opponent=human").parse().unwrap();
        let missed_win = |(ply, &play)| Moment {
            kind: Mistake::MissedWin,
            ply,
            player: Player::ALL[ply % 2],
            play,
            before: Chance::CERTAIN,
            after: Chance::EVEN,
            better: vec!["g7".parse().unwrap()],
            missed: None,
            allowed: None,
        };
        let moments = played
            .game
            .moves()
            .iter()
            .enumerate()
            .map(missed_win)
            .collect();
        let findings = Findings::new(
            played,
            Review {
                moments,
                ..Review::default()
            },
        );
        assert_eq!(findings.moments[0].ply, first_free, "{game}");
        assert_eq!(findings.own_mistakes(Day(0)).count(), 5 - first_free);
    }
}

#[test]
fn a_twin_of_the_move_played_is_no_better_try() {
    let game: Game = "moves=h8".parse().unwrap();
    let moment = Moment {
        kind: Mistake::Losing,
        ply: 1,
        player: Player::Second,
        play: "g7".parse().unwrap(),
        before: Chance(180),
        after: Chance::HOPELESS,
        better: vec!["h9".parse().unwrap()],
        missed: None,
        allowed: None,
    };
    let success = |play: &str| {
        let holds = Judgement::Holds(Forecast {
            chance: Chance(150),
            line: Vec::new(),
        });
        SecondTry::new(&moment, game.position(), play.parse().unwrap(), holds).success
    };
    assert_eq!(
        ["g7", "i9", "h9"].map(success),
        [Success::No, Success::No, Success::Yes]
    );
}
