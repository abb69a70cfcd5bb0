//! Saving games in the library, and saving them again.

use serde_json::{Value, json};

use crate::TestServer;

const FIRST: &str = r#"[Event "Sprng Cup"] [Red "Ann"] [Black "Bo"]
1. h2e2 {Bold} h9g7 {Drop me} (1... h7e7) 2. h0g2 1-0"#;
const SECOND: &str = r#"[Event "Spring Cup"] [Red "Anne"] [Black "Bo"]
1. h2e2 {Usual} h9g7 2. b0c2 i9h9 0-1"#;

fn add(server: &TestServer, query: &str, pgn: &str) -> Value {
    server.call("POST", &format!("/api/library/games{query}"), pgn.as_bytes()).1
}

fn put(server: &TestServer, read: &Value, pgn: &str) -> (u16, Value) {
    let revision = read["revision"].as_str().map(|it| format!("?revision={it}"));
    let path = format!("/api/library/games/{}{}", read["id"], revision.unwrap_or_default());
    server.call("PUT", &path, pgn.as_bytes())
}

fn open(server: &TestServer, id: &Value) -> Value {
    server.get(&format!("/api/library/games/{id}/record")).1
}

/// Each move after its parent's number, with its comment.
fn tree(record: &Value) -> Vec<String> {
    let line = |node: &Value| {
        let [mv, comment] = [&node["move"], &node["notes"]["comment"]].map(Value::as_str);
        format!("{} {} {}", node["parent"], mv.unwrap(), comment.unwrap_or("")).trim().to_owned()
    };
    record["nodes"].as_array().unwrap().iter().map(line).collect()
}

#[test]
fn a_game_is_replaced_in_its_record_its_listing_and_the_explorer() {
    let server = TestServer::start();
    server.import(&[("a.pgn", FIRST.as_bytes())]);
    let (status, saved) = put(&server, &json!({ "id": 1 }), SECOND);
    assert_eq!((status, &saved["id"], &saved["added"]), (200, &json!(1), &json!(false)));
    assert_eq!(tree(&open(&server, &json!(1))), ["0 h2e2 Usual", "1 h9g7", "2 b0c2", "3 i9h9"]);

    let found = server.search(&[("player", "anne"), ("event", "spring"), ("fen", "")]);
    let game = &found["games"][0];
    assert_eq!((&game["plies"], &game["source"]), (&json!(4), &json!("a.pgn")));
    let tally = json!({ "games": 1, "redWins": 0, "draws": 0, "blackWins": 1 });
    assert_eq!(found["opening"]["tally"], tally);
    let reached = |pgn: &str| {
        let end = pgn.parse::<chuhe_records::Record>().unwrap().final_position();
        server.search(&[("fen", &chuhe_rules::Position::fen(&end))])["total"].take()
    };
    assert_eq!([FIRST, SECOND].map(reached), [0, 1]);
    assert_eq!(server.search(&[])["total"], 1);
}

#[test]
fn the_second_of_two_tabs_is_refused_and_a_repeated_save_is_not() {
    let server = TestServer::start();
    let read = open(&server, &add(&server, "", FIRST)["id"]);
    let (_, saved) = put(&server, &read, SECOND);
    assert_eq!(put(&server, &read, SECOND), (200, saved.clone()));
    let (status, refusal) = put(&server, &read, "1. c3c4 *");
    assert_eq!((status, &refusal["code"]), (409, &json!("stale")));
    assert_eq!(open(&server, &read["id"])["revision"], saved["revision"]);

    server.import(&[("more.pgn", SECOND.replace("0-1", "{Imported} 0-1").as_bytes())]);
    assert_eq!(put(&server, &saved, FIRST).0, 409);
    assert_eq!(put(&server, &open(&server, &read["id"]), FIRST).0, 200);
}

#[test]
fn a_bad_save_changes_nothing() {
    let server = TestServer::start();
    let saved = add(&server, "", FIRST);
    for body in ["", "1. h2e2 h2e2", "no game at all", &format!("{SECOND}\n\n{SECOND}")] {
        assert_eq!(put(&server, &saved, body).1["code"], "bad-record", "{body}");
    }
    assert_eq!(put(&server, &json!({ "id": 9 }), SECOND).0, 404);
    assert_eq!(open(&server, &saved["id"])["revision"], saved["revision"]);
}

#[test]
fn what_a_save_leaves_out_is_reported() {
    let server = TestServer::start();
    let (_, saved) = put(&server, &add(&server, "", FIRST), "1. h2e2 (1. h2h8) h9g7 *");
    assert_eq!(saved["warnings"][0]["inVariation"], true);
}

#[test]
fn adding_never_merges() {
    let server = TestServer::start();
    let shorter = FIRST.replace("{Drop me} (1... h7e7)", "");
    let saves = [("", FIRST), ("", FIRST), ("?copy=true", FIRST), ("", &shorter)];
    let saved = saves.map(|(query, pgn)| add(&server, query, pgn));
    let answers = saved.each_ref().map(|it| json!([it["id"], it["added"]]));
    assert_eq!(json!(answers), json!([[1, true], [1, false], [2, true], [3, true]]));
    assert_eq!([1, 3].map(|id| tree(&open(&server, &json!(id))).len()), [4, 3]);
}

#[test]
fn notes_stay_with_a_played_game_as_it_goes_on() {
    let server = TestServer::start();
    let id = server.new_game(json!({}));
    let reopen = || server.get(&format!("/api/library/played/{id}/record")).1;
    let mut page = server.join(&id, None);
    page.play("h2e2 h9g7");
    let read = reopen();
    assert_eq!(read["played"], id);

    page.play("h0g2");
    assert_eq!(put(&server, &read, "1. h2e2 {Old} h9g7 (1... c6c5) *").0, 200);
    assert_eq!(put(&server, &read, "1. h2e2 {From another tab} *").0, 409);
    let notes = "[Red \"Ann\"] 1. h2e2 {Mine} h7e7 {Better} (1... h9g7) *";
    assert_eq!(put(&server, &reopen(), notes).0, 200);
    page.play("i9h9");
    page.socket.send(&json!({ "type": "resign" }));
    page.ending();
    assert_eq!(tree(&reopen()), ["0 h2e2 Mine", "1 h9g7", "2 h0g2", "3 i9h9", "1 h7e7 Better"]);
    let found = server.search(&[("player", "ann")]);
    let game = &found["games"][0];
    assert_eq!((&game["result"], &game["played"]["renamed"]), (&json!("0-1"), &json!(["red"])));
    assert_eq!(server.search(&[])["total"], 1);

    assert_eq!(put(&server, &reopen(), "[Variant \"janggi\"] 1. a3b3 *").1["code"], "bad-record");
    server.call("DELETE", &format!("/api/games/{id}"), &[]);
    assert_eq!(reopen()["code"], "not-found");
}

#[test]
fn notes_outlast_taking_back_every_move() {
    let server = TestServer::start();
    let id = server.new_game(json!({}));
    let reopen = || server.get(&format!("/api/library/played/{id}/record")).1;
    let mut page = server.join(&id, None);
    page.play("h2e2");
    put(&server, &reopen(), "1. h2e2 {Mine} *");
    page.offer("take-back");
    page.wait_for(|page| page.moves.is_empty());
    assert_eq!(server.search(&[])["total"], 0);
    page.play("c3c4");
    assert_eq!(tree(&reopen()), ["0 c3c4", "0 h2e2 Mine"]);
}
