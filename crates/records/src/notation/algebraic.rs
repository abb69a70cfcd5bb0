//! Notations that name points: ICCS (`h2e2`), and algebraic (`Che2`, `cxc4`, `E@e5`).

use chuhe_rules::{Move, Point, Position, Role};

use super::glyphs::{self, LETTERS, name_of};
use super::{Candidates, Cursor};
use crate::layout::{point, rank_of, x_of};

/// Ranks are as written, since only the whole game shows whether they count from 0 or from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Algebraic {
    role: Option<Role>,
    from_file: Option<u8>,
    from_rank: Option<u8>,
    to_file: u8,
    to_rank: u8,
    is_drop: bool,
    /// The only letter before the target. Five letters name both a piece and a file.
    initial: Option<u8>,
    /// Whether the text has both a capital and a small letter.
    mixed_case: bool,
}

fn file(c: char) -> Option<u8> {
    matches!(c, 'a'..='i' | 'A'..='I').then(|| c.to_ascii_lowercase() as u8 - b'a')
}

fn rank(cursor: &mut Cursor) -> Option<u8> {
    let digit = cursor.take(|c| c.to_digit(10))?;
    Some(if digit == 1 && cursor.eat('0') { 10 } else { digit as u8 })
}

fn letter(c: char) -> Option<char> {
    (c.is_ascii() && (file(c).is_some() || glyphs::role(c).is_some())).then_some(c)
}

impl Algebraic {
    /// A short cut for `h2e2` and `H2-E2`, of which large collections consist.
    #[inline]
    pub fn scan_plain_points(cursor: &mut Cursor) -> Option<Self> {
        let (from, to, length) = match *cursor.rest().as_bytes() {
            [x @ b'a'..=b'i', y, to_x @ b'a'..=b'i', to_y, b' ' | b'\n', ..] => {
                ([x, y], [to_x, to_y], 4)
            }
            [x @ b'A'..=b'I', y, b'-', to_x @ b'A'..=b'I', to_y, b' ' | b'\n', ..] => {
                ([x, y], [to_x, to_y], 5)
            }
            _ => return None,
        };
        let point = |[x, y]: [u8; 2]| Some((file(x.into())?, char::from(y).to_digit(10)? as u8));
        let ((from_file, from_rank), (to_file, to_rank)) = (point(from)?, point(to)?);
        cursor.advance(length);
        let origin = Self {
            from_file: Some(from_file),
            from_rank: Some(from_rank),
            ..Self::to(to_file, to_rank)
        };
        Some(Self { initial: Some(from[0]), ..origin })
    }

    pub fn scan(cursor: &mut Cursor) -> Option<Self> {
        let first = cursor.take(letter)?;
        // Try the longest origin first: `Ca4` has none, `Cca4` a file, `C2a4` a rank.
        let second = cursor.peek().and_then(file).and(cursor.peek());
        let mut origins = [(true, true), (true, false), (false, true), (false, false)].into_iter();
        let with_origin = origins.find_map(|(has_file, has_rank)| {
            cursor.attempt(|ahead| {
                let from_file = if has_file { Some(ahead.take(|_| file(second?))?) } else { None };
                let from_rank = if has_rank { Some(rank(ahead)?) } else { None };
                Self::scan_target(ahead, first, from_file, from_rank)
            })
        });
        let text = with_origin.or_else(|| Some(Self::to(file(first)?, rank(cursor)?)))?;
        cursor.eat_if(|c| matches!(c, '+' | '#'));
        Some(text)
    }

    fn to(to_file: u8, to_rank: u8) -> Self {
        Self {
            role: None,
            from_file: None,
            from_rank: None,
            to_file,
            to_rank,
            is_drop: false,
            initial: None,
            mixed_case: false,
        }
    }

    fn scan_target(
        cursor: &mut Cursor,
        first: char,
        from_file: Option<u8>,
        from_rank: Option<u8>,
    ) -> Option<Self> {
        let link = cursor.take(|c| "xX×:-→@*".contains(c).then_some(c));
        let target = cursor.bump()?;
        let mut text = Self::to(file(target)?, rank(cursor)?);
        text.from_rank = from_rank;
        text.mixed_case = first.is_ascii_uppercase() && target.is_ascii_lowercase();
        text.is_drop = matches!(link, Some('@' | '*'));
        if text.is_drop || from_file.is_some() {
            text.role = Some(glyphs::role(first)?);
            text.from_file = from_file;
            return (!text.is_drop || (from_file, from_rank) == (None, None)).then_some(text);
        }
        let two_points = from_rank.is_some() && (!text.mixed_case || link == Some('-'));
        let is_file = first.is_ascii_lowercase() || two_points;
        text.initial = Some(first as u8);
        match (glyphs::role(first), file(first)) {
            (Some(role), x) if x.is_none() || !is_file => text.role = Some(role),
            (_, x) => text.from_file = x,
        }
        Some(text)
    }

    /// The reading in which the first letter is a piece rather than a file, or the reverse.
    pub fn in_other_case(&self) -> Option<Self> {
        let initial = char::from(self.initial?);
        let (role, x) = (glyphs::role(initial)?, file(initial)?);
        let (role, from_file) =
            if self.role.is_some() { (None, Some(x)) } else { (Some(role), None) };
        Some(Self { role, from_file, ..*self })
    }

    pub fn names_rank(&self, rank: u8) -> bool {
        self.to_rank == rank || self.from_rank == Some(rank)
    }

    pub fn is_two_points(&self) -> bool {
        self.role.is_none() && self.from_rank.is_some()
    }

    /// Whether the writer put a capital for a piece, and not merely at the start of `H2e2`.
    pub fn relies_on_case(&self) -> bool {
        self.mixed_case && self.role.is_some() && self.from_rank.is_none()
    }

    /// Whether this is spelled as by the programs that count ranks from 1.
    pub fn suggests_ranks_from_one(&self) -> bool {
        !self.is_drop && self.role == Some(Role::Soldier)
    }

    pub fn gather(&self, moves: &mut Candidates, position: &impl Position, first_rank: u8) {
        let rank = |written: u8| i32::from(written) - i32::from(first_rank);
        let Some(to) = point(self.to_file.into(), rank(self.to_rank)) else { return };
        let role = self.role.unwrap_or(Role::Soldier);
        if self.is_drop {
            moves.extend((role != Role::General).then(|| Move::drop(role, to)));
        } else if let (None, Some(x), Some(y)) = (self.role, self.from_file, self.from_rank) {
            moves.extend(point(x.into(), rank(y)).map(|from| Move::new(from, to)));
        } else {
            // A bare target means the soldier on that file.
            let from_file = self.from_file.or(self.role.is_none().then_some(self.to_file));
            let origins =
                position.board().pieces(position.turn(), role).into_iter().filter(|&from| {
                    // A general's move to its own point is a pass.
                    (from != to || role == Role::General)
                        && from_file.is_none_or(|x| x_of(from) == i32::from(x))
                        && self.from_rank.is_none_or(|y| rank_of(from) == rank(y))
                });
            moves.extend(origins.map(|from| Move::new(from, to)));
        }
    }
}

fn file_letter(point: Point) -> char {
    char::from(b'a' + x_of(point) as u8)
}

fn rank_digit(point: Point) -> char {
    char::from(b'0' + rank_of(point) as u8)
}

/// What `Move` displays as, without the cost of formatting.
pub(crate) fn write_points(text: &mut String, mv: Move) {
    match mv.from() {
        Some(from) => text
            .extend([from, mv.to()].into_iter().flat_map(|at| [file_letter(at), rank_digit(at)])),
        None => text.push_str(&mv.to_string()),
    }
}

/// The like pieces that could also move to a point.
#[derive(Default)]
struct Rivals {
    any: bool,
    same_file: bool,
    same_rank: bool,
}

impl Rivals {
    fn of(position: &impl Position, role: Role, from: Point, to: Point) -> Self {
        let mut rivals = Self::default();
        for rival in position.board().pieces(position.turn(), role) {
            if rival != from && position.is_legal(Move::new(rival, to)) {
                rivals.any = true;
                rivals.same_file |= x_of(rival) == x_of(from);
                rivals.same_rank |= rank_of(rival) == rank_of(from);
            }
        }
        rivals
    }
}

/// As Fairy-Stockfish writes a move on the board: ranks count from 1, and a soldier is a `P`.
pub(crate) fn write_fairy(text: &mut String, position: &impl Position, mv: Move) {
    let piece = mv.from().and_then(|from| Some((from, position.board().piece_at(from)?.role())));
    let Some((from, role)) = piece else { return write_points(text, mv) };
    let Rivals { any, same_file, same_rank } = Rivals::of(position, role, from, mv.to());
    let rank = |point| (rank_of(point) + 1).to_string();
    text.push(name_of(&LETTERS, position.turn(), role));
    text.extend((any && (!same_file || same_rank)).then(|| file_letter(from)));
    text.extend(same_file.then(|| rank(from)));
    text.extend(position.captured_by(mv).map(|_| 'x'));
    text.push(file_letter(mv.to()));
    text.push_str(&rank(mv.to()));

    let mut after = position.clone();
    if !mv.is_pass() && after.play(mv).is_ok() && after.is_check() {
        text.push(if after.legal_moves().is_empty() { '#' } else { '+' });
    }
}

pub(crate) fn write(text: &mut String, position: &impl Position, role: Role, mv: Move) {
    let (side, to) = (position.turn(), mv.to());
    let letter = name_of(&LETTERS, side, role);
    if let Some(from) = mv.from() {
        let captures = position.captured_by(mv).is_some();
        let Rivals { any, same_file, same_rank } = Rivals::of(position, role, from, to);
        let names_file = if role == Role::Soldier {
            captures || x_of(from) != x_of(to)
        } else {
            text.push(letter);
            any && (!same_file || same_rank)
        };
        text.extend(names_file.then(|| file_letter(from)));
        text.extend(same_file.then(|| rank_digit(from)));
        text.extend(captures.then_some('x'));
    } else {
        text.extend([letter, '@']);
    }
    text.extend([file_letter(to), rank_digit(to)]);

    let mut after = position.clone();
    if !mv.is_pass() && after.play(mv).is_ok() {
        text.extend(after.winner().map(|_| '#').or(after.is_check().then_some('+')));
    }
}
