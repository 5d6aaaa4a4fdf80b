//! The table of lines and rings while it learns. Most are rare, so each row is a sum of factors that
//! it shares with similar ones, and one of its own. They add to the row that the fit started from.

use std::collections::HashMap;

use inarow_engine::training::network::{CHANNEL_ONE, CHANNELS, Indexes, TABLE_ROWS, VIEWS};
use rand::{RngExt, rngs::SmallRng};

use super::{
    rows::{FACTORS, Factor, RowIndex},
    tensor::{Tensor, add_scaled},
};

const FIRST_SPREAD: f32 = 0.15;
const SHARED_DECAY: f32 = 0.01;
/// A row's own factor has the least data, so it learns slowly and forgets quickly.
const OWN_PACE: f32 = 0.5;
const OWN_DECAY: f32 = 0.3;

/// The mover's view and then the waiter's.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; VIEWS]);

impl Row {
    pub const ZERO: Self = Self([0.0; VIEWS]);

    pub fn views(&mut self) -> &mut [[f32; CHANNELS]] {
        self.0.as_chunks_mut().0
    }
}

/// How one row is made, if it learns at all.
struct Recipe {
    row: usize,
    factors: [usize; FACTORS],
    /// The row in which this one is the waiter's view.
    swapped: usize,
}

pub struct Table {
    start: Vec<[f32; CHANNELS]>,
    shared: Tensor,
    own: Tensor,
    recipes: Vec<Recipe>,
    pub rows: Vec<Row>,
    pub gradients: Vec<Row>,
}

/// The number that a channel in the file stands for.
pub fn from_stored(stored: impl Into<f32>) -> f32 {
    stored.into() / f32::from(CHANNEL_ONE)
}

/// The channel in the file that is nearest to `value`.
pub fn to_stored(value: f32) -> i8 {
    (value * f32::from(CHANNEL_ONE)).round() as i8
}

/// The nearest number that the file can hold.
pub fn quantised(value: f32) -> f32 {
    /// Adding this leaves no bits for a fraction, and is much faster than `round`.
    const ROUNDER: f32 = 12_582_912.0;
    let one = f32::from(CHANNEL_ONE);
    ((value * one).clamp(i8::MIN.into(), i8::MAX.into()) + ROUNDER - ROUNDER) * one.recip()
}

impl Table {
    /// A table that knows nothing. Its shapes start at random, so that the channels can differ.
    pub fn blank(random: &mut SmallRng) -> Self {
        let rows = vec![[0; CHANNELS]; TABLE_ROWS];
        Self::new(&rows, || random.random_range(-FIRST_SPREAD..=FIRST_SPREAD))
    }

    /// A table that goes on from a network's `rows`.
    pub fn starting_from(rows: &[[i8; CHANNELS]]) -> Self {
        Self::new(rows, || 0.0)
    }

    fn new(rows: &[[i8; CHANNELS]], mut shape_value: impl FnMut() -> f32) -> Self {
        let indexes = Indexes::default();
        let index = RowIndex::new(&indexes);
        let (mut places, mut shared, mut recipes) = (HashMap::new(), Vec::new(), Vec::new());
        for (row, factors) in Factor::by_row(&indexes).enumerate() {
            if let Some(factors) = factors {
                let place = |factor| {
                    let is_shape = matches!(factor, Factor::Shape { .. });
                    *places.entry(factor).or_insert_with(|| {
                        shared.push(match is_shape {
                            true => [(); CHANNELS].map(|()| shape_value()),
                            false => [0.0; CHANNELS],
                        });
                        shared.len() - 1
                    })
                };
                recipes.push(Recipe {
                    row,
                    factors: factors.map(place),
                    swapped: index.swapped(row),
                });
            }
        }
        let mut table = Self {
            start: rows.iter().map(|row| row.map(from_stored)).collect(),
            shared: Tensor::new(shared.into_flattened()),
            own: Tensor::new(vec![0.0; TABLE_ROWS * CHANNELS]),
            rows: vec![Row::ZERO; TABLE_ROWS],
            gradients: vec![Row::ZERO; TABLE_ROWS],
            recipes,
        };
        table.make_rows();
        table
    }

    fn make_rows(&mut self) {
        let [shared, own] = [&self.shared, &self.own].map(|tensor| tensor.values.as_chunks().0);
        for recipe @ &Recipe { row, .. } in &self.recipes {
            let mut sum: [f32; CHANNELS] = own[row];
            add_scaled(&mut sum, &self.start[row], 1.0);
            for factor in recipe.factors {
                add_scaled(&mut sum, &shared[factor], 1.0);
            }
            sum.iter_mut().for_each(|value| *value = quantised(*value));
            self.rows[row].views()[0] = sum;
            self.rows[recipe.swapped].views()[1] = sum;
        }
    }

    /// Passes the rows' gradients on to their factors, as if there were no rounding.
    pub fn step(&mut self, rate: f32) {
        let [shared, own] =
            [&mut self.shared, &mut self.own].map(|tensor| tensor.gradients.as_chunks_mut().0);
        for recipe @ &Recipe { row, .. } in &self.recipes {
            own[row] = self.gradients[row].views()[0];
            add_scaled(
                &mut own[row],
                &self.gradients[recipe.swapped].views()[1],
                1.0,
            );
            for factor in recipe.factors {
                add_scaled(&mut shared[factor], &own[row], 1.0);
            }
        }
        self.gradients.fill(Row::ZERO);
        self.shared.step(rate, SHARED_DECAY);
        self.own.step(rate * OWN_PACE, OWN_DECAY);
        self.make_rows();
    }

    pub fn stored(&self) -> Vec<[i8; CHANNELS]> {
        let row = |row: &Row| std::array::from_fn(|channel| to_stored(row.0[channel]));
        self.rows.iter().map(row).collect()
    }
}
