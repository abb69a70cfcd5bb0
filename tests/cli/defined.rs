//! Games from files, in each command that takes them.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{chuhe, stderr_of, stdout_of};

const MINE: &str = "format = 1\nname = \"mine\"\nextends = \"minishogi\"\ntitle = \"[小] \\\"100%\\\"\"\npieces.G.moves = \"K\"\n";

fn folder_with(text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), text).unwrap();
    folder
}

fn run_in(folder: &TempDir, words: &str) -> Command {
    let mut command = chuhe();
    command.current_dir(folder.path()).args(words.split(' '));
    command
}

fn json_of(command: &mut Command) -> Value {
    serde_json::from_str(&stdout_of(command.arg("--json"))).unwrap()
}

fn engine(input: &str) -> String {
    stdout_of(Command::new(env!("CARGO_BIN_EXE_chuhe-engine")).write_stdin(input))
}

#[test]
fn perft_and_judge_use_the_games_own_coordinates() {
    let divided = stdout_of(chuhe().args(["perft", "--variant", "chess", "3", "--divide"]));
    assert!(divided.contains("e2e4: 600\n") && divided.ends_with("total: 8902\n"));

    let bench = stdout_of(chuhe().args(["bench", "perft", "--variant", "chess", "--depth", "3"]));
    assert!(bench.starts_with("chess at depth 3") && bench.contains(" 8902 "), "{bench}");

    let verdict = json_of(chuhe().args(["judge", "--variant", "shogi", "c3c4 g7g6 b2h8+ g9h8"]));
    assert_eq!(
        verdict["fen"],
        "lnsgkg1nl/1r5s1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL[Bb] w - - 0 3"
    );
    assert!(verdict["legal"].as_array().unwrap().contains(&json!("B@e5")));

    let mate = stdout_of(chuhe().args(["judge", "--variant", "chess", "f2f3 e7e5 g2g4 d8h4"]));
    assert!(mate.starts_with(" 8  r  n  b  .  k") && mate.ends_with("Black wins by checkmate.\n"));
    let refusal = stderr_of(chuhe().args(["judge", "--variant", "chess", "e2e4 f8c5"]), 1);
    assert!(refusal.contains("move 2: f8c5 is illegal: the bishop's way is blocked on e7"));
}

#[test]
fn faults_and_commands_that_cannot_are_refused() {
    let folder = folder_with(&format!("{MINE}rules.drop = true\n"));
    for (words, code, message) in [
        ("perft 1 --variant mine.toml", 1, "mine.toml: line 6: rules.drop: there is no such key"),
        ("perft 1 --variant absent.toml", 1, "absent.toml: "),
        ("perft 1 --variant shougi", 2, "'shogi'"),
        ("perft 1 --variant shogi --rule limit=3", 1, "shogi has no rule switch"),
        ("ending --variant shogi 9/9", 1, "shogi is a game from a file"),
        ("render --variant chess --arrow e2e9", 2, "`e2e9` is not a move of chess"),
        ("lab run --variant shogi --out x --evaluation network", 1, "shogi has no network"),
    ] {
        let error = stderr_of(&mut run_in(&folder, words), code);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn solves_mates_by_promotion_and_never_by_a_banned_drop() {
    let solve = |game, fen| {
        json_of(chuhe().args([
            "solve",
            "--checks-only",
            "--max-moves",
            "1",
            "--variant",
            game,
            fen,
        ]))
    };
    assert_eq!(solve("chess", "6br/5Ppk/6pp/8/8/8/8/K7 w")["line"], json!(["f7f8n"]));
    assert_eq!(solve("minishogi", "4k/2S2/3G1/5/K4[P] w")["mate_in"], Value::Null);
    // Stalemate is no win in chess.
    assert_eq!(solve("chess", "7k/8/8/6Q1/8/8/8/K7 w")["mate_in"], Value::Null);
}

#[test]
fn the_engine_plays_them_by_name_and_by_path() {
    let said = engine(
        "setoption name UCI_Variant value chess\nposition fen 6br/5Ppk/6pp/8/8/8/8/K7 w\ngo depth 4\n",
    );
    assert!(said.contains("score mate 1") && said.ends_with("bestmove f7f8n\n"), "{said}");

    let folder = folder_with(MINE);
    let path = folder.path().join("mine.toml");
    let said = engine(&format!(
        "setoption name VariantFile value {}\nposition startpos moves b1c2 e4e3\ngo perft 1\n",
        path.display()
    ));
    // No gold of minishogi's goes diagonally back.
    assert!(said.contains("c2b1: 1"), "{said}");
}

#[test]
fn a_matchs_record_carries_the_definition() {
    let folder = folder_with(MINE);
    let words = "match --variant mine.toml --games 1 --nodes 300 --opening-plies 2 --pgn game.pgn";
    stdout_of(&mut run_in(&folder, words));
    fs::remove_file(folder.path().join("mine.toml")).unwrap();
    let pgn = fs::read_to_string(folder.path().join("game.pgn")).unwrap();
    let verdict = json_of(run_in(&folder, "judge -").write_stdin(pgn.clone()));
    assert!(pgn.contains(&format!("[Termination {}]", verdict["reason"])), "{pgn}");

    stdout_of(&mut run_in(&folder, "review game.pgn --nodes 50 --notation san -o reviewed.pgn"));
    stdout_of(&mut run_in(&folder, "convert reviewed.pgn --to json -o reviewed.json"));
    let json = fs::read_to_string(folder.path().join("reviewed.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["definition"], MINE);
    let back = stdout_of(&mut run_in(&folder, "convert reviewed.json --to pgn --notation san"));
    let reviewed = fs::read_to_string(folder.path().join("reviewed.pgn")).unwrap();
    let moves = |pgn: &str| pgn.split_once("\n\n").unwrap().1.to_owned();
    assert!(back.contains("[%eval ") && moves(&back) == moves(&reviewed), "{back}");
    let refusal = stderr_of(&mut run_in(&folder, "convert game.pgn --to xqf -o game.xqf"), 1);
    assert!(refusal.contains("game 1: xqf cannot hold a game of mine"), "{refusal}");
    let picture = stdout_of(&mut run_in(&folder, "render reviewed.json"));
    assert!(picture.contains(&format!("<title>{}</title>", verdict["fen"].as_str().unwrap())));
}

#[test]
fn a_lab_folder_outlives_changes_to_the_file() {
    let folder = folder_with(MINE);
    let run =
        "lab run --variant mine.toml --out run --games 3 --nodes 200 --opening-plies 2 --threads 1";
    stdout_of(&mut run_in(&folder, run));
    fs::write(folder.path().join("mine.toml"), MINE.replace("\"K\"", "\"W\"")).unwrap();
    assert!(stderr_of(&mut run_in(&folder, run), 1).contains("the game's file differs"));
    let report = json_of(&mut run_in(&folder, "lab report run --html page.html"));
    assert_eq!((&report["games"], &report["settings"]["definition"]), (&json!(3), &json!(MINE)));
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(
        page.contains("mine, 200 nodes")
            && page.contains("Sente")
            && page.contains(r#"id="wedge-disc-red""#)
    );
}

#[test]
fn a_trained_network_plays_its_own_game_and_no_other() {
    let folder = folder_with(MINE);
    let run = |words: &str| run_in(&folder, words);
    let train = "train loop --variant mine.toml --out loop --games 100 --nodes 1 --width 32 \
                 --test-games 2 --test-nodes 20 --generations";
    assert!(stdout_of(&mut run(&format!("{train} 1"))).starts_with("generation 1: 100 games"));
    let lab = "lab run --out run --games 1 --nodes 50 --network loop/generation-0001.net --variant";
    stdout_of(&mut run(&format!("{lab} mine.toml")));
    let play = "match --games 1 --nodes 50 -a option.EvalFile=loop/generation-0001.net --variant";
    stdout_of(&mut run(&format!("{play} mine.toml")));

    // The folder and the network carry the game.
    fs::write(folder.path().join("mine.toml"), MINE.replace("\"K\"", "\"W\"")).unwrap();
    let fit = "train network loop/generation-0001 --epochs 1 --from loop/generation-0001.net -o x";
    stdout_of(&mut run(fit));
    for (words, message) in [
        (format!("{train} 2"), "other rules: mine as defined with the fingerprint"),
        (format!("{lab} minishogi"), "the network is for mine, not minishogi"),
        (format!("{play} xiangqi"), "the network is for mine, not xiangqi"),
        (format!("{fit} --buckets 4"), "only one bucket"),
        (
            "train data --variant chess --games 1 --out loop/generation-0001".to_owned(),
            "its games are mine, not chess",
        ),
    ] {
        let error = stderr_of(&mut run(&words), 1);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn fitted_values_go_back_into_the_file() {
    let text = "format = 1 # mine\nname = 'mine'\nextends = 'minixiangqi'\n\
                start = 'r1nkn1r/p1ppp1p/7/7/7/P1PPP1P/R1NKN1R'\npieces.C = false\n\
                pieces.R.value = 300\npieces.N.value = 300\npieces.P.value = 300\n";
    let folder = folder_with(text);
    let play = |games| {
        let words = format!("lab run --variant mine.toml --out run --nodes 30 --games {games}");
        stdout_of(&mut run_in(&folder, &words))
    };
    let refit = |file| run_in(&folder, &format!("lab report run --refit {file}"));
    play(2);
    assert!(stderr_of(&mut refit("mine.toml"), 1).contains("play more games"));
    play(150);
    fs::write(folder.path().join("other.toml"), MINE).unwrap();
    assert!(stderr_of(&mut refit("other.toml"), 1).contains("write elsewhere"));
    let changes = stdout_of(&mut refit("mine.toml"));
    let text = fs::read_to_string(folder.path().join("mine.toml")).unwrap();
    let game = chuhe_rules::defined::Definition::parse(&text).unwrap();
    let value = |letters| game.kinds().iter().find(|it| it.letters() == letters).unwrap().value();
    assert!(value("R") > 300 && value("P") < 300 && text.contains("# mine"), "{text}");
    assert!(changes.contains(&format!("R (chariot): 300 to {}\n", value("R"))), "{changes}");
}

#[test]
fn solve_reads_a_json_record_when_its_game_is_named() {
    let pgn = r#"[Variant "chess"] [FEN "6k1/5ppp/8/8/8/8/8/R3K3 w"] *"#;
    let json = stdout_of(chuhe().args(["convert", "-", "--to", "json"]).write_stdin(pgn));
    let answer = stdout_of(chuhe().args(["solve", "--variant", "chess", "-"]).write_stdin(json));
    assert!(answer.ends_with("mate in 1\ta1a8\n"), "{answer}");
}

#[test]
fn solve_reads_a_list_of_fens_as_people_save_it_and_goes_on_after_a_bad_line() {
    let lines =
        ["6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1", "", "6k1/8/8 w", "  k7/ppp5/8/8/8/8/8/4K2R w"];
    let text = format!("\u{feff}{}\r\n", lines.join("\r\n"));
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), wide] {
        let mut solve = chuhe();
        let run =
            solve.args(["solve", "--variant", "chess", "-"]).write_stdin(bytes).assert().code(1);
        let answers = String::from_utf8_lossy(&run.get_output().stdout);
        let mates: Vec<_> = answers.lines().filter_map(|line| line.rsplit('\t').next()).collect();
        assert_eq!(mates, ["a1a8", "h1h8"]);
        let errors = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(errors.contains("line 3"), "{errors}");
    }
}
