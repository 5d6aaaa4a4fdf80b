//! The result of a search.

use inarow_game::Move;
use inarow_protocol::engine::{Analysis, Variation};

use crate::score::{self, Score};

/// What a search has found.
#[derive(Clone, Debug, Default)]
pub struct SearchResult {
    /// The plies of the last iteration that was finished.
    pub depth: u8,
    pub nodes: u64,
    /// The best lines with their scores, best first. None if the mover has no legal move.
    pub lines: Vec<(Score, Vec<Move>)>,
}

impl SearchResult {
    pub fn best_move(&self) -> Move {
        self.lines.first().map_or(Move::Pass, |(_, line)| line[0])
    }

    pub fn score(&self) -> Score {
        self.lines.first().map_or(0, |&(score, _)| score)
    }

    pub(crate) fn without_optimism(&self) -> Self {
        let mut result = self.clone();
        for (score, _) in &mut result.lines {
            *score = score::without_optimism(*score);
        }
        result
    }

    pub fn analysis(&self) -> Analysis {
        let variation = |(score, moves): &(Score, Vec<Move>)| Variation {
            outlook: score::outlook(*score),
            moves: moves.clone(),
        };
        Analysis {
            depth: self.depth,
            nodes: self.nodes,
            lines: self.lines.iter().map(variation).collect(),
        }
    }
}
