//! A game's rules as plain data, from which the app writes its guide. It changes without notice.

#![allow(missing_docs, reason = "the fields are the file's keys")]

use super::Definition;
use super::definition::{Facing, Stalemate};
use super::kind::{Code, Kind};
use crate::referee::Judge;
use crate::{Bitboard, Point, Side};

/// One move that a piece has from a point, on a board that allows it.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub to: Point,
    pub moves: bool,
    pub captures: bool,
    /// None of these may be occupied.
    pub clear: Bitboard,
    /// Exactly one of these must be, unless there are none.
    pub screens: Bitboard,
}

pub struct PieceOutline<'a> {
    pub within: Bitboard,
    pub royal_zone: Bitboard,
    pub promotion_zone: Bitboard,
    pub promotes_to: Vec<&'a Kind>,
    /// Where it may stay as it is, after a move that could promote it.
    pub may_stay: Bitboard,
    /// `None` if it is never in hand.
    pub drop_zone: Option<Bitboard>,
    pub bans_doubled: bool,
    pub bans_check: bool,
    pub bans_mate: bool,
    pub captured_as: Option<&'a Kind>,
    pub is_aloof: bool,
    pub en_passant: bool,
    pub resets_limit: bool,
}

pub struct Castling<'a> {
    /// Its letter in a FEN.
    pub right: char,
    pub king: (&'a Kind, Point),
    pub rook: (&'a Kind, Point),
}

pub struct Outline<'a> {
    pub has_check: bool,
    /// Whether a side that cannot move wins; `None` for a draw.
    pub stalemate_wins: Option<bool>,
    pub forbids_facing: bool,
    pub has_bikjang: bool,
    pub has_passes: bool,
    pub castlings: Vec<Castling<'a>>,
    pub repetitions: u8,
    pub forbids_perpetual_check: bool,
    pub forbids_perpetual_chase: bool,
    pub limit: Option<u16>,
    pub counts_points: bool,
    /// Each side's pieces, in each material that is drawn.
    pub dead: Vec<[Vec<&'a Kind>; 2]>,
    /// The kinds that can be in hand, most valuable first.
    pub hand: Vec<&'a Kind>,
}

impl Definition {
    #[doc(hidden)]
    pub fn outline(&self) -> Outline<'_> {
        let castlings = self.castles.iter().map(|castle| Castling {
            right: b"KQkq"[castle.right.trailing_zeros() as usize % 4].into(),
            king: (self.kind(castle.king), castle.king_from),
            rook: (self.kind(castle.rook), castle.rook_from),
        });
        let army = |codes: &[u8], side| {
            let own = codes.iter().map(|&code| Code(code)).filter(|code| code.side() == side);
            own.map(|code| self.kind(code)).collect()
        };
        let judge = self.regulations.judge;
        Outline {
            has_check: self.has_check,
            stalemate_wins: (self.stalemate != Stalemate::Draw)
                .then_some(self.stalemate == Stalemate::Win),
            forbids_facing: self.facing == Facing::Forbidden,
            has_bikjang: self.facing == Facing::Bikjang,
            has_passes: self.has_passes,
            castlings: castlings.collect(),
            repetitions: self.regulations.occurrence,
            forbids_perpetual_check: judge != Judge::Lenient,
            forbids_perpetual_chase: judge == Judge::Wxf,
            limit: self.regulations.limit,
            counts_points: self.regulations.scale.is_some(),
            dead: self.dead.iter().map(|codes| Side::ALL.map(|side| army(codes, side))).collect(),
            hand: self.droppable[0].iter().map(|&code| self.kind(code)).collect(),
        }
    }

    /// `kind` is a place among [`Definition::kinds`].
    #[doc(hidden)]
    pub fn piece_outline(&self, kind: usize, side: Side) -> PieceOutline<'_> {
        let code = Code::new(kind, side);
        let traits = self.traits(code);
        let (staying, promoted): (Vec<_>, Vec<_>) =
            traits.arrivals.iter().copied().partition(|arrival| arrival.code == code);
        let is_droppable = self.droppable[side.index()].contains(&code);
        PieceOutline {
            within: traits.within & self.area,
            royal_zone: traits.royal_zone & traits.within & self.area,
            promotion_zone: traits.promotion_zone & self.area,
            promotes_to: promoted.iter().map(|arrival| self.kind(arrival.code)).collect(),
            may_stay: staying.first().map_or(Bitboard::EMPTY, |arrival| arrival.allowed),
            drop_zone: is_droppable.then_some(traits.drop_zone & traits.within & self.area),
            bans_doubled: traits.bans.doubled,
            bans_check: traits.bans.check,
            bans_mate: traits.bans.mate,
            captured_as: traits.captured_as.map(|code| self.kind(code)),
            is_aloof: traits.is_aloof,
            en_passant: traits.en_passant,
            resets_limit: traits.resets_limit,
        }
    }

    #[doc(hidden)]
    pub fn strides(&self, kind: usize, side: Side, from: Point) -> Vec<Stride> {
        let reach = self.reach(Code::new(kind, side), from);
        let mut strides = Vec::new();
        let leaps = (reach.quiet_leaps, reach.capturing_leaps, None);
        let parts = reach.parts.iter().map(|part| (part.quiet, part.capturing, Some(part)));
        for (quiet, capturing, part) in parts.chain([leaps]) {
            for to in quiet | capturing {
                let way = part.map(|part| part.way(from, to)).unwrap_or_default();
                let (moves, captures) = (quiet.contains(to), capturing.contains(to));
                strides.push(Stride {
                    to,
                    moves,
                    captures,
                    clear: way.clear,
                    screens: way.screens,
                });
            }
        }
        strides
    }
}
