//! The ways in which notations and file formats number points and pieces.

use chuhe_rules::{Board, Piece, Point, Role, Side};

/// The point on file `x`, counted from Red's left, and `rank`, counted from Red's side.
pub(crate) fn point(x: i32, rank: i32) -> Option<Point> {
    Point::at(x.try_into().ok()?, rank.try_into().ok()?)
}

/// The point on file `x` and `row`, counted from Black's side.
pub(crate) fn point_in_row(x: u8, row: u8) -> Option<Point> {
    point(x.into(), 9 - i32::from(row))
}

pub(crate) fn x_of(point: Point) -> i32 {
    point.file().index() as i32
}

pub(crate) fn rank_of(point: Point) -> i32 {
    point.rank().index() as i32
}

/// The file, 1-9 from the right hand of `side`.
pub(crate) fn file_number(side: Side, point: Point) -> i32 {
    if side == Side::Red { 9 - x_of(point) } else { x_of(point) + 1 }
}

/// The rank, 0-9 from the back line of `side`.
pub(crate) fn advance_of(side: Side, point: Point) -> i32 {
    if side == Side::Red { rank_of(point) } else { 9 - rank_of(point) }
}

/// The inverse of [`file_number`] and [`advance_of`].
pub(crate) fn own_point(side: Side, file: i32, advance: i32) -> Option<Point> {
    if side == Side::Red { point(9 - file, advance) } else { point(file - 1, 9 - advance) }
}

/// A position as XQF, DhtmlXQ and old CBL store it: a point for each piece of the full set.
pub(crate) type Slots = [Option<Point>; 32];

fn slot_piece(slot: usize) -> Piece {
    let role = match slot % 16 {
        0 | 8 => Role::Chariot,
        1 | 7 => Role::Horse,
        2 | 6 => Role::Elephant,
        3 | 5 => Role::Advisor,
        4 => Role::General,
        9 | 10 => Role::Cannon,
        _ => Role::Soldier,
    };
    Piece::new(if slot < 16 { Side::Red } else { Side::Black }, role)
}

/// Fails with the point on which two pieces stand.
pub(crate) fn board_of(slots: &Slots) -> Result<Board, Point> {
    let mut board = Board::empty();
    for (slot, point) in slots.iter().enumerate().filter_map(|(slot, at)| Some((slot, (*at)?))) {
        if board.put(point, slot_piece(slot)).is_some() {
            return Err(point);
        }
    }
    Ok(board)
}

/// Fills each side's slots from its right hand. Fails if a side has more than a full set.
pub(crate) fn slots_of(board: &Board) -> Option<Slots> {
    let mut slots = [None; 32];
    let mut pieces: Vec<(Point, Piece)> = board.iter().collect();
    pieces.sort_by_cached_key(|&(point, piece)| file_number(piece.side(), point) as usize);
    for (point, piece) in pieces {
        let slot = (0..32).find(|&slot| slots[slot].is_none() && slot_piece(slot) == piece)?;
        slots[slot] = Some(point);
    }
    Some(slots)
}
