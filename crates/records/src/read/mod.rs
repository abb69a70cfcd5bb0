//! Reading records.
//!
//! Each format's parser knows only its syntax, and yields a [`Draft`]. [`resolve`] then finds the
//! rules, the start position and the moves, in the same way for all of them.

mod binary;
mod cbl;
mod cbr;
mod charset;
mod decoder;
#[cfg(feature = "definitions")]
mod defined;
mod detect;
pub(crate) mod dhtmlxq;
mod draft;
mod gib;
mod guess;
mod json;
mod move_text;
mod numbering;
mod old_cbl;
mod problem;
mod readings;
mod resolve;
mod start;
mod text;
mod window;
mod xml;
pub(crate) mod xqf;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::str::FromStr;

use chuhe_rules::{AnyPosition, RuleSet, Variant};

pub use self::charset::decode_text;
use self::detect::Source;
use self::draft::{Draft, Log, Place};
use self::guess::Assumed;
pub use self::guess::positions_of_fen;
pub(crate) use self::move_text::{is_name_char, starts_with_tag};
pub(crate) use self::problem::excerpt;
pub use self::problem::{Cause, Flaw, Problem, Severity};
pub(crate) use self::start::fairy_name;
use crate::{Charset, Encoding, Record};

type Input<'a> = Box<dyn Read + Send + 'a>;

/// One game of a file: as much of it as could be read, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The game with all its legal moves; `None` if it has no valid start.
    pub record: Option<Record>,
    /// Never empty if there is no record.
    pub problems: Vec<Problem>,
    /// The other games in which its FEN and its moves are legal, if it names no game and the
    /// reader had to guess.
    pub other_games: Vec<Variant>,
}

impl Entry {
    /// The first problem that cost the game or a part of its main line.
    pub fn error(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.severity == Severity::Error)
    }

    /// The record, if its main line is whole. Warnings are dropped.
    pub fn into_record(mut self) -> Result<Record, Problem> {
        match (self.error().cloned(), self.record) {
            (Some(error), _) => Err(error),
            (None, Some(record)) => Ok(record),
            (None, None) => Err(self.problems.pop().unwrap_or_else(|| no_game(self.number))),
        }
    }
}

fn no_game(game: usize) -> Problem {
    let (severity, cause) = (Severity::Error, Cause::NoGame);
    Problem {
        severity,
        game,
        ply: None,
        in_variation: false,
        line: None,
        cause,
        variant: Variant::default(),
    }
}

/// Streams the games of a file, finding its format, encoding and notation from the content.
///
/// It holds one game at a time, within the [`limits`](crate::limits). A damaged game does not stop
/// the ones after it. There is always at least one [`Entry`]: input without a game gives one whose
/// problem says so.
///
/// A game that names no rules is taken for xiangqi, unless its FEN or its moves fit only another.
///
/// ```
/// use chuhe_records::Reader;
///
/// let text = "[Red \"A\"]\n1. h2e2 h9g7 2. e2e7 *\n\n[Red \"B\"]\n1. C2=5 H8+7 1-0";
/// let entries: Vec<_> = Reader::from_text(text).collect();
/// assert_eq!(entries[0].problems[0].ply, Some(3));
/// assert_eq!(entries[0].record.as_ref().unwrap().move_count(), 2);
/// assert!(entries[1].problems.is_empty());
/// ```
pub struct Reader<'a> {
    source: Source<'a>,
    charset: Option<Charset>,
    assumed: Assumed,
    games: usize,
}

impl<'a> Reader<'a> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::of(Source::Unopened(Box::new(input), Source::open_file))
    }

    fn of(source: Source<'a>) -> Self {
        let assumed =
            Assumed { start: RuleSet::default().start(), is_sure: false, takes_defined: false };
        Self { source, charset: None, assumed, games: 0 }
    }

    /// Reads the bytes of a file.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Self::new(bytes)
    }

    /// Reads text, such as a user has pasted.
    pub fn from_text(text: &'a str) -> Self {
        Self::of(Source::Unopened(Box::new(text.as_bytes()), Source::open_text))
    }

    /// Reads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        Ok(Self::new(File::open(path)?))
    }

    /// Sets the rules of games that state none, and has them start from the usual position.
    #[must_use]
    pub fn rules(self, rules: RuleSet) -> Self {
        self.start(rules.start())
    }

    /// Sets the start position, and with it the rules, of games that state none.
    #[must_use]
    pub fn start(mut self, position: impl Into<AnyPosition>) -> Self {
        self.assumed = Assumed { start: position.into(), is_sure: true, ..self.assumed };
        self
    }

    /// As [`rules`](Self::rules), but a game whose FEN or moves fit only another is taken for that.
    #[must_use]
    pub fn likely_rules(mut self, rules: RuleSet) -> Self {
        self.assumed = Assumed { start: rules.start(), is_sure: false, ..self.assumed };
        self
    }

    /// Also reads PGN and JSON of games from files, which are refused unless the reader was given the rules
    /// or the start of one.
    #[cfg(feature = "definitions")]
    #[must_use]
    pub fn with_defined_games(mut self) -> Self {
        self.assumed.takes_defined = true;
        self
    }

    /// Sets the encoding of a text file instead of finding it.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        self.charset(encoding.into())
    }

    /// As [`encoding`](Self::encoding), for any that can be read.
    #[must_use]
    pub fn charset(mut self, charset: Charset) -> Self {
        if let Source::Unopened(_, open) = &mut self.source {
            *open = Source::open_file;
        }
        self.charset = Some(charset);
        self
    }

    fn problems(&self, mut log: Log, variant: Variant) -> Vec<Problem> {
        if log.unlisted > 0 {
            log.listed.push((Severity::Warning, Place::GAME, Cause::MoreWarnings(log.unlisted)));
        }
        let (text, mut line) = self.source.last_text();
        let mut counted = 0;
        log.listed.sort_by_cached_key(|(_, place, _)| place.offset.unwrap_or(usize::MAX));
        let problem = |(severity, place, cause): (Severity, Place, Cause)| {
            let line = place.offset.map(|offset| {
                line += window::count_lines(text.get(counted..offset).unwrap_or_default());
                counted = offset;
                line
            });
            let Place { ply, in_variation, .. } = place;
            Problem { severity, game: self.games, ply, in_variation, line, cause, variant }
        };
        log.listed.into_iter().map(problem).collect()
    }
}

impl Iterator for Reader<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let none_at_all = || (self.games == 0).then(|| Draft::failed(Cause::NoGame));
        let mut draft = self
            .source
            .next_draft(self.charset, &self.assumed, self.games == 0)
            .or_else(none_at_all)?;
        self.games += 1;
        let resolved = resolve::resolve(&mut draft, self.source.last_text().0, &self.assumed);
        let (record, other_games) = resolved.unzip();
        let variant = record.as_ref().map(|record| record.rule_set().variant()).unwrap_or_default();
        let (problems, other_games) =
            (self.problems(draft.log, variant), other_games.unwrap_or_default());
        Some(Entry { number: self.games, record, problems, other_games })
    }
}

/// Reads the first game of a text in any format, and fails unless its main line is whole.
impl FromStr for Record {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        Reader::from_text(text).next().ok_or_else(|| no_game(1))?.into_record()
    }
}
