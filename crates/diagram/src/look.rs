//! What sets one game's board apart from another's. The app has the same table.

use chuhe_rules::{GeneralMoves, Piece, Point, Role, RuleSet};

/// Another game is another arm of [`Look::of`], and perhaps more art in the sprite.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// What the names of its board and pieces in the sprite start with.
    pub art: &'static str,
    pub palaces: bool,
    pub hands: bool,
    /// Whether royals are gilded and crowned, which helps only where a side can have several.
    crowns: bool,
    princes: bool,
    /// The pieces that are drawn larger or smaller than the rest, with their scales.
    sizes: &'static [(Role, f32)],
}

impl Look {
    pub fn of(rules: RuleSet) -> Look {
        let plain = Look {
            art: "xiangqi",
            palaces: true,
            hands: false,
            crowns: false,
            princes: false,
            sizes: &[],
        };
        match rules {
            RuleSet::Asakura(rules) => Look {
                palaces: rules.general == GeneralMoves::Palace,
                hands: rules.drops,
                crowns: true,
                princes: rules.princes,
                ..plain
            },
            RuleSet::Janggi(_) => Look {
                art: "janggi",
                sizes: &[(Role::General, 1.14), (Role::Advisor, 0.78), (Role::Soldier, 0.78)],
                ..plain
            },
            _ => plain,
        }
    }

    pub fn scale(self, role: Role) -> Option<f32> {
        self.sizes.iter().find(|size| size.0 == role).map(|size| size.1)
    }

    /// Judged by the piece and its point alone, since a diagram need not be a valid position.
    pub fn is_crowned(self, piece: Piece, point: Point) -> bool {
        match piece.role() {
            Role::General => self.crowns,
            Role::Elephant => self.princes && point.is_beyond_river(piece.side()),
            _ => false,
        }
    }
}
