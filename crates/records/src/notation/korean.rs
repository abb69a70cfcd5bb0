//! Janggi's numeric notation: origin, piece and target, as in `79졸78`.
//!
//! A point is its row, 1-9 and then 0 from Han's side, and its file, 1-9 from Cho's left.

use chuhe_rules::{Move, Point, Position, Role, Side};

use super::glyphs::{self, HANGUL, name_of};
use super::{Candidates, Cursor};
use crate::layout::{point, rank_of, x_of};

const PASS: &str = "한수쉼";
const CHECK: &str = "장군";

#[derive(Clone, Copy, Debug)]
pub(crate) enum Korean {
    Step { role: Role, from: Point, to: Point },
    Pass,
}

fn scan_point(cursor: &mut Cursor) -> Option<Point> {
    let row = cursor.take(|c| c.to_digit(10))? as i32;
    let file = cursor.take(|c| c.to_digit(10))? as i32;
    point(file - 1, (10 - row) % 10)
}

fn write_point(text: &mut String, point: Point) {
    text.extend(
        [(10 - rank_of(point)) % 10, x_of(point) + 1].map(|digit| char::from(b'0' + digit as u8)),
    );
}

/// The side that a character names.
pub(crate) fn side(c: char) -> Option<Side> {
    match c {
        '초' | '楚' => Some(Side::Red),
        '한' | '漢' => Some(Side::Black),
        _ => None,
    }
}

/// The piece that a syllable of Hangul or a Chinese character stands for.
pub(crate) fn role(c: char) -> Option<Role> {
    match c {
        '궁' | '왕' | '宮' | '王' => Some(Role::General),
        _ if c.is_ascii() => None,
        _ => (Role::ALL.into_iter())
            .find(|&role| Side::ALL.iter().any(|&side| name_of(&HANGUL, side, role) == c))
            .or(glyphs::role(c)),
    }
}

/// A piece's name, which may follow its side's. A general may go by its side's name alone.
fn scan_role(cursor: &mut Cursor) -> Option<Role> {
    let owner = cursor.take(side);
    cursor.take(role).or(owner.map(|_| Role::General))
}

impl Korean {
    pub fn scan(cursor: &mut Cursor) -> Option<Self> {
        if [PASS, "한수 쉼", "@@@@"].iter().any(|word| cursor.eat_word(word)) {
            return Some(Self::Pass);
        }
        // Fairy-Stockfish puts a letter first: `P79-78`, `R01x41`.
        if let Some(role) = cursor.take(Role::from_letter) {
            let from = scan_point(cursor)?;
            cursor.take(|c| matches!(c, '-' | 'x').then_some(()))?;
            return Some(Self::Step { role, from, to: scan_point(cursor)? });
        }
        let (from, role, to) = (scan_point(cursor)?, scan_role(cursor)?, scan_point(cursor)?);
        // The piece that was captured, and what the move declares.
        let eat_call = |cursor: &mut Cursor| {
            [CHECK, "멍군", "빅장", "외통"].iter().any(|call| cursor.eat_word(call))
        };
        if !eat_call(cursor) && !{ *cursor }.eat_word(PASS) {
            cursor.attempt(scan_role);
        }
        while eat_call(cursor) {}
        Some(Self::Step { role, from, to })
    }

    pub fn gather(&self, moves: &mut Candidates, position: &impl Position) {
        match *self {
            Self::Step { role, from, to } => {
                let fits = position.board().piece_at(from).is_none_or(|piece| piece.role() == role);
                moves.extend(fits.then(|| Move::new(from, to)));
            }
            Self::Pass => {
                let general = position.board().pieces(position.turn(), Role::General).first();
                moves.extend(general.map(|general| Move::new(general, general)));
            }
        }
    }
}

pub(crate) fn write(text: &mut String, position: &impl Position, role: Role, mv: Move) {
    let Some(from) = mv.from().filter(|_| !mv.is_pass()) else { return text.push_str(PASS) };
    write_point(text, from);
    text.push(name_of(&HANGUL, position.turn(), role));
    write_point(text, mv.to());
    text.extend(position.captured_by(mv).map(|piece| name_of(&HANGUL, piece.side(), piece.role())));
    if position.gives_check(mv) {
        text.push_str(CHECK);
    }
}
