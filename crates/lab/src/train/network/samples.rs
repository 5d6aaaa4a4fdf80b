//! Self-play as positions for the network to learn from.

use std::path::{Path, PathBuf};

use anyhow::Result;
use inarow_engine::{
    Engine,
    training::{
        PER_NAT, Weights,
        network::{HeadKind, Inputs, Line, LineIndex, Stance, THREAT_FLAGS},
    },
};
use inarow_game::{Move, Player, Rule};

use crate::train::{
    record::{Example, Record},
    store,
};

/// One game in so many is kept back, to measure the loss on.
const HELD_BACK: usize = 40;

/// A position in the mover's view. Scores and appeals are in nats.
pub struct Sample {
    pub kind: HeadKind,
    pub stance: Stance,
    pub threats: [bool; THREAT_FLAGS],
    /// For each cell, the rows of its four lines in the table. The moves come first.
    pub cells: Box<[[u16; 4]]>,
    pub score: f32,
    pub appeals: Box<[f32]>,
    /// The score that the search found.
    pub searched: f32,
    pub chance: f32,
    /// The best move's place among the moves.
    pub best: Option<usize>,
}

impl Sample {
    pub fn new(rule: Rule, inputs: Inputs, lesson: &Example, swapped: &[Line]) -> Self {
        let rows = |lines: &[Line; 4]| {
            std::array::from_fn(|direction| {
                let line = match inputs.mover {
                    Player::First => lines[direction],
                    Player::Second => swapped[lines[direction].index()],
                };
                (direction / 2 * Line::COUNT + line.index()) as u16
            })
        };
        let mut points = inputs.moves.iter().map(|&(point, _)| Move::from(point));
        let appeals = inputs.moves.iter().map(|&(_, appeal)| appeal as f32);
        Self {
            kind: HeadKind::of(rule, inputs.mover),
            stance: inputs.stance,
            threats: inputs.threats,
            cells: inputs.cells.iter().map(rows).collect(),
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
        let index = LineIndex::default();
        let swapped: Vec<_> = index.swapped().collect();
        for path in files {
            for (number, record) in Record::read_all(path)?.into_iter().enumerate() {
                let part = match number % HELD_BACK {
                    0 => &mut samples.held_back,
                    _ => &mut samples.training,
                };
                let rule = record.game.rules().rule();
                let inputs =
                    engines[rule as usize].inputs(&record.game, record.searches.len(), &index);
                for (inputs, lesson) in inputs.into_iter().rev().zip(record.lessons()) {
                    let sample = |inputs| Sample::new(rule, inputs, &lesson, &swapped);
                    part.extend(inputs.map(sample));
                }
            }
        }
        Ok(samples)
    }
}
