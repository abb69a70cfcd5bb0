//! A folder of training games: `training.json`, and numbered chunks that each appear whole.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use chuhe_records::write_atomically;
use chuhe_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::TrainingError;
use super::chunk::{self, ScoredGame};

const MANIFEST: &str = "training.json";
const FORMAT: u32 = 1;
/// Many times the largest file that we write.
const MAX_FILE_BYTES: u64 = 4 << 20;

/// All that a folder's games depend on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    variant: String,
    rules: String,
    nodes: u64,
    seed: u64,
    evaluation: String,
}

impl Manifest {
    pub fn new(rules: RuleSet, nodes: u64, seed: u64, evaluation: String) -> Self {
        let (variant, rules) = (rules.variant().to_string(), rules.changed_switches());
        Self { format: FORMAT, variant, rules, nodes, seed, evaluation }
    }
}

pub struct Folder {
    path: PathBuf,
    pub manifest: Manifest,
    pub rules: RuleSet,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, TrainingError> {
        let file = path.join(MANIFEST);
        let invalid = |problem: &dyn ToString| TrainingError::content(&file, problem.to_string());
        let json: serde_json::Value =
            serde_json::from_slice(&read(&file)?).map_err(|e| invalid(&e))?;
        if json["format"] != FORMAT {
            let format = &json["format"];
            return Err(invalid(&format!(
                "its format is {format}, and this release reads {FORMAT}"
            )));
        }
        let manifest: Manifest = serde_json::from_value(json).map_err(|e| invalid(&e))?;
        let variant = manifest.variant.parse().map_err(|e| invalid(&e))?;
        let rules = RuleSet::parse(variant, &manifest.rules).map_err(|e| invalid(&e))?;
        Ok(Self { path: path.to_owned(), manifest, rules })
    }

    /// Opens the folder to add games, creating it if need be.
    pub fn resume(path: &Path, manifest: &Manifest) -> Result<Self, TrainingError> {
        if !path.join(MANIFEST).exists() {
            fs::create_dir_all(path).map_err(TrainingError::io(path))?;
            let json = serde_json::to_vec_pretty(manifest).expect("a manifest is plain data");
            write_atomically(path.join(MANIFEST), json).map_err(TrainingError::io(path))?;
        }
        let folder = Self::open(path)?;
        if folder.manifest != *manifest {
            let problem = format!("its games were played with other settings; see {MANIFEST}");
            return Err(TrainingError::content(path, problem));
        }
        Ok(folder)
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
        chunk::decode(&read(&path)?).ok_or_else(damaged)
    }

    pub fn write_chunk(&self, number: u64, games: &[ScoredGame]) -> Result<(), TrainingError> {
        let path = self.chunk_path(number);
        write_atomically(&path, chunk::encode(games)).map_err(TrainingError::io(&path))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, TrainingError> {
    if path.metadata().map_err(TrainingError::io(path))?.len() > MAX_FILE_BYTES {
        return Err(TrainingError::content(path, "it is too large to be training data"));
    }
    fs::read(path).map_err(TrainingError::io(path))
}
