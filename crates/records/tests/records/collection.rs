//! Real files from other programs. They are other people's, so they are read from `../shared`.

use std::fs;
use std::path::Path;

use chuhe_records::{Entry, Format, Notation, Severity};
use chuhe_rules::Position;

use crate::{assert_round_trip, entries};

/// Calls `check` with the columns of each row of a table, and the games of the file that it names.
fn for_each_row(table: &str, check: impl Fn(&[&str], Vec<Entry>)) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/records");
    let Ok(rows) = fs::read_to_string(folder.join(table)) else {
        return eprintln!("skipped: there is no {table} in {}", folder.display());
    };
    for row in rows.lines().skip(1) {
        let columns: Vec<&str> = row.split('\t').collect();
        println!("{}", columns[0]);
        check(&columns, entries(fs::read(folder.join(columns[0])).unwrap()));
    }
}

#[test]
fn sound_files_give_the_expected_games() {
    for_each_row("expected.tsv", |columns, games| {
        let &[_, count, plies, final_board, moves] = columns else { panic!("bad row {columns:?}") };
        assert_eq!(games.iter().find_map(Entry::error), None);
        assert_eq!(games.iter().flat_map(|game| &game.record).count().to_string(), count);
        let first = games[0].record.as_ref().unwrap();
        assert_eq!(first.main_moves().count().to_string(), plies);
        assert_eq!(first.final_position().board().to_string(), final_board);
        assert!(moves.is_empty() || first.move_count().to_string() == moves);
    });
}

#[test]
fn sound_files_survive_every_format() {
    for_each_row("expected.tsv", |_, games| {
        let records = games.iter().flat_map(|game| &game.record).take(3);
        for record in records.filter(|record| record.move_count() < 5000) {
            for &format in Format::ALL {
                assert_round_trip(record, format, Notation::Chinese);
            }
        }
    });
}

#[test]
fn damaged_files_name_the_game_and_the_ply() {
    for_each_row("damaged.tsv", |columns, games| {
        let &[_, game, ply, line, why] = columns else { panic!("bad row {columns:?}") };
        let (entry, ply) = (&games[game.parse::<usize>().unwrap() - 1], ply.parse().unwrap());
        let problem = entry.problems.iter().find(|problem| problem.ply == Some(ply));
        let problem = problem.unwrap_or_else(|| panic!("{why}: {:?}", entry.problems));
        assert_eq!(problem.in_variation, line == "variation");
        match (line, &entry.record) {
            ("main", Some(record)) => {
                assert_eq!(problem.severity, Severity::Error);
                assert_eq!(record.main_moves().count(), ply - 1);
            }
            ("variation", Some(record)) => {
                assert_eq!(entry.error(), None);
                assert!(why.contains(&record.final_position().board().to_string()));
            }
            ("start", None) if games.len() > 1 => {
                let good = games.iter().filter(|game| game.problems.is_empty()).count();
                assert!(why.contains(&format!("{good} good games")));
            }
            ("start", None) => assert!(problem.to_string().contains("general is missing")),
            _ => panic!("{why}: {problem}"),
        }
    });
}
