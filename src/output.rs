//! Files that commands write: whole or not at all, and never over an input unasked.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chuhe_records::AtomicFile;

use crate::input;

/// The inputs of a command, by their real paths so that no link or `..` hides one.
pub struct Protected {
    inputs: HashSet<PathBuf>,
    force: bool,
}

/// The real path of a file, or of the file that standard input comes from.
fn real_path(path: &Path) -> Option<PathBuf> {
    let path = if input::is_stdin(path) { Path::new("/dev/stdin") } else { path };
    path.canonicalize().ok().filter(|real| real.is_file())
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    real_path(one).is_some_and(|real| Some(real) == real_path(other))
}

impl Protected {
    /// With `force`, an input may be replaced.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>, force: bool) -> Self {
        Self { inputs: inputs.into_iter().filter_map(real_path).collect(), force }
    }

    pub fn is_input(&self, output: &Path) -> bool {
        real_path(output).is_some_and(|real| self.inputs.contains(&real))
    }

    pub fn check(&self, output: &Path) -> anyhow::Result<()> {
        ensure!(
            self.force || !self.is_input(output),
            "{} is an input; write elsewhere, or add --force to replace it",
            output.display()
        );
        Ok(())
    }

    pub fn create(&self, output: &Path) -> anyhow::Result<AtomicFile> {
        self.check(output)?;
        AtomicFile::create(output).with_context(|| cannot_write(output))
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
