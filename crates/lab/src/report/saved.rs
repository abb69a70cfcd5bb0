//! The runs that a folder holds, without reading their games.

use std::path::Path;
use std::time::SystemTime;

use super::Sample;
use crate::selfplay::{Folder, LabError, Manifest, Series};

/// A run on disk, in one folder or in one for each shard.
#[derive(Clone, Debug)]
pub struct SavedRun {
    /// Never empty.
    folders: Vec<Folder>,
}

impl SavedRun {
    /// The runs in and below `root` that can be read, the last to have changed first.
    pub fn list(root: &Path) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::new();
        for folder in Folder::walk(root).flatten() {
            match runs.iter_mut().find(|run| *run.manifest() == folder.manifest) {
                Some(run) => run.folders.push(folder),
                None => runs.push(Self { folders: vec![folder] }),
            }
        }
        runs.sort_by_cached_key(|run| std::cmp::Reverse(run.changed_at()));
        runs
    }

    /// Its settings.
    pub fn manifest(&self) -> &Manifest {
        &self.folders[0].manifest
    }

    /// Its folder, or its first shard's.
    pub fn path(&self) -> &Path {
        &self.folders[0].path
    }

    /// How many games of a series have files.
    pub fn count(&self, series: Series) -> u64 {
        let games = self.folders.iter().flat_map(|folder| folder.games().unwrap_or_default());
        games.filter(|game| game.series == series).count() as u64
    }

    /// Reads its games.
    ///
    /// # Errors
    /// If a game is there twice, or a file is damaged.
    pub fn sample(&self) -> Result<Sample, LabError> {
        Ok(Sample::load_folders(&self.folders, |_, _| {})?.remove(0))
    }

    fn changed_at(&self) -> Option<SystemTime> {
        self.folders.iter().filter_map(|folder| folder.path.metadata().ok()?.modified().ok()).max()
    }
}
