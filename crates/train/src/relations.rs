//! Follows the relations between the pieces through a game of xiangqi.

use chuhe_engine::network::relations;
use chuhe_rules::Xiangqi;

use crate::lesson::Stay;

/// Collects the stays of one position after another. A relation's row is twice its number, and one
/// more if it is Black's.
#[derive(Default)]
pub(crate) struct RelationStays {
    stays: Vec<Stay>,
    /// For each side and each place in its list, the last of the stays that stood there.
    latest: [Vec<usize>; 2],
    samples: u16,
}

impl RelationStays {
    /// A relation that keeps its place in the list, as most do, lengthens its stay.
    pub fn follow(&mut self, position: &Xiangqi) {
        let (from, until) = (self.samples, self.samples + 1);
        for ((side, list), latest) in (0..).zip(relations::list(position)).zip(&mut self.latest) {
            latest.resize(list.len(), usize::MAX);
            for (relation, latest) in list.into_iter().zip(latest) {
                let row = 2 * relation + side;
                match self.stays.get_mut(*latest).filter(|stay| stay.row == row) {
                    Some(stay) => stay.until = until,
                    None => {
                        *latest = self.stays.len();
                        self.stays.push(Stay { row, from, until });
                    }
                }
            }
        }
        self.samples = until;
    }

    pub fn finish(self) -> Vec<Stay> {
        self.stays
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{AnyPosition, RuleSet};

    use super::*;
    use crate::lesson::tests::random_game;

    #[test]
    fn the_stays_add_up_to_each_positions_relations() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10 {
            let (mut stays, mut expected) = (RelationStays::default(), Vec::new());
            for position in random_game(RuleSet::default(), &mut rng).1 {
                let AnyPosition::Xiangqi(position) = position else { unreachable!() };
                let [red, black] = relations::list(&position);
                let rows = red.iter().map(|it| 2 * it).chain(black.iter().map(|it| 2 * it + 1));
                expected.extend(rows.map(|row| (stays.samples, row)));
                stays.follow(&position);
            }
            let stays = stays.finish();
            let samples = |&Stay { row, from, until }| (from..until).map(move |now| (now, row));
            let mut found: Vec<_> = stays.iter().flat_map(samples).collect();
            found.sort();
            expected.sort();
            assert!(found == expected && stays.len() < found.len());
        }
    }
}
