//! The network in floating point, with its gradients.

use inarow_engine::training::network::{
    CHANNEL_ONE, ESTIMATES, HEAD_INPUTS, LayerShape, Parameters, SIGNAL_ONE, SUMMARY_UNITS,
    VERDICT_UNITS, VIEWS,
};
use rand::rngs::SmallRng;

use super::{
    heads::{Heads, backward, forward},
    rests::Rests,
    samples::Sample,
    table::{Row, Table},
    tensor::{add_scaled, dot},
};
use crate::train::{optimiser::Loss, record::chance_of};

/// How much the move ordering's loss counts beside the evaluation's.
const ORDERING_WEIGHT: f32 = 0.15;
/// The same for the swing's loss, which is a squared error in nats.
const SWING_WEIGHT: f32 = 0.04;
/// A search that finds a forced result counts as a surprise of only so many nats.
const GREATEST_SURPRISE: f32 = 4.0;
/// The engine hands the sum of channels to the head without rescaling it.
const POOL_SCALE: f32 = CHANNEL_ONE as f32 / SIGNAL_ONE as f32;

/// The blame for some rectified `units`, of which those at zero had no say.
fn where_active<const N: usize>(units: &[f32; N], blame: [f32; N]) -> [f32; N] {
    std::array::from_fn(|at| if units[at] > 0.0 { blame[at] } else { 0.0 })
}

/// What the network made of the last position that it saw.
pub struct Opinion {
    cells: Vec<Row>,
    inputs: [f32; HEAD_INPUTS],
    summary: [f32; SUMMARY_UNITS],
    verdict: [f32; VERDICT_UNITS],
    taste: [f32; VIEWS],
    pub score: f32,
    /// How far a search would make the score fall, and how far rise.
    pub swing: [f32; 2],
    pub appeals: Vec<f32>,
}

impl Default for Opinion {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            inputs: [0.0; _],
            summary: [0.0; _],
            verdict: [0.0; _],
            taste: [0.0; _],
            score: 0.0,
            swing: [0.0; _],
            appeals: Vec::new(),
        }
    }
}

impl Opinion {
    /// The slope of the loss along each estimate. The swing learns from the score's error, and
    /// does not pull at the score.
    fn estimate_errors(&self, sample: &Sample) -> [f32; ESTIMATES] {
        let surprise = (sample.searched - self.score).clamp(-GREATEST_SURPRISE, GREATEST_SURPRISE);
        let [fall, rise] = self.swing;
        [
            chance_of(self.score) - sample.chance,
            SWING_WEIGHT * (fall - (-surprise).max(0.0)),
            SWING_WEIGHT * (rise - surprise.max(0.0)),
        ]
    }

    /// Also turns the appeals into the chance of each move.
    fn judge(&mut self, sample: &Sample) -> Loss {
        let top = self.appeals.iter().copied().fold(f32::MIN, f32::max);
        self.appeals
            .iter_mut()
            .for_each(|appeal| *appeal = (*appeal - top).max(-30.0).exp());
        let total: f32 = self.appeals.iter().sum();
        self.appeals.iter_mut().for_each(|odds| *odds /= total);
        let chance = chance_of(self.score).clamp(1e-6, 1.0 - 1e-6);
        Loss {
            worth: -sample.chance * chance.ln() - (1.0 - sample.chance) * (1.0 - chance).ln(),
            appeal: sample.best.map_or(0.0, |best| -self.appeals[best].ln()),
        }
    }
}

pub struct Learner {
    table: Table,
    rests: Rests,
    heads: Heads,
}

impl Learner {
    /// A network that corrects nothing yet.
    pub fn blank(random: &mut SmallRng) -> Self {
        Self {
            table: Table::blank(random),
            rests: Rests::blank(),
            heads: Heads::blank(random),
        }
    }

    /// A network that says what `start` does, until it learns better.
    pub fn starting_from(start: &Parameters) -> Self {
        Self {
            table: Table::starting_from(&start.table),
            rests: Rests::starting_from(&start.rests),
            heads: Heads::starting_from(&start.heads),
        }
    }

    pub fn look(&self, sample: &Sample, opinion: &mut Opinion) {
        let mut pool = [0.0; VIEWS];
        opinion
            .cells
            .resize(opinion.cells.len().max(sample.cells.len()), Row::ZERO);
        for (Row(cell), seen) in opinion.cells.iter_mut().zip(&sample.cells) {
            let Row(rest) = &self.rests.rows[seen.place.index()];
            let [a, b, c, d, e] = seen.rows.map(|row| &self.table.rows[usize::from(row)].0);
            *cell = std::array::from_fn(|at| {
                (rest[at] + a[at] + b[at] + c[at] + d[at] + e[at]).clamp(0.0, 1.0)
            });
            add_scaled(&mut pool, cell, POOL_SCALE);
        }
        let head = &self.heads.sums[sample.head()];
        opinion.inputs[..VIEWS].copy_from_slice(&pool);
        opinion.inputs[VIEWS..].copy_from_slice(&sample.threats.map(f32::from));
        let rectified = |sum: f32| sum.max(0.0);
        opinion.summary = forward(head, LayerShape::SUMMARY, &opinion.inputs).map(rectified);
        opinion.verdict = forward(head, LayerShape::VERDICT, &opinion.summary).map(rectified);
        let [value, fall, rise] = forward(head, LayerShape::ESTIMATE, &opinion.verdict);
        opinion.swing = [fall, rise];
        opinion.score = sample.score + value;
        opinion.taste = forward(head, LayerShape::TASTE, &opinion.summary);
        let moves = sample.appeals.iter().zip(&opinion.cells);
        opinion.appeals.clear();
        opinion
            .appeals
            .extend(moves.map(|(appeal, cell)| appeal + dot(&opinion.taste, &cell.0)));
    }

    /// The mean loss on `samples`.
    pub fn measure<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> Loss {
        let (mut opinion, mut mean) = (Opinion::default(), Loss::default());
        for (sample, count) in samples.zip(1..) {
            self.look(sample, &mut opinion);
            let loss = opinion.judge(sample);
            mean.worth += (loss.worth - mean.worth) / count as f32;
            mean.appeal += (loss.appeal - mean.appeal) / count as f32;
        }
        mean
    }

    pub fn learn(&mut self, batch: &[Sample], rate: f32) {
        let mut opinion = Opinion::default();
        for sample in batch {
            self.look(sample, &mut opinion);
            opinion.judge(sample);
            self.blame(sample, &mut opinion, (batch.len() as f32).recip());
        }
        self.step(rate);
    }

    /// Adds one judged position's gradients, times `share`.
    fn blame(&mut self, sample: &Sample, opinion: &mut Opinion, share: f32) {
        let mut taste_blame = [0.0; VIEWS];
        for (at, (chance, cell)) in opinion.appeals.iter_mut().zip(&opinion.cells).enumerate() {
            let error = sample
                .best
                .map_or(0.0, |best| *chance - f32::from(at == best));
            *chance = share * ORDERING_WEIGHT * error;
            add_scaled(&mut taste_blame, &cell.0, *chance);
        }
        let estimate_blame = opinion.estimate_errors(sample).map(|error| share * error);
        let pool_blame = self.blame_head(sample, opinion, estimate_blame, &taste_blame);

        for (number, (seen, Row(cell))) in sample.cells.iter().zip(&opinion.cells).enumerate() {
            let appeal_blame = opinion.appeals.get(number).copied().unwrap_or(0.0);
            let blame: [f32; VIEWS] = std::array::from_fn(|at| {
                let blame = pool_blame[at] + appeal_blame * opinion.taste[at];
                if (cell[at] > 0.0) & (cell[at] < 1.0) {
                    blame
                } else {
                    0.0
                }
            });
            let Row(rest_blame) = &mut self.rests.gradients[seen.place.index()];
            add_scaled(rest_blame, &blame, 1.0);
            for row in seen.rows {
                add_scaled(&mut self.table.gradients[usize::from(row)].0, &blame, 1.0);
            }
        }
    }

    /// Adds the head's gradients, and returns those of the sum of channels.
    fn blame_head(
        &mut self,
        sample: &Sample,
        opinion: &Opinion,
        estimate_blame: [f32; ESTIMATES],
        taste_blame: &[f32; VIEWS],
    ) -> [f32; VIEWS] {
        let head = &self.heads.sums[sample.head()];
        let gradients = &mut self.heads.gradients[sample.head()];
        let Opinion {
            inputs,
            summary,
            verdict,
            ..
        } = opinion;
        let blame = backward(
            head,
            gradients,
            LayerShape::ESTIMATE,
            verdict,
            &estimate_blame,
        );
        let blame = where_active(verdict, blame);
        let mut blame = backward(head, gradients, LayerShape::VERDICT, summary, &blame);
        let by_taste = backward(head, gradients, LayerShape::TASTE, summary, taste_blame);
        add_scaled(&mut blame, &by_taste, 1.0);
        let blame = where_active(summary, blame);
        let blame = backward(head, gradients, LayerShape::SUMMARY, inputs, &blame);
        std::array::from_fn(|at| blame[at] * POOL_SCALE)
    }

    fn step(&mut self, rate: f32) {
        self.table.step(rate);
        self.rests.step(rate);
        self.heads.step(rate);
    }

    pub fn parameters(&self) -> Parameters {
        Parameters {
            table: self.table.stored(),
            rests: self.rests.stored(),
            heads: self.heads.stored(),
        }
    }
}
