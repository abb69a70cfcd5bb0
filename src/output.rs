//! Files that commands write: whole or not at all, and never over an input unasked.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use chuhe_records::AtomicFile;

use crate::input;

/// The inputs of a command, by their real paths so that no link or `..` hides one.
pub struct Protected(HashSet<PathBuf>);

impl Protected {
    /// With `force`, nothing is protected.
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>, force: bool) -> Self {
        let real = |path| if input::is_stdin(path) { Path::new("/dev/stdin") } else { path };
        let inputs = inputs.into_iter().filter(|_| !force);
        Self(inputs.filter_map(|path| real(path).canonicalize().ok()).collect())
    }

    pub fn check(&self, output: &Path) -> anyhow::Result<()> {
        if output.is_file() && output.canonicalize().is_ok_and(|real| self.0.contains(&real)) {
            bail!(
                "{} is an input; write elsewhere, or add --force to replace it",
                output.display()
            );
        }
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
