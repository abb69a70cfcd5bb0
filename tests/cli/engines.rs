//! `chuhe engines`, with our own engine standing in for another.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::serve::{CHUHE, serve};
use crate::{chuhe, stderr_of, stdout_of};

const ENGINE: &str = env!("CARGO_BIN_EXE_chuhe-engine");

fn engines(folder: &Path, arguments: &[&str]) -> assert_cmd::Command {
    let mut command = chuhe();
    command.arg("engines").args(arguments).arg("--data").arg(folder);
    command
}

fn listed(folder: &Path) -> Value {
    let list = stdout_of(&mut engines(folder, &["list", "--json"]));
    serde_json::from_str::<Value>(&list).unwrap()["engines"].take()
}

#[test]
fn engines_are_added_set_played_and_removed_while_the_app_runs() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let (_server, client) = serve(Command::new(CHUHE), folder, 0);
    let run = |arguments: &[&str]| stdout_of(&mut engines(folder, arguments));
    let added = run(&["add", ENGINE, "--name", "One", "--option", "ranks=1-10"]);
    assert_eq!(added, "Added One: UCI, ranks 1-10, plays xiangqi, asakura, janggi.\n");
    assert!(run(&["add", ENGINE, "--protocol", "ucci"]).contains(": UCCI, ranks 0-9"));
    assert!(run(&["options", "one", "Hash=8", "Threads=2"]).contains("Hash=8  ("));
    run(&["options", "One", "--reset", "threads"]);
    let both = listed(folder);
    assert_eq!(both[0]["options"], json!([["Ranks", "1-10"], ["Hash", "8"]]));

    let player = json!({ "kind": "engine", "millis": 20 });
    let names = json!({ "red": "One", "black": both[1]["name"] });
    let players = json!({ "red": player, "black": player });
    let id = client.new_game(json!({ "variant": "janggi", "players": players, "names": names }));
    let mut page = client.join(&id, None);
    page.wait_for(|page| page.moves.len() >= 3 || !page.game["trouble"].is_null());
    assert_eq!((&page.game["trouble"], &page.game["names"]), (&Value::Null, &names));

    run(&["remove", "One"]);
    assert_eq!(client.get("/api/engines").1["names"], json!([both[1]["name"]]));
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    stdout_of(&mut engines(folder, &["add", ENGINE, "--name", "One"]));
    let before = listed(folder);
    for (arguments, named) in [
        (&["add", "./absent"][..], "no program ./absent"),
        (&["add", ENGINE, "--name", "one"], "called one already"),
        (&["add", ENGINE, "--name", " "], "from 1 to 60"),
        (&["add", ENGINE, "--ranks", "1", "--option", "Hash=x"], "Hash=x (1 … "),
        (&["options", "One", "Hsah=1"], "Hsah (Threads | Hash"),
        (&["options", "One", "Rules=\nquit"], "cannot take an option"),
        (&["options", "One", "EvalFile=absent.nnue"], "absent.nnue"),
        (&["remove", "Two"], "the engine Two is not registered"),
    ] {
        let error = stderr_of(&mut engines(folder, arguments), 1);
        assert!(error.contains(named), "{error}");
    }
    assert_eq!(listed(folder), before);

    for (text, named) in [
        ("{\"version\": 1, \"engines\": [7]}", "line 1"),
        ("{\"version\": 1, \"engines\": [{}]}", "engine 1 needs a name"),
        ("{\"version\": 2}", "newer"),
    ] {
        fs::write(folder.join("engines.json"), text).unwrap();
        let error = stderr_of(&mut engines(folder, &["remove", "One"]), 1);
        assert!(error.contains("engines.json") && error.contains(named), "{error}");
        assert_eq!(fs::read_to_string(folder.join("engines.json")).unwrap(), text);
    }
}

#[cfg(unix)]
#[path = "../../crates/server/tests/server/mock.rs"]
mod mock;

#[cfg(unix)]
#[test]
fn an_engine_whose_own_name_is_not_utf_8_goes_by_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let relay = r#"while read -r line; do case $line in id*) ;; *) echo "$line";; esac; done"#;
    let script = format!(r"printf 'id name \317\363 3.1\n'; '{ENGINE}' | {relay}");
    let mut add = chuhe();
    add.args(["engines", "add", "sh", "--data"]).arg(folder.path()).args(["--", "-c", &script]);
    assert!(stdout_of(&mut add).starts_with("Added sh: UCI"));
}

#[cfg(unix)]
#[test]
fn no_engine_outlives_a_killed_app_and_nor_do_its_children() {
    let folder = tempfile::tempdir().unwrap();
    let mock = mock::Mock::install(folder.path(), "deaf");
    mock.fail_by("trap '' HUP INT TERM PIPE; sleep 600 & echo $! >> pids; wait");
    let (server, client) = serve(Command::new(CHUHE), folder.path(), 0);
    let mut socket = client.socket("/api/analysis");
    socket.send(&json!({ "id": 1, "lines": 1, "engine": "deaf", "moves": ["h2e2"] }));
    let has_hung = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        mock.pids().len() == 2
    });
    drop(server);
    assert!(has_hung && mock.dies_out());
}
