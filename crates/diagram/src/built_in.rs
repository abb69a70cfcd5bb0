//! The boards and pieces of the built-in games, which the sprite has ready.

use chuhe_rules::{Move, Piece, Point, Role, Setup, Side};

use crate::geometry::Grid;
use crate::kit::Kit;
use crate::look::Army;
use crate::sprite::{show, side_name, turned};
use crate::{Look, Style};

impl Kit for Look {
    fn grid(&self) -> Grid {
        Grid::FULL
    }

    fn board(&self, _: &Style) -> String {
        let palaces = if self.palaces { show("palaces") } else { String::new() };
        show(&format!("{}-board", self.art)) + &palaces
    }

    fn pieces(&self, setup: &Setup, style: &Style) -> Vec<(Point, String)> {
        let draw =
            |(point, piece)| (point, self.piece(piece, self.is_crowned(piece, point), style));
        setup.board.iter().map(draw).collect()
    }

    fn tray(&self, setup: &Setup, side: Side, style: &Style) -> Vec<(String, u8)> {
        let hand = setup.hands[side.index()];
        let slot = |role| (self.piece(Piece::new(side, role), false, style), hand.count(role));
        Role::IN_HAND.into_iter().filter(|_| self.hands).map(slot).collect()
    }

    fn dropped(&self, side: Side, mv: Move, style: &Style) -> Option<String> {
        Some(self.piece(Piece::new(side, mv.dropped()?), false, style))
    }

    fn last_move(&self, setup: &Setup, mv: Move) -> [String; 2] {
        let role = setup.board.piece_at(mv.to()).map_or(Role::Chariot, Piece::role);
        [show("last-from"), self.sized(role, show("last-to"))]
    }

    fn turn_dot(&self, side: Side, style: &Style) -> String {
        show(&format!("{}-turn-{}", self.army(side, style).art, side_name(side)))
    }
}

impl Look {
    fn piece(self, piece: Piece, crowned: bool, style: &Style) -> String {
        let Army { art, faces, upside_down } = self.army(piece.side(), style);
        let side = side_name(piece.side());
        let royal = if crowned { "-royal" } else { "" };
        let is_prince = crowned && piece.role() == Role::Elephant;
        let face = if is_prince { "prince" } else { piece.role().name() };
        let markup = show(&format!("{art}-disc-{side}{royal}"))
            + &show(&format!("{art}-{faces}-{side}-{face}"));
        self.sized(piece.role(), if upside_down { turned(&markup) } else { markup })
    }

    fn sized(self, role: Role, markup: String) -> String {
        match self.scale(role) {
            Some(scale) => format!(r#"<g transform="scale({scale})">{markup}</g>"#),
            None => markup,
        }
    }
}
