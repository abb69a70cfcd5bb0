//! Positions and moves as an `.xqb` book stores them: with Red to move, and one way round.

use chuhe_rules::{AnyPosition, Move, Point, Position, Role, Side, Variant};

/// In the order of their codes, from 1.
const ROLES: [Role; 7] = [
    Role::Chariot,
    Role::Horse,
    Role::Elephant,
    Role::Advisor,
    Role::General,
    Role::Cannon,
    Role::Soldier,
];

/// A bit for each point and four for each of up to 32 pieces.
const MOST_BYTES: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl Key {
    /// `codes` has a piece's code, or 0, for each point.
    fn of(codes: &[u8; 90]) -> Option<Self> {
        let (mut bytes, mut place) = ([0; MOST_BYTES], 0_usize);
        for &code in codes {
            let (bits, count) = if code == 0 { (0, 1) } else { (16 | code, 5) };
            for bit in (0..count).rev() {
                *bytes.get_mut(place / 8)? |= (bits >> bit & 1) << (7 - place % 8);
                place += 1;
            }
        }
        Some(Self { bytes, length: place.div_ceil(8) as u8 })
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }
}

/// A position's key, and the way from its board to the stored one.
pub(super) struct Stored {
    pub(super) key: Key,
    /// Whether it is its own mirror image.
    pub(super) is_symmetrical: bool,
    is_turned: bool,
    is_mirrored: bool,
}

impl Stored {
    /// None for any game but xiangqi.
    pub(super) fn of(position: &AnyPosition) -> Option<Self> {
        if position.rule_set().variant() != Variant::Xiangqi {
            return None;
        }
        let is_turned = position.turn() == Side::Black;
        let (mut plain, mut mirrored) = ([0; 90], [0; 90]);
        for (point, piece) in position.board().iter() {
            let role = ROLES.iter().position(|&role| role == piece.role())? as u8;
            let code = role + if piece.side() == position.turn() { 1 } else { 9 };
            let (row, x) = row_and_x(oriented(point, is_turned, false));
            (plain[row * 9 + x], mirrored[row * 9 + 8 - x]) = (code, code);
        }
        Some(Self {
            key: Key::of(&plain.max(mirrored))?,
            is_symmetrical: plain == mirrored,
            is_turned,
            is_mirrored: mirrored > plain,
        })
    }

    /// Four hexadecimal digits: the row and x of each end.
    pub(super) fn encode(&self, mv: Move) -> Option<u16> {
        let end = |point| {
            let (row, x) = row_and_x(oriented(point, self.is_turned, self.is_mirrored));
            (row << 4 | x) as u16
        };
        Some(end(mv.from()?) << 8 | end(mv.to()))
    }

    pub(super) fn decode(&self, code: u16) -> Option<Move> {
        let [from, to] = code.to_be_bytes().map(|end| {
            let point = Point::at(usize::from(end & 15), 9_usize.checked_sub((end >> 4).into())?)?;
            Some(oriented(point, self.is_turned, self.is_mirrored))
        });
        Some(Move::new(from?, to?))
    }
}

/// Its own inverse.
fn oriented(point: Point, is_turned: bool, is_mirrored: bool) -> Point {
    let point = if is_turned { point.flipped() } else { point };
    if is_turned != is_mirrored { point.mirrored() } else { point }
}

fn row_and_x(point: Point) -> (usize, usize) {
    (9 - point.rank().index(), point.file().index())
}
