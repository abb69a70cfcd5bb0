use std::fs;

use tempfile::tempdir;

use crate::{chuhe, stderr_of, stdout_of};

const GAMES: &str =
    "[Red \"A\"]\n1. h2e2 h9g7 *\n\n[Red \"B\"]\n1. 兵七进一 卒７进１ 2. 车一进五 *\n";

fn svg(arguments: &[&str]) -> String {
    stdout_of(chuhe().arg("render").args(arguments).write_stdin(GAMES))
}

fn refusal(arguments: &[&str], code: i32) -> String {
    stderr_of(chuhe().arg("render").args(arguments).write_stdin(GAMES), code)
}

#[test]
fn a_file_and_moves_in_any_notation_give_the_same_picture() {
    let picture = svg(&["-"]);
    assert!(
        picture.contains("<title>rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w")
    );
    assert!(picture == svg(&["--moves", "炮二平五 马８进７"]));
    assert!(svg(&["-", "--ply", "0"]) == svg(&[]));
}

#[test]
fn a_damaged_game_can_be_drawn_up_to_its_fault() {
    assert!(svg(&["-", "--game", "2", "--ply", "2"]) == svg(&["--moves", "c3c4 g6g5"]));
    let message = refusal(&["-", "--game", "2"], 1);
    assert!(message.contains("game 2") && message.contains("ply 3"), "{message}");
}

#[test]
fn the_extension_chooses_the_format() {
    let folder = tempdir().unwrap();
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("棋.gif", b"GIF89a")] {
        let path = folder.path().join(name);
        let arguments =
            ["render", "--moves", "h2e2", "--arrow", "h9g7:blue", "--width", "95", "-o"];
        assert_eq!(stdout_of(chuhe().args(arguments).arg(&path)), "");
        assert!(fs::read(path).unwrap().starts_with(magic), "{name}");
    }
}

#[test]
fn only_setup_draws_an_impossible_position() {
    let lone_horse = "9/9/9/9/4N4/9/9/9/9/9";
    assert!(refusal(&["--fen", lone_horse], 1).contains("general"));
    assert!(svg(&["--setup", lone_horse]).contains("red-horse"));
}

#[test]
fn bad_requests_are_refused_with_the_cause() {
    assert!(refusal(&["-", "--game", "3"], 1).contains("there is no game 3: the last is 2"));
    assert!(refusal(&["-", "--ply", "3"], 1).contains("there is no ply 3: the game ends at 2"));
    assert!(refusal(&["--width", "100000"], 1).contains("from 64 to 4096"));
    assert!(refusal(&["--to", "gif", "--delay", "0"], 1).contains("from 20ms to 60s"));
    assert!(refusal(&["-o", "board.jpg"], 1).contains("--to"));
    assert!(refusal(&["--arrow", "h2e2:pink"], 2).contains("green, blue"));
    assert!(refusal(&["no-such-game.pgn"], 1).contains("no-such-game.pgn"));
}

#[test]
fn a_failure_leaves_the_output_and_the_input_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.svg");
    fs::write(&path, GAMES).unwrap();
    let name = path.to_str().unwrap();
    assert!(refusal(&["--moves", "h2e3", "-o", name], 1).contains("h2e3"));
    assert!(refusal(&[name, "-o", name], 1).contains("is an input"));
    assert_eq!(fs::read_to_string(&path).unwrap(), GAMES);
}

#[test]
fn the_arrows_and_rings_of_comments_are_drawn() {
    let moves = "{[%csl Be0]} 1. h2e2 {Central. [%csl Re6] [%cal Ge2e6,Yh0g2]} h9g7";
    let drawn = |more: &[&str]| svg(&[&["--moves", moves], more].concat());
    let by_hand = ["--moves", "h2e2", "--mark", "e6:red", "--arrow", "e2e6,h0g2:yellow"];
    assert!(drawn(&["--ply", "1"]) == svg(&by_hand));
    assert!(drawn(&["--ply", "0"]) == svg(&["--mark", "e0:blue"]));
    assert!(drawn(&[]) == svg(&["--moves", "h2e2 h9g7"]));
    assert!(drawn(&["--ply", "1", "--no-drawings"]) == svg(&["--moves", "h2e2"]));
}
