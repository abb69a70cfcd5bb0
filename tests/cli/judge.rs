use serde_json::{Value, json};

use crate::{chuhe, stderr_of, stdout_of};

const CHASER: &str = "3k5/9/9/c8/9/1R7/9/9/9/5K3 w";
const CHASE: &str = "b4a4 a6b6 a4b4 b6a6";

fn verdict(arguments: &[&str]) -> Value {
    serde_json::from_str(&stdout_of(chuhe().args(["judge", "--json"]).args(arguments))).unwrap()
}

#[test]
fn a_running_game_lists_its_legal_moves() {
    let verdict = verdict(&["h2e2", "h9g7"]);
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2";
    assert_eq!(verdict["fen"], fen);
    assert_eq!(verdict["result"], "*");
    assert_eq!((&verdict["reason"], &verdict["check"]), (&Value::Null, &json!(false)));
    assert!(verdict["legal"].as_array().unwrap().contains(&json!("e2e6")));
}

#[test]
fn a_finished_game_has_a_reason_its_grounds_and_no_legal_move() {
    let verdict = verdict(&["--fen", CHASER, CHASE, CHASE]);
    assert_eq!(verdict["result"], "0-1");
    assert_eq!(verdict["reason"], "perpetual-chase");
    assert_eq!(verdict["legal"], json!([]));
    assert_eq!(verdict["details"]["moves"][0]["conduct"]["chases"][0]["victim"]["point"], "a6");
}

#[test]
fn words_give_a_board_the_ruling_and_each_move_of_the_cycle() {
    let output = stdout_of(chuhe().args(["judge", "--fen", CHASER, CHASE, CHASE]));
    for line in [
        "6  c . . . . . . . .\n",
        "\nBlack wins: Red chased perpetually. ",
        "  1. Red   b4a4  chase: the chariot on a4 attacks the cannon on a6, which is unprotected\n",
        "  4. Black b6a6  idle\n",
    ] {
        assert!(output.contains(line), "{output}");
    }
}

#[test]
fn a_pass_that_would_lose_on_points_is_named_beforehand() {
    let judge =
        |moves: &[&str]| stdout_of(chuhe().args(["judge", "--variant", "janggi"]).args(moves));
    assert!(judge(&[]).contains("Warning: e1e1, answered by e8e8, would end the game. Han wins"));
    assert!(!judge(&["a0a1"]).contains("Warning"), "Han is ahead");
}

#[test]
fn the_move_that_would_lose_is_named_beforehand() {
    let output = stdout_of(chuhe().args(["judge", "--fen", CHASER, CHASE, "b4a4", "a6b6"]));
    assert!(output.contains("Warning: a4b4, answered by b6a6, would end the game. Black wins"));
}

#[test]
fn variants_and_switches_are_followed() {
    let fen = "8k/9/9/9/4r4/9/9/9/9/4K4[BPP] w";
    assert_eq!(verdict(&["--variant", "asakura", "--fen", fen])["check"], true);
    let output = stdout_of(chuhe().args(["judge", "--variant", "asakura", "--fen", fen, "B@a5"]));
    assert!(output.contains("Red holds: soldier ×2\n"), "{output}");
    assert_eq!(verdict(&["--rule", "limit=1", "h2e2", "h9g7"])["reason"], "move-limit");
}

#[test]
fn an_illegal_move_exits_1_and_says_which_and_why() {
    let refusal = |arguments: &[&str]| stderr_of(chuhe().arg("judge").args(arguments), 1);
    assert_eq!(
        refusal(&["h2e2", "b9d8", "--json"]),
        "error: move 2: b9d8 is illegal: the horse's leg on c9 is blocked\n"
    );
    assert!(refusal(&["h2e2", "pawn"]).starts_with("error: move 2: "));
    let late = refusal(&["--fen", CHASER, CHASE, CHASE, "f0f1"]);
    assert!(late.contains("move 9: f0f1 is illegal: the game is over"), "{late}");
}

#[test]
fn a_record_may_play_on_past_a_ruling() {
    assert_eq!(verdict(&["--play-on", "--fen", CHASER, CHASE, CHASE, "f0f1"])["result"], "*");
}

#[test]
fn moves_come_from_standard_input_as_people_save_them() {
    let expected = stdout_of(chuhe().args(["judge", "h2e2", "h9g7", "h0g2"]));
    let typed = "\u{feff}1. H2-E2, h9g7\r\n2. h0g2\r\n";
    assert_eq!(stdout_of(chuhe().args(["judge", "-"]).write_stdin(typed)), expected);
    assert!(stderr_of(chuhe().args(["judge", "-", "--fen", "-"]), 1).contains("only once"));
}

#[test]
fn any_notation_and_a_whole_record_can_be_judged() {
    let expected = stdout_of(chuhe().args(["judge", "h2e2", "h9g7"]));
    assert_eq!(stdout_of(chuhe().args(["judge", "炮二平五", "H8+7"])), expected);
    let utf16: Vec<u8> = "\u{feff}h2e2 h9g7".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(stdout_of(chuhe().args(["judge", "-"]).write_stdin(utf16)), expected);

    let record = format!("[FEN \"{CHASER}\"]\n\n{CHASE} {CHASE} *\n");
    let output = stdout_of(chuhe().args(["judge", "-"]).write_stdin(record.as_str()));
    assert!(output.contains("Red chased perpetually"), "{output}");
    assert!(
        stderr_of(chuhe().args(["judge", "-"]).write_stdin(record.repeat(2)), 1)
            .contains("several")
    );
}

#[test]
fn janggi_has_its_own_names_and_running_points() {
    let janggi = |moves: &str| {
        let mut command = chuhe();
        command.args(["judge", "--variant", "janggi", moves]);
        command
    };
    let output = stdout_of(&mut janggi("e1e1"));
    assert!(
        output
            .ends_with("Han is to move and has 32 legal moves. Cho has 72 points and Han 73.5.\n")
    );
    assert!(!output.contains('~'), "there is no river");
    assert!(stderr_of(&mut janggi("a6a5"), 1).contains("it is Cho's turn"));

    let verdict = verdict(&["--variant", "janggi", "e1e1", "e8e8"]);
    assert_eq!((&verdict["result"], &verdict["reason"]), (&json!("0-1"), &json!("two-passes")));
    assert_eq!(verdict["points"], json!([72.0, 73.5]));
}
