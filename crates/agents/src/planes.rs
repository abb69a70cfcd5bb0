//! A position as a stack of boards.

use chuhe_rules::referee::Game;
use chuhe_rules::{Point, Position, Role, Side, Variant};

use crate::seen_by;

const ROLES: usize = Role::ALL.len();
const LAST_MOVE: usize = 2 * ROLES;
const IS_BLACK: usize = LAST_MOVE + 1;
const REPETITIONS: usize = IS_BLACK + 1;
const QUIET_PLIES: usize = REPETITIONS + 1;
const HANDS: usize = QUIET_PLIES + 1;

const HELD: [Role; 6] =
    [Role::Advisor, Role::Elephant, Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];

/// How many planes [`write_planes`] writes for a game.
pub const fn plane_count(variant: Variant) -> usize {
    HANDS + if variant.has_hands() { 2 * HELD.len() } else { 0 }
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
/// # Panics
/// If `bytes` does not hold [`plane_count`] planes.
pub fn write_planes(game: &Game, bytes: &mut [u8]) {
    let (position, mover) = (game.position(), game.turn());
    let count = plane_count(position.rule_set().variant());
    assert_eq!(bytes.len(), count * Point::COUNT, "a plane has a byte for each point");
    bytes.fill(0);
    let (planes, _) = bytes.as_chunks_mut::<{ Point::COUNT }>();

    let mut mark = |plane: usize, point| planes[plane][seen_by(mover, point).index()] = 1;
    for (point, piece) in position.board().iter() {
        mark(usize::from(piece.side() != mover) * ROLES + piece.role().index(), point);
    }
    if let Some(last) = game.moves().last() {
        last.from().into_iter().chain([last.to()]).for_each(|point| mark(LAST_MOVE, point));
    }

    planes[IS_BLACK].fill((mover == Side::Black).into());
    planes[REPETITIONS].fill((game.occurrences() - 1).try_into().unwrap_or(u8::MAX));
    planes[QUIET_PLIES].fill(game.no_capture_count().counted_plies().try_into().unwrap_or(u8::MAX));
    let held = [mover, !mover].map(|side| HELD.map(|role| position.hand(side).count(role)));
    for (plane, &count) in planes[HANDS..].iter_mut().zip(held.as_flattened()) {
        plane.fill(count);
    }
}
