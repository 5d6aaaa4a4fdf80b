//! What the engine says of a game, and of one attempt at a better move.

use inarow_game::{Move, Player, puzzle::Objective, threat::Win};
use serde::{Deserialize, Serialize};

use crate::engine::Outlook;

/// A chance of winning in thousandths, a draw counting half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chance(pub u16);

impl Chance {
    /// The search sees a loss whatever is played. That is not yet a proof.
    pub const NONE: Self = Self(0);
    /// At or below this, a position counts as lost, since a longer search nearly always finds it so.
    pub const HOPELESS: Self = Self(20);
    /// A defence that keeps no more than this does not hold: a longer search mostly finds it lost.
    pub const FADING: Self = Self(55);
    /// At or below this, a longer search often finds the position lost.
    pub const DOUBTFUL: Self = Self(230);
    /// A player who has this much is still in the game.
    pub const FAIR: Self = Self(340);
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
            Outlook::Draw => Self::EVEN,
            Outlook::WinsIn(_) => Self::CERTAIN,
            Outlook::LosesIn(_) => Self::NONE,
        }
    }
}

/// A game's review, or as much of it as is ready.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// How much of the work is done.
    pub percent: u8,
    /// The first player's chance before each move and after the last. They are found from the end
    /// backward, so an unfinished review lacks the earliest.
    pub chances: Vec<Chance>,
    /// The positions in which neither side can win, by the number of moves before each.
    pub draws: Vec<usize>,
    /// In the order of play.
    pub moments: Vec<Moment>,
}

impl Review {
    /// The move that lost the game.
    pub fn losing_move(&self) -> Option<&Moment> {
        let mut moments = self.moments.iter();
        moments.find(|moment| moment.kind == Mistake::Losing)
    }
}

/// Why a move mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// It turned a position not known to be lost into a lost one.
    Losing,
    /// It passed over a proved win, and kept none.
    MissedWin,
    /// It gave away much of its player's chance.
    Slip,
    /// In a game already lost in some deeper way, it let through a plain win that could be stopped.
    Oversight,
}

/// A move that mattered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: Mistake,
    /// How many moves came before it.
    pub ply: usize,
    pub player: Player,
    pub play: Move,
    /// The player's chance with the better move.
    pub before: Chance,
    /// The player's chance with the move played.
    pub after: Chance,
    /// A better move, and the play expected after it.
    pub better: Vec<Move>,
    /// The proved win that the player had instead.
    pub missed: Option<Win>,
    /// The proved win that the move gave the opponent.
    pub allowed: Option<Win>,
}

impl Moment {
    /// Whether so little chance was left before the move that the game may have been lost already.
    pub fn was_in_doubt(&self) -> bool {
        self.before <= Chance::DOUBTFUL
    }

    /// What a second attempt at the position should do.
    pub fn task(&self) -> Objective {
        match self.kind {
            Mistake::MissedWin => Objective::Win,
            Mistake::Losing | Mistake::Slip | Mistake::Oversight => Objective::Defend,
        }
    }
}

/// The nodes of each search or proof that a review spends on the losing move, and on an attempt.
pub const CLOSE_LOOK_NODES: u32 = 200_000;
/// The nodes of one more search, when the chance before the losing move is small.
pub const LONG_LOOK_NODES: u32 = 800_000;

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
