//! The hand-written evaluation of a game from a file, which knows only how its pieces move.

use chuhe_rules::defined::Defined;
use chuhe_rules::{Bitboard, Point, Position, Side};

use crate::geometry::around;

const TEMPO: i32 = 12;
const PER_MOVE: i32 = 3;
/// For each royal beyond the last.
const SPARE_ROYAL: i32 = 250;
/// Weaker pieces hardly vary in their moves.
const MOBILE_VALUE: i32 = 200;
/// The material against which a royal needs all its shelter.
const FULL_FORCE: i32 = 2400;

#[derive(Default)]
struct Army {
    score: i32,
    /// The value of its pieces but the royals and the weakest.
    force: i32,
    /// How hard it bears on the last enemy royal.
    pressure: i32,
}

/// Centipawns for the side to move.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
pub(crate) fn evaluate(position: &Defined) -> i32 {
    let us = position.turn();
    let (ours, theirs) = (army(position, us), army(position, !us));
    ours.score - theirs.score + safety(position, us, &ours, &theirs)
        - safety(position, !us, &theirs, &ours)
        + TEMPO
}

#[inline(always)]
fn army(position: &Defined, side: Side) -> Army {
    let (own, royals) = (position.board().by_side(side), position.royals(side));
    let (adjacent, near) = match position.royals(!side).only() {
        Some(royal) => (around(royal).adjacent | royal.into(), around(royal).near),
        None => (Bitboard::EMPTY, Bitboard::EMPTY),
    };
    let mut army = Army { score: SPARE_ROYAL * royals.count() as i32, ..Army::default() };
    for from in own {
        let Some(kind) = position.kind_at(from) else { continue };
        army.score += kind.value_on(side, from);
        if royals.contains(from) {
            continue;
        }
        army.pressure += i32::from(near.contains(from));
        if kind.value() >= MOBILE_VALUE {
            let attacks = position.attacks_from(from);
            army.force += kind.value();
            army.score += PER_MOVE * (attacks - own).count() as i32;
            army.pressure += (attacks & adjacent).count() as i32;
        }
    }
    let mut kinds_held = 0;
    for (kind, count) in position.held(side) {
        // The first of a kind can go anywhere, and further ones add less.
        army.score += kind.value() * i32::from(count) + kind.value() / 8 + 15;
        army.force += kind.value() * i32::from(count);
        kinds_held += 1;
    }
    army.pressure += army.pressure.min(kinds_held);
    army
}

/// What the place of a side's last royal is worth.
#[inline(always)]
fn safety(position: &Defined, side: Side, own: &Army, enemy: &Army) -> i32 {
    let Some(royal) = position.royals(side).only() else { return 0 };
    let game = position.definition();
    let (files, ranks) = (game.layout().files as i32, game.layout().ranks as i32);
    let (file, rank) = (royal.file().index() as i32, royal.rank().index() as i32);
    let advance = if side == Side::Red { rank } else { ranks - 1 - rank };
    let shelter = (around(royal).adjacent & position.board().by_side(side)).count().min(4) as i32;
    let threat = if game.has_drops() { FULL_FORCE } else { enemy.force.min(FULL_FORCE) };
    let pressure = enemy.pressure.min(14);
    let under_attack = (8 * shelter - 18 * advance.min(4) - 2 * pressure * pressure)
        * (2 + i32::from(game.has_drops()))
        / 2;

    // With little left to fear it belongs in the middle, and the stronger side's must help to mate.
    let mut in_an_ending = 8 * (file.min(files - 1 - file) + rank.min(ranks - 1 - rank));
    if enemy.force == 0 && own.force > 0 {
        in_an_ending =
            position.royals(!side).first().map_or(0, |other| 10 * (9 - distance(royal, other)));
    } else if own.force == 0 && enemy.force > 0 {
        return 3 * in_an_ending;
    }
    (under_attack * threat + in_an_ending * (FULL_FORCE - threat)) / FULL_FORCE
}

fn distance(one: Point, other: Point) -> i32 {
    let files = one.file().index().abs_diff(other.file().index());
    files.max(one.rank().index().abs_diff(other.rank().index())) as i32
}
