//! Runs are the same however they are divided, stopped and resumed.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use chuhe_engine::Control;
use chuhe_lab::report::{Report, Sample};
use chuhe_lab::selfplay::{LabError, Plan, Run, Settings};
use chuhe_rules::{RuleSet, Variant};
use tempfile::tempdir;

fn settings() -> Settings {
    let mut settings = Settings::new(RuleSet::new(Variant::Asakura).start(), 60, 7);
    settings.max_plies = 60;
    settings
}

fn plan(threads: usize, shard: &str) -> Plan {
    let mut plan = Plan::new(6);
    (plan.doubling_games, plan.threads, plan.shard) = (2, threads, shard.parse().unwrap());
    plan
}

/// The number of games that it played.
fn play(folder: &Path, settings: Settings, plan: Plan) -> usize {
    let mut played = 0;
    Run::open(folder, settings, plan).unwrap().play(&Control::new(), |_| played += 1).unwrap();
    played
}

fn files(folder: &Path) -> BTreeMap<String, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries
        .map(|file| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        })
        .collect()
}

fn load(folders: &[&Path]) -> Result<Report, LabError> {
    Sample::load(folders, |_, _| {}).map(|sample| sample.report())
}

#[test]
fn threads_and_shards_change_no_game() {
    let [whole, parts] = [(); 2].map(|()| tempdir().unwrap());
    assert_eq!(play(whole.path(), settings(), plan(1, "1/1")), 8);
    let mut merged = BTreeMap::new();
    for (name, shard) in [("b", "2/2"), ("a", "1/2")] {
        assert_eq!(play(&parts.path().join(name), settings(), plan(3, shard)), 4);
        merged.extend(files(&parts.path().join(name)));
    }
    assert_eq!(merged, files(whole.path()));
    let json = |folder: &Path| serde_json::to_string(&load(&[folder]).unwrap()).unwrap();
    assert_eq!(json(parts.path()), json(whole.path()));
    assert_eq!(load(&[&parts.path().join("b")]).unwrap().missing, 3);
}

#[test]
fn what_is_read_back_measures_the_same_as_what_was_played() {
    let folder = tempdir().unwrap();
    let run = Run::open(folder.path(), settings(), plan(2, "1/1")).unwrap();
    let mut live = Sample::new(run.manifest().clone()).unwrap();
    run.play(&Control::new(), |played| live.add(played)).unwrap();
    let [live, stored] =
        [live.report(), load(&[folder.path()]).unwrap()].map(|report| serde_json::json!(report));
    assert_eq!(live, stored);
}

#[test]
fn resuming_plays_only_what_is_missing_or_damaged() {
    let folder = tempdir().unwrap();
    play(folder.path(), settings(), plan(2, "1/1"));
    let expected = files(folder.path());
    let file = |number| folder.path().join(format!("game-00000{number}.pgn"));
    let third = &expected["game-000003.pgn"];
    fs::remove_file(file(1)).unwrap();
    fs::write(file(2), "").unwrap();
    fs::write(file(3), &third[..third.find("10.").unwrap()]).unwrap();
    fs::write(file(4), third).unwrap();
    assert!(load(&[folder.path()]).unwrap_err().to_string().contains("game-000002.pgn"));
    assert_eq!(play(folder.path(), settings(), plan(2, "1/1")), 4);
    assert_eq!(files(folder.path()), expected);
}

#[test]
fn a_stopped_run_saves_no_hurried_game() {
    let [stopped, whole] = [(); 2].map(|()| tempdir().unwrap());
    let control = Control::new();
    Run::open(stopped.path(), settings(), plan(2, "1/1"))
        .unwrap()
        .play(&control, |_| control.stop())
        .unwrap();
    for folder in [&stopped, &whole] {
        play(folder.path(), settings(), plan(2, "1/1"));
    }
    assert_eq!(files(stopped.path()), files(whole.path()));
}

#[test]
fn runs_are_never_mixed_or_counted_twice() {
    let [first, again, other] = [(); 3].map(|()| tempdir().unwrap());
    let mut stronger = settings();
    stronger.nodes = 61;
    for (folder, settings) in
        [(&first, settings()), (&again, settings()), (&other, stronger.clone())]
    {
        play(folder.path(), settings, Plan::new(1));
    }
    let refusal = Run::open(first.path(), stronger, Plan::new(1)).unwrap_err();
    assert!(refusal.to_string().contains("nodes 60, not 61"), "{refusal}");
    assert!(matches!(load(&[first.path(), other.path()]), Err(LabError::OtherSettings { .. })));
    assert!(matches!(load(&[first.path(), again.path()]), Err(LabError::Duplicate { .. })));
    assert_eq!(Sample::load_each(&[first.path(), other.path()], |_, _| {}).unwrap().len(), 2);

    fs::remove_file(again.path().join("run.json")).unwrap();
    let refusal = Run::open(again.path(), settings(), Plan::new(1)).unwrap_err();
    assert!(refusal.to_string().contains("would be overwritten"), "{refusal}");

    fs::write(other.path().join("run.json"), r#"{"version": 3}"#).unwrap();
    assert!(load(&[other.path()]).unwrap_err().to_string().contains("newer release"));
}

#[test]
fn a_longer_opening_does_not_turn_into_the_game_of_a_shorter_one() {
    for opening_plies in [0, 1] {
        let folder = tempdir().unwrap();
        let mut settings = Settings::new(RuleSet::new(Variant::Janggi).start(), 30, 1);
        (settings.opening_plies, settings.max_plies) = (opening_plies, 8);
        play(folder.path(), settings, Plan::new(100));
        let report = load(&[folder.path()]).unwrap();
        assert_eq!((report.games, report.identical), (100, 0));
    }
}

#[test]
fn openings_differ_even_where_chance_would_repeat_them() {
    let folder = tempdir().unwrap();
    let mut settings = Settings::new(RuleSet::default().start(), 1, 1);
    (settings.opening_plies, settings.max_plies) = (2, 2);
    play(folder.path(), settings, Plan::new(60));
    let report = load(&[folder.path()]).unwrap();
    assert_eq!((report.games, report.identical, report.unfinished), (60, 0, 60));
}
