//! Building, writing and reading books.

use chuhe_openings::{Book, BookError, BookFile, BookMove};
use chuhe_records::Record;
use chuhe_rules::{AnyPosition, RuleSet, Variant};
use rusqlite::Connection;
use tempfile::TempDir;

fn book(games: &[&str]) -> Book {
    let mut book = Book::default();
    for game in games {
        assert!(book.add_game(&game.parse().unwrap(), 20));
    }
    book
}

fn after(moves: &str) -> AnyPosition {
    match moves {
        "" => RuleSet::default().start(),
        _ => moves.parse::<Record>().unwrap().final_position(),
    }
}

fn listed(file: &BookFile, position: &AnyPosition) -> Vec<String> {
    let line =
        |it: &BookMove| format!("{} {} +{}={}-{}", it.mv, it.score, it.wins, it.draws, it.losses);
    file.moves(position).unwrap().iter().map(line).collect()
}

/// A book of `games` in a file, after `sql` has been run on it.
fn edited(games: &[&str], sql: &str) -> (TempDir, Connection, Result<BookFile, BookError>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("开局.xqb");
    std::fs::write(&path, book(games).to_xqb().unwrap()).unwrap();
    let database = Connection::open(&path).unwrap();
    database.execute_batch(sql).unwrap();
    (folder, database, BookFile::open(path))
}

#[test]
fn keys_and_moves_are_those_of_the_formats_own_sample() {
    let (_folder, database, _) = edited(&["1. h2e2 h9g7"], "");
    let query = "SELECT group_concat(printf('%s %x', lower(hex(key)), move), ' ') FROM book";
    assert_eq!(
        database.query_row(query, [], |row| row.get::<_, String>(0)).unwrap(),
        "ceb7cef37ac801e079f7df7df00002ebaebaeb02c004653a56939440 7774 \
         ceb7cef37ac801e3c1f7df7df00002ebaebaeb02c004653a56939440 9776"
    );
}

#[test]
fn mirror_images_and_transpositions_are_merged_and_results_are_the_movers() {
    let mut book = book(&[
        "1. h2e2 h9g7 2. h0g2 b9c7 3. i0h0 1-0",
        "1. b2e2 b9c7 2. b0c2 h9g7 3. a0b0 1/2-1/2",
        "1. h2e2 b9c7 2. h0g2 h9g7 3. i0h0 0-1",
        "1. h0g2 0-1",
        "1. h2e2 h7e7 *",
    ]);
    let file = BookFile::from_bytes(&book.to_xqb().unwrap()).unwrap();
    assert_eq!(listed(&file, &after("")), ["h2e2 4 +1=1-1", "h0g2 0 +0=0-1"]);
    assert_eq!(
        listed(&file, &after("1. b2e2")),
        ["h9g7 2 +1=0-0", "b9c7 1 +0=1-1", "b7e7 1 +0=0-0"]
    );
    assert_eq!(listed(&file, &after("1. h2e2 b9c7 2. h0g2 h9g7")), ["i0h0 3 +1=1-1"]);
    assert!(listed(&file, &RuleSet::parse(Variant::Asakura, "").unwrap().start()).is_empty());

    book.keep_played_in(3);
    assert_eq!(book.len(), 2);
}

#[test]
fn a_game_counts_once_however_often_it_repeats() {
    let book = book(&["1. a0a1 a9a8 2. a1a0 a8a9 3. a0a1 1-0"]);
    let file = BookFile::from_bytes(&book.to_xqb().unwrap()).unwrap();
    assert_eq!(listed(&file, &after("")), ["a0a1 2 +1=0-0"]);
}

#[test]
fn only_valid_and_legal_rows_are_used_whatever_their_columns_hold() {
    let rows = "INSERT INTO book (key, move, score, win, valid, memo) SELECT key, column1, column2,
        column3, column4, column5 FROM book, (VALUES (0x9674, NULL, -4, 1, '飞相'),
        (0x6252, 9, 1, 0, NULL), (0x9000, 9, 1, 1, NULL), (0xffff, 9, 1, 1, NULL),
        (-1, 9, 1, 1, NULL), ('x', 'y', 1.5, 1, x'ff'), (0x7774, 5, 5, 1, NULL))";
    let (_folder, _, file) = edited(&["1. h2e2 1-0"], rows);
    let file = file.unwrap();
    assert_eq!(listed(&file, &after("")), ["h2e2 2 +1=0-0", "g0e2 0 +0=0-0"]);
    assert_eq!(file.moves(&after("")).unwrap()[1].memo, "飞相");
}

#[test]
fn choices_follow_the_scores() {
    let shares = |sql| {
        let (_folder, _, file) = edited(&["1. h2e2 1-0", "1. c3c4 1/2-1/2", "1. a0a1 0-1"], sql);
        let moves = file.unwrap().moves(&after("")).unwrap();
        let chosen: Vec<_> = (0..3000).map(|seed| BookMove::choose(&moves, seed)).collect();
        let times = |mv: &str| chosen.iter().filter(|&&it| it == mv.parse().ok()).count();
        ["h2e2", "c3c4", "a0a1"].map(|mv| (times(mv) + 250) / 500)
    };
    assert_eq!(shares(""), [4, 2, 0]);
    assert_eq!(shares("UPDATE book SET score = 0"), [3, 2, 1]);
    assert_eq!(shares("UPDATE book SET score = -score"), [0, 0, 6]);
    assert_eq!(BookMove::choose(&[], 0), None);
}

#[test]
fn other_files_are_named_and_refused() {
    for (sql, reason) in [
        ("ALTER TABLE book RENAME TO bhobk", "the .obk format"),
        ("ALTER TABLE book RENAME TO pfBook", "the .pfBook format"),
        ("UPDATE information SET value = 'jieqi' WHERE name = 'type'", "for \"jieqi\""),
        ("UPDATE information SET value = 2 WHERE name = 'version'", "of version 2"),
        ("ALTER TABLE book DROP COLUMN valid", "not an .xqb"),
        ("ALTER TABLE book RENAME TO b; CREATE VIEW book AS SELECT * FROM b", "not an .xqb"),
    ] {
        let error = edited(&["1. h2e2"], sql).2.unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("locked.OBK");
    assert!(matches!(BookFile::open(&path), Err(BookError::Io(_))));
    std::fs::write(&path, "enciphered").unwrap();
    assert!(matches!(BookFile::open(&path), Err(BookError::OtherFormat("obk"))));
    assert!(matches!(BookFile::open(folder.path()), Err(BookError::NoBook)));
}

#[test]
fn a_book_that_was_left_with_a_write_ahead_log_is_read_from_memory() {
    let (folder, database, file) = edited(&["1. h2e2"], "PRAGMA journal_mode = WAL");
    drop((file, database));
    let bytes = std::fs::read(folder.path().join("开局.xqb")).unwrap();
    assert_eq!(listed(&BookFile::from_bytes(&bytes).unwrap(), &after("")), ["h2e2 1 +0=0-0"]);
}

#[test]
fn damage_gives_errors_or_legal_moves() {
    let whole = book(&["1. h2e2 h9g7 1-0", "1. c3c4 b7c7 0-1"]).to_xqb().unwrap();
    let used: Vec<_> = (0..whole.len()).filter(|&place| whole[place] != 0).collect();
    let (mut rng, start, mut refused) = (fastrand::Rng::with_seed(1), after(""), 0);
    for round in 0..500 {
        let mut bytes = whole.clone();
        for _ in 0..3 {
            bytes[used[rng.usize(..used.len())]] = rng.u8(..);
        }
        bytes.truncate(if round % 5 == 0 { rng.usize(..whole.len()) } else { whole.len() });
        match BookFile::from_bytes(&bytes).and_then(|file| file.moves(&start)) {
            Ok(moves) => {
                assert!(moves.iter().all(|it| chuhe_rules::Position::is_legal(&start, it.mv)))
            }
            Err(_) => refused += 1,
        }
    }
    assert!((100..500).contains(&refused), "{refused}");
}
