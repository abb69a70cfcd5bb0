use crate::{chuhe, stderr_of, stdout_of};

#[test]
fn the_last_word_is_the_count_however_it_is_counted() {
    for flags in [&[][..], &["--divide"], &["--threads", "3"], &["--make-leaves"]] {
        let output = stdout_of(chuhe().args(["perft", "3"]).args(flags));
        assert_eq!(output.split_whitespace().last(), Some("79666"), "{flags:?}");
    }
    assert_eq!(stdout_of(chuhe().args(["perft", "0"])), "1\n");
}

#[test]
fn divide_lists_each_first_move() {
    let output = stdout_of(chuhe().args(["perft", "2", "--divide"]));
    assert_eq!(output.lines().filter(|line| !line.is_empty()).count(), 44 + 1);
    assert!(output.contains("h2e2: 45\n"), "{output}");
}

#[test]
fn reads_a_fen_from_standard_input() {
    let mut command = chuhe();
    command.args(["perft", "1", "--fen", "-"]).write_stdin("3k5/9/9/9/9/9/9/9/9/4K4 w\r\n");
    assert_eq!(stdout_of(&mut command), "2\n");
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    let facing = "4k4/9/9/9/9/9/9/9/9/4K4 w";
    assert!(stderr_of(chuhe().args(["perft", "1", "--fen", facing]), 1).contains("general"));
    assert!(stderr_of(chuhe().args(["perft", "1", "--rule", "drops=on"]), 1).contains("drops"));
    assert!(stderr_of(chuhe().args(["perft", "deep"]), 2).contains("deep"));
}
