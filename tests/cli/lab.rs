use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::{chuhe, stderr_of, stdout_of};

const PROGRAM: &str = env!("CARGO_BIN_EXE_chuhe");
const RUN: &str = "lab run --variant asakura --games 12 --nodes 100 --seed 3 --max-plies 80";

fn in_folder(folder: &Path, arguments: &str) -> assert_cmd::Command {
    let mut command = chuhe();
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[test]
fn odds_are_fitted_to_finished_games_only() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/af38e00");
    let fitted = stdout_of(&mut in_folder(&released, "lab odds lab"));
    assert!(fitted.starts_with("4 games\n"), "{fitted}");
    let margins = fitted.lines().skip(4).take(2).map(|row| row.split_whitespace().nth(1));
    assert!(margins.eq([Some("0"); 2]), "none of them was drawn: {fitted}");

    let folder = tempfile::tempdir().unwrap();
    stdout_of(&mut in_folder(
        folder.path(),
        "lab run --games 1 --nodes 9 --max-plies 12 --out cut",
    ));
    assert!(
        stderr_of(&mut in_folder(folder.path(), "lab odds cut"), 1).contains("no game is finished")
    );
}

#[test]
fn a_killed_run_and_one_under_gnu_parallel_equal_a_plain_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| stdout_of(&mut in_folder(folder.path(), arguments));
    assert_eq!(run(&format!("{RUN} --out plain")), "12 games in plain, 12 of them new\n");
    let expected = run("lab report plain --json");
    let report: Value = serde_json::from_str(&expected).unwrap();
    let counts =
        ["red_wins", "black_wins", "draws", "unfinished"].map(|key| report[key].as_u64().unwrap());
    assert_eq!((report["games"].as_u64(), counts.iter().sum()), (Some(12), 12));

    let mut command = Command::new(PROGRAM);
    command.current_dir(folder.path()).args(RUN.split(' ')).args(["--out", "killed"]);
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while !folder.path().join("killed/game-000002.pgn").exists()
        && child.try_wait().unwrap().is_none()
    {
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    run(&format!("{RUN} --out killed --threads 1"));
    assert_eq!(run("lab report killed --json"), expected);

    let version = Command::new("parallel").arg("--version").output();
    if !version.is_ok_and(|output| output.stdout.starts_with(b"GNU parallel")) {
        return eprintln!("skipped the shards: GNU parallel is not installed");
    }
    let mut parallel = assert_cmd::Command::new("parallel");
    parallel.current_dir(folder.path()).args(["--quote", PROGRAM]).args(RUN.split(' '));
    stdout_of(parallel.args("--out shards --threads 1 --shard {}/3 ::: 1 2 3".split(' ')));
    assert_eq!(run("lab report shards --json"), expected);
}

#[test]
fn rule_sets_stand_side_by_side_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let command = |arguments: &str| in_folder(folder.path(), arguments);
    stdout_of(&mut command("lab run --games 2 --nodes 50 --out study/a"));
    stdout_of(&mut command(
        "lab run --games 2 --nodes 50 --out study/b --variant asakura --rule drops=off",
    ));
    assert!(stderr_of(&mut command("lab report study"), 1).contains("--compare"));

    let over_a_game = "lab report study/a -o study/a/game-000001.pgn";
    assert!(stderr_of(&mut command(over_a_game), 1).contains("part of a run"));
    assert!(stdout_of(&mut command("lab report study/a --language ko")).contains("홍의 득점률"));

    let text = stdout_of(&mut command("lab report study --compare"));
    assert_eq!(text.matches("Red's score").count(), 2);
    let page = fs::read_to_string(folder.path().join("study/report.html")).unwrap();
    assert!(page.contains("asakura (drops=off), 50 nodes") && !page.contains("src="));
    assert!(
        stdout_of(&mut command("lab report study --compare --csv")).starts_with("variant,rules,")
    );
}

#[test]
fn mistakes_are_named() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, code, named) in [
        ("lab report .", 1, "holds no lab run"),
        ("lab report absent", 1, "absent"),
        ("lab run --out x --shard 0/2", 2, "from 1 to N"),
        ("lab run --out x --shard 3/2", 2, "from 1 to N"),
        ("lab run --out x --rule drops=off", 1, "drops"),
        ("lab run --out x --network absent.nnue", 1, "absent.nnue"),
    ] {
        let error = stderr_of(&mut in_folder(folder.path(), arguments), code);
        assert!(error.contains(named), "{error}");
    }
    let mut over = in_folder(folder.path(), "lab run --out x --fen");
    assert!(stderr_of(over.arg("3k5/R8/9/9/9/9/9/9/9/4K4 b"), 1).contains("over"));
    assert!(!folder.path().join("x").exists());
}

#[test]
fn a_report_on_janggi_speaks_of_cho_and_han_and_of_no_river() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| stdout_of(&mut in_folder(folder.path(), arguments));
    run("lab run --variant janggi --games 60 --nodes 100 --opening-plies 2 --out run");
    let text = run("lab report run");
    assert!(text.contains("60 games: Cho ") && text.contains("Han wins"), "{text}");
    assert!(
        text.contains("soldier") && !text.contains("crossed") && !text.contains("Red"),
        "{text}"
    );
    let page = fs::read_to_string(folder.path().join("run/report.html")).unwrap();
    assert!(page.contains("read Cho for Red and Han for Black"));
}
