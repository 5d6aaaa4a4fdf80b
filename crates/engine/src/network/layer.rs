//! A fully connected layer, laid out for vector instructions.

use super::{
    parameters::{LayerShape, WEIGHT_ONE},
    simd::{Block, Lanes, WIDTH},
};

/// The outputs that one vector of sums holds.
const HALF: usize = WIDTH / 2;

/// A layer of `2 * PAIRS` inputs and up to `WIDTH * BLOCKS` outputs.
#[repr(C, align(32))]
pub struct Layer<const PAIRS: usize, const BLOCKS: usize> {
    /// For each half of each block of outputs. The weights from two inputs lie side by side, so
    /// that one instruction applies both.
    weights: [[[Block; 2]; BLOCKS]; PAIRS],
    biases: [Block; BLOCKS],
}

impl<const PAIRS: usize, const BLOCKS: usize> Layer<PAIRS, BLOCKS> {
    /// Takes the layer out of a `head`, with as many of its inputs as there is room for.
    pub fn new(head: &[i16], shape: LayerShape) -> Self {
        let mut layer = Self {
            weights: [[[[0; _]; _]; _]; _],
            biases: [[0; _]; _],
        };
        for output in 0..shape.outputs {
            layer.biases.as_flattened_mut()[output] = head[shape.biases() + output];
            for input in 0..2 * PAIRS {
                let halves = layer.weights[input / 2].as_flattened_mut();
                halves[output / HALF][2 * (output % HALF) + input % 2] =
                    head[shape.start + input * shape.outputs + output];
            }
        }
        layer
    }

    #[inline(always)]
    pub fn apply<L: Lanes>(&self, lanes: L, inputs: &[Block]) -> [L::Words; BLOCKS] {
        let pairs = inputs.as_flattened().as_chunks().0;
        let mut outputs = [lanes.repeat([0; 2]); BLOCKS];
        let count = BLOCKS.min(L::BLOCKS_AT_ONCE);
        for first in (0..BLOCKS).step_by(count) {
            let mut sums = [[lanes.no_sums(); 2]; BLOCKS];
            for (&pair, weights) in pairs.iter().zip(&self.weights) {
                let (pair, weights) = (lanes.repeat(pair), &weights[first..first + count]);
                for (sum, weights) in sums
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(weights.as_flattened())
                {
                    *sum = lanes.multiply_add(*sum, pair, lanes.load(weights));
                }
            }
            for (block, sums) in (first..first + count).zip(sums) {
                let output = lanes.narrow(sums, WEIGHT_ONE.ilog2());
                outputs[block] = lanes.add(output, lanes.load(&self.biases[block]));
            }
        }
        outputs
    }
}

/// A layer's `outputs`, with zero in place of the negative ones.
#[inline(always)]
pub fn rectified<L: Lanes, const N: usize>(lanes: L, outputs: [L::Words; N]) -> [Block; N] {
    let mut units = [[0; _]; N];
    for (unit, output) in units.iter_mut().zip(outputs) {
        *unit = lanes.store(lanes.clamp(output, i16::MAX));
    }
    units
}
