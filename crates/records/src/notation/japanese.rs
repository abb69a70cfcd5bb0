//! A notation in the manner of shogi's: the target, the piece, and which piece if need be.
//!
//! Files count 1-9 from Red's right and ranks 一-十 from Black's side, whoever moves.

use chuhe_rules::{Move, Point, Position, Role, Side};

use super::glyphs::{self, JAPANESE, NUMERALS, name_of};
use super::{Candidates, Cursor};
use crate::layout::{advance_of, file_number, own_point};

/// Where the piece stands among those that could make the move, as the mover sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stand {
    Left,
    Right,
    /// Straight behind the target.
    Behind,
}

const STANDS: [(char, Stand); 3] =
    [('左', Stand::Left), ('右', Stand::Right), ('直', Stand::Behind)];

/// Each motion with the sign of the ranks that it gains.
const MOTIONS: [(char, i32); 3] = [('上', 1), ('引', -1), ('寄', 0)];

/// The words that tell like pieces apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Which {
    stand: Option<Stand>,
    motion: Option<i32>,
    origin: Option<Point>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Japanese {
    /// `None` for 同, the target of the move before.
    to: Option<Point>,
    role: Role,
    which: Which,
    is_drop: bool,
    /// The side named by ▲ or △.
    pub mover: Option<Side>,
}

fn meaning<T: Copy>(words: &[(char, T)]) -> impl Fn(char) -> Option<T> {
    move |c| words.iter().find(|word| word.0 == c).map(|word| word.1)
}

fn word_for<T: PartialEq>(words: &[(char, T)], meant: Option<T>) -> Option<char> {
    words.iter().find(|word| Some(&word.1) == meant.as_ref()).map(|word| word.0)
}

fn scan_point(cursor: &mut Cursor, digits_allowed: bool) -> Option<Point> {
    let file = cursor.take(|c| c.to_digit(10))?;
    let row = match cursor.take(|c| NUMERALS.iter().position(|&numeral| numeral == c)) {
        Some(index) => index as u32 + 1,
        None => cursor.number().filter(|&row| digits_allowed && row <= 10)?,
    };
    own_point(Side::Red, file as i32, 10 - row as i32)
}

fn write_point(text: &mut String, point: Point) {
    text.push(glyphs::full_width_digit(file_number(Side::Red, point) as u8));
    text.push(NUMERALS[advance_of(Side::Black, point) as usize]);
}

fn scan_role(cursor: &mut Cursor) -> Option<Role> {
    let long_names = [
        ("酔象", Role::Elephant),
        ("醉象", Role::Elephant),
        ("太子", Role::Elephant),
        ("龍王", Role::General),
        ("竜王", Role::General),
    ];
    let long = long_names.into_iter().find(|(name, _)| cursor.eat_word(name));
    long.map(|(_, role)| role)
        .or_else(|| cursor.take(|c| glyphs::role(c).filter(|_| !c.is_ascii())))
}

impl Japanese {
    pub fn scan(cursor: &mut Cursor) -> Option<Self> {
        let marks = [('▲', Side::Red), ('☗', Side::Red), ('△', Side::Black), ('☖', Side::Black)];
        let mover = cursor.take(meaning(&marks));
        let to = if cursor.eat('同') {
            cursor.skip_blanks();
            None
        } else {
            Some(scan_point(cursor, false)?)
        };
        let role = scan_role(cursor)?;
        let which = Which {
            stand: cursor.take(meaning(&STANDS)),
            motion: cursor.take(meaning(&MOTIONS)),
            origin: cursor.attempt(|ahead| {
                ahead.eat('(').then_some(())?;
                scan_point(ahead, true).filter(|_| ahead.eat(')'))
            }),
        };
        let is_drop = which == Which::default() && cursor.eat('打');
        Some(Self { to, role, which, is_drop, mover })
    }

    pub fn gather(&self, moves: &mut Candidates, position: &impl Position, previous: Option<Move>) {
        let Some(to) = self.to.or(previous.map(Move::to)) else { return };
        if !self.is_drop {
            let origins = position.board().pieces(position.turn(), self.role).into_iter();
            moves.extend(origins.filter(|&from| from != to).map(|from| Move::new(from, to)));
        }
        let may_drop = self.is_drop || self.which == Which::default();
        moves.extend((may_drop && self.role != Role::General).then(|| Move::drop(self.role, to)));
    }

    /// Keeps, of the legal moves to the target, those that the text picks out.
    pub fn narrow(&self, moves: &mut Candidates, side: Side) {
        // As in shogi, 打 may be left out when no piece on the board can make the move.
        if moves.iter().any(|mv| mv.from().is_some()) {
            self.which.narrow(moves, side);
        }
    }
}

fn motion(side: Side, from: Point, to: Point) -> i32 {
    (advance_of(side, to) - advance_of(side, from)).signum()
}

impl Which {
    fn narrow(self, moves: &mut Candidates, side: Side) {
        moves.retain(|&mut mv| {
            mv.from().is_some_and(|from| {
                let (to, gain) = (mv.to(), motion(side, from, mv.to()));
                self.origin.is_none_or(|origin| origin == from)
                    && self.motion.is_none_or(|motion| motion == gain)
                    && (self.stand != Some(Stand::Behind)
                        || (gain == 1 && from.file() == to.file()))
            })
        });
        let file = |mv: &Move| mv.from().map(|from| file_number(side, from));
        let outermost = match self.stand {
            Some(Stand::Left) => moves.iter().map(file).max(),
            Some(Stand::Right) => moves.iter().map(file).min(),
            _ => None,
        };
        moves.retain(|mv| outermost.is_none_or(|outermost| file(mv) == outermost));
    }

    /// The fewest words that pick out `mv`, in shogi's order of preference.
    fn describe(rivals: &Candidates, side: Side, from: Point, mv: Move) -> Self {
        let motion = Some(motion(side, from, mv.to()));
        let [left, right, behind] = STANDS.map(|(_, stand)| Some(stand));
        let choices = [
            (None, None),
            (None, motion),
            (behind, None),
            (left, None),
            (right, None),
            (left, motion),
            (right, motion),
        ];
        let picks_out = |which: &Self| {
            let mut moves = rivals.clone();
            which.narrow(&mut moves, side);
            moves.as_slice() == [mv]
        };
        (choices.into_iter().map(|(stand, motion)| Self { stand, motion, origin: None }))
            .find(picks_out)
            .unwrap_or(Self { origin: Some(from), ..Self::default() })
    }
}

pub(crate) fn write(text: &mut String, position: &impl Position, role: Role, mv: Move) {
    let side = position.turn();
    write_point(text, mv.to());
    text.push(name_of(&JAPANESE, side, role));
    let Some(from) = mv.from() else { return text.push('打') };
    let rivals = (position.board().pieces(side, role).into_iter())
        .filter(|&rival| rival != mv.to())
        .map(|rival| Move::new(rival, mv.to()))
        .filter(|&rival| position.is_legal(rival))
        .collect();
    let which = Which::describe(&rivals, side, from, mv);
    text.extend(word_for(&STANDS, which.stand));
    text.extend(word_for(&MOTIONS, which.motion));
    if let Some(origin) = which.origin {
        text.push('（');
        write_point(text, origin);
        text.push('）');
    }
}
