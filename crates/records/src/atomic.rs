//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

/// The temporary files of this process; `None` once it is about to end.
static UNFINISHED: Mutex<Option<Vec<PathBuf>>> = Mutex::new(Some(Vec::new()));

fn unfinished() -> MutexGuard<'static, Option<Vec<PathBuf>>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary file of every [`AtomicFile`], and lets no other be made. It is for a
/// program that is about to end without dropping them, as on Ctrl+C.
pub fn remove_unfinished_files() {
    for path in unfinished().take().unwrap_or_default() {
        let _ = fs::remove_file(path);
    }
}

/// A path's place among the [`UNFINISHED`].
#[derive(Debug)]
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        if let Some(paths) = &mut *unfinished() {
            paths.retain(|path| *path != self.0);
        }
    }
}

/// A file that is written beside its place and moved there by [`commit`](Self::commit). If it is
/// dropped instead, whatever was there stays as it was.
///
/// A symbolic link is followed, and a replaced file's permissions are kept. A device or a pipe
/// cannot be replaced, so it is written directly.
#[derive(Debug)]
pub struct AtomicFile {
    file: BufWriter<File>,
    /// The temporary file and the path that it is to take.
    rename: Option<(TempPath, PathBuf, Listing)>,
}

impl AtomicFile {
    /// Starts a file that is to be at `path`, in a folder that exists.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(Self { file: BufWriter::new(File::create(path)?), rename: None });
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        // Unlike the default, this gives the file the permissions of any other new file.
        let create = |path: &Path| File::create_new(path);
        let (file, temporary) = {
            let mut unfinished = unfinished();
            let paths = unfinished.as_mut().ok_or(io::Error::other("the program is ending"))?;
            let made = tempfile::Builder::new().prefix(".chuhe-").make_in(folder, create)?;
            paths.push(made.path().to_owned());
            made.into_parts()
        };
        let listing = Listing(temporary.to_path_buf());
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self { file: BufWriter::new(file), rename: Some((temporary, path, listing)) })
    }

    /// Puts the file on disk and in its place.
    pub fn commit(self) -> io::Result<()> {
        let file = self.file.into_inner().map_err(IntoInnerError::into_error)?;
        let Some((temporary, path, _listing)) = self.rename else { return Ok(()) };
        file.sync_all()?;
        drop(file);
        // Unlike `persist`, this replaces a file that is still open for reading on Windows too.
        fs::rename(&temporary, path)
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Writes a whole file through an [`AtomicFile`].
pub fn write_atomically(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = AtomicFile::create(path)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}
