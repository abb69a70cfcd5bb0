//! Lays a diagram out as SVG.

use chuhe_rules::{Piece, Point, Role, Side};

use crate::geometry::{HEIGHT, Place, STEP, WIDTH};
use crate::look::Army;
use crate::sprite::{self, label, placed, show};
use crate::{Diagram, Style, annotations, coordinates};

/// The height of a hand's tray, and its distance from the board.
const TRAY: i32 = 112;
const GAP: i32 = 8;

pub struct Scene<'a> {
    pub diagram: &'a Diagram,
    pub style: &'a Style,
}

impl Scene<'_> {
    /// A whole SVG file that shows `markup`.
    pub fn document(&self, markup: &str) -> String {
        let top = if self.diagram.look.hands { -(TRAY + GAP) } else { 0 };
        let span = HEIGHT - 2 * top;
        let width = self.style.width;
        let height = (f64::from(width) * f64::from(span) / f64::from(WIDTH)).round();
        let spaces =
            r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 {top} {WIDTH} {span}""#);
        let fen = &self.diagram.setup;
        let definitions = sprite::definitions_for(markup);
        format!(
            "<svg {spaces} {size} role=\"img\"><title>{fen}</title>\n\
             <defs>{definitions}</defs>\n{markup}</svg>\n"
        )
    }

    /// What stays the same all through a game.
    pub fn background(&self) -> String {
        let look = self.diagram.look;
        let mut markup = show(&format!("{}-board", look.art));
        if look.palaces {
            markup += &show("palaces");
        }
        if look.hands {
            markup.extend(Side::ALL.map(|side| self.tray(side)));
        }
        markup + &coordinates::labels(self.style.coordinates, self.style.orientation)
    }

    /// Highlights, then pieces, then annotations.
    pub fn foreground(&self) -> String {
        let Diagram { look, setup, last_move, check, arrows, marks } = self.diagram;
        let highlights = [(last_move.and_then(|mv| mv.from()), "last-from"), (*check, "check")];
        let mut markup = self.turn_marker();
        markup.extend(highlights.iter().filter_map(|&(on, id)| Some(self.on(on?, &show(id)))));
        if let Some(mv) = last_move {
            let role = setup.board.piece_at(mv.to()).map_or(Role::Chariot, Piece::role);
            markup += &self.on(mv.to(), &self.sized(role, show("last-to")));
        }
        // From the top down, so that a crown lies over the piece behind it.
        let mut pieces: Vec<_> = setup.board.iter().collect();
        pieces.sort_by_key(|&(point, _)| self.place(point).y);
        for (point, piece) in pieces {
            markup += &self.on(point, &self.piece(piece, look.is_crowned(piece, point)));
        }
        if look.hands {
            markup.extend(Side::ALL.map(|side| self.hand(side)));
        }
        markup
            .extend(marks.iter().map(|&(point, brush)| self.on(point, &annotations::ring(brush))));
        for &(mv, brush) in arrows {
            if let Some(role) = mv.dropped() {
                let piece = self.piece(Piece::new(setup.turn, role), false);
                markup += &self.on(mv.to(), &annotations::drop(&piece, brush));
            } else if let Some(from) = mv.from().filter(|&from| from != mv.to()) {
                markup += &annotations::arrow(self.place(from), self.place(mv.to()), brush);
            }
        }
        markup
    }

    fn place(&self, point: Point) -> Place {
        Place::of(point, self.style.orientation)
    }

    fn on(&self, point: Point, markup: &str) -> String {
        placed(self.place(point), markup)
    }

    fn piece(&self, piece: Piece, crowned: bool) -> String {
        let Army { art, faces, upside_down } = self.diagram.look.army(piece.side(), self.style);
        let side = side_name(piece.side());
        let royal = if crowned { "-royal" } else { "" };
        let is_prince = crowned && piece.role() == Role::Elephant;
        let face = if is_prince { "prince" } else { piece.role().name() };
        let mut markup = show(&format!("{art}-disc-{side}{royal}"))
            + &show(&format!("{art}-{faces}-{side}-{face}"));
        if upside_down {
            markup = format!(r#"<g transform="rotate(180)">{markup}</g>"#);
        }
        self.sized(piece.role(), markup)
    }

    fn sized(&self, role: Role, markup: String) -> String {
        match self.diagram.look.scale(role) {
            Some(scale) => format!(r#"<g transform="scale({scale})">{markup}</g>"#),
            None => markup,
        }
    }

    /// A dot in the right-hand corner of the side to move.
    fn turn_marker(&self) -> String {
        let turn = self.diagram.setup.turn;
        let y = if turn == self.style.orientation { HEIGHT - 22 } else { 22 };
        let Army { art, .. } = self.diagram.look.army(turn, self.style);
        placed(Place { x: WIDTH - 22, y }, &show(&format!("{art}-turn-{}", side_name(turn))))
    }

    fn tray_top(&self, side: Side) -> i32 {
        if side == self.style.orientation { HEIGHT + GAP } else { -(TRAY + GAP) }
    }

    /// Every kind of piece keeps its place in a tray.
    fn slots(&self, side: Side) -> impl Iterator<Item = (Place, Piece)> {
        let y = self.tray_top(side) + TRAY / 2;
        let place = move |slot| Place { x: WIDTH / 2 + (2 * slot - 5) * STEP * 6 / 10, y };
        (0..).zip(Role::IN_HAND).map(move |(slot, role)| (place(slot), Piece::new(side, role)))
    }

    fn tray(&self, side: Side) -> String {
        let y = self.tray_top(side);
        let ghosts: String = self
            .slots(side)
            .map(|(place, piece)| {
                format!(r#"<g transform="{place} scale(.8)">{}</g>"#, self.piece(piece, false))
            })
            .collect();
        format!(
            r##"<rect y="{y}" width="{WIDTH}" height="{TRAY}" rx="14" fill="#e6dcc8"/><g opacity=".13">{ghosts}</g>"##
        )
    }

    fn hand(&self, side: Side) -> String {
        let hand = self.diagram.setup.hands[side.index()];
        let slot = |(place, piece): (Place, Piece)| match hand.count(piece.role()) {
            0 => String::new(),
            1 => placed(place, &self.piece(piece, false)),
            count => placed(place, &(self.piece(piece, false) + &badge(count))),
        };
        self.slots(side).map(slot).collect()
    }
}

fn badge(count: u8) -> String {
    let digits = label(&count.to_string());
    format!(r#"<g transform="translate(38 28) scale(1.3)">{}{digits}</g>"#, show("badge"))
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Black => "black",
    }
}
