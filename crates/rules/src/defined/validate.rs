//! Which arrangements are positions.

use std::fmt;

use super::definition::Facing;
use super::kind::Code;
use super::situation::{Arrangement, Situation, behind};
use super::{Defined, Definition, capacity};
use crate::{Fault, MoveList, Point, Role, Setup, SetupError, Side, Variant};

/// On the board and in the hands together.
pub(super) const MAX_PIECES: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NoRoyal { side: Side },
    SeveralGenerals { side: Side },
    Misplaced { code: Code, point: Point },
    NeverInHand { code: Code },
    GeneralsFace,
    WaitingSideInCheck { side: Side },
    Castling { right: u8 },
    EnPassant { point: Point },
    TooManyPieces,
    TooManyMoves { side: Side, moves: usize },
    UnclearRole { role: Role },
}

impl Flaw {
    pub fn text(self, game: &Definition) -> String {
        let called = |side| game.side_name(side);
        let owned = |code: Code| format!("{}'s {}", called(code.side()), game.kind(code).name());
        match self {
            Flaw::NoRoyal { side } => format!("{} has no royal piece", called(side)),
            Flaw::SeveralGenerals { side } => {
                format!("{} has several generals, and the rule on facing needs one", called(side))
            }
            Flaw::Misplaced { code, point } => {
                format!("{} may not stand on {}", owned(code), game.layout.name_of(point))
            }
            Flaw::NeverInHand { code } => format!("{} can never be in hand", owned(code)),
            Flaw::GeneralsFace => "the generals face each other on an open file".to_owned(),
            Flaw::WaitingSideInCheck { side } => {
                format!("{} is in check but is not the side to move", called(side))
            }
            Flaw::Castling { right } => {
                let letter = char::from(b"KQkq"[right.trailing_zeros() as usize % 4]);
                format!("no pieces stand ready for the castling {letter}")
            }
            Flaw::EnPassant { point } => {
                format!("no piece has just passed {}", game.layout.name_of(point))
            }
            Flaw::TooManyPieces => format!("there are more than {MAX_PIECES} pieces"),
            Flaw::TooManyMoves { side, moves } => format!(
                "with these pieces {} might come to have {moves} moves in one position, and the most is {}",
                called(side),
                MoveList::CAPACITY
            ),
            Flaw::UnclearRole { role } => {
                format!("the set-up does not say which piece of {} its {role} is", game.name)
            }
        }
    }
}

/// A fault of a position in a game from a file. It displays as a phrase, and serializes as that
/// `text` with the facts in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misfit {
    game: &'static Definition,
    flaw: Flaw,
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.flaw.text(self.game))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Misfit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (facts, side) = match self.flaw {
            Flaw::NoRoyal { side } => (("no-royal", None, None), Some(side)),
            Flaw::SeveralGenerals { side } => (("several-generals", None, None), Some(side)),
            Flaw::Misplaced { code, point } => (("confined", Some(code), Some(point)), None),
            Flaw::NeverInHand { code } => (("never-in-hand", Some(code), None), None),
            Flaw::GeneralsFace => (("facing", None, None), None),
            Flaw::WaitingSideInCheck { side } => (("waiting-in-check", None, None), Some(side)),
            Flaw::Castling { .. } => (("castling", None, None), None),
            Flaw::EnPassant { point } => (("en-passant", None, Some(point)), None),
            Flaw::TooManyPieces => (("too-many-pieces", None, None), None),
            Flaw::TooManyMoves { side, .. } => (("too-many-moves", None, None), Some(side)),
            Flaw::UnclearRole { .. } => (("unclear-role", None, None), None),
        };
        super::Grounds::new(self.game, self.to_string(), facts, side).serialize(serializer)
    }
}

pub(super) fn refuse(
    game: &'static Definition,
    flaws: impl IntoIterator<Item = Flaw>,
) -> SetupError {
    let faults = flaws.into_iter().map(|flaw| Fault::Defined { text: Misfit { game, flaw } });
    SetupError { variant: Variant::Defined, faults: faults.collect() }
}

impl Defined {
    /// `setup` gives the turn and the counters.
    pub(super) fn new(
        game: &'static Definition,
        arrangement: &Arrangement,
        setup: &Setup,
    ) -> Result<Defined, SetupError> {
        let at = game.validate(arrangement, setup).map_err(|flaws| refuse(game, flaws))?;
        Ok(Defined { game, at })
    }
}

impl Definition {
    pub(super) fn validate(
        &self,
        arrangement: &Arrangement,
        setup: &Setup,
    ) -> Result<Situation, Vec<Flaw>> {
        if arrangement.pieces().count() + arrangement.held().count() > MAX_PIECES {
            return Err(vec![Flaw::TooManyPieces]);
        }
        let mut flaws = self.misplacements(arrangement, setup.turn);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let mut at = Situation::new(self, arrangement, setup);
        let scene = at.under(self);
        for side in Side::ALL {
            // Where the last royal can be captured, a game's final position lacks one.
            if self.has_check && scene.royals(side).is_empty() {
                flaws.push(Flaw::NoRoyal { side });
            }
            if self.facing != Facing::Allowed
                && scene.board().pieces(side, Role::General).has_several()
            {
                flaws.push(Flaw::SeveralGenerals { side });
            }
            let moves = capacity::most_moves(self, arrangement, side);
            if moves > MoveList::CAPACITY {
                flaws.push(Flaw::TooManyMoves { side, moves });
            }
        }
        if self.facing == Facing::Forbidden && scene.generals_face() {
            flaws.push(Flaw::GeneralsFace);
        }
        if self.has_check && scene.is_in_check(!setup.turn) {
            // Only the pass that accepts bikjang may leave a general in check.
            if scene.is_bikjang() {
                at.passes = 1;
            } else {
                flaws.push(Flaw::WaitingSideInCheck { side: !setup.turn });
            }
        }
        if flaws.is_empty() { Ok(at) } else { Err(flaws) }
    }

    fn misplacements(&self, arrangement: &Arrangement, turn: Side) -> Vec<Flaw> {
        let on = |point: Point| arrangement.codes[point.index()];
        let strays =
            arrangement.pieces().filter(|&(at, code)| !self.traits(code).within.contains(at));
        let mut flaws: Vec<_> =
            strays.map(|(point, code)| Flaw::Misplaced { code, point }).collect();
        for code in self.codes().filter(|code| arrangement.hands[code.index()] > 0) {
            if !self.droppable[code.side().index()].contains(&code) {
                flaws.push(Flaw::NeverInHand { code });
            }
        }
        for right in [1, 2, 4, 8].into_iter().filter(|right| arrangement.rights & right != 0) {
            let castle = self.castles.iter().find(|castle| castle.right == right);
            if !castle
                .is_some_and(|c| [on(c.king_from), on(c.rook_from)] == [Some(c.king), Some(c.rook)])
            {
                flaws.push(Flaw::Castling { right });
            }
        }
        if let Some(point) = arrangement.passed {
            let has_passed = |code: Code| code.side() != turn && self.traits(code).en_passant;
            if on(point).is_some() || !behind(point, turn).and_then(on).is_some_and(has_passed) {
                flaws.push(Flaw::EnPassant { point });
            }
        }
        flaws
    }
}
