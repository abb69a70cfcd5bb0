//! A xiangqi position in which to ask "what if?", and the search for a mate by checks.

use arrayvec::ArrayVec;

use crate::position::Sealed;
use crate::referee::repetition::follow;
use crate::{Bitboard, Move, Point, Position, Role, Side, Xiangqi};

/// A mate counts if it takes no more checks than this.
const MATING_CHECKS: u8 = 5;

pub(in crate::referee) type Line = ArrayVec<Move, 12>;
type Moves = ArrayVec<Move, 128>;

/// How many more positions a question may visit. Real games come nowhere near the bound, which
/// keeps a composed position full of checks from stalling the referee.
pub(super) struct Effort(pub u32);

impl Effort {
    pub fn spend(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 > 0
    }
}

#[derive(Clone)]
pub(super) struct Scene {
    pub position: Xiangqi,
    /// Pieces whose standing check is overlooked, or answering it would make every threat look new.
    overlooked: Bitboard,
}

impl Scene {
    pub fn new(position: &Xiangqi) -> Self {
        Self { overlooked: position.checkers(position.turn()), position: position.clone() }
    }

    /// The same, with the other side to move.
    pub fn passed(&self) -> Self {
        let mut scene = self.clone();
        scene.position.make_null();
        scene
    }

    /// The same, with one piece off the board.
    pub fn without(&self, point: Point) -> Self {
        let mut scene = self.clone();
        scene.position.state_mut().board.remove(point);
        scene
    }

    pub fn role(&self, point: Point) -> Option<Role> {
        self.position.board().piece_at(point).map(|piece| piece.role())
    }

    #[inline(never)]
    pub fn checkers(&self, side: Side) -> Bitboard {
        self.position.checkers(side) - self.overlooked
    }

    pub fn is_check(&self) -> bool {
        !self.checkers(self.position.turn()).is_empty()
    }

    #[inline(never)]
    pub fn attackers(&self, target: Point, side: Side) -> Bitboard {
        self.position.attackers(target, side)
    }

    /// The scene after a move that the piece can reach, if that move is legal.
    #[inline(never)]
    pub fn after(&self, mv: Move) -> Option<Self> {
        let mut scene = self.clone();
        scene.position.make(mv);
        scene.overlooked = follow(self.overlooked - mv.to().into(), mv);
        scene.checkers(self.position.turn()).is_empty().then_some(scene)
    }

    /// The moves to `targets` and, if asked for, all checks; captures first, of the best pieces
    /// first. Some may be illegal.
    #[inline(never)]
    pub fn moves(&self, targets: Bitboard, checks: bool) -> Moves {
        let (position, mut moves) = (&self.position, Moves::new());
        let board = position.board();
        let mut ends = [0; 2];
        for from in board.by_side(position.turn()) {
            let reach = position.reach(from) - board.by_role(Role::General);
            for to in if checks { reach } else { reach & targets } {
                let mv = Move::new(from, to);
                if !targets.contains(to) && !position.gives_check(mv) {
                    continue;
                }
                let rank = self.role(to).map_or(2, |role| usize::from(role != Role::Chariot));
                let place = ends.get(rank).copied().unwrap_or(moves.len());
                if moves.try_insert(place, mv).is_ok() {
                    ends.iter_mut().skip(rank).for_each(|end| *end += 1);
                }
            }
        }
        moves
    }

    /// Whether the side to move mates by unbroken checks.
    pub fn mates(&self, effort: &mut Effort) -> bool {
        self.moves(Bitboard::EMPTY, true)
            .iter()
            .any(|&mv| self.mate(mv, MATING_CHECKS, effort).is_some())
    }

    /// The shortest mate by unbroken checks that begins with `mv`, against the longest defence.
    pub fn mate_by(&self, mv: Move, effort: &mut Effort) -> Option<Line> {
        let some_line = self.mate(mv, MATING_CHECKS, effort)?;
        let shorter = (1..MATING_CHECKS).find_map(|checks| self.mate(mv, checks, effort));
        let mut line = shorter.unwrap_or(some_line);
        line.reverse();
        Some(line)
    }

    /// The line comes last move first.
    #[inline(never)]
    fn mate(&self, mv: Move, checks: u8, effort: &mut Effort) -> Option<Line> {
        let checked = self.after(mv).filter(|scene| effort.spend() && scene.is_check())?;
        let mut longest = Line::new();
        for &reply in &checked.moves(!Bitboard::EMPTY, false) {
            let Some(scene) = checked.after(reply) else { continue };
            if checks == 1 {
                return None;
            }
            let next = scene.moves(Bitboard::EMPTY, true);
            let mut line = next.iter().find_map(|&mv| scene.mate(mv, checks - 1, effort))?;
            line.push(reply);
            if line.len() > longest.len() {
                longest = line;
            }
        }
        longest.push(mv);
        Some(longest)
    }
}

pub(super) fn origin(mv: Move) -> Point {
    mv.from().expect("xiangqi has no drops")
}
