//! The eight ways to turn and flip a square board.

use crate::{GameKind, Move, Point, Position};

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

impl Position {
    /// `play`, and the moves that a turn or a flip of the board makes the same. Only gomoku has
    /// others, since in some kinds of tic-tac-toe the order of the marks matters too.
    ///
    /// ```
    /// # use inarow_game::Game;
    /// let game: Game = "moves=h8i8".parse()?;
    /// let twins = game.position().twins("g7".parse()?);
    /// assert_eq!(twins, ["g7".parse()?, "g9".parse()?]);
    /// assert_eq!(game.position().twins("g8".parse()?).len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn twins(&self, play: Move) -> Vec<Move> {
        let (board, size) = (self.board(), self.rules().size());
        let (GameKind::Gomoku, Some(point)) = (self.rules().kind(), play.point()) else {
            return vec![play];
        };
        let mut twins = Vec::new();
        for symmetry in Symmetry::ALL {
            let stays = |(stone, player)| board.stone(symmetry.apply(stone, size)) == Some(player);
            let twin = symmetry.apply(point, size).into();
            if board.stones().all(stays) && !twins.contains(&twin) {
                twins.push(twin);
            }
        }
        twins
    }
}
