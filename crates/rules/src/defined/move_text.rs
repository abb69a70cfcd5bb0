//! Moves in coordinates: `e2e4`, `c7c8+`, `e7e8q` and `P@e4`.

use super::attacks::Scene;
use super::kind::{Arrival, Code};
use crate::{Move, Point};

impl<'a> Scene<'a> {
    pub fn write_move(self, mv: Move) -> String {
        let (game, to) = (self.game, self.game.layout.name_of(mv.to()));
        let Some(from) = mv.from() else {
            let code = mv.dropped().and_then(|role| self.at.dropped(game, role, mv.choice()));
            return format!("{}@{to}", code.map_or("?", |code| game.kind(code).letters()));
        };
        let arrival = self.arrivals(from, mv.to()).get(mv.choice());
        let suffix = arrival.map(|arrival| self.suffix(from, arrival.code)).unwrap_or_default();
        format!("{}{to}{suffix}", game.layout.name_of(from))
    }

    pub fn read_move(self, text: &str) -> Result<Move, String> {
        let (game, layout) = (self.game, &self.game.layout);
        let expected = || {
            let drop = if game.has_drops() { ", or a letter, @ and a point" } else { "" };
            format!("expected two points of {}{drop}", layout.span())
        };
        if let Some((letter, to)) = text.split_once('@') {
            let to = layout.point_named(to).ok_or_else(expected)?;
            let drop = game.drop_of(self.turn(), letter, to);
            return drop.ok_or_else(|| format!("{} has no such drop", game.name));
        }
        let (from, rest) = self.leading_point(text).ok_or_else(expected)?;
        let rest = rest.strip_prefix('-').unwrap_or(rest);
        let (to, suffix) = self.leading_point(rest).ok_or_else(expected)?;
        let suffix = suffix.strip_prefix('=').unwrap_or(suffix).to_ascii_lowercase();
        let arrivals = self.arrivals(from, to).iter();
        let suffixes: Vec<_> = arrivals.map(|arrival| self.suffix(from, arrival.code)).collect();
        match suffixes.iter().position(|known| *known == suffix) {
            Some(choice) => Ok(Move::new(from, to).with_choice(choice)),
            None if suffixes.is_empty() && suffix.is_empty() => Ok(Move::new(from, to)),
            None if suffixes.is_empty() => Err("nothing promotes by that move".to_owned()),
            None => {
                let write = |choice| self.write_move(Move::new(from, to).with_choice(choice));
                let known: Vec<_> = (0..suffixes.len()).map(write).collect();
                Err(format!("expected {}", known.join(" or ")))
            }
        }
    }

    fn leading_point(self, text: &str) -> Option<(Point, &str)> {
        let rest = text.get(1..)?.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((self.game.layout.point_named(&text[..text.len() - rest.len()])?, rest))
    }

    /// What the piece on `from` can be after going to `to`; nothing if that is no promotion.
    fn arrivals(self, from: Point, to: Point) -> &'a [Arrival] {
        let code = self.at.code(from);
        let is_there = self.board().piece_at(from).is_some();
        let promotes = is_there && self.game.reach(code, from).promoting.contains(to);
        if promotes { &self.game.traits(code).arrivals } else { &[] }
    }

    fn suffix(self, from: Point, arrival: Code) -> String {
        let letters = self.game.kind(arrival).letters();
        if arrival == self.at.code(from) {
            String::new()
        } else {
            letters[..1].to_ascii_lowercase()
        }
    }
}
