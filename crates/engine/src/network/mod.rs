//! A small network that corrects the pattern evaluator's scores and move ordering.
//!
//! Each of the four lines through an empty cell adds a learnt vector to the cell's channels, once
//! in each player's view. The channels of all cells are clamped and summed, and a head for the
//! rule turns the sum and the threats on the board into a score, and into a taste by which each
//! cell's channels are judged.

mod evaluator;
mod head;
pub mod inputs;
mod layer;
pub mod line;
pub mod parameters;
mod simd;
#[cfg(test)]
mod tests;

pub use self::{evaluator::Evaluator, parameters::NetworkError};
use self::{
    head::Head,
    line::{Line, LineIndex},
    parameters::{Parameters, SLANTS, VIEWS},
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

/// What a line adds to [`Channels`].
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Effect([[i8; WIDTH]; BLOCKS]);

/// A trained network, ready for use.
pub struct Network {
    index: LineIndex,
    /// By slant and line.
    effects: Vec<Effect>,
    rest: Channels,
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
        let index = LineIndex::default();
        let mut effects = vec![Effect::default(); SLANTS * LINE_SLOTS];
        for (line, swapped) in index.swapped().enumerate() {
            for slant in 0..SLANTS {
                let lines = &parameters.lines[slant * Line::COUNT..];
                let views = [lines[line], lines[swapped.index()]];
                let effect = effects[slant * LINE_SLOTS + line].0.as_flattened_mut();
                effect.copy_from_slice(views.as_flattened());
            }
        }
        let mut rest = Channels::default();
        let views = [parameters.rest; 2];
        rest.0
            .as_flattened_mut()
            .copy_from_slice(views.as_flattened());
        Self {
            index,
            effects,
            rest,
            heads: parameters.heads.iter().map(Head::new).collect(),
            simd: Simd::best(),
        }
    }

    /// The effect of the line through the middle of `window`, along `direction`.
    #[inline(always)]
    fn effect(&self, direction: usize, window: u64) -> &Effect {
        let line = self.index.of_window(window).index() % LINE_SLOTS;
        &self.effects[..SLANTS * LINE_SLOTS][slant(direction) * LINE_SLOTS + line]
    }
}

const fn slant(direction: usize) -> usize {
    direction / 2 % SLANTS
}
