//! How a [`Setup`], which knows only roles, carries a position of a game from a file.

use super::kind::Code;
use super::situation::Arrangement;
use super::validate::{Flaw, refuse};
use super::{Definition, Kind};
use crate::{Board, Hand, Piece, Point, Setup, SetupError, Side};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Particulars {
    pub(super) game: &'static Definition,
    pub(super) arrangement: Arrangement,
}

impl Setup {
    /// In a game from a file, each piece on the board. There are none once the board or the hands
    /// have been edited.
    pub fn kinds(&self) -> impl Iterator<Item = (Point, Side, &'static Kind)> + '_ {
        self.particulars().into_iter().flat_map(|Particulars { game, arrangement }| {
            arrangement.pieces().map(|(point, code)| (point, code.side(), game.kind(code)))
        })
    }

    /// Likewise, the kind of the piece on one point.
    pub fn kind_at(&self, point: Point) -> Option<&'static Kind> {
        let Particulars { game, arrangement } = self.particulars()?;
        arrangement.codes[point.index()].map(|code| game.kind(code))
    }

    /// Likewise, each kind of piece that a side holds, with its count.
    pub fn held(&self, side: Side) -> impl Iterator<Item = (&'static Kind, u8)> + '_ {
        self.particulars().into_iter().flat_map(move |Particulars { game, arrangement }| {
            let codes = game.codes().filter(move |code| code.side() == side);
            codes
                .map(|code| (game.kind(code), arrangement.hands[code.index()]))
                .filter(|it| it.1 > 0)
        })
    }

    /// Its particulars, unless its board or hands have been edited since they were true.
    pub(crate) fn particulars(&self) -> Option<&Particulars> {
        let is_true =
            |particulars: &&Particulars| particulars.roles() == (self.board.clone(), self.hands);
        self.particulars.as_deref().filter(is_true)
    }
}

impl Particulars {
    fn roles(&self) -> (Board, [Hand; 2]) {
        let piece = |code| self.game.traits(code).piece;
        let mut hands = [Hand::EMPTY; 2];
        for piece in self.arrangement.held().map(piece) {
            let hand = &mut hands[piece.side().index()];
            hand.set(piece.role(), hand.count(piece.role()).saturating_add(1));
        }
        (self.arrangement.pieces().map(|(point, code)| (point, piece(code))).collect(), hands)
    }

    /// A set-up with the counters of another.
    pub(crate) fn setup(self, turn: Side, counters: &Setup) -> Setup {
        let (board, hands) = self.roles();
        let (quiet_plies, move_number) = (counters.quiet_plies, counters.move_number);
        Setup { board, hands, turn, quiet_plies, move_number, particulars: Some(Box::new(self)) }
    }

    pub(crate) fn fen(&self, setup: &Setup) -> String {
        self.game.write_fen(&self.arrangement, setup)
    }

    /// Castling is lost, as the pieces leave their places.
    pub(crate) fn mirrored(&self) -> Particulars {
        self.mapped(|point| self.game.layout.mirrored(point), |code| code, 0)
    }

    pub(crate) fn with_sides_swapped(&self) -> Particulars {
        let rights = (self.arrangement.rights & 3) << 2 | self.arrangement.rights >> 2;
        self.mapped(|point| self.game.layout.flipped(point), Code::for_opponent, rights)
    }

    fn mapped(
        &self,
        point: impl Fn(Point) -> Point,
        code: fn(Code) -> Code,
        rights: u8,
    ) -> Particulars {
        let passed = self.arrangement.passed.map(&point);
        let mut arrangement = Arrangement { rights, passed, ..Arrangement::EMPTY };
        for (at, piece) in self.arrangement.pieces() {
            arrangement.codes[point(at).index()] = Some(code(piece));
        }
        self.arrangement.held().for_each(|held| arrangement.hands[code(held).index()] += 1);
        Particulars { game: self.game, arrangement }
    }

    /// What a set-up means in a game. Without particulars, each role must stand for just one kind.
    pub(super) fn arrangement_in(
        game: &'static Definition,
        setup: &Setup,
    ) -> Result<Arrangement, SetupError> {
        if let Some(Particulars { game: other, arrangement }) = setup.particulars() {
            let is_alike = other
                .kinds
                .iter()
                .map(|kind| &kind.letters)
                .eq(game.kinds.iter().map(|kind| &kind.letters));
            if is_alike {
                return Ok(arrangement.clone());
            }
        }
        let code = |piece: Piece| {
            let mut alike = game.codes().filter(|&code| game.traits(code).piece == piece);
            match (alike.next(), alike.next(), setup.particulars()) {
                (Some(code), None, None) => Ok(code),
                _ => Err(refuse(game, [Flaw::UnclearRole { role: piece.role() }])),
            }
        };
        let mut arrangement = Arrangement::EMPTY;
        for (point, piece) in setup.board.iter() {
            arrangement.codes[point.index()] = Some(code(piece)?);
        }
        for side in Side::ALL {
            for (role, count) in setup.hands[side.index()].iter() {
                arrangement.hands[code(Piece::new(side, role))?.index()] = count;
            }
        }
        Ok(arrangement)
    }
}
