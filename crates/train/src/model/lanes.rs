//! As many real numbers as a slice has units, in a form that the compiler vectorises.

use chuhe_engine::network::WIDTH_STEP;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [f32; WIDTH_STEP]);

impl Lanes {
    pub const ZERO: Lanes = Lanes([0.0; WIDTH_STEP]);

    #[inline(always)]
    pub fn zip(&self, other: &Lanes, combine: impl Fn(f32, f32) -> f32) -> Lanes {
        let mut result = Lanes::ZERO;
        for lane in 0..WIDTH_STEP {
            result.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        result
    }

    #[inline(always)]
    pub fn map(&self, change: impl Fn(f32) -> f32) -> Lanes {
        self.zip(self, |value, _| change(value))
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Lanes) {
        *self = self.zip(other, |a, b| a + b);
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Lanes) {
        *self = self.zip(other, |a, b| a - b);
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.0.iter().fold(0, |bits, value| bits | value.to_bits()) == 0
    }

    /// Adds in a fixed order that vector instructions can follow.
    #[inline(always)]
    pub fn sum(&self) -> f32 {
        let mut sums = [0.0; 8];
        for eighth in self.0.as_chunks::<8>().0 {
            for lane in 0..8 {
                sums[lane] += eighth[lane];
            }
        }
        sums.iter().sum()
    }
}
