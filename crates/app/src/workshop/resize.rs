//! Giving the board another size. Files come and go at the edges, and ranks in the middle.

use std::collections::BTreeMap;

use chuhe_rules::{Bitboard, Point};

use super::draft::{Draft, Plain};
use super::grid::{Grid, MOST_FILES, MOST_RANKS, is_straight, place};
use super::lineup::Lineup;

#[derive(Clone, Copy)]
struct Resizing {
    old: Grid,
    new: Grid,
}

pub(super) fn resize(draft: &mut Draft, files: usize, ranks: usize) {
    let old = Grid::of(draft);
    let new = Grid { files: files.clamp(1, MOST_FILES), ranks: ranks.clamp(2, MOST_RANKS), ..old };
    let (resizing, before) = (Resizing { old, new }, draft.clone());
    draft.set(&["board", "files"], Plain::Number(new.files as i64));
    draft.set(&["board", "ranks"], Plain::Number(new.ranks as i64));

    let mut lineup = Lineup::of(&before);
    lineup.pieces = resizing.pieces(&lineup.pieces);
    lineup.store(draft);
    for name in before.keys(&["zones"]) {
        let [first, second] =
            before.get(&["zones", &name]).map(|it| old.zone(it)).unwrap_or_default();
        let flip =
            |grid: Grid, points: Bitboard| points.into_iter().map(|at| grid.flipped(at)).collect();
        let zone = [resizing.zone(first), flip(new, resizing.zone(flip(old, second)))];
        if !first.is_empty() {
            new.set_zone(draft, &name, zone);
        }
    }
    let moved = |[from, to]: [Point; 2]| Some([resizing.point(from)?, resizing.point(to)?]);
    let lines = old.lines(&before).into_iter().filter_map(moved).filter(|&line| is_straight(line));
    new.set_lines(draft, &lines.collect::<Vec<_>>());

    if new.ranks % 2 == 1 {
        draft.remove(&["board", "river"]);
    }
    if new.ranks != MOST_RANKS && draft.string(&["rules", "perpetual"]) == Some("check-or-chase") {
        draft.set(&["rules", "perpetual"], "check");
    }
}

impl Resizing {
    fn reversed(self) -> Self {
        Self { old: self.new, new: self.old }
    }

    /// The middle file stays in the middle.
    fn file(self, file: usize) -> Option<usize> {
        let middle = |grid: Grid| (grid.files - 1) / 2;
        (file + middle(self.new)).checked_sub(middle(self.old)).filter(|&it| it < self.new.files)
    }

    /// A rank keeps its distance from the nearer edge. An odd board's middle counts as the lower half.
    fn rank(self, rank: usize) -> Option<usize> {
        let lower = |grid: Grid| grid.ranks.div_ceil(2);
        match rank < lower(self.old) {
            true => Some(rank).filter(|&rank| rank < lower(self.new)),
            false => (rank + self.new.ranks)
                .checked_sub(self.old.ranks)
                .filter(|&it| it >= lower(self.new)),
        }
    }

    fn point(self, point: Point) -> Option<Point> {
        let (file, rank) = place(point);
        self.new.at(self.file(file)?, self.rank(rank)?)
    }

    /// A new point joins a zone that has the whole of the rank next to it.
    fn zone(self, zone: Bitboard) -> Bitboard {
        let belongs = |&point: &Point| match self.reversed().point(point) {
            Some(was) => zone.contains(was),
            None => {
                let rank = point.rank().index();
                let is_lower = rank < self.new.ranks.div_ceil(2);
                let innermost = self.old.ranks.div_ceil(2) - usize::from(is_lower);
                (self.old.rank(self.reversed().rank(rank).unwrap_or(innermost)) - zone).is_empty()
            }
        };
        self.new.points().into_iter().filter(belongs).collect()
    }

    /// Each army gives up its empty ranks before it loses pieces.
    fn pieces(self, pieces: &BTreeMap<Point, String>) -> BTreeMap<Point, String> {
        let (old, new) = (self.old.ranks, self.new.ranks);
        let is_empty = |rank: usize| pieces.keys().all(|point| point.rank().index() != rank);
        let closed_up = |mut ranks: Vec<usize>| {
            while let Some(spare) =
                ranks.iter().rposition(|&rank| is_empty(rank)).filter(|_| ranks.len() > new / 2)
            {
                ranks.remove(spare);
            }
            ranks.into_iter().take(new / 2)
        };
        let mut ranks = BTreeMap::new();
        ranks.extend(closed_up((0..old / 2).collect()).zip(0..));
        ranks.extend(closed_up((old.div_ceil(2)..old).rev().collect()).zip((0..new).rev()));
        if old % 2 == 1 && (new % 2 == 1 || new > old) {
            ranks.insert(old / 2, (new - 1) / 2);
        }
        let moved = |(&point, piece): (&Point, &String)| {
            let (file, rank) = place(point);
            Some((self.new.at(self.file(file)?, *ranks.get(&rank)?)?, piece.clone()))
        };
        pieces.iter().filter_map(moved).collect()
    }
}
