//! What one move is under the Chinese rules: a check, a mate threat, a chase, or idle.

use super::playout::{MINOR, Playout, is_exempt, uncovers_check, valuables};
use super::scene::{Effort, Line, Scene, origin};
use crate::{Bitboard, Move, Point, Position, Role, Xiangqi};

/// The positions that one side's prospects in one position may take to work out.
const EFFORT: u32 = 60_000;

/// Each line is what the mover would play if given another move.
#[derive(Clone)]
pub(in crate::referee) enum Label {
    Check,
    MateThreat(Line),
    Chase { line: Line, joint: bool },
    Idle,
}

/// The label of `mv`, which is legal in `position`. The gravest that fits is taken.
pub(in crate::referee) fn label(position: &Xiangqi, mv: Move) -> Label {
    let mut played = position.clone();
    played.make(mv);
    if played.is_check() {
        return Label::Check;
    }
    let before = Scene::new(position);
    if position.is_check() && before.role(origin(mv)) == Some(Role::General) {
        return Label::Idle;
    }
    let (mut before, mut after) =
        (Prospects::new(before), Prospects::new(Scene::new(&played).passed()));
    // The moved piece was not on offer for nothing: the mover has just taken it away.
    before.offered = before.offered - origin(mv).into();
    match after.new_mate(&mut before, mv) {
        Some(line) => Label::MateThreat(line),
        None => after.new_chase(&mut before, mv),
    }
}

/// A way to win material.
struct Threat {
    line: Line,
    score: i32,
    /// `None` if it opens with a check that captures nothing.
    victim: Option<Point>,
}

/// What the side to move could do.
struct Prospects {
    scene: Scene,
    /// Its captures of a piece of the same kind that is free to take first (兑).
    exchanges: Vec<Move>,
    /// The pieces that could make those captures.
    offered: Bitboard,
    effort: Effort,
}

impl Prospects {
    #[inline(never)]
    fn new(scene: Scene) -> Self {
        let (mover, waiting) = (scene.position.turn(), scene.passed());
        let (mut exchanges, mut offered, mut effort) =
            (Vec::new(), Bitboard::EMPTY, Effort(EFFORT));
        for &mv in &scene.moves(valuables(&scene, !mover), false) {
            let (from, to) = (origin(mv), mv.to());
            if scene.role(from) != scene.role(to) || !scene.attackers(from, !mover).contains(to) {
                continue;
            }
            let first = Move::new(to, from);
            if let Some(taken) = waiting.after(first)
                && Playout::new(mover).play(&waiting, first, &taken, &mut effort).0 <= 0
                && !taken.mates(&mut effort)
            {
                exchanges.push(mv);
                offered |= from.into();
            }
        }
        Self { scene, exchanges, offered, effort }
    }

    /// A mate whose first move did not mate before `mv`, and which is no part of an exchange.
    fn new_mate(&mut self, before: &mut Self, mv: Move) -> Option<Line> {
        if self.offered.contains(mv.to()) {
            return None;
        }
        let earlier_checks = before.scene.moves(Bitboard::EMPTY, true);
        let mut shortest: Option<Line> = None;
        for &first in &self.scene.moves(Bitboard::EMPTY, true) {
            let Some(line) = self.scene.mate_by(first, &mut self.effort) else { continue };
            let earlier = as_before(first, mv);
            let is_old = earlier_checks.contains(&earlier)
                && before.scene.mate_by(earlier, &mut before.effort).is_some();
            let is_shorter = shortest.as_ref().is_none_or(|other| line.len() < other.len());
            if !is_old && is_shorter && !self.exchanges.contains(&first) {
                shortest = Some(line);
            }
        }
        shortest
    }

    /// A threat to win material that is new since `mv`, or bigger. A direct one is preferred.
    fn new_chase(&mut self, before: &mut Self, mv: Move) -> Label {
        let threats = self.threats();
        let standing = if threats.is_empty() { Vec::new() } else { before.threats() };
        let mut label = Label::Idle;
        for threat in threats {
            let is_old = standing.iter().any(|old| match threat.victim {
                Some(_) => old.victim == threat.victim && old.score >= threat.score,
                // A line of checks must outdo all that stood, and by more than a soldier.
                None => old.score + 1 >= threat.score,
            });
            if is_old || self.only_holds_the_draw(&threat) {
                continue;
            }
            let mut lesser =
                standing.iter().filter(|old| old.victim.is_some() && old.victim == threat.victim);
            if lesser.clone().next().is_none() && self.was_only_put_off(&threat, before, mv) {
                continue;
            }
            // A threat that has grown by the moved piece's escape takes both pieces.
            let by_escape = lesser.any(|old| {
                old.line[0] == threat.line[0]
                    && old.line.iter().any(|other| other.to() == origin(mv))
            });
            if !by_escape && self.is_direct(&threat) {
                return Label::Chase { line: threat.line, joint: false };
            }
            // To back an offer of exchange with a second attacker leaves it an offer.
            let is_offer = self.exchanges.iter().any(|offer| Some(offer.to()) == threat.victim);
            if !is_offer && (threat.victim.is_some() || matches!(label, Label::Idle)) {
                label = Label::Chase { line: threat.line, joint: true };
            }
        }
        label
    }

    #[inline(never)]
    fn threats(&mut self) -> Vec<Threat> {
        let targets = valuables(&self.scene, !self.scene.position.turn());
        let moves = self.scene.moves(targets, true);
        moves.iter().filter_map(|&mv| self.threat(mv, Bitboard::EMPTY)).collect()
    }

    /// What `mv`, a capture or a check, wins if the pieces `written_off` may be lost for nothing.
    #[inline(never)]
    fn threat(&mut self, mv: Move, written_off: Bitboard) -> Option<Threat> {
        let (scene, effort) = (&self.scene, &mut self.effort);
        if !scene.position.reach(origin(mv)).contains(mv.to()) {
            return None;
        }
        let (mover, after) = (scene.position.turn(), scene.after(mv)?);
        let victim = valuables(scene, !mover).contains(mv.to()).then_some(mv.to());
        if is_exempt(scene, mv, &after) || self.exchanges.contains(&mv) {
            return None;
        }
        let mut playout = Playout::new(mover);
        playout.written_off = self.offered | written_off;
        playout.exchanges = &self.exchanges;
        let (mut score, mut line) = playout.play(scene, mv, &after, effort);
        if score <= 0 {
            // Taking a piece for nothing is a threat even if the opponent gets as much elsewhere.
            let mut protectors = after.attackers(victim?, !mover).into_iter();
            if protectors.any(|from| after.after(Move::new(from, mv.to())).is_some()) {
                return None;
            }
            playout.generous = true;
            (score, line) = playout.play(scene, mv, &after, effort);
            if score < 0 {
                return None;
            }
            score = 0;
        }
        (victim.is_none() || !after.mates(effort)).then_some(Threat { line, score, victim })
    }

    /// A defender's last attacking piece may stand where it happens to attack a guard.
    fn only_holds_the_draw(&self, threat: &Threat) -> bool {
        let (board, mover) = (self.scene.position.board(), self.scene.position.turn());
        let guards = board.by_role(Role::Advisor) | board.by_role(Role::Elephant);
        let attackers = |side| (board.by_side(side) - guards).count() - 1;
        let wins_guards =
            threat.score < MINOR && threat.victim.is_none_or(|at| guards.contains(at));
        wins_guards && attackers(mover) == 1 && attackers(!mover) >= 2
    }

    /// Whether a capture had to wait before `mv` only because the moved piece hung, although that
    /// piece plays no part in it.
    fn was_only_put_off(&self, threat: &Threat, before: &mut Self, mv: Move) -> bool {
        let (first, moved) = (threat.line[0], origin(mv));
        let is_as_good = |other: Threat| other.score >= threat.score;
        threat.victim.is_some()
            && !threat.line.iter().step_by(2).any(|&own| origin(own) == mv.to())
            && before.scene.role(moved) != Some(Role::General)
            && !before.scene.attackers(moved, self.scene.position.turn()).contains(origin(first))
            && before.threat(first, moved.into()).is_some_and(is_as_good)
            && Self::new(self.scene.without(mv.to()))
                .threat(first, Bitboard::EMPTY)
                .is_some_and(is_as_good)
    }

    /// Whether one piece makes the threat by itself: by checks, or against a chariot or an
    /// unprotected piece. Any other chase is joint (联合捉).
    fn is_direct(&self, threat: &Threat) -> bool {
        let (scene, line, first) = (&self.scene, &threat.line, threat.line[0]);
        let Some(after) = scene.after(first).filter(|after| !uncovers_check(after, first)) else {
            return false;
        };
        let Some(victim) = threat.victim else {
            return line.windows(3).step_by(2).all(|moves| moves[0].to() == origin(moves[2]));
        };
        let is_chariot = |point| scene.role(point) == Some(Role::Chariot);
        is_chariot(victim) && !is_chariot(origin(first))
            || after.attackers(victim, after.position.turn()).is_empty()
            || after.is_check() && threat.score >= MINOR
    }
}

/// The move by the same piece to the same point, as it would have been written before `played`.
fn as_before(mv: Move, played: Move) -> Move {
    if origin(mv) == played.to() { Move::new(origin(played), mv.to()) } else { mv }
}
