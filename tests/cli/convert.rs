use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{chuhe, stderr_of, stdout_of};

const GAME: &str = "[Red \"许银川\"]\n[Round \"3\"]\n1. 炮二平五 {中炮} 马８进７ (炮８平５) 1-0\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn convert(folder: &TempDir, args: &str) -> Command {
    let mut command = chuhe();
    command.current_dir(folder).arg("convert").args(args.split(' '));
    command
}

fn games(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn names_in(folder: impl AsRef<std::path::Path>) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn json_has_the_fixed_fields() {
    let game = &games(&stdout_of(convert(&folder_with(&[]), "- --to json").write_stdin(GAME)))[0];
    assert_eq!(game["variant"], "xiangqi");
    assert_eq!(game["tags"], json!({"Red": "许银川", "Round": "3", "Result": "1-0"}));
    assert_eq!(
        game["start_fen"],
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
    );
    assert_eq!(game["moves"], json!(["h2e2", "h9g7"]));
    assert_eq!(
        game["final_fen"],
        "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2"
    );
    assert_eq!(game["nodes"], 3);
}

#[test]
fn the_variant_and_its_switches_travel_in_pgn() {
    let folder = folder_with(&[("moves.txt", "h2h9 i9h9 N@e4")]);
    stdout_of(&mut convert(
        &folder,
        "moves.txt --variant asakura --rule general=king --to pgn --notation japanese -o a.pgn",
    ));
    assert!(fs::read_to_string(folder.path().join("a.pgn")).unwrap().contains("2. ５六馬打"));
    let game = &games(&stdout_of(&mut convert(&folder, "a.pgn --to json")))[0];
    assert_eq!((&game["variant"], &game["rules"]), (&json!("asakura"), &json!("general=king")));
    assert!(
        stderr_of(&mut convert(&folder, "a.pgn --to xqf"), 1)
            .contains("xqf cannot hold a game of asakura")
    );
}

#[test]
fn a_damaged_game_is_named_and_stops_nothing() {
    let folder = folder_with(&[("a.pgn", &format!("[Red \"A\"]\n1. h2e2 h9g7 2. e2e7 *\n{GAME}"))]);
    let run = convert(&folder, "missing.pgn a.pgn --to json").assert().code(1);
    let lengths: Vec<_> = games(&String::from_utf8_lossy(&run.get_output().stdout))
        .iter()
        .map(|game| game["nodes"].clone())
        .collect();
    assert_eq!(lengths, [2, 3]);
    let said = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(said.contains("error: missing.pgn: cannot read"), "{said}");
    assert!(
        said.contains("error: a.pgn: game 1, ply 3, line 2: `e2e7`: e2e7 is illegal"),
        "{said}"
    );
}

#[test]
fn losses_are_told_once_for_a_file() {
    let folder = folder_with(&[("a.pgn", &GAME.repeat(3))]);
    let said = stderr_of(&mut convert(&folder, "a.pgn --to xqf -o out/"), 0);
    assert_eq!(
        said,
        "warning: a.pgn: game 1 and 2 more: the tag Round is left out\nwrote 3 games to out/\n"
    );
    assert_eq!(names_in(folder.path().join("out")), ["a-2.xqf", "a-3.xqf", "a.xqf"]);
}

#[test]
fn a_folder_is_mirrored_and_other_files_in_it_are_passed_over() {
    let files = [
        ("in/a.pgn", GAME),
        ("in/a.txt", "h2e2"),
        ("in/notes.md", "Notes"),
        ("in/old/b.PGN", GAME),
        ("in/.hidden", "h2e9"),
    ];
    let folder = folder_with(&files);
    let said = stderr_of(&mut convert(&folder, "in --to dhtmlxq -o out/"), 0);
    assert!(said.contains("notes.md: no game found"), "{said}");
    assert_eq!(names_in(folder.path().join("out")), ["a (2).ubb", "a.ubb", "old"]);
    assert_eq!(games(&stdout_of(&mut convert(&folder, "out --to json"))).len(), 3);
}

#[test]
fn an_input_is_replaced_only_when_asked() {
    let folder = folder_with(&[("in/a.pgn", GAME)]);
    let text = || fs::read_to_string(folder.path().join("in/a.pgn")).unwrap();
    for args in ["in/a.pgn -o in/../in/a.pgn", "in -o in", "in -o in/a.pgn"] {
        let said = stderr_of(&mut convert(&folder, &format!("{args} --to pgn")), 1);
        assert!(said.contains("is an input"), "{said}");
        assert_eq!(text(), GAME);
    }
    stdout_of(&mut convert(&folder, "in --to pgn --notation wxf -o in --force"));
    assert!(text().contains("1. C2=5 {中炮} 1... H8+7"));
}

#[test]
fn a_failed_run_leaves_the_old_output_alone() {
    let folder = folder_with(&[("empty.pgn", ""), ("two.pgn", &GAME.repeat(2)), ("out", "old")]);
    assert!(
        stderr_of(&mut convert(&folder, "empty.pgn --to pgn -o out"), 1).contains("no game found")
    );
    assert!(
        stderr_of(&mut convert(&folder, "two.pgn --to xqf -o out"), 1).contains("only one game")
    );
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "old");
    assert_eq!(names_in(&folder), ["empty.pgn", "out", "two.pgn"]);
}

#[test]
fn an_unknown_format_is_bad_usage() {
    let said = stderr_of(&mut convert(&folder_with(&[]), "a.pgn --to cbr"), 2);
    assert!(said.contains("pgn, xqf, dhtmlxq, json"), "{said}");
}

#[test]
fn no_input_is_replaced_by_the_games_of_another() {
    let files = [("d/a.json", r#"{"moves":["c3c4"]}"#), ("d/a.pgn", GAME), ("d/a (2).pgn", "g3g4")];
    let folder = folder_with(&files);
    stdout_of(&mut convert(&folder, "d --to pgn -o d/ --force"));
    for (name, moves) in [("a.pgn", "1. h2e2"), ("a (2).pgn", "1. g3g4"), ("a (3).pgn", "1. c3c4")]
    {
        let text = fs::read_to_string(folder.path().join("d").join(name)).unwrap();
        assert!(text.contains(moves), "{name}: {text}");
    }
}

#[test]
fn an_input_is_not_replaced_by_less_than_it_held() {
    let damaged = "1. h2e2 h9g7 2. e2e7 i9h9";
    let folder = folder_with(&[("d/a.pgn", damaged)]);
    for args in ["d -o d/", "d/a.pgn -o d/a.pgn"] {
        let said = stderr_of(&mut convert(&folder, &format!("{args} --to pgn --force")), 1);
        assert!(said.contains("not replaced"), "{said}");
        assert_eq!(fs::read_to_string(folder.path().join("d/a.pgn")).unwrap(), damaged);
    }
}

#[test]
fn pgn_is_made_for_the_program_that_is_named() {
    let folder = folder_with(&[("a.pgn", GAME)]);
    let written =
        |program| stdout_of(&mut convert(&folder, &format!("a.pgn --to pgn --for {program}")));
    assert!(written("xqwizard").contains("1. H2-E2 {中炮} H9-G7 1-0"));
    assert!(written("pychess").contains("[White \"许银川\"]"));
    for args in
        ["--to json --for pychess", "--to pgn --for pychess --notation wxf", "--to pgn --for x"]
    {
        stderr_of(&mut convert(&folder, &format!("a.pgn {args}")), 2);
    }
}

#[test]
fn a_fen_shows_its_game_unless_one_is_named() {
    let fen = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w";
    let folder = folder_with(&[("a.fen", fen)]);
    assert_eq!(games(&stdout_of(&mut convert(&folder, "a.fen --to json")))[0]["variant"], "janggi");
    stderr_of(&mut convert(&folder, "a.fen --to json --variant xiangqi"), 1);
    assert!(stdout_of(chuhe().args(["judge", "--fen", fen])).contains("Cho is to move"));
}

#[cfg(unix)]
#[test]
fn no_escape_in_a_name_or_a_tag_reaches_standard_error() {
    let (name, game) =
        ("\x1B]0;x\x07.pgn", "[Variant \"\x1B[2J\"]\nh2e2\n[Red \"\u{9B}2J\"]\n1. \x1B[2J");
    let folder = folder_with(&[(name, game)]);
    for args in [
        "convert NAME --to json -o NAME.json",
        "convert NAME --to NAME",
        "convert NAME --to pgn -o NAME",
        "import NAME --data data",
        "solve NAME --time 0",
        "review NAME",
        "render NAME -o a.svg",
        "judge NAME",
    ] {
        let mut command = chuhe();
        let run = command.current_dir(&folder).args(args.replace("NAME", name).split(' '));
        let said = String::from_utf8(run.output().unwrap().stderr).unwrap();
        assert!(
            said.contains(".pgn") && !said.contains(['\x1B', '\x07', '\u{9B}']),
            "{args}: {said:?}"
        );
    }
}

#[test]
fn json_names_the_opening_from_the_moves_and_reads_back_unchanged() {
    let json = |args: &str, input: &str| {
        stdout_of(convert(&folder_with(&[]), &format!("- --to json{args}")).write_stdin(input))
    };
    let named =
        |args, input| ["ecco", "opening"].map(|it| games(&json(args, input))[0][it].clone());
    let mistagged = "[ECCO \"A10\"] 1. C8=5 H2+3 2. H8+7 H8+7";
    assert_eq!(named("", mistagged), ["C00", "Central cannon vs screen horses"]);
    assert_eq!(named(" --language zh-Hant", mistagged), ["C00", "中炮對屏風馬"]);
    assert_eq!(named("", "[FEN \"4k4/R8/9/9/9/9/9/9/9/1R1K5 w\"] 1. b0b9")[0], "A00");
    assert_eq!(named(" --variant asakura", "1. h2e2"), [Value::Null, Value::Null]);
    assert_eq!(games(&json("", &json("", GAME))), games(&json("", GAME)));
    let foreign = json("", r#"{"moves": ["h2e2"], "opening": "Mine"}"#);
    assert!(games(&foreign)[0]["tags"].as_object().unwrap().values().any(|tag| tag == "Mine"));
}
