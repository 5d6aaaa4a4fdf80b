//! Black's forbidden moves in renju, following the RIF's definitions.

use std::fmt;

use crate::{Board, Direction, Player, Point};

const BLACK: Player = Player::First;

/// Why a move is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, possibly in one line.
    DoubleFour,
    /// Two threes at once, each of which can legally become a straight four.
    DoubleThree,
}

impl fmt::Display for FoulKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// A forbidden move, with the stones that make it so.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Foul {
    /// What the move would make.
    pub kind: FoulKind,
    /// The stones of each overline, four or three in order along it, the move among them.
    pub shapes: Vec<Vec<Point>>,
}

/// Judges a black stone on the empty `point`.
pub(crate) fn foul(board: &Board, point: Point) -> Option<Foul> {
    if !has_two_neighbours(board, point) || makes_five(board, point) {
        return None;
    }
    let mut board = board.clone();
    board.set(point, Some(BLACK));
    let found = |kind, at_least, shapes: Vec<Vec<Point>>| {
        (shapes.len() >= at_least).then_some(Foul { kind, shapes })
    };
    found(FoulKind::Overline, 1, overlines(&board, point))
        .or_else(|| found(FoulKind::DoubleFour, 2, fours(&board, point)))
        .or_else(|| found(FoulKind::DoubleThree, 2, real_threes(&board, point)))
}

/// Whether two black stones stand within two steps, as they do for every foul. This quickly clears
/// most points, all of which a page judges after each move.
fn has_two_neighbours(board: &Board, point: Point) -> bool {
    let mut neighbours = 0;
    for direction in Direction::ALL {
        for steps in [-2, -1, 1, 2] {
            let near = point.step(direction, steps, board.size());
            neighbours += u8::from(near.and_then(|near| board.stone(near)) == Some(BLACK));
        }
    }
    neighbours >= 2
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL
        .into_iter()
        .any(|direction| board.run(point, direction, BLACK).length() == 5)
}

fn overlines(board: &Board, point: Point) -> Vec<Vec<Point>> {
    Direction::ALL
        .into_iter()
        .map(|direction| board.run(point, direction, BLACK))
        .filter(|run| run.length() > 5)
        .map(|run| run.points().collect())
        .collect()
}

/// The empty points that would lengthen the run through `point` to exactly `length`.
fn extensions(board: &Board, point: Point, direction: Direction, length: u8) -> Vec<Point> {
    let flanks = board.run(point, direction, BLACK).flanks(board.size());
    flanks
        .into_iter()
        .flatten()
        .filter(|&flank| board.stone(flank).is_none())
        .filter(|&flank| board.run(flank, direction, BLACK).length() == length)
        .collect()
}

/// The stones that a stone on the empty point `gap` would join.
fn stones_around(board: &Board, gap: Point, direction: Direction) -> Vec<Point> {
    let run = board.run(gap, direction, BLACK);
    run.points().filter(|&stone| stone != gap).collect()
}

fn fours(board: &Board, point: Point) -> Vec<Vec<Point>> {
    let mut shapes = Vec::new();
    for direction in Direction::ALL {
        for gap in extensions(board, point, direction, 5) {
            shapes.push(stones_around(board, gap, direction));
        }
    }
    // A straight four makes five at either end, but is one four.
    shapes.dedup();
    shapes
}

fn real_threes(board: &Board, point: Point) -> Vec<Vec<Point>> {
    let candidates = Direction::ALL.map(|direction| straight_four_points(board, point, direction));
    // Only a second apparent three makes the costly recursion matter.
    if candidates.iter().filter(|gaps| !gaps.is_empty()).count() < 2 {
        return Vec::new();
    }
    let playable = |&gap: &Point| !makes_five(board, gap) && foul(board, gap).is_none();
    std::iter::zip(Direction::ALL, candidates)
        .filter_map(|(direction, gaps)| {
            let gap = gaps.into_iter().find(playable)?;
            Some(stones_around(board, gap, direction))
        })
        .collect()
}

fn straight_four_points(board: &Board, point: Point, direction: Direction) -> Vec<Point> {
    let mut gaps = extensions(board, point, direction, 4);
    gaps.retain(|&gap| {
        let mut board = board.clone();
        board.set(gap, Some(BLACK));
        extensions(&board, point, direction, 5).len() == 2
    });
    gaps
}
