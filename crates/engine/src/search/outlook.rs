//! What the board itself says about quiet moves, before any has been tried.

use chuhe_rules::{Bitboard, Move, Piece, Position, Role};

use crate::geometry::around;
use crate::searchable::Searchable;

/// These are on the scale of history scores.
const SAFE_CHECK: i32 = 14_000;
const OTHER_CHECK: i32 = 2_000;
/// For leaving the reach of a cheaper piece, and against entering it.
const ESCAPE: i32 = 5_500;
const FAR_DROP: i32 = -2_000;
/// For each centipawn that a promotion gains, up to a limit.
const PROMOTION: (i32, i32) = (24, 12_000);

pub(super) struct Outlook {
    /// For each role, the points that a cheaper enemy piece attacks.
    perilous: [Bitboard; 7],
    attacked: Bitboard,
    /// For each role, points outside which it gives no direct check.
    checking: [Bitboard; 7],
    near_royals: Bitboard,
}

impl Outlook {
    #[inline(always)]
    pub fn new<P: Searchable>(position: &P) -> Outlook {
        let by_small = attacks(position, Role::Soldier)
            | attacks(position, Role::Advisor)
            | attacks(position, Role::Elephant);
        let by_light = by_small | attacks(position, Role::Horse) | attacks(position, Role::Cannon);
        let attacked =
            by_light | attacks(position, Role::Chariot) | attacks(position, Role::General);
        let perilous = Role::ALL.map(|role| match role {
            Role::General => attacked,
            Role::Chariot => by_light,
            Role::Horse | Role::Cannon => by_small,
            Role::Advisor | Role::Elephant | Role::Soldier => Bitboard::EMPTY,
        });
        let near_royals =
            if position.has_drops() { near_royals(position) } else { Bitboard::EMPTY };
        Outlook { perilous, attacked, checking: checking_area(position), near_royals }
    }

    /// How much better than its history a quiet move looks.
    #[inline(always)]
    pub fn promise<P: Searchable>(&self, position: &P, mv: Move, role: Role) -> i32 {
        let (to, perilous) = (mv.to(), self.perilous[role.index()]);
        let mut promise = -ESCAPE * i32::from(perilous.contains(to));
        promise += match mv.from() {
            Some(from) => ESCAPE * i32::from(perilous.contains(from)),
            None => FAR_DROP * i32::from(!self.near_royals.contains(to)),
        };
        promise += (PROMOTION.0 * position.promotion_gain(mv)).clamp(-PROMOTION.1, PROMOTION.1);
        if self.checking[role.index()].contains(to) && position.gives_check(mv) {
            promise += if self.attacked.contains(to) { OTHER_CHECK } else { SAFE_CHECK };
        }
        promise
    }
}

/// What the opponent's pieces of one role attack.
#[inline(always)]
fn attacks(position: &impl Position, role: Role) -> Bitboard {
    let (piece, mut points) = (Piece::new(!position.turn(), role), Bitboard::EMPTY);
    for from in position.board().pieces(piece.side(), role) {
        points |= position.attacks_of(piece, from);
    }
    points
}

#[inline(always)]
fn checking_area(position: &impl Position) -> [Bitboard; 7] {
    let Some(royal) = position.royals(!position.turn()).only() else { return [Bitboard::EMPTY; 7] };
    let area = around(royal);
    Role::ALL.map(|role| match role {
        Role::Chariot | Role::Cannon => area.lines,
        Role::Horse => area.near - area.adjacent - area.lines,
        _ => area.adjacent,
    })
}

/// The points within two steps of a royal of either side.
#[inline(always)]
pub(super) fn near_royals(position: &impl Position) -> Bitboard {
    let royals = position.royals(position.turn()) | position.royals(!position.turn());
    royals.into_iter().fold(Bitboard::EMPTY, |area, royal| area | around(royal).near)
}
