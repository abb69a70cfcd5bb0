//! A position as a stack of boards.

use chuhe_rules::defined::{Defined, Kind};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Point, Position, Role, RuleSet, Side, Variant};

use crate::{RANKS, seen_by};

const ROLES: usize = Role::ALL.len();
const LAST_MOVE: usize = 2 * ROLES;
const COUNTERS: usize = 3;
const HANDS: usize = LAST_MOVE + 1 + COUNTERS;

const HELD: [Role; 6] =
    [Role::Advisor, Role::Elephant, Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];

/// How many planes [`write_planes`] writes for a built-in game.
pub const fn plane_count(variant: Variant) -> usize {
    HANDS + if variant.has_hands() { 2 * HELD.len() } else { 0 }
}

/// The planes, ranks and files that [`write_planes`] writes for any game.
pub fn shape(rules: RuleSet) -> [usize; 3] {
    let RuleSet::Defined(game) = rules else { return [plane_count(rules.variant()), RANKS, 9] };
    let planes = 2 * game.kinds().len() + 6 + 2 * game.droppable(Side::Red).count();
    [planes, game.layout().ranks, game.layout().files]
}

/// Writes planes of 10 ranks by 9 files, a byte for each point, from the mover's own back rank.
///
/// | plane   | holds                                                                      |
/// | ------- | -------------------------------------------------------------------------- |
/// | 0 to 6  | 1 for the mover's `K`, `A`, `B`, `N`, `R`, `C` and `P`                     |
/// | 7 to 13 | The same for the opponent                                                  |
/// | 14      | 1 on the points of the last move                                           |
/// | 15      | 1 everywhere if Black is to move                                           |
/// | 16      | How often the position has occurred before                                 |
/// | 17      | The plies that count towards the no-capture limit, up to 255               |
/// | 18 on   | With hands: the mover's count of `A` to `P` in hand, then the opponent's   |
///
/// A game from a file has its own board, and a plane for each of its kinds in place of those seven,
/// in the order of their letters. Before its hands come two more planes: the rooks that may castle,
/// and the target of a capture en passant.
///
/// # Panics
/// If `bytes` does not hold the game's [`shape`].
pub fn write_planes(game: &Game, bytes: &mut [u8]) {
    let (position, mover) = (game.position(), game.turn());
    if let AnyPosition::Defined(position) = position {
        return write_defined(game, position, bytes);
    }
    let count = plane_count(position.rule_set().variant());
    assert_eq!(bytes.len(), count * Point::COUNT, "a plane has a byte for each point");
    bytes.fill(0);
    let (planes, _) = bytes.as_chunks_mut::<{ Point::COUNT }>();

    let mut mark = |plane: usize, point| planes[plane][seen_by(mover, point, RANKS).index()] = 1;
    for (point, piece) in position.board().iter() {
        mark(usize::from(piece.side() != mover) * ROLES + piece.role().index(), point);
    }
    if let Some(last) = game.moves().last() {
        last.from().into_iter().chain([last.to()]).for_each(|point| mark(LAST_MOVE, point));
    }

    for (plane, number) in planes[LAST_MOVE + 1..].iter_mut().zip(counters(game)) {
        plane.fill(number);
    }
    let held = [mover, !mover].map(|side| HELD.map(|role| position.hand(side).count(role)));
    for (plane, &count) in planes[HANDS..].iter_mut().zip(held.as_flattened()) {
        plane.fill(count);
    }
}

fn counters(game: &Game) -> [u8; COUNTERS] {
    [
        (game.turn() == Side::Black).into(),
        (game.occurrences() - 1).try_into().unwrap_or(u8::MAX),
        game.no_capture_count().counted_plies().try_into().unwrap_or(u8::MAX),
    ]
}

fn write_defined(game: &Game, position: &Defined, bytes: &mut [u8]) {
    let ([count, ranks, files], mover) = (shape(game.rule_set()), game.turn());
    let (definition, area) = (position.definition(), ranks * files);
    assert_eq!(bytes.len(), count * area, "a plane has a byte for each point");
    bytes.fill(0);
    let (kinds, droppable) =
        (sorted(definition.kinds().iter()), sorted(definition.droppable(mover)));
    let last_move = 2 * kinds.len();
    let castling = last_move + 1 + COUNTERS;

    let mut mark = |plane: usize, point| {
        let seen = seen_by(mover, point, ranks);
        bytes[plane * area + seen.rank().index() * files + seen.file().index()] = 1;
    };
    for (point, piece) in position.board().iter() {
        let letters = position.kind_at(point).map_or("", Kind::letters);
        let kind = kinds.partition_point(|&other| other < letters);
        mark(usize::from(piece.side() != mover) * kinds.len() + kind, point);
    }
    if let Some(last) = game.moves().last() {
        last.from().into_iter().chain([last.to()]).for_each(|point| mark(last_move, point));
    }
    position.castling_rooks().into_iter().for_each(|rook| mark(castling, rook));
    position.en_passant().into_iter().for_each(|target| mark(castling + 1, target));

    let mut fill = |plane: usize, number| bytes[plane * area..][..area].fill(number);
    (last_move + 1..).zip(counters(game)).for_each(|(plane, number)| fill(plane, number));
    for (first, side) in [(castling + 2, mover), (castling + 2 + droppable.len(), !mover)] {
        for (kind, held) in position.held(side) {
            fill(first + droppable.partition_point(|&other| other < kind.letters()), held);
        }
    }
}

/// So that the order of a file's tables does not matter.
fn sorted<'a>(kinds: impl Iterator<Item = &'a Kind>) -> Vec<&'a str> {
    let mut letters: Vec<_> = kinds.map(Kind::letters).collect();
    letters.sort_unstable();
    letters
}
