//! A game as its file defines it.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::kind::{Code, Kind, Traits};
use super::reach::Reach;
use super::situation::Situation;
use super::{Defined, Particulars};
use crate::referee::Regulations;
use crate::rule_set::Rules;
use crate::{
    AnyPosition, Bitboard, Move, Point, RuleError, Setup, SetupError, Side, Switch, Variant,
};

/// Where pieces stand in pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardStyle {
    /// Where lines cross.
    Points,
    /// Between the lines.
    Squares,
}

/// The board of a game from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// How many files it has.
    pub files: usize,
    /// How many ranks it has.
    pub ranks: usize,
    /// The number of the rank nearest the first player: 0 or 1.
    pub first_rank: usize,
    /// Where pieces stand in pictures.
    pub style: BoardStyle,
    /// Whether a river is drawn across the middle.
    pub has_river: bool,
    /// The ends of each line that is drawn besides the grid, such as a palace's diagonals.
    pub lines: Vec<[Point; 2]>,
}

impl Layout {
    /// The points that it has.
    pub fn points(&self) -> Bitboard {
        let is_on = |p: &Point| p.file().index() < self.files && p.rank().index() < self.ranks;
        Point::all().filter(is_on).collect()
    }

    /// What the game calls a point.
    pub fn name_of(&self, point: Point) -> String {
        format!("{}{}", point.file(), point.rank().index() + self.first_rank)
    }

    /// The point that the game calls so, in either case.
    pub fn point_named(&self, name: &str) -> Option<Point> {
        let (file, rank) = name.split_at_checked(1)?;
        let file = file.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?.into();
        let is_plain = rank.bytes().all(|digit| digit.is_ascii_digit());
        let rank = rank.parse::<usize>().ok()?.checked_sub(self.first_rank)?;
        Point::at(file, rank).filter(|_| is_plain && file < self.files && rank < self.ranks)
    }

    /// Such as `a1-h8`.
    pub(super) fn span(&self) -> String {
        let corners = self.points().into_iter();
        let corners = [corners.clone().min(), corners.max()].into_iter().flatten();
        corners.map(|corner| self.name_of(corner)).collect::<Vec<_>>().join("-")
    }

    pub(super) fn mirrored(&self, point: Point) -> Point {
        let file = (self.files - 1).saturating_sub(point.file().index());
        Point::at(file, point.rank().index()).unwrap_or(point)
    }

    pub(super) fn flipped(&self, point: Point) -> Point {
        let rank = (self.ranks - 1).saturating_sub(point.rank().index());
        Point::at(point.file().index(), rank).unwrap_or(point)
    }

    /// The point that is to the second player what `point` is to the first.
    pub(super) fn opposite(&self, point: Point) -> Point {
        self.mirrored(self.flipped(point))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facing {
    Allowed,
    Forbidden,
    Bikjang,
}

/// What having no move means to a side that is not in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stalemate {
    Loss,
    Draw,
    Win,
}

/// One of the up to four ways to castle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Castle {
    /// Its bit among a position's rights, in the order of `KQkq`.
    pub right: u8,
    pub king: Code,
    pub rook: Code,
    pub king_from: Point,
    pub king_to: Point,
    pub rook_from: Point,
    pub rook_to: Point,
}

/// The rules of a game, read from a file and with its switches set.
///
/// Definitions last as long as the program, and reading the same text again gives the same one.
pub struct Definition {
    pub(super) text: String,
    pub(super) name: String,
    pub(super) title: String,
    pub(super) sides: [String; 2],
    pub(super) fingerprint: u64,
    pub(super) switches: Vec<Switch>,
    pub(super) layout: Layout,
    pub(super) area: Bitboard,
    pub(super) kinds: Vec<Kind>,
    /// By code.
    pub(super) traits: Vec<Traits>,
    /// By code, then by point.
    pub(super) reaches: Vec<Reach>,
    /// By code, then by target: the points from which it could be attacked on an empty board.
    pub(super) origins: Vec<Bitboard>,
    /// By side: the same for any of its pieces.
    pub(super) any_origins: [[Bitboard; Point::COUNT]; 2],
    /// By side: what it can have in hand, most valuable first.
    pub(super) droppable: [Vec<Code>; 2],
    pub(super) castles: Vec<Castle>,
    /// By point: the rights that end with a move from or to it.
    pub(super) rights_at: [u8; Point::COUNT],
    /// Whether a side must keep its last royal safe.
    pub(super) has_check: bool,
    pub(super) facing: Facing,
    pub(super) has_passes: bool,
    pub(super) stalemate: Stalemate,
    pub(super) has_hoppers: bool,
    /// Whether some piece that is not aloof promotes to one that is.
    pub(super) promotes_to_aloof: bool,
    /// The sorted codes of each material that is drawn.
    pub(super) dead: Vec<Vec<u8>>,
    pub(super) regulations: Regulations,
    pub(super) start: Situation,
}

impl Definition {
    /// The version of the format that this crate reads.
    pub const FORMAT: i64 = 1;
    /// The longest file, in bytes.
    pub const MAX_BYTES: usize = 32 * 1024;
    /// The most kinds of piece, promoted ones included.
    pub const MAX_KINDS: usize = super::kind::MAX_KINDS;

    /// The file, as it was read.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The game's name in commands.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The game's name for people.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What its players call a side.
    pub fn side_name(&self, side: Side) -> &str {
        &self.sides[side.index()]
    }

    /// A hash of every key and value, inherited ones and those of switches included. Comments,
    /// layout and the order of keys play no part. It is the same on every machine.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Its board.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Its kinds of piece.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Whether captured pieces can be dropped.
    #[inline]
    pub fn has_drops(&self) -> bool {
        !self.droppable[0].is_empty()
    }

    /// The kinds that a side can have in hand, most valuable first.
    pub fn droppable(&self, side: Side) -> impl Iterator<Item = &Kind> {
        self.droppable[side.index()].iter().map(|&code| self.kind(code))
    }

    /// A side's drop of the kind with these letters, in either case, if it can have that in hand.
    pub fn drop_of(&self, side: Side, letters: &str, to: Point) -> Option<Move> {
        let is_named = |&&code: &&Code| self.kind(code).letters().eq_ignore_ascii_case(letters);
        let traits = self.traits(*self.droppable[side.index()].iter().find(is_named)?);
        Some(Move::drop(traits.piece.role(), to).with_choice(traits.drop_choice))
    }

    /// Every move that a side could have in some position, and perhaps a few more, with repeats.
    pub fn possible_moves(&self, side: Side) -> Vec<Move> {
        let castles = self.castles.iter().filter(|castle| castle.king.side() == side);
        let mut moves: Vec<_> = castles.map(|it| Move::new(it.king_from, it.king_to)).collect();
        for code in self.codes().filter(|code| code.side() == side) {
            let traits = self.traits(code);
            for from in self.area {
                let reach = self.reach(code, from);
                for to in reach.pattern() {
                    let choices =
                        if reach.promoting.contains(to) { traits.arrivals.len() } else { 1 };
                    moves.extend(
                        (0..choices.max(1)).map(|choice| Move::new(from, to).with_choice(choice)),
                    );
                }
            }
            let passes = traits.royal_zone.into_iter().filter(|_| self.has_passes);
            moves.extend(passes.map(|royal| Move::new(royal, royal)));
            let letters = self.kind(code).letters();
            moves.extend(
                traits.drop_zone.into_iter().filter_map(|to| self.drop_of(side, letters, to)),
            );
        }
        moves
    }

    /// The kind that a side's move drops.
    pub fn dropped_by(&self, side: Side, mv: Move) -> Option<&Kind> {
        self.droppable(side).find(|kind| self.drop_of(side, kind.letters(), mv.to()) == Some(mv))
    }

    /// Whether a side starts with several royal pieces, or has several kinds that can be royal.
    pub fn has_spare_royals(&self) -> bool {
        let can_be_royal =
            |code: &Code| code.side() == Side::Red && !self.traits(*code).royal_zone.is_empty();
        self.start.royals.count() > 2 || self.codes().filter(can_be_royal).count() > 1
    }

    #[inline(always)]
    pub(super) fn traits(&self, code: Code) -> &Traits {
        &self.traits[code.index()]
    }

    #[inline(always)]
    pub(super) fn reach(&self, code: Code, from: Point) -> &Reach {
        &self.reaches[code.index() * Point::COUNT + from.index()]
    }

    #[inline(always)]
    pub(super) fn kind(&self, code: Code) -> &Kind {
        &self.kinds[code.kind()]
    }

    pub(super) fn codes(&self) -> impl Iterator<Item = Code> + Clone + use<> {
        (0..self.traits.len() as u8).map(Code)
    }

    /// How FEN writes a piece.
    pub(super) fn letters(&self, code: Code) -> String {
        self.kind(code).letters_for(code.side())
    }

    pub(super) fn code_written(&self, letters: &str) -> Option<Code> {
        let kind = self.kinds.iter().position(|kind| kind.letters.eq_ignore_ascii_case(letters))?;
        let is_first = letters.bytes().any(|letter| letter.is_ascii_uppercase());
        Some(Code::new(kind, if is_first { Side::Red } else { Side::Black }))
    }
}

impl Rules for &'static Definition {
    const SWITCHES: &'static [crate::switch::Declaration<Self>] = &[];

    fn switches(self) -> Vec<Switch> {
        self.switches.clone()
    }

    fn set(&mut self, _: Variant, name: &str, value: &str) -> Result<(), RuleError> {
        self.with_switch(name, value).map(|changed| *self = changed)
    }

    fn name(self, _: Variant) -> &'static str {
        &self.name
    }

    fn side_name(self, _: Variant, side: Side) -> &'static str {
        &self.sides[side.index()]
    }

    fn start(self) -> Setup {
        crate::Position::setup(&Defined { game: self, at: self.start.clone() })
    }

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        Defined::new(self, &Particulars::arrangement_in(self, setup)?, setup).map(Into::into)
    }

    #[inline]
    fn regulations(self) -> Regulations {
        self.regulations
    }
}

/// There is one definition for each text and setting of its switches.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Definition {}

impl Hash for Definition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:016x})", self.name, self.fingerprint)
    }
}
