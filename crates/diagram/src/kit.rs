//! What a scene needs to know of a game's board and pieces.

use chuhe_rules::{Move, Point, RuleSet, Setup, Side};

use crate::geometry::Grid;
use crate::{Look, Style};

/// All markup but the board's is centred on the origin.
pub trait Kit {
    fn grid(&self) -> Grid;

    /// The number of the rank nearest the first player.
    fn first_rank(&self) -> usize {
        0
    }

    /// What its markup shows besides the sprite, one definition a line.
    fn definitions(&self) -> String {
        String::new()
    }

    fn board(&self, style: &Style) -> String;

    fn pieces(&self, setup: &Setup, style: &Style) -> Vec<(Point, String)>;

    /// Each piece that has a place in a side's tray, and how many it holds. Without hands, none.
    fn tray(&self, setup: &Setup, side: Side, style: &Style) -> Vec<(String, u8)>;

    fn dropped(&self, side: Side, mv: Move, style: &Style) -> Option<String>;

    /// The highlights on the origin and the target of the last move.
    fn last_move(&self, setup: &Setup, mv: Move) -> [String; 2];

    fn turn_dot(&self, side: Side, style: &Style) -> String;
}

pub fn of(rules: RuleSet) -> Box<dyn Kit> {
    match rules {
        #[cfg(feature = "definitions")]
        RuleSet::Defined(game) => Box::new(crate::defined::Outfit::of(game)),
        _ => Box::new(Look::of(rules)),
    }
}
