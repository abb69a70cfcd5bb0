//! A game as a network learns from it: its quiet positions, and the inputs that are on in them.
//!
//! A move changes few inputs, so each is listed once for as long as it stays on.

use chuhe_engine::network::{Buckets, Inputs};
use chuhe_engine::{Odds, Score};
use chuhe_rules::{AnyPosition, Position, Side};

use crate::Recipe;
use crate::chunk::{Ply, ScoredGame};
use crate::play::TABLE_WIN;
use crate::relations::RelationStays;

/// Beyond this a position is won whatever its details.
const LARGEST_SCORE: u16 = 2_500;

/// A quiet position.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub mover: Side,
    pub head: u8,
    /// Whether its score may come from a table or a ruling, which a network cannot better.
    pub is_settled: bool,
    /// The result that the search expected for the mover.
    pub searched: f32,
}

/// The samples in which one of the network's rows is on.
#[derive(Clone, Copy)]
pub(crate) struct Stay {
    /// By bucket and input.
    pub row: u16,
    pub from: u16,
    /// The first without it.
    pub until: u16,
}

pub(crate) struct Lesson {
    pub samples: Vec<Sample>,
    /// By the side that views the game.
    pub stays: [Vec<Stay>; 2],
    /// For the layer of relations, as Red views the game.
    pub relations: Vec<Stay>,
    /// From 0 to 1, for Red.
    pub result: f32,
}

/// A lesson that is being made, one ply after another.
pub(crate) struct Draft<'a> {
    buckets: &'a Buckets,
    recipe: &'a Recipe,
    samples: Vec<Sample>,
    stays: Stays<'a>,
    relations: RelationStays,
    result: f32,
}

impl<'a> Draft<'a> {
    pub fn new(
        game: &ScoredGame,
        inputs: &'a Inputs,
        buckets: &'a Buckets,
        recipe: &'a Recipe,
    ) -> Self {
        Draft {
            buckets,
            recipe,
            samples: Vec::with_capacity(game.plies.len()),
            stays: Stays::new(inputs, game.plies.len()),
            relations: RelationStays::default(),
            result: f32::from(game.red_half_points) / 2.0,
        }
    }

    pub fn follow(&mut self, ply: &Ply) {
        let (Some(score), position) = (quiet_score(ply), ply.position) else { return };
        self.stays.follow(position, self.buckets);
        if let (AnyPosition::Xiangqi(position), 1..) = (position, self.recipe.relations) {
            self.relations.follow(position);
        }
        let evened = Score::Centipawns(i32::from(score) + bonus(position, self.recipe.red_bonus));
        self.samples.push(Sample {
            mover: position.turn(),
            head: self.stays.inputs.head(position) as u8,
            is_settled: score == 0 || i32::from(score).abs() >= TABLE_WIN,
            searched: evened.expected_result() as f32,
        });
    }

    pub fn finish(self) -> Lesson {
        let Draft { samples, stays, relations, result, .. } = self;
        Lesson { samples, stays: stays.finish(), relations: relations.finish(), result }
    }
}

/// The score of a quiet position. One in check or in mid-exchange is left to the search, and so
/// out of the data.
pub(crate) fn quiet_score(ply: &Ply) -> Option<i16> {
    let is_quiet = || ply.position.captured_by(ply.mv).is_none() && !ply.position.is_check();
    ply.score.filter(|score| score.unsigned_abs() <= LARGEST_SCORE && is_quiet())
}

/// What Red's bonus adds to the mover's score.
fn bonus(position: &AnyPosition, red_bonus: i16) -> i32 {
    if red_bonus == 0 {
        return 0;
    }
    let share = i32::from(red_bonus) * Odds::force(position) as i32 / Odds::FULL_FORCE as i32;
    if position.turn() == Side::Red { share } else { -share }
}

/// Collects the stays of one position after another.
struct Stays<'a> {
    inputs: &'a Inputs,
    ended: [Vec<Stay>; 2],
    samples: u16,
    /// As Red sees them: the inputs of the last sample, and of the one before.
    active: [Vec<u16>; 2],
    /// For each input, the sample in which it came on, and the one after the last that had it.
    spans: Vec<(u16, u16)>,
    /// For each viewer, its bucket and the sample since which it has had that.
    buckets: [(u8, u16); 2],
}

impl<'a> Stays<'a> {
    fn new(inputs: &'a Inputs, plies: usize) -> Self {
        Self {
            inputs,
            ended: [(); 2].map(|()| Vec::with_capacity(2 * plies)),
            samples: 0,
            active: Default::default(),
            spans: vec![(0, 0); inputs.count()],
            buckets: [(0, 0); 2],
        }
    }

    fn follow(&mut self, position: &AnyPosition, buckets: &Buckets) {
        let now = self.samples;
        for viewer in Side::ALL.into_iter().filter(|_| buckets.count() > 1) {
            let bucket = buckets.of(position.board(), viewer);
            if bucket != self.buckets[viewer.index()].0 {
                self.end_all(viewer);
                self.buckets[viewer.index()] = (bucket, now);
            }
        }
        self.active.swap(0, 1);
        self.active[0].clear();
        self.inputs.list_active(position, Side::Red, &mut self.active[0]);
        for &input in &self.active[0] {
            let (from, until) = &mut self.spans[usize::from(input)];
            (*from, *until) = (if *until == now { *from } else { now }, now + 1);
        }
        for index in 0..self.active[1].len() {
            let input = self.active[1][index];
            if self.spans[usize::from(input)].1 == now {
                Side::ALL.into_iter().for_each(|viewer| self.end(input, viewer));
            }
        }
        self.samples += 1;
    }

    fn end(&mut self, input: u16, viewer: Side) {
        let ((from, until), (bucket, since)) =
            (self.spans[usize::from(input)], self.buckets[viewer.index()]);
        let seen = match viewer {
            Side::Red => input,
            Side::Black => self.inputs.opposites()[usize::from(input)],
        };
        let row = u16::from(bucket) * self.inputs.count() as u16 + seen;
        if since < until {
            self.ended[viewer.index()].push(Stay { row, from: from.max(since), until });
        }
    }

    fn end_all(&mut self, viewer: Side) {
        (0..self.active[0].len()).for_each(|index| self.end(self.active[0][index], viewer));
    }

    fn finish(mut self) -> [Vec<Stay>; 2] {
        Side::ALL.into_iter().for_each(|viewer| self.end_all(viewer));
        self.ended
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use chuhe_rules::{RuleSet, Variant};

    use super::*;
    use crate::chunk::Start;

    /// Random moves with random scores, and the quiet positions among them.
    pub fn random_game(rules: RuleSet, rng: &mut fastrand::Rng) -> (ScoredGame, Vec<AnyPosition>) {
        let (mut position, mut plies) = (rules.start(), Vec::new());
        while let Some(mv) =
            rng.choice(position.legal_moves().to_vec()).filter(|_| plies.len() < 80)
        {
            position.make(mv);
            plies.push((mv, (rng.u8(..4) == 0).then(|| rng.i16(-300..300))));
        }
        let game = ScoredGame { red_half_points: 1, start: Start::Usual(0), plies };
        let mut quiet = Vec::new();
        game.replay(rules.start(), |ply| {
            quiet.extend(quiet_score(&ply).map(|_| ply.position.clone()))
        })
        .unwrap();
        (game, quiet)
    }

    pub fn lesson(
        game: &ScoredGame,
        inputs: &Inputs,
        buckets: &Buckets,
        recipe: &Recipe,
    ) -> Lesson {
        let mut draft = Draft::new(game, inputs, buckets, recipe);
        game.replay(inputs.rules().start(), |ply| draft.follow(&ply)).unwrap();
        draft.finish()
    }

    #[test]
    fn the_stays_add_up_to_each_positions_inputs_in_either_sides_bucket() {
        let mut rng = fastrand::Rng::with_seed(1);
        for &variant in Variant::ALL.iter().cycle().take(30) {
            let rules = RuleSet::new(variant);
            let (inputs, buckets) = (Inputs::of(rules), Buckets::new(variant, 12).unwrap());
            let (game, positions) = random_game(rules, &mut rng);
            let lesson = lesson(&game, &inputs, &buckets, &Recipe::default());
            assert_eq!(lesson.samples.len(), positions.len());
            for (now, position) in (0..).zip(&positions) {
                for viewer in Side::ALL {
                    let first =
                        u16::from(buckets.of(position.board(), viewer)) * inputs.count() as u16;
                    let stays = lesson.stays[viewer.index()].iter();
                    let on = stays.filter(|stay| (stay.from..stay.until).contains(&now));
                    let mut listed: Vec<_> = on.map(|stay| stay.row - first).collect();
                    let mut active = Vec::new();
                    inputs.list_active(position, viewer, &mut active);
                    listed.sort();
                    active.sort();
                    assert_eq!(listed, active, "{}", position.fen());
                }
            }
        }
    }

    #[test]
    fn a_bonus_moves_both_sides_scores_towards_red_and_shrinks_with_the_material() {
        let mut position = RuleSet::default().start();
        let bonuses = ["b2b9", "a9b9", "a0a1"].map(|mv| {
            let bonus = bonus(&position, 84);
            position.play(mv.parse().unwrap()).unwrap();
            bonus
        });
        assert_eq!(bonuses, [84, -80, 76]);
    }
}
