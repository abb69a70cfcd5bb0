//! Chinese and WXF notation: piece, file, direction and number, all as the mover sees them.

use arrayvec::ArrayVec;
use chuhe_rules::{Move, Point, Position, Role, Side};

use super::glyphs::{self, LETTERS, NUMERALS, SIMPLIFIED, TRADITIONAL, name_of};
use super::pattern::MOST_ALIKE;
use super::{Candidates, Notation};
use crate::layout::{advance_of, file_number, own_point};

/// Which of several like pieces on a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Front,
    Middle,
    Rear,
    /// Counted from 1, front to back. Without a file, the count runs through every file that holds
    /// several, from the mover's right.
    Ordinal(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forward,
    Back,
    Sideways,
}

/// Whose letters a move is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Letters {
    Wxf,
    Vietnamese,
    /// `P2-5` and `B7.1` mean something in both. They are scanned as WXF.
    Either,
}

/// Signs of whose move it is. None is sure, since writers mix them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    /// Numerals for Red and digits for Black, or capitals for Red and small letters for Black.
    pub script: Option<Side>,
    /// Whether the script is one that writers seldom use for both sides.
    pub telling: bool,
    /// The side whose pieces bear the character that was used.
    pub glyph: Option<Side>,
    pub letters: Option<Letters>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Relative {
    pub role: Role,
    pub place: Option<Place>,
    pub file: Option<u8>,
    pub direction: Direction,
    pub amount: u8,
    pub style: Style,
}

/// The mover's pieces of one kind, right-hand file first and front to back within a file.
fn in_order(position: &impl Position, role: Role) -> ArrayVec<Point, MOST_ALIKE> {
    let side = position.turn();
    let mut pieces: ArrayVec<Point, MOST_ALIKE> =
        position.board().pieces(side, role).into_iter().collect();
    pieces.sort_unstable_by_key(|&piece| (file_number(side, piece), -advance_of(side, piece)));
    pieces
}

fn files(pieces: &[Point]) -> impl Iterator<Item = &[Point]> + Clone {
    pieces.chunk_by(|a, b| a.file() == b.file())
}

fn tandems(pieces: &[Point]) -> impl Iterator<Item = &[Point]> + Clone {
    files(pieces).filter(|file| file.len() > 1)
}

/// Whether the last number is the target file even when the piece goes forward or back.
fn moves_aslant(role: Role) -> bool {
    matches!(role, Role::Horse | Role::Elephant | Role::Advisor)
}

impl Relative {
    pub fn gather(&self, moves: &mut Candidates, position: &impl Position) {
        let side = position.turn();
        let pieces = in_order(position, self.role);
        let mut add = |from: Option<&Point>| {
            moves.extend(from.and_then(|&from| Some(Move::new(from, self.target(side, from)?))));
        };
        if let (Some(Place::Ordinal(n)), None) = (self.place, self.file) {
            return add(tandems(&pieces).flatten().nth(usize::from(n - 1)));
        }
        for file in files(&pieces) {
            if self.file.is_some_and(|n| file_number(side, file[0]) != i32::from(n)) {
                continue;
            }
            match self.place {
                None => file.iter().for_each(|from| add(Some(from))),
                Some(_) if file.len() == 1 => {}
                Some(Place::Front) => add(file.first()),
                Some(Place::Middle) => {
                    add(file.get(file.len() / 2).filter(|_| file.len() % 2 == 1))
                }
                Some(Place::Rear) => add(file.last()),
                Some(Place::Ordinal(n)) => add(file.get(usize::from(n - 1))),
            }
        }
    }

    fn target(&self, side: Side, from: Point) -> Option<Point> {
        let (file, advance, amount) =
            (file_number(side, from), advance_of(side, from), i32::from(self.amount));
        let sign = match self.direction {
            Direction::Forward => 1,
            Direction::Back => -1,
            Direction::Sideways => {
                return own_point(side, amount, advance).filter(|&to| to != from);
            }
        };
        let (to_file, ranks) = match self.role {
            Role::Advisor => (amount, 1),
            Role::Elephant => (amount, 2),
            Role::Horse => (amount, (3 - (amount - file).abs()).max(1)),
            _ => (file, amount),
        };
        own_point(side, to_file, advance + sign * ranks)
    }

    pub fn fits_legal_move(&self, position: &impl Position) -> bool {
        let mut moves = Candidates::new();
        self.gather(&mut moves, position);
        moves.iter().any(|&mv| position.is_legal(mv))
    }

    /// Names the piece at `from` by its file and its place on it, if it was counted across files.
    pub fn by_file(self, position: &impl Position, from: Point) -> Self {
        let Some(Place::Ordinal(_)) = self.place else { return self };
        let mut tandem = in_order(position, self.role);
        tandem.retain(|piece| piece.file() == from.file());
        let place = match tandem.iter().take_while(|&&piece| piece != from).count() {
            0 => Place::Front,
            index if index + 1 == tandem.len() => Place::Rear,
            _ if tandem.len() == 3 => Place::Middle,
            index => Place::Ordinal(index as u8 + 1),
        };
        Self { place: Some(place), file: Some(file_number(position.turn(), from) as u8), ..self }
    }

    pub fn describe(position: &impl Position, role: Role, from: Point, to: Point) -> Self {
        let side = position.turn();
        let ranks = advance_of(side, to) - advance_of(side, from);
        let direction = match ranks {
            0 => Direction::Sideways,
            1.. => Direction::Forward,
            _ => Direction::Back,
        };
        let by_file = ranks == 0 || moves_aslant(role);
        let amount = if by_file { file_number(side, to) } else { ranks.abs() } as u8;
        let file = Some(file_number(side, from) as u8);
        let plain = Self { role, place: None, file, direction, amount, style: Style::default() };

        let pieces = in_order(position, role);
        let Some(tandem) = tandems(&pieces).find(|file| file.contains(&from)) else { return plain };
        if matches!(role, Role::Advisor | Role::Elephant) {
            let can_move = |&&other: &&Point| {
                plain.target(side, other).is_some_and(|to| position.is_legal(Move::new(other, to)))
            };
            if tandem.iter().filter(can_move).count() <= 1 {
                return plain;
            }
        }
        let index = tandems(&pieces).flatten().take_while(|&&piece| piece != from).count();
        let place = match index {
            _ if tandem.len() > 3 || tandems(&pieces).count() > 1 => {
                Place::Ordinal(index as u8 + 1)
            }
            0 => Place::Front,
            _ if index + 1 == tandem.len() => Place::Rear,
            _ => Place::Middle,
        };
        Self { place: Some(place), file: None, ..plain }
    }
}

pub(crate) fn write(
    text: &mut String,
    notation: Notation,
    position: &impl Position,
    role: Role,
    mv: Move,
) {
    let Some(from) = mv.from() else { return };
    let side = position.turn();
    let described = Relative::describe(position, role, from, mv.to());
    let (names, [front, middle, rear], directions) = match notation {
        Notation::Wxf => (&LETTERS, ['+', '2', '-'], ['+', '-', '=']),
        Notation::Traditional => (&TRADITIONAL, ['前', '中', '後'], ['進', '退', '平']),
        _ => (&SIMPLIFIED, ['前', '中', '后'], ['进', '退', '平']),
    };
    let number = |side, n: u8| match (notation, side) {
        (Notation::Wxf, _) => char::from(b'0' + n),
        (_, Side::Red) => NUMERALS[usize::from(n - 1)],
        (_, Side::Black) => glyphs::full_width_digit(n),
    };
    text.extend(described.place.map(|place| match place {
        Place::Front => front,
        Place::Middle => middle,
        Place::Rear => rear,
        Place::Ordinal(n) => number(Side::Red, n),
    }));
    text.push(name_of(names, side, role));
    text.extend(described.file.map(|file| number(side, file)));
    text.extend([directions[described.direction as usize], number(side, described.amount)]);
}
