//! What af38e00 stored opens whole, and gets the answers that it gave.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::serve::{CHUHE, serve};
use crate::{chuhe, stdout_of};

fn copy() -> TempDir {
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/af38e00");
    let folder = tempfile::tempdir().unwrap();
    for entry in WalkDir::new(&from).min_depth(1).into_iter().map(Result::unwrap) {
        let to = folder.path().join(entry.path().strip_prefix(&from).unwrap());
        match entry.file_type().is_dir() {
            true => fs::create_dir(to).unwrap(),
            false => fs::write(to, fs::read(entry.path()).unwrap()).unwrap(),
        }
    }
    folder
}

fn answers(folder: &TempDir) -> Value {
    serde_json::from_slice(&fs::read(folder.path().join("answers.json")).unwrap()).unwrap()
}

/// Objects may have gained fields.
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, then) in fields {
                let now = now.get(name).unwrap_or_else(|| panic!("{place} has lost {name}"));
                assert_holds(now, then, &format!("{place}.{name}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_holds(now, then, &format!("{place}[{index}]"));
            }
        }
        // The last digit of a logarithm differs between platforms.
        (Value::Number(now), Value::Number(then)) if then.is_f64() => {
            assert!((now.as_f64().unwrap() - then.as_f64().unwrap()).abs() < 1e-9, "{place}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn routes_give_the_same_answers_on_upgrading_and_afterwards() {
    let folder = copy();
    for _ in 0..2 {
        let (_server, client) = serve(Command::new(CHUHE), &folder.path().join("data"), 0);
        for (path, then) in answers(&folder)["routes"].as_object().unwrap() {
            assert_holds(&client.get(path).1, then, path);
        }
    }
}

#[test]
fn commands_give_the_same_answers() {
    let folder = copy();
    for case in answers(&folder)["commands"].as_array().unwrap() {
        let arguments = case["arguments"].as_array().unwrap().iter().filter_map(Value::as_str);
        let now = stdout_of(chuhe().current_dir(&folder).args(arguments));
        let lines = |text: &str| -> Value {
            text.lines().map(|line| serde_json::from_str(line).unwrap_or(json!(line))).collect()
        };
        let then = case["stdout"].as_str().unwrap();
        assert_holds(&lines(&now), &lines(then), &case["arguments"].to_string());
    }
}

#[test]
fn stored_games_are_found_and_known_again_in_either_script() {
    let folder = copy();
    let traditional = fs::read_to_string(folder.path().join("games.pgn")).unwrap();
    for text in [traditional.replace('許', "许").replace('趙', "赵"), traditional] {
        let import = "import - --json --data data".split(' ');
        let counts = stdout_of(chuhe().current_dir(&folder).args(import).write_stdin(text));
        assert!(counts.starts_with(r#"{"added":0,"duplicates":3,"#), "{counts}");
    }
    fs::write(folder.path().join("games.pgn"), "1. g3g4 *").unwrap();
    stdout_of(chuhe().current_dir(&folder).args("import games.pgn --data data".split(' ')));

    let (_server, client) = serve(Command::new(CHUHE), &folder.path().join("data"), 0);
    // 许甲 and 春季赛.
    for filter in
        ["player=%E8%AE%B8%E7%94%B2", "event=%E6%98%A5%E5%AD%A3%E8%B5%9B", "source=games.pgn"]
    {
        let found = client.get(&format!("/api/library/games?{filter}")).1;
        assert_eq!((&found["total"], &found["games"][0]["id"]), (&json!(1), &json!(1)), "{filter}");
    }
}

#[test]
fn stored_games_gain_their_openings_and_files() {
    let folder = copy();
    let mut import = chuhe();
    import.current_dir(&folder).args("import games.pgn --data data".split(' '));
    let said = import.output().unwrap().stderr;
    assert_eq!(String::from_utf8_lossy(&said), "Upgrading the library: 7 games.\n");
    assert!(import.output().unwrap().stderr.is_empty());

    let (_server, client) = serve(Command::new(CHUHE), &folder.path().join("data"), 0);
    let found = client.get("/api/library/games?ecco=B00-D99&file=games.pgn").1;
    assert_eq!((&found["total"], &found["games"][0]["id"]), (&json!(1), &json!(1)));
}

#[test]
fn the_app_shows_the_lab_folder() {
    let folder = copy();
    fs::create_dir(folder.path().join("data/lab")).unwrap();
    fs::rename(folder.path().join("lab"), folder.path().join("data/lab/old")).unwrap();
    let (_server, client) = serve(Command::new(CHUHE), &folder.path().join("data"), 0);
    let run = client.get("/api/lab").1;
    assert_eq!([&run["played"], &run["total"], &run["figures"]["redWins"]], [4, 4, 3]);
}

#[test]
fn a_run_is_resumed_with_the_openings_that_it_began_with() {
    let folder = copy();
    let run = |out| {
        let run = "lab run --variant asakura --games 4 --nodes 200 --out".split(' ');
        stdout_of(chuhe().current_dir(&folder).args(run).arg(out))
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let opening = |name| {
        let game: chuhe_records::Record = read(name).parse().unwrap();
        game.main_moves().take(8).collect::<Vec<_>>()
    };
    let names = ["lab/game-000001.pgn", "lab/game-000004.pgn"];
    let openings = names.map(opening);
    names.iter().for_each(|name| fs::remove_file(folder.path().join(name)).unwrap());
    // As if the engine had not changed since.
    run("new");
    let manifest = read("new/run.json").replace("\"version\": 2", "\"version\": 1");
    fs::write(folder.path().join("lab/run.json"), manifest).unwrap();
    run("lab");
    assert_eq!(names.map(opening), openings);
}

#[test]
fn a_book_is_built_from_the_released_library_by_code() {
    let folder = copy();
    let run = |words: &str| stdout_of(chuhe().current_dir(&folder).args(words.split(' ')));
    run("book build --data data --ecco B05 --until 2020 -o found.xqb");
    assert_eq!(run("book show found.xqb"), "h2e2\t2\t+1 =0 -0\n");
}
