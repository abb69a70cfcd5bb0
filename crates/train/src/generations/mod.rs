//! The training loop: play, fit, test the new network against the last, and keep the better.
//!
//! Every file appears whole or not at all, and each stage looks for its work before doing it, so
//! a loop that is killed goes on where it stopped.

mod chart;
mod journal;

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chuhe_engine::Network;
use chuhe_rules::RuleSet;
use chuhe_tables::Tables;
use chuhe_trials::{Pairs, Shard, workers};
use cpu_time::ProcessTime;

use self::journal::Journal;
pub use self::journal::Trial;
use crate::folder::Folder;
use crate::generate::{generate_with_tables, tables_in};
use crate::play::new_engine;
use crate::{GAMES_PER_CHUNK, Generation, Recipe, Trainer, TrainingError, duel};

/// How often a shard that has played its games looks for the next network.
const PATIENCE: Duration = Duration::from_secs(1);

/// How a loop makes each generation. All but the rules and the first network may change between runs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoopPlan {
    /// The games of each generation. Their network is the one that a new loop starts from.
    pub games: Generation,
    /// It learns from the latest generations that together have this many games.
    pub window: u64,
    /// Other folders of games, newest first, which count as older than the loop's own.
    pub earlier: Vec<PathBuf>,
    /// The length of the test, rounded up to pairs.
    pub test_games: u64,
    /// Nodes a move in the test.
    pub test_nodes: u64,
}

impl LoopPlan {
    /// A recipe for going on from a network, which needs gentler steps than starting afresh, and
    /// has scores worth learning from.
    pub fn recipe() -> Recipe {
        Recipe {
            epochs: 4,
            learning_rate: 0.001,
            weight_decay: 0.0,
            result_weight: 0.95,
            lambda: 0.6,
            rescoring: 1.0,
            ..Recipe::default()
        }
    }

    /// Generations of about half an hour of one core, from the embedded network. A game from a
    /// file has far to go and gains most from each new teacher, so it gets a tenth of that.
    pub fn new(rules: RuleSet) -> Self {
        let (games, test_games) = if rules.is_defined() { (10_000, 200) } else { (100_000, 1_000) };
        let network = Network::embedded_for(rules).cloned();
        Self {
            games: Generation { network, nodes: 300, thinned: 20, ..Generation::new(rules, games) },
            window: 1_000_000,
            earlier: Vec::new(),
            test_games,
            test_nodes: 2_000,
        }
    }
}

/// What a loop is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Self-play, counted in games.
    Playing,
    /// Checking the games, counted in files.
    Reading,
    /// Counted in positions.
    Fitting,
    /// The new network against the last, counted in games.
    Testing,
    /// For the first shard to fit and test.
    Waiting,
}

/// How far a generation has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoopProgress {
    /// What it is doing.
    pub stage: Stage,
    /// How much of that is done.
    pub done: u64,
    /// How much there is.
    pub total: u64,
}

type Listener<'a> = &'a mut dyn FnMut(Stage, u64, u64);

/// A loop whose folder is ready. Its first shard fits and tests; any others only play.
#[derive(Debug)]
pub struct Loop {
    plan: LoopPlan,
    journal: Journal,
    tables: Tables,
}

impl Loop {
    /// Begins a loop in `folder`, or resumes the one that is there.
    ///
    /// # Errors
    /// If a network or folder is for another game, the folder cannot be used, or the same shard is
    /// already running in it.
    pub fn open(folder: &Path, plan: LoopPlan) -> Result<Self, TrainingError> {
        TrainingError::check_game(plan.games.network.as_ref(), plan.games.rules)?;
        for path in &plan.earlier {
            Folder::open(path)?.check_game(plan.games.rules)?;
        }
        Ok(Self { journal: Journal::open(folder, &plan.games)?, plan, tables: tables_in(folder) })
    }

    /// The finished generations, in order.
    pub fn trials(&self) -> &[Trial] {
        self.journal.trials()
    }

    /// The network that the loop started from; `None` for the hand-written evaluation.
    ///
    /// # Errors
    /// If its file cannot be read.
    pub fn first_network(&self) -> Result<Option<Network>, TrainingError> {
        self.journal.network(0)
    }

    /// The last network that was kept, or else the first.
    ///
    /// # Errors
    /// If its file cannot be read.
    pub fn best_network(&self) -> Result<Option<Network>, TrainingError> {
        self.journal.best()
    }

    /// Makes the next generation, or finishes one that was begun. The loop chooses the recipe's
    /// seed and threads.
    ///
    /// # Errors
    /// If the recipe does not suit the best network, or a file cannot be read or written.
    pub fn advance(
        &mut self,
        recipe: Recipe,
        mut on_progress: impl FnMut(LoopProgress),
    ) -> Result<&Trial, TrainingError> {
        let tell = &mut |stage, done, total| on_progress(LoopProgress { stage, done, total });
        let number = self.trials().len() + 1;
        let best = self.journal.best()?;
        recipe.check_for(best.as_ref())?;
        recipe.buckets_for(self.plan.games.rules)?;
        self.play(number, best.as_ref(), self.plan.games.shard, tell)?;
        if self.plan.games.shard.contains(1) {
            // Whatever the other shards have left, so that one that has died holds nothing up.
            self.play(number, best.as_ref(), Shard::default(), tell)?;
            let candidate = match self.journal.network(number)? {
                Some(fitted) => fitted,
                None => self.fit(number, best.as_ref(), recipe, tell)?,
            };
            let pairs = self.test(number, &candidate, best.as_ref(), tell);
            self.journal.add(&candidate, pairs)?;
        }
        while self.trials().len() < number {
            tell(Stage::Waiting, 0, 0);
            std::thread::sleep(PATIENCE);
            self.journal.reload()?;
        }
        Ok(&self.trials()[number - 1])
    }

    fn seed(&self, number: usize) -> u64 {
        fastrand::Rng::with_seed(self.journal.seed()).u64(..).wrapping_add(number as u64)
    }

    fn play(
        &self,
        number: usize,
        best: Option<&Network>,
        shard: Shard,
        tell: Listener,
    ) -> Result<(), TrainingError> {
        let (path, seed) = (self.journal.games(number), self.seed(number));
        let mut games =
            Generation { network: best.cloned(), seed, shard, ..self.plan.games.clone() };
        if let Ok(begun) = Folder::open(&path) {
            (games.nodes, games.thinned) = (begun.manifest.nodes, begun.manifest.thinned);
            games.book = games.book.with_share(begun.manifest.book);
        }
        let (before, started) = (self.journal.seconds_spent(number), ProcessTime::now());
        let mut noted = Ok(());
        generate_with_tables(&games, &path, &self.tables, |progress| {
            if progress.new_positions > 0 {
                noted = self.journal.note_seconds(number, before + started.elapsed().as_secs_f64());
            }
            tell(Stage::Playing, progress.games, progress.total_games);
        })?;
        noted
    }

    fn fit(
        &self,
        number: usize,
        best: Option<&Network>,
        recipe: Recipe,
        tell: Listener,
    ) -> Result<Network, TrainingError> {
        // Old games may have been deleted to make room.
        let own = (1..=number).rev().map(|n| self.journal.games(n)).filter(|path| path.exists());
        let (mut folders, mut games) = (Vec::new(), 0);
        for path in own.chain(self.plan.earlier.iter().cloned()) {
            games += Folder::open(&path)?.chunks()?.len() as u64 * GAMES_PER_CHUNK;
            folders.push(path);
            if games >= self.plan.window {
                break;
            }
        }
        let recipe = Recipe { seed: self.seed(number), threads: self.plan.games.threads, ..recipe };
        let on_file = |read, total| tell(Stage::Reading, read as u64, total as u64);
        let mut trainer = Trainer::load_from(best, &folders, recipe, on_file)?;
        let (mut done, total) = (0, trainer.positions() as u64 * u64::from(recipe.epochs));
        let mut on_batch = |positions| {
            done += positions as u64;
            tell(Stage::Fitting, done, total);
        };
        while trainer.try_epoch(&mut on_batch)?.is_some() {}
        let network = trainer.network();
        self.journal.save_network(number, &network).map(|()| network)
    }

    /// A network of another shape is slower or faster, so it gets the nodes of an equal time.
    fn test(&self, number: usize, new: &Network, best: Option<&Network>, tell: Listener) -> Pairs {
        let (rules, nodes) = (self.plan.games.rules, self.plan.test_nodes);
        let engines = || [Some(new), best].map(new_engine);
        let shape = |it: &Network| {
            (it.width(), it.buckets().cloned(), it.relations_width(), it.has_policy())
        };
        let is_alike = |old: &Network| shape(old) == shape(new);
        let speed = match best.is_some_and(is_alike) {
            true => 1.0,
            false => duel::relative_speed(&mut engines(), rules),
        };
        let nodes = [(nodes as f64 * speed).ceil() as u64, nodes];
        let new_worker = || {
            let mut engines = engines();
            move |seed| duel::play_pair(&mut engines, nodes, rules, seed)
        };
        let (count, mut rng) =
            (self.plan.test_games.div_ceil(2), fastrand::Rng::with_seed(!self.seed(number)));
        let (seeds, stop) = ((0..count).map(|_| rng.u64(..)), AtomicBool::new(false));
        let mut pairs = Pairs::default();
        let Ok(()) =
            workers::run(self.plan.games.threads, seeds, &stop, new_worker, |half_points| {
                pairs.0[usize::from(half_points)] += 1;
                tell(Stage::Testing, 2 * pairs.0.iter().sum::<u64>(), 2 * count);
                Ok::<_, Infallible>(())
            });
        pairs
    }
}
