//! A number for every move that a game can ever have.

use std::sync::LazyLock;

use chuhe_rules::referee::Game;
use chuhe_rules::{Bitboard, Move, Point, Role, Side, Variant};

use crate::seen_by;

/// The moves of one game under any of its switches, as Red would play them. They are in the order
/// of their origins and then their targets, from `a0`, `b0` to `i9`, with drops last.
#[derive(Debug)]
pub struct Actions {
    moves: Vec<Move>,
    /// By mover and [`slot`].
    numbers: [Vec<Option<u16>>; 2],
}

impl Actions {
    /// The numbering of a game's moves, if it has one.
    pub fn of(variant: Variant) -> Option<&'static Actions> {
        static XIANGQI: LazyLock<Actions> = LazyLock::new(|| Actions::new(xiangqi, &[]));
        static ASAKURA: LazyLock<Actions> = LazyLock::new(|| Actions::new(asakura, &Role::IN_HAND));
        static JANGGI: LazyLock<Actions> = LazyLock::new(|| Actions::new(janggi, &[]));
        match variant {
            Variant::Xiangqi => Some(&XIANGQI),
            Variant::Asakura => Some(&ASAKURA),
            Variant::Janggi => Some(&JANGGI),
            _ => None,
        }
    }

    fn new(is_own: fn(Point, Point) -> bool, dropped: &[Role]) -> Actions {
        let mut moves = Vec::new();
        for to in Point::all() {
            let origins = Point::all().filter(|&from| is_common(from, to) || is_own(from, to));
            moves.extend(origins.map(|from| Move::new(from, to)));
            moves.extend(dropped.iter().map(|&role| Move::drop(role, to)));
        }
        moves.sort_by_key(|&mv| slot(mv));
        let numbers = Side::ALL.map(|mover| {
            let mut numbers = vec![None; Move::ORIGINS * Point::COUNT];
            for (number, mv) in (0..).zip(&moves) {
                numbers[slot(mv.map_points(|point| seen_by(mover, point)))] = Some(number);
            }
            numbers
        });
        Actions { moves, numbers }
    }

    /// Red's move for each action.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The action by which `mover` plays a move; `None` if no piece could ever move so.
    pub fn action_of(&self, mv: Move, mover: Side) -> Option<usize> {
        self.numbers[mover.index()][slot(mv)].map(usize::from)
    }

    /// The move that `mover` plays by an action; `None` if there is no such action.
    pub fn move_of(&self, action: usize, mover: Side) -> Option<Move> {
        Some(self.moves.get(action)?.map_points(|point| seen_by(mover, point)))
    }

    /// Writes a byte for each action: 1 if it is legal, else 0.
    ///
    /// # Panics
    /// If `mask` is not as long as [`Actions::moves`], or the game is of another variant.
    pub fn write_mask(&self, game: &Game, mask: &mut [u8]) {
        assert_eq!(mask.len(), self.moves.len(), "a mask has a byte for each action");
        mask.fill(0);
        let mover = game.turn();
        for &mv in &game.legal_moves() {
            mask[self.action_of(mv, mover).expect("every legal move has an action")] = 1;
        }
    }
}

fn slot(mv: Move) -> usize {
    mv.origin_index() * Point::COUNT + mv.to().index()
}

/// The files and the ranks between two points, the fewer first.
fn span(from: Point, to: Point) -> (usize, usize) {
    let files = from.file().index().abs_diff(to.file().index());
    let ranks = from.rank().index().abs_diff(to.rank().index());
    (files.min(ranks), files.max(ranks))
}

/// Along a line, or as a horse.
fn is_common(from: Point, to: Point) -> bool {
    matches!(span(from, to), (0, 1..) | (1, 2))
}

fn is_on_palace_diagonal(side: Side, point: Point) -> bool {
    let own = seen_by(side, point);
    matches!((own.file().index(), own.rank().index()), (3 | 5, 0 | 2) | (4, 1))
}

fn xiangqi(from: Point, to: Point) -> bool {
    let is_for_elephants = |point: Point| {
        let (file, rank) = (point.file().index(), point.rank().index());
        !point.is_beyond_river(Side::Red) && rank % 2 == 0 && (file + rank) % 4 == 2
    };
    match span(from, to) {
        (1, 1) => [from, to].into_iter().all(|point| is_on_palace_diagonal(Side::Red, point)),
        (2, 2) => [from, to].into_iter().all(is_for_elephants),
        _ => false,
    }
}

fn asakura(from: Point, to: Point) -> bool {
    span(from, to) == (1, 1)
}

fn janggi(from: Point, to: Point) -> bool {
    let joins = |side| is_on_palace_diagonal(side, from) && is_on_palace_diagonal(side, to);
    match span(from, to) {
        (0, 0) => Bitboard::palace(Side::Red).contains(from),
        (1, 1) | (2, 2) => Side::ALL.into_iter().any(joins),
        leap => leap == (2, 3),
    }
}
