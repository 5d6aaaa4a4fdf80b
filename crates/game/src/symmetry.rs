//! The eight ways to turn and flip a square board.

use crate::Point;

/// A rotation or reflection of the board. Every rule plays the same under each.
///
/// ```
/// use inarow_game::{Point, Symmetry};
///
/// let corner: Point = "a1".parse()?;
/// assert_eq!(Symmetry::Clockwise.apply(corner, 15).to_string(), "a15");
/// # Ok::<(), inarow_game::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn to the right.
    Clockwise,
    /// A half turn.
    HalfTurn,
    /// A quarter turn to the left.
    Anticlockwise,
    /// Left and right exchanged.
    MirrorColumns,
    /// Top and bottom exchanged.
    MirrorRows,
    /// Reflected in the diagonal through a1.
    MirrorRising,
    /// Reflected in the other diagonal.
    MirrorFalling,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Clockwise,
        Self::HalfTurn,
        Self::Anticlockwise,
        Self::MirrorColumns,
        Self::MirrorRows,
        Self::MirrorRising,
        Self::MirrorFalling,
    ];

    /// Where `point` goes on a board of `size`. A point off the board stays where it is.
    pub const fn apply(self, point: Point, size: u8) -> Point {
        if !point.fits(size) {
            return point;
        }
        let (left, bottom) = (point.column(), point.row());
        let (right, top) = (size - 1 - left, size - 1 - bottom);
        match self {
            Self::Identity => point,
            Self::Clockwise => Point::new(bottom, right),
            Self::HalfTurn => Point::new(right, top),
            Self::Anticlockwise => Point::new(top, left),
            Self::MirrorColumns => Point::new(right, bottom),
            Self::MirrorRows => Point::new(left, top),
            Self::MirrorRising => Point::new(bottom, left),
            Self::MirrorFalling => Point::new(top, right),
        }
    }
}
