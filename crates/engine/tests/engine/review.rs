//! A review names the moves that mattered, and every claim in it is true.

use std::cell::RefCell;

use inarow_engine::{Engine, Limits, Native, finish};
use inarow_game::{
    Game, Level, Player,
    threat::{Approach, Tactic},
};
use inarow_protocol::review::{Chance, Judgement, Mistake, Review};

use crate::{Restless, after, after_line, game, reply};

const IGNORED_THREE: &str = "moves=h8i9h9h10i7g9j8i11k9j12k13f8";

fn review(game: &Game) -> Review {
    finish(Engine::default().review(game, &Native, &drop))
}

fn outline(review: &Review) -> Vec<(usize, Mistake)> {
    let moments = review.moments.iter();
    moments
        .map(|moment| (moment.ply + 1, moment.kind))
        .collect()
}

#[test]
fn the_losing_move_is_the_one_that_ignored_the_three() {
    let (game, reports) = (game(IGNORED_THREE), RefCell::new(Vec::new()));
    let progress = |so_far: Review| {
        reports
            .borrow_mut()
            .push((so_far.percent, so_far.chances.len()))
    };
    let review = finish(Engine::default().review(&game, &Native, &progress));
    let moment = review.losing_move().unwrap();
    assert_eq!((moment.ply + 1, moment.player), (9, Player::First));
    let win = moment.allowed.as_ref().unwrap();
    assert_eq!(
        (win.approach, win.blow.tactic),
        (Approach::Direct, Tactic::OpenFour)
    );
    assert_eq!(
        win.stones,
        ["g9", "h10", "i11"].map(|name| name.parse().unwrap())
    );
    assert!(["f8", "j12"].contains(&moment.better[0].to_string().as_str()));
    assert_eq!(review.chances[9..], [Chance::NONE; 4]);

    let reports = reports.into_inner();
    assert!(reports.is_sorted() && reports[0].1 == 1, "{reports:?}");
    assert_eq!((review.percent, review.chances.len()), (100, 13));
}

#[test]
fn a_review_and_the_jobs_around_it_leave_each_other_alone() {
    let game = game(IGNORED_THREE);
    let search = |engine: &mut Engine| {
        finish(engine.analyse(&game.stage(8), 1, Limits::nodes(5_000), &Native, |_| {}))
    };
    let mut engine = Engine::default();
    let fresh = search(&mut engine);
    assert_eq!(finish(engine.review(&game, &Native, &drop)), review(&game));
    assert_eq!(search(&mut engine), fresh);
}

#[test]
fn a_threat_overlooked_for_several_turns_is_shown_once_for_each_player() {
    let review = review(&game("first=g8h9i9j7k9&second=h8i8j8k8&moves=a1o1a4o4a7o7"));
    let of = |player| {
        review
            .moments
            .iter()
            .filter(move |moment| moment.player == player)
    };
    assert!(
        of(Player::First)
            .map(|moment| moment.kind)
            .eq([Mistake::Slip])
            && of(Player::Second).count() == 1,
        "{review:?}"
    );
    let missed = of(Player::Second).next().unwrap();
    assert_eq!(
        (missed.kind, &missed.better[..]),
        (Mistake::MissedWin, &["l8".parse().unwrap()][..])
    );
    assert_eq!(review.losing_move(), None);
}

#[test]
fn a_deep_loss_is_followed_by_the_plain_threat_that_was_overlooked() {
    // White plays in the corners, and so is lost long before Black's three appears.
    let review = review(&game("moves=h8a1i9o1j8a15i8o15k8a8g8"));
    let last = review.moments.last().unwrap();
    assert!(review.losing_move().unwrap().ply < last.ply);
    assert_eq!(
        (last.kind, last.player),
        (Mistake::Oversight, Player::Second)
    );
    assert!(last.allowed.as_ref().unwrap().is_plain());
}

#[test]
fn a_four_that_only_gains_time_is_not_offered_as_the_way_to_stop_a_threat() {
    // At move 14 Black has two open threes, and White's four at k9 stops neither.
    let game = game("moves=h8j8g7i9h7j9h6h9g9i7g8g10f8e8e9i5d10");
    let review = finish(Engine::strongest().review(&game, &Native, &drop));
    assert!(review.losing_move().is_some_and(|moment| moment.ply < 13));
    assert!(
        !outline(&review).contains(&(14, Mistake::Oversight)),
        "{review:?}"
    );
}

#[test]
fn a_move_played_with_a_fading_chance_is_not_the_one_that_lost() {
    // With the network, White has about 3% after three moves.
    let game = game("moves=h8j8h9j9j10i9h10h7i11g9h12h11g13k9f14");
    let review = finish(Engine::strongest().review(&game, &Native, &drop));
    let moment = review.losing_move().unwrap();
    assert!(moment.before > Chance::FADING, "{moment:?}");
    assert!(moment.after <= Chance::HOPELESS, "{moment:?}");
}

#[test]
fn the_move_after_a_reply_beside_the_first_stone_can_lose_the_game() {
    // A search of eight million nodes leaves White 8% after f8.
    let game = game("moves=h8g7f8e8g9e7h7f10h9h10j9i9i8g6j7g10j8g8j10j6j11");
    let review = finish(Engine::strongest().review(&game, &Native, &drop));
    assert_eq!(outline(&review)[0], (4, Mistake::Losing));
    assert!(!review.moments[0].better.is_empty(), "{review:?}");
}

#[test]
fn a_reply_beside_the_first_stone_is_not_blamed_for_a_chance_that_fades_next() {
    for query in [
        "rule=standard&moves=h8i9g8g9h7f8f9i6e7h9e8e9d7c6d10d11d8d9f6j9k9g5c9b10c8b8e5g7e6e4b9f5a10",
        "rule=standard&moves=h8i8i7h9j6k5j7k3k7h7l8i5k9j10j8j5h6g5l10",
        "moves=h8g7g9g6f10e11e9g11h9h5h10h11f9d9i9",
    ] {
        let review = finish(Engine::strongest().review(&game(query), &Native, &drop));
        assert!(review.moments.iter().all(|it| it.ply != 1), "{review:?}");
    }
}

#[test]
fn no_move_lost_a_game_that_three_stones_had_decided() {
    // A search of eight million nodes leaves White under 2% after i9.
    let game = game("moves=h8h9i9g7i10h7h10j10i11i8g11f12f10e9g9f8i7e11j6");
    let review = finish(Engine::strongest().review(&game, &Native, &drop));
    assert_eq!(review.losing_move(), None);
}

#[test]
fn a_game_that_was_lost_from_the_start_still_shows_the_plain_threat_that_was_overlooked() {
    let review = review(&game("first=h8i9&second=a1o1&moves=j8a8i8a5k8o8g8"));
    assert_eq!(review.losing_move(), None);
    let last = review.moments.last().unwrap();
    assert_eq!(
        (last.kind, last.player),
        (Mistake::Oversight, Player::Second)
    );
}

#[test]
fn a_player_who_was_never_lost_or_always_lost_has_no_losing_move() {
    for query in [
        "game=tic-tac-toe&moves=b2a1&end=first-resigned",
        "second=h8i8j8k8&moves=g8l8",
        "swap2=black&moves=h8a1h9&end=first-timed-out",
        "",
    ] {
        assert_eq!(outline(&review(&game(query))), [], "{query}");
    }
}

/// The referee's own verdict on 3x3 for the side to move: 1, 0 or -1.
fn value(game: &Game) -> i8 {
    if let Some(outcome) = game.outcome() {
        return -i8::from(outcome.winner().is_some());
    }
    let values = game
        .position()
        .legal_points()
        .map(|point| -value(&after(game, point)));
    values.max().unwrap()
}

#[test]
fn tic_tac_toe_reviews_agree_with_perfect_play() {
    let (mut engine, mut decisive) = (Engine::default(), 0);
    for seed in 0..30 {
        let mut game = game("game=tic-tac-toe");
        while game.outcome().is_none() {
            game = after(&game, reply(&mut engine, &game, Level(1), seed));
        }
        // The first two positions are known draws, and slow to work out this way.
        let value = |ply| {
            if ply < 2 { 0 } else { value(&game.stage(ply)) }
        };
        let review = review(&game);
        let turned = (0..game.moves().len()).rfind(|&ply| value(ply) >= 0 && value(ply + 1) == 1);
        let expected = turned.filter(|_| game.winner().is_some());
        assert_eq!(
            review.losing_move().map(|moment| moment.ply),
            expected,
            "{game}"
        );
        decisive += usize::from(expected.is_some());
        for moment in &review.moments {
            assert_eq!(moment.missed.is_some(), value(moment.ply) == 1, "{game}");
            assert_eq!(
                moment.allowed.is_some(),
                value(moment.ply + 1) == 1,
                "{game}"
            );
        }
    }
    assert!(decisive >= 10);
}

#[test]
#[ignore = "reviews a game under every rule"]
fn every_claim_replays_and_every_better_move_is_accepted() {
    let mut engine = Engine::default();
    for rule in inarow_game::Rule::ALL {
        let mut game = game(&format!("rule={}", rule.name()));
        while game.outcome().is_none() {
            game = after(&game, reply(&mut engine, &game, Level(1), 1));
        }
        let review = review(&game);
        assert!(
            review.losing_move().is_some() && review.moments.len() <= 6,
            "{game}"
        );
        for moment in &review.moments {
            for (ply, claim) in (moment.ply..).zip([&moment.missed, &moment.allowed]) {
                if let Some(win) = claim {
                    let end = after_line(&game.stage(ply), &win.line);
                    assert_eq!(end.winner(), Some(win.winner), "{game}");
                }
            }
            let (before, limits) = (game.stage(moment.ply), Limits::nodes(60_000));
            let judged =
                finish(engine.judge(&before, moment.better[0], moment.task(), limits, &Native));
            let lost_anyway = moment.kind == Mistake::Oversight;
            let wrong = match judged.unwrap() {
                Judgement::Refuted(win) => win.is_plain() || !lost_anyway,
                other => matches!(other, Judgement::Escapes(_)),
            };
            assert!(!wrong, "move {} of {game}", moment.ply + 1);
        }
    }
}

#[test]
fn a_cancelled_review_ends_at_once_wherever_it_is() {
    for pauses in [0, 20, 200, 500] {
        let (mut engine, pauses_left) = (Engine::default(), pauses.into());
        finish(engine.review(&game(IGNORED_THREE), &Restless { pauses_left }, &drop));
        // A search pauses about every thousand nodes.
        assert!(
            engine.nodes() < 2_000 * u64::from(pauses) + 20_000,
            "{}",
            engine.nodes()
        );
    }
}
