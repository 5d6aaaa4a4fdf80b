//! Holds the fast board against the referee, and its running state against a fresh one.

use inarow_game::{Move, Point, Rule, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::Engine;

fn any_rules() -> impl Strategy<Value = Rules> {
    let rule = proptest::sample::select(Rule::ALL.to_vec());
    rule.prop_flat_map(|rule| {
        rule.sizes()
            .prop_map(move |size| Rules::gomoku(rule, size).unwrap())
    })
}

/// A crowded unfinished game in a nine-by-nine patch, which may touch any edge.
fn crowded_game() -> impl Strategy<Value = Game> {
    let stones = proptest::collection::vec((0..9_u8, 0..9_u8, 0..8_u8), 0..110);
    (any_rules(), 0..3_u8, 0..3_u8, stones).prop_map(|(rules, left, bottom, stones)| {
        let offset = |third: u8| (rules.size() - 9) * third / 2;
        let mut game = Game::new(rules);
        for (column, row, die) in stones {
            // Passes let one colour outnumber the other, which makes longer lines.
            if die < 3 && game.position().to_move() == Player::Second {
                game.play(Move::Pass).unwrap();
            }
            let played = game.play(Point::new(offset(left) + column, offset(bottom) + row).into());
            if played.is_ok() && game.outcome().is_some() {
                game.undo();
            }
        }
        game
    })
}

fn board_of(position: &Position) -> Board {
    thread_local! {
        static MODELS: [Rc<Model>; Rule::ALL.len()] = Rule::ALL.map(|rule| Engine::default().model(Rules::gomoku(rule, 15).unwrap()));
    }
    Board::new(
        position,
        MODELS.with(|models| models[position.rules().rule() as usize].clone()),
    )
}

fn assert_same(board: &Board, fresh: &Board) {
    assert!(board.spots.spots == fresh.spots.spots && board.spots.threats == fresh.spots.threats);
    assert_eq!(
        (board.empty, board.stones, board.mover),
        (fresh.empty, fresh.stones, fresh.mover)
    );
    assert_eq!(
        (board.hash(), board.now.tally, board.now.threats),
        (fresh.hash(), fresh.now.tally, fresh.now.threats)
    );
}

/// The points where the referee says that `player` would make five.
fn fives(position: &Position, player: Player) -> Vec<Point> {
    let empty = position
        .board()
        .points()
        .filter(|&point| position.board().stone(point).is_none());
    empty
        .filter(|&point| position.winning_line(point, player).is_some())
        .collect()
}

fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    next.play(play).unwrap();
    next
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn playing_and_undoing_match_a_fresh_board(game in crowded_game()) {
        let mut board = board_of(game.start());
        for play in game.moves() {
            match play.point() {
                Some(point) => board.play(point.into()),
                None => board.pass(),
            }
        }
        let mut game = game;
        loop {
            assert_same(&board, &board_of(game.position()));
            board.undo();
            if game.undo().is_none() {
                break;
            }
        }
    }

    #[test]
    fn fives_and_forbidden_points_are_the_referees(game in crowded_game()) {
        let (position, mut board) = (game.position(), board_of(game.position()));
        for player in Player::ALL {
            let expected = fives(position, player).into_iter().map(Cell::from).collect();
            prop_assert_eq!(board.cells_with(player, Threats::FIVE), expected);
            for cell in board.empty_cells().iter() {
                prop_assert_eq!(board.allows(cell, player), position.foul(cell.point(), player).is_none(), "{}", cell.point());
            }
        }
    }

    #[test]
    fn a_four_has_exactly_the_blocks_that_the_referee_finds(game in crowded_game()) {
        let (mut game, attacker) = (game.clone(), game.position().to_move());
        while Player::ALL.iter().any(|&player| !fives(game.position(), player).is_empty()) || game.position().to_move() != attacker {
            if game.undo().is_none() {
                return Ok(());
            }
        }
        let mut board = board_of(game.position());
        for cell in board.legal(board.nearby_cells(), attacker).iter() {
            let position = after(game.position(), cell.point().into());
            let (threats, shapes) = (board.threats_at(cell, attacker), board.shapes(cell));
            let fives = fives(&position, attacker);
            prop_assert_eq!(threats.has(Threats::FOUR), !fives.is_empty());
            if fives.is_empty() {
                continue;
            }
            let stops = |point: &Point| {
                let blocked = after(&position, (*point).into());
                fives.iter().all(|&five| blocked.winning_line(five, attacker).is_none())
            };
            let expected: CellSet = position.legal_points().filter(stops).map(Cell::from).collect();
            board.play(cell);
            let defences = board.defences(Threats::FIVE);
            prop_assert_eq!(board.legal(defences, attacker.opponent()), expected);
            prop_assert_eq!(threats.has(Threats::WINNING_FOUR), defences.is_empty());
            if !defences.is_empty() {
                prop_assert_eq!(board.lines.blocks(cell, shapes, attacker).collect::<CellSet>(), defences);
            }
            board.undo();
        }
    }
}

#[test]
fn omok_forbids_only_threes_that_become_a_straight_four() {
    let (h8, others) = (Cell::new(7, 7), "a1a3a5a7a9a11");
    for (stones, allowed) in [
        ("f8g8h9h10", false),
        // The row can only become `X.XXX.X`, which is two fours.
        ("f8j8l8h9h10", true),
        // The row's four would win at one end, and make six at the other.
        ("c8f8g8j8h9h10", true),
        // An overline is legal, but does not excuse two threes.
        ("e8f8g8i8j8h9h10", true),
        ("e8f8g8i8j8h9h10i9j10", false),
    ] {
        for (player, first, second) in [
            (Player::First, stones, others),
            (Player::Second, others, stones),
        ] {
            let game: Game = format!("rule=omok&first={first}&second={second}")
                .parse()
                .unwrap();
            assert_eq!(
                game.position().foul(h8.point(), player).is_none(),
                allowed,
                "{game}"
            );
            assert_eq!(
                board_of(game.position()).allows(h8, player),
                allowed,
                "{game}"
            );
        }
    }
}

#[test]
fn a_threat_through_a_forbidden_point_is_a_trap() {
    // Black has a double three on h8, where White would make a four.
    let traps = |rule: &str| {
        let query = format!("rule={rule}&first=f8g8h9h10&second=e5f6g7a1");
        let board = board_of(query.parse::<Game>().unwrap().position());
        Player::ALL.map(|player| board.trap_threats(player))
    };
    let [black, white] = traps("renju");
    assert_eq!(black, Threats::default());
    assert!(white.has(Threats::WINNING_FOUR) && !white.has(Threats::THREE));
    assert_eq!(traps("freestyle"), [Threats::default(); 2]);
}

#[test]
fn every_pattern_has_its_own_index() {
    assert!(Pattern::all().map(|shapes| rank(&shapes)).eq(0..3876));
}

#[test]
fn forbidden_points_agree_with_labelled_positions() {
    check_forbidden_points(include_str!(
        "../../../game/tests/cases/renju-forbidden.tsv"
    ));
}

#[test]
#[ignore = "needs ../shared/cases"]
fn outside_positions_agree_on_forbidden_points() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../../shared/cases/renju-forbidden.tsv"
    );
    check_forbidden_points(&std::fs::read_to_string(path).expect(path));
}

fn check_forbidden_points(cases: &str) {
    assert!(cases.lines().count() > 1, "the table has no cases");
    for case in cases.lines().skip(1) {
        let columns: Vec<_> = case.split('\t').collect();
        let stones = Move::parse_list(columns[0])
            .unwrap()
            .into_iter()
            .filter_map(Move::point);
        let mut board = board_of(&Position::new(Rules::gomoku(Rule::Renju, 15).unwrap()));
        stones.for_each(|point| board.play(point.into()));
        let forbidden = board
            .empty_cells()
            .without(&board.legal(board.empty_cells(), Player::First));
        let expected = columns[1]
            .split_whitespace()
            .map(|name| Cell::from(name.parse::<Point>().unwrap()));
        assert_eq!(forbidden, expected.collect(), "{case}");
    }
}
