use chuhe_rules::{Move, Point, Position, RuleSet, Setup};
use resvg::tiny_skia::Color;

use crate::scene::Scene;
use crate::{Brush, Style, raster};

/// One position, with whatever is drawn on it.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub(crate) rules: RuleSet,
    pub(crate) setup: Setup,
    pub(crate) last_move: Option<Move>,
    /// The royal that is in check.
    pub(crate) check: Option<Point>,
    pub(crate) arrows: Vec<(Move, Brush)>,
    pub(crate) marks: Vec<(Point, Brush)>,
}

impl Diagram {
    /// Shows a position, with a glow round a royal in check.
    pub fn new(position: &impl Position) -> Diagram {
        let check = position.royals(position.turn()).only().filter(|_| position.is_check());
        Diagram { check, ..Diagram::from_setup(position.rule_set(), &position.setup()) }
    }

    /// Shows any arrangement of pieces, even one that no game could reach.
    pub fn from_setup(rules: RuleSet, setup: &Setup) -> Diagram {
        Diagram {
            rules,
            setup: setup.clone(),
            last_move: None,
            check: None,
            arrows: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// Highlights the move that led here.
    #[must_use]
    pub fn last_move(self, mv: Move) -> Diagram {
        Diagram { last_move: Some(mv), ..self }
    }

    /// Adds an arrow, or recolours the one already there. A drop appears as a small piece of the
    /// side to move.
    #[must_use]
    pub fn arrow(mut self, mv: Move, brush: Brush) -> Diagram {
        self.arrows.retain(|&(other, _)| other != mv);
        self.arrows.push((mv, brush));
        self
    }

    /// Adds a ring round a point, or recolours the one already there.
    #[must_use]
    pub fn mark(mut self, point: Point, brush: Brush) -> Diagram {
        self.marks.retain(|&(other, _)| other != point);
        self.marks.push((point, brush));
        self
    }

    /// A self-contained SVG file, titled with the FEN.
    pub fn svg(&self, style: &Style) -> String {
        let scene = Scene::new(self, style);
        scene.document(&(scene.background() + &scene.foreground()))
    }

    /// A PNG file, transparent round the board's corners.
    pub fn png(&self, style: &Style) -> Vec<u8> {
        let pixels = raster::paint(&self.svg(style), Color::TRANSPARENT);
        pixels.encode_png().expect("writing to memory cannot fail")
    }
}
