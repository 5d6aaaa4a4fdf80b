//! The channels of a cell with no stone in sight, for each place, while they learn.

use inarow_engine::training::network::{CHANNELS, Place};

use super::{
    table::{Row, from_stored, quantised, to_stored},
    tensor::{Tensor, add_scaled},
};

const FIRST_REST: f32 = -0.05;

/// The rows and their gradients are by place.
pub struct Rests {
    numbers: Tensor,
    pub rows: Vec<Row>,
    pub gradients: Vec<Row>,
}

impl Rests {
    pub fn blank() -> Self {
        Self::new(vec![FIRST_REST; Place::COUNT * CHANNELS])
    }

    /// Goes on from a network's `rests`.
    pub fn starting_from(rests: &[[i16; CHANNELS]]) -> Self {
        Self::new(rests.iter().flatten().copied().map(from_stored).collect())
    }

    fn new(values: Vec<f32>) -> Self {
        let mut rests = Self {
            numbers: Tensor::new(values),
            rows: vec![Row::ZERO; Place::COUNT],
            gradients: vec![Row::ZERO; Place::COUNT],
        };
        rests.make_rows();
        rests
    }

    fn make_rows(&mut self) {
        let places = self.numbers.values.as_chunks().0;
        for (row, values) in self.rows.iter_mut().zip(places) {
            row.views().fill(values.map(quantised));
        }
    }

    /// Keeps every channel at or below zero, so that empty space is worth nothing on any board.
    pub fn step(&mut self, rate: f32) {
        let places = self.numbers.gradients.as_chunks_mut().0;
        for (gradients, row) in places.iter_mut().zip(&mut self.gradients) {
            for view in row.views() {
                add_scaled(gradients, view, 1.0);
            }
        }
        self.gradients.fill(Row::ZERO);
        self.numbers.step(rate, 0.0);
        for value in &mut self.numbers.values {
            *value = value.clamp(-1.0, 0.0);
        }
        self.make_rows();
    }

    pub fn stored(&self) -> Vec<[i16; CHANNELS]> {
        let rest = |row: &Row| std::array::from_fn(|channel| to_stored(row.0[channel]).into());
        self.rows.iter().map(rest).collect()
    }
}
