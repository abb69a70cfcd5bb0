use super::{Gui, MATE_IN_ONE, STALEMATE, best_moves, script, starting_with, word_after};

/// The replies that follow the handshake.
fn ucci(commands: &str) -> Vec<String> {
    script(&format!("ucci;{commands}"))
        .into_iter()
        .skip_while(|line| line != "ucciok")
        .skip(1)
        .collect()
}

#[test]
fn greets_and_says_goodbye() {
    let lines = script("ucci;setoption hashsize 0;setoption newgame;isready;quit;isready");
    assert!(lines.contains(&"option usemillisec type check default true".to_owned()));
    assert_eq!(lines[lines.len() - 3..], ["ucciok", "readyok", "bye"]);
    assert_eq!(ucci("go infinite;quit").last().unwrap(), "bye");
}

#[test]
fn scores_are_bare_numbers() {
    let lines = ucci(&format!("{MATE_IN_ONE};go depth 3"));
    assert_eq!(word_after(starting_with(&lines, "info depth 3")[0], "score"), "9999");
}

#[test]
fn says_when_it_has_no_move() {
    assert_eq!(ucci("stop"), ["nobestmove"]);
    assert_eq!(
        ucci(&format!("{STALEMATE};go depth 3")),
        ["info depth 0 score -10000", "nobestmove"]
    );
    let lines = ucci("go depth 0");
    assert!(lines[0].starts_with("info depth 0 score ") && lines[1] == "nobestmove");
}

#[test]
fn bans_last_until_the_next_position() {
    let position = "position fen 3k5/9/9/9/9/9/9/9/9/p3K4 b";
    let lines = ucci(&format!(
        "{position};banmoves d9d8;go depth 2;banmoves d9d8 a0b0;go depth 2;{position};go depth 2 searchmoves d9d8"
    ));
    assert_eq!(best_moves(&lines), ["a0b0", "d9d8"]);
    assert_eq!(starting_with(&lines, "nobestmove").len(), 1);
}

#[test]
fn accepts_a_draw_only_when_not_better() {
    let mut gui = Gui::start();
    gui.ask("ucci", "ucciok");
    for (turn, go, accepts) in [
        ("w", "draw depth 3", false),
        ("b", "draw depth 3", true),
        ("b", "depth 3", false),
        ("b", "ponder depth 3;ponderhit draw", true),
    ] {
        let lines = gui
            .ask(&format!("position fen 3aka3/9/9/9/9/9/9/9/9/RR1K5 {turn};go {go}"), "bestmove");
        assert_eq!(lines.last().unwrap().ends_with(" draw"), accepts, "{turn} {go}");
    }
}

#[test]
fn times_are_milliseconds_or_seconds() {
    let deepest = |commands: &str| starting_with(&ucci(commands), "info depth 6").len();
    assert_eq!(deepest("setoption usemillisec false;go time 30 movestogo 1 opptime 30 depth 6"), 1);
    assert_eq!(best_moves(&ucci("go time 100 increment 0 opptime 100 oppincrement 0")).len(), 1);
}

#[test]
fn batch_mode_finishes_a_search_before_reading_on() {
    let lines = ucci("setoption batch on;go depth 6;probe startpos;quit");
    assert_eq!(starting_with(&lines, "info depth 6").len(), 1);
    assert_eq!(starting_with(&lines, "pophash").len(), 1);
    assert_eq!(best_moves(&ucci("setoption batch on;go infinite;stop")).len(), 1);
}
