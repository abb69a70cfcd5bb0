//! Fitting a policy to the quiet moves that the search chose.
//!
//! A move's rows are few and each choice says much, so plain gradient descent takes a step for each.

use chuhe_engine::Network;
use chuhe_engine::network::WIDTH_STEP;
use chuhe_engine::network::policy::{INPUTS, PARAMETERS, Survey, Traits, WIDTH};
use chuhe_rules::{AnyPosition, Move, MoveKind, MoveList, Position, Xiangqi};
use multiversion::multiversion;

use crate::chunk::Ply;
use crate::model::lanes::Lanes;
use crate::play::TABLE_WIN;

/// Its steps are this many times the recipe's learning rate, up to a limit.
const PACE: f32 = 50.0;
const MOST_RATE: f32 = 0.02;
/// A position has many more rows than a move, so each takes a shorter step.
const INPUT_PACE: f32 = 0.3;
/// How firmly the chances' total is drawn to 1.
const NORMALISING: f32 = 0.1;
/// A move with a smaller slope takes a step of this size now and then, which saves most of the work.
const LEAST_SLOPE: f32 = 0.02;

type Row = [Lanes; WIDTH / WIDTH_STEP];
const ZERO: Row = [Lanes::ZERO; WIDTH / WIDTH_STEP];

/// A position in which the search chose a quiet move.
pub(crate) struct Choice {
    inputs: Box<[u16]>,
    moves: Box<[Traits]>,
    chosen: usize,
}

impl Choice {
    fn new(position: &Xiangqi, chosen: Move) -> Option<Choice> {
        let mut quiets = MoveList::new();
        position.generate(MoveKind::Quiets, &mut quiets);
        let chosen = quiets.iter().position(|&mv| mv == chosen)?;
        let Survey { inputs, moves } = Survey::new(position, &quiets);
        Some(Choice { inputs: inputs[..].into(), moves: moves[..].into(), chosen })
    }

    /// Where a table or a ruling gave the score, one move was as good as many others.
    pub fn at(ply: &Ply) -> Option<Choice> {
        let AnyPosition::Xiangqi(position) = ply.position else { return None };
        let is_telling = !matches!(i32::from(ply.score?).abs(), 0 | TABLE_WIN);
        (is_telling && !position.is_check()).then(|| Choice::new(position, ply.mv))?
    }
}

/// A policy in floating point.
pub(crate) struct PolicyModel {
    inputs: Vec<Row>,
    traits: Vec<Row>,
    rng: fastrand::Rng,
}

impl PolicyModel {
    /// Goes on from the network's policy, if it has one.
    pub fn new(network: Option<&Network>, mut rng: fastrand::Rng) -> Self {
        let parameters = network
            .and_then(Network::policy_parameters)
            .unwrap_or_else(|| (0..PARAMETERS).map(|_| 0.08 * rng.f32() - 0.04).collect());
        let rows = parameters.as_chunks().0.as_chunks().0;
        let mut inputs: Vec<Row> = rows.iter().map(|row| row.map(Lanes)).collect();
        Self { traits: inputs.split_off(INPUTS), inputs, rng }
    }

    pub fn parameters(&self) -> Vec<f32> {
        self.inputs.iter().chain(&self.traits).flatten().flat_map(|lanes| lanes.0).collect()
    }

    /// Takes a step for each choice, in a random order. The schedule has come to this `share`
    /// of the recipe's first learning rate.
    pub fn learn(&mut self, mut choices: Vec<Choice>, learning_rate: f32, share: f32) {
        self.rng.shuffle(&mut choices);
        learn(self, &choices, (PACE * learning_rate).min(MOST_RATE) * share);
    }

    /// In how many of the choices it rates the chosen move highest.
    pub fn foreseen(&self, choices: &[Choice]) -> usize {
        let is_foreseen = |choice: &&Choice| {
            let ratings = self.ratings(choice);
            ratings.iter().all(|&rating| rating <= ratings[choice.chosen])
        };
        choices.iter().filter(is_foreseen).count()
    }

    fn ratings(&self, choice: &Choice) -> Vec<f32> {
        let units = self.units(choice);
        choice.moves.iter().map(|traits| multiply(&units, &sum(&self.traits, traits))).collect()
    }

    #[inline(always)]
    fn units(&self, choice: &Choice) -> Row {
        let mut units = sum(&self.inputs, &choice.inputs);
        for lanes in &mut units {
            *lanes = lanes.map(|unit| unit.clamp(-1.0, 1.0));
        }
        units[0].0[0] = 1.0;
        units
    }
}

/// The loss is the cross-entropy of the choice, and the square of the chances' logarithmic total.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
fn learn(model: &mut PolicyModel, choices: &[Choice], rate: f32) {
    let (mut rows, mut chances) = (Vec::new(), Vec::new());
    for choice in choices {
        let units = model.units(choice);
        rows.clear();
        chances.clear();
        for traits in &choice.moves {
            let row = sum(&model.traits, traits);
            chances.push(multiply(&units, &row));
            rows.push(row);
        }
        chances.iter_mut().for_each(|rating| *rating = rating.clamp(-30.0, 30.0).exp());
        let total: f32 = chances.iter().sum();
        let scale = (1.0 + NORMALISING * total.ln().clamp(-3.0, 3.0)) / total;
        let mut gradient = ZERO;
        for (index, (traits, row)) in choice.moves.iter().zip(&rows).enumerate() {
            let mut slope = chances[index] * scale - f32::from(index == choice.chosen);
            if slope.abs() < LEAST_SLOPE {
                if LEAST_SLOPE * model.rng.f32() > slope.abs() {
                    continue;
                }
                slope = LEAST_SLOPE.copysign(slope);
            }
            add_times(&mut gradient, slope, row);
            for &number in traits {
                add_times(&mut model.traits[usize::from(number)], -rate * slope, &units);
            }
        }
        for (lanes, units) in gradient.iter_mut().zip(&units) {
            *lanes = lanes.zip(units, |slope, unit| if unit.abs() < 1.0 { slope } else { 0.0 });
        }
        for &number in &choice.inputs {
            add_times(&mut model.inputs[usize::from(number)], -rate * INPUT_PACE, &gradient);
        }
    }
}

#[inline(always)]
fn sum(rows: &[Row], numbers: &[u16]) -> Row {
    let mut total = ZERO;
    for &number in numbers {
        add_times(&mut total, 1.0, &rows[usize::from(number)]);
    }
    total
}

#[inline(always)]
fn add_times(row: &mut Row, factor: f32, other: &Row) {
    for (lanes, other) in row.iter_mut().zip(other) {
        *lanes = lanes.zip(other, |own, other| own + factor * other);
    }
}

#[inline(always)]
fn multiply(one: &Row, other: &Row) -> f32 {
    let mut products = Lanes::ZERO;
    for (one, other) in one.iter().zip(other) {
        products.add(&one.zip(other, |one, other| one * other));
    }
    products.sum()
}

#[cfg(test)]
mod tests {
    use chuhe_engine::network::policy::{RATING_ONE, Ratings};
    use chuhe_rules::{RuleSet, Variant};

    use super::*;
    use crate::chunk::{ScoredGame, Start};
    use crate::lesson::tests::random_game;

    fn choices(game: &ScoredGame) -> Vec<Choice> {
        let mut choices = Vec::new();
        game.replay(RuleSet::default().start(), |ply| choices.extend(Choice::at(&ply))).unwrap();
        choices
    }

    #[test]
    fn only_a_searched_quiet_move_out_of_check_with_a_score_of_its_own_is_a_choice() {
        let plies = [
            ("h2e2", None),
            ("b7e7", Some(0)),
            ("a3a4", Some(-TABLE_WIN as i16)),
            ("a9a8", Some(20)),
            ("e2e6", Some(20)),
            ("d9e8", Some(20)),
            ("a0a1", Some(10_000)),
        ];
        let plies = plies.map(|(mv, score)| (mv.parse().unwrap(), score)).to_vec();
        let game = ScoredGame { red_half_points: 1, start: Start::Usual(0), plies };
        assert_eq!(Vec::from_iter(choices(&game).iter().map(|it| it.inputs.len())), [33, 32]);
    }

    #[test]
    fn it_learns_a_games_moves_and_the_engine_rates_them_alike() {
        let (game, positions) = random_game(RuleSet::default(), &mut fastrand::Rng::with_seed(1));
        let mut model = PolicyModel::new(None, fastrand::Rng::with_seed(1));
        let count = choices(&game).len();
        assert!(count > 10 && model.foreseen(&choices(&game)) < count / 3);
        (0..60).for_each(|_| model.learn(choices(&game), 1.0, 1.0));
        assert_eq!(model.foreseen(&choices(&game)), count);

        let network = Network::embedded(Variant::Xiangqi).unwrap().clone();
        let network = network.with_policy(&model.parameters()).unwrap();
        let resumed = PolicyModel::new(Some(&network), fastrand::Rng::with_seed(2));
        assert_eq!(resumed.foreseen(&choices(&game)), count);
        for position in positions {
            let AnyPosition::Xiangqi(position) = position else { unreachable!() };
            let (mut quiets, mut ratings) = (MoveList::new(), Ratings::new());
            position.generate(MoveKind::Quiets, &mut quiets);
            network.policy().unwrap().rate(&position, &quiets, &mut ratings);
            let real = model.ratings(&Choice::new(&position, quiets[0]).unwrap());
            let error = |(&whole, real): (&i32, f32)| whole as f32 / RATING_ONE as f32 - real;
            assert!(ratings.iter().zip(real).map(error).all(|error| error.abs() < 0.15));
        }
    }
}
