//! Files of openings.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use chuhe_records::{Entry, Reader, decode_text};
use chuhe_rules::RuleSet;
use chuhe_rules::referee::Game;

const MOST_MEGABYTES: u64 = 64;

/// Why a file gave no openings.
#[derive(Debug, thiserror::Error)]
#[error("cannot read openings from {}: {cause}", path.display())]
pub struct BookError {
    path: PathBuf,
    cause: String,
}

/// Reads openings: a list with moves or a FEN on each line, where `#` starts a comment, or else
/// game records, of which the first `record_plies` are used.
///
/// # Errors
/// The first opening that cannot be read, is illegal under `rules`, or ends the game.
pub fn read_book(path: &Path, rules: RuleSet, record_plies: usize) -> Result<Vec<Game>, BookError> {
    let read = || {
        let bytes = read_limited(path).map_err(|error| error.to_string())?;
        let book: Vec<Game> = match as_list(path, &bytes) {
            Some(text) => {
                let lines =
                    text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
                let read_line = |(number, line)| {
                    // The reader knows a bare FEN only in the letters of the built-in games.
                    let is_fen = rules.is_defined() && str::contains(line, '/');
                    let tagged = is_fen.then(|| format!("[FEN \"{line}\"]"));
                    let entry =
                        Reader::from_text(tagged.as_deref().unwrap_or(line)).rules(rules).next();
                    let game = entry
                        .ok_or("no opening".to_owned())
                        .and_then(|entry| opening(entry, rules, usize::MAX));
                    game.map_err(|why| format!("line {number}: {why}"))
                };
                (1..)
                    .zip(lines)
                    .filter(|(_, line)| !line.is_empty())
                    .map(read_line)
                    .collect::<Result<_, _>>()?
            }
            None => {
                let read_game = |(number, entry)| {
                    opening(entry, rules, record_plies)
                        .map_err(|why| format!("game {number}: {why}"))
                };
                (1..)
                    .zip(Reader::from_bytes(&bytes).rules(rules))
                    .map(read_game)
                    .collect::<Result<_, _>>()?
            }
        };
        if book.is_empty() { Err("it has none".to_owned()) } else { Ok(book) }
    };
    read().map_err(|cause| BookError { path: path.to_owned(), cause })
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    if input.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!("it is larger than {MOST_MEGABYTES} MB")));
    }
    Ok(bytes)
}

/// The file's text, unless it is a file of records.
fn as_list(path: &Path, bytes: &[u8]) -> Option<String> {
    let text = decode_text(bytes);
    let is_pgn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"));
    let is_records = is_pgn || text.contains('\0') || text.trim_start().starts_with(['[', '{']);
    (!is_records).then_some(text)
}

fn opening(entry: Entry, rules: RuleSet, plies: usize) -> Result<Game, String> {
    let record = entry.into_record().map_err(|problem| problem.cause.to_string())?;
    if record.rule_set() != rules {
        return Err(format!("it is {}, but the match is {rules}", record.rule_set()));
    }
    let mut game = Game::from_position(record.start().clone());
    record
        .main_moves()
        .take(plies)
        .try_for_each(|mv| game.play(mv))
        .map_err(|why| why.to_string())?;
    match game.outcome() {
        Some(outcome) => Err(format!("the game is already over ({outcome})")),
        None => Ok(game),
    }
}
