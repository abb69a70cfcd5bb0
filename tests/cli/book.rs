//! `chuhe book`, and the engine's use of what it builds.

use std::fs;

use tempfile::TempDir;

use crate::{chuhe, stderr_of, stdout_of};

const GAMES: &str = r#"[Red "Ann"] [Black "Bo"] [Date "2019.05.01"] 1. h2e2 h9g7 2. h0g2 1-0
[Red "Bo"] [Black "Ann"] [Date "2021.05.01"] 1. b2e2 b7e7 1/2-1/2
[Red "Cy"] [Black "Ann"] [Date "2022.05.01"] 1. a0a1 a9a8 2. a1a0 a8a9 0-1
"#;

/// With `games.pgn`, and all of them in `all.xqb`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.pgn"), GAMES).unwrap();
    run(&folder, "book build games.pgn -o all.xqb");
    folder
}

fn run(folder: &TempDir, arguments: &str) -> String {
    stdout_of(chuhe().current_dir(folder).args(arguments.split(' ')))
}

fn refusal(folder: &TempDir, arguments: &str, status: i32) -> String {
    stderr_of(chuhe().current_dir(folder).args(arguments.split(' ')), status)
}

#[test]
fn builds_from_files_and_shows_either_mirror_image() {
    let folder = folder();
    assert_eq!(run(&folder, "book show all.xqb"), "h2e2\t3\t+1 =1 -0\na0a1\t0\t+0 =0 -1\n");
    assert_eq!(
        run(&folder, "book show all.xqb 炮八平五 --notation wxf"),
        "C2=5\t1\t+0 =1 -0\nH2+3\t0\t+0 =0 -1\n"
    );
    run(&folder, "book build games.pgn -o few.xqb --min-games 2");
    assert_eq!(run(&folder, "book show few.xqb --json").lines().count(), 1);
}

#[test]
fn builds_from_a_search_of_the_library() {
    let folder = folder();
    run(&folder, "import games.pgn --data data");
    for (search, first_moves) in [
        ("--player ann --side red", "h2e2\t2\t+1 =0 -0\n"),
        ("--since 2020 --ecco D", "b2e2\t1\t+0 =1 -0\n"),
        ("--result 0-1", "a0a1\t0\t+0 =0 -1\n"),
    ] {
        run(&folder, &format!("book build --data data -o found.xqb {search}"));
        assert_eq!(run(&folder, "book show found.xqb"), first_moves, "{search}");
    }
    assert!(
        refusal(&folder, "book build --data data -o none.xqb --player Di", 1).contains("no game")
    );
    assert!(!folder.path().join("none.xqb").exists());
}

#[test]
fn refuses_with_the_reason() {
    let folder = folder();
    fs::write(folder.path().join("old.obk"), "enciphered").unwrap();
    for (arguments, status, reason) in [
        ("book show old.obk", 1, "the .obk format"),
        ("book show games.pgn", 1, "not an .xqb"),
        ("book show all.xqb h2e2 h2e2", 1, "ply 2"),
        ("book build games.pgn -o games.pgn", 1, "is an input"),
        ("book build games.pgn -o a.xqb --player Ann", 2, "cannot be used with"),
        ("book build -o a.xqb --since June", 2, "give a date"),
    ] {
        let said = refusal(&folder, arguments, status);
        assert!(said.contains(reason), "{arguments}: {said}");
    }
}

#[test]
fn the_engine_plays_from_a_book_unless_told_otherwise() {
    let folder = folder();
    let answer = |commands: &str| {
        let mut engine = assert_cmd::Command::new(env!("CARGO_BIN_EXE_chuhe-engine"));
        let said = stdout_of(engine.current_dir(&folder).write_stdin(commands.replace('|', "\n")));
        let best = said.lines().find_map(|line| line.strip_prefix("bestmove ")).unwrap();
        let source = if said.contains("book move") { best } else { "searched" };
        if said.contains("error") { format!("error, {source}") } else { source.to_owned() }
    };
    let uci = "uci|setoption name BookFile value all.xqb";
    for (commands, expected) in [
        (format!("{uci}|go depth 1"), "h2e2"),
        (format!("{uci}|position startpos moves h2e2|go wtime 900 btime 900"), "h7e7"),
        (format!("{uci}|setoption name Ranks value 1-10|go depth 1"), "h3e3"),
        (format!("{uci}|go ponder movetime 9|ponderhit"), "h2e2"),
        (format!("{uci}|go depth 1 searchmoves a0a1 e3e4"), "a0a1"),
        (format!("{uci}|go infinite|stop"), "searched"),
        (format!("{uci}|setoption name OwnBook value false|go depth 1"), "searched"),
        (format!("{uci}|setoption name BookFile value <empty>|go depth 1"), "searched"),
        (format!("{uci}|position startpos moves a0a1 a9a8 a1a0|go depth 1"), "searched"),
        (format!("{uci}|setoption name BookFile value games.pgn|go depth 1"), "error, h2e2"),
        ("ucci|setoption bookfiles all.xqb;all.xqb|banmoves h2e2|go depth 1".into(), "a0a1"),
        ("ucci|setoption bookfiles all.xqb|setoption usebook false|go depth 1".into(), "searched"),
    ] {
        assert_eq!(answer(&commands), expected, "{commands}");
    }
}
