//! The board's points, and the zones and lines on it.

use chuhe_rules::defined::unchecked::{self, Node, Value};
use chuhe_rules::{Bitboard, Point};

use super::draft::{self, Draft, Plain};

pub(super) const MOST_FILES: usize = 9;
pub(super) const MOST_RANKS: usize = 10;

const LINES: &[&str] = &["board", "lines"];

/// Each side's points.
pub(super) type Zone = [Bitboard; 2];
pub(super) type Line = [Point; 2];

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub files: usize,
    pub ranks: usize,
    pub first_rank: usize,
}

pub(super) fn place(point: Point) -> (usize, usize) {
    (point.file().index(), point.rank().index())
}

pub(super) fn is_straight([from, to]: Line) -> bool {
    let (from, to) = (place(from), place(to));
    let (files, ranks) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    from != to && (files == 0 || ranks == 0 || files == ranks)
}

impl Grid {
    /// Numbers out of range are brought into it.
    pub fn of(draft: &Draft) -> Self {
        let number = |key, least: usize, most: usize| match draft.get(&["board", key]) {
            Some(&Node { value: Value::Number(number), .. }) => {
                number.clamp(least as i64, most as i64) as usize
            }
            _ => most,
        };
        let (files, ranks) = (number("files", 1, MOST_FILES), number("ranks", 2, MOST_RANKS));
        Self { files, ranks, first_rank: number("first-rank", 0, 1) }
    }

    pub fn at(self, file: usize, rank: usize) -> Option<Point> {
        Point::at(file, rank).filter(|_| file < self.files && rank < self.ranks)
    }

    pub fn rank(self, rank: usize) -> Bitboard {
        (0..self.files).filter_map(|file| self.at(file, rank)).collect()
    }

    pub fn points(self) -> Bitboard {
        (0..self.ranks).flat_map(|rank| self.rank(rank)).collect()
    }

    pub fn name(self, point: Point) -> String {
        format!("{}{}", point.file(), point.rank().index() + self.first_rank)
    }

    pub fn named(self, name: &str) -> Option<Point> {
        self.points().into_iter().find(|&point| self.name(point) == name)
    }

    /// The same file, as far from the other side's edge.
    pub fn flipped(self, point: Point) -> Point {
        let (file, rank) = place(point);
        self.at(file, (self.ranks - 1).saturating_sub(rank)).unwrap_or(point)
    }

    /// What the point is to the other side.
    pub fn opposite(self, point: Point) -> Point {
        let (file, rank) = place(self.flipped(point));
        self.at((self.files - 1).saturating_sub(file), rank).unwrap_or(point)
    }

    pub fn turned(self, points: Bitboard) -> Bitboard {
        points.into_iter().map(|point| self.opposite(point)).collect()
    }

    /// The part of it that lies on the board.
    pub fn zone(self, node: &Node) -> Zone {
        let mut sides =
            draft::texts(node).map(|text| unchecked::points(text, node.first_rank) & self.points());
        let first = sides.next().unwrap_or_default();
        [first, sides.next().unwrap_or_else(|| self.turned(first))]
    }

    /// Whether all the points that a zone or some lines name are on the board.
    fn holds(self, node: &Node) -> bool {
        let items = draft::texts(node).flat_map(|text| text.split([' ', ',', '-']));
        items.filter(|name| !name.is_empty()).all(|name| {
            unchecked::corners(name, node.first_rank)
                .is_some_and(|[at, _]| self.points().contains(at))
        })
    }

    pub fn set_zone(self, draft: &mut Draft, name: &str, zone: Zone) {
        let value = match zone {
            [first, second] if second == self.turned(first) => Plain::Text(self.write(first)),
            _ => Plain::List(zone.map(|points| self.write(points)).into()),
        };
        draft.set_meaning(&["zones", name], value, |it| self.holds(it) && self.zone(it) == zone);
    }

    /// As rectangles, with whole ranks kept whole.
    fn write(self, mut points: Bitboard) -> String {
        let mut items = Vec::new();
        while let Some(corner) = points.first() {
            let (file, rank) = place(corner);
            let has = |file, rank| self.at(file, rank).is_some_and(|at| points.contains(at));
            let files = file..(file..).find(|&file| !has(file, rank)).unwrap_or(file);
            let is_whole = |rank| (0..self.files).all(|file| has(file, rank));
            let goes_on = |&next: &usize| {
                files.clone().all(|file| has(file, next)) && is_whole(next) == is_whole(rank)
            };
            let top = (rank..).take_while(goes_on).last().unwrap_or(rank);
            let far = self.at(files.end - 1, top).unwrap_or(corner);
            let mut names = Vec::from([corner, far].map(|point| match is_whole(rank) {
                true => format!("*{}", point.rank().index() + self.first_rank),
                false => self.name(point),
            }));
            names.dedup();
            let item = names.join("-");
            points = points - unchecked::points(&item, self.first_rank);
            items.push(item);
        }
        items.join(" ")
    }

    /// Those that fit the board, without the second side's copies.
    pub fn lines(self, draft: &Draft) -> Vec<Line> {
        draft.get(LINES).map(|node| self.lines_in(node)).unwrap_or_default()
    }

    fn lines_in(self, node: &Node) -> Vec<Line> {
        let ends = draft::texts(node).filter_map(|line| unchecked::corners(line, node.first_rank));
        ends.filter(|ends| ends.iter().all(|&end| self.points().contains(end))).collect()
    }

    pub fn set_lines(self, draft: &mut Draft, lines: &[Line]) {
        if lines.is_empty() {
            return draft.remove(LINES);
        }
        let names = lines.iter().map(|ends| ends.map(|end| self.name(end)).join("-")).collect();
        draft.set_meaning(LINES, Plain::List(names), |node| {
            let others = self.lines_in(node);
            let is_among = |&line| others.iter().any(|&other| self.is_same_line(line, other));
            self.holds(node) && others.len() == lines.len() && lines.iter().all(is_among)
        });
    }

    /// In either direction, and for either side.
    pub fn is_same_line(self, line: Line, [from, to]: Line) -> bool {
        [line, line.map(|end| self.opposite(end))]
            .iter()
            .any(|&it| it == [from, to] || it == [to, from])
    }
}
