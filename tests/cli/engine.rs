use assert_cmd::Command;

use crate::{stderr_of, stdout_of};

pub const ENGINE: &str = env!("CARGO_BIN_EXE_chuhe-engine");

#[test]
fn speaks_either_protocol_with_no_arguments() {
    let replies = stdout_of(Command::new(ENGINE).write_stdin("uci\ngo depth 2\n"));
    assert!(replies.contains("\nuciok\n") && replies.contains("\nbestmove "), "{replies}");
    assert!(stdout_of(Command::new(ENGINE).write_stdin("ucci\nquit\n")).ends_with("ucciok\nbye\n"));
}

#[test]
fn bench_ends_with_a_count_that_repeats() {
    let nodes = || {
        let text = stdout_of(Command::new(ENGINE).args(["bench", "3"]));
        let words: Vec<_> = text.lines().last().unwrap().split(' ').collect();
        assert_eq!((words.len(), words[1], words[3]), (4, "nodes", "nps"));
        words[0].parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
    assert!(stderr_of(Command::new(ENGINE).args(["bench", "0"]), 2).contains("DEPTH"));
}
