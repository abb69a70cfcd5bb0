//! The tables `board` and `zones`.

use super::field::{BOARD_KEYS, Field};
use super::{Advice, Cause, Result};
use crate::defined::{BoardStyle, Layout};
use crate::{Bitboard, Point};

/// A set of points for each side.
pub(super) type Zone = [Bitboard; 2];

pub(super) struct Terrain<'a> {
    pub layout: Layout,
    /// By point: its neighbours along the extra lines.
    pub links: [Bitboard; Point::COUNT],
    zones: Vec<(&'a str, Field<'a>)>,
}

impl<'a> Terrain<'a> {
    pub fn read(top: &Field<'a>) -> Result<Terrain<'a>> {
        let board = top.require("board", "extends = \"xiangqi\"")?;
        board.allow(BOARD_KEYS)?;
        let styles = [("squares", BoardStyle::Squares), ("points", BoardStyle::Points)];
        let layout = Layout {
            files: board.require("files", "files = 9")?.number(1..=9)?,
            ranks: board.require("ranks", "ranks = 10")?.number(2..=10)?,
            first_rank: board.optional("first-rank", |rank| rank.number(0..=1))?.unwrap_or(1),
            style: board
                .optional("style", |style| style.choice(&styles))?
                .unwrap_or(BoardStyle::Squares),
            has_river: board.is_on("river")?,
            lines: Vec::new(),
        };
        if let Some(river) = board.get("river").filter(|_| layout.ranks % 2 == 1) {
            return Err(river.error(Cause::OddRiver, Advice::set("board.river", "false")));
        }
        let zones = top.optional("zones", Field::entries)?.unwrap_or_default();
        let mut terrain = Terrain { layout, links: [Bitboard::EMPTY; Point::COUNT], zones };
        for line in board.get("lines").iter().flat_map(Field::items) {
            terrain.add_line(&line)?;
        }
        // An inherited zone need not fit the board unless it is used.
        for (name, zone) in
            terrain.zones.iter().filter(|(_, zone)| zone.node.inherited_from.is_none())
        {
            zone.identifier(name)?;
            terrain.points_of(zone)?;
        }
        Ok(terrain)
    }

    pub fn everywhere(&self) -> Zone {
        [self.layout.points(); 2]
    }

    /// The zone that a field's value names.
    pub fn zone(&self, field: &Field) -> Result<Zone> {
        self.zone_named(field.text()?, field)
    }

    pub fn zone_named(&self, name: &str, user: &Field) -> Result<Zone> {
        match self.zones.iter().find(|(known, _)| *known == name) {
            Some((_, zone)) => self.points_of(zone),
            None if items(name).next().is_some_and(|item| corners(item, &self.layout).is_ok()) => {
                let name = crate::fen::excerpt(name);
                let advice =
                    Advice::example(format!("zones.far = {name:?}, {} = \"far\"", user.key));
                Err(user.error(Cause::UnknownName { what: "zone", name }, advice))
            }
            None => Err(user.unknown(
                "zone",
                name,
                &self.zones.iter().map(|zone| zone.0).collect::<Vec<_>>(),
            )),
        }
    }

    fn points_of(&self, zone: &Field) -> Result<Zone> {
        if zone.text().is_err() {
            let [first, second] =
                zone.pair("\"d0-f2\", or [\"d0-f2\", \"d7-f9\"] for each side's")?;
            return Ok([self.points_in(&first)?, self.points_in(&second)?]);
        }
        let first = self.points_in(zone)?;
        Ok([first, first.into_iter().map(|point| self.layout.opposite(point)).collect()])
    }

    fn points_in(&self, field: &Field) -> Result<Bitboard> {
        let mut points = Bitboard::EMPTY;
        for item in items(field.text()?) {
            points |= rectangle(self.ends(field, item)?);
        }
        if points.is_empty() {
            return Err(field.error(Cause::EmptyZone, Advice::example("\"e4 d1-f3 *5-*7\"")));
        }
        Ok(points)
    }

    fn ends(&self, field: &Field, item: &str) -> Result<[Point; 2]> {
        let layout = Layout { first_rank: field.node.first_rank, lines: Vec::new(), ..self.layout };
        corners(item, &layout).map_err(|name| {
            let cause = Cause::UnknownName { what: "point", name: crate::fen::excerpt(name) };
            field.error(
                cause,
                Advice::UsePoints { key: field.key.clone(), span: self.layout.span() },
            )
        })
    }

    fn add_line(&mut self, field: &Field) -> Result<()> {
        let ends = self.ends(field, field.text()?)?;
        for [from, to] in [ends, ends.map(|end| self.layout.opposite(end))] {
            let files = to.file().index() as i8 - from.file().index() as i8;
            let ranks = to.rank().index() as i8 - from.rank().index() as i8;
            if from == to || files != 0 && ranks != 0 && files.abs() != ranks.abs() {
                return Err(field.wrong("the two ends of a straight or diagonal line", "\"d0-f2\""));
            }
            let mut at = from;
            while let Some(next) = at.offset(files.signum(), ranks.signum()).filter(|_| at != to) {
                self.links[at.index()] |= next.into();
                self.links[next.index()] |= at.into();
                at = next;
            }
            let line = [from.min(to), from.max(to)];
            if !self.layout.lines.contains(&line) {
                self.layout.lines.push(line);
            }
        }
        Ok(())
    }
}

pub(super) fn items(zone: &str) -> impl Iterator<Item = &str> {
    zone.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// The corners of `d0-f2`, `e4`, `*3` or `*3-*5`, or else the name that is no point's.
pub(super) fn corners<'a>(
    item: &'a str,
    layout: &Layout,
) -> std::result::Result<[Point; 2], &'a str> {
    let point = |name: &'a str, edge: u8| {
        layout.point_named(&name.replacen('*', &char::from(edge).to_string(), 1)).ok_or(name)
    };
    let (one, other) = item.split_once('-').unwrap_or((item, item));
    Ok([point(one, b'a')?, point(other, b'a' + layout.files as u8 - 1)?])
}

pub(super) fn rectangle([one, other]: [Point; 2]) -> Bitboard {
    let between =
        |at: usize, one: usize, other: usize| one.min(other) <= at && at <= one.max(other);
    let is_inside = |point: &Point| {
        between(point.file().index(), one.file().index(), other.file().index())
            && between(point.rank().index(), one.rank().index(), other.rank().index())
    };
    Point::all().filter(is_inside).collect()
}
