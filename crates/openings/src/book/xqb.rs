//! The `.xqb` format, which is an SQLite database.

use std::io::{self, Read};
use std::path::Path;

use chuhe_rules::{AnyPosition, Position};
use rusqlite::{Connection, MAIN_DB, OpenFlags, OptionalExtension, Row};

use super::key::Stored;
use super::{Book, BookMove};

const MAGIC: &[u8; 16] = b"SQLite format 3\0";
const VERSION: i64 = 1;
/// Where the header says that there is a write-ahead log, which a database in memory cannot have.
const JOURNAL_BYTES: std::ops::Range<usize> = 18..20;

/// Each format's extension, and its table. Their keys need constants that are not free to use.
const OTHER_FORMATS: [(&str, &str); 2] = [("obk", "bhobk"), ("pfBook", "pfBook")];

/// A book may have been edited by any tool, so a column may hold any type.
const MOVES: &str = "SELECT CAST(move AS INTEGER), CAST(score AS INTEGER), CAST(win AS INTEGER),
    CAST(draw AS INTEGER), CAST(lost AS INTEGER), CAST(substr(memo, 1, 1000) AS BLOB)
    FROM book WHERE key = ?1 AND valid = 1 LIMIT 1000";

/// Why a book cannot be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BookError {
    #[error("cannot read the book: {0}")]
    Io(#[from] io::Error),
    #[error("this is not an .xqb opening book")]
    NoBook,
    #[error("this is a book in the .{0} format, which Chuhe cannot read; convert it to .xqb")]
    OtherFormat(&'static str),
    #[error("this book is for {0:?}, not xiangqi")]
    OtherGame(String),
    #[error("this book is of version {0}, and Chuhe reads version {VERSION}")]
    Version(i64),
    #[error("the book is damaged or out of reach: {0}")]
    Database(String),
}

/// Keeps SQLite's types out of the interface.
pub(super) struct Failure(rusqlite::Error);

impl From<Failure> for BookError {
    fn from(Failure(error): Failure) -> Self {
        Self::Database(error.to_string())
    }
}

/// An `.xqb` book, which is never changed.
#[derive(Debug)]
pub struct BookFile(Connection);

impl BookFile {
    /// Opens a file, of which only what is asked for will be read.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BookError> {
        // SQLite gives some relative names a meaning of their own.
        let path = std::path::absolute(path)?;
        let mut head = Vec::new();
        // Opening a pipe could wait for ever.
        if path.metadata()?.is_file() {
            std::fs::File::open(&path)?.take(MAGIC.len() as u64).read_to_end(&mut head)?;
        }
        if head != MAGIC {
            let extension = path.extension().unwrap_or_default();
            let other = OTHER_FORMATS.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
            return Err(other.map_or(BookError::NoBook, |(name, _)| BookError::OtherFormat(name)));
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        Self::checked(Connection::open_with_flags(path, flags).map_err(Failure)?)
    }

    /// Keeps a copy of a file's bytes in memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        Self::from_reader(bytes, bytes.len())
    }

    /// Reads a file of `length` bytes into memory.
    pub fn from_reader(mut reader: impl Read, length: usize) -> Result<Self, BookError> {
        let mut head = [0; JOURNAL_BYTES.end];
        if length >= head.len() {
            reader.read_exact(&mut head)?;
        }
        if !head.starts_with(MAGIC) {
            return Err(BookError::NoBook);
        }
        head[JOURNAL_BYTES].fill(1);
        let mut database = Connection::open_in_memory().map_err(Failure)?;
        let whole = head.as_slice().chain(reader);
        database.deserialize_read_exact(MAIN_DB, whole, length, true).map_err(Failure)?;
        Self::checked(database)
    }

    fn checked(database: Connection) -> Result<Self, BookError> {
        // Only a plain table will do, as a view could compute for ever.
        let has = |table| {
            let query = "SELECT 1 FROM sqlite_schema WHERE type = 'table' AND rootpage > 0
                AND name = ?1 COLLATE NOCASE";
            database.prepare(query).and_then(|mut it| it.exists([table])).map_err(Failure)
        };
        if !has("book")? {
            for (name, table) in OTHER_FORMATS {
                if has(table)? {
                    return Err(BookError::OtherFormat(name));
                }
            }
            return Err(BookError::NoBook);
        }
        if has("information")? {
            let fact = |name| {
                let query = "SELECT substr(value, 1, 40) FROM information
                    WHERE name = ?1 AND typeof(value) IN ('text', 'integer')";
                database.query_row(query, [name], |row| row.get::<_, String>(0)).optional()
            };
            if let Some(game) = fact("type").map_err(Failure)?.filter(|game| game != "xiangqi") {
                return Err(BookError::OtherGame(game));
            }
            let version = fact("version").map_err(Failure)?.and_then(|text| text.parse().ok());
            if let Some(version) = version.filter(|&version| version > VERSION) {
                return Err(BookError::Version(version));
            }
        }
        database.prepare(MOVES).map_err(|_| BookError::NoBook)?;
        Ok(Self(database))
    }

    /// The legal moves that it has for a position, the highest score first.
    pub fn moves(&self, position: &AnyPosition) -> Result<Vec<BookMove>, BookError> {
        let Some(stored) = Stored::of(position) else { return Ok(Vec::new()) };
        let mut select = self.0.prepare_cached(MOVES).map_err(Failure)?;
        let rows = select.query_map([stored.key.bytes()], |row| read(row, &stored));
        let mut moves: Vec<BookMove> = Vec::new();
        for row in rows.map_err(Failure)? {
            let is_new = |it: &BookMove| moves.iter().all(|known| known.mv != it.mv);
            let row = row.map_err(Failure)?.filter(|it| position.is_legal(it.mv) && is_new(it));
            moves.extend(row);
        }
        Ok(BookMove::best_first(moves))
    }
}

fn read(row: &Row, stored: &Stored) -> rusqlite::Result<Option<BookMove>> {
    let number = |column| row.get::<_, Option<i64>>(column).map(Option::unwrap_or_default);
    let count = |column| number(column).map(|count| count.clamp(0, u32::MAX.into()) as u32);
    let Some(mv) = number(0)?.try_into().ok().and_then(|code| stored.decode(code)) else {
        return Ok(None);
    };
    let memo = row.get::<_, Option<Vec<u8>>>(5)?.unwrap_or_default();
    Ok(Some(BookMove {
        mv,
        score: number(1)?.clamp(i32::MIN.into(), i32::MAX.into()) as i32,
        wins: count(2)?,
        draws: count(3)?,
        losses: count(4)?,
        memo: String::from_utf8_lossy(&memo).into_owned(),
    }))
}

pub(super) fn write(book: &Book) -> Result<Vec<u8>, Failure> {
    let write = || {
        let mut database = Connection::open_in_memory()?;
        database.execute_batch(&format!(
            "BEGIN;
            CREATE TABLE information (name TEXT, value TEXT);
            INSERT INTO information VALUES ('version', '{VERSION}'), ('type', 'xiangqi');
            CREATE TABLE book (id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL, key BLOB, move INTEGER,
                score INTEGER, win INTEGER, draw INTEGER, lost INTEGER, valid INTEGER, memo TEXT);
            CREATE INDEX idxkey ON book (key);"
        ))?;
        let mut insert =
            database.prepare("INSERT INTO book VALUES (NULL, ?, ?, ?, ?, ?, ?, 1, NULL)")?;
        for ((key, mv), tally) in &book.rows {
            insert.execute((
                key.bytes(),
                mv,
                tally.score(),
                tally.wins,
                tally.draws,
                tally.losses,
            ))?;
        }
        drop(insert);
        database.execute_batch("COMMIT")?;
        Ok(database.serialize(MAIN_DB)?.to_vec())
    };
    write().map_err(Failure)
}
