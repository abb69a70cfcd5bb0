//! A loop on disk: `loop.json`, and each generation's games and network.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use chuhe_engine::Network;
use chuhe_engine::network::other_game;
use chuhe_records::write_atomically;
use chuhe_trials::{Estimate, Pairs};
use serde::{Deserialize, Serialize};

use super::chart;
use crate::folder::{Folder, read_json, write_json};
use crate::stored_rules::StoredRules;
use crate::{GAMES_PER_CHUNK, Generation, TrainingError};

const FILE: &str = "loop.json";
/// Version 2 adds games from files; a loop of any other stays at 1.
const FORMAT: u32 = 2;
const SECONDS: &str = "seconds";

/// A finished generation, and how its network fared against the best before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trial {
    /// Its games of self-play.
    pub games: u64,
    /// The processor time that they took, in all shards.
    pub seconds: f64,
    /// How many pairs of test games gave it 0, ½, 1, 1½ and 2 points.
    pub pairs: [u64; 5],
    /// Whether it won, and so plays the next generation's games.
    pub kept: bool,
}

impl Trial {
    /// How much stronger it was.
    pub fn elo(&self) -> Option<Estimate> {
        Pairs(self.pairs).elo()
    }
}

#[derive(Debug, Serialize, Deserialize)]
struct Entries {
    format: u32,
    #[serde(flatten)]
    game: StoredRules,
    seed: u64,
    generations: Vec<Trial>,
}

#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    entries: Entries,
    /// This process's shard, as its files name it.
    shard: String,
    _lock: File,
}

impl Journal {
    pub fn open(path: &Path, games: &Generation) -> Result<Self, TrainingError> {
        fs::create_dir_all(path).map_err(TrainingError::io(path))?;
        let shard = games.shard.to_string().replace('/', "-of-");
        // Only one process may fit and test, however each thinks that the games are divided.
        let role = if games.shard.contains(1) { "first" } else { &shard };
        let lock =
            File::create(path.join(format!(".{role}.lock"))).map_err(TrainingError::io(path))?;
        lock.try_lock().map_err(|why| match why {
            TryLockError::WouldBlock => TrainingError::content(path, "its loop is already running"),
            TryLockError::Error(cause) => TrainingError::io(path)(cause),
        })?;
        let format = if games.rules.is_defined() { FORMAT } else { 1 };
        let game = StoredRules::new(games.rules);
        let entries = Entries { format, game, seed: games.seed, generations: Vec::new() };
        let mut journal = Self { path: path.to_owned(), entries, shard, _lock: lock };
        if !path.join(FILE).exists() {
            games.network.iter().try_for_each(|network| journal.save_network(0, network))?;
            write_json(&path.join(FILE), &journal.entries)?;
        }
        journal.reload()?;
        let own = journal.entries.game.read();
        let own = own.map_err(|why| TrainingError::content(path.join(FILE), why))?;
        if StoredRules::new(own) != StoredRules::new(games.rules) {
            let named = match other_game(own, games.rules) {
                Some([own, wanted]) => format!("{own}, not {wanted}"),
                None => format!("{} {}", own.name(), own.changed_switches()),
            };
            let problem = format!("its loop is for other rules: {}", named.trim_end());
            return Err(TrainingError::content(path, problem));
        }
        Ok(journal)
    }

    pub fn reload(&mut self) -> Result<(), TrainingError> {
        read_json(&self.path.join(FILE), FORMAT).map(|entries| self.entries = entries)
    }

    pub fn trials(&self) -> &[Trial] {
        &self.entries.generations
    }

    pub fn seed(&self) -> u64 {
        self.entries.seed
    }

    pub fn games(&self, number: usize) -> PathBuf {
        self.path.join(format!("generation-{number:04}"))
    }

    fn network_path(&self, number: usize) -> PathBuf {
        self.games(number).with_extension("net")
    }

    fn load(&self, number: usize) -> Result<Network, TrainingError> {
        let path = self.network_path(number);
        let rules = self.entries.game.read().map_err(|why| TrainingError::content(&path, why))?;
        let network = Network::load(&path).and_then(|it| it.check_game(rules).map(|()| it));
        network.map_err(|why| TrainingError::content(path, why))
    }

    pub fn network(&self, number: usize) -> Result<Option<Network>, TrainingError> {
        self.network_path(number).exists().then(|| self.load(number)).transpose()
    }

    pub fn best(&self) -> Result<Option<Network>, TrainingError> {
        match self.trials().iter().rposition(|trial| trial.kept) {
            Some(index) => self.load(index + 1).map(Some),
            None => self.network(0),
        }
    }

    pub fn save_network(&self, number: usize, network: &Network) -> Result<(), TrainingError> {
        write(&self.network_path(number), network.to_bytes())
    }

    fn seconds_path(&self, number: usize) -> PathBuf {
        self.games(number).join(&self.shard).with_extension(SECONDS)
    }

    /// The processor time that this shard has spent on a generation's games.
    pub fn seconds_spent(&self, number: usize) -> f64 {
        read_seconds(&self.seconds_path(number))
    }

    pub fn note_seconds(&self, number: usize, seconds: f64) -> Result<(), TrainingError> {
        write(&self.seconds_path(number), format!("{seconds:.2}\n"))
    }

    /// Ends the next generation.
    pub fn add(&mut self, network: &Network, pairs: Pairs) -> Result<(), TrainingError> {
        let path = self.games(self.trials().len() + 1);
        let files = fs::read_dir(&path).map_err(TrainingError::io(&path))?.flatten();
        let times =
            files.map(|file| file.path()).filter(|p| p.extension() == Some(SECONDS.as_ref()));
        let [lost, half_lost, _, half_won, won] = pairs.0;
        let kept = 2 * won + half_won > 2 * lost + half_lost;
        self.entries.generations.push(Trial {
            games: Folder::open(&path)?.chunks()?.len() as u64 * GAMES_PER_CHUNK,
            seconds: times.map(|path| read_seconds(&path)).sum(),
            pairs: pairs.0,
            kept,
        });
        if kept {
            write(&self.path.join("best.net"), network.to_bytes())?;
        }
        write(&self.path.join("strength.svg"), chart::draw(self.trials()))?;
        // Last, so that a kill before it leaves the generation to be finished again.
        write_json(&self.path.join(FILE), &self.entries)
    }
}

fn read_seconds(path: &Path) -> f64 {
    let seconds = fs::read_to_string(path).ok().and_then(|text| text.trim().parse().ok());
    seconds.filter(|seconds: &f64| seconds.is_finite()).unwrap_or(0.0)
}

fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), TrainingError> {
    write_atomically(path, content).map_err(TrainingError::io(path))
}
