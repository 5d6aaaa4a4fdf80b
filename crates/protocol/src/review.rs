//! What the engine says of a game, and of one attempt at a better move.

use inarow_game::Move;
use serde::{Deserialize, Serialize};

use crate::{engine::Outlook, threat::Win};

/// A chance of winning in thousandths, a draw counting half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub u16);

impl Chance {
    /// The search sees a loss whatever is played. That is not yet a proof.
    pub const NONE: Self = Self(0);
    /// At or below this, a position counts as lost.
    pub const HOPELESS: Self = Self(20);
    pub const EVEN: Self = Self(500);
    pub const CERTAIN: Self = Self(1000);

    /// The other player's chance.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self(Self::CERTAIN.0.saturating_sub(self.0))
    }

    /// How many thousandths it lies above `other`.
    pub const fn above(self, other: Self) -> u16 {
        self.0.saturating_sub(other.0)
    }

    /// From 1 to 99, since an estimate is never certain.
    pub fn percent(self) -> u16 {
        (self.0.saturating_add(5) / 10).clamp(1, 99)
    }
}

impl From<Outlook> for Chance {
    fn from(outlook: Outlook) -> Self {
        match outlook {
            Outlook::Chance(thousandths) => Self(thousandths),
            Outlook::WinsIn(_) => Self::CERTAIN,
            Outlook::LosesIn(_) => Self::NONE,
        }
    }
}

/// What an attempted move should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Keep a forced win.
    Win,
    /// Not lose.
    Defend,
}

/// What becomes of an attempted move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    /// It is proved to win. The line starts with the move, and goes on with the most stubborn defence.
    Wins(Win),
    /// It defends: no win was found against it.
    Holds(Forecast),
    /// It is proved to lose. The line starts with the opponent's answer.
    Refuted(Win),
    /// It should have won, but the opponent has an answer to every attack that follows.
    Escapes(Forecast),
    /// Nothing is proved, and the search suspects that a defence loses or that an attack still wins.
    Undecided(Forecast),
}

/// What the search expects after a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// For the player who made the move.
    pub chance: Chance,
    /// Starts with the opponent's answer. Empty if the game is over.
    pub line: Vec<Move>,
}
