//! A game under review: which of the engine's findings to show, and what the player is doing.

mod findings;
mod mode;

pub use findings::{Findings, GoodMove, Highlight, Merit, sequel};
pub use mode::{LinePurpose, Playback, ReviewMode, SecondTry, Success};
