//! A place on the board, and its name.

use std::{fmt, str::FromStr};

use crate::Direction;

/// A point, named by a column letter (including `i`) and a row number from the bottom.
///
/// ```
/// use inarow_game::Point;
///
/// assert_eq!("h8".parse(), Ok(Point::new(7, 7)));
/// assert_eq!(Point::new(0, 14).to_string(), "a15");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point `column` from the left and `row` from the bottom, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point `steps` away along `direction`, if it is on a board of `size`.
    pub fn step(self, direction: Direction, steps: i8, size: u8) -> Option<Self> {
        let (right, up) = direction.delta();
        let column = self.column.checked_add_signed(right.checked_mul(steps)?)?;
        let row = self.row.checked_add_signed(up.checked_mul(steps)?)?;
        Some(Self::new(column, row)).filter(|point| point.fits(size))
    }

    /// How many steps, straight or diagonal, lead to `other`.
    pub fn distance(self, other: Self) -> u8 {
        let columns = self.column.abs_diff(other.column);
        columns.max(self.row.abs_diff(other.row))
    }

    /// Whether the point is on a board of `size`.
    pub const fn fits(self, size: u8) -> bool {
        self.column < size && self.row < size
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u32::from(self.row) + 1)
    }
}

/// The text is not a letter followed by a row number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a column letter and a row number, such as h8")]
#[non_exhaustive]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, number) = match *text.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => return Err(ParsePointError),
        };
        if !letter.is_ascii_alphabetic() {
            return Err(ParsePointError);
        }
        Ok(Self::new(letter.to_ascii_lowercase() - b'a', number - 1))
    }
}
