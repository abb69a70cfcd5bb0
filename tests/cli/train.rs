use std::fs;
use std::path::Path;

use assert_cmd::Command;
use chuhe_engine::Network;
use chuhe_rules::RuleSet;

use crate::{chuhe, stderr_of, stdout_of};

fn data(folder: &Path, games: &str) -> Command {
    let mut command = chuhe();
    command.args(["train", "data", "--hand-written", "--nodes", "1", "--games", games, "--out"]);
    command.arg(folder);
    command
}

#[test]
fn shards_and_resumed_runs_write_the_same_games_and_a_network_learns_from_them() {
    let scratch = tempfile::tempdir().unwrap();
    let [whole, parts, file] =
        ["whole", "parts", "small.net"].map(|name| scratch.path().join(name));
    stdout_of(data(&whole, "200").args(["--threads", "2"]));
    assert!(stdout_of(data(&parts, "200").args(["--shard", "2/2"])).starts_with("100 games"));
    stdout_of(&mut data(&parts, "200"));
    assert_eq!(stdout_of(&mut data(&parts, "200")), "200 games, 0 new positions\n");
    for chunk in ["0000001.games", "0000002.games"] {
        assert_eq!(fs::read(whole.join(chunk)).unwrap(), fs::read(parts.join(chunk)).unwrap());
    }
    assert!(stderr_of(data(&parts, "300").args(["--seed", "9"]), 1).contains("other settings"));

    let train = |folders: &[&Path], epochs: &str| {
        let mut command = chuhe();
        command.args(["train", "network", "--width", "32"]);
        command.args(["--epochs", epochs, "-o"]).arg(&file).args(folders);
        command
    };
    let once = stdout_of(&mut train(&[&whole], "1"));
    let log = stdout_of(&mut train(&[&whole, &parts], "3"));
    assert_eq!(log.lines().next(), once.lines().next(), "copies count once");
    let loss = |line: &str| line.rsplit(' ').next().unwrap().parse::<f64>().unwrap();
    let losses: Vec<_> = log.lines().skip(1).map(loss).collect();
    assert!(losses[2] < losses[0], "{log}");
    let network = Network::load(&file).unwrap();
    let score = |turn: &str| {
        let fen = format!("2bakab2/9/9/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR {turn}");
        network.evaluate(&RuleSet::default().parse_fen(&fen).unwrap())
    };
    assert!(score("w") - score("b") > 80, "{} {}", score("w"), score("b"));

    fs::write(whole.join("0000002.games"), "cut short").unwrap();
    assert!(stderr_of(&mut train(&[&whole], "1"), 1).contains("0000002.games: it is damaged"));
    fs::write(parts.join("training.json"), r#"{"format": 2}"#).unwrap();
    assert!(stderr_of(&mut train(&[&parts], "1"), 1).contains("its format is 2"));
}
