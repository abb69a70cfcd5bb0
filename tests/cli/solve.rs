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

#[test]
fn all_lists_every_solution_and_dual() {
    const TWO_CHARIOTS: &str = "3k5/9/9/8p/9/9/9/R8/R8/4K4 w";
    let output = stdout_of(chuhe().args(["solve", TWO_CHARIOTS, "--all"]));
    let rows: Vec<_> = output.lines().skip(1).collect();
    let expected =
        ["  solution\tmate in 1\ta1d1", "  solution\tmate in 1\ta2d2", "  solutions: 2, duals: 0"];
    assert_eq!(rows, expected);

    let listed = |fen, flags: &[&str]| -> serde_json::Value {
        let output = stdout_of(chuhe().args(["solve", fen, "--all", "--json"]).args(flags));
        serde_json::from_str(&output).unwrap()
    };
    let slower = listed(TWO_CHARIOTS, &["--max-moves", "2"]);
    assert_eq!((&slower["mate_in"], &slower["complete"]), (&1.into(), &true.into()));
    assert_eq!(slower["solutions"][2]["mate_in"], 2);
    let duals = slower["duals"].as_array().unwrap();
    assert!(duals.iter().any(|each| each["choices"] == serde_json::json!(["a1d1", "a2d2"])));

    let none = listed(LADDER, &["--max-moves", "1"]);
    assert_eq!((&none["solutions"], &none["complete"]), (&serde_json::json!([]), &true.into()));
}
