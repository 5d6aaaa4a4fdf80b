//! A small network that corrects the pattern evaluator's scores and move ordering.
//!
//! Each of the four lines through an empty cell, the ring of knight's moves around it and its place
//! on the board add a learnt vector to the cell's channels, once in each player's view. The
//! channels of all cells are clamped and summed, and a head for the rule turns the sum and the
//! threats on the board into a score, and into a taste by which each cell's channels are judged.

mod evaluator;
mod head;
pub mod inputs;
mod layer;
pub mod line;
pub mod parameters;
pub mod ring;
mod simd;
#[cfg(test)]
mod tests;

pub use self::{evaluator::Evaluator, parameters::NetworkError};
use self::{
    head::Head,
    line::{Line, LineIndex},
    parameters::{CHANNELS, FIRST_RING_ROW, Parameters, SLANTS, VIEWS},
    ring::{RingCode, RingIndex},
    simd::{Block, Simd, WIDTH},
};

/// The vectors in a cell's channels.
const BLOCKS: usize = VIEWS / WIDTH;
/// A power of two, so that looking a line up needs no bounds check.
const LINE_SLOTS: usize = Line::COUNT.next_power_of_two();

/// Some channels in Black's view and then in White's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
struct Channels([Block; BLOCKS]);

/// What a line or a ring adds to [`Channels`].
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Effect([[i8; WIDTH]; BLOCKS]);

impl Effect {
    fn new(views: [[i8; CHANNELS]; 2]) -> Self {
        let mut effect = Self::default();
        (effect.0.as_flattened_mut()).copy_from_slice(views.as_flattened());
        effect
    }
}

/// A trained network, ready for use.
pub struct Network {
    lines: LineIndex,
    /// By slant and line.
    line_effects: Vec<Effect>,
    rings: RingIndex,
    ring_effects: Vec<Effect>,
    /// By place.
    rests: Vec<Channels>,
    /// In the order of [`HeadKind::head`](parameters::HeadKind::head).
    heads: Vec<Head>,
    simd: Simd,
}

impl Network {
    /// The network that Inarow ships. The browser fetches the same file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Self {
        Self::from_bytes(include_bytes!("../../weights/network.bin"))
            .expect("the built-in network is well formed")
    }

    /// Checks and reads a network's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        Parameters::from_bytes(bytes).map(|parameters| Self::new(&parameters))
    }

    pub fn new(parameters: &Parameters) -> Self {
        let (lines, rings) = (LineIndex::default(), RingIndex::default());
        let mut line_effects = vec![Effect::default(); SLANTS * LINE_SLOTS];
        for (line, swapped) in lines.swapped().enumerate() {
            for slant in 0..SLANTS {
                let rows = &parameters.table[slant * Line::COUNT..];
                line_effects[slant * LINE_SLOTS + line] =
                    Effect::new([rows[line], rows[swapped.index()]]);
            }
        }
        let rows = &parameters.table[FIRST_RING_ROW..];
        let ring_effects = (rows.iter().zip(rings.swapped()))
            .map(|(&row, swapped)| Effect::new([row, rows[swapped.index()]]))
            .collect();
        let rest = |&rest: &[i16; CHANNELS]| {
            let mut channels = Channels::default();
            (channels.0.as_flattened_mut()).copy_from_slice([rest; 2].as_flattened());
            channels
        };
        Self {
            lines,
            line_effects,
            rings,
            ring_effects,
            rests: parameters.rests.iter().map(rest).collect(),
            heads: parameters.heads.iter().map(Head::new).collect(),
            simd: Simd::best(),
        }
    }

    /// The effect of the line through the middle of `window`, along `direction`.
    #[inline(always)]
    fn line_effect(&self, direction: usize, window: u64) -> &Effect {
        let line = self.lines.of_window(window).index() % LINE_SLOTS;
        &self.line_effects[..SLANTS * LINE_SLOTS][slant(direction) * LINE_SLOTS + line]
    }

    #[inline(always)]
    fn ring_effect(&self, code: RingCode) -> &Effect {
        &self.ring_effects[self.rings.of(code).index()]
    }
}

const fn slant(direction: usize) -> usize {
    direction / 2 % SLANTS
}
