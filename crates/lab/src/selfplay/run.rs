//! Playing the games that a run still lacks.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::thread;

use chuhe_engine::{Control, Engine, Limits};
use chuhe_rules::referee::Game;
use chuhe_trials::{Shard, workers};

use super::{Folder, GameId, LabError, LabGame, Manifest, Series, Settings};
use crate::openings::Generator;

/// Which games to play now. None of this changes any game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The number of [`Series::Even`] games in the whole run.
    pub games: u64,
    /// The number of [`Series::Doubling`] games in the whole run.
    pub doubling_games: u64,
    /// The part of them that this process plays.
    pub shard: Shard,
    /// How many games run at once.
    pub threads: usize,
}

impl Plan {
    /// All of `games`, on all cores.
    pub fn new(games: u64) -> Self {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        Self { games, doubling_games: 0, shard: Shard::default(), threads }
    }

    fn ids(self) -> impl Iterator<Item = GameId> + Send {
        // The series alternate, so that a run that is cut short has some of each.
        let numbers =
            (1..=self.games.max(self.doubling_games)).filter(move |&n| self.shard.contains(n));
        let both =
            |number| [Series::Even, Series::Doubling].map(|series| GameId { series, number });
        numbers.flat_map(both).filter(move |&id| self.contains(id))
    }

    fn contains(self, id: GameId) -> bool {
        let last = if id.series == Series::Even { self.games } else { self.doubling_games };
        id.number <= last && self.shard.contains(id.number)
    }
}

/// A run whose folder is ready.
#[derive(Debug)]
pub struct Run {
    settings: Settings,
    plan: Plan,
    folder: Folder,
    done: HashSet<GameId>,
}

impl Run {
    /// Begins a run in `folder`, or resumes the one that is there. A game whose file is damaged
    /// counts as not played.
    ///
    /// # Errors
    /// If the folder cannot be used or holds a run with other settings, or the start has no play.
    pub fn open(folder: &Path, settings: Settings, plan: Plan) -> Result<Self, LabError> {
        if Game::from_position(settings.start.clone()).is_over() {
            return Err(LabError::NothingToPlay);
        }
        let folder = Folder::create(folder, settings.manifest())?;
        let is_done = |&id: &GameId| plan.contains(id) && folder.read(id).is_ok();
        let done = folder.games()?.into_iter().filter(is_done).collect();
        Ok(Self { settings, plan, folder, done })
    }

    /// The stored settings.
    pub fn manifest(&self) -> &Manifest {
        &self.folder.manifest
    }

    /// How many of the plan's games were there already.
    pub fn done(&self) -> u64 {
        self.done.len() as u64
    }

    /// Reads the games that were there already, in no particular order.
    pub fn saved_games(&self) -> impl Iterator<Item = Result<LabGame, LabError>> {
        self.done.iter().map(|&id| self.folder.read(id))
    }

    /// How many games the plan has.
    pub fn total(&self) -> u64 {
        self.plan.ids().count() as u64
    }

    /// Plays the missing games, and calls `on_game` with each once it is saved. Stopping `control`
    /// gives up the games in progress.
    ///
    /// # Errors
    /// If a game cannot be saved.
    pub fn play(
        &self,
        control: &Control,
        mut on_game: impl FnMut(&LabGame),
    ) -> Result<(), LabError> {
        let Settings { start, seed, opening_plies, .. } = &self.settings;
        let new_board = || {
            let mut generator = Generator::new(start.clone(), *seed, *opening_plies);
            if self.manifest().has_narrow_openings() {
                generator.fewest_choices = 1;
            }
            let mut engines = [self.settings.engine(), self.settings.engine()];
            move |id: GameId| self.play_game(id, &mut generator, &mut engines, control)
        };
        let missing = self.plan.ids().filter(|id| !self.done.contains(id));
        let tasks = missing.take_while(|_| !control.is_stopped());
        workers::run(self.plan.threads, tasks, &AtomicBool::new(false), new_board, |played| {
            played.iter().try_for_each(|played| self.folder.write(played).map(|()| on_game(played)))
        })
    }

    fn play_game(
        &self,
        id: GameId,
        generator: &mut Generator,
        engines: &mut [Engine; 2],
        control: &Control,
    ) -> Option<LabGame> {
        engines.iter_mut().for_each(Engine::clear);
        let (mut game, mut digits) = generator.begin(id.opening_index());
        let mut scores = vec![None; game.moves().len()];
        while !game.is_over() && (digits > 0 || game.moves().len() < self.settings.max_plies) {
            let mover = game.turn();
            let factor = if id.favoured() == Some(mover) { 2 } else { 1 };
            let limits = Limits::default().nodes(self.settings.nodes.saturating_mul(factor));
            let report = engines[mover.index()].search(&game, &limits, control, |_| {});
            let best = report.best_move().filter(|_| !control.is_stopped())?;
            let (mv, score) = match digits {
                0 => (best, report.score()),
                _ => (generator.vary(&game, best, &mut digits), None),
            };
            game.play(mv).expect("the engine plays legal moves");
            scores.push(score);
        }
        Some(LabGame { id, game, scores })
    }
}
