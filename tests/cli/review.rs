use assert_cmd::Command;
use chuhe_records::{Nag, Reader, Record};

use crate::{chuhe, stderr_of, stdout_of};

/// Red ends by giving a chariot for an advisor.
const GAME: &str = "[Red \"Ann\"]\n\n1. a0a1 h9g7 2. a1d1 g6g5 3. d1d9 {Bold.} e9d9 0-1";

fn review(input: &str) -> Command {
    let mut command = chuhe();
    command.args(["review", "-", "--nodes", "20000"]).write_stdin(input.to_owned());
    command
}

#[test]
fn a_blunder_gets_a_sign_a_comment_and_the_better_line() {
    for (variant, recapture) in [("xiangqi", "e9d9"), ("asakura", "e9d9"), ("janggi", "e8d9")] {
        let game = GAME.replace("e9d9", recapture);
        let record: Record = stdout_of(review(&game).args(["--variant", variant])).parse().unwrap();
        assert_eq!(record.rule_set().variant().name(), variant);
        let blunder = record.main_line().nth(4).unwrap();
        let better = record.children(record.parent(blunder).unwrap()).nth(1).unwrap();
        let notes = record.notes(blunder);
        assert_eq!(notes.nags, [Nag::BLUNDER]);
        let ending = format!("] Blunder. {} was best.\nBold.", record.move_at(better).unwrap());
        assert!(
            notes.comment.starts_with("[%eval -") && notes.comment.ends_with(&ending),
            "{notes:?}"
        );
        let accuracy = |tag| record.tags().get(tag).unwrap().parse::<u32>().unwrap();
        assert!(accuracy("RedAccuracy") < accuracy("BlackAccuracy"));
    }
}

#[test]
fn reviewing_a_review_changes_nothing() {
    let once = stdout_of(&mut review(GAME));
    assert_eq!(stdout_of(&mut review(&once)), once);
}

#[test]
fn the_annotators_own_sign_stands() {
    let record: Record = stdout_of(&mut review(&GAME.replace("d1d9", "d1d9!!"))).parse().unwrap();
    assert_eq!(record.notes(record.main_line().nth(4).unwrap()).nags, [Nag::BRILLIANT]);
}

#[test]
fn the_summary_goes_to_standard_error() {
    let summary = stderr_of(&mut review(GAME), 0);
    assert!(
        summary.lines().any(|line| line.starts_with("Red ") && line.ends_with("  Ann")),
        "{summary}"
    );
}

#[test]
fn every_game_is_reviewed_unless_one_is_chosen() {
    let games = format!("{GAME}\n\n[Red \"Bo\"]\n\n1. 炮二平五 *");
    assert_eq!(Reader::from_text(&stdout_of(&mut review(&games))).count(), 2);
    let second = stdout_of(review(&games).args(["--game", "2", "--notation", "wxf"]));
    assert!(second.contains("C2=5") && !second.contains("Ann"), "{second}");
    assert!(stderr_of(review(&games).args(["--game", "3"]), 1).contains("no game 3"));
}

#[test]
fn a_damaged_game_is_named_and_the_output_file_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("review.pgn");
    std::fs::write(&output, "earlier").unwrap();
    let error = stderr_of(review("1. h2e2 a9a0").arg("-o").arg(&output), 1);
    assert!(error.contains("game 1, ply 2"), "{error}");
    assert_eq!(std::fs::read_to_string(&output).unwrap(), "earlier");

    assert_eq!(stdout_of(review(GAME).arg("-o").arg(&output)), "");
    assert!(std::fs::read_to_string(&output).unwrap().contains("Blunder."));
}

#[test]
fn a_position_without_moves_is_refused() {
    assert!(stderr_of(&mut review("3k5/9/9/9/9/9/9/9/R8/4K4 w"), 1).contains("no moves"));
}
