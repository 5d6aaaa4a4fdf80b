//! A move, and the packed notation for a list of them.

use std::{fmt, str::FromStr};

use crate::{ParsePointError, Point};

const PASS: &str = "--";

/// What a player does with a turn. Written as the point's name, or `--` for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on a point.
    Place(Point),
    /// Gives the turn away.
    Pass,
}

/// A packed move list holds something that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, {text:?}, is not a point such as h8")]
#[non_exhaustive]
pub struct MoveListError {
    /// Its place in the list, from 1.
    pub number: usize,
    /// What stands there.
    pub text: String,
}

impl Move {
    /// Where the stone goes; nothing for a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass => None,
        }
    }

    /// Reads moves packed as in a link. Spaces and commas may stand between them.
    ///
    /// ```
    /// use inarow_game::Move;
    ///
    /// let moves = Move::parse_list("h8i10--")?;
    /// assert_eq!(moves, ["h8".parse()?, "i10".parse()?, Move::Pass]);
    /// assert_eq!(Move::write_list(&moves), "h8i10--");
    /// assert_eq!(Move::parse_list("h8i0").unwrap_err().number, 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_list(text: &str) -> Result<Vec<Self>, MoveListError> {
        let mut moves = Vec::new();
        let mut rest = text;
        loop {
            rest = rest.trim_start_matches([' ', ',']);
            let mut characters = rest.chars();
            if characters.next().is_none() {
                return Ok(moves);
            }
            let after = rest.strip_prefix(PASS).unwrap_or_else(|| {
                characters
                    .as_str()
                    .trim_start_matches(|c: char| c.is_ascii_digit())
            });
            let token = &rest[..rest.len() - after.len()];
            moves.push(token.parse().map_err(|_| MoveListError {
                number: moves.len() + 1,
                text: token.to_owned(),
            })?);
            rest = after;
        }
    }

    /// Packs moves as in a link.
    pub fn write_list(moves: &[Self]) -> String {
        moves.iter().map(Self::to_string).collect()
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str(PASS),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            PASS => Ok(Self::Pass),
            _ => text.parse().map(Self::Place),
        }
    }
}
