//! The position type of every game from a file.

use std::fmt;

use super::attacks::Scene;
use super::definition::Stalemate;
use super::situation::Situation;
use super::{Definition, Kind, Particulars, Refusal};
use crate::position::Sealed;
use crate::referee::{Outcome, Reason};
use crate::state::State;
use crate::{
    AnyPosition, Bitboard, Board, Hand, IllegalMove, Move, MoveKind, MoveList, ParseMoveError,
    Piece, Point, Position, RuleSet, Setup, Side, Undo,
};

/// A position of a game from a file.
///
/// ```
/// use chuhe_rules::Position;
/// use chuhe_rules::defined::Definition;
///
/// let chess = Definition::shipped("chess").unwrap();
/// let mut position = chess.parse_fen("8/P6k/8/8/8/8/8/K7 w")?;
/// let mv = position.read_move("a7a8n")?;
/// position.play(mv)?;
/// assert_eq!(position.kind_at(mv.to()).unwrap().name(), "knight");
/// assert_eq!(position.fen(), "N7/7k/8/8/8/8/8/K7 b - - 0 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Defined {
    pub(super) game: &'static Definition,
    pub(super) at: Situation,
}

impl Defined {
    /// Its rules.
    #[inline]
    pub fn definition(&self) -> &'static Definition {
        self.game
    }

    /// The kind of the piece on a point.
    #[inline]
    pub fn kind_at(&self, point: Point) -> Option<&'static Kind> {
        self.board().piece_at(point).map(|_| self.game.kind(self.at.code(point)))
    }

    /// Each kind of piece that a side holds, with its count, most valuable first.
    #[inline]
    pub fn held(&self, side: Side) -> impl Iterator<Item = (&'static Kind, u8)> + '_ {
        let count = |&code| (self.game.kind(code), self.at.hands[super::kind::Code::index(code)]);
        self.game.droppable[side.index()].iter().map(count).filter(|&(_, count)| count > 0)
    }

    /// The rooks of both sides that still have the right to castle.
    pub fn castling_rooks(&self) -> Bitboard {
        let allowed = self.game.castles.iter().filter(|castle| self.at.rights & castle.right != 0);
        allowed.map(|castle| castle.rook_from).collect()
    }

    /// Where a capture en passant would end.
    pub fn en_passant(&self) -> Option<Point> {
        self.at.passed
    }

    /// Whether the last move was a pass, which neither the FEN nor the hash says.
    #[inline]
    pub fn follows_pass(&self) -> bool {
        self.at.passes > 0
    }

    /// Whether the generals face each other, in a game where a pass then ends it.
    #[inline]
    pub fn is_bikjang(&self) -> bool {
        self.scene().is_bikjang()
    }

    #[inline(always)]
    pub(super) fn scene(&self) -> Scene<'_> {
        self.at.under(self.game)
    }

    fn ruling(&self) -> Option<Outcome> {
        let (scene, us) = (self.scene(), self.turn());
        if let Some(reason) = scene.ended_by_pass() {
            let leader = self.game.regulations.scale.and_then(|scale| scale.leader(self.board()));
            return Some(leader.map_or(Outcome::draw(reason), |side| Outcome::win(side, reason)));
        }
        // If one move leaves both sides without a royal, the mover wins.
        if let Some(loser) = [us, !us].into_iter().find(|&side| scene.royals(side).is_empty()) {
            return Some(Outcome::win(!loser, Reason::NoRoyal));
        }
        if self.count_legal_moves() > 0 {
            return None;
        }
        Some(match self.game.stalemate {
            _ if self.is_check() => Outcome::win(!us, Reason::Checkmate),
            Stalemate::Loss => Outcome::win(!us, Reason::Stalemate),
            Stalemate::Draw => Outcome::draw(Reason::Stalemate),
            Stalemate::Win => Outcome::win(us, Reason::Stalemate),
        })
    }

    #[inline]
    fn targets(&self, from: Point, wanted: impl Fn(Side) -> [Bitboard; 2]) -> Bitboard {
        let Some(piece) = self.board().piece_at(from) else { return Bitboard::EMPTY };
        let reach = self.game.reach(self.at.code(from), from);
        reach.targets(from, self.board(), self.scene().shunned_by(from), wanted(piece.side()))
    }
}

impl Sealed for Defined {
    #[inline(always)]
    fn state(&self) -> &State {
        &self.at.state
    }

    #[inline(always)]
    fn state_mut(&mut self) -> &mut State {
        &mut self.at.state
    }

    #[inline]
    fn ended_by_pass(&self) -> Option<Reason> {
        self.scene().ended_by_pass()
    }

    #[inline]
    fn own_ruling(&self) -> Option<Option<Outcome>> {
        Some(self.ruling())
    }

    fn is_declared_dead(&self) -> bool {
        let occupied = self.board().occupied();
        self.game.dead.iter().any(|dead| {
            dead.len() == occupied.count() as usize
                && Side::ALL.into_iter().all(|side| self.held(side).next().is_none())
                && dead.iter().all(|&code| {
                    let on_board = occupied.into_iter().filter(|&at| self.at.code(at).0 == code);
                    on_board.count() == dead.iter().filter(|&&other| other == code).count()
                })
        })
    }

    fn lets_generals_face(&self) -> bool {
        self.game.facing != super::definition::Facing::Forbidden
    }

    fn note_displacement(&mut self, from: Point, to: Point) {
        let code = self.at.note_departure(from);
        self.at.note_departure(to);
        self.at.note_arrival(self.game, to, code);
    }
}

impl Position for Defined {
    #[inline]
    fn rule_set(&self) -> RuleSet {
        RuleSet::Defined(self.game)
    }

    /// By role; [`Defined::held`] tells the kinds apart.
    #[inline]
    fn hand(&self, side: Side) -> Hand {
        let mut hand = Hand::EMPTY;
        for (kind, count) in self.held(side) {
            hand.set(kind.role, hand.count(kind.role).saturating_add(count));
        }
        hand
    }

    fn setup(&self) -> Setup {
        let (quiet_plies, move_number) = (self.quiet_plies(), self.move_number());
        let counters =
            Setup { quiet_plies, move_number, ..Setup::new(Board::empty(), self.turn()) };
        let particulars = Particulars { game: self.game, arrangement: self.at.arrangement() };
        particulars.setup(self.turn(), &counters)
    }

    fn fen(&self) -> String {
        self.setup().to_string()
    }

    fn write_move(&self, mv: Move) -> String {
        self.scene().write_move(mv)
    }

    fn read_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        let refuse =
            |why: String| ParseMoveError { text: crate::fen::excerpt(text), why: why.into() };
        self.scene().read_move(text).map_err(refuse)
    }

    #[inline(always)]
    fn royals(&self, side: Side) -> Bitboard {
        self.scene().royals(side)
    }

    #[inline]
    fn is_check(&self) -> bool {
        self.scene().is_in_check(self.turn())
    }

    #[inline]
    fn captured_by(&self, mv: Move) -> Option<Piece> {
        let victim = self.at.victim(self.game, mv.from()?, mv.to())?;
        self.board().piece_at(victim).filter(|piece| piece.side() != self.turn())
    }

    fn gives_check(&self, mv: Move) -> bool {
        if mv.is_pass() {
            return self.scene().is_in_check(!self.turn());
        }
        self.scene().gives_check(&self.at.effect(self.game, mv))
    }

    #[inline]
    fn reach(&self, from: Point) -> Bitboard {
        self.targets(from, |side| [!self.board().occupied(), self.board().by_side(!side)])
    }

    #[inline]
    fn attacks_from(&self, from: Point) -> Bitboard {
        self.targets(from, |_| [Bitboard::EMPTY, Bitboard::ALL])
    }

    fn attackers_among(&self, target: Point, side: Side, remaining: Bitboard) -> Bitboard {
        let (scene, aloof) = (self.scene(), self.at.aloof & remaining);
        let spared_by = if aloof.contains(target) { aloof } else { Bitboard::EMPTY };
        let pieces = (scene.suspects(target, side) & remaining) - spared_by;
        scene.attackers(target, pieces, [remaining, aloof]).collect()
    }

    fn generate(&self, kind: MoveKind, moves: &mut MoveList) {
        moves.clear();
        crate::cpu::fastest(
            #[inline(always)]
            || self.scene().moves_of_kind(kind, moves),
        );
    }

    fn count_legal_moves(&self) -> usize {
        self.scene().count(MoveKind::All) as usize
    }

    fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        self.scene()
            .check_move(mv)
            .map_err(|why| IllegalMove::Defined { text: Refusal { game: self.game, why } })
    }

    fn pass(&self) -> Option<Move> {
        self.scene().pass().filter(|&pass| self.is_legal(pass))
    }

    fn make(&mut self, mv: Move) -> Undo {
        self.at.make(self.game, mv)
    }

    fn unmake(&mut self, mv: Move, undo: Undo) {
        self.at.unmake(self.game, mv, undo);
    }

    #[inline]
    fn make_null(&mut self) -> Undo {
        self.at.advance()
    }

    #[inline]
    fn unmake_null(&mut self, undo: Undo) {
        self.at.retreat(undo);
    }

    fn winner(&self) -> Option<Side> {
        self.ruling()?.winner()
    }
}

impl From<Defined> for AnyPosition {
    fn from(position: Defined) -> AnyPosition {
        AnyPosition::Defined(Box::new(position))
    }
}

/// The board and the hands, for a terminal.
impl fmt::Display for Defined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = &self.game.layout;
        for rank in (0..layout.ranks).rev() {
            write!(f, "{:2}", rank + layout.first_rank)?;
            for point in (0..layout.files).filter_map(|file| Point::at(file, rank)) {
                let letters = self.kind_at(point).map(|_| self.game.letters(self.at.code(point)));
                write!(f, "{:>3}", letters.as_deref().unwrap_or("."))?;
            }
            writeln!(f)?;
        }
        writeln!(f, "  {}", &"  a  b  c  d  e  f  g  h  i"[..3 * layout.files])?;
        for side in Side::ALL.into_iter().filter(|&side| !self.hand(side).is_empty()) {
            let held: Vec<_> =
                self.held(side).map(|(kind, count)| format!("{} ×{count}", kind.name)).collect();
            writeln!(f, "{} holds: {}", self.game.side_name(side), held.join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Defined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.game.name, self.fen())
    }
}
