use crate::{chuhe, stdout_of};

const LADDER: &str = "4k4/9/9/9/9/9/9/9/R8/1R1K5 w";
const STALEMATE: &str = "3k5/9/2P6/9/9/9/9/9/9/4K4 w";

#[test]
fn takes_a_fen_with_or_without_the_flag() {
    for fen in [&[STALEMATE][..], &["--fen", STALEMATE]] {
        let output = stdout_of(chuhe().arg("solve").args(fen));
        assert_eq!(output, format!("{STALEMATE} - - 0 1\tmate in 1\tc7c8\n"));
    }
    let output = stdout_of(chuhe().args(["solve", STALEMATE, "--checks-only", "--max-moves", "1"]));
    assert!(output.ends_with("\tno mate by checks within 1\n"), "{output}");
}

#[test]
fn a_bad_line_of_a_file_is_reported_and_the_rest_solved() {
    let list = format!("\u{feff}{LADDER}\r\n\r\n9/9/9/9/9/9/9/9/9/4K4 w\r\n{STALEMATE}\r\n");
    let run = chuhe().args(["solve", "-", "--json"]).write_stdin(list).assert().code(1);
    let answers = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
    let lengths: Vec<_> = answers
        .map(|answer: Result<serde_json::Value, _>| answer.unwrap()["mate_in"].clone())
        .collect();
    assert_eq!(lengths, [2, 1]);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("general is missing"));
}
