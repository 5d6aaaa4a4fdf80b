//! Gradient descent on the engine's two linear models at once: logistic regression for the
//! evaluation, and softmax regression for the move ordering. Everything here is in nats.

use inarow_engine::training::{Features, SLOTS, Weights, for_each_link};

use super::record::chance_of;

/// How far the data are expected to move a weight from its anchor.
const WORTH_SPREAD: f32 = 0.05;
const APPEAL_SPREAD: f32 = 0.3;
/// Adam's two rates of forgetting.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
/// A gradient of this size belongs to a weight that counts about once in a position. A weight
/// that counts many times takes steps smaller in proportion.
const UNIT_GRADIENT: f32 = 0.01;

pub struct Sample {
    pub features: Features,
    pub chance: f32,
    /// The best move's place among the features' moves.
    pub best: Option<usize>,
}

/// Mean cross-entropies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub worth: f32,
    pub appeal: f32,
}

impl Loss {
    pub fn change_to(self, after: Self) -> String {
        format!(
            "evaluation loss {:.4} to {:.4}, ordering loss {:.4} to {:.4}",
            self.worth, after.worth, self.appeal, after.appeal
        )
    }
}

#[derive(Clone, Copy)]
struct Parameter {
    value: f32,
    anchor: f32,
    /// The stored integer that stands for one nat.
    unit: f32,
    /// How hard it is pulled back to its anchor.
    stiffness: f32,
    gradient: f32,
    mean: f32,
    square: f32,
}

pub struct Optimiser {
    parameters: Vec<Parameter>,
    /// Each slot and a weight that adds to it.
    links: Vec<(u16, u16)>,
    slots: Vec<f32>,
    slot_gradients: Vec<f32>,
    steps: i32,
}

impl Optimiser {
    /// Starts at `anchor`, to which a weight stays close unless enough of the `samples` move it.
    pub fn new(anchor: &Weights, samples: usize) -> Self {
        let parameter = |(index, &stored): (usize, &i16)| {
            let (unit, spread) = match Weights::is_worth(index) {
                true => (Weights::WORTH_PER_NAT as f32, WORTH_SPREAD),
                false => (Weights::APPEAL_PER_NAT as f32, APPEAL_SPREAD),
            };
            let value = f32::from(stored) / unit;
            let stiffness = 1.0 / (samples as f32 * spread * spread);
            Parameter {
                value,
                anchor: value,
                unit,
                stiffness,
                gradient: 0.0,
                mean: 0.0,
                square: 0.0,
            }
        };
        let mut links = Vec::new();
        for_each_link(|slot, weight| links.push((slot as u16, weight as u16)));
        Self {
            parameters: anchor.0.iter().enumerate().map(parameter).collect(),
            links,
            slots: vec![0.0; SLOTS],
            slot_gradients: vec![0.0; SLOTS],
            steps: 0,
        }
    }

    pub fn weights(&self) -> Weights {
        Weights(
            self.parameters
                .iter()
                .map(|parameter| (parameter.value * parameter.unit).round() as i16)
                .collect(),
        )
    }

    /// The loss on `batch`. Leaves its gradient in the slots.
    pub fn measure(&mut self, batch: &[Sample]) -> Loss {
        self.slots.fill(0.0);
        self.slot_gradients.fill(0.0);
        for &(slot, weight) in &self.links {
            self.slots[usize::from(slot)] += self.parameters[usize::from(weight)].value;
        }
        let (mut loss, mut odds) = (Loss::default(), Vec::new());
        for sample in batch {
            loss.worth += self.worth_loss(sample) / batch.len() as f32;
            loss.appeal += self.appeal_loss(sample, &mut odds) / batch.len() as f32;
        }
        loss
    }

    fn worth_loss(&mut self, sample: &Sample) -> f32 {
        let terms = sample
            .features
            .worth
            .iter()
            .map(|&(slot, count)| (usize::from(slot), f32::from(count)));
        let sum = terms
            .clone()
            .map(|(slot, count)| self.slots[slot] * count)
            .sum();
        let chance = chance_of(sum).clamp(1e-6, 1.0 - 1e-6);
        for (slot, count) in terms {
            self.slot_gradients[slot] += (chance - sample.chance) * count;
        }
        -(sample.chance * chance.ln() + (1.0 - sample.chance) * (1.0 - chance).ln())
    }

    fn appeal_loss(&mut self, sample: &Sample, odds: &mut Vec<f32>) -> f32 {
        let Some(best) = sample.best else { return 0.0 };
        let moves = sample
            .features
            .moves
            .iter()
            .map(|(_, slots)| slots.map(usize::from));
        odds.clear();
        odds.extend(moves.clone().map(|slots| {
            slots
                .iter()
                .map(|&slot| self.slots[slot])
                .sum::<f32>()
                .exp()
        }));
        let total: f32 = odds.iter().sum();
        for (at, slots) in moves.enumerate() {
            let error = odds[at] / total - f32::from(at == best);
            slots
                .into_iter()
                .for_each(|slot| self.slot_gradients[slot] += error);
        }
        -(odds[best] / total).ln()
    }

    /// One step of Adam.
    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        self.measure(batch);
        for &(slot, weight) in &self.links {
            self.parameters[usize::from(weight)].gradient += self.slot_gradients[usize::from(slot)];
        }
        self.steps += 1;
        let warmth = 1.0 - SMOOTHING.powi(self.steps);
        for parameter in &mut self.parameters {
            let pull = parameter.stiffness * (parameter.value - parameter.anchor);
            let gradient = std::mem::take(&mut parameter.gradient) / batch.len() as f32 + pull;
            parameter.mean += (1.0 - MOMENTUM) * (gradient - parameter.mean);
            parameter.square += (1.0 - SMOOTHING) * (gradient * gradient - parameter.square);
            let size = (parameter.square / warmth).sqrt() + 1e-5;
            parameter.value -= rate * parameter.mean / size / (1.0 + size / UNIT_GRADIENT);
        }
    }
}
