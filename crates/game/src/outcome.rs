//! How a game ends.

use crate::{Line, Player};

/// An end that the players, or their clocks, declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Declaration {
    /// This player gave up.
    Resigned(Player),
    /// This player's time ran out.
    TimedOut(Player),
    /// The players agreed on a draw.
    AgreedDraw,
    /// The game was stopped without a result.
    NoResult,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player completed this line.
    Line(Player, Line),
    /// The board filled up with no winner.
    FullBoard,
    /// The game ended off the board.
    Declared(Declaration),
}

impl Outcome {
    /// Who won, if anyone did.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Line(winner, _) => Some(winner),
            Self::Declared(Declaration::Resigned(loser) | Declaration::TimedOut(loser)) => {
                Some(loser.opponent())
            }
            Self::FullBoard | Self::Declared(Declaration::AgreedDraw | Declaration::NoResult) => {
                None
            }
        }
    }

    /// Whether it is a draw. A game stopped without a result is not.
    pub const fn is_draw(self) -> bool {
        matches!(
            self,
            Self::FullBoard | Self::Declared(Declaration::AgreedDraw)
        )
    }
}
