//! Stones on a grid, with no rules.

use std::fmt;

use crate::{Direction, Line, Player, Point, Rules};

const STRIDE: usize = Rules::MAX_SIZE as usize;

/// Which stone stands on each point.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: u8,
    cells: [Option<Player>; STRIDE * STRIDE],
}

impl Board {
    pub(crate) const fn empty(size: u8) -> Self {
        Self {
            size,
            cells: [None; STRIDE * STRIDE],
        }
    }

    /// The number of points along a side.
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The stone on `point`; nothing if it is empty or off the board.
    pub fn stone(&self, point: Point) -> Option<Player> {
        self.index(point).and_then(|index| self.cells[index])
    }

    /// Every point, row by row from a1.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point::new(column, row)))
    }

    /// Every stone, row by row from a1.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Player)> {
        self.points()
            .filter_map(|point| Some((point, self.stone(point)?)))
    }

    /// Whether it has no stone.
    pub fn is_empty(&self) -> bool {
        self.stones().next().is_none()
    }

    /// The run along `direction` that a stone of `player` on `point` is, or would be, part of.
    pub fn run(&self, point: Point, direction: Direction, player: Player) -> Line {
        let furthest = |steps| {
            let mut reached = point;
            while let Some(next) = reached.step(direction, steps, self.size)
                && self.stone(next) == Some(player)
            {
                reached = next;
            }
            reached
        };
        Line {
            start: furthest(-1),
            end: furthest(1),
            direction,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.points().all(|point| self.stone(point).is_some())
    }

    pub(crate) fn set(&mut self, point: Point, stone: Option<Player>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = stone;
        }
    }

    fn index(&self, point: Point) -> Option<usize> {
        point
            .fits(self.size)
            .then(|| usize::from(point.row()) * STRIDE + usize::from(point.column()))
    }
}

/// A diagram with the top row first: `X` for the first player and `O` for the second.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..self.size).rev() {
            f.write_str("\n")?;
            for column in 0..self.size {
                f.write_str(match self.stone(Point::new(column, row)) {
                    Some(Player::First) => " X",
                    Some(Player::Second) => " O",
                    None => " .",
                })?;
            }
        }
        Ok(())
    }
}
