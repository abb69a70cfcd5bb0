//! Plays out captures and checks by minimax, to learn whether a side wins material (得子).

use super::scene::{Effort, Line, Scene, origin};
use crate::referee::repetition::follow;
use crate::{Bitboard, Move, Point, Position, Role, Side};

/// The worth of a horse or cannon. A chariot is two of them; no number of guards is one.
pub(super) const MINOR: i32 = 100;
const GUARD: i32 = 10;
/// A soldier across the river "floats": it is worth between 1 and this, whichever is in question.
const SOLDIER: i32 = 150;
const MATE: i32 = 10_000;
const PLIES: u8 = 9;

/// A line in progress, scored for the side whose threat is in question.
#[derive(Clone, Copy)]
pub(super) struct Playout<'a> {
    mover: Side,
    /// Whether every doubt about a soldier's worth goes the mover's way.
    pub generous: bool,
    /// The mover's pieces whose loss is not held against it.
    pub written_off: Bitboard,
    /// The exchanges that the mover is offering. No threat may rest on making one.
    pub exchanges: &'a [Move],
    material: i32,
    soldiers: i32,
    has_captured: bool,
    /// Where the last move captured.
    taken_on: Option<Point>,
    /// The checks that capture nothing which are left to the opponent and to the mover.
    checks: [u8; 2],
    plies: u8,
}

/// The pieces of `side` that count as material: not the general, nor soldiers short of the river.
pub(super) fn valuables(scene: &Scene, side: Side) -> Bitboard {
    let board = scene.position.board();
    let at_home = board.by_role(Role::Soldier) & Bitboard::half(side);
    board.by_side(side) - board.by_role(Role::General) - at_home
}

/// Whether `mv` is a general's or soldier's capture that uncovers no check. Such an attack may be
/// kept up for ever.
pub(super) fn is_exempt(scene: &Scene, mv: Move, after: &Scene) -> bool {
    matches!(scene.role(origin(mv)), Some(Role::General | Role::Soldier))
        && valuables(scene, after.position.turn()).contains(mv.to())
        && !uncovers_check(after, mv)
}

/// Whether `mv`, which led to `after`, gives check with a piece other than the one that moved.
pub(super) fn uncovers_check(after: &Scene, mv: Move) -> bool {
    !(after.checkers(after.position.turn()) - mv.to().into()).is_empty()
}

impl Playout<'_> {
    pub fn new(mover: Side) -> Self {
        Self {
            mover,
            generous: false,
            written_off: Bitboard::EMPTY,
            exchanges: &[],
            material: 0,
            soldiers: 0,
            has_captured: false,
            taken_on: None,
            checks: [1, 2],
            plies: PLIES,
        }
    }

    /// The score and the line of best play after `mv`, which leads from `scene` to `after`.
    #[inline(never)]
    pub fn play(self, scene: &Scene, mv: Move, after: &Scene, effort: &mut Effort) -> (i32, Line) {
        let sign = self.sign(after);
        let (score, mut line) = self.advance(scene, mv).search(after, -MATE, MATE, effort);
        line.push(mv);
        line.reverse();
        (sign * score, line)
    }

    fn sign(&self, scene: &Scene) -> i32 {
        if scene.position.turn() == self.mover { 1 } else { -1 }
    }

    fn score(&self) -> i32 {
        let is_dear = (self.soldiers > 0) == self.generous;
        self.material + self.soldiers * if is_dear { SOLDIER } else { 1 }
    }

    #[inline(never)]
    fn advance(mut self, scene: &Scene, mv: Move) -> Self {
        let (turn, to, sign) = (scene.position.turn(), mv.to(), self.sign(scene));
        let captures = valuables(scene, !turn).contains(to);
        let is_recapture = self.taken_on == Some(to);
        match scene.role(to).filter(|_| captures && !self.written_off.contains(to)) {
            Some(Role::Chariot) => self.material += sign * 2 * MINOR,
            Some(Role::Horse | Role::Cannon) => self.material += sign * MINOR,
            Some(Role::Soldier) if sign < 0 && self.has_captured && !is_recapture => {
                self.material -= 1;
            }
            Some(Role::Soldier) => self.soldiers += sign,
            Some(_) => self.material += sign * GUARD,
            None => {}
        }
        let checks = &mut self.checks[usize::from(sign > 0)];
        if !captures && !scene.is_check() {
            *checks = checks.saturating_sub(1);
        } else if captures && sign > 0 && !self.has_captured {
            (*checks, self.has_captured) = (1, true);
        }
        self.written_off = follow(self.written_off - to.into(), mv);
        self.taken_on = captures.then_some(to);
        self.plies -= 1;
        self
    }

    /// The score for the side to move, and the line, last move first.
    fn search(self, scene: &Scene, alpha: i32, beta: i32, effort: &mut Effort) -> (i32, Line) {
        let (sign, in_check) = (self.sign(scene), scene.is_check());
        let standing = sign * self.score();
        if self.plies == 0 || !effort.spend() || !in_check && standing >= beta {
            return (standing, Line::new());
        }
        let moves = if in_check {
            scene.moves(!Bitboard::EMPTY, false)
        } else {
            let may_check = self.checks[usize::from(sign > 0)] > 0;
            scene.moves(valuables(scene, !scene.position.turn()), may_check)
        };
        let mut best = (if in_check { -MATE } else { standing }, Line::new());
        for &mv in &moves {
            let Some(after) = scene.after(mv) else { continue };
            let is_unforced = sign > 0 && self.taken_on != Some(mv.to());
            let is_exempt = !in_check && is_exempt(scene, mv, &after);
            if is_unforced && (is_exempt || self.exchanges.contains(&mv)) {
                continue;
            }
            let floor = alpha.max(best.0);
            let (score, mut line) = self.advance(scene, mv).search(&after, -beta, -floor, effort);
            if -score > best.0 {
                line.push(mv);
                best = (-score, line);
            }
            if best.0 >= beta {
                break;
            }
        }
        best
    }
}
