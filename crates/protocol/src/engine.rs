//! Messages between the page and the engine's worker, each one JSON string.
//!
//! The worker says [`FromWorker::Ready`] once it listens. It runs one job at a time: a newer
//! request or a cancel ends the running job, which then sends no answer.

use inarow_game::{Choice, Game, GameKind, Move};
use serde::{Deserialize, Serialize};

use crate::review::{Judgement, Review, Task};

/// Pairs an answer with its request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobId(pub u32);

/// How well the computer plays, from 1. The engine plays a level out of range as the nearest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Level(pub u8);

impl Level {
    /// The strongest level of a game.
    pub const fn top(kind: GameKind) -> Self {
        match kind {
            GameKind::TicTacToe => Self(3),
            GameKind::Gomoku => Self(6),
        }
    }

    /// The levels of a game, weakest first.
    pub fn all(kind: GameKind) -> impl Iterator<Item = Self> {
        (1..=Self::top(kind).0).map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToWorker {
    Run(Box<Request>),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub id: JobId,
    pub game: Game,
    pub seed: u32,
    pub job: Job,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Job {
    /// Take the next step for the game's actor: one stone, a pass, or a swap2 choice.
    /// `think_ms` is the time that gomoku's top level uses.
    Play { level: Level, think_ms: u32 },
    /// Suggest a good next step, within about a second.
    Hint,
    /// Find the best `lines` moves for the side to move, with progress as the search deepens.
    Analyse { lines: u8, effort: Effort },
    /// Try to prove that the side to move in gomoku wins by force.
    Solve { attack: Attack, effort: Effort },
    /// Review the whole game, with progress as its findings come.
    Review,
    /// Say whether `play`, by the side to move in either game, does what `task` asks.
    Judge {
        play: Move,
        task: Task,
        effort: Effort,
    },
}

/// When a job ends: at whichever limit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub think_ms: u32,
    /// A job that ends on this limit gives the same answer on every device.
    #[serde(default)]
    pub nodes: Option<u32>,
}

/// The moves that a forced win may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// Continuous fours (VCF).
    Fours,
    /// Continuous threats (VCT): fours, and moves that threaten to win by fours.
    Threats,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FromWorker {
    Ready,
    /// What the running job has so far. Its answer is still to come.
    Progress(JobId, Answer),
    Answer(JobId, Answer),
    /// The network's weights are missing or damaged, so jobs go on without them.
    NoNetwork,
    /// They have arrived after all.
    NetworkArrived,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Move(Move),
    Choice(Choice),
    Analysis(Analysis),
    Proof(Proof),
    Review(Review),
    Judgement(Judgement),
    /// The job cannot be done, for this reason.
    Failed(String),
}

/// The best moves in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub depth: u8,
    pub nodes: u64,
    /// Best first. None if the game is over or no move is legal.
    pub lines: Vec<Variation>,
}

/// A move, and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    pub outlook: Outlook,
    pub moves: Vec<Move>,
}

/// How a move stands for the side that plays it. Plies count from that move to the five, both
/// included. A forced result here is the search's finding; only a [`Proof`] is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    /// The chance of winning in thousandths, a draw counting half.
    Chance(u16),
    WinsIn(u16),
    LosesIn(u16),
}

/// What the threat solver found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    /// A win against every defence. The line shows the most stubborn one, and ends with the five.
    Win(Vec<Move>),
    /// The solver tried every attack that it knows, and none wins.
    NoWin,
    /// The solver reached its limits first.
    Unknown,
}
