//! First impressions of positions. Half of a search's nodes have been met before, and many of those
//! are judged again without making the move that leads to them.

use crate::{
    board::Threats,
    score::{Estimate, Score, Swing},
};

/// What decides whether a position is searched at all. It has no four to block and no obvious win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impression {
    /// Every evaluation fits in 16 bits.
    eval: i16,
    pub swing: Swing,
    /// The mover has a four that might begin a win.
    pub has_fours: bool,
    /// The waiter threatens an open four.
    pub is_threatened: bool,
}

impl Impression {
    pub fn new(estimate: Estimate, own: Threats, other: Threats) -> Self {
        Self {
            eval: estimate.score as i16,
            swing: estimate.swing,
            has_fours: own.has(Threats::LIVE_FOUR),
            is_threatened: other.has(Threats::WINNING_FOUR),
        }
    }

    pub fn eval(self) -> Score {
        self.eval.into()
    }
}

/// An impression and its position, in eight bytes.
#[derive(Clone, Copy, Default)]
pub struct Remembered {
    /// The high half of the position's hash, with the flags below in its low bits.
    tag: u32,
    eval: i16,
    swing: Swing,
}

const IS_IN_USE: u32 = 1;
const HAS_FOURS: u32 = 1 << 1;
const IS_THREATENED: u32 = 1 << 2;

impl Remembered {
    fn check(hash: u64) -> u32 {
        (hash >> 32) as u32 & !(HAS_FOURS | IS_THREATENED) | IS_IN_USE
    }

    pub fn new(hash: u64, impression: Impression) -> Self {
        let has_fours = HAS_FOURS * u32::from(impression.has_fours);
        let is_threatened = IS_THREATENED * u32::from(impression.is_threatened);
        Self {
            tag: Self::check(hash) | has_fours | is_threatened,
            eval: impression.eval,
            swing: impression.swing,
        }
    }

    /// The impression, if it is of the position with `hash`.
    pub fn of(self, hash: u64) -> Option<Impression> {
        (self.tag & !(HAS_FOURS | IS_THREATENED) == Self::check(hash)).then_some(Impression {
            eval: self.eval,
            swing: self.swing,
            has_fours: self.tag & HAS_FOURS != 0,
            is_threatened: self.tag & IS_THREATENED != 0,
        })
    }
}
