//! A board of any size, on points or squares.

use chuhe_rules::{Point, Side};

use super::pieces::Shape;
use super::{Outfit, define};
use crate::geometry::{Grid, MARGIN, Place, STEP};
use crate::kit::Kit;
use crate::sprite::{show, side_name};

const INK: &str = "#63401c";
/// The width of the wood round squares.
const RIM: i32 = MARGIN - STEP / 2;

impl Outfit<'_> {
    pub(super) fn define_board(&self) -> String {
        let mut lines = String::new();
        for side in Side::ALL {
            lines +=
                &define(&format!("{}-board-{}", self.name, side_name(side)), &self.seen_by(side));
        }
        for (end, opacity) in [("from", ".45"), ("to", ".7")] {
            let markup = match self.grid().has_squares {
                true => format!(
                    r##"<path d="M-50-50H50V50H-50z" fill="#6fb4f2" fill-opacity="{opacity}"/>"##
                ),
                false => show(&format!("last-{end}")),
            };
            lines += &define(&format!("{}-last-{end}", self.name), &markup);
        }
        lines
    }

    fn seen_by(&self, side: Side) -> String {
        let (grid, layout) = (self.grid(), self.game.layout());
        let is_chequered = grid.has_squares && self.shape == Shape::Figure;
        let (mut markup, mut lines) = (wood(grid), String::new());
        if is_chequered {
            markup += &chequers(grid, side);
        } else {
            lines = rules(grid, layout.has_river);
        }
        if layout.has_river {
            markup += &river(grid);
        }
        for ends in &layout.lines {
            let [from, to] = ends.map(|end| grid.place(end, side));
            lines += &format!("M{} {} {} {}", from.x, from.y, to.x, to.y);
        }
        let edge = if grid.has_squares { RIM } else { MARGIN - 9 };
        let frame = rectangle(edge, edge, grid.width() - 2 * edge, grid.height() - 2 * edge);
        let width = if grid.has_squares { 3.0 } else { 4.5 };
        format!(
            r#"{markup}<g fill="none" stroke="{INK}"><path d="{lines}" stroke-width="2.2"/><path d="{frame}" stroke-width="{width}"/></g>"#
        )
    }
}

fn rectangle(x: i32, y: i32, width: i32, height: i32) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

fn wood(grid: Grid) -> String {
    let (width, height) = (grid.width(), grid.height());
    let across = f64::from(width) / f64::from(Grid::FULL.width());
    let down = f64::from(height) / f64::from(Grid::FULL.height());
    format!(
        r#"<rect width="{width}" height="{height}" rx="14" fill="url(#wood)"/><g transform="scale({across:.3} {down:.3})">{}</g>"#,
        show("grain")
    )
}

/// The lines through the points, or between the squares.
fn rules(grid: Grid, has_river: bool) -> String {
    let (edge, extra) = if grid.has_squares { (RIM, 1) } else { (MARGIN, 0) };
    let (across, down) = (grid.width() - 2 * edge, grid.height() - 2 * edge);
    let at = |index: usize| edge + index as i32 * STEP;
    let ranks = (0..grid.ranks + extra).map(|rank| format!("M{edge} {}h{across}", at(rank)));
    let files = (0..grid.files + extra).map(|file| {
        let (x, bank) = (at(file), (down - STEP) / 2);
        match has_river && !grid.has_squares && (1..grid.files - 1).contains(&file) {
            true => format!("M{x} {edge}v{bank}m0 {STEP}v{bank}"),
            false => format!("M{x} {edge}v{down}"),
        }
    });
    ranks.chain(files).collect()
}

/// The first player's left-hand corner is dark.
fn chequers(grid: Grid, side: Side) -> String {
    let is_dark =
        |at: &Point| grid.has(*at) && (at.file().index() + at.rank().index()).is_multiple_of(2);
    let square = |Place { x, y }| rectangle(x - STEP / 2, y - STEP / 2, STEP, STEP);
    let dark: String =
        Point::all().filter(is_dark).map(|at| square(grid.place(at, side))).collect();
    let all = rectangle(RIM, RIM, grid.width() - 2 * RIM, grid.height() - 2 * RIM);
    format!(
        r##"<path d="{all}" fill="#fff8e6" fill-opacity=".4"/><path d="{dark}" fill="#8a5526" fill-opacity=".55"/>"##
    )
}

fn river(grid: Grid) -> String {
    let middle = Place { x: grid.width() / 2, y: grid.height() / 2 };
    if grid.has_squares {
        let stream = rectangle(RIM, middle.y - 5, grid.width() - 2 * RIM, 10);
        return format!(r##"<path d="{stream}" fill="#3f7fae"/>"##);
    }
    let across = grid.width() - 2 * MARGIN;
    let bed = rectangle(MARGIN, middle.y - STEP / 2, across, STEP);
    let scale = (f64::from(across) / 700.0).clamp(0.01, 1.0);
    format!(
        r##"<path d="{bed}" fill="#9a6425" fill-opacity=".09"/><g transform="{middle} scale({scale:.2})">{}</g>"##,
        show("river-name")
    )
}
