//! What a move's text says, before any position is consulted.

use arrayvec::ArrayVec;
use chuhe_rules::{Move, Position, Side};

use super::algebraic::Algebraic;
use super::japanese::Japanese;
use super::korean::Korean;
use super::relative::{Letters, Relative};
use super::{Cursor, MoveError, relative_scan, vietnamese};

/// More than the pieces of one kind that a side can have: ten soldiers, in a game with drops.
pub(crate) const MOST_ALIKE: usize = 16;

/// Moves that fit a pattern: at most one for each piece of a kind, and a drop.
pub(crate) type Candidates = ArrayVec<Move, MOST_ALIKE>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pattern {
    Exact(Move),
    Algebraic(Algebraic),
    Relative(Relative),
    Japanese(Japanese),
    Korean(Korean),
    Pass,
    /// Stored points, of which one is not on the board.
    OffBoard,
    Unreadable,
}

/// The habits of a writer of coordinates, which show only across a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dialect {
    /// The number of Red's back rank: 0 or 1.
    pub first_rank: u8,
    /// Whether the ranks named in the game leave only one numbering possible.
    pub ranks_proved: bool,
    /// Whether a letter's case fails to tell a piece from a file.
    pub careless_case: bool,
    /// How to take a text that is both WXF and Vietnamese, going by the texts that are only one.
    pub letters: Letters,
}

impl Dialect {
    pub fn of<'a>(patterns: impl Iterator<Item = &'a Pattern>) -> Self {
        let [mut any, mut zero, mut ten, mut from_one, mut cased] = [false; 5];
        let mut all_points = true;
        let (mut wxf, mut vietnamese) = (false, false);
        for pattern in patterns {
            if let Pattern::Relative(text) = pattern {
                wxf |= text.style.letters == Some(Letters::Wxf);
                vietnamese |= text.style.letters == Some(Letters::Vietnamese);
            }
            if let Pattern::Algebraic(text) = pattern {
                any = true;
                zero |= text.names_rank(0);
                ten |= text.names_rank(10);
                from_one |= text.suggests_ranks_from_one();
                cased |= text.relies_on_case();
                all_points &= text.is_two_points();
            }
        }
        Self {
            first_rank: u8::from((ten || from_one) && !zero),
            ranks_proved: !any || zero != ten,
            careless_case: !cased && !all_points,
            letters: match (wxf, vietnamese) {
                (true, false) => Letters::Wxf,
                (false, true) => Letters::Vietnamese,
                _ => Letters::Either,
            },
        }
    }
}

impl Pattern {
    /// Takes one move in any notation.
    pub fn scan(cursor: &mut Cursor) -> Option<Self> {
        (Algebraic::scan_plain_points(cursor).map(Self::Algebraic))
            .or_else(|| cursor.attempt(relative_scan::scan).map(Self::Relative))
            .or_else(|| cursor.attempt(Korean::scan).map(Self::Korean))
            .or_else(|| cursor.attempt(vietnamese::scan_signs).map(Self::Relative))
            .or_else(|| cursor.attempt(Algebraic::scan).map(Self::Algebraic))
            .or_else(|| cursor.attempt(Japanese::scan).map(Self::Japanese))
            .or_else(|| cursor.attempt(vietnamese::scan_words).map(Self::Relative))
    }

    /// Takes a word or a sign that stands for a pass, in a game that has them.
    pub fn scan_pass(cursor: &mut Cursor) -> Option<Self> {
        let words = ["--", "pass", "(pass)", "Z0", "0000", "패스", "パス", "停一着", "停一著"];
        words.iter().find(|word| cursor.eat_word(word))?;
        cursor.peek().is_none_or(|c| c != '-' && !c.is_alphanumeric()).then_some(Self::Pass)
    }

    /// What a field that holds one move says.
    pub fn of_text(text: &str) -> Self {
        let whole = |scan: fn(&mut Cursor) -> Option<Self>| {
            let mut cursor = Cursor::new(text.trim());
            scan(&mut cursor).filter(|_| cursor.peek().is_none())
        };
        let exact = text.parse().ok().map(Self::Exact);
        exact
            .or_else(|| whole(Self::scan))
            .or_else(|| whole(Self::scan_pass))
            .unwrap_or(Self::Unreadable)
    }

    /// Whether the text says where the piece stands, and so whose it is.
    pub fn names_origin(&self) -> bool {
        matches!(self, Self::Exact(_) | Self::Korean(Korean::Step { .. }))
            || matches!(self, Self::Algebraic(text) if text.is_two_points())
    }

    /// Whether this is a move that no name of an opening, such as 中炮进三兵, begins with.
    pub fn is_unmistakable(&self) -> bool {
        self.names_origin() || matches!(self, Self::Relative(text) if text.place.is_none())
    }

    /// The side that the spelling of a game's first two moves shows to have made the first.
    pub fn first_mover(&self, reply: Option<&Self>) -> Option<Side> {
        match (self, reply) {
            (Self::Relative(first), Some(Self::Relative(reply))) => {
                let (first, reply) = (first.style, reply.style);
                let by_script = first.script.filter(|&side| reply.script == Some(!side));
                by_script.or(first.glyph.filter(|&side| reply.glyph != Some(side)))
            }
            (Self::Relative(only), _) => {
                only.style.script.filter(|_| only.style.telling).or(only.style.glyph)
            }
            (Self::Japanese(text), _) => text.mover,
            _ => None,
        }
    }

    /// The legal moves that fit, of which there is at least one, front piece first.
    pub fn legal_moves(
        &self,
        position: &impl Position,
        dialect: Dialect,
        previous: Option<Move>,
    ) -> Result<Candidates, MoveError> {
        let mut moves = Candidates::new();
        self.gather(&mut moves, position, dialect, previous);
        moves.retain(|mv| position.is_legal(*mv));
        match self {
            Self::Algebraic(text) if moves.is_empty() && dialect.careless_case => {
                if let Some(other) = text.in_other_case() {
                    other.gather(&mut moves, position, dialect.first_rank);
                    moves.retain(|mv| position.is_legal(*mv));
                }
            }
            Self::Japanese(text) => text.narrow(&mut moves, position.turn()),
            _ => {}
        }
        if moves.is_empty() { Err(self.fault(position, dialect, previous)) } else { Ok(moves) }
    }

    /// Finds the moves that fit, whether legal or not.
    fn gather(
        &self,
        moves: &mut Candidates,
        position: &impl Position,
        dialect: Dialect,
        previous: Option<Move>,
    ) {
        match self {
            Self::Exact(mv) => moves.push(*mv),
            Self::Algebraic(text) => text.gather(moves, position, dialect.first_rank),
            Self::Relative(text) => {
                let is_vietnamese = text.style.letters == Some(Letters::Either)
                    && match dialect.letters {
                        Letters::Either => !text.fits_legal_move(position),
                        letters => letters == Letters::Vietnamese,
                    };
                if is_vietnamese { vietnamese::reread(*text) } else { *text }
                    .gather(moves, position);
            }
            Self::Pass => Korean::Pass.gather(moves, position),
            Self::Japanese(text) => text.gather(moves, position, previous),
            Self::Korean(text) => text.gather(moves, position),
            Self::OffBoard | Self::Unreadable => {}
        }
    }

    #[cold]
    fn fault(
        &self,
        position: &impl Position,
        dialect: Dialect,
        previous: Option<Move>,
    ) -> MoveError {
        match self {
            Self::OffBoard => return MoveError::OffBoard,
            Self::Unreadable => return MoveError::Unreadable,
            _ => {}
        }
        let mut moves = Candidates::new();
        self.gather(&mut moves, position, dialect, previous);
        // The piece that could reach the target is the one that the writer meant.
        let reaches =
            |mv: &Move| mv.from().is_some_and(|from| position.reach(from).contains(mv.to()));
        match moves.iter().min_by_key(|mv| !reaches(mv)).map(|&mv| (mv, position.check_move(mv))) {
            Some((mv, Err(reason))) => MoveError::Illegal { mv, reason },
            _ => MoveError::NoSuchPiece,
        }
    }
}
