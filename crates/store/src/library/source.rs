//! The files that games come from. Two of them may have one name.

use std::io::{self, Read};
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, params};
use sha1::{Digest, Sha1};

/// A file that is being imported. The library lists a second one of the same name as `name (2)`.
#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    identity: Arc<[u8]>,
    folder: Arc<str>,
}

impl Source {
    /// A file that is known again by its name and contents, so that an import can be completed.
    pub fn file(name: &str, mut contents: impl Read) -> io::Result<Self> {
        let mut digest = Sha1::new();
        io::copy(&mut contents, &mut digest)?;
        Ok(Self::known_as(name, &digest.finalize()))
    }

    /// Input that can be read only once, such as a pipe. It differs from every other source.
    pub fn stream(name: &str) -> Self {
        Self::known_as(name, &fastrand::u128(..).to_le_bytes())
    }

    /// Names the folder that the file's name starts from, so that a search can select by it.
    #[must_use]
    pub fn in_folder(self, folder: &str) -> Self {
        Self { folder: folder.into(), ..self }
    }

    pub(crate) fn path(&self) -> String {
        format!("{}/{}", self.folder, self.name)
    }

    /// With an empty identity, all that has this name is one source.
    pub(crate) fn known_as(name: &str, identity: &[u8]) -> Self {
        Self { name: name.into(), identity: identity.into(), folder: "".into() }
    }

    /// What this source is listed as, which is decided when it first gives a game.
    pub(crate) fn label(&self, library: &Connection) -> rusqlite::Result<String> {
        let Self { name, identity, .. } = self;
        let known = library
            .prepare_cached("SELECT label FROM sources WHERE name = ? AND identity = ?")?
            .query_row(params![name, identity], |row| row.get(0));
        if let Some(label) = known.optional()? {
            return Ok(label);
        }
        let mut number: i64 = library
            .prepare_cached("SELECT count(*) + 1 FROM sources WHERE name = ?")?
            .query_one([name], |row| row.get(0))?;
        let mut claim = library.prepare_cached("INSERT OR IGNORE INTO sources VALUES (?, ?, ?)")?;
        loop {
            let label = if number == 1 { name.to_string() } else { format!("{name} ({number})") };
            if claim.execute(params![label, name, identity])? == 1 {
                return Ok(label);
            }
            number += 1;
        }
    }
}

/// Frees the labels of sources that have no games left.
pub(super) fn forget_unused(library: &Connection) -> rusqlite::Result<()> {
    library.execute_batch("DELETE FROM sources WHERE label NOT IN (SELECT source FROM games)")
}
