//! What wins, anywhere on any board.

use inarow_game::{
    Direction, Game, Move, MoveError, Outcome, Player, Point, Position, Rule, Rules, Setup,
    SetupError, Symmetry,
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::{diagram, game};

fn every_rules() -> impl Iterator<Item = Rules> {
    let gomoku = Rule::ALL
        .into_iter()
        .flat_map(|rule| rule.sizes().map(move |size| Rules::gomoku(rule, size)));
    let small = Rules::TIC_TAC_TOE_SIZES.flat_map(|size| {
        Rules::tic_tac_toe_win_lengths(size).map(move |length| Rules::tic_tac_toe(size, length))
    });
    gomoku.chain(small).map(Result::unwrap)
}

fn winner_of(rules: Rules, player: Player, points: &[Point]) -> Option<Player> {
    let (last, earlier) = points.split_last().unwrap();
    let stones = earlier.iter().map(|&point| (point, player)).collect();
    let mut position = Setup {
        stones,
        to_move: player,
    }
    .position(rules)
    .unwrap();
    assert_eq!(
        position.outcome(),
        None,
        "one stone short is no win: {position:?}"
    );
    position.play((*last).into()).unwrap();
    position.outcome().and_then(Outcome::winner)
}

#[test]
fn every_line_on_every_board_wins_for_whoever_made_it() {
    for rules in every_rules() {
        for (index, start) in Position::new(rules).board().points().enumerate() {
            for direction in Direction::ALL {
                let steps = 0..rules.win_length() as i8;
                let line: Option<Vec<_>> = steps
                    .map(|step| start.step(direction, step, rules.size()))
                    .collect();
                let Some(mut line) = line else { continue };
                // Vary the colour, and which stone comes last.
                let (player, turn) = (Player::ALL[index % 2], index % line.len());
                line.rotate_left(turn);
                assert_eq!(
                    winner_of(rules, player, &line),
                    Some(player),
                    "{rules:?} {line:?}"
                );
            }
        }
    }
}

#[test]
fn no_line_wraps_round_an_edge() {
    for size in Rule::Freestyle.sizes() {
        let rules = Rules::gomoku(Rule::Freestyle, size).unwrap();
        let width = u16::from(size);
        for stride in [1, width - 1, width + 1] {
            for first in 0..width * width - 4 * stride {
                let point = |step| {
                    let index: u16 = first + step * stride;
                    Point::new((index % width) as u8, (index / width) as u8)
                };
                let points: Vec<_> = (0..5).map(point).collect();
                if points
                    .windows(2)
                    .any(|pair| pair[0].column().abs_diff(pair[1].column()) > 1)
                {
                    for symmetry in [
                        Symmetry::Identity,
                        Symmetry::MirrorRows,
                        Symmetry::Clockwise,
                    ] {
                        let turned: Vec<_> = points
                            .iter()
                            .map(|&point| symmetry.apply(point, size))
                            .collect();
                        assert_eq!(winner_of(rules, Player::First, &turned), None, "{turned:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn each_rule_judges_fives_overlines_and_blocks() {
    // Freestyle, standard, renju, caro, caro with overlines.
    let verdicts = [
        ("XX*X.", [false; 5]),
        ("OXX*XO", [false; 5]),
        ("XX*XX", [true; 5]),
        ("OXX*XX.", [true; 5]),
        ("OXX*XXO", [true, true, true, false, false]),
        ("XXX*XX", [true, false, false, false, true]),
        ("OXXX*XXO", [true, false, false, false, true]),
        ("XXXX*XXXX", [true, false, false, false, true]),
    ];
    for (row, wins) in verdicts {
        for (rule, wins) in Rule::ALL.into_iter().zip(wins) {
            let (position, point) = diagram(rule, &[row]);
            assert_eq!(
                position.winning_line(point, Player::First).is_some(),
                wins,
                "{row} in {rule:?}"
            );
        }
    }
}

#[test]
fn the_edge_does_not_block_in_caro() {
    assert_eq!(
        game("rule=caro&moves=a8f8b8a1c8c1d8e1e8").winner(),
        Some(Player::First)
    );
}

#[test]
fn a_five_beside_an_overline_wins_under_exactly_five() {
    let (position, point) = diagram(Rule::Standard, &["XXX*XX", "...X", "...X", "...X", "...X"]);
    assert_eq!(
        position
            .winning_line(point, Player::First)
            .unwrap()
            .direction(),
        Direction::Up
    );
}

#[test]
fn known_faults_of_other_programs_are_absent() {
    let six = "moves=a8a1b8c1c8e1e8g1f8i1d8";
    let cases = [
        ("moves=m8a1n8c1o8e1a7g1b7".to_owned(), None),
        ("moves=m8a1n8c1o8e1a9g1b9".to_owned(), None),
        ("moves=a8a1b8c1c8e1d8e8".to_owned(), None),
        (
            "moves=e1a15d2c15c3e15b4g15a5".to_owned(),
            Some(Player::First),
        ),
        (six.to_owned(), Some(Player::First)),
        (format!("rule=standard&{six}"), None),
        (
            "moves=a1h8c1i8e1j8g1k8i1l8".to_owned(),
            Some(Player::Second),
        ),
        (
            "game=tic-tac-toe&moves=a1b1c1b2b3a2c2a3c3".to_owned(),
            Some(Player::First),
        ),
    ];
    for (query, winner) in cases {
        let original = game(&query);
        for symmetry in Symmetry::ALL {
            let mut turned = Game::new(original.rules());
            for point in original.moves().iter().filter_map(|play| play.point()) {
                turned
                    .play(symmetry.apply(point, original.rules().size()).into())
                    .unwrap();
            }
            assert_eq!(
                (turned.winner(), turned.outcome().is_some()),
                (winner, winner.is_some()),
                "{query}"
            );
        }
    }
    assert_eq!(
        game("game=tic-tac-toe&moves=b2a1c3a3a2c2b1b3c1").outcome(),
        Some(Outcome::FullBoard)
    );

    let mut undone = game("moves=a8a1b8c1c8e1d8");
    undone.undo();
    undone.play("e8".parse().unwrap()).unwrap();
    assert_eq!(undone.outcome(), None);
}

#[test]
fn a_full_gomoku_board_is_a_draw() {
    let rules = Rules::gomoku(Rule::Freestyle, 20).unwrap();
    let striped = |point: &Point| (point.column() / 2 + point.row()).is_multiple_of(2);
    let (black, white): (Vec<_>, Vec<_>) = Position::new(rules).board().points().partition(striped);
    let mut game = Game::new(rules);
    for point in black.into_iter().zip(white).flat_map(<[Point; 2]>::from) {
        game.play(point.into()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::FullBoard));
    assert_eq!(game.play(Move::Pass), Err(MoveError::GameOver));
}

#[test]
fn an_impossible_setup_names_its_point() {
    let error = |query: &str| query.parse::<Game>().unwrap_err();
    let point = |name: &str| name.parse().unwrap();
    assert_eq!(error("first=p1"), SetupError::OffBoard(point("p1")).into());
    assert_eq!(
        error("first=h8&second=h8"),
        SetupError::Overlap(point("h8")).into()
    );
    assert_eq!(
        error("first=a1b1c1d1e1&second=a2b2c2d2e2"),
        SetupError::TwoWinners(point("a2")).into()
    );
    assert_eq!(game("second=a2b2c2d2e2").winner(), Some(Player::Second));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn refused_and_undone_moves_leave_no_trace(
        rules in proptest::sample::select(every_rules().collect::<Vec<_>>()),
        tries in proptest::collection::vec((0..8_u8, 0..8_u8), 0..90),
    ) {
        let mut game = Game::new(rules);
        let mut history = Vec::new();
        for (column, row) in tries {
            let before = game.clone();
            match game.play(Point::new(column, row).into()) {
                Ok(()) => history.push(before),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
        prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), &game);
        while let Some(before) = history.pop() {
            prop_assert!(game.undo().is_some());
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }
}
