//! What sets one game's board apart from another's.

use chuhe_rules::{GeneralMoves, Piece, Point, Role, RuleSet, Side};

use crate::{Ink, Pieces, Style};

/// How a game's board and pieces are drawn. The app draws by it too, from the same art.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Look {
    /// What the names of its board and pieces in the sprite start with.
    pub(crate) art: &'static str,
    pub(crate) palaces: bool,
    pub(crate) hands: bool,
    /// Whether royals are gilded and crowned, which helps only where a side can have several.
    crowns: bool,
    /// Whether an elephant beyond the river is royal.
    princes: bool,
    /// The side whose colour can be chosen; the other is red.
    inked: Side,
    /// The side that can have cursive characters.
    cursive: Option<Side>,
    /// Whether both sides can have the same pieces, as they do in shogi.
    wedges: bool,
    /// The pieces that are drawn larger or smaller than the rest, with their scales.
    sizes: &'static [(Role, f32)],
}

/// How one side's pieces are drawn.
pub(crate) struct Army {
    /// What their names in the sprite start with.
    pub art: String,
    /// Which of their faces they show.
    pub faces: String,
    pub upside_down: bool,
}

impl Look {
    /// The look of a game under its switches.
    pub fn of(rules: RuleSet) -> Look {
        let plain = Look {
            art: "xiangqi",
            palaces: true,
            hands: rules.variant().has_hands(),
            crowns: false,
            princes: false,
            inked: Side::Black,
            cursive: None,
            wedges: false,
            sizes: &[],
        };
        match rules {
            RuleSet::Asakura(rules) => Look {
                palaces: rules.general == GeneralMoves::Palace,
                hands: rules.drops,
                crowns: true,
                princes: rules.princes,
                wedges: true,
                ..plain
            },
            RuleSet::Janggi(_) => Look {
                art: "janggi",
                inked: Side::Red,
                cursive: Some(Side::Red),
                sizes: &[(Role::General, 1.14), (Role::Advisor, 0.78), (Role::Soldier, 0.78)],
                ..plain
            },
            _ => plain,
        }
    }

    pub(crate) fn army(self, side: Side, style: &Style) -> Army {
        let is_wedge = self.wedges && style.one_colour;
        let art = match style.ink {
            _ if is_wedge => "wedge".to_owned(),
            ink if ink != Ink::Usual && side == self.inked => format!("{}-{ink}", self.art),
            _ => self.art.to_owned(),
        };
        let faces = match style.pieces {
            Pieces::Characters if style.cursive && self.cursive == Some(side) => "cursive".into(),
            pieces => pieces.to_string(),
        };
        Army { art, faces, upside_down: is_wedge && side != style.orientation }
    }

    pub(crate) fn scale(self, role: Role) -> Option<f32> {
        self.sizes.iter().find(|size| size.0 == role).map(|size| size.1)
    }

    /// Judged by the piece and its point alone, since a diagram need not be a valid position.
    pub(crate) fn is_crowned(self, piece: Piece, point: Point) -> bool {
        match piece.role() {
            Role::General => self.crowns,
            Role::Elephant => self.princes && point.is_beyond_river(piece.side()),
            _ => false,
        }
    }
}
