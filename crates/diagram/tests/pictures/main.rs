//! Pictures, decoded and looked at.

mod animation;
#[cfg(feature = "definitions")]
mod defined;
mod stills;

use chuhe_diagram::{Diagram, Style};
use chuhe_rules::{AnyPosition, Move, RuleSet, Variant};
use resvg::tiny_skia::Pixmap;

fn xiangqi(fen: &str) -> AnyPosition {
    RuleSet::new(Variant::Xiangqi).parse_fen(fen).unwrap()
}

fn asakura(switches: &str, fen: &str) -> AnyPosition {
    RuleSet::parse(Variant::Asakura, switches).unwrap().parse_fen(fen).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

/// Twenty pixels between points.
fn small() -> Style {
    Style::default().width(190).unwrap()
}

fn pixels(diagram: &Diagram, style: &Style) -> Pixmap {
    Pixmap::decode_png(&diagram.png(style)).unwrap()
}
