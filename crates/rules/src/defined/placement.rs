//! A position as a set of pieces in places, and how a move changes that set. Networks see it so.

use super::kind::Code;
use super::situation::{CASTLED, EN_PASSANT, behind};
use super::{Defined, Definition, Kind};
use crate::{Move, Point, Position, SetupError, Side, Undo};

/// Where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// On the board.
    On(Point),
    /// In hand, as the nth of its kind there, counted from 1.
    Held(u8),
}

/// One piece in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// An index into [`Definition::kinds`].
    pub kind: usize,
    /// Its owner.
    pub side: Side,
    /// Where it is.
    pub place: Place,
}

#[inline(always)]
fn placed(code: Code, place: Place) -> Placement {
    Placement { kind: code.kind(), side: code.side(), place }
}

#[doc(hidden)]
impl Definition {
    /// Whether the rules let a piece be there.
    pub fn allows(&self, Placement { kind, side, place }: Placement) -> bool {
        let code = Code::new(kind, side);
        match place {
            Place::On(point) => (self.traits(code).within & self.area).contains(point),
            Place::Held(_) => self.droppable[side.index()].contains(&code),
        }
    }
}

#[doc(hidden)]
impl Defined {
    /// Every piece, on the board and then in the hands.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + '_ {
        let standing = |point| placed(self.at.code(point), Place::On(point));
        let held = |&code: &Code| {
            (1..=self.at.hands[code.index()]).map(move |nth| placed(code, Place::Held(nth)))
        };
        let hands = self.game.droppable.iter().flatten().flat_map(held);
        self.board().occupied().into_iter().map(standing).chain(hands)
    }

    /// What came and what went when `mv` was made and led here: first for the piece that moved,
    /// and then for the one that it captured or castled with.
    #[inline(always)]
    pub fn changes(&self, mv: Move, undo: &Undo) -> [[Option<Placement>; 2]; 2] {
        if mv.is_pass() {
            return [[None; 2]; 2];
        }
        let ([moved, captured, flags, _], to) = (undo.extra, mv.to());
        let on = |code, point| Some(placed(code, Place::On(point)));
        let last_held = |code: Code, gone: u8| {
            placed(code, Place::Held(self.at.hands[code.index()].saturating_add(gone)))
        };
        let arrival = self.at.code(to);
        let left = mv.from().map_or(Some(last_held(arrival, 1)), |from| on(Code(moved), from));
        let other = if undo.captured.is_some() {
            let passer = behind(to, arrival.side()).filter(|_| flags & EN_PASSANT != 0);
            let held = self.game.traits(Code(captured)).captured_as;
            [held.map(|code| last_held(code, 0)), on(Code(captured), passer.unwrap_or(to))]
        } else if flags & CASTLED != 0
            && let Some(castle) =
                self.game.castles.iter().find(|it| it.king_to == to && it.king == arrival)
        {
            [on(castle.rook, castle.rook_to), on(castle.rook, castle.rook_from)]
        } else {
            [None; 2]
        };
        [[on(arrival, to), left], other]
    }

    /// What a legal move would leave on its target: the piece as promoted, or the one dropped.
    #[inline]
    pub fn kind_after(&self, mv: Move) -> &'static Kind {
        self.game.kind(match mv.from() {
            Some(from)
                if !self.game.reach(self.at.code(from), from).promoting.contains(mv.to()) =>
            {
                self.at.code(from)
            }
            _ => self.at.effect(self.game, mv).arrival,
        })
    }

    /// The position with the pieces on these points taken away. Each that can be dropped goes to
    /// the hand of the side named with it. Castling and en passant are lost.
    ///
    /// # Errors
    /// If what is left is no position.
    pub fn without(&self, taken: &[(Point, Side)]) -> Result<Defined, SetupError> {
        let mut arrangement = self.at.arrangement();
        (arrangement.rights, arrangement.passed) = (0, None);
        for &(point, side) in taken {
            let code = arrangement.codes[point.index()].take();
            if let Some(held) = code.and_then(|code| self.game.traits(code).captured_as) {
                arrangement.hands[Code::new(held.kind(), side).index()] += 1;
            }
        }
        let mut counters = self.setup();
        counters.quiet_plies = 0;
        Defined::new(self.game, &arrangement, &counters)
    }
}
