//! A fully connected layer, laid out for vector instructions.

use super::{
    parameters::{LayerShape, WEIGHT_ONE},
    simd::{Block, Lanes, WIDTH},
};

/// The outputs that one vector of sums holds.
pub const GROUP: usize = WIDTH / 2;

/// A layer of `2 * PAIRS` inputs and up to `GROUP * GROUPS` outputs.
#[repr(C, align(32))]
pub struct Layer<const PAIRS: usize, const GROUPS: usize> {
    /// The weights from two inputs lie side by side, so that one instruction applies both.
    weights: [[Block; GROUPS]; PAIRS],
    biases: [[i32; GROUP]; GROUPS],
}

impl<const PAIRS: usize, const GROUPS: usize> Layer<PAIRS, GROUPS> {
    /// Takes the layer out of a `head`.
    pub fn new(head: &[i16], shape: LayerShape) -> Self {
        let mut layer = Self {
            weights: [[[0; _]; _]; _],
            biases: [[0; _]; _],
        };
        for output in 0..shape.outputs {
            let (group, lane) = (output / GROUP, output % GROUP);
            layer.biases[group][lane] = head[shape.biases() + output].into();
            for input in 0..shape.inputs {
                layer.weights[input / 2][group][2 * lane + input % 2] =
                    head[shape.start + input * shape.outputs + output];
            }
        }
        layer
    }

    /// The outputs, held between `floor` and the largest `i16`.
    #[inline(always)]
    pub fn apply<L: Lanes>(&self, lanes: L, inputs: &[i16], floor: i16) -> [[i16; GROUP]; GROUPS] {
        let mut outputs = [[0; GROUP]; GROUPS];
        let count = GROUPS.min(L::SUMS_AT_ONCE);
        for first in (0..GROUPS).step_by(count) {
            let mut sums = [lanes.no_sums(); GROUPS];
            for (&pair, weights) in inputs.as_chunks().0.iter().zip(&self.weights) {
                let pair = lanes.repeat(pair);
                for (sum, weights) in sums.iter_mut().zip(&weights[first..first + count]) {
                    *sum = lanes.multiply_add(*sum, pair, lanes.load(weights));
                }
            }
            for (group, sums) in (first..first + count).zip(sums) {
                let sums = lanes.store_sums(sums);
                for lane in 0..GROUP {
                    let output = (sums[lane] >> WEIGHT_ONE.ilog2()) + self.biases[group][lane];
                    outputs[group][lane] = output.clamp(floor.into(), i16::MAX.into()) as i16;
                }
            }
        }
        outputs
    }
}
