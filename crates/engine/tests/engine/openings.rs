//! The computer's part in the opening rules, and its even moves.

use std::collections::HashSet;

use inarow_game::{
    Choice::{Count, Keep, Offer, OfferTen, TakeBlack, TakeWhite},
    Duty, GameKind, Opening,
};
use inarow_protocol::{engine::Outlook, review::Chance};

use super::*;

const LONG: Limits = Limits::nodes(200_000);

fn renju(query: &str) -> Game {
    game(&format!("rule=renju&opening={query}"))
}

fn best_step(engine: &mut Engine, game: &Game, seed: u64) -> Step {
    finish(engine.play(game, Level(6), LONG, seed, &Native)).unwrap()
}

/// How many points of winning chance a search of its own puts `game` from even.
fn imbalance(game: &Game) -> u16 {
    let analysis = finish(Engine::strongest().analyse(game, 1, TOP, &Native, |_| {}));
    Chance::from(analysis.lines[0].outlook)
        .percent()
        .abs_diff(50)
}

#[test]
fn every_level_follows_every_opening_rule_to_its_end() {
    let mut engine = Engine::default();
    let boards = [
        (Rule::Renju, 15),
        (Rule::Standard, 9),
        (Rule::Caro, 20),
        (Rule::Omok, 19),
    ];
    for rules in boards.map(|(rule, size)| Rules::gomoku(rule, size).unwrap()) {
        for opening in Opening::ALL
            .into_iter()
            .filter(|opening| opening.suits(rules))
        {
            for level in Level::all(GameKind::Gomoku) {
                let mut game = Game::with_opening(rules, opening);
                while game.duty().is_some() {
                    let step = step(&mut engine, &game, level, level.0.into());
                    assert_eq!(game.apply(step), Ok(()), "{level:?}: {step:?} in {game}");
                }
            }
        }
    }
}

#[test]
fn it_swaps_when_it_should() {
    let mut engine = Engine::strongest();
    for (query, choice) in [
        // Black wins Kagetsu, and White wins Suisei. In Shogetsu it depends on the count.
        ("rif&moves=h8h9i9", TakeBlack),
        ("rif&moves=h8i9f6", TakeWhite),
        ("yamaguchi&choices=1&moves=h8h9h7", TakeBlack),
        ("yamaguchi&choices=12&moves=h8h9h7", TakeWhite),
        ("soosyrv-8&choices=w-1&moves=h8h9i9a1", TakeBlack),
        ("taraguchi-10&choices=w-b-w&moves=h8h9i9e5", OfferTen),
        ("taraguchi-10&choices=w-b-w&moves=h8i9f6i8", TakeWhite),
        ("taraguchi-10&choices=w-b-w-b&moves=h8h9i9e5g7", TakeBlack),
        ("taraguchi-10&choices=w-b-w-b&moves=h8i9f6i8d12", TakeWhite),
    ] {
        assert_eq!(
            best_step(&mut engine, &renju(query), 0),
            Step::Choice(choice),
            "{query}"
        );
    }
}

#[test]
fn it_asks_for_more_fifth_moves_when_black_stands_better() {
    let count = |moves| {
        let game = renju(&format!("soosyrv-8&choices=w&moves={moves}"));
        best_step(&mut Engine::strongest(), &game, 0)
    };
    // Here Black's best two moves lie on either side of even.
    assert!(matches!(count("h8i9f6i8"), Step::Choice(Count(1 | 2))));
    assert!(matches!(count("h8h9i9a1"), Step::Choice(Count(6..))));
}

#[test]
fn ten_offers_cost_one_search_and_start_with_the_best() {
    let mut game = renju("taraguchi-10&choices=w-b-w-ten&moves=h8h9h7h6");
    let mut engine = Engine::strongest();
    while let Some(Duty::Offer { .. }) = game.duty() {
        game.apply(best_step(&mut engine, &game, 0)).unwrap();
    }
    assert_eq!(game.offered_points().len(), 10);
    assert!(engine.nodes() < 2 * LONG.nodes.unwrap());
    let chance = |at: usize| {
        let kept = after(&game.stage(4), game.offered_points()[at]);
        -finish(Engine::strongest().assess(&kept, TOP, &Native)).score()
    };
    assert!(chance(0) > chance(9));
}

#[test]
fn a_hint_goes_on_from_a_persons_offers() {
    let game = renju("rif&choices=w-a1&moves=h8h9h7h6");
    let hint = step(&mut Engine::default(), &game, Level(6), 0);
    assert!(matches!(hint, Step::Choice(Offer(_))) && game.check_step(hint).is_ok());
}

#[test]
fn every_level_keeps_the_worst_offer() {
    let game = renju("yamaguchi&choices=3-w-g7-a1-i8&moves=h8h9i9j10");
    for level in Level::all(GameKind::Gomoku) {
        let kept = step(&mut Engine::default(), &game, level, 0);
        assert_eq!(kept, Step::Choice(Keep("a1".parse().unwrap())), "{level:?}");
    }
}

#[test]
fn its_stone_before_a_swap_is_even_and_varies_with_the_seed() {
    // Most fifth stones in Kagetsu leave one side far ahead.
    let game = renju("taraguchi-10&choices=w-b-w-b&moves=h8h9i9j10");
    let mut stones = HashSet::new();
    for seed in 0..4 {
        let play = best_step(&mut Engine::strongest(), &game, seed)
            .played()
            .unwrap();
        assert!(imbalance(&after(&game, play)) <= 12, "{play}");
        stones.insert(play);
    }
    assert!(stones.len() > 1);
}

#[test]
fn its_fourth_stone_leaves_black_a_fifth_that_evens_the_game() {
    // White can get the better of Sosei, and the opponent would then swap.
    let game = renju("taraguchi-10&choices=w-b-w&moves=h8h9j10");
    for seed in 0..3 {
        let fourth = best_step(&mut Engine::strongest(), &game, seed)
            .played()
            .unwrap();
        let for_black = finish(Engine::strongest().assess(&after(&game, fourth), TOP, &Native));
        assert!(for_black.score() > 0, "{fourth}");
    }
}

#[test]
fn the_most_even_moves_come_first() {
    let (mut engine, game) = (Engine::strongest(), game("moves=h8i9"));
    let lines = finish(engine.even_moves(&game, 5, LONG, &Native, |_| {})).lines;
    let gaps: Vec<_> = lines
        .iter()
        .map(|line| Chance::from(line.outlook).0.abs_diff(500))
        .collect();
    assert!(gaps.len() == 5 && gaps.is_sorted(), "{gaps:?}");
    assert!(imbalance(&game) > 25 && imbalance(&after(&game, lines[0].moves[0])) <= 12);
}

#[test]
fn even_moves_count_forced_results_from_their_own_stone() {
    let outlooks = |query| {
        let mut engine = Engine::default();
        let analysis = finish(engine.even_moves(&game(query), 255, TOP, &Native, |_| {}));
        analysis
            .lines
            .iter()
            .map(|line| line.outlook)
            .collect::<Vec<_>>()
    };
    let both_have_fours = outlooks("size=9&moves=a1a9b1b9c1c9d1d9");
    assert!(both_have_fours.contains(&Outlook::WinsIn(1)));
    assert!(both_have_fours.contains(&Outlook::LosesIn(2)));
    assert_eq!(outlooks("size=9&moves=a1a9b1b9c1c9d1d9e1"), []);
}

#[test]
fn a_search_without_a_limit_reports_its_lines_until_it_is_stopped() {
    let endless = Limits::time(Duration::from_millis(u32::MAX.into()));
    let host = |pauses| Restless {
        pauses_left: Cell::new(pauses),
    };
    for game in [game(""), game("moves=h8i9j7")] {
        for lines in 1..=5 {
            let (mut engine, mut reports) = (Engine::default(), Vec::new());
            let mut note =
                |so_far: &inarow_protocol::engine::Analysis| reports.push(so_far.lines.len());
            finish(engine.analyse(&game, lines, endless, &host(20), &mut note));
            finish(engine.even_moves(&game, lines, endless, &host(600), &mut note));
            assert!(
                reports.len() > 3 && reports.iter().all(|&count| count == lines),
                "{reports:?}"
            );
        }
    }
}

#[test]
fn a_balanced_start_is_even_under_every_rule() {
    let mut starts = HashSet::new();
    for (seed, rule) in (0..).zip(Rule::ALL) {
        let rules = Rules::gomoku(rule, 15).unwrap();
        let limits = Limits::nodes(2_400_000);
        let moves = finish(Engine::strongest().balanced_start(rules, limits, seed, &Native));
        let start = after_line(&Game::new(rules), &moves);
        assert!(moves.len() >= 3 && imbalance(&start) <= 12, "{start}");
        assert!(starts.insert(moves));
    }
}

#[test]
fn a_game_with_two_passes_in_a_row_is_reviewed_whole() {
    for query in ["rule=renju&moves=h8----", "rule=renju&moves=h8----i9"] {
        let game = game(query);
        let review = finish(Engine::default().review(&game, &Native, &drop));
        assert_eq!(review.chances.len(), game.moves().len() + 1);
    }
}
