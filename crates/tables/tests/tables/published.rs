//! Other people's collections, which are read in place.

use std::path::Path;

use chuhe_tables::Wdl;

use crate::{ending, game};

fn rows(name: &str) -> Vec<Vec<String>> {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    if !shared.is_dir() {
        eprintln!("skipped {name}: there is no {}", shared.display());
        return Vec::new();
    }
    let text = std::fs::read_to_string(shared.join("cases").join(name)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
fn distances_agree_with_other_generators() {
    for row in rows("xiangqi-problems.tsv") {
        if row[0].starts_with("longest") || row[0].starts_with("ending") {
            let verdict = ending(&game(&row[1])).verdict;
            let found = match verdict.plies() {
                Some(plies) if verdict.result == Wdl::Win => {
                    format!("mate in {}", plies.div_ceil(2))
                }
                _ => verdict.result.name().to_owned(),
            };
            assert_eq!(found, row[2], "{}", row[0]);
        }
    }
}

/// The rows of up to so many placements in which the book and the table differ.
fn disagreements(most_placements: u64) -> Vec<String> {
    let mut rows = rows("xiangqi-textbook-endings.tsv");
    rows.retain(|row| row[2].parse::<u64>().unwrap() <= most_placements);
    rows.retain(|row| ending(&game(&row[0])).verdict.result.name() != row[3]);
    rows.into_iter().map(|mut row| row.remove(0)).collect()
}

#[test]
fn small_textbook_endings_but_three_have_the_books_results() {
    assert_eq!(disagreements(2_100_000), [""; 0]);
}

#[test]
#[ignore = "takes minutes"]
fn all_textbook_endings_have_the_books_results() {
    // `docs/tables.md` has the wins that the books missed.
    let mut found = disagreements(u64::MAX);
    found.sort();
    let expected = [
        "2P6/4a4/3k5/2N6/6b2/9/9/9/9/4K1B2 w",
        "4P4/9/1N1k1a2b/9/9/9/9/9/9/4K1B2 w",
        "9/3k5/3c5/9/5n3/1R7/9/9/9/4K4 w",
    ];
    assert_eq!(found, expected);
}
