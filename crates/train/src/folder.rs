//! A folder of training games: `training.json`, and numbered chunks that each appear whole.

use std::fmt::Display;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use chuhe_records::write_atomically;
use chuhe_rules::{AnyPosition, RuleSet};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::chunk::{self, ScoredGame, Start};
use crate::stored_rules::{StoredRules, check_games};
use crate::{Generation, TrainingError};

const MANIFEST: &str = "training.json";
/// Version 2 adds games from starts of their own, and 3 games from files. A folder has the lowest
/// that it needs.
const FORMAT: u32 = 3;
/// Many times the largest file that we write.
const MAX_FILE_BYTES: u64 = 4 << 20;

/// All that a folder's games depend on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    #[serde(flatten)]
    game: StoredRules,
    pub nodes: u64,
    seed: u64,
    evaluation: String,
    #[serde(default)]
    pub thinned: u8,
    /// The book's share.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub book: u8,
}

fn is_zero(share: &u8) -> bool {
    *share == 0
}

impl Manifest {
    pub fn new(generation: &Generation) -> Self {
        let Generation { rules, nodes, seed, thinned, .. } = *generation;
        let evaluation = match &generation.network {
            Some(network) => format!("network {:08x}", network.checksum()),
            None => "hand-written".to_owned(),
        };
        let format = if rules.is_defined() { FORMAT } else { 1 + u32::from(thinned > 0) };
        let (game, book) = (StoredRules::new(rules), generation.book.share());
        Self { format, game, nodes, seed, evaluation, thinned, book }
    }
}

pub struct Folder {
    path: PathBuf,
    pub manifest: Manifest,
    pub rules: RuleSet,
    starts: Vec<AnyPosition>,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, TrainingError> {
        let file = path.join(MANIFEST);
        let manifest: Manifest = read_json(&file, FORMAT)?;
        let rules = manifest.game.read().map_err(|why| TrainingError::content(&file, why))?;
        Ok(Self { path: path.to_owned(), manifest, rules, starts: rules.starts() })
    }

    /// Opens the folder to add games, creating it if need be.
    pub fn resume(path: &Path, generation: &Generation) -> Result<Self, TrainingError> {
        let manifest = &Manifest::new(generation);
        if !path.join(MANIFEST).exists() {
            fs::create_dir_all(path).map_err(TrainingError::io(path))?;
            write_json(&path.join(MANIFEST), manifest)?;
        }
        let folder = Self::open(path)?;
        folder.check_game(generation.rules)?;
        if folder.manifest != *manifest {
            let problem = format!("its games were played with other settings; see {MANIFEST}");
            return Err(TrainingError::content(path, problem));
        }
        Ok(folder)
    }

    pub fn check_game(&self, wanted: RuleSet) -> Result<(), TrainingError> {
        check_games(self.rules, wanted).map_err(|why| TrainingError::content(&self.path, why))
    }

    pub fn chunk_path(&self, number: u64) -> PathBuf {
        self.path.join(format!("{number:07}.games"))
    }

    /// The numbers of the chunks that are there, in order.
    pub fn chunks(&self) -> Result<Vec<u64>, TrainingError> {
        let entries = fs::read_dir(&self.path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let number =
            |entry: &fs::DirEntry| entry.file_name().to_str()?.strip_suffix(".games")?.parse().ok();
        let mut numbers: Vec<u64> =
            entries.map_err(TrainingError::io(&self.path))?.iter().filter_map(number).collect();
        numbers.sort_unstable();
        Ok(numbers)
    }

    pub fn read_chunk(&self, number: u64) -> Result<Vec<ScoredGame>, TrainingError> {
        let path = self.chunk_path(number);
        let damaged =
            || TrainingError::content(&path, "it is damaged; delete it and generate again");
        let is_possible = |game: &ScoredGame| {
            self.rules.is_defined() || game.plies.iter().all(|(mv, _)| mv.choice() == 0)
        };
        let games = chunk::decode(&read(&path)?);
        games.filter(|games| games.iter().all(is_possible)).ok_or_else(damaged)
    }

    /// Where the game at `index` of a chunk began.
    pub fn start_of(
        &self,
        game: &ScoredGame,
        chunk: u64,
        index: usize,
    ) -> Result<AnyPosition, TrainingError> {
        let start = match &game.start {
            Start::Usual(index) => self.starts.get(usize::from(*index)).cloned(),
            Start::Fen(fen) => self.rules.parse_fen(fen).ok(),
        };
        start.ok_or_else(|| self.blame(chunk, index, "its start is unknown"))
    }

    pub fn blame(&self, chunk: u64, index: usize, problem: impl Display) -> TrainingError {
        TrainingError::content(self.chunk_path(chunk), format!("game {}: {problem}", index + 1))
    }

    pub fn write_chunk(&self, number: u64, games: &[ScoredGame]) -> Result<(), TrainingError> {
        let path = self.chunk_path(number);
        write_atomically(&path, chunk::encode(games)).map_err(TrainingError::io(&path))
    }
}

/// Reads an object whose `format` is at most `newest`.
pub fn read_json<T: DeserializeOwned>(path: &Path, newest: u32) -> Result<T, TrainingError> {
    let invalid = |why| TrainingError::content(path, why);
    let json: serde_json::Value = serde_json::from_slice(&read(path)?).map_err(invalid)?;
    let format = &json["format"];
    if !(1..=newest).any(|known| *format == known) {
        let problem = format!("its format is {format}, and this release reads up to {newest}");
        return Err(TrainingError::content(path, problem));
    }
    serde_json::from_value(json).map_err(invalid)
}

pub fn write_json(path: &Path, content: &impl Serialize) -> Result<(), TrainingError> {
    let json = serde_json::to_vec_pretty(content).expect("it is plain data");
    write_atomically(path, json).map_err(TrainingError::io(path))
}

fn read(path: &Path) -> Result<Vec<u8>, TrainingError> {
    if path.metadata().map_err(TrainingError::io(path))?.len() > MAX_FILE_BYTES {
        return Err(TrainingError::content(path, "it is too large to be training data"));
    }
    fs::read(path).map_err(TrainingError::io(path))
}
