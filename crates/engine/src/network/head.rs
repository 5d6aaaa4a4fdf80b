//! The layers that turn the sum of every cell's channels into an opinion of the position.

use inarow_game::Player;

use super::{
    BLOCKS, Channels,
    layer::{Layer, rectified},
    parameters::{
        LayerShape, SIGNAL_ONE, SUMMARY_UNITS, THREAT_FLAGS, TRAPS, VERDICT_UNITS, VIEWS,
        WEIGHT_ONE,
    },
    simd::{Block, Lanes, WIDTH},
};
use crate::{
    board::Board,
    score::{Estimate, MAX_EVALUATION, PER_NAT, Score, Swing},
};

/// What a head makes of a position. Both its estimate and its taste in moves come from this.
pub type Summary = [Block; SUMMARY_UNITS / WIDTH];

/// A bit for each kind of threat that the mover could make, and then for each that the waiter
/// could. The same follows for the [`TRAPS`], which are too rare for the cells' channels to learn.
#[inline(always)]
pub fn threat_flags(board: &Board) -> u32 {
    let players = [board.mover(), board.waiter()];
    let mut flags = u16::from_le_bytes(players.map(|player| board.threats(player).0)).into();
    let mut bit = 1 << u16::BITS;
    for player in players {
        let traps = board.trap_threats(player);
        for trap in TRAPS {
            flags |= bit * u32::from(traps.has(trap));
            bit <<= 1;
        }
    }
    flags
}

impl Channels {
    /// With the views exchanged if `mover` is White. A head takes and gives the mover's view first.
    #[inline(always)]
    fn turned_for(&self, mover: Player) -> Self {
        let turn = mover as usize * BLOCKS / 2;
        Self(std::array::from_fn(|block| self.0[(block + turn) % BLOCKS]))
    }
}

pub struct Head {
    summary: Layer<{ VIEWS / 2 }, { SUMMARY_UNITS / WIDTH }>,
    /// What each threat flag adds to the summary. Few are set, so they need no multiplying.
    flags: [Summary; THREAT_FLAGS],
    taste: Layer<{ SUMMARY_UNITS / 2 }, { VIEWS / WIDTH }>,
    verdict: Layer<{ SUMMARY_UNITS / 2 }, { VERDICT_UNITS / WIDTH }>,
    estimate: Layer<{ VERDICT_UNITS / 2 }, 1>,
}

impl Head {
    pub fn new(numbers: &[i16; LayerShape::HEAD]) -> Self {
        let mut flags = [Summary::default(); THREAT_FLAGS];
        let flag_weights = &numbers[LayerShape::SUMMARY.start + VIEWS * SUMMARY_UNITS..];
        for (added, &weight) in flags.iter_mut().flatten().flatten().zip(flag_weights) {
            *added = (i32::from(weight) * SIGNAL_ONE / WEIGHT_ONE) as i16;
        }
        Self {
            summary: Layer::new(numbers, LayerShape::SUMMARY),
            flags,
            taste: Layer::new(numbers, LayerShape::TASTE),
            verdict: Layer::new(numbers, LayerShape::VERDICT),
            estimate: Layer::new(numbers, LayerShape::ESTIMATE),
        }
    }

    /// Sums up `board`, whose cells' channels add up to `pool`.
    #[inline(always)]
    pub fn summary(&self, lanes: impl Lanes, board: &Board, pool: &Channels) -> Summary {
        let pool = pool.turned_for(board.mover());
        let mut sums = self.summary.apply(lanes, &pool.0);
        let mut flags = threat_flags(board);
        while let Some(added) = self.flags.get(flags.trailing_zeros() as usize) {
            flags &= flags - 1;
            for (sum, block) in sums.iter_mut().zip(added) {
                *sum = lanes.add(*sum, lanes.load(block));
            }
        }
        rectified(lanes, sums)
    }

    /// Corrects the pattern evaluator's score of `board`.
    #[inline(always)]
    pub fn estimate(&self, lanes: impl Lanes, board: &Board, summary: &Summary) -> Estimate {
        let verdict = rectified(lanes, self.verdict.apply(lanes, summary));
        let [estimates] = self.estimate.apply(lanes, &verdict);
        let [correction, fall, rise, ..] = lanes.store(estimates);
        let score = |output: i16| Score::from(output) * PER_NAT / SIGNAL_ONE;
        let [fall, rise] = [fall, rise].map(|output| score(output).clamp(0, u8::MAX.into()) as u8);
        Estimate {
            score: (board.evaluate() + score(correction)).clamp(-MAX_EVALUATION, MAX_EVALUATION),
            swing: Swing { fall, rise },
        }
    }

    /// How much each of a cell's channels adds to its appeal for `mover`.
    #[inline(always)]
    pub fn taste(&self, lanes: impl Lanes, summary: &Summary, mover: Player) -> Channels {
        let mut taste = Channels::default();
        for (block, output) in taste.0.iter_mut().zip(self.taste.apply(lanes, summary)) {
            *block = lanes.store(output);
        }
        taste.turned_for(mover)
    }
}
