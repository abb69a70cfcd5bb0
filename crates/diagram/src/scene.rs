//! Lays a diagram out as SVG.

use chuhe_rules::{Point, Side};

use crate::geometry::{Grid, Place, STEP};
use crate::kit::{self, Kit};
use crate::sprite::{self, label, placed, show};
use crate::{Diagram, Style, annotations, coordinates};

/// The height of a hand's tray, and its distance from the board.
const TRAY: i32 = 112;
const GAP: i32 = 8;

pub struct Scene<'a> {
    diagram: &'a Diagram,
    style: &'a Style,
    kit: Box<dyn Kit>,
    grid: Grid,
    /// By side: each piece that has a place there, and how many are held.
    trays: [Vec<(String, u8)>; 2],
}

impl<'a> Scene<'a> {
    pub fn new(diagram: &'a Diagram, style: &'a Style) -> Scene<'a> {
        let kit = kit::of(diagram.rules);
        let trays = Side::ALL.map(|side| kit.tray(&diagram.setup, side, style));
        Scene { diagram, style, grid: kit.grid(), kit, trays }
    }

    /// A whole SVG file that shows `markup`.
    pub fn document(&self, markup: &str) -> String {
        let top = if self.has_hands() { -(TRAY + GAP) } else { 0 };
        let span = self.grid.height() - 2 * top;
        // A narrow board is padded, so that a bound on the width bounds the pixels.
        let breadth = self.grid.width().max(span * 2 / 3);
        let left = (self.grid.width() - breadth) / 2;
        let width = self.style.width;
        let height = (f64::from(width) * f64::from(span) / f64::from(breadth)).round();
        let spaces =
            r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
        let size =
            format!(r#"width="{width}" height="{height}" viewBox="{left} {top} {breadth} {span}""#);
        let fen = &self.diagram.setup;
        let definitions = sprite::definitions_for(markup, &self.kit.definitions());
        format!(
            "<svg {spaces} {size} role=\"img\"><title>{fen}</title>\n\
             <defs>{definitions}</defs>\n{markup}</svg>\n"
        )
    }

    /// What stays the same all through a game.
    pub fn background(&self) -> String {
        let Style { coordinates, orientation, .. } = *self.style;
        let mut markup = self.kit.board(self.style);
        if self.has_hands() {
            markup.extend(Side::ALL.map(|side| self.tray(side)));
        }
        markup + &coordinates::labels(coordinates, self.grid, self.kit.first_rank(), orientation)
    }

    /// Highlights, then pieces, then annotations.
    pub fn foreground(&self) -> String {
        let Diagram { setup, last_move, check, arrows, marks, .. } = self.diagram;
        let last = last_move.map(|mv| (mv, self.kit.last_move(setup, mv)));
        let mut markup = self.turn_marker();
        markup.extend(last.as_ref().and_then(|(mv, [from, _])| Some(self.on(mv.from()?, from))));
        markup.extend(check.map(|royal| self.on(royal, &show("check"))));
        markup.extend(last.map(|(mv, [_, to])| self.on(mv.to(), &to)));
        // From the top down, so that a crown lies over the piece behind it.
        let mut pieces = self.kit.pieces(setup, self.style);
        pieces.sort_by_key(|&(point, _)| self.place(point).y);
        markup.extend(pieces.iter().map(|(point, piece)| self.on(*point, piece)));
        markup.extend(Side::ALL.map(|side| self.hand(side)));
        markup
            .extend(marks.iter().map(|&(point, brush)| self.on(point, &annotations::ring(brush))));
        for &(mv, brush) in arrows.iter().filter(|(mv, _)| self.grid.has(mv.to())) {
            if let Some(piece) = self.kit.dropped(setup.turn, mv, self.style) {
                markup += &self.on(mv.to(), &annotations::drop(&piece, brush));
            } else if let Some(from) = mv.from().filter(|&at| at != mv.to() && self.grid.has(at)) {
                markup += &annotations::arrow(self.place(from), self.place(mv.to()), brush);
            }
        }
        markup
    }

    fn has_hands(&self) -> bool {
        !self.trays[0].is_empty()
    }

    fn place(&self, point: Point) -> Place {
        self.grid.place(point, self.style.orientation)
    }

    fn on(&self, point: Point, markup: &str) -> String {
        if self.grid.has(point) { placed(self.place(point), markup) } else { String::new() }
    }

    /// A dot in the right-hand corner of the side to move.
    fn turn_marker(&self) -> String {
        let (turn, inset) = (self.diagram.setup.turn, if self.grid.has_squares { 14 } else { 22 });
        let y = if turn == self.style.orientation { self.grid.height() - inset } else { inset };
        placed(Place { x: self.grid.width() - inset, y }, &self.kit.turn_dot(turn, self.style))
    }

    fn tray_top(&self, side: Side) -> i32 {
        if side == self.style.orientation { self.grid.height() + GAP } else { -(TRAY + GAP) }
    }

    /// Every kind of piece keeps its place in a tray, and shrinks if there are many.
    fn slots(&self, side: Side) -> impl Iterator<Item = (String, &str, u8)> {
        let (tray, width) = (&self.trays[side.index()], self.grid.width());
        let kinds = tray.len() as i32;
        let stride = ((width - 20) / kinds.max(1)).min(STEP * 6 / 5);
        let y = self.tray_top(side) + TRAY / 2;
        (0..).zip(tray).map(move |(slot, (piece, count))| {
            let place = Place { x: (width + (2 * slot + 1 - kinds) * stride) / 2, y };
            let transform = match stride {
                STEP.. => place.to_string(),
                _ => format!("{place} scale({})", f64::from(stride) / f64::from(STEP)),
            };
            (transform, piece.as_str(), *count)
        })
    }

    fn tray(&self, side: Side) -> String {
        let (y, width) = (self.tray_top(side), self.grid.width());
        let ghosts: String = self
            .slots(side)
            .map(|(transform, piece, _)| {
                format!(r#"<g transform="{transform} scale(.8)">{piece}</g>"#)
            })
            .collect();
        format!(
            r##"<rect y="{y}" width="{width}" height="{TRAY}" rx="14" fill="#e6dcc8"/><g opacity=".13">{ghosts}</g>"##
        )
    }

    fn hand(&self, side: Side) -> String {
        let slot = |(transform, piece, count)| match count {
            0 => String::new(),
            1 => format!(r#"<g transform="{transform}">{piece}</g>"#),
            count => format!(r#"<g transform="{transform}">{piece}{}</g>"#, badge(count)),
        };
        self.slots(side).map(slot).collect()
    }
}

fn badge(count: u8) -> String {
    let digits = label(&count.to_string());
    format!(r#"<g transform="translate(38 28) scale(1.3)">{}{digits}</g>"#, show("badge"))
}
