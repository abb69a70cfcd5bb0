//! The engine: its settings, and what it remembers between searches.

use std::time::Duration;

use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, RuleSet};
use chuhe_tables::Tables;
use web_time::Instant;

use crate::evaluation::Evaluator;
use crate::level::Fallibility;
use crate::search::{self, Helpers, History, Task, endings};
use crate::searchable::{Searchable, with_game};
use crate::table::Table;
use crate::{Control, Evaluation, Level, Limits, Margins, Network, NetworkError, Report, Score};

/// Finds good moves in every game.
///
/// It keeps what it learns for the next search. After [`Engine::clear`], a search on one thread
/// that is limited by depth or nodes gives the same result on every machine.
pub struct Engine {
    /// Made at the first search, so that setting a size allocates only once.
    table: Option<Table>,
    /// That of the caller's thread, made like the table.
    history: Option<Box<History>>,
    helpers: Helpers,
    /// What the table and histories were learnt under.
    rules: Option<RuleSet>,
    hash_megabytes: usize,
    threads: usize,
    move_overhead: Duration,
    evaluation: Evaluation,
    networks: Vec<Network>,
    margins: Margins,
    tables: Option<Tables>,
}

impl Engine {
    /// The most threads that an engine uses.
    pub const MAX_THREADS: usize = 256;
    /// The size of a new engine's hash table.
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;
    /// The largest hash table.
    pub const MAX_HASH_MEGABYTES: usize = if usize::BITS < 64 { 1024 } else { 65_536 };
    /// A new engine's allowance for the delay between choosing a move and the clock stopping.
    pub const DEFAULT_MOVE_OVERHEAD: Duration = Duration::from_millis(10);

    /// An engine with one thread and the embedded networks.
    pub fn new() -> Engine {
        Engine {
            table: None,
            history: None,
            helpers: Helpers::default(),
            rules: None,
            hash_megabytes: Engine::DEFAULT_HASH_MEGABYTES,
            threads: 1,
            move_overhead: Engine::DEFAULT_MOVE_OVERHEAD,
            evaluation: Evaluation::default(),
            networks: Vec::new(),
            margins: Margins::default(),
            tables: None,
        }
    }

    /// Sets how many threads search, within 1 and [`Engine::MAX_THREADS`]. The caller's is one of
    /// them; the others sleep between searches and end with the engine.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Engine::MAX_THREADS);
    }

    /// Sets the hash table's size, within 1 and [`Engine::MAX_HASH_MEGABYTES`].
    pub fn set_hash_megabytes(&mut self, megabytes: usize) {
        self.hash_megabytes = megabytes.clamp(1, Engine::MAX_HASH_MEGABYTES);
        self.table = None;
    }

    /// Sets the time that each move is taken to lose on its way to the clock.
    pub fn set_move_overhead(&mut self, overhead: Duration) {
        self.move_overhead = overhead;
    }

    /// Chooses between the network and the hand-written evaluation.
    pub fn set_evaluation(&mut self, evaluation: Evaluation) {
        if std::mem::replace(&mut self.evaluation, evaluation) != evaluation {
            self.clear();
        }
    }

    /// Uses `network` for its game in place of the embedded one.
    pub fn set_network(&mut self, network: Network) {
        self.networks.retain(|other| !other.suits(network.rules()));
        self.networks.push(network);
        self.clear();
    }

    /// Why the last network that was set will not play, if it or the game is from a file and no
    /// other suits. Such games are easily taken for each other.
    pub(crate) fn unused_network(&self, rules: RuleSet) -> Option<NetworkError> {
        let last = self.networks.last().filter(|it| rules.is_defined() || it.rules().is_defined());
        let none_suits = !self.networks.iter().any(|network| network.suits(rules));
        last.filter(|_| none_suits)?.check_game(rules).err()
    }

    /// Goes back to the embedded networks.
    pub fn reset_networks(&mut self) {
        self.networks.clear();
        self.clear();
    }

    /// Searches with other margins than its own, to tune them.
    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    /// Lets searches at full strength use endgame tables, and make the small ones that they have
    /// time for. A new engine has none.
    pub fn set_tables(&mut self, tables: Option<Tables>) {
        self.tables = tables;
    }

    /// Its endgame tables.
    pub fn tables(&self) -> Option<&Tables> {
        self.tables.as_ref()
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        if self.rules.take().is_some() {
            self.table.iter_mut().for_each(Table::clear);
            self.history.iter_mut().for_each(|history| history.forget());
            self.helpers.forget();
        }
    }

    /// Allocates now what the next search needs, so that its clock doesn't pay for that.
    pub fn prepare(&mut self) {
        self.allocate();
        self.table.iter_mut().for_each(Table::claim_memory);
    }

    /// The same, and also decodes the networks that a search or a level will use.
    pub(crate) fn prepare_for(&mut self, rules: RuleSet, level: Option<Level>) {
        self.prepare();
        for level in level.into_iter().chain([Level::STRONGEST]) {
            network_for(rules, level, self.evaluation, &self.networks);
        }
    }

    fn allocate(&mut self) {
        self.table.get_or_insert_with(|| Table::new(self.hash_megabytes));
        self.history.get_or_insert_with(History::new);
        self.helpers.resize(self.threads - 1);
    }

    /// Searches the game's current position at full strength, knowing the moves that led there.
    /// Calls `on_report` after each iteration, and returns when a limit is reached or `control`
    /// is stopped. A position with legal moves is searched even if the referee has ended the game.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut on_report: impl FnMut(&Report),
    ) -> Report {
        self.run(game, limits, control, (Level::STRONGEST, Fallibility::default()), &mut on_report)
    }

    /// Chooses a move as a player of `level` would. `seed` decides its mistakes and varies its
    /// openings. Levels below the strongest have a node limit and a small network of their own, and
    /// use one thread.
    pub fn play(
        &mut self,
        game: &Game,
        level: Level,
        limits: &Limits,
        control: &Control,
        seed: u64,
    ) -> Report {
        let threads = self.threads;
        self.threads = if level == Level::STRONGEST { threads } else { 1 };
        let fallibility = level.fallibility(game.position().move_number(), seed);
        let report =
            self.run(game, &level.restrict(limits), control, (level, fallibility), &mut |_| {});
        self.threads = threads;
        report
    }

    /// Judges the current position at a glance, with no search.
    pub fn evaluate(&self, game: &Game) -> Score {
        let rules = game.rule_set();
        let network = network_for(rules, Level::STRONGEST, self.evaluation, &self.networks);
        with_game!(game.position(), position => {
            Score::Centipawns(Evaluator::new(network, position).evaluate(position))
        })
    }

    /// What earlier searches left in the hash table about the current position.
    pub fn probe(&self, game: &Game) -> Option<Remembered> {
        let table = self.table.as_ref().filter(|_| self.rules == Some(game.rule_set()))?;
        let entry = table.probe(with_game!(game.position(), position => position.key()), 0)?;
        let score = Score::from_value(entry.score);
        Some(Remembered {
            best_move: entry.mv.filter(|&mv| game.position().is_legal(mv)),
            at_least: entry.is_at_least(entry.score).then_some(score),
            at_most: entry.is_at_most(entry.score).then_some(score),
            depth: entry.depth.max(0) as u32,
        })
    }

    fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        (level, fallibility): (Level, Fallibility),
        on_report: &mut dyn FnMut(&Report),
    ) -> Report {
        let started = Instant::now();
        // Hashes say nothing of the rules, so what was learnt under others would mislead.
        if self.rules != Some(game.rule_set()) {
            self.clear();
            self.rules = Some(game.rule_set());
        }
        self.allocate();
        self.table.iter_mut().for_each(Table::begin_search);

        let tables = self
            .tables
            .as_ref()
            .filter(|_| level == Level::STRONGEST && !game.rule_set().is_defined());
        let probe = tables.and_then(|tables| {
            endings::prepare(tables, game, (limits, self.move_overhead), control, self.threads)
        });
        let mut search = |limits: &Limits, on_report: &mut dyn FnMut(&Report)| {
            let history = self.history.as_mut().expect("the history has been prepared");
            let task = Task {
                game,
                limits,
                control,
                table: self.table.as_ref().expect("the table has been prepared"),
                endings: probe.as_ref(),
                network: network_for(game.rule_set(), level, self.evaluation, &self.networks),
                margins: &self.margins,
                fallibility,
                move_overhead: self.move_overhead,
                started,
            };
            with_game!(game.position(), position => {
                search::run(position, task, history, &mut self.helpers, on_report)
            })
        };
        match probe.as_ref().and_then(|probe| probe.ending(game)) {
            Some(ending) => endings::report((game, &ending), limits, on_report, search),
            None => search(limits, on_report),
        }
    }
}

fn network_for(
    rules: RuleSet,
    level: Level,
    evaluation: Evaluation,
    loaded: &[Network],
) -> Option<&Network> {
    let embedded = || match level {
        Level::STRONGEST => Network::embedded_for(rules),
        _ => Network::for_levels(rules),
    };
    let loaded = loaded.iter().find(|network| network.suits(rules));
    match evaluation {
        Evaluation::Network => loaded.or_else(embedded),
        Evaluation::HandWritten => None,
    }
}

/// What the hash table holds about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remembered {
    /// The best move found.
    pub best_move: Option<Move>,
    /// A lower bound on the score.
    pub at_least: Option<Score>,
    /// An upper bound on the score.
    pub at_most: Option<Score>,
    /// The depth of the search behind them.
    pub depth: u32,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine")
            .field("threads", &self.threads)
            .field("hash_megabytes", &self.hash_megabytes)
            .field("evaluation", &self.evaluation)
            .finish_non_exhaustive()
    }
}
