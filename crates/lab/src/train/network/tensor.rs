//! Numbers that learn, by Adam with weight decay.

/// Adam's two rates of forgetting.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
/// A number whose gradients are smaller than this, as a rare line's are, takes smaller steps.
/// It would otherwise learn its few positions by heart.
const FAINT_GRADIENT: f32 = 1e-4;

pub struct Tensor {
    pub values: Vec<f32>,
    pub gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Tensor {
    pub fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self {
            values,
            gradients: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
        }
    }

    /// Moves against the gradients, and clears them.
    pub fn step(&mut self, rate: f32, decay: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        let numbers = self.values.iter_mut().zip(&mut self.gradients);
        for ((value, gradient), (mean, square)) in numbers.zip(moments) {
            // The offset keeps an idle number's moments from becoming subnormal, which is slow.
            let gradient = std::mem::take(gradient) + 1e-15;
            *mean += (1.0 - MOMENTUM) * (gradient - *mean);
            *square += (1.0 - SMOOTHING) * (gradient * gradient - *square);
            *value -= rate * (*mean / (square.sqrt() + FAINT_GRADIENT) + decay * *value);
        }
    }
}

/// Adds `scale` times `source` to `target`.
#[inline(always)]
pub fn add_scaled<const N: usize>(target: &mut [f32; N], source: &[f32; N], scale: f32) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += scale * source;
    }
}

/// Keeps several sums, since one would have to be added up in order.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.chunks(sums.len()).zip(b.chunks(sums.len())) {
        for (sum, (a, b)) in sums.iter_mut().zip(a.iter().zip(b)) {
            *sum += a * b;
        }
    }
    for half in [8, 4, 2, 1] {
        for at in 0..half {
            sums[at] += sums[at + half];
        }
    }
    sums[0]
}
