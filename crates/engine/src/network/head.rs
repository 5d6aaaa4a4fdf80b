//! The layers that turn the sum of every cell's channels into an opinion of the position.

use inarow_game::Player;

use super::{
    BLOCKS, Channels,
    layer::{GROUP, Layer},
    parameters::{
        HEAD_INPUTS, LayerShape, SIGNAL_ONE, SUMMARY_UNITS, THREAT_FLAGS, TRAPS, VERDICT_UNITS,
        VIEWS,
    },
    simd::Lanes,
};
use crate::{
    board::Board,
    score::{Estimate, MAX_EVALUATION, PER_NAT, Score, Swing},
};

/// What a head makes of a position. Both its estimate and its taste in moves come from this.
pub type Summary = [[i16; GROUP]; SUMMARY_UNITS / GROUP];

/// Whether the mover could make each kind of threat, and then whether the waiter could. The same
/// follows for the [`TRAPS`], which are too rare for the cells' channels to learn.
#[inline(always)]
pub fn threat_flags(board: &Board) -> [bool; THREAT_FLAGS] {
    let players = [board.mover(), board.waiter()];
    let bits = u16::from_le_bytes(players.map(|player| board.threats(player).0));
    let traps = players.map(|player| board.trap_threats(player));
    std::array::from_fn(|flag| match flag.checked_sub(u16::BITS as usize) {
        None => bits & 1 << flag != 0,
        Some(trap) => traps[trap / TRAPS.len()].has(TRAPS[trap % TRAPS.len()]),
    })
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
    summary: Layer<{ HEAD_INPUTS / 2 }, { SUMMARY_UNITS / GROUP }>,
    taste: Layer<{ SUMMARY_UNITS / 2 }, { VIEWS / GROUP }>,
    verdict: Layer<{ SUMMARY_UNITS / 2 }, { VERDICT_UNITS / GROUP }>,
    estimate: Layer<{ VERDICT_UNITS / 2 }, 1>,
}

impl Head {
    pub fn new(numbers: &[i16; LayerShape::HEAD]) -> Self {
        Self {
            summary: Layer::new(numbers, LayerShape::SUMMARY),
            taste: Layer::new(numbers, LayerShape::TASTE),
            verdict: Layer::new(numbers, LayerShape::VERDICT),
            estimate: Layer::new(numbers, LayerShape::ESTIMATE),
        }
    }

    /// Sums up `board`, whose cells' channels add up to `pool`.
    #[inline(always)]
    pub fn summary(&self, lanes: impl Lanes, board: &Board, pool: &Channels) -> Summary {
        let mut inputs = [0; HEAD_INPUTS];
        let (channels, flags) = inputs.split_at_mut(VIEWS);
        channels.copy_from_slice(pool.turned_for(board.mover()).0.as_flattened());
        for (input, is_set) in flags.iter_mut().zip(threat_flags(board)) {
            *input = i16::from(is_set) * SIGNAL_ONE as i16;
        }
        self.summary.apply(lanes, &inputs, 0)
    }

    /// Corrects the pattern evaluator's score of `board`.
    #[inline(always)]
    pub fn estimate(&self, lanes: impl Lanes, board: &Board, summary: &Summary) -> Estimate {
        let verdict = self.verdict.apply(lanes, summary.as_flattened(), 0);
        let [[correction, fall, rise, ..]] =
            self.estimate.apply(lanes, verdict.as_flattened(), i16::MIN);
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
        let outputs = self.taste.apply(lanes, summary.as_flattened(), i16::MIN);
        let mut taste = Channels::default();
        taste
            .0
            .as_flattened_mut()
            .copy_from_slice(outputs.as_flattened());
        taste.turned_for(mover)
    }
}
