use std::fs;

use assert_cmd::Command;
use chuhe_records::{Reader, Record};
use serde_json::{Value, json};

use crate::{chuhe, stderr_of, stdout_of};

fn command(arguments: &str) -> Command {
    let mut command = chuhe();
    command.args(["match", "--json"]).args(arguments.split(' '));
    command
}

/// The result, and the games in the order of their numbers.
fn play(command: &mut Command) -> (Value, Vec<Record>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let result = serde_json::from_str(&stdout_of(command.arg("--pgn").arg(&path))).unwrap();
    let mut games: Vec<_> =
        Reader::open(&path).unwrap().map(|entry| entry.into_record().unwrap()).collect();
    games.sort_by_key(|game| game.tags().get("Round").unwrap().parse::<u32>().unwrap());
    (result, games)
}

fn moves(game: &Record, plies: usize) -> String {
    game.main_moves().take(plies).map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn pairs_share_an_opening_and_exchange_sides() {
    let (result, games) =
        play(&mut command("--games 4 -j 2 --nodes 100 -a name=new -b name=old --max-plies 20"));
    assert_eq!((&result["games"], &result["pairs"]), (&json!(4), &json!([0, 0, 2, 0, 0])));
    let reds: Vec<_> = games.iter().map(|game| game.tags().get("Red").unwrap()).collect();
    assert_eq!(reds, ["new", "old", "new", "old"]);
    assert_eq!(moves(&games[0], 8), moves(&games[1], 8));
    assert_ne!(moves(&games[0], 8), moves(&games[2], 8));
}

#[test]
fn the_dialect_makes_no_difference_to_a_game() {
    for variant in ["asakura --rule cannon=janggi", "xiangqi"] {
        let plain = format!("--games 1 --depth 2 --max-plies 40 --variant {variant}");
        let (_, expected) = play(&mut command(&plain));
        let (result, games) =
            play(&mut command(&format!("{plain} -a protocol=ucci -b option.Ranks=1-10")));
        assert_eq!(moves(&games[0], 99), moves(&expected[0], 99), "{result}");
    }
}

#[test]
fn a_sequential_test_stops_a_one_sided_match() {
    let (result, _) = play(&mut command(
        "-a nodes=1500 -b option.Level=1 --depth 1 --sprt -100,300,0.1 --win-score 600",
    ));
    assert_eq!(result["sprt"]["verdict"], "H1");
    assert!(
        result["games"].as_u64() < Some(40) && result["endings"]["adjudication"].is_u64(),
        "{result}"
    );
}

#[test]
fn reads_openings_as_people_save_them() {
    let text =
        "\u{feff}# 中炮\r\n炮二平五 马８进７ \r\n\r\n3aka3/9/9/9/9/9/9/9/9/RR1K5 w moves a0a1\r\n";
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes().to_vec(), utf16] {
        let (_, games) =
            play(command("--games 4 --depth 1 --max-plies 1 --openings -").write_stdin(bytes));
        let mut firsts: Vec<_> =
            games.iter().map(|game| (moves(game, 1), game.move_count())).collect();
        firsts.sort();
        assert_eq!(firsts[1..3], [("a0a1".to_owned(), 2), ("h2e2".to_owned(), 3)]);
    }
}

#[test]
fn mistakes_are_named_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("book.txt"), "h2e2\nh2e2 b9d8\n").unwrap();
    for (arguments, code, named) in [
        ("./absent", 1, "./absent cannot be started"),
        ("-a option.Hsah=1", 1, "no option \"Hsah\""),
        ("-b option.EvalFile=absent.nnue", 1, "absent.nnue"),
        ("--openings book.txt --pgn book.txt", 1, "holds the openings"),
        ("--openings book.txt", 1, "book.txt: line 2"),
        ("--tc 0+0", 2, "no time"),
        ("--sprt 5,0", 2, "rising"),
        ("-a speed=9", 2, "the keys are"),
    ] {
        let error = stderr_of(command(arguments).current_dir(folder.path()), code);
        assert!(error.contains(named), "{error}");
    }
}

/// A shell script that speaks UCI or UCCI, and does `on_go` when asked for a move.
#[cfg(unix)]
pub fn mock(on_go: &str) -> String {
    format!(
        "while read -r line; do case $line in uci|ucci) echo ${{line}}ok;; isready) echo readyok;; \
         go*) {on_go};; quit) exit;; esac; done"
    )
}

#[cfg(unix)]
fn against_mock(on_go: &str, arguments: &str) -> (Value, Vec<Record>) {
    let mut command =
        command(&format!("chuhe-engine sh --games 2 -a depth=1 -b ranks=0 -b arg=-c {arguments}"));
    play(command.args(["-b", &format!("arg={}", mock(on_go))]))
}

#[cfg(unix)]
#[test]
fn a_failing_engine_loses_the_game_and_the_match_goes_on() {
    for (on_go, limit, ending) in [
        ("exit 3", "nodes=1", "crash"),
        ("echo bestmove a0i9", "nodes=1", "illegal-move"),
        ("echo 'bestmove (none)'", "nodes=1", "illegal-move"),
        ("echo bestmove a0a1 resign", "protocol=ucci", "resignation"),
        (":", "tc=0.05", "time-forfeit"),
        ("exec yes info nodes 1", "tc=0.05", "time-forfeit"),
    ] {
        let (result, games) = against_mock(on_go, &format!("-b {limit}"));
        assert_eq!(
            (&result["wins"], &result["endings"]),
            (&json!(2), &json!({ ending: 2 })),
            "{on_go}"
        );
        assert_eq!(games[1].tags().get("Result"), Some("0-1"));
    }
}

#[cfg(unix)]
#[test]
fn a_hang_is_noticed_without_a_clock() {
    let (result, games) = against_mock(":", "-j 2 --timeout 5");
    assert_eq!(
        (&result["endings"], &result["engines"][1]["forfeits"]),
        (&json!({"hang": 2}), &json!(2))
    );
    assert!(games[0].tags().get("TerminationDetails").unwrap().contains("sent no bestmove"));
}

#[cfg(unix)]
#[test]
fn a_draw_offer_is_passed_on() {
    let script = format!("arg={}", mock("echo bestmove h2e2 draw"));
    let mut command =
        command("sh sh --games 1 --opening-plies 0 --each protocol=ucci --each arg=-c");
    let (result, games) = play(command.args(["--each", &script]));
    assert_eq!((&result["endings"], games[0].move_count()), (&json!({"agreement": 1}), 1));
}
