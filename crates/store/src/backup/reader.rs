//! Reading a backup's lines.

use std::io::{BufRead, BufReader, Read};

use chuhe_records::limits::GAME_BYTES;
use flate2::bufread::GzDecoder;
use serde::de::DeserializeOwned;

use super::{FORMAT, Heading, Item, VERSION};

/// Room for the largest game, with the escapes of JSON.
const MOST_LINE_BYTES: u64 = 4 * GAME_BYTES as u64;
/// A run of items ends at this many, or this many bytes of them.
const RUN_ITEMS: usize = 2000;
const RUN_BYTES: usize = 16 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrestorable {
    #[error("this is not a backup made by Chuhe")]
    NoBackup,
    #[error("a newer Chuhe made this backup (format {0}; this one reads up to {VERSION})")]
    Newer(u32),
    #[error("the backup is damaged or cut short at line {line}: {cause}")]
    Damaged { line: usize, cause: String },
}

pub struct Reader {
    input: Box<dyn BufRead + Send>,
    line: Vec<u8>,
    lines: usize,
}

impl Reader {
    /// Also returns what the page kept by itself.
    pub fn open(
        input: impl Read + Send + 'static,
    ) -> Result<(Self, serde_json::Value), Unrestorable> {
        let mut file = BufReader::new(input);
        // Safari unpacks what it downloads.
        let input: Box<dyn BufRead + Send> = match file.fill_buf() {
            Ok([b'{', ..]) => Box::new(file),
            _ => Box::new(BufReader::new(GzDecoder::new(file))),
        };
        let mut reader = Self { input, line: Vec::new(), lines: 0 };
        match reader.next_line::<Heading>() {
            Ok(Some(Heading { format, version, page })) if format == FORMAT => match version {
                ..=VERSION => Ok((reader, page)),
                _ => Err(Unrestorable::Newer(version)),
            },
            Err(damage)
                if reader.line.starts_with(format!(r#"{{"format":"{FORMAT}""#).as_bytes()) =>
            {
                Err(damage)
            }
            _ => Err(Unrestorable::NoBackup),
        }
    }

    /// The next items: as many as suit a transaction, and none once the checksum has been passed.
    pub fn run(&mut self) -> Result<Vec<Item>, Unrestorable> {
        let (mut items, mut bytes) = (Vec::new(), 0);
        while items.len() < RUN_ITEMS
            && bytes < RUN_BYTES
            && let Some(item) = self.next_line()?
        {
            items.push(item);
            bytes += self.line.len();
        }
        Ok(items)
    }

    fn next_line<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Unrestorable> {
        self.line.clear();
        self.lines += 1;
        let damaged = |cause: String| Unrestorable::Damaged { line: self.lines, cause };
        match (&mut self.input).take(MOST_LINE_BYTES).read_until(b'\n', &mut self.line) {
            Ok(0) => Ok(None),
            Ok(_) => {
                serde_json::from_slice(&self.line).map(Some).map_err(|why| damaged(why.to_string()))
            }
            Err(why) => Err(damaged(why.to_string())),
        }
    }
}
