use serde_json::{Value, json};

use crate::{chuhe, stdout_of};

const HORSE: &str = "9/4k4/9/9/9/9/2N6/9/9/3K5 w";

#[test]
fn gives_the_verdict_on_the_position_and_on_each_move_and_keeps_its_tables() {
    let folder = tempfile::tempdir().unwrap();
    let ask = |fen: &str| -> Value {
        let arguments = ["ending", fen, "--json", "--verify", "--tables"];
        serde_json::from_str(&stdout_of(chuhe().args(arguments).arg(folder.path()))).unwrap()
    };
    let won = ask(HORSE);
    assert_eq!((&won["result"], &won["plies"]), (&json!("win"), &json!(7)));
    assert_eq!(won["moves"].as_array().unwrap().len(), 9);
    let shortest = won["moves"].as_array().unwrap().iter().filter(|mv| mv["plies"] == 7);
    assert_eq!(won["best"], shortest.map(|mv| mv["move"].clone()).collect::<Value>());
    assert!(folder.path().join("KNvK.wxf.table").is_file());
    assert_eq!(ask(HORSE), won);

    let bare = ask("4k4/9/9/9/9/9/9/9/9/3K5 b");
    assert_eq!((&bare["result"], &bare["plies"]), (&json!("draw"), &Value::Null));
    let text = stdout_of(chuhe().args(["ending", HORSE, "--tables"]).arg(folder.path()));
    assert!(text.starts_with("KN v K, Red to move: win, mate in 4\n"), "{text}");
}

#[test]
fn refuses_what_can_have_no_table() {
    let folder = tempfile::tempdir().unwrap();
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    for (arguments, cause) in [
        (vec![start], "too large"),
        (vec![HORSE, "--variant", "janggi"], "are for xiangqi"),
        (vec![HORSE, "--rule", "limit-result=material"], "no-capture limit"),
    ] {
        let run = chuhe()
            .arg("ending")
            .args(arguments)
            .arg("--tables")
            .arg(folder.path())
            .assert()
            .code(1);
        let error = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}
