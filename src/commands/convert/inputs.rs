//! The files that a command line names.

use std::fmt;
use std::path::{Path, PathBuf};

use chuhe_records::Severity;
use walkdir::{DirEntry, WalkDir};

use super::report::Report;
use crate::input;

const RECORD_EXTENSIONS: [&str; 10] =
    ["cbf", "pfc", "gib", "pgn", "xqf", "ubb", "cbr", "cbl", "wxf", "fen"];

pub struct Input {
    pub path: PathBuf,
    /// Its path below the folder in which it was found, or else its name.
    pub name: PathBuf,
    was_named: bool,
    pub bytes: u64,
}

impl Input {
    /// The name of the folder that `name` starts from; empty for standard input.
    pub fn folder(&self) -> String {
        let folder = self.path.ancestors().nth(self.name.components().count());
        let folder = folder.filter(|_| !input::is_stdin(&self.path));
        // Joined, since the parent of a bare name is empty.
        let whole = folder.and_then(|folder| Path::new(".").join(folder).canonicalize().ok());
        let name = whole.as_deref().and_then(Path::file_name).unwrap_or_default();
        name.to_string_lossy().into_owned()
    }

    /// Folders of records also hold pictures and notes, which are no reason to fail.
    pub fn should_hold_games(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        self.was_named
            || RECORD_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&input::name(&self.path))
    }
}

/// Each path, or for a folder every visible file below it, in the order of their names.
pub fn list(paths: &[PathBuf], report: &mut Report) -> Vec<Input> {
    let mut inputs = Vec::new();
    for path in paths {
        if !input::is_stdin(path) && path.is_dir() {
            list_folder(path, &mut inputs, report);
        } else {
            let name = path.file_name().filter(|&name| name != "-").unwrap_or("games".as_ref());
            let bytes = path.metadata().map_or(0, |metadata| metadata.len());
            inputs.push(Input { path: path.clone(), name: name.into(), was_named: true, bytes });
        }
    }
    inputs
}

fn list_folder(folder: &Path, inputs: &mut Vec<Input>, report: &mut Report) {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for found in walk.into_iter().filter_entry(is_visible) {
        match found.and_then(|entry| Ok((entry.metadata()?, entry.into_path()))) {
            Ok((metadata, path)) if metadata.is_file() => {
                let name = path.strip_prefix(folder).unwrap_or(&path).to_owned();
                inputs.push(Input { path, name, was_named: false, bytes: metadata.len() });
            }
            Ok(_) => {}
            Err(error) => report.say(Severity::Error, folder.display(), error),
        }
    }
}
