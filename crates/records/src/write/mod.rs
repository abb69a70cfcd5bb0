//! Writing records.

mod dhtmlxq;
mod foreign;
pub(crate) mod json;
mod loss;
mod pgn;
mod program;
mod xqf;

use std::io::{self, Write};

use chuhe_rules::{Position, Variant};

use self::json::Opening;
pub use self::loss::Loss;
use self::loss::Losses;
pub use self::program::Program;
use crate::layout::{Slots, slots_of};
use crate::{Encoding, Notation, Record};

/// A format in which records can be written. Each is read too.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// PGN, in any [`Notation`]; it holds everything.
    #[default]
    Pgn,
    /// XQStudio's binary format, version 1.0: one game of xiangqi.
    Xqf,
    /// The forum markup of dpxq.com, for xiangqi.
    DhtmlXq,
    /// A line of JSON for each game; it holds everything.
    Json,
}

crate::named!(Format {
    Pgn => "pgn",
    Xqf => "xqf",
    DhtmlXq => "dhtmlxq" | "ubb",
    Json => "json" | "jsonl",
});

impl Format {
    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::DhtmlXq => "ubb",
            _ => self.name(),
        }
    }

    /// What people call it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Pgn => "PGN",
            Self::Xqf => "XQF",
            Self::DhtmlXq => "DhtmlXQ",
            Self::Json => "JSON",
        }
    }

    /// Whether it can hold games of `variant`.
    pub fn holds(self, variant: Variant) -> bool {
        matches!(self, Self::Pgn | Self::Json) || variant == Variant::Xiangqi
    }

    /// Whether its files are text.
    pub const fn is_text(self) -> bool {
        !matches!(self, Self::Xqf)
    }

    /// Whether it heeds [`Writer::encoding`].
    pub const fn takes_encoding(self) -> bool {
        matches!(self, Self::Pgn | Self::DhtmlXq)
    }

    /// Whether a file can hold more than one game.
    pub const fn holds_many(self) -> bool {
        !matches!(self, Self::Xqf)
    }
}

/// Why a record was not written. Except after [`Io`](Self::Io), none of it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum WriteError {
    #[error("{format} cannot hold a game of {variant}; use pgn or json")]
    Variant { format: Format, variant: Variant },
    #[error("a file of {0} holds only one game")]
    OneGameOnly(Format),
    #[error("{encoding} lacks characters of {notation} notation")]
    Notation { notation: Notation, encoding: Encoding },
    #[error("cannot write")]
    Io(#[from] io::Error),
    #[error("{program} does not play {variant}")]
    Program { program: Program, variant: Variant },
    #[error("{0} is not text")]
    NotText(Format),
    #[cfg(feature = "definitions")]
    #[error("{target} cannot hold a game of {game}; use plain pgn or json")]
    Defined { target: &'static str, game: &'static str },
}

/// Writes records one after another.
///
/// ```
/// use chuhe_records::{Format, Loss, Reader, Record, Writer};
///
/// let record: Record = "1. h2e2! {The central cannon.} h9g7".parse()?;
/// let mut writer = Writer::new(Vec::new(), Format::Xqf);
/// assert_eq!(writer.write(&record)?, [Loss::Annotations]);
///
/// let file = writer.into_inner();
/// let copy = Reader::from_bytes(&file).next().unwrap().into_record()?;
/// assert!(copy.main_moves().eq(record.main_moves()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    output: W,
    style: Style,
    has_written: bool,
}

#[derive(Clone, Copy, Debug)]
struct Style {
    format: Format,
    notation: Notation,
    encoding: Encoding,
    program: Option<Program>,
}

impl<W: Write> Writer<W> {
    /// Writes to `output`, in ICCS notation and UTF-8, with one call for each game.
    pub fn new(output: W, format: Format) -> Self {
        let (notation, encoding) = Default::default();
        let style = Style { format, notation, encoding, program: None };
        Self { output, style, has_written: false }
    }

    /// Sets the notation of PGN. JSON gains the main line in that notation as `move_texts`.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.style.notation = notation;
        self
    }

    /// Sets the encoding of PGN and DhtmlXQ. XQF is always in GBK, and JSON in UTF-8.
    ///
    /// All but UTF-8 are for old Windows programs, so their lines end in CRLF. In Big5, Chinese
    /// notation is written in traditional characters.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.style.encoding = encoding;
        self
    }

    /// Makes the PGN that `program` imports, in its notation, or with `None` the usual PGN.
    #[must_use]
    pub fn for_program(mut self, program: impl Into<Option<Program>>) -> Self {
        self.style.program = program.into();
        self
    }

    /// Writes one game and returns what the format could not hold of it.
    pub fn write(&mut self, record: &Record) -> Result<Vec<Loss>, WriteError> {
        self.write_game(record, None)
    }

    /// As [`write`](Self::write), but JSON also gives the opening's code and name, as `ecco` and
    /// `opening`.
    pub fn write_with_opening(
        &mut self,
        record: &Record,
        ecco: &str,
        opening: &str,
    ) -> Result<Vec<Loss>, WriteError> {
        self.write_game(record, Some(Opening { ecco, opening }))
    }

    fn write_game(
        &mut self,
        record: &Record,
        opening: Option<Opening>,
    ) -> Result<Vec<Loss>, WriteError> {
        if self.has_written && !self.style.format.holds_many() {
            return Err(WriteError::OneGameOnly(self.style.format));
        }
        let mut losses = Losses::default();
        self.output.write_all(&self.style.bytes_of(record, opening, &mut losses)?)?;
        self.has_written = true;
        Ok(losses.0)
    }

    /// What [`write`](Self::write) would write, before it is encoded, and what that would lose.
    /// A program that calls only this links no encoding's tables.
    pub fn text_of(&self, record: &Record) -> Result<(String, Vec<Loss>), WriteError> {
        let mut losses = Losses::default();
        Ok((self.style.text_of(record, None, &mut losses)?, losses.0))
    }

    /// The output, which has not been flushed.
    pub fn into_inner(self) -> W {
        self.output
    }
}

impl Style {
    fn bytes_of(
        self,
        record: &Record,
        opening: Option<Opening>,
        losses: &mut Losses,
    ) -> Result<Vec<u8>, WriteError> {
        if self.format == Format::Xqf && !record.rule_set().is_defined() {
            return Ok(xqf::write(record, &self.slots(record)?, losses));
        }
        let text = self.text_of(record, opening, losses)?;
        Ok(match self.encoding {
            encoding if encoding == Encoding::Utf8 || !self.format.takes_encoding() => {
                text.into_bytes()
            }
            encoding => losses.encode(encoding, &text.replace('\n', "\r\n")).into_owned(),
        })
    }

    fn text_of(
        self,
        record: &Record,
        opening: Option<Opening>,
        losses: &mut Losses,
    ) -> Result<String, WriteError> {
        let variant = record.rule_set().variant();
        #[cfg(feature = "definitions")]
        if variant == Variant::Defined {
            let program = self.program.filter(|_| self.format == Format::Pgn).map(Program::name);
            if let Some(target) =
                program.or((!self.format.holds(variant)).then(|| self.format.name()))
            {
                return Err(WriteError::Defined { target, game: record.rule_set().name() });
            }
        }
        Ok(match (self.format, self.program) {
            (Format::Xqf, _) => return Err(WriteError::NotText(self.format)),
            (Format::Json, _) => json::write(record, self.notation, opening, losses)?,
            (Format::DhtmlXq, _) => dhtmlxq::write(record, &self.slots(record)?, losses),
            (Format::Pgn, None) => pgn::write(record, self.encodable_notation(record)?, losses),
            (Format::Pgn, Some(program)) if program.plays(variant) => {
                foreign::write(record, program, losses)
            }
            (Format::Pgn, Some(program)) => return Err(WriteError::Program { program, variant }),
        } + "\n")
    }

    /// A `?` in a name is a loss, but in a move it would be a broken game.
    fn encodable_notation(self, record: &Record) -> Result<Notation, WriteError> {
        use {Encoding::*, Notation::*};
        match (self.notation.in_variant(record.rule_set().variant()), self.encoding) {
            (Chinese, Big5) => Ok(Traditional),
            (notation @ (Iccs | Wxf | Algebraic), _)
            | (notation, Utf8)
            | (notation @ (Chinese | Traditional | Japanese), Gbk)
            | (notation @ Traditional, Big5)
            | (notation @ Korean, Cp949) => Ok(notation),
            (notation, encoding) => Err(WriteError::Notation { notation, encoding }),
        }
    }

    /// The start position for a format that knows only xiangqi's set of pieces.
    fn slots(self, record: &Record) -> Result<Slots, WriteError> {
        let variant = record.rule_set().variant();
        let slots = slots_of(record.start().board()).filter(|_| self.format.holds(variant));
        slots.ok_or(WriteError::Variant { format: self.format, variant })
    }
}

impl Record {
    /// The game as PGN. To learn whether anything was changed to fit, use a [`Writer`].
    pub fn to_pgn(&self, notation: Notation) -> String {
        pgn::write(self, notation, &mut Losses::default())
    }
}
