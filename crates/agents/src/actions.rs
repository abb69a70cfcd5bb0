//! A number for every move that a game can ever have.

use std::sync::{LazyLock, Mutex, PoisonError};

use chuhe_rules::defined::Definition;
use chuhe_rules::referee::Game;
use chuhe_rules::{Bitboard, Move, Point, Role, RuleSet, Side, Variant};

use crate::{RANKS, seen_by};

/// The moves of one game under any of its switches, as Red would play them. They are in the order
/// of their origins and then their targets, from `a0`, `b0` to `i9`, with drops last. A game from
/// a file has a numbering for each setting of its switches, in which each further way to promote or
/// to drop follows in the same order.
#[derive(Debug)]
pub struct Actions {
    /// By mover.
    moves: [Vec<Move>; 2],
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

    /// The numbering of any game's moves, also one from a file.
    pub fn under(rules: RuleSet) -> Option<&'static Actions> {
        // Definitions last as long as the program, and are limited in number.
        static KNOWN: Mutex<Vec<(&Definition, &Actions)>> = Mutex::new(Vec::new());
        let RuleSet::Defined(game) = rules else { return Actions::of(rules.variant()) };
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, actions)) = known.iter().find(|known| known.0 == game) {
            return Some(actions);
        }
        let ranks = game.layout().ranks;
        let as_reds = |side| {
            let moves = game.possible_moves(side).into_iter();
            moves.map(move |mv| mv.map_points(|point| seen_by(side, point, ranks)))
        };
        let moves = Side::ALL.into_iter().flat_map(as_reds).collect();
        let actions = &*Box::leak(Box::new(Actions::numbered(moves, ranks)));
        known.push((game, actions));
        Some(actions)
    }

    fn new(is_own: fn(Point, Point) -> bool, dropped: &[Role]) -> Actions {
        let mut moves = Vec::new();
        for to in Point::all() {
            let origins = Point::all().filter(|&from| is_common(from, to) || is_own(from, to));
            moves.extend(origins.map(|from| Move::new(from, to)));
            moves.extend(dropped.iter().map(|&role| Move::drop(role, to)));
        }
        Actions::numbered(moves, RANKS)
    }

    fn numbered(mut moves: Vec<Move>, ranks: usize) -> Actions {
        moves.sort_by_key(|&mv| slot(mv));
        moves.dedup();
        let moves = Side::ALL.map(|mover| {
            Vec::from_iter(moves.iter().map(|mv| mv.map_points(|at| seen_by(mover, at, ranks))))
        });
        let numbers = moves.each_ref().map(|moves| {
            let mut numbers = vec![None; moves.iter().map(|&mv| slot(mv) + 1).max().unwrap_or(0)];
            (0..).zip(moves).for_each(|(number, &mv)| numbers[slot(mv)] = Some(number));
            numbers
        });
        Actions { moves, numbers }
    }

    /// Red's move for each action.
    pub fn moves(&self) -> &[Move] {
        &self.moves[0]
    }

    /// The action by which `mover` plays a move; `None` if no piece could ever move so.
    pub fn action_of(&self, mv: Move, mover: Side) -> Option<usize> {
        (*self.numbers[mover.index()].get(slot(mv))?).map(usize::from)
    }

    /// The move that `mover` plays by an action; `None` if there is no such action.
    pub fn move_of(&self, action: usize, mover: Side) -> Option<Move> {
        self.moves[mover.index()].get(action).copied()
    }

    /// Writes a byte for each action: 1 if it is legal, else 0.
    ///
    /// # Panics
    /// If `mask` is not as long as [`Actions::moves`], or the game is of another variant.
    pub fn write_mask(&self, game: &Game, mask: &mut [u8]) {
        assert_eq!(mask.len(), self.moves().len(), "a mask has a byte for each action");
        mask.fill(0);
        let mover = game.turn();
        for &mv in &game.legal_moves() {
            mask[self.action_of(mv, mover).expect("every legal move has an action")] = 1;
        }
    }
}

fn slot(mv: Move) -> usize {
    (mv.choice() * Move::ORIGINS + mv.origin_index()) * Point::COUNT + mv.to().index()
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
    let own = seen_by(side, point, RANKS);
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
