//! Telling a review's part of a comment from the annotator's.

use std::fmt;

use chuhe_engine::review::{Standing, Verdict};
use chuhe_records::{NodeId, Record};
use chuhe_rules::{AnyPosition, Move};

use crate::sentence;

/// Reviews without a version have no [`Mark`]s at all.
pub const VERSION: u8 = 1;

/// In characters, between the brackets.
const LONGEST_COMMAND: usize = 200;

/// What a review notes for the next one, so that it can take away just what this one added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Before the first move.
    Version(u8),
    /// The move had the verdict's sign already.
    OwnSign,
    /// Stands before a sentence in place of the evaluation, where the move has ended the game.
    End,
    /// This many moves, up to and including this one, were added as a better line.
    Line(u8),
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "[%review version {version}]"),
            Self::OwnSign => write!(f, "[%review own-sign]"),
            Self::End => write!(f, "[%review end]"),
            Self::Line(plies) => write!(f, "[%review line {plies}]"),
        }
    }
}

impl Mark {
    fn parse(arguments: &str) -> Option<Self> {
        match arguments.split_once(' ') {
            Some(("version", version)) => version.parse().ok().map(Self::Version),
            Some(("line", plies)) => plies.parse().ok().map(Self::Line),
            None if arguments == "own-sign" => Some(Self::OwnSign),
            None if arguments == "end" => Some(Self::End),
            _ => None,
        }
    }
}

/// A comment taken apart.
#[derive(Debug, Default)]
pub struct Comment {
    /// The annotator's text.
    pub own: String,
    /// The review's text, on one line.
    pub written: String,
    pub evaluation: Option<Standing>,
    /// Each verdict with its better move, latest first: reviews without a version piled up.
    pub faults: Vec<(Verdict, Move)>,
    pub marks: Vec<Mark>,
}

impl Comment {
    /// The comment before the first move.
    pub fn of_start(record: &Record) -> Self {
        Self::split(&record.notes(NodeId::ROOT).comment, None, false)
    }

    /// The comment on a move that was played in the position `before`.
    pub fn of_move(text: &str, before: &AnyPosition, start: &Self) -> Self {
        let is_unversioned = start.evaluation.is_some() && !start.has_version();
        Self::split(text, Some(before), is_unversioned)
    }

    pub fn has_version(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Version(_)))
    }

    /// A sentence counts as a review's if it follows one of its commands or, with `on_any_line`, if
    /// it starts a line.
    fn split(text: &str, before: Option<&AnyPosition>, on_any_line: bool) -> Self {
        let mut comment = Self::default();
        let mut own_lines = Vec::new();
        for line in text.split('\n') {
            let so_far = comment.written.len();
            let mut rest = comment.take_commands(line);
            if let Some(before) = before.filter(|_| on_any_line || comment.written.len() > so_far) {
                rest = comment.take_sentences(&rest, before);
            }
            if comment.written.len() == so_far {
                own_lines.push(line.to_owned());
            } else if !rest.trim().is_empty() {
                own_lines.push(rest.trim().to_owned());
            }
        }
        comment.own = own_lines.join("\n");
        comment
    }

    /// Returns the rest of the line.
    fn take_commands(&mut self, mut line: &str) -> String {
        let mut rest = String::new();
        while let Some(first) = line.chars().next() {
            match command(line).filter(|&(inside, _)| self.understand(inside)) {
                Some((inside, sequel)) => {
                    self.note(&format!("[%{inside}]"));
                    line = sequel;
                }
                None => {
                    rest.push(first);
                    line = &line[first.len_utf8()..];
                }
            }
        }
        rest
    }

    /// Says whether the command is one that reviews write.
    fn understand(&mut self, command: &str) -> bool {
        match command.split_once(' ') {
            Some(("eval", arguments)) => {
                // Other programs add the depth after a comma.
                let score = arguments.split(',').next().and_then(Standing::from_text);
                self.evaluation = self.evaluation.or(score);
                true
            }
            Some(("review", arguments)) => {
                Mark::parse(arguments).map(|mark| self.marks.push(mark)).is_some()
            }
            _ => false,
        }
    }

    /// Returns the rest of the line. Other programs' commands may come before a sentence.
    fn take_sentences(&mut self, line: &str, before: &AnyPosition) -> String {
        let mut prose = line.trim_start();
        while let Some((_, sequel)) = command(prose) {
            prose = sequel;
        }
        let commands = &line[..line.len() - prose.len()];
        while let Some((verdict, better, length)) = sentence::read(prose, before) {
            self.faults.push((verdict, better));
            self.note(&prose[..length]);
            prose = prose[length..].trim_start();
        }
        [commands, prose].concat()
    }

    fn note(&mut self, text: &str) {
        if !self.written.is_empty() {
            self.written.push(' ');
        }
        self.written.push_str(text);
    }
}

/// If `text` starts with a command such as `[%eval +0.35]`: what is inside it, and what follows.
/// The writers change a comment's brackets where they could be taken for tags.
fn command(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix(['[', '〔'])?.strip_prefix('%')?;
    let is_bracket = |&(_, c): &(usize, char)| matches!(c, '[' | '〔' | ']' | '〕');
    let (end, _) = text.char_indices().take(LONGEST_COMMAND).find(is_bracket)?;
    Some((&text[..end], text[end..].strip_prefix([']', '〕'])?.trim_start_matches(' ')))
}
