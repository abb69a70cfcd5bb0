//! Varied, sensible openings for any rule set.
//!
//! Each ply is one of the moves that a shallow search puts near the best, or failing enough of
//! those next best, in an order shuffled by the seed and the moves so far. The opening's index
//! chooses among them as the digits of a number do, so different indices give different lines
//! without any game knowing of another. Lines are never rejected for their final score: that would
//! hide the advantage of the first move.

use chuhe_engine::{Control, Engine, Evaluation, Limits, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position};

const DEPTH: u32 = 3;

/// How much worse than the best a move may seem, in centipawns.
const TOLERANCE: i32 = 50;

/// A shallow search can favour one quiet move far above the rest, as it does in janggi's starts.
/// The next best then make up this many choices, if they lose no more than the wider tolerance.
const FEWEST_CHOICES: usize = 8;
const WIDER_TOLERANCE: i32 = 150;

/// Where choices are few, a line runs on until its index is used up, but no further than this.
const MOST_EXTRA_PLIES: usize = 40;

pub struct Generator {
    engine: Engine,
    start: AnyPosition,
    seed: u64,
    plies: usize,
    pub fewest_choices: usize,
}

impl Generator {
    pub fn new(start: AnyPosition, seed: u64, plies: usize) -> Self {
        let mut engine = Engine::new();
        engine.set_hash_megabytes(1);
        // It suits every rule set, and keeps the openings the same when a network changes.
        engine.set_evaluation(Evaluation::HandWritten);
        Self { engine, start, seed, plies, fewest_choices: FEWEST_CHOICES }
    }

    /// A whole opening, for players whose moves cannot be foreseen.
    pub fn opening(&mut self, index: u64) -> Game {
        self.line(index, self.plies + MOST_EXTRA_PLIES).0
    }

    /// An opening of the usual length, and the digits of `index` that are left for [`Self::vary`].
    pub fn begin(&mut self, index: u64) -> (Game, u64) {
        self.line(index, self.plies)
    }

    /// Spends a digit on the next move. A zero stands for `intended`, which the game with no digits
    /// left plays here, so a longer opening never turns into that game.
    pub fn vary(&mut self, game: &Game, intended: Move, digits: &mut u64) -> Move {
        let mut random = fastrand::Rng::with_seed(self.seed ^ game.position().hash());
        let mut others = shuffled_moves(game, &mut random);
        others.retain(|&mv| mv != intended);
        let choices = [vec![intended], self.good_moves(game, &others, others.len())].concat();
        let count = choices.len() as u64;
        let mv = choices[(*digits % count) as usize];
        let is_last = game.moves().len() + 1 >= self.plies + MOST_EXTRA_PLIES;
        *digits = if is_last { 0 } else { *digits / count };
        mv
    }

    fn line(&mut self, index: u64, most_plies: usize) -> (Game, u64) {
        let mut game = Game::from_position(self.start.clone());
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut digits = index;
        for ply in 0..most_plies {
            if ply >= self.plies && digits == 0 {
                break;
            }
            let moves = shuffled_moves(&game, &mut random);
            let wanted = if digits == 0 { 1 } else { moves.len() };
            let choices = self.good_moves(&game, &moves, wanted);
            let Some(digit) = digits.checked_rem(choices.len() as u64) else { break };
            digits /= choices.len() as u64;
            let mv = choices[digit as usize];
            game.play(mv).expect("the move is legal and the game is running");
            random = fastrand::Rng::with_seed(random.u64(..) ^ u64::from(mv.to_bits()));
        }
        (game, digits)
    }

    /// The first `wanted` of `moves` that are choices. The best always is one.
    fn good_moves(&mut self, game: &Game, moves: &[Move], wanted: usize) -> Vec<Move> {
        self.engine.clear();
        let mut judge = |limits: Limits| {
            let report = self.engine.search(game, &limits.depth(DEPTH), &Control::new(), |_| {});
            report.best_move().zip(report.lines.first().map(|line| line.score))
        };
        let Some((best_move, best)) = judge(Limits::default()) else { return Vec::new() };
        let (mut near, mut further) = (Vec::new(), Vec::new());
        for &mv in moves {
            if near.len() >= wanted.max(self.fewest_choices) {
                break;
            }
            let score = match mv == best_move {
                true => Some(best),
                false => judge(Limits::default().only(vec![mv])).map(|(_, score)| score),
            };
            match score.and_then(|score| loss(score, best)) {
                Some(..=TOLERANCE) => near.push(mv),
                Some(loss @ ..=WIDER_TOLERANCE) if !mv.is_pass() => further.push((loss, mv)),
                _ => {}
            }
        }
        further.sort_by_key(|&(loss, _)| loss);
        let lacking = self.fewest_choices.saturating_sub(near.len());
        near.extend(further.iter().take(lacking).map(|&(_, mv)| mv));
        moves.iter().copied().filter(|mv| near.contains(mv)).take(wanted).collect()
    }
}

fn shuffled_moves(game: &Game, random: &mut fastrand::Rng) -> Vec<Move> {
    let mut moves = game.legal_moves().to_vec();
    // Sorted first, so that the order of generation does not matter.
    moves.sort_unstable();
    random.shuffle(&mut moves);
    moves
}

/// In centipawns; `None` for a move that misses a mate or allows one.
fn loss(score: Score, best: Score) -> Option<i32> {
    match (score, best) {
        (Score::Centipawns(score), Score::Centipawns(best)) => Some(best - score),
        _ => (score == best).then_some(0),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use chuhe_rules::{Formation, Point, RuleSet, Variant};

    use super::*;

    #[test]
    fn first_moves_vary_in_every_game_and_set_up() {
        let janggi = RuleSet::new(Variant::Janggi);
        let set_ups = Formation::ALL.into_iter().flat_map(|cho| {
            Formation::ALL.map(|han| janggi.position(&Formation::setup(cho, han)).unwrap())
        });
        let usual = Variant::ALL.iter().map(|&variant| RuleSet::new(variant).start());
        for start in usual.chain(set_ups) {
            let mut generator = Generator::new(start.clone(), 1, 1);
            let first = |index| generator.opening(index).moves()[0];
            let firsts: HashSet<_> = (0..8).map(first).collect();
            let unmirrored: HashSet<_> =
                firsts.iter().map(|mv| mv.map_points(Point::mirrored).max(*mv)).collect();
            assert!(firsts.len() >= 6 && unmirrored.len() >= 4, "{}: {firsts:?}", start.fen());
        }
    }

    #[test]
    fn variety_never_costs_a_piece() {
        let start = RuleSet::default().parse_fen("3k5/9/9/9/r7R/9/9/9/4p4/5K3 w").unwrap();
        let mut generator = Generator::new(start, 1, 1);
        for index in 0..4 {
            assert_eq!(generator.begin(index).0.moves()[0].to_string(), "i5a5");
        }
    }
}
