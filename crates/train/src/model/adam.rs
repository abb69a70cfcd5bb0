//! Adam, for one row. A row that a batch did not use takes no step, and its averages stand still.

use chuhe_engine::network::MAX_WEIGHT;

use super::lanes::Lanes;

const MOMENTUM: f32 = 0.7;
const VARIANCE_MOMENTUM: f32 = 0.999;

#[derive(Clone)]
pub struct Learner {
    pub value: Lanes,
    /// Running means of the gradient and of its square.
    mean: Lanes,
    variance: Lanes,
    /// How much of each of those means its steps have filled.
    filled: [f32; 2],
}

impl Learner {
    pub fn new(value: Lanes) -> Self {
        Self { value, mean: Lanes::ZERO, variance: Lanes::ZERO, filled: [0.0; 2] }
    }

    #[inline(always)]
    pub fn step(&mut self, gradient: &Lanes, rate: f32) {
        let blend = |momentum: f32, old: f32, new: f32| momentum * old + (1.0 - momentum) * new;
        let [mean, variance] = self.filled;
        self.filled = [blend(MOMENTUM, mean, 1.0), blend(VARIANCE_MOMENTUM, variance, 1.0)];
        let size = rate * self.filled[1].sqrt() / self.filled[0];
        // The small terms keep idle units from decaying into slow, subnormal numbers.
        self.mean = self.mean.zip(gradient, |old, g| blend(MOMENTUM, old, g) + 1e-20);
        self.variance =
            self.variance.zip(gradient, |old, g| blend(VARIANCE_MOMENTUM, old, g * g) + 1e-12);
        let step = self.mean.zip(&self.variance, |mean, variance| size * mean / variance.sqrt());
        self.value =
            self.value.zip(&step, |value, step| (value - step).clamp(-MAX_WEIGHT, MAX_WEIGHT));
    }
}
