use std::{collections::BTreeSet, rc::Rc};

use inarow_game::{Game, Player, Rule, Rules};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::{
    Evaluator, Network, NetworkError,
    line::{Line, LineIndex},
    parameters::{Parameters, Place},
    ring::{Ring, RingIndex, Rings},
    simd::Simd,
};
use crate::{
    Engine,
    board::{Board, Cell, CellSet, DIRECTIONS, Shape},
    score::{Estimate, PER_NAT},
};

const FILE: &[u8] = include_bytes!("../../weights/network.bin");

fn board_of(game: &Game) -> Board {
    Board::of_game(game, Engine::default().model(game.rules()))
}

fn opinion(evaluator: &mut Evaluator, board: &Board) -> (Estimate, Vec<i32>) {
    let cells = board.empty_cells();
    (
        evaluator.estimate(board),
        evaluator.appeals(board, &cells).to_vec(),
    )
}

fn fresh_opinion(network: &Rc<Network>, game: &Game) -> (Estimate, Vec<i32>) {
    let board = board_of(game);
    opinion(
        &mut Evaluator::new(network.clone(), &board, game.rules().rule()),
        &board,
    )
}

/// Numbers of every size, so that sums overflow.
fn wild_parameters(random: &mut SmallRng) -> Parameters {
    let mut parameters = Parameters::from_bytes(FILE).unwrap();
    parameters
        .table
        .as_flattened_mut()
        .fill_with(|| random.random());
    parameters
        .rests
        .as_flattened_mut()
        .fill_with(|| random.random_range(-100..100));
    parameters
        .heads
        .as_flattened_mut()
        .fill_with(|| random.random());
    parameters
}

#[test]
fn vectors_kept_up_move_by_move_equal_scalars_computed_afresh() {
    let random = &mut SmallRng::seed_from_u64(1);
    for parameters in [
        Parameters::from_bytes(FILE).unwrap(),
        wild_parameters(random),
    ] {
        let fast = Rc::new(Network::new(&parameters));
        let scalar = Rc::new(Network {
            simd: Simd::Scalar,
            ..Network::new(&parameters)
        });
        for (rule, size) in [
            (Rule::Freestyle, 20),
            (Rule::Standard, 9),
            (Rule::Renju, 15),
        ] {
            let mut game = Game::new(Rules::gomoku(rule, size).unwrap());
            let mut board = board_of(&game);
            let mut evaluator = Evaluator::new(fast.clone(), &board, rule);
            for _ in 0..400 {
                if game.outcome().is_some() || !game.moves().is_empty() && random.random_bool(0.35)
                {
                    game.undo();
                    board.undo();
                } else {
                    let points: Vec<_> = game.position().legal_points().collect();
                    let point = points[random.random_range(0..points.len())];
                    game.play(point.into()).unwrap();
                    board.play(point.into());
                }
                // Not after every step, so that it has several to catch up on.
                if random.random_bool(0.2) {
                    assert_eq!(
                        opinion(&mut evaluator, &board),
                        fresh_opinion(&scalar, &game),
                        "{game}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_position_is_worth_the_same_mirrored_or_with_the_colours_exchanged() {
    let network = Rc::new(Network::built_in());
    let worth = |moves: &str, passes: usize| {
        let game = Game::new(Rules::gomoku(Rule::Freestyle, 15).unwrap());
        let mut board = board_of(&game);
        let mut evaluator = Evaluator::new(network.clone(), &board, Rule::Freestyle);
        (0..passes).for_each(|_| board.pass());
        let game: Game = format!("moves={moves}").parse().unwrap();
        for play in game.moves() {
            board.play(play.point().unwrap().into());
        }
        evaluator.estimate(&board)
    };
    let usual = worth("c4d5d3b2e3", 0);
    assert_ne!(usual, worth("c4d5d3b2f3", 0));
    assert_eq!(usual, worth("c4d5d3b2e3", 1));
    assert_eq!(usual, worth("d3e4c4b2c5", 0));
    assert_eq!(usual, worth("m4l5l3n2k3", 0));
}

#[test]
fn an_open_three_through_a_forbidden_point_is_seen_to_win() {
    let network = Rc::new(Network::built_in());
    let black_s_score = |rule: &str| {
        let query = format!("rule={rule}&moves=k12i10g11j12k10k11i11j9j10l10m9h11g12h14i13h13");
        fresh_opinion(&network, &query.parse().unwrap()).0.score
    };
    assert!(black_s_score("renju") < -PER_NAT);
    assert!(black_s_score("freestyle") > 0);
}

#[test]
fn a_line_s_index_leads_back_to_its_stones() {
    let (index, arms): (_, Vec<_>) = (LineIndex::default(), Line::all().collect());
    assert_eq!(arms.len(), Line::COUNT);
    let board = board_of(&"size=9&moves=a1b2a2c3a4e5b4d4c4i9".parse().unwrap());
    let empty: CellSet = board.empty_cells();
    for (cell, direction) in empty
        .iter()
        .flat_map(|cell: Cell| DIRECTIONS.map(|way| (cell, way)))
    {
        let line = index.of_window(board.lines.window(cell, direction));
        let shapes: [Shape; 2] =
            Player::ALL.map(|player| board.lines.shape(cell, direction, player));
        assert!(
            line == Line::BARE || Line::shapes(arms[line.index()]) == shapes,
            "{cell:?}"
        );
    }
}

#[test]
fn a_ring_holds_the_stones_a_knight_s_move_away_and_no_others() {
    let index = RingIndex::default();
    assert_eq!(index.codes.len(), Ring::COUNT);
    let ring = |query: &str, cell: Cell| {
        index.of(Rings::of(&board_of(&query.parse().unwrap())).code(cell))
    };
    let around_h8 = |query: &str| ring(query, Cell::new(7, 7));
    assert_eq!(around_h8("moves=h9i9j10k9i11"), Ring::BARE);

    let stones = index.codes[around_h8("first=i10j9&second=g6").index()].stones();
    let count = |player| stones.iter().filter(|&&it| it == Some(player)).count();
    assert_eq!(Player::ALL.map(count), [2, 1]);
    // Two neighbours in the ring lie either side of a diagonal, or of a row or column.
    assert_eq!(around_h8("first=i10j9"), around_h8("first=g6f7"));
    assert_ne!(around_h8("first=i10j9"), around_h8("first=i10g10"));

    // A leap off one edge must not land by the other.
    let corners = "size=20&moves=a1t1a20t20";
    let seeing = CellSet::square(20).iter();
    assert_eq!(
        seeing.filter(|&it| ring(corners, it) != Ring::BARE).count(),
        8
    );
}

#[test]
fn every_place_occurs_on_a_full_size_board() {
    let board = board_of(&Game::new(Rules::gomoku(Rule::Freestyle, 15).unwrap()));
    let place = |cell| Place::new(board.margins(cell)).index();
    let places: BTreeSet<_> = board.empty_cells().iter().map(place).collect();
    assert!(places.into_iter().eq(0..Place::COUNT));
}

#[test]
fn a_file_is_read_whole_or_refused_with_its_fault() {
    assert_eq!(Parameters::from_bytes(FILE).unwrap().to_bytes(), FILE);
    let fault = |bytes: &[u8]| Network::from_bytes(bytes).err();
    assert_eq!(fault(b""), Some(NetworkError::OtherFormat));
    assert_eq!(fault(b"<!doctype html>"), Some(NetworkError::OtherFormat));
    for length in [17, 20, 1000, FILE.len() - 1] {
        assert_eq!(fault(&FILE[..length]), Some(NetworkError::WrongLength));
    }
    assert_eq!(
        fault(&[FILE, b"\n"].concat()),
        Some(NetworkError::WrongLength)
    );
    for at in [17, FILE.len() / 2, FILE.len() - 9, FILE.len() - 1] {
        let mut damaged = FILE.to_vec();
        damaged[at] ^= 1;
        assert_eq!(fault(&damaged), Some(NetworkError::WrongChecksum));
    }
}
