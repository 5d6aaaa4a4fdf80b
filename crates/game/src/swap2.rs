//! The swap2 opening, which takes away the first player's advantage.
//!
//! The opener places three stones. The responder takes a colour, or adds two stones and leaves
//! the choice to the opener. White then moves.

use crate::{Player, Seat};

const FIRST_OFFER: usize = 3;
const SECOND_OFFER: usize = 5;

/// How the colours are assigned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opening {
    /// The opener has the first colour throughout.
    Plain,
    /// Swap2: one side proposes a position, and the other picks a colour.
    Swap2,
}

/// A decision in the swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Choice {
    /// Play Black; the other side moves next.
    TakeBlack,
    /// Play White, and move next.
    TakeWhite,
    /// Place a white and a black stone, and let the opener choose.
    AddTwo,
}

impl Choice {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::TakeBlack, Self::TakeWhite, Self::AddTwo];
}

/// The choices made so far. With the number of moves played, they say who does what next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Swap2 {
    pub(crate) choices: Vec<Choice>,
}

impl Swap2 {
    /// The choices on offer once `moves` stones are down.
    pub(crate) fn offer(&self, moves: usize) -> &'static [Choice] {
        match (self.choices.as_slice(), moves) {
            ([], FIRST_OFFER) => &Choice::ALL,
            ([Choice::AddTwo], SECOND_OFFER) => &[Choice::TakeBlack, Choice::TakeWhite],
            _ => &[],
        }
    }

    /// Who places or chooses next, until the colours are settled.
    pub(crate) fn actor(&self, moves: usize) -> Option<Seat> {
        match self.choices.as_slice() {
            [] if moves < FIRST_OFFER => Some(Seat::Opener),
            [] => Some(Seat::Responder),
            [Choice::AddTwo] if moves < SECOND_OFFER => Some(Seat::Responder),
            [Choice::AddTwo] => Some(Seat::Opener),
            _ => None,
        }
    }

    pub(crate) fn openers_colour(&self) -> Player {
        match self.choices.as_slice() {
            [Choice::TakeBlack] | [Choice::AddTwo, Choice::TakeWhite] => Player::Second,
            _ => Player::First,
        }
    }

    /// Takes back the latest choice, if no stone was placed after it.
    pub(crate) fn undo_choice(&mut self, moves: usize) -> Option<Choice> {
        match (self.choices.len(), moves) {
            (1, FIRST_OFFER) | (2, SECOND_OFFER) => self.choices.pop(),
            _ => None,
        }
    }
}
