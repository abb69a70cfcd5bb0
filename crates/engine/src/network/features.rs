//! The inputs of the built-in games' networks, which inference and training share.
//!
//! An input is a piece on a point, or "at least n of this piece in hand", as one side sees it:
//! its own pieces come first, and its own edge is rank 0.

use chuhe_rules::{Piece, Point, Position, Role, Side, Variant};

const BOARD_INPUTS: usize = Piece::COUNT * Point::COUNT;
/// Where each role's hand inputs start, in the order of [`Role::ALL`], and where the last end.
const HAND_STARTS: [usize; 8] = [0, 0, 4, 8, 12, 16, 20, 30];
const HAND_INPUTS: usize = HAND_STARTS[7];

/// The number of inputs.
pub const INPUTS: usize = BOARD_INPUTS + 2 * HAND_INPUTS;
/// The number of output layers.
pub const HEADS: usize = 4;

/// Stands for no input; its row is all zeros.
pub(super) const NONE: u16 = INPUTS as u16;

/// The inputs that are on, as `viewer` sees the position.
pub fn active(position: &impl Position, viewer: Side) -> impl Iterator<Item = u16> {
    let board = position.board().iter().map(move |(point, piece)| on_board(viewer, piece, point));
    let hands = Side::ALL.into_iter().flat_map(move |side| {
        position.hand(side).iter().flat_map(move |(role, count)| {
            (1..=count).map(move |nth| in_hand(viewer, Piece::new(side, role), nth))
        })
    });
    // Han's extra points make janggi lopsided, so one of the idle hand inputs says who is Han.
    let is_janggi = position.rule_set().variant() == Variant::Janggi;
    let deom = is_janggi.then(|| in_hand(viewer, Piece::new(Side::Black, Role::Soldier), 1));
    board.chain(hands).chain(deom).filter(|&input| input != NONE)
}

/// Which output layer judges a position: an ending is weighed otherwise than an opening.
#[inline(always)]
pub fn head(position: &impl Position) -> usize {
    head_for(position.board().occupied().count() as usize)
}

#[inline(always)]
pub(super) fn head_for(pieces: usize) -> usize {
    match pieces {
        ..=13 => 0,
        14..=19 => 1,
        20..=25 => 2,
        _ => 3,
    }
}

/// The piece that an input stands for, and its point unless it is in hand, if Red is the viewer.
pub fn meaning(input: u16) -> (Piece, Option<Point>) {
    let input = usize::from(input);
    let Some(slot) = input.checked_sub(BOARD_INPUTS) else {
        let piece = input / Point::COUNT;
        let piece = Piece::new(Side::ALL[piece % 2], Role::ALL[piece / 2]);
        return (piece, Point::from_index(input % Point::COUNT));
    };
    let role = HAND_STARTS.partition_point(|&start| start <= slot % HAND_INPUTS) - 1;
    (Piece::new(Side::ALL[slot / HAND_INPUTS % 2], Role::ALL[role]), None)
}

/// The same input as the other side sees it.
pub fn opposite(input: u16) -> u16 {
    let input = usize::from(input);
    if input >= BOARD_INPUTS {
        return (BOARD_INPUTS + (input - BOARD_INPUTS + HAND_INPUTS) % (2 * HAND_INPUTS)) as u16;
    }
    let (piece, point) = (input / Point::COUNT, input % Point::COUNT);
    ((piece ^ 1) * Point::COUNT + (9 - point / 9) * 9 + point % 9) as u16
}

/// The same input with left and right exchanged.
pub fn mirrored(input: u16) -> u16 {
    if usize::from(input) < BOARD_INPUTS { input - input % 9 + (8 - input % 9) } else { input }
}

#[inline(always)]
pub(super) fn on_board(viewer: Side, piece: Piece, point: Point) -> u16 {
    ((piece.index() ^ viewer.index()) * Point::COUNT + as_seen_by(viewer, point)) as u16
}

/// A point's index, counted from the viewer's edge.
#[inline(always)]
pub(super) fn as_seen_by(viewer: Side, point: Point) -> usize {
    let (file, rank) = (point.file().index(), point.rank().index());
    if viewer == Side::Red { point.index() } else { (9 - rank) * 9 + file }
}

/// The input for holding an `nth` such piece, counted from 1.
#[inline(always)]
pub(super) fn in_hand(viewer: Side, piece: Piece, nth: u8) -> u16 {
    let role: Role = piece.role();
    let slot = HAND_STARTS[role.index()] + usize::from(nth) - 1;
    if slot >= HAND_STARTS[role.index() + 1] {
        return NONE;
    }
    (BOARD_INPUTS + usize::from(piece.side() != viewer) * HAND_INPUTS + slot) as u16
}

#[cfg(test)]
mod tests {
    use chuhe_rules::Asakura;

    use super::*;

    fn sorted(inputs: impl Iterator<Item = u16>) -> Vec<u16> {
        let mut inputs: Vec<_> = inputs.collect();
        inputs.sort();
        inputs
    }

    #[test]
    fn views_and_mirrors_agree_with_the_positions_that_they_stand_for() {
        let position: Asakura = "1k7/9/2n6/9/9/9/P8/9/9/4K4[RPPbb] w".parse().unwrap();
        let mirror: Asakura = "7k1/9/6n2/9/9/9/8P/9/9/4K4[RPPbb] w".parse().unwrap();
        let red = || active(&position, Side::Red);
        let meanings: Vec<_> = red().map(meaning).collect();
        let letters: String = meanings.iter().map(|(piece, _)| piece.letter()).collect();
        assert_eq!(letters, "KPnkRPPbb");
        assert_eq!((meanings[1].1, meanings[4].1), ("a3".parse().ok(), None));
        assert_eq!(sorted(red().map(opposite)), sorted(active(&position, Side::Black)));
        assert_eq!(sorted(red().map(mirrored)), sorted(active(&mirror, Side::Red)));
    }
}
