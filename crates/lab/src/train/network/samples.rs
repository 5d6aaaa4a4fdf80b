//! Self-play as positions for the network to learn from.

use std::path::{Path, PathBuf};

use anyhow::Result;
use inarow_engine::{
    Engine,
    training::{
        PER_NAT, Weights,
        network::{HeadKind, Indexes, Inputs, Place, Sight, Stance, THREAT_FLAGS},
    },
};
use inarow_game::{Move, Rule};

use super::rows::RowIndex;
use crate::train::{
    record::{Example, Record},
    store,
};

/// One game in so many is kept back, to measure the loss on.
const HELD_BACK: usize = 40;

/// An empty cell in the mover's view.
pub struct SampleCell {
    /// The rows of its four lines and its ring in the table.
    pub rows: [u16; 5],
    pub place: Place,
}

/// A position in the mover's view. Scores and appeals are in nats.
pub struct Sample {
    pub kind: HeadKind,
    pub stance: Stance,
    pub threats: [bool; THREAT_FLAGS],
    /// The moves come first.
    pub cells: Box<[SampleCell]>,
    pub score: f32,
    pub appeals: Box<[f32]>,
    /// The score that the search found.
    pub searched: f32,
    pub chance: f32,
    /// The best move's place among the moves.
    pub best: Option<usize>,
}

impl Sample {
    pub fn new(rule: Rule, inputs: Inputs, lesson: &Example, rows: &RowIndex) -> Self {
        let cell = |sight: &Sight| SampleCell {
            rows: rows.of(sight, inputs.mover),
            place: sight.place,
        };
        let mut points = inputs.moves.iter().map(|&(point, _)| Move::from(point));
        let appeals = inputs.moves.iter().map(|&(_, appeal)| appeal as f32);
        Self {
            kind: HeadKind::of(rule, inputs.mover),
            stance: inputs.stance,
            threats: inputs.threats,
            cells: inputs.cells.iter().map(cell).collect(),
            score: inputs.score as f32 / PER_NAT as f32,
            appeals: appeals
                .map(|appeal| appeal / Weights::APPEAL_PER_NAT as f32)
                .collect(),
            searched: lesson.score as f32 / PER_NAT as f32,
            chance: lesson.chance,
            best: points.position(|play| play == lesson.best),
        }
    }

    /// The place of the head that judges this position.
    pub const fn head(&self) -> usize {
        self.kind.head(self.stance)
    }
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_back: Vec<Sample>,
}

impl Samples {
    pub fn read(files: &[PathBuf], weights: &Path) -> Result<Self> {
        let mut samples = Self::default();
        let mut engines = Vec::new();
        for rule in Rule::ALL {
            engines.push(Engine::experimental(Some(store::read(weights, rule)?)));
        }
        let indexes = Indexes::default();
        let rows = RowIndex::new(&indexes);
        for path in files {
            for (number, record) in Record::read_all(path)?.into_iter().enumerate() {
                let part = match number % HELD_BACK {
                    0 => &mut samples.held_back,
                    _ => &mut samples.training,
                };
                let rule = record.game.rules().rule();
                let inputs =
                    engines[rule as usize].inputs(&record.game, record.searches.len(), &indexes);
                for (inputs, lesson) in inputs.into_iter().rev().zip(record.lessons()) {
                    let sample = |inputs| Sample::new(rule, inputs, &lesson, &rows);
                    part.extend(inputs.map(sample));
                }
            }
        }
        Ok(samples)
    }
}
