//! A run on disk: `run.json`, and a PGN file for each game.
//!
//! Each file appears whole or not at all, so there is no state to repair after a kill, and shards
//! can share a folder without locks.

use std::fs;
use std::path::{Path, PathBuf};

use chuhe_records::{Notation, Reader, write_atomically};
use walkdir::WalkDir;

use super::{GameId, LabError, LabGame, Manifest};

const MANIFEST_FILE: &str = "run.json";

#[derive(Clone, Debug)]
pub struct Folder {
    pub path: PathBuf,
    pub manifest: Manifest,
}

impl Folder {
    /// Makes the folder, or checks that the run in it has the same settings.
    pub fn create(path: &Path, manifest: Manifest) -> Result<Self, LabError> {
        let file = path.join(MANIFEST_FILE);
        fs::create_dir_all(path).map_err(LabError::io(path))?;
        // Listed first: another shard writes its manifest before its games.
        let folder = Self { path: path.to_owned(), manifest };
        let stray = folder.games()?.first().map(|&id| folder.file(id));
        let manifest = folder.manifest;
        if !file.exists() {
            if let Some(stray) = stray {
                return Err(LabError::damaged(
                    &stray,
                    "it belongs to no run, and would be overwritten",
                ));
            }
            let text = format!("{:#}\n", serde_json::json!(manifest));
            write_atomically(&file, text.as_bytes()).map_err(LabError::io(&file))?;
        }
        let folder = Self::open(path)?;
        // An earlier release's run goes on as it began.
        folder.require(&Manifest { version: folder.manifest.version, ..manifest })?;
        Ok(folder)
    }

    pub fn open(path: &Path) -> Result<Self, LabError> {
        let file = path.join(MANIFEST_FILE);
        let text = fs::read_to_string(&file).map_err(LabError::io(&file))?;
        let json = text.trim_start_matches('\u{feff}');
        let fields: serde_json::Value =
            serde_json::from_str(json).map_err(|why| LabError::damaged(&file, why))?;
        if fields["version"].as_u64() > Some(Manifest::VERSION.into()) {
            return Err(LabError::damaged(&file, "it was written by a newer release of Chuhe"));
        }
        let manifest =
            serde_json::from_value(fields).map_err(|why| LabError::damaged(&file, why))?;
        Ok(Self { path: path.to_owned(), manifest })
    }

    /// The run in `root`, and those in the folders below it.
    pub fn find(root: &Path) -> Result<Vec<Self>, LabError> {
        fs::metadata(root).map_err(LabError::io(root))?;
        let folders = Self::walk(root).collect::<Result<Vec<_>, _>>()?;
        if folders.is_empty() { Err(LabError::NoRun(root.to_owned())) } else { Ok(folders) }
    }

    /// Each run in and below `root`, or why it cannot be read.
    pub fn walk(root: &Path) -> impl Iterator<Item = Result<Self, LabError>> {
        WalkDir::new(root).sort_by_file_name().into_iter().filter_map(move |entry| match entry {
            Ok(entry) if entry.file_name() != MANIFEST_FILE => None,
            Ok(entry) => Some(Self::open(entry.path().parent().unwrap_or(root))),
            Err(error) => Some(Err(LabError::io(root)(error.into()))),
        })
    }

    pub fn require(&self, manifest: &Manifest) -> Result<(), LabError> {
        if self.manifest == *manifest {
            return Ok(());
        }
        let difference = self.manifest.difference(manifest);
        Err(LabError::OtherSettings { path: self.path.clone(), difference })
    }

    /// The games that have files, in order.
    pub fn games(&self) -> Result<Vec<GameId>, LabError> {
        let mut games = Vec::new();
        for entry in fs::read_dir(&self.path).map_err(LabError::io(&self.path))? {
            let name = entry.map_err(LabError::io(&self.path))?.file_name();
            games.extend(
                name.to_str().and_then(|name| GameId::from_name(name.strip_suffix(".pgn")?)),
            );
        }
        games.sort_unstable();
        Ok(games)
    }

    fn file(&self, id: GameId) -> PathBuf {
        self.path.join(format!("{id}.pgn"))
    }

    pub fn read(&self, id: GameId) -> Result<LabGame, LabError> {
        let file = self.file(id);
        let damaged = |why: &dyn std::fmt::Display| {
            LabError::damaged(&file, format_args!("{why}; resuming the run plays this game again"))
        };
        let entry = Reader::open(&file).map_err(LabError::io(&file))?.with_defined_games().next();
        let entry = entry.ok_or_else(|| damaged(&"it holds no game"))?;
        let record = entry.into_record().map_err(|why| damaged(&why))?;
        LabGame::from_record(&record, &self.manifest.id(), id).map_err(|why| damaged(&why))
    }

    pub fn write(&self, played: &LabGame) -> Result<(), LabError> {
        let file = self.file(played.id);
        // The blank line lets the files be concatenated.
        let text = played.to_record(&self.manifest.id()).to_pgn(Notation::Iccs) + "\n";
        write_atomically(&file, text.as_bytes()).map_err(LabError::io(&file))
    }
}
