//! The crate, used through its public interface.

mod binary;
mod collection;
mod damage;
#[cfg(feature = "definitions")]
mod defined;
mod editing;
mod encodings;
mod files;
mod fuzzed;
mod guessing;
mod inputs;
mod janggi;
mod limits;
mod lines;
mod markup;
mod move_text;
mod notation;
mod programs;
mod random;
mod round_trip;
mod xml;

use chuhe_records::{Entry, Format, Loss, NodeId, Notation, Reader, Record, Writer};
use chuhe_rules::Position;

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::from_bytes(bytes.as_ref()).collect()
}

/// The one game of a file that has no problem at all.
#[track_caller]
fn clean(bytes: impl AsRef<[u8]>) -> Record {
    let mut entries = entries(&bytes);
    let text = String::from_utf8_lossy(bytes.as_ref());
    assert_eq!(entries.len(), 1, "{text}");
    assert_eq!(entries[0].problems, [], "{text}");
    entries.remove(0).record.unwrap()
}

fn written(record: &Record, format: Format, notation: Notation) -> (Vec<u8>, Vec<Loss>) {
    let mut writer = Writer::new(Vec::new(), format).notation(notation);
    let losses = writer.write(record).unwrap();
    (writer.into_inner(), losses)
}

/// Writes a record and reads it back. Whatever differs must have been reported as lost.
#[track_caller]
fn assert_round_trip(record: &Record, format: Format, notation: Notation) {
    let (bytes, losses) = written(record, format, notation);
    let copy = clean(&bytes);
    let lost = |test: fn(&Loss) -> bool| losses.iter().any(test);
    let characters_lost = lost(|loss| matches!(loss, Loss::Characters { .. }));

    let moves = |record: &Record| -> Vec<_> {
        record.nodes().map(|node| (record.move_at(node), record.children(node).count())).collect()
    };
    assert_eq!(moves(&copy), moves(record), "{format}");
    let (start, copied_start) = (record.start().setup(), copy.start().setup());
    assert_eq!((&copied_start.board, copied_start.turn), (&start.board, start.turn));
    assert_eq!(copied_start != start, losses.contains(&Loss::Counters), "{format}");
    assert_eq!(copy.rule_set() != record.rule_set(), losses.contains(&Loss::RuleSwitches));

    let all =
        |record: &Record| [NodeId::ROOT].into_iter().chain(record.nodes()).collect::<Vec<_>>();
    for (node, copied) in all(record).into_iter().zip(all(&copy)) {
        let (notes, copied) = (record.notes(node), copy.notes(copied));
        if !characters_lost && !lost(|loss| matches!(loss, Loss::CommentSigns | Loss::LeadIns)) {
            assert_eq!(
                (&copied.comment, &copied.lead_in),
                (&notes.comment, &notes.lead_in),
                "{format}"
            );
        }
        assert!(copied.nags == notes.nags || losses.contains(&Loss::Annotations), "{format}");
    }
    for (name, value) in
        record.tags().iter().filter(|(_, value)| !characters_lost && !value.is_empty())
    {
        let is_lost = [Loss::Tag(name.into()), Loss::TagValue(name.into())]
            .iter()
            .any(|loss| losses.contains(loss));
        assert_eq!(copy.tags().get(name).unwrap_or_default() != value, is_lost, "{format}: {name}");
    }
}

fn main_line(record: &Record) -> String {
    record.main_moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// The tree with its comments and annotations, as one line of PGN in coordinates.
fn move_text(record: &Record) -> String {
    let pgn = record.to_pgn(Notation::Iccs);
    pgn.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The main line of each game, and each problem as it is shown to users.
fn outcome(bytes: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let entries = entries(bytes);
    let lines = entries.iter().flat_map(|entry| &entry.record).map(main_line).collect();
    let problems = entries.iter().flat_map(|entry| &entry.problems);
    (lines, problems.map(|problem| format!("{}: {problem}", problem.severity)).collect())
}

/// Checks the main lines of a file, and that it has one problem, whose message begins as given.
#[track_caller]
fn assert_problem(bytes: impl AsRef<[u8]>, lines: &[&str], message: &str) {
    let (read, problems) = outcome(bytes);
    assert_eq!(read, lines, "{problems:?}");
    assert!(problems.len() == 1 && problems[0].starts_with(message), "{problems:?}");
}
