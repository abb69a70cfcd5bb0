//! The legal moves, as sets.
//!
//! As in the built-in games, one look at the enemy pieces that bear on the royal gives a mask that
//! makes most pieces' targets legal at once. The moves of the others are tested one by one.

use super::attacks::{Scene, face};
use super::kind::Code;
use super::reach::{Reach, Way};
use super::situation::Effect;
use crate::movegen::path;
use crate::{Bitboard, Move, MoveKind, MoveList, Point, Side};

/// Receives legal moves, a set at a time.
pub(super) trait Sink {
    fn add(&mut self, origin: usize, choice: usize, targets: Bitboard);
}

impl Sink for MoveList {
    #[inline(always)]
    fn add(&mut self, origin: usize, choice: usize, targets: Bitboard) {
        for to in targets {
            self.push(Move::pack(origin, to).with_choice(choice));
        }
    }
}

/// Counts them.
impl Sink for u32 {
    #[inline(always)]
    fn add(&mut self, _: usize, _: usize, targets: Bitboard) {
        *self += targets.count();
    }
}

/// What keeps the last royal safe, and the generals apart.
struct Guard {
    /// Where any piece that is in none of the sets below may arrive, without being royal there.
    open: Bitboard,
    /// Where it must arrive in any case, to break a facing.
    parting: Bitboard,
    /// These can at most go to the `pin_targets`, or become royal.
    pinned: Bitboard,
    pin_targets: Bitboard,
    /// Nothing is known of these pieces' moves. If it is every point, nor of drops.
    doubtful: Bitboard,
    /// Whether it matters if the piece that arrives is aloof.
    minds_aloof: bool,
    is_check: bool,
}

impl Guard {
    /// Takes in one way by which the piece on `from` might attack the royal.
    #[inline(always)]
    fn add(&mut self, scene: Scene, from: Point, way: Way) {
        let (board, line) = (scene.board(), way.clear | way.screens | from.into());
        let between = (way.clear | way.screens) & board.occupied();
        let shunned = scene.shunned_by(from);
        if way.screens.is_empty() {
            if between.is_empty() {
                (self.open, self.is_check) = (self.open & line, true);
            } else if !between.has_several() {
                self.pin(between, line);
            }
            return;
        }
        let count = between.count();
        if count > 2 {
            return;
        }
        let is_check = way.is_open(board.occupied(), shunned);
        self.is_check |= is_check;
        if !way.clear.is_empty() || !shunned.is_empty() && scene.game.promotes_to_aloof {
            self.doubtful = Bitboard::ALL;
            return;
        }
        self.minds_aloof |= !shunned.is_empty();
        self.doubtful |= shunned;
        match count {
            0 => self.open = self.open - way.screens,
            1 if is_check => {
                self.open &= line - between;
                self.doubtful |= between;
            }
            1 => self.open = self.open - between,
            _ if shunned.is_empty() => self.pin(between, line),
            _ => self.doubtful |= between,
        }
    }

    #[inline(always)]
    fn pin(&mut self, pieces: Bitboard, line: Bitboard) {
        self.pinned |= pieces;
        self.pin_targets |= line;
    }
}

impl Scene<'_> {
    #[inline(always)]
    fn guard(self, royal: Option<Point>, generals: Option<[Point; 2]>) -> Guard {
        let (all, none) = (Bitboard::ALL, Bitboard::EMPTY);
        let mut guard = Guard {
            open: all,
            parting: all,
            pinned: none,
            pin_targets: none,
            doubtful: none,
            minds_aloof: false,
            is_check: false,
        };
        if let Some(royal) = royal {
            for from in self.suspects(royal, !self.turn()) {
                let reach = self.game.reach(self.at.code(from), from);
                if !reach.threats.contains(royal) {
                    continue;
                }
                if reach.capturing_leaps.contains(royal) {
                    guard.add(self, from, Way::default());
                    continue;
                }
                for part in reach.parts.iter().filter(|part| part.capturing.contains(royal)) {
                    guard.add(self, from, part.way(from, royal));
                }
            }
        }
        if let Some([ours, theirs]) = generals.filter(|[one, other]| one.file() == other.file()) {
            let between = path(ours, theirs) & self.board().occupied();
            let line = path(ours, theirs) | theirs.into();
            if between.is_empty() {
                guard.parting = line;
            } else if !between.has_several() {
                guard.pin(between, line);
            }
        }
        guard
    }

    #[inline(always)]
    pub fn moves_of_kind(self, kind: MoveKind, sink: &mut impl Sink) {
        if self.is_over() {
            return;
        }
        let (game, board, us) = (self.game, self.board(), self.turn());
        let royals = if game.has_check { self.royals(us) } else { Bitboard::EMPTY };
        let generals = self.generals_to_part();
        let guard = self.guard(royals.only(), generals);
        if kind != MoveKind::Captures && kind != MoveKind::Quiets {
            self.drops(&guard, sink);
        }
        if kind == MoveKind::Drops {
            return;
        }
        let (quiets, captures) = (kind != MoveKind::Captures, kind != MoveKind::Quiets);
        let only_if = |wanted: bool, points| if wanted { points } else { Bitboard::EMPTY };
        let wanted = [only_if(quiets, !board.occupied()), only_if(captures, board.by_side(!us))];
        let mut ours = board.by_side(us);
        if let Some(passed) = self.at.passed {
            ours = ours - self.en_passant_moves(passed, wanted, captures, sink);
        }
        let general = generals.map_or(Bitboard::EMPTY, |[ours, _]| ours.into());
        let special = royals | general | guard.pinned | guard.doubtful;

        for from in ours - special {
            let (code, reach, targets) = self.targets(from, wanted);
            self.emit(
                from,
                code,
                reach,
                targets & guard.parting,
                sink,
                #[inline(always)]
                |arrival, _, targets| targets & (guard.open | game.traits(arrival).royal_zone),
            );
        }
        for from in ours & special {
            let (code, reach, targets) = self.targets(from, wanted);
            self.emit(
                from,
                code,
                reach,
                targets,
                sink,
                #[inline(always)]
                |arrival, choice, targets| {
                    let as_royal = targets & game.traits(arrival).royal_zone;
                    if royals == from.into() {
                        self.unattacked(from, self.unfacing(from, generals, &guard, as_royal))
                    } else if guard.pinned.contains(from) {
                        self.tested(from, choice, targets & guard.pin_targets | as_royal)
                    } else if royals.contains(from) {
                        self.unfacing(from, generals, &guard, as_royal)
                            | self.tested(from, choice, targets - as_royal)
                    } else {
                        self.tested(from, choice, targets)
                    }
                },
            );
        }
        if quiets && self.at.rights != 0 && !guard.is_check {
            self.castles(sink);
        }
        if quiets && game.has_passes && (!guard.is_check || self.is_bikjang()) {
            self.royals(us).into_iter().take(1).for_each(|at| sink.add(at.index(), 0, at.into()));
        }
    }

    #[inline(always)]
    fn targets(&self, from: Point, wanted: [Bitboard; 2]) -> (Code, &Reach, Bitboard) {
        let code = self.at.code(from);
        let reach = self.game.reach(code, from);
        (code, reach, reach.targets(from, self.board(), self.shunned_by(from), wanted))
    }

    /// Passes on a piece's `targets` with each way to promote, as far as `legal` keeps them. That
    /// is given the piece that would arrive, the move's choice, and targets.
    #[inline(always)]
    fn emit(
        self,
        from: Point,
        code: Code,
        reach: &Reach,
        targets: Bitboard,
        sink: &mut impl Sink,
        legal: impl Fn(Code, usize, Bitboard) -> Bitboard,
    ) {
        let promoting = targets & reach.promoting;
        sink.add(from.index(), 0, legal(code, 0, targets - promoting));
        if !promoting.is_empty() {
            for (choice, arrival) in self.game.traits(code).arrivals.iter().enumerate() {
                let targets = legal(arrival.code, choice, promoting & arrival.allowed);
                sink.add(from.index(), choice, targets);
            }
        }
    }

    #[inline(always)]
    fn tested(self, from: Point, choice: usize, targets: Bitboard) -> Bitboard {
        if targets.is_empty() { targets } else { self.test_each(from.index(), choice, targets) }
    }

    #[inline(never)]
    fn test_each(self, origin: usize, choice: usize, targets: Bitboard) -> Bitboard {
        let effect = |to| self.at.effect(self.game, Move::pack(origin, to).with_choice(choice));
        targets.into_iter().filter(|&to| self.exposure(&effect(to)).is_none()).collect()
    }

    /// Those of a royal's `targets` after which the generals don't face.
    #[inline(always)]
    fn unfacing(
        self,
        from: Point,
        generals: Option<[Point; 2]>,
        guard: &Guard,
        targets: Bitboard,
    ) -> Bitboard {
        let Some([ours, theirs]) = generals else { return targets };
        let occupied = self.board().occupied() - from.into();
        if from != ours {
            let line = path(ours, theirs) | theirs.into();
            return targets & if face(ours, theirs, occupied) { line } else { guard.parting };
        }
        let on_file = (targets & Bitboard::file(theirs.file())) - theirs.into();
        targets - on_file.into_iter().filter(|&to| face(to, theirs, occupied)).collect()
    }

    /// Those of the last royal's `steps` on which it would not be attacked.
    #[inline(always)]
    fn unattacked(self, royal: Point, mut steps: Bitboard) -> Bitboard {
        let (them, occupied) = (!self.turn(), self.board().occupied() - royal.into());
        let origins = &self.game.any_origins[them.index()];
        let near = steps.into_iter().fold(Bitboard::EMPTY, |near, to| near | origins[to.index()]);
        for from in self.board().by_side(them) & near {
            let reach = self.game.reach(self.at.code(from), from);
            if !reach.threats.intersects(steps) {
                continue;
            }
            steps = steps - reach.capturing_leaps;
            for part in &reach.parts {
                for to in part.capturing & steps {
                    if part.way(from, to).is_open(occupied, self.shunned_by(from)) {
                        steps ^= to.into();
                    }
                }
            }
        }
        steps
    }

    /// All the moves of the pieces that can capture en passant; returns those pieces.
    #[inline(never)]
    fn en_passant_moves(
        self,
        passed: Point,
        wanted: [Bitboard; 2],
        captures: bool,
        sink: &mut impl Sink,
    ) -> Bitboard {
        let takes = |&from: &Point| self.at.takes_en_passant(self.game, from, passed);
        let takers: Bitboard =
            self.suspects(passed, self.turn()).into_iter().filter(takes).collect();
        for from in takers {
            let (code, reach, targets) = self.targets(from, wanted);
            let targets = if captures { targets | passed.into() } else { targets - passed.into() };
            self.emit(from, code, reach, targets, sink, |_, choice, to| {
                self.tested(from, choice, to)
            });
        }
        takers
    }

    #[inline(always)]
    fn castles(self, sink: &mut impl Sink) {
        for castle in &self.game.castles {
            if self.at.rights & castle.right != 0
                && castle.king.side() == self.turn()
                && !path(castle.king_from, castle.rook_from).intersects(self.board().occupied())
                && self.check_move(Move::new(castle.king_from, castle.king_to)).is_ok()
            {
                sink.add(castle.king_from.index(), 0, castle.king_to.into());
            }
        }
    }

    #[inline(always)]
    fn drops(self, guard: &Guard, sink: &mut impl Sink) {
        let empty = guard.parting - self.board().occupied();
        for &code in &self.game.droppable[self.turn().index()] {
            if self.at.hands[code.index()] == 0 {
                continue;
            }
            let traits = self.game.traits(code);
            let (origin, choice) = (Point::COUNT + traits.piece.role().index(), traits.drop_choice);
            let mut targets = empty & traits.drop_zone;
            if traits.bans.doubled {
                targets = targets - self.files_with(code);
            }
            if guard.doubtful == Bitboard::ALL || guard.minds_aloof && traits.is_aloof {
                targets = self.test_each(origin, choice, targets);
            } else {
                targets &= guard.open | traits.royal_zone;
            }
            if traits.bans.check || traits.bans.mate {
                for to in targets & self.checking_drops(code, !self.turn()) {
                    if self.banned_check(code, to).is_some() {
                        targets ^= to.into();
                    }
                }
            }
            sink.add(origin, choice, targets);
        }
    }

    #[inline(always)]
    pub fn files_with(self, code: Code) -> Bitboard {
        let piece = self.game.traits(code).piece;
        let alike = self.board().pieces(piece.side(), piece.role()).into_iter();
        alike
            .filter(|&at| self.at.code(at) == code)
            .fold(Bitboard::EMPTY, |files, at| files | Bitboard::file(at.file()))
    }

    /// Points outside which a drop gives no check, by itself or as a screen.
    #[inline(always)]
    fn checking_drops(self, code: Code, them: Side) -> Bitboard {
        let Some(royal) = self.royals(them).only() else { return Bitboard::EMPTY };
        if !self.game.has_check {
            // A check may stand already.
            return Bitboard::ALL;
        }
        let mut points = self.game.origins[code.index() * Point::COUNT + royal.index()];
        if self.game.has_hoppers {
            for from in self.suspects(royal, !them) {
                let parts = self.game.reach(self.at.code(from), from).parts.iter();
                for part in parts.filter(|part| part.capturing.contains(royal)) {
                    points |= part.way(from, royal).screens;
                }
            }
        }
        points
    }

    /// Whether the side to move has any legal move. Drops come last, since a ban on mating drops
    /// asks this again.
    pub fn has_moves(self) -> bool {
        [MoveKind::Captures, MoveKind::Quiets, MoveKind::Drops]
            .into_iter()
            .any(|kind| self.count(kind) > 0)
    }

    #[inline]
    pub fn count(self, kind: MoveKind) -> u32 {
        crate::cpu::fastest(
            #[inline(always)]
            || {
                let mut count = 0;
                self.moves_of_kind(kind, &mut count);
                count
            },
        )
    }

    #[inline(always)]
    pub fn drop_effect(self, arrival: Code, to: Point) -> Effect {
        Effect { from: None, to, arrival, victim: None, castle: None }
    }
}
