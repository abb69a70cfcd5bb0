//! Filling a folder with games of self-play.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use chuhe_engine::Network;
use chuhe_rules::RuleSet;
use chuhe_tables::Tables;
use chuhe_trials::{Shard, workers};

use crate::folder::Folder;
use crate::play::{new_engine, play_chunk};
use crate::{Book, TrainingError};

/// Games are written this many at a time, so a kill loses fewer than this on each thread.
pub const GAMES_PER_CHUNK: u64 = 100;

/// Which games to play. Each depends only on its number and the settings down to `book`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generation {
    /// The game and its switches.
    pub rules: RuleSet,
    /// What plays; `None` for the hand-written evaluation.
    pub network: Option<Network>,
    /// No iteration of a move's search begins after this many nodes. From 500, a hard move gets
    /// more and an easy one fewer.
    pub nodes: u64,
    /// Chooses the openings.
    pub seed: u64,
    /// The percentage of games that start from a position of another with pieces taken away.
    pub thinned: u8,
    /// Openings for some of the other games.
    pub book: Book,
    /// How many games the folder is to hold, rounded up to whole chunks.
    pub games: u64,
    /// The part of them to play.
    pub shard: Shard,
    /// How many games to play at once.
    pub threads: usize,
}

impl Generation {
    /// This many games by the hand-written evaluation, at 1,000 nodes a move, on one thread.
    pub fn new(rules: RuleSet, games: u64) -> Self {
        Self {
            rules,
            network: None,
            nodes: 1_000,
            seed: 0,
            thinned: 0,
            book: Book::default(),
            games,
            shard: Shard::default(),
            threads: 1,
        }
    }
}

/// How far [`generate`] has come with its shard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GenerateProgress {
    /// Games in the folder, those of earlier runs included.
    pub games: u64,
    /// Games wanted.
    pub total_games: u64,
    /// Positions scored by this run.
    pub new_positions: u64,
}

/// Plays the games that `folder` still lacks. Several shards may share one folder.
///
/// # Errors
/// If the folder cannot be written or holds games of other settings, or the network is for
/// another game.
pub fn generate(
    generation: &Generation,
    folder: &Path,
    on_progress: impl FnMut(GenerateProgress),
) -> Result<GenerateProgress, TrainingError> {
    generate_with_tables(generation, folder, &tables_in(folder), on_progress)
}

/// There are more small tables than memory holds, and making them anew would take a third of the time.
pub(crate) fn tables_in(folder: &Path) -> Tables {
    Tables::in_folder(folder.join("tables"))
}

pub(crate) fn generate_with_tables(
    generation: &Generation,
    folder: &Path,
    tables: &Tables,
    mut on_progress: impl FnMut(GenerateProgress),
) -> Result<GenerateProgress, TrainingError> {
    let shard = generation.shard;
    TrainingError::check_game(generation.network.as_ref(), generation.rules)?;
    let folder = Folder::resume(folder, generation)?;
    let present = folder.chunks()?;
    let wanted = (1..=generation.games.div_ceil(GAMES_PER_CHUNK)).filter(|&n| shard.contains(n));
    let missing = wanted.clone().filter(|number| present.binary_search(number).is_err());
    let total_games = wanted.count() as u64 * GAMES_PER_CHUNK;
    let games = total_games - missing.clone().count() as u64 * GAMES_PER_CHUNK;
    let mut progress = GenerateProgress { games, total_games, new_positions: 0 };
    on_progress(progress);

    let new_worker = || {
        let mut engine = new_engine(generation.network.as_ref());
        move |number: u64| {
            let seed = fastrand::Rng::with_seed(generation.seed).u64(..) ^ number;
            let mut rng = fastrand::Rng::with_seed(seed).fork();
            (number, play_chunk(&mut engine, generation, tables, &mut rng))
        }
    };
    workers::run(
        generation.threads,
        missing,
        &AtomicBool::new(false),
        new_worker,
        |(number, games)| {
            folder.write_chunk(number, &games)?;
            let plies = games.iter().flat_map(|game| &game.plies);
            progress.new_positions += plies.filter(|(_, score)| score.is_some()).count() as u64;
            progress.games += GAMES_PER_CHUNK;
            on_progress(progress);
            Ok(())
        },
    )?;
    Ok(progress)
}
