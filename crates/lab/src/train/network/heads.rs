//! The heads while they learn. Each is a sum of a part that all share, one for its kind and one for
//! its stance, so that a head with few positions learns from the others.

use inarow_engine::training::network::{
    HEADS, HeadKind, LayerShape, SIGNAL_ONE, Stance, WEIGHT_ONE,
};
use rand::{RngExt, rngs::SmallRng};

use super::tensor::{Tensor, add_scaled, dot};

const COMMON_DECAY: f32 = 0.01;
const STANCE_PACE: f32 = 0.7;
const STANCE_DECAY: f32 = 0.05;
/// A rule's head stays close to the common one unless its games say otherwise.
const KIND_PACE: f32 = 0.3;
const KIND_DECAY: f32 = 0.3;

pub type Head = [f32; LayerShape::HEAD];
type StoredHead = [i16; LayerShape::HEAD];

/// What stands for one at the place `at` of a stored head.
fn stored_one(at: usize) -> f32 {
    let mut biases = LayerShape::ALL
        .iter()
        .map(|layer| layer.biases()..layer.end());
    let is_bias = biases.any(|biases| biases.contains(&at));
    (if is_bias { SIGNAL_ONE } else { WEIGHT_ONE }) as f32
}

/// The outputs of one of a `head`'s layers.
pub fn forward<const IN: usize, const OUT: usize>(
    head: &Head,
    shape: LayerShape,
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let rows = head[shape.start..shape.end()].as_chunks().0;
    let mut outputs = rows[IN];
    for (row, &input) in rows.iter().zip(inputs) {
        add_scaled(&mut outputs, row, input);
    }
    outputs
}

/// Adds to the layer's `gradients`, and returns those of its inputs.
pub fn backward<const IN: usize, const OUT: usize>(
    head: &Head,
    gradients: &mut Head,
    shape: LayerShape,
    inputs: &[f32; IN],
    blame: &[f32; OUT],
) -> [f32; IN] {
    let gradients = gradients[shape.start..shape.end()].as_chunks_mut().0;
    for (row, &input) in gradients.iter_mut().zip(inputs.iter().chain(&[1.0])) {
        add_scaled(row, blame, input);
    }
    let rows = head[shape.start..shape.end()].as_chunks().0;
    std::array::from_fn(|input| dot(&rows[input], blame))
}

/// The lists of heads are in the order of [`HeadKind::head`].
pub struct Heads {
    /// The heads that the fit started from. The parts add to them, and decay toward nothing.
    start: Vec<Head>,
    common: Tensor,
    by_kind: Tensor,
    by_stance: Tensor,
    pub sums: Vec<Head>,
    pub gradients: Vec<Head>,
}

impl Heads {
    /// Heads that say nothing. Their inner layers start at random, so that the units can differ.
    pub fn blank(random: &mut SmallRng) -> Self {
        let mut heads = Self::new(vec![[0.0; _]; HEADS]);
        for layer in [LayerShape::SUMMARY, LayerShape::VERDICT] {
            let spread = (layer.inputs as f32).sqrt().recip();
            heads.common.values[layer.start..layer.biases()]
                .fill_with(|| random.random_range(-spread..spread));
        }
        heads.add_up();
        heads
    }

    /// Heads that go on from a network's.
    pub fn starting_from(heads: &[StoredHead]) -> Self {
        let head = |stored: &StoredHead| -> Head {
            std::array::from_fn(|at| f32::from(stored[at]) / stored_one(at))
        };
        Self::new(heads.iter().map(head).collect())
    }

    fn new(start: Vec<Head>) -> Self {
        let parts = |count: usize| Tensor::new(vec![0.0; count * LayerShape::HEAD]);
        Self {
            common: parts(1),
            by_kind: parts(HeadKind::COUNT),
            by_stance: parts(Stance::ALL.len()),
            sums: start.clone(),
            gradients: vec![[0.0; _]; HEADS],
            start,
        }
    }

    /// Each head's place, and the places of its three parts.
    fn places() -> impl Iterator<Item = (usize, [usize; 3])> {
        HeadKind::ALL.into_iter().flat_map(|kind| {
            Stance::ALL.map(|stance| (kind.head(stance), [0, kind as usize, stance as usize]))
        })
    }

    fn add_up(&mut self) {
        self.sums.copy_from_slice(&self.start);
        for (head, places) in Self::places() {
            let parts = [&self.common, &self.by_kind, &self.by_stance];
            for (part, place) in parts.into_iter().zip(places) {
                add_scaled(&mut self.sums[head], &part.values.as_chunks().0[place], 1.0);
            }
        }
    }

    /// Passes the heads' gradients on to their parts.
    pub fn step(&mut self, rate: f32) {
        for (head, places) in Self::places() {
            let parts = [&mut self.common, &mut self.by_kind, &mut self.by_stance];
            for (part, place) in parts.into_iter().zip(places) {
                let gradients = &mut part.gradients.as_chunks_mut().0[place];
                add_scaled(gradients, &self.gradients[head], 1.0);
            }
        }
        self.gradients.as_flattened_mut().fill(0.0);
        self.common.step(rate, COMMON_DECAY);
        self.by_kind.step(rate * KIND_PACE, KIND_DECAY);
        self.by_stance.step(rate * STANCE_PACE, STANCE_DECAY);
        self.add_up();
    }

    pub fn stored(&self) -> Vec<StoredHead> {
        let stored = |head: &Head| -> StoredHead {
            std::array::from_fn(|at| (head[at] * stored_one(at)).round() as i16)
        };
        self.sums.iter().map(stored).collect()
    }
}
