//! What a match's results say about the difference in strength.

/// A normal distribution lies within this many deviations 95 times in 100.
const DEVIATIONS_95: f64 = 1.96;
/// The sequential test stops here, which makes either wrong verdict 5% likely: ln(0.95 / 0.05).
pub const DECISIVE: f64 = 2.944;
/// Fewer samples say too little about their own variance.
const FEWEST_FOR_A_TEST: f64 = 20.0;

/// Independent scores from 0 to 1. The two games of one opening are not independent, so they
/// count as one sample.
pub struct Scores {
    count: f64,
    pub mean: f64,
    variance: f64,
}

pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl Scores {
    pub fn new(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples
            .iter()
            .map(|sample| (sample - mean).powi(2))
            .sum::<f64>()
            / count;
        Self {
            count,
            mean,
            variance,
        }
    }

    /// The 95% interval of the mean.
    pub fn interval(&self) -> [f64; 2] {
        let margin = DEVIATIONS_95 * (self.variance / self.count).sqrt();
        [self.mean - margin, self.mean + margin].map(|score| score.clamp(0.0, 1.0))
    }

    /// The log of how much likelier the results are if the first player is `gain` Elo stronger
    /// than if the two are equal.
    pub fn evidence(&self, gain: f64) -> f64 {
        if self.count < FEWEST_FOR_A_TEST {
            return 0.0;
        }
        let stronger = 1.0 / (1.0 + 10_f64.powf(-gain / 400.0));
        self.count * (stronger - 0.5) * (2.0 * self.mean - 0.5 - stronger)
            / (2.0 * self.variance.max(1e-3))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_those_worked_by_hand() {
        let scores = Scores::new(&[1.0, 0.5].repeat(50));
        assert_eq!(elo(scores.mean).round(), 191.0);
        assert_eq!(
            scores.interval().map(|score| (1000.0 * score).round()),
            [701.0, 799.0]
        );
        assert_eq!(scores.evidence(20.0).round(), 11.0);
        assert!(Scores::new(&[1.0, 0.0].repeat(1000)).evidence(20.0) < -DECISIVE);
        assert_eq!(Scores::new(&[1.0; 3]).evidence(20.0), 0.0);
    }
}
