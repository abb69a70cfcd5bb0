use crate::engine::ENGINE;
use crate::{chuhe, stdout_of};

#[test]
fn both_benchmarks_end_with_the_ratio() {
    for (arguments, expected) in [
        ("perft --depth 2", "Every count agrees"),
        ("perft --depth 2 --variant janggi", "Every count agrees"),
        ("search --movetime 5", "The peer is Chuhe"),
    ] {
        let text = stdout_of(
            chuhe()
                .arg("bench")
                .args(arguments.split(' '))
                .args(["--rounds", "1", "--peer", ENGINE]),
        );
        let ratio = text.lines().last().unwrap().strip_prefix("Ratio: ").unwrap();
        assert!(
            text.contains(expected)
                && ratio.trim_end_matches('x').parse::<f64>().unwrap().is_finite(),
            "{text}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_peer_that_counts_differently_is_refused() {
    let script = format!("arg={}", crate::matches::mock("echo Nodes searched: 7"));
    let settings =
        ["--peer-setting", "arg=-c", "--peer-setting", &script, "--peer-setting", "ranks=0"];
    let error = crate::stderr_of(
        chuhe().args(["bench", "perft", "--depth", "2", "--peer", "sh"]).args(settings),
        1,
    );
    assert!(error.contains("counts 7 where we count 1920"), "{error}");
}
