//! The inputs' rows while they are trained: a factoriser.
//!
//! A row is the sum of a part of its own, one that it shares with the same input in the other
//! buckets, and three that it shares with like inputs. So what is learnt about a horse on one point
//! also counts for the points and buckets where the games seldom had one.

use std::sync::LazyLock;

use chuhe_engine::network::features::{self, INPUTS};
use chuhe_rules::{Piece, Point};

use super::adam::Learner;
use super::lanes::Lanes;

/// The ranks, and the hand.
const PLACES: usize = 11;
const GENERAL_PARTS: usize = Piece::COUNT * (1 + PLACES) + 2 * (Point::COUNT + 1);

/// For each input, the parts for its piece, its piece on its rank, and its side on its point.
static LIKES: LazyLock<Vec<[usize; 3]>> = LazyLock::new(|| {
    let likes = |input| {
        let (piece, point) = features::meaning(input);
        let place = point.map_or(PLACES - 1, |point| point.rank().index());
        let spot = 2 * point.map_or(Point::COUNT, Point::index) + piece.side().index();
        let piece = piece.index();
        [piece, Piece::COUNT * (1 + place) + piece, Piece::COUNT * (1 + PLACES) + spot]
    };
    (0..INPUTS as u16).map(likes).collect()
});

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
    pub fn new(rows: Vec<Lanes>) -> Self {
        let mut own = rows.clone();
        let mut of_input = vec![Lanes::ZERO; INPUTS];
        take_means(&mut own, &mut of_input, |row| row % INPUTS);
        let mut general = vec![Lanes::ZERO; GENERAL_PARTS];
        for kind in 0..3 {
            take_means(&mut of_input, &mut general, |input| LIKES[input][kind]);
        }
        if own.len() == INPUTS {
            own.clear();
        }
        let [own, of_input, general] =
            [own, of_input, general].map(|parts| parts.into_iter().map(Learner::new).collect());
        Self { gradients: vec![Lanes::ZERO; rows.len()], rows, own, of_input, general }
    }

    /// Moves the parts that were used against the gradient, and clears that. What the general
    /// parts learn is sure, so only the others decay.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        let mut general_gradients = [Lanes::ZERO; GENERAL_PARTS];
        for (input, likes) in LIKES.iter().enumerate() {
            let mut total = Lanes::ZERO;
            for row in (input..self.rows.len()).step_by(INPUTS) {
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
        for (input, likes) in LIKES.iter().enumerate() {
            let mut sum = self.of_input[input].value.map(shrink);
            self.of_input[input].value = sum;
            for &part in likes {
                sum.add(&self.general[part].value);
            }
            for row in (input..self.rows.len()).step_by(INPUTS) {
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
