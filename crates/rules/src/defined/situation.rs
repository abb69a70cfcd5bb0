//! A position without its rules, and how a move changes it.

use super::Definition;
use super::definition::Castle;
use super::kind::{CODES, Code};
use crate::state::State;
use crate::{Bitboard, Board, Move, Point, Role, Setup, Side, Undo, zobrist};

/// Past the keys of the built-in games.
const FIRST_KEY: usize = 10_000;

static ON_BOARD: [[u64; Point::COUNT]; CODES] = {
    let (mut table, mut n) = ([[0; Point::COUNT]; CODES], 0);
    while n < CODES * Point::COUNT {
        table[n / Point::COUNT][n % Point::COUNT] = zobrist::key(FIRST_KEY + n);
        n += 1;
    }
    table
};

#[inline(always)]
fn piece_key(code: Code, point: Point) -> u64 {
    // A browser would have to download the table, and its 46 KB do not compress.
    if cfg!(target_family = "wasm") {
        return zobrist::key(FIRST_KEY + code.index() * Point::COUNT + point.index());
    }
    ON_BOARD[code.index()][point.index()]
}

#[inline(always)]
fn hand_key(code: Code, nth: u8) -> u64 {
    zobrist::key(2 * FIRST_KEY + 256 * code.index() + usize::from(nth))
}

#[inline(always)]
fn rights_key(rights: u8) -> u64 {
    if rights == 0 { 0 } else { zobrist::key(4 * FIRST_KEY + usize::from(rights)) }
}

#[inline(always)]
fn passed_key(point: Point) -> u64 {
    zobrist::key(5 * FIRST_KEY + point.index())
}

/// Which piece is where: what a FEN says, less the turn and the counters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arrangement {
    pub codes: [Option<Code>; Point::COUNT],
    pub hands: [u8; CODES],
    /// A bit for each [`Castle`] that is still allowed.
    pub rights: u8,
    /// Where a capture en passant would end.
    pub passed: Option<Point>,
}

impl Arrangement {
    pub const EMPTY: Arrangement =
        Arrangement { codes: [None; Point::COUNT], hands: [0; CODES], rights: 0, passed: None };

    pub fn pieces(&self) -> impl Iterator<Item = (Point, Code)> + '_ {
        Point::all().filter_map(|point| Some((point, self.codes[point.index()]?)))
    }

    /// Each piece in a hand, as often as it is there.
    pub fn held(&self) -> impl Iterator<Item = Code> + '_ {
        (0..).zip(self.hands).flat_map(|(code, count)| (0..count).map(move |_| Code(code)))
    }
}

/// What a move does.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    /// `None` for a drop.
    pub from: Option<Point>,
    pub to: Point,
    /// What then stands on `to`.
    pub arrival: Code,
    pub victim: Option<Point>,
    pub castle: Option<Castle>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Situation {
    /// Its board holds each piece's role.
    pub state: State,
    /// Of both sides.
    pub royals: Bitboard,
    pub aloof: Bitboard,
    /// The default on empty points.
    codes: [Code; Point::COUNT],
    pub hands: [u8; CODES],
    pub rights: u8,
    /// Set only while a capture en passant is legal, so that equal positions have equal hashes.
    pub passed: Option<Point>,
    /// How many of the last moves in a row were passes.
    pub passes: u8,
}

impl Situation {
    /// An empty board, with the turn and the counters of `setup`.
    pub fn empty(setup: &Setup) -> Situation {
        let (quiet_plies, move_number) = (setup.quiet_plies, setup.move_number);
        let bare = Setup { quiet_plies, move_number, ..Setup::new(Board::empty(), setup.turn) };
        Situation {
            state: State::new(&bare),
            royals: Bitboard::EMPTY,
            aloof: Bitboard::EMPTY,
            codes: [Code::default(); Point::COUNT],
            hands: [0; CODES],
            rights: 0,
            passed: None,
            passes: 0,
        }
    }

    pub fn new(game: &Definition, arrangement: &Arrangement, setup: &Setup) -> Situation {
        let mut situation = Situation { rights: arrangement.rights, ..Situation::empty(setup) };
        arrangement.pieces().for_each(|(point, code)| situation.put(game, point, code));
        arrangement.held().for_each(|code| situation.gain(code));
        situation.state.hash ^= rights_key(arrangement.rights);
        arrangement.passed.into_iter().for_each(|point| situation.offer_en_passant(game, point));
        situation
    }

    pub fn arrangement(&self) -> Arrangement {
        let (hands, rights, passed) = (self.hands, self.rights, self.passed);
        let mut arrangement = Arrangement { hands, rights, passed, ..Arrangement::EMPTY };
        for point in self.state.board.occupied() {
            arrangement.codes[point.index()] = Some(self.code(point));
        }
        arrangement
    }

    /// The piece on a point that is occupied.
    #[inline(always)]
    pub fn code(&self, point: Point) -> Code {
        self.codes[point.index()]
    }

    #[inline(always)]
    fn put(&mut self, game: &Definition, point: Point, code: Code) {
        self.state.board.fill(point, game.traits(code).piece);
        self.note_arrival(game, point, code);
    }

    #[inline(always)]
    fn take(&mut self, game: &Definition, point: Point) -> Code {
        self.state.board.vacate(point, game.traits(self.code(point)).piece);
        self.note_departure(point)
    }

    #[inline(always)]
    pub fn note_arrival(&mut self, game: &Definition, point: Point, code: Code) {
        let traits = game.traits(code);
        self.codes[point.index()] = code;
        self.royals |= traits.royal_zone & point.into();
        if traits.is_aloof {
            self.aloof |= point.into();
        }
        self.state.hash ^= piece_key(code, point);
    }

    #[inline(always)]
    pub fn note_departure(&mut self, point: Point) -> Code {
        let code = std::mem::take(&mut self.codes[point.index()]);
        self.royals = self.royals - point.into();
        self.aloof = self.aloof - point.into();
        self.state.hash ^= piece_key(code, point);
        code
    }

    #[inline(always)]
    fn gain(&mut self, code: Code) {
        self.hands[code.index()] += 1;
        self.state.hash ^= hand_key(code, self.hands[code.index()]);
    }

    /// The piece that a drop names, if the game has it.
    #[inline(always)]
    pub fn dropped(&self, game: &Definition, role: Role, choice: usize) -> Option<Code> {
        game.droppable[self.state.turn.index()].iter().copied().find(|&code| {
            let traits = game.traits(code);
            traits.piece.role() == role && traits.drop_choice == choice
        })
    }

    /// The effect of a move that the piece can make, whether or not that is safe. Not for a pass.
    #[inline(always)]
    pub fn effect(&self, game: &Definition, mv: Move) -> Effect {
        let to = mv.to();
        let Some(from) = mv.from() else {
            let arrival = mv.dropped().and_then(|role| self.dropped(game, role, mv.choice()));
            let arrival = arrival.expect("a legal drop names a piece of the game");
            return Effect { from: None, to, arrival, victim: None, castle: None };
        };
        let code = self.code(from);
        let promotes = game.reach(code, from).promoting.contains(to);
        let arrival = if promotes { game.traits(code).arrivals[mv.choice()].code } else { code };
        let (victim, castle) = (self.victim(game, from, to), self.castle(game, from, to));
        Effect { from: Some(from), to, arrival, victim, castle }
    }

    /// Where the piece stands that a move between two different points captures.
    #[inline(always)]
    pub fn victim(&self, game: &Definition, from: Point, to: Point) -> Option<Point> {
        if self.passed == Some(to) && self.takes_en_passant(game, from, to) {
            return behind(to, self.state.turn);
        }
        self.state.board.piece_at(to).map(|_| to)
    }

    /// Whether the piece on `from` would capture by going to the point that was passed.
    #[inline(never)]
    pub fn takes_en_passant(&self, game: &Definition, from: Point, passed: Point) -> bool {
        let (code, occupied) = (self.code(from), self.state.board.occupied());
        game.traits(code).en_passant
            && game.reach(code, from).hits(from, passed, occupied, Bitboard::EMPTY)
    }

    #[inline(always)]
    pub fn castle(&self, game: &Definition, from: Point, to: Point) -> Option<Castle> {
        let rights = self.rights & game.rights_at[from.index()];
        if rights == 0 {
            return None;
        }
        let is_it = |c: &&Castle| rights & c.right != 0 && (c.king_from, c.king_to) == (from, to);
        game.castles.iter().find(is_it).copied()
    }

    #[inline(never)]
    fn offer_en_passant(&mut self, game: &Definition, passed: Point) {
        let us = self.state.turn;
        let near = self.state.board.by_side(us) & game.any_origins[us.index()][passed.index()];
        for from in near {
            if !self.takes_en_passant(game, from, passed) {
                continue;
            }
            self.passed = Some(passed);
            let is_legal = |choice| {
                let mv = Move::new(from, passed).with_choice(choice);
                self.under(game).check_move(mv).is_ok()
            };
            if (0..Move::CHOICES).any(is_legal) {
                self.state.hash ^= passed_key(passed);
                return;
            }
            self.passed = None;
        }
    }

    /// Hands the turn over, as every kind of move does.
    #[inline(always)]
    pub fn advance(&mut self) -> Undo {
        let mut undo = self.state.advance();
        undo.passes = std::mem::take(&mut self.passes);
        undo.extra = [0, 0, self.rights, u8::MAX];
        if let Some(passed) = self.passed.take() {
            undo.extra[3] = passed.index() as u8;
            self.state.hash ^= passed_key(passed);
        }
        undo
    }

    #[inline(always)]
    pub fn retreat(&mut self, undo: Undo) {
        (self.rights, self.passed) = (undo.extra[2] & 15, Point::from_index(undo.extra[3].into()));
        self.passes = undo.passes;
        self.state.retreat(undo);
    }

    #[inline(always)]
    pub fn make(&mut self, game: &Definition, mv: Move) -> Undo {
        if mv.is_pass() {
            let undo = self.advance();
            self.passes = undo.passes.saturating_add(1);
            return undo;
        }
        let Effect { from, to, arrival, victim, castle } = self.effect(game, mv);
        let mut undo = self.advance();
        let Some(from) = from else {
            self.state.hash ^= hand_key(arrival, self.hands[arrival.index()]);
            self.hands[arrival.index()] -= 1;
            self.put(game, to, arrival);
            return undo;
        };
        let mut lost_rights = game.rights_at[from.index()];
        if let Some(victim) = victim {
            let code = self.take(game, victim);
            let traits = game.traits(code);
            traits.captured_as.into_iter().for_each(|held| self.gain(held));
            (undo.captured, undo.extra[1], self.state.quiet_plies) =
                (Some(traits.piece), code.0, 0);
            undo.extra[2] |= if victim == to { 0 } else { EN_PASSANT };
            lost_rights |= game.rights_at[victim.index()];
        }
        let code = self.take(game, from);
        self.put(game, to, arrival);
        undo.extra[0] = code.0;
        if self.rights & lost_rights != 0 {
            self.state.hash ^= rights_key(self.rights) ^ rights_key(self.rights & !lost_rights);
            self.rights &= !lost_rights;
            if let Some(castle) = castle {
                self.shift(game, castle.rook_from, castle.rook_to);
                undo.extra[2] |= CASTLED;
            }
        }
        let traits = game.traits(code);
        if traits.resets_limit {
            self.state.quiet_plies = 0;
        }
        if traits.en_passant
            && (victim, arrival) == (None, code)
            && let Some(passed) = behind(to, code.side())
            && behind(passed, code.side()) == Some(from)
            && self.state.board.piece_at(passed).is_none()
        {
            self.offer_en_passant(game, passed);
        }
        undo
    }

    #[inline(always)]
    pub fn unmake(&mut self, game: &Definition, mv: Move, undo: Undo) {
        let ([moved, captured, flags, _], to) = (undo.extra, mv.to());
        if mv.is_pass() {
            return self.retreat(undo);
        }
        let arrival = self.take(game, to);
        let Some(from) = mv.from() else {
            self.hands[arrival.index()] += 1;
            return self.retreat(undo);
        };
        self.put(game, from, Code(moved));
        if undo.captured.is_some() {
            let passer = behind(to, arrival.side()).filter(|_| flags & EN_PASSANT != 0);
            self.put(game, passer.unwrap_or(to), Code(captured));
            if let Some(held) = game.traits(Code(captured)).captured_as {
                self.hands[held.index()] -= 1;
            }
        }
        if flags & CASTLED != 0
            && let Some(castle) =
                game.castles.iter().find(|castle| castle.king_to == to && castle.king == arrival)
        {
            self.shift(game, castle.rook_to, castle.rook_from);
        }
        self.retreat(undo);
    }

    #[inline(never)]
    fn shift(&mut self, game: &Definition, from: Point, to: Point) {
        let code = self.take(game, from);
        self.put(game, to, code);
    }
}

/// Kept in an [`Undo`] above the four rights.
pub(super) const EN_PASSANT: u8 = 16;
pub(super) const CASTLED: u8 = 32;

/// The point one rank nearer to a side's own edge.
#[inline(always)]
pub(super) fn behind(point: Point, side: Side) -> Option<Point> {
    Point::from_index(point.index().wrapping_add_signed(if side == Side::Red { -9 } else { 9 }))
}
