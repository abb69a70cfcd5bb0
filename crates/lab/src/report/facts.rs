//! What happened in one game.

use chuhe_rules::referee::Outcome;
use chuhe_rules::{AnyPosition, Move, Point, Position, Role, Side};

use super::lead::{self, CLEAR_LEAD, Course, LEAD};
use super::material::{self, Balances};
use crate::selfplay::LabGame;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub number: u64,
    pub moves: Vec<Move>,
    /// Only for a game from a file, whose moves mean nothing without it.
    defined_start: Option<Box<AnyPosition>>,
    pub advantages: Vec<Option<i32>>,
    pub chances: Vec<Option<u8>>,
    pub outcome: Option<Outcome>,
    /// The legal moves of every position in which one was chosen, added up.
    pub choices: usize,
    pub checks: u32,
    pub captures: u32,
    pub royals_captured: u32,
    /// The ply that captured the first general, counting from 1, and whose general it was.
    pub general_fell: Option<(usize, Side)>,
    pub royal_forks: u32,
    pub crossings: u32,
    pub drops: Vec<Drop>,
    pub course: Course,
    pub clear_course: Course,
    pub balances: Option<Balances>,
}

#[derive(Clone, Copy, Debug)]
pub struct Drop {
    /// Counts from 1.
    pub ply: usize,
    pub role: Role,
    /// As if Red had dropped it.
    pub point: Point,
    pub is_prince: bool,
}

impl Facts {
    pub fn of(played: &LabGame, is_network: bool) -> Self {
        let game = &played.game;
        let advantages = lead::advantages(played);
        let chances = lead::chances(played, &advantages, is_network);
        let winner = game.outcome().and_then(Outcome::winner);
        let mut facts = Self {
            number: played.id.number,
            moves: game.moves().to_vec(),
            defined_start: game.rule_set().is_defined().then(|| Box::new(game.start().clone())),
            outcome: game.outcome(),
            course: Course::of(&chances, winner, LEAD),
            clear_course: Course::of(&chances, winner, CLEAR_LEAD),
            advantages,
            chances,
            balances: material::balances(game),
            ..Self::default()
        };
        for (ply, (&mv, pair)) in (1..).zip(game.moves().iter().zip(game.positions().windows(2))) {
            facts.note(ply, &pair[0], mv, &pair[1]);
        }
        facts
    }

    pub fn move_texts(&self) -> Vec<String> {
        match &self.defined_start {
            Some(start) => start.write_line(&self.moves),
            None => self.moves.iter().map(Move::to_string).collect(),
        }
    }

    fn note(&mut self, ply: usize, before: &AnyPosition, mv: Move, after: &AnyPosition) {
        let (mover, to) = (before.turn(), mv.to());
        self.choices += before.count_legal_moves();
        self.checks += u32::from(after.is_check());
        if let Some(captured) = before.captured_by(mv) {
            self.captures += 1;
            self.royals_captured += u32::from(before.royals(!mover).contains(to));
            if captured.role() == Role::General {
                self.general_fell.get_or_insert((ply, !mover));
            }
        }
        self.royal_forks +=
            u32::from((after.attacks_from(to) & after.royals(!mover)).has_several());
        let is_royal = after.royals(mover).contains(to);
        self.crossings += u32::from(
            is_royal && mv.from().is_some_and(|from| !before.royals(mover).contains(from)),
        );
        if let Some(role) = mv.dropped() {
            let point = if mover == Side::Red { to } else { to.flipped().mirrored() };
            self.drops.push(Drop { ply, role, point, is_prince: is_royal });
        }
    }

    pub fn winner(&self) -> Option<Side> {
        self.outcome?.winner()
    }

    /// A side's half points, if the game was finished.
    pub fn half_points(&self, side: Side) -> Option<usize> {
        Some(self.outcome?.winner().map_or(1, |winner| if winner == side { 2 } else { 0 }))
    }

    pub fn prince_drops(&self) -> impl Iterator<Item = &Drop> + Clone {
        self.drops.iter().filter(|drop| drop.is_prince)
    }
}
