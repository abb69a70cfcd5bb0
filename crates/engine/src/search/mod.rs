//! Alpha-beta search, compiled once for each game.
//!
//! [`root`] deepens step by step, [`node`] searches below it and [`quiescence`] settles the
//! captures at the leaves. Threads run the same search and meet only in the table.

mod budget;
mod depth;
pub(crate) mod endings;
mod exchange;
mod helpers;
mod history;
mod learning;
mod long_mates;
mod margins;
mod mate_watch;
mod node;
mod outlook;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod rule_book;
mod searcher;
mod trail;
mod tuning;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use budget::Budget;
use chuhe_rules::referee::Game;
use chuhe_tables::Probe;
pub(crate) use helpers::Helpers;
pub(crate) use history::History;
use searcher::Searcher;
pub use tuning::{MarginError, Margins};
use web_time::Instant;

use crate::level::Fallibility;
use crate::searchable::Searchable;
use crate::table::Table;
use crate::{Control, Limits, Network, Report};

/// One search, as its caller describes it.
pub(crate) struct Task<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub control: &'a Control,
    pub table: &'a Table,
    pub network: Option<&'a Network>,
    pub endings: Option<&'a Probe>,
    pub margins: &'a Margins,
    pub fallibility: Fallibility,
    pub move_overhead: Duration,
    pub started: Instant,
}

/// What the threads of one search have in common.
struct Shared<'a> {
    task: Task<'a>,
    budget: Budget,
    /// The main thread has ended, so the helpers should.
    finished: AtomicBool,
    /// Each thread adds its own now and then.
    nodes: AtomicU64,
}

/// Searches on the caller's thread, which has `history`, and on those of `helpers`.
pub(crate) fn run<P: Searchable>(
    position: &P,
    task: Task,
    history: &mut History,
    helpers: &mut Helpers,
    on_report: &mut dyn FnMut(&Report),
) -> Report {
    let mut moves = position.legal_moves();
    moves.retain(|mv| task.limits.allows(mv));
    task.fallibility.narrow(&mut moves, task.game.moves().last().copied());
    if moves.is_empty() {
        return Report::default();
    }
    let budget = Budget::new(task.limits, task.move_overhead);
    let shared = Shared { task, budget, finished: false.into(), nodes: 0.into() };
    let (shared, moves) = (&shared, &moves);
    let mut report = helpers.assist(
        |history| Searcher::new(position, shared, history, moves[0]).help(moves),
        || {
            // Also on a panic in `on_report`, or the helpers would never end.
            let _finish = Finish(&shared.finished);
            Searcher::new(position, shared, history, moves[0]).lead(moves, on_report)
        },
    );
    report.nodes = shared.nodes.load(Relaxed);
    report
}

struct Finish<'a>(&'a AtomicBool);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
