//! Where tables are kept between runs.

use std::io;

/// A place for files with plain names.
pub trait Shelf: Send + Sync {
    /// Whether there is a file of that name.
    fn has(&self, name: &str) -> bool;

    /// The whole file.
    ///
    /// # Errors
    /// If it cannot be read.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// Stores the whole file or none of it.
    ///
    /// # Errors
    /// If it cannot be written.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

#[cfg(not(target_family = "wasm"))]
pub(crate) struct Folder(pub std::path::PathBuf);

#[cfg(not(target_family = "wasm"))]
impl Shelf for Folder {
    fn has(&self, name: &str) -> bool {
        self.0.join(name).is_file()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        std::fs::read(self.0.join(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        std::fs::create_dir_all(&self.0)?;
        // A plain file has the usual permissions, which a temporary one would lack.
        let mut file =
            tempfile::Builder::new().make_in(&self.0, |path| std::fs::File::create_new(path))?;
        io::Write::write_all(&mut file, bytes)?;
        file.persist(self.0.join(name))?;
        Ok(())
    }
}
