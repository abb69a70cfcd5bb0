use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use assert_cmd::Command;
use chuhe_engine::network::Buckets;
use chuhe_engine::{Margins, Network};
use chuhe_rules::{RuleSet, Variant};

use crate::engine::ENGINE;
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
    let again = stdout_of(train(&[&whole], "1").args(["--buckets", "4", "--from"]).arg(&file));
    assert!(loss(again.lines().last().unwrap()) < losses[0], "it goes on from {losses:?}: {again}");
    let score = |turn: &str| {
        let fen = format!("2bakab2/9/9/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR {turn}");
        network.evaluate(&RuleSet::default().parse_fen(&fen).unwrap())
    };
    assert!(score("w") - score("b") > 80, "{} {}", score("w"), score("b"));

    fs::write(whole.join("0000002.games"), "cut short").unwrap();
    assert!(stderr_of(&mut train(&[&whole], "1"), 1).contains("0000002.games: it is damaged"));
    fs::write(parts.join("training.json"), r#"{"format": 4}"#).unwrap();
    assert!(stderr_of(&mut train(&[&parts], "1"), 1).contains("its format is 4"));
}

#[test]
fn games_can_open_as_the_masters_did_and_learn_nothing_from_their_moves() {
    let scratch = tempfile::tempdir().unwrap();
    stdout_of(data(scratch.path(), "100").args(["--masters", "100"]));
    let lines = chuhe_app::openings::master_lines().unwrap();
    for game in chuhe_train::Games::open(scratch.path()).unwrap() {
        let plies = game.unwrap().plies;
        let unscored = plies.iter().take_while(|(_, score)| score.is_none());
        let opening: Vec<_> = unscored.map(|&(mv, _)| mv).collect();
        let from_book = &opening[..opening.len() - 2];
        assert!(lines.iter().any(|line| line.starts_with(from_book)), "{opening:?}");
    }
    assert!(stderr_of(&mut data(scratch.path(), "200"), 1).contains("other settings"));
    let janggi = ["--masters", "10", "--variant", "janggi"];
    assert!(stderr_of(data(scratch.path(), "200").args(janggi), 1).contains("xiangqi, not janggi"));
}

#[test]
fn the_released_network_goes_on_learning_from_the_released_games_on_any_number_of_threads() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/af38e00");
    let (scratch, small) = (tempfile::tempdir().unwrap(), released.join("small.net"));
    assert_eq!(Network::load(&small).unwrap().to_bytes(), fs::read(&small).unwrap());
    let train = |threads: &str| {
        let (mut command, file) = (chuhe(), scratch.path().join(threads));
        command.args(["train", "network", "--width", "96", "--epochs", "1", "--threads", threads]);
        command.args(["--relations", "32", "--policy"]);
        stdout_of(
            command.arg(released.join("training")).arg("--from").arg(&small).arg("-o").arg(&file),
        );
        Network::load(file).unwrap()
    };
    let network = train("1");
    assert_eq!((network.width(), &network), (96, &train("3")));
    assert_eq!((network.relations_width(), network.has_policy()), (32, true));
}

fn training_loop(folder: &Path, generations: &str) -> Command {
    let mut command = chuhe();
    command.args([
        "train",
        "loop",
        "--variant",
        "asakura",
        "--rule",
        "princes=off",
        "--nodes",
        "1",
    ]);
    command.args(["--games", "200", "--epochs", "1", "--test-games", "6", "--test-nodes", "30"]);
    command.args(["--generations", generations, "--out"]).arg(folder);
    command
}

fn trials(folder: &Path) -> Vec<serde_json::Value> {
    let journal: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("loop.json")).unwrap()).unwrap();
    journal["generations"].as_array().unwrap().clone()
}

#[test]
fn a_loop_gives_the_same_network_when_it_is_killed_or_sharded() {
    let scratch = tempfile::tempdir().unwrap();
    let [whole, parts] = ["whole", "parts"].map(|name| scratch.path().join(name));
    let log = stdout_of(&mut training_loop(&whole, "2"));
    assert!(log.starts_with("generation 1: 200 games, ") && log.lines().count() == 2, "{log}");
    assert!(fs::read_to_string(whole.join("strength.svg")).unwrap().contains("Generation 2"));
    let last_kept = trials(&whole).iter().rposition(|trial| trial["kept"] == true);
    let kept_file = last_kept.map(|index| whole.join(format!("generation-000{}.net", index + 1)));
    assert_eq!(
        fs::read(whole.join("best.net")).ok(),
        kept_file.map(|file| fs::read(file).unwrap())
    );

    // A second shard plays its part and waits for the first, which comes only after its death.
    let mut second = std::process::Command::new(env!("CARGO_BIN_EXE_chuhe"));
    second.args(training_loop(&parts, "2").get_args()).args(["--shard", "2/2"]);
    let mut second = second.stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(second.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().contains("waiting for the first shard")));
    let twin = stderr_of(training_loop(&parts, "2").args(["--shard", "2/2"]), 1);
    second.kill().and_then(|()| second.wait()).unwrap();
    assert!(twin.contains("already running"), "{twin}");
    assert!(!parts.join("generation-0001/0000001.games").exists());

    stdout_of(training_loop(&parts, "1").args(["--shard", "1/2", "--threads", "1"]));
    assert_eq!(trials(&parts).len(), 1);
    let network = |folder: &Path| fs::read(folder.join("generation-0001.net")).unwrap();
    assert!(network(&parts) == network(&whole));
    assert_eq!(stdout_of(&mut training_loop(&whole, "2")), log, "nothing is played twice");

    let refused = |args: &[&str]| stderr_of(training_loop(&whole, "3").args(args), 1);
    assert!(refused(&["--rule", "general=king"]).contains("other rules: asakura princes=off"));
    assert!(refused(&["--hand-written"]).contains("began with another evaluation"));
    assert!(refused(&["--width", "32"]).contains("at least the network's"));
    assert!(refused(&["--relations", "32"]).contains("is for xiangqi, not asakura"));
    assert!(refused(&["--policy"]).contains("a policy is for xiangqi, not asakura"));
    assert!(refused(&["--relations", "160"]).contains("a multiple of 32, up to 128"));
    assert!(!whole.join("generation-0003").exists());
}

#[test]
fn a_blend_of_two_networks_is_written_but_never_over_one_of_them_unasked() {
    let scratch = tempfile::tempdir().unwrap();
    let [old, new, mean] = ["old.net", "new.net", "mean.net"].map(|name| scratch.path().join(name));
    let buckets = Buckets::new(Variant::Janggi, 1).unwrap();
    let flat = |weight| {
        let parameters = vec![weight; buckets.parameter_count(32)];
        Network::mirrored(Variant::Janggi, 32, buckets.clone(), &parameters).unwrap().to_bytes()
    };
    fs::write(&old, flat(0.0)).unwrap();
    fs::write(&new, flat(0.8)).unwrap();
    let blend = |out: &Path| {
        let mut command = chuhe();
        command.args(["train", "blend", "--share", "0.25", "-o"]).args([out, &old, &new]);
        command
    };
    stdout_of(&mut blend(&mean));
    let parameters = Network::load(&mean).unwrap().parameters(&buckets);
    assert!(parameters.iter().all(|weight| (weight - 0.2).abs() < 0.005));

    assert!(stderr_of(&mut blend(&old), 1).contains("old.net is an input"));
    assert_eq!(fs::read(&old).unwrap(), flat(0.0));
    stdout_of(blend(&old).arg("--force"));
    assert_eq!(fs::read(&old).unwrap(), fs::read(&mean).unwrap());

    fs::write(&new, Network::embedded(Variant::Janggi).unwrap().to_bytes()).unwrap();
    let refusal = stderr_of(&mut blend(&mean), 1);
    assert!(refusal.contains("new.net: the first network has width 32"), "{refusal}");
}

#[test]
fn tuning_writes_margins_that_the_engine_takes() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("margins.txt");
    let mut command = chuhe();
    command.args(["train", "margins", "--games", "1", "--nodes", "100", "--from", "razoring=400"]);
    let changes = stdout_of(command.arg("-o").arg(&file));
    let tuned: Margins = fs::read_to_string(file).unwrap().parse().unwrap();
    let (_, razoring, _) = tuned.iter().find(|margin| margin.0 == "razoring").unwrap();
    assert!(changes.contains("reduction") && (380..420).contains(&razoring), "{changes}");

    let search = |margins: &str| {
        let commands = format!("setoption name Margins value {margins}\ngo depth 7\n");
        let replies = stdout_of(Command::new(ENGINE).write_stdin(commands));
        replies.lines().map(|line| line.split(" nps").next().unwrap()).collect::<String>()
    };
    assert_ne!(search("reduction=0, futility=100"), search("<empty>"));
    assert!(search("reduction=-1").contains("reduction must be from 0 to"));
}
