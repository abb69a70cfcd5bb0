//! The inputs' rows while they are trained: a factoriser.
//!
//! A row is the sum of a part of its own, one that it shares with the same input in the other
//! buckets, and three that it shares with like inputs. So what is learnt about a horse on one point
//! also counts for the points and buckets where the games seldom had one.

use super::adam::Learner;
use super::lanes::Lanes;
use super::wiring::Wiring;

pub struct SharedRows {
    /// By bucket and input.
    pub rows: Vec<Lanes>,
    pub gradients: Vec<Lanes>,
    /// Likewise, unless there is only one bucket.
    own: Vec<Learner>,
    of_input: Vec<Learner>,
    general: Vec<Learner>,
}

impl SharedRows {
    /// Gives each shared part the mean of its rows, so that decay draws those to each other.
    pub fn new(rows: Vec<Lanes>, wiring: &Wiring) -> Self {
        let inputs = wiring.inputs();
        let mut own = rows.clone();
        let mut of_input = vec![Lanes::ZERO; inputs];
        take_means(&mut own, &mut of_input, |row| row % inputs);
        let mut general = vec![Lanes::ZERO; wiring.shared_parts];
        for kind in 0..3 {
            take_means(&mut of_input, &mut general, |input| wiring.likes[input][kind]);
        }
        if own.len() == inputs {
            own.clear();
        }
        let [own, of_input, general] =
            [own, of_input, general].map(|parts| parts.into_iter().map(Learner::new).collect());
        Self { gradients: vec![Lanes::ZERO; rows.len()], rows, own, of_input, general }
    }

    /// Moves the parts that were used against the gradient, and clears that. What the general
    /// parts learn is sure, so only the others decay.
    #[inline(always)]
    pub fn step(&mut self, wiring: &Wiring, rate: f32, decay: f32) {
        let inputs = wiring.inputs();
        let mut general_gradients = vec![Lanes::ZERO; wiring.shared_parts];
        for (input, likes) in wiring.likes.iter().enumerate() {
            let mut total = Lanes::ZERO;
            for row in (input..self.rows.len()).step_by(inputs) {
                if !self.gradients[row].is_zero() {
                    let gradient = std::mem::replace(&mut self.gradients[row], Lanes::ZERO);
                    total.add(&gradient);
                    if let Some(own) = self.own.get_mut(row) {
                        own.step(&gradient, rate);
                    }
                }
            }
            if !total.is_zero() {
                self.of_input[input].step(&total, rate);
                for &part in likes {
                    general_gradients[part].add(&total);
                }
            }
        }
        for (part, gradient) in self.general.iter_mut().zip(&general_gradients) {
            part.step(gradient, rate);
        }

        // The small term keeps unused parts from decaying into slow, subnormal numbers.
        let shrink = |value: f32| value * (1.0 - rate * decay) + 1e-20;
        for (input, likes) in wiring.likes.iter().enumerate() {
            let mut sum = self.of_input[input].value.map(shrink);
            self.of_input[input].value = sum;
            for &part in likes {
                sum.add(&self.general[part].value);
            }
            for row in (input..self.rows.len()).step_by(inputs) {
                self.rows[row] = sum;
                if let Some(own) = self.own.get_mut(row) {
                    own.value = own.value.map(shrink);
                    self.rows[row].add(&own.value);
                }
            }
        }
    }
}

/// Moves the mean of each group of `rows` from them into the group's part.
fn take_means(rows: &mut [Lanes], parts: &mut [Lanes], part_of: impl Fn(usize) -> usize) {
    let mut sizes = vec![0.0; parts.len()];
    (0..rows.len()).for_each(|row| sizes[part_of(row)] += 1.0);
    for (index, row) in rows.iter().enumerate() {
        parts[part_of(index)].add(&row.map(|value| value / sizes[part_of(index)]));
    }
    for (index, row) in rows.iter_mut().enumerate() {
        *row = row.zip(&parts[part_of(index)], |value, mean| value - mean);
    }
}
