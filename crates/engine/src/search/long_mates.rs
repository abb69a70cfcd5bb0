//! Sharing a search's time with the proof-number search, which sees mates far beyond its depth.
//!
//! Shares are counted in work for each node of the main search, never by the clock, so a search
//! that is limited by depth or nodes stays the same on every machine.

use chuhe_rules::{Move, Side};

use super::rule_book::RuleBook;
use super::searcher::Searcher;
use crate::searchable::Searchable;
use crate::solve::{NumberSearch, Proof, Scope, Status, shorten};
use crate::table::{Bound, Entry};
use crate::value::{MAX_PLY, is_decisive, win_at};

/// A search that is limited to fewer nodes goes without, as do levels and training games.
const FEWEST_NODES: u64 = 100_000;
const FIRST_NODES: u64 = 8_000;
/// Nearly every mate by checks is found with less work, and most positions need next to none.
const WORK_FOR_CHECKS: u64 = 400_000;
/// Beyond this many nodes, time is long enough to spare some in any position.
const LONG_SEARCH: u64 = 1_000_000;
/// With such a lead, finding the mate is all that is left to do.
const WINNING_LEAD: i32 = 600;
/// A set-up position is taken for a problem if so much work keeps finding won positions this often.
const WORK_FOR_A_GLANCE: u64 = 30_000;
const WORK_FOR_A_WIN: u64 = 64;
/// Work for each node in a problem, which is about four fifths of the time.
const SHARE_IN_A_PROBLEM: u64 = 16;
const WORK_FOR_SHORTENING: u64 = 3_000_000;

/// A search for one side's mate: by checks, and then by threats.
struct Hunt<'a, P> {
    search: NumberSearch<'a, P>,
    scope: Scope,
    attacker: Side,
    /// Known after a glance at a set-up position.
    is_problem: Option<bool>,
}

pub(super) struct LongMates<'a, P> {
    first_moves: Vec<Move>,
    /// Made when they are first needed. One that has ended is dropped, with its memory.
    hunts: Option<Vec<Hunt<'a, P>>>,
    /// The side that is proved to mate, and a line for each first move that is proved to lead there.
    pub found: Option<(Side, Vec<Vec<Move>>)>,
}

impl<'a, P: Searchable> LongMates<'a, P> {
    pub fn new(first_moves: &[Move]) -> Self {
        Self { first_moves: first_moves.to_vec(), hunts: None, found: None }
    }

    /// Takes the searches as far as the main one's nodes allow. `score` is its latest.
    pub fn keep_up(&mut self, searcher: &Searcher<'a, P>, score: i32) {
        let task = &searcher.shared.task;
        let is_brief = task.limits.soft_nodes.is_some()
            || task.limits.nodes.is_some_and(|most| most < FEWEST_NODES);
        // Kakao's rule can end a game in which no position is repeated.
        let is_kakao = RuleBook::of(task.game.rule_set()) == RuleBook::Kakao;
        if searcher.nodes < FIRST_NODES || is_brief || is_kakao {
            return;
        }
        let hunt = |side| Hunt::new(searcher, side, &self.first_moves);
        let hunts = self.hunts.get_or_insert_with(|| Side::ALL.map(hunt).into());
        hunts.retain_mut(|hunt| {
            let status = if self.found.is_some() {
                Status::Abandoned
            } else {
                hunt.advance(searcher, score)
            };
            if status == Status::Proved {
                let proof = hunt.search.proof();
                self.found = proof.and_then(|proof| adopt(searcher, proof, hunt.attacker));
            }
            status == Status::Open
        });
    }
}

impl<'a, P: Searchable> Hunt<'a, P> {
    fn new(searcher: &Searcher<'a, P>, attacker: Side, first_moves: &[Move]) -> Self {
        let root = (searcher.shared.task.game, &searcher.position);
        let mut search = NumberSearch::new(root, attacker, first_moves, searcher.allowance(0));
        search.hints = Some(searcher.shared.task.table);
        let can_check = attacker == searcher.position.turn() || searcher.position.is_check();
        let scope = if can_check { Scope::Checks } else { Scope::Threats };
        Self { search, scope, attacker, is_problem: None }
    }

    fn advance(&mut self, searcher: &Searcher<P>, score: i32) -> Status {
        let (task, nodes) = (&searcher.shared.task, searcher.nodes);
        let is_ours = self.attacker == searcher.position.turn();
        // No game's time pays for what a set-up position gets.
        let is_set_up = is_ours
            && task.game.moves().is_empty()
            && task.limits.clock.is_none()
            && task.limits.nodes.is_none();
        if self.scope == Scope::Checks {
            let work = match () {
                _ if is_set_up => SHARE_IN_A_PROBLEM * nodes,
                // With drops, checks seldom run out.
                _ if P::HAS_DROPS => nodes / 8,
                // Such as a review, which loses no depth by it.
                _ if task.limits.nodes.is_some() => 4 * nodes,
                _ => nodes,
            };
            let status = self.search.advance(Scope::Checks, work.min(WORK_FOR_CHECKS));
            if status == Status::Proved || status == Status::Open && work < WORK_FOR_CHECKS {
                return status;
            }
            self.scope = Scope::Threats;
        }
        if is_decisive(score) {
            return Status::Open;
        }
        let is_winning = is_ours && score >= P::margin(WINNING_LEAD);
        let usual = nodes / if is_winning { 2 } else { 32 } + nodes.saturating_sub(LONG_SEARCH) / 4;
        if is_set_up && self.is_problem.is_none() {
            let status = self.search.advance(Scope::Threats, self.search.work + WORK_FOR_A_GLANCE);
            self.is_problem = Some(self.search.wins * WORK_FOR_A_WIN > self.search.work);
            if status != Status::Open {
                return status;
            }
        }
        let is_problem = is_set_up && (is_winning || self.is_problem == Some(true));
        self.search
            .advance(Scope::Threats, if is_problem { nodes * SHARE_IN_A_PROBLEM } else { usual })
    }
}

/// Shares a proof with the main search, and so with the searches of the moves to come.
fn adopt<P: Searchable>(
    searcher: &Searcher<P>,
    mut proof: Proof,
    attacker: Side,
) -> Option<(Side, Vec<Vec<Move>>)> {
    let mut lines = std::mem::take(&mut proof.lines);
    for (key, step) in proof.steps() {
        let (score, depth) = (win_at(step.plies as usize), (step.plies as i32).min(MAX_PLY as i32));
        let bound = if step.has_loop { Bound::None } else { Bound::Lower };
        let entry = Entry { mv: Some(step.attack), score, depth, bound, was_pv: false };
        searcher.shared.task.table.store(key ^ searcher.fallibility.salt(), 0, entry);
    }
    // The exhaustive search knows no history.
    if !searcher.trail.has_repeated {
        let allowance = searcher.allowance(WORK_FOR_SHORTENING);
        shorten(&searcher.position, attacker, &mut lines, allowance);
    }
    let is_in_time = |line: &Vec<Move>| line.len() as u32 <= searcher.plies_to_the_limit();
    let all_in_time = lines.iter().all(is_in_time);
    lines.retain(is_in_time);
    (all_in_time || attacker == searcher.position.turn() && !lines.is_empty())
        .then_some((attacker, lines))
}
