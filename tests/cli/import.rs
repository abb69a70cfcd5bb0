//! `chuhe import`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

use crate::serve::{CHUHE, serve};
use crate::{chuhe, stderr_of, stdout_of};

const GAME: &str = "[Red \"胡荣华\"]\n[Black \"杨官璘\"]\n1. h2e2 h9g7 2. h0g2 1-0\n\n";
const DAMAGED: &str = "[Red \"C\"]\n1. h2e2 h9g7 2. e2e7 1-0\n\n";

fn import(folder: &Path) -> Command {
    let mut command = chuhe();
    command.current_dir(folder).args(["import", "--data", "data"]);
    command
}

#[test]
fn a_folder_is_imported_once_and_its_other_files_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let records = folder.path().join("records");
    fs::create_dir_all(records.join("1960")).unwrap();
    fs::write(records.join("1960/final.pgn"), GAME).unwrap();
    fs::write(records.join("moves.txt"), "炮二平五 炮８平５").unwrap();
    fs::write(records.join("notes.txt"), "Bring tea.").unwrap();
    assert_eq!(stdout_of(import(folder.path()).arg("records")), "added 2 games\n");
    let again = stdout_of(import(folder.path()).arg("records"));
    assert_eq!(again, "added 0 games, 2 already in the library\n");

    stdout_of(chuhe().current_dir(records.join("1960")).args([
        "import",
        "final.pgn",
        "--data",
        "../../data",
    ]));
    let (_server, client) =
        serve(std::process::Command::new(CHUHE), &folder.path().join("data"), 0);
    let game = client.get("/api/library/games?folder=records/1960").1["games"][0].take();
    assert_eq!(game["paths"], serde_json::json!(["records/1960/final.pgn", "1960/final.pgn"]));
}

#[test]
fn damage_is_reported_with_its_place_and_the_rest_is_imported() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.pgn"), format!("{DAMAGED}{GAME}")).unwrap();
    let errors = stderr_of(import(folder.path()).args(["a.pgn", "absent.pgn"]), 1);
    assert!(errors.contains("error: a.pgn: game 1, ply 3, line 2: "), "{errors}");
    assert!(errors.contains("error: absent.pgn: "), "{errors}");

    let counts = stdout_of(import(folder.path()).args(["--json", "-"]).write_stdin(GAME));
    let counts: Value = serde_json::from_str(&counts).unwrap();
    assert_eq!([&counts["added"], &counts["duplicates"]], [0, 1]);
}

#[test]
fn records_that_name_no_game_take_the_one_given() {
    let folder = tempfile::tempdir().unwrap();
    let run = |variant| {
        let mut command = import(folder.path());
        command.args(["--variant", variant, "-"]).write_stdin("h2e2 h9g7");
        stdout_of(&mut command)
    };
    assert_eq!([run("xiangqi"), run("asakura")], ["added 1 game\n"; 2]);
}

#[test]
fn a_library_from_a_newer_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    stdout_of(import(folder.path()).arg("-").write_stdin(GAME));
    let path = folder.path().join("data/library.sqlite");
    let mut bytes = fs::read(&path).unwrap();
    // SQLite's header keeps the schema's version in the four bytes before offset 64.
    bytes[63] = 99;
    fs::write(&path, &bytes).unwrap();
    let error = stderr_of(import(folder.path()).arg("-").write_stdin("h2e2"), 1);
    assert!(error.contains("newer Chuhe"), "{error}");
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_named_and_the_import_can_be_repeated() {
    let folder = tempfile::tempdir().unwrap();
    stdout_of(import(folder.path()).arg("-").write_stdin(GAME));
    let games: String = (0..1000).map(|n| GAME.replace("胡荣华", &n.to_string())).collect();
    fs::write(folder.path().join("many.pgn"), games + GAME).unwrap();

    // A limit on the size of files stands in for the end of the disk.
    let script = r#"trap "" XFSZ; ulimit -f 200; exec "$0" import --data data many.pgn"#;
    let mut limited = Command::new("sh");
    limited.current_dir(folder.path()).args(["-c", script, env!("CARGO_BIN_EXE_chuhe")]);
    assert!(stderr_of(&mut limited, 1).contains("the disk is full"));
    let again = stdout_of(import(folder.path()).arg("many.pgn"));
    assert_eq!(again, "added 1000 games, 1 already in the library\n");
}

#[test]
fn files_of_one_name_in_two_folders_are_two_sources() {
    let folder = tempfile::tempdir().unwrap();
    for (name, game) in [("a", "1. h2e2 *"), ("b", "1. c3c4 *")] {
        fs::create_dir(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name).join("1.pgn"), game).unwrap();
    }
    stdout_of(chuhe().current_dir(&folder).args("import a b/1.pgn --data data".split(' ')));
    let (_server, client) =
        serve(std::process::Command::new(CHUHE), &folder.path().join("data"), 0);
    let games = client.get("/api/library/games").1["games"].take();
    assert_eq!([&games[1]["source"], &games[0]["source"]], ["1.pgn", "1.pgn (2)"]);
}

/// A limit on the size of files stands in for the end of the disk.
#[cfg(unix)]
#[test]
fn an_import_that_runs_out_of_room_gives_back_what_it_took() {
    let folder = tempfile::tempdir().unwrap();
    let (_server, client) = serve(std::process::Command::new(CHUHE), folder.path(), 0);
    let game = |n| format!("[Red \"P{n}\"] 1. h2e2 {{{}}} *\n\n", "words ".repeat(500));
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1000; exec \"$@\"", "sh", CHUHE, "import", "-"]);
    limited.arg("--data").arg(folder.path()).write_stdin((0..500).map(game).collect::<String>());
    assert!(stderr_of(&mut limited, 1).contains("the disk is full"));
    assert_eq!(folder.path().join("library.sqlite-wal").metadata().unwrap().len(), 0);
    assert_eq!(client.get("/api/library/games").1["total"], 0);
}
