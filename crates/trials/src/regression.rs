//! Logistic regression whose observations come in groups that share one result.

use crate::Estimate;
use crate::estimate::Z;

/// The precision of a weak prior on each coefficient. It keeps them finite when the data would
/// separate perfectly, and its pull fades after a few dozen groups.
const RIDGE: f64 = 0.5;

const MOST_STEPS: usize = 30;

type Matrix<const N: usize> = [[f64; N]; N];

/// Observations that end in the same result, such as the positions of one game.
#[derive(Clone, Debug, Default)]
pub struct Group<const N: usize> {
    /// Each set of features, with how often it was seen.
    pub rows: Vec<([i8; N], u32)>,
    /// From 0 to 1.
    pub result: f64,
}

/// Fitted log-odds for a unit of each feature.
pub struct Fit<const N: usize> {
    coefficients: [f64; N],
    covariance: Matrix<N>,
    groups: u64,
}

impl<const N: usize> Fit<N> {
    /// Fits by Newton's method. The errors are the sandwich estimator's, with a group as the unit:
    /// a hundred positions of one game say little more than one does.
    pub fn of(groups: &[&Group<N>]) -> Self {
        let mut coefficients = [0.0; N];
        let mut inverse = [[0.0; N]; N];
        for _ in 0..MOST_STEPS {
            let mut information = diagonal(RIDGE);
            let mut slope = coefficients.map(|coefficient| -RIDGE * coefficient);
            for group in groups {
                add_scaled(&mut slope, &group.slope(&coefficients), 1.0);
                group.add_information(&coefficients, &mut information);
            }
            inverse = invert(information);
            let step = inverse.map(|row| dot(&row, &slope));
            let length = dot(&step, &step).sqrt();
            // A long step can overshoot into the flat tails of the curve.
            add_scaled(&mut coefficients, &step, 1.0 / length.max(1.0));
            if length < 1e-6 {
                break;
            }
        }
        // Adding the inverse itself keeps the errors honest where a few groups are fitted exactly.
        let mut covariance = inverse;
        for group in groups {
            let slope = group.slope(&coefficients);
            add_outer(&mut covariance, &inverse.map(|row| dot(&row, &slope)), 1.0);
        }
        Self { coefficients, covariance, groups: groups.len() as u64 }
    }

    pub fn coefficient(&self, feature: usize) -> Estimate {
        let margin = Z * self.covariance[feature][feature].sqrt();
        Estimate::around(self.coefficients[feature], margin, self.groups)
    }

    /// One coefficient over another, by the delta method. `None` unless that is clearly positive.
    pub fn ratio(&self, feature: usize, unit: usize) -> Option<Estimate> {
        let (ratio, covariance) =
            (self.coefficients[feature] / self.coefficients[unit], &self.covariance);
        let variance = covariance[feature][feature] - 2.0 * ratio * covariance[feature][unit]
            + ratio * ratio * covariance[unit][unit];
        let margin = Z * variance.max(0.0).sqrt() / self.coefficients[unit];
        (self.coefficient(unit).low > 0.0).then(|| Estimate::around(ratio, margin, self.groups))
    }
}

impl<const N: usize> Group<N> {
    /// Each row's features, its weight and the result that the coefficients expect of it.
    fn predictions(&self, coefficients: &[f64; N]) -> impl Iterator<Item = ([f64; N], f64, f64)> {
        self.rows.iter().map(|(features, count)| {
            let features = features.map(f64::from);
            (features, f64::from(*count), 1.0 / (1.0 + (-dot(&features, coefficients)).exp()))
        })
    }

    fn slope(&self, coefficients: &[f64; N]) -> [f64; N] {
        let mut slope = [0.0; N];
        for (features, weight, expected) in self.predictions(coefficients) {
            add_scaled(&mut slope, &features, weight * (self.result - expected));
        }
        slope
    }

    fn add_information(&self, coefficients: &[f64; N], information: &mut Matrix<N>) {
        for (features, weight, expected) in self.predictions(coefficients) {
            add_outer(information, &features, weight * expected * (1.0 - expected));
        }
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

fn add_scaled(sum: &mut [f64], vector: &[f64], factor: f64) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += factor * value);
}

fn add_outer<const N: usize>(sum: &mut Matrix<N>, vector: &[f64; N], factor: f64) {
    for (row, value) in sum.iter_mut().zip(vector).filter(|(_, value)| **value != 0.0) {
        add_scaled(row, vector, factor * value);
    }
}

fn diagonal<const N: usize>(value: f64) -> Matrix<N> {
    std::array::from_fn(|row| std::array::from_fn(|column| if row == column { value } else { 0.0 }))
}

/// Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
fn invert<const N: usize>(mut matrix: Matrix<N>) -> Matrix<N> {
    let mut inverse = diagonal(1.0);
    for pivot in 0..N {
        let scale = matrix[pivot][pivot];
        let [row, inverse_row] =
            [matrix[pivot], inverse[pivot]].map(|row| row.map(|value| value / scale));
        for other in 0..N {
            let factor = -matrix[other][pivot];
            add_scaled(&mut matrix[other], &row, factor);
            add_scaled(&mut inverse[other], &inverse_row, factor);
        }
        (matrix[pivot], inverse[pivot]) = (row, inverse_row);
    }
    inverse
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games whose result follows known coefficients, each seen as many near-equal positions.
    fn simulate(truth: [f64; 3], random: &mut fastrand::Rng) -> Vec<Group<3>> {
        let game = |_| {
            let features = [1, random.i8(-2..=2), random.i8(-1..=1)];
            let chance = 1.0 / (1.0 + (-dot(&features.map(f64::from), &truth)).exp());
            Group {
                rows: vec![(features, random.u32(5..40))],
                result: f64::from(random.f64() < chance),
            }
        };
        (0..400).map(game).collect()
    }

    #[test]
    fn intervals_cover_the_truth_though_positions_repeat() {
        let (truth, mut random) = ([0.2, 0.4, 1.2], fastrand::Rng::with_seed(1));
        let mut covered = [0; 2];
        for _ in 0..200 {
            let groups = simulate(truth, &mut random);
            let fit = Fit::of(&groups.iter().collect::<Vec<_>>());
            covered[0] += u32::from(fit.coefficient(1).covers(0.4));
            covered[1] += u32::from(fit.ratio(1, 2).unwrap().covers(1.0 / 3.0));
        }
        assert!(covered.iter().all(|count| (182..=198).contains(count)), "{covered:?}");
    }
}
