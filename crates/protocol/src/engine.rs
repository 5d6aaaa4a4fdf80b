//! Messages between the page and the engine's worker, each one JSON string.
//!
//! The worker says [`FromWorker::Ready`] once it listens. It runs one job at a time: a newer
//! request or a cancel ends the running job, which then sends no answer.

use inarow_game::{Choice, Game, GameKind, Move};
use serde::{Deserialize, Serialize};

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FromWorker {
    Ready,
    Answer(JobId, Answer),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Move(Move),
    Choice(Choice),
    /// The job cannot be done, for this reason.
    Failed(String),
}
