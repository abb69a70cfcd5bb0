//! Naming the goal and the patterns of a puzzle's solution. The miner and the tests share this file.

use chuhe_rules::referee::{Reason, rule_position};
use chuhe_rules::{AnyPosition, Bitboard, IllegalMove, Move, Position, Role};

pub fn after(position: &AnyPosition, mv: Move) -> AnyPosition {
    let mut after = position.clone();
    after.make(mv);
    after
}

pub fn is_mate(position: &AnyPosition) -> bool {
    let reason = rule_position(position).map(|outcome| outcome.reason());
    matches!(reason, Some(Reason::Checkmate | Reason::PushBackMate))
}

pub fn themes(start: &AnyPosition, solution: &[Move]) -> Vec<&'static str> {
    let mut positions = vec![start.clone()];
    for (ply, &mv) in solution.iter().enumerate() {
        positions.push(after(&positions[ply], mv));
    }
    let end = &positions[solution.len()];
    let goals = ["mate-in-one", "mate-in-two", "mate-in-three", "long-mate"];
    let mut themes = match is_mate(end) {
        true => [vec![goals[(solution.len() / 2).min(3)]], named(mating_patterns(end))].concat(),
        false => vec!["material"],
    };
    let turns: Vec<_> = (0..solution.len())
        .step_by(2)
        .map(|ply| Turn {
            before: &positions[ply],
            after: &positions[ply + 1],
            line: &solution[ply..],
        })
        .collect();
    themes.extend(named([
        ("double-check", turns.iter().any(|turn| checkers(turn.after).has_several())),
        ("discovered-check", turns.iter().any(Turn::uncovers_check)),
        ("fork", !is_mate(end) && turns.iter().any(Turn::forks)),
        ("sacrifice", turns.iter().any(Turn::sacrifices)),
        ("quiet-move", turns.iter().any(Turn::is_quiet)),
        ("drop", turns.iter().any(|turn| turn.line[0].dropped().is_some())),
    ]));
    themes
}

fn named<const N: usize>(patterns: [(&'static str, bool); N]) -> Vec<&'static str> {
    patterns.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
}

fn checkers(position: &AnyPosition) -> Bitboard {
    let royal = position.royals(position.turn()).only();
    royal.map_or(Bitboard::EMPTY, |royal| position.attackers(royal, !position.turn()))
}

/// A piece takes part in a mate if it checks, is a checking cannon's screen, or guards a point that
/// the royal piece could step to.
fn mating_patterns(end: &AnyPosition) -> [(&'static str, bool); 8] {
    let (board, winner, royals) = (end.board(), !end.turn(), end.royals(end.turn()));
    let own = |role| board.pieces(winner, role);
    let (mut screens, mut party, mut steps) = (Bitboard::EMPTY, checkers(end), Bitboard::EMPTY);
    for royal in royals {
        let cannons = checkers(end) & own(Role::Cannon);
        screens |= (board.by_side(winner) - cannons)
            .into_iter()
            .filter(|&screen| {
                let without = board.occupied() - Bitboard::single(screen);
                !(cannons - end.attackers_among(royal, winner, without)).is_empty()
            })
            .collect();
        steps |= end.reach(royal);
        for step in end.reach(royal) {
            party |= after(end, Move::new(royal, step)).attackers(step, winner);
        }
    }
    let takes_part = |role| (party | screens).intersects(own(role));
    [
        ("horse-and-cannon", takes_part(Role::Horse) && takes_part(Role::Cannon)),
        ("double-cannons", screens.intersects(own(Role::Cannon))),
        ("facing-generals", rests_on_facing(end)),
        ("double-chariots", (party & own(Role::Chariot)).has_several()),
        ("chariot-and-horse", takes_part(Role::Chariot) && takes_part(Role::Horse)),
        ("chariot-and-cannon", takes_part(Role::Chariot) && takes_part(Role::Cannon)),
        ("soldier", takes_part(Role::Soldier)),
        ("smothered", steps.is_empty()),
    ]
}

/// Whether some move would get out of the mate if the generals could face each other.
fn rests_on_facing(end: &AnyPosition) -> bool {
    let (loser, general) = (end.turn(), end.board().pieces(!end.turn(), Role::General));
    let escapes = |mv| {
        let escaped = after(end, mv);
        let is_safe = |royal| (escaped.attackers(royal, !loser) - general).is_empty();
        end.check_move(mv) == Err(IllegalMove::GeneralsFace)
            && escaped.royals(loser).into_iter().all(is_safe)
    };
    let mut pieces = end.board().by_side(loser).into_iter();
    pieces.any(|from| end.reach(from).into_iter().any(|to| escapes(Move::new(from, to))))
}

/// One of the solver's turns, with the solution from there on.
struct Turn<'a> {
    before: &'a AnyPosition,
    after: &'a AnyPosition,
    line: &'a [Move],
}

impl Turn<'_> {
    fn uncovers_check(&self) -> bool {
        let mv = self.line[0];
        mv.from().is_some() && !(checkers(self.after) - Bitboard::single(mv.to())).is_empty()
    }

    /// The piece attacks two that matter, and takes one of them next.
    fn forks(&self) -> bool {
        let (at, side) = (self.line[0].to(), self.after.turn());
        let prizes = [Role::Horse, Role::Chariot, Role::Cannon].into_iter();
        let prizes = prizes.fold(self.after.royals(side), |prizes, role| {
            prizes | self.after.board().pieces(side, role)
        });
        let forked = self.after.attacks_from(at) & prizes;
        let takes = |next: &Move| next.from() == Some(at) && forked.contains(next.to());
        forked.has_several() && self.line.get(2).is_some_and(takes)
    }

    /// The reply takes a piece of a higher class than the move did.
    fn sacrifices(&self) -> bool {
        let class = |position: &AnyPosition, mv| match position.captured_by(mv).map(|p| p.role()) {
            Some(Role::Chariot | Role::General) => 3,
            Some(Role::Horse | Role::Cannon) => 2,
            other => u8::from(other.is_some()),
        };
        let taken = class(self.before, self.line[0]);
        self.line.get(1).is_some_and(|&reply| class(self.after, reply) > taken)
    }

    fn is_quiet(&self) -> bool {
        let captures = self.before.captured_by(self.line[0]).is_some();
        !(captures || self.before.is_check() || self.after.is_check())
    }
}
