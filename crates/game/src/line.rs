//! Straight lines on the board.

use crate::{Point, Rules};

/// One of the four ways in which stones line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Along a row, to the right.
    Across,
    /// Along a column, upward.
    Up,
    /// To the right and up.
    Rising,
    /// To the right and down.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// The change in column and row from one point to the next.
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// An unbroken run of stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    pub(crate) start: Point,
    pub(crate) end: Point,
    pub(crate) direction: Direction,
}

impl Line {
    /// Its first stone.
    pub const fn start(self) -> Point {
        self.start
    }

    /// Its last stone.
    pub const fn end(self) -> Point {
        self.end
    }

    /// The way from its start to its end.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// How many stones it holds.
    pub fn length(self) -> u8 {
        self.start.distance(self.end) + 1
    }

    /// Its stones, from start to end.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let next = move |point: &Point| point.step(self.direction, 1, Rules::MAX_SIZE);
        std::iter::successors(Some(self.start), next).take(self.length().into())
    }

    /// The points just before and just after it; nothing where the board of `size` ends.
    pub fn flanks(self, size: u8) -> [Option<Point>; 2] {
        [
            self.start.step(self.direction, -1, size),
            self.end.step(self.direction, 1, size),
        ]
    }
}
