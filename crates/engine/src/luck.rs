//! Random events.

use rand::{RngExt, distr::Bernoulli, rngs::SmallRng};

pub trait Luck {
    /// As `random_bool`, whose panic would add the printing of floats to the worker's download.
    fn happens(&mut self, chance: f64) -> bool;
}

impl Luck for SmallRng {
    fn happens(&mut self, chance: f64) -> bool {
        Bernoulli::new(chance).is_ok_and(|event| self.sample(event))
    }
}
