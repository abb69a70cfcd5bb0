//! What the page is told of a record: its faults, and which game it may be of.

use serde_json::{Value, json};

use crate::client::TestServer;

const EITHER: &str = "3k5/9/9/9/9/9/9/9/R8/4K4 w";

fn read(server: &TestServer, query: &str, text: &str) -> Value {
    server.call("POST", &format!("/api/records/read{query}"), text.as_bytes()).1
}

#[test]
fn faults_come_as_data() {
    let server = TestServer::start();
    let file = read(&server, "", "1. h2e2 h9g7\n3. c3c4");
    let detail = json!({"kind": "misnumbered", "values": ["c3c4", "3", "2"], "faults": []});
    assert_eq!(file["problems"][0]["detail"], detail);
    let refusal = read(&server, "", "9/9/9/9/9/9/9/9/9/4K4 w e0e1");
    assert_eq!(refusal["detail"]["problem"]["detail"]["faults"][0]["kind"], "missing-general");
}

#[test]
fn the_games_that_fit_are_listed_only_when_asked_for() {
    let server = TestServer::start();
    let file = read(&server, "?variant=janggi&guess=true", EITHER);
    assert_eq!(
        (&file["record"]["variant"], &file["otherGames"]),
        (&json!("janggi"), &json!(["xiangqi"]))
    );
    assert_eq!(read(&server, "?variant=janggi", EITHER)["otherGames"], json!([]));
    let (_, games) =
        server.post("/api/position/games", &json!({"fen": EITHER, "variant": "janggi"}));
    assert_eq!(games, json!(["janggi", "xiangqi"]));
}

#[test]
fn a_game_too_long_for_the_board_hides_none_after_it() {
    let text = format!("[Red \"a\"]\n{}\n[Red \"b\"]\nc3c4", "h0g2 h9g7 g2h0 g7h9 ".repeat(2501));
    let file = read(&TestServer::start(), "", &text);
    assert_eq!(
        (&file["number"], &file["problems"][0]["detail"]["kind"]),
        (&json!(2), &json!("too-large-to-show"))
    );
}
