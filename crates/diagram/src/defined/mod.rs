//! The boards and pieces of games from files, put together from the sprites' parts.

mod board;
mod pieces;

use chuhe_rules::defined::{BoardStyle, Definition, Kind};
use chuhe_rules::{Move, Point, Setup, Side};

use self::pieces::Shape;
use crate::geometry::Grid;
use crate::kit::Kit;
use crate::sprite::{show, side_name, turned};
use crate::{Coordinates, Ink, Style, coordinates};

/// The art of a game from a file, for a page that has `art/sprite.svg` and `art/games.svg`.
///
/// Its ids are `NAME-board-SIDE` and `NAME-labels-SIDE`, by the side at the bottom; `NAME-last-from`
/// and `NAME-last-to`; and `NAME-turn-SIDE`, `NAME-disc-SIDE` and `NAME-FACES-SIDE-LETTERS`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Art {
    /// What its ids start with.
    pub name: String,
    /// An SVG file of definitions.
    pub svg: String,
    /// Whether the far side's pieces are turned round.
    pub pointed: bool,
    /// Whether royals stand on `NAME-disc-SIDE-royal`.
    pub crowns: bool,
    /// The side that also comes with `-green` and `-blue` after the name.
    pub inked: Option<Side>,
}

impl Art {
    /// The art that suits a game's board and the symbols of its pieces.
    pub fn of(game: &Definition) -> Art {
        let outfit = Outfit::of(game);
        let mut lines = outfit.definitions();
        for side in Side::ALL {
            let labels =
                coordinates::labels(Coordinates::Iccs, outfit.grid(), outfit.first_rank(), side);
            lines += &define(&format!("{}-labels-{}", outfit.name, side_name(side)), &labels);
        }
        Art {
            svg: format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"><defs>{lines}</defs></svg>"#
            ),
            pointed: outfit.shape == Shape::Wedge,
            crowns: outfit.has_crowns(),
            inked: outfit.shape.inked(),
            name: outfit.name,
        }
    }
}

pub(crate) struct Outfit<'a> {
    game: &'a Definition,
    name: String,
    shape: Shape,
}

impl<'a> Outfit<'a> {
    pub fn of(game: &'a Definition) -> Outfit<'a> {
        Outfit { game, name: format!("game-{:x}", game.fingerprint()), shape: Shape::of(game) }
    }

    /// On wedges a second royal has a red character of its own.
    fn has_crowns(&self) -> bool {
        self.shape == Shape::Disc && self.game.has_spare_royals()
    }

    fn army(&self, side: Side, ink: Ink) -> String {
        format!("{}{}", self.name, self.shape.tint(side, ink))
    }

    fn piece(&self, side: Side, kind: &Kind, is_royal: bool, style: &Style) -> String {
        let (army, owner) = (self.army(side, style.ink), side_name(side));
        let royal = if is_royal && self.has_crowns() { "-royal" } else { "" };
        let markup = show(&format!("{army}-disc-{owner}{royal}"))
            + &show(&format!("{army}-{}-{owner}-{}", style.pieces, kind.letters()));
        let points_down = self.shape == Shape::Wedge && side != style.orientation;
        if points_down { turned(&markup) } else { markup }
    }
}

impl Kit for Outfit<'_> {
    fn grid(&self) -> Grid {
        let layout = self.game.layout();
        let has_squares = layout.style == BoardStyle::Squares;
        Grid { files: layout.files, ranks: layout.ranks, has_squares }
    }

    fn first_rank(&self) -> usize {
        self.game.layout().first_rank
    }

    fn definitions(&self) -> String {
        self.define_board() + &self.define_pieces()
    }

    fn board(&self, style: &Style) -> String {
        show(&format!("{}-board-{}", self.name, side_name(style.orientation)))
    }

    fn pieces(&self, setup: &Setup, style: &Style) -> Vec<(Point, String)> {
        let draw = |(point, side, kind): (Point, Side, &Kind)| {
            let is_known = self.game.kinds().iter().any(|own| own.letters() == kind.letters());
            is_known.then(|| (point, self.piece(side, kind, kind.is_royal_on(side, point), style)))
        };
        setup.kinds().filter_map(draw).collect()
    }

    fn tray(&self, setup: &Setup, side: Side, style: &Style) -> Vec<(String, u8)> {
        let held: Vec<_> = setup.held(side).collect();
        let slot = |kind: &Kind| {
            let count = held.iter().find(|held| held.0.letters() == kind.letters());
            (self.piece(side, kind, false, style), count.map_or(0, |held| held.1))
        };
        self.game.droppable(side).map(slot).collect()
    }

    fn dropped(&self, side: Side, mv: Move, style: &Style) -> Option<String> {
        Some(self.piece(side, self.game.dropped_by(side, mv)?, false, style))
    }

    fn last_move(&self, _: &Setup, _: Move) -> [String; 2] {
        ["from", "to"].map(|end| show(&format!("{}-last-{end}", self.name)))
    }

    fn turn_dot(&self, side: Side, style: &Style) -> String {
        show(&format!("{}-turn-{}", self.army(side, style.ink), side_name(side)))
    }
}

fn define(id: &str, markup: &str) -> String {
    format!("<g id=\"{id}\">{markup}</g>\n")
}

pub(crate) fn move_named(game: &Definition, turn: Side, text: &str) -> Option<Move> {
    let point = |name| game.layout().point_named(name);
    if let Some((letters, to)) = text.split_once('@') {
        return game.drop_of(turn, letters, point(to)?);
    }
    let points = text.strip_suffix(|c: char| c == '+' || c.is_ascii_alphabetic()).unwrap_or(text);
    let (from, to) = points.split_at(points.rfind(|c: char| c.is_ascii_alphabetic())?);
    Some(Move::new(point(from.trim_end_matches('-'))?, point(to)?))
}
