//! Positions, engine lines, reviews, and records in and out.

use serde_json::{Value, json};

use crate::client::{Socket, TestServer};

const PERPETUAL: &str = "3k5/R8/9/9/9/9/9/9/9/5K3 w";
const SEVEN_CHECKS: [&str; 7] = ["a8a9", "d9d8", "a9a8", "d8d9", "a8a9", "d9d8", "a9a8"];
const ANNOTATED: &str = "[Red \"胡荣华\"]\n\n{Before} 1. h2e2 $1 {<b>Central</b>} h9g7 \
    (1... h7e7 2. h0g2 (2. e2e6)) (1... b9c7) 2. h0g2 1-0";

fn next_where(socket: &mut Socket, wanted: impl Fn(&Value) -> bool) -> Value {
    std::iter::from_fn(|| socket.receive()).find(wanted).expect("the socket stays open")
}

fn read(server: &TestServer, query: &str, bytes: impl AsRef<[u8]>) -> (u16, Value) {
    server.call("POST", &format!("/api/records/read{query}"), bytes.as_ref())
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_position_comes_with_its_moves_in_every_notation() {
    let server = TestServer::start();
    let (_, answer) =
        server.post("/api/position", &json!({ "moves": ["h2e2", "h9g7"], "since": 1 }));
    assert_eq!(column(&answer["steps"], "move"), json!(["h9g7"]));
    assert_eq!(answer["steps"][0]["text"]["chinese-traditional"], "馬８進７");
    assert_eq!(answer["steps"][0]["board"]["fen"], answer["fen"]);
    assert_eq!(answer["legal"].as_array().unwrap().len(), 35);
}

#[test]
fn a_bad_position_or_move_is_refused_with_its_causes() {
    let server = TestServer::start();
    let (status, error) =
        server.post("/api/position", &json!({ "fen": "9/9/9/9/9/9/9/9/A8/3K5 w" }));
    assert_eq!(status, 400);
    assert_eq!(column(&error["faults"], "kind"), json!(["outside-palace", "missing-general"]));
    let (_, error) = server.post("/api/position", &json!({ "moves": ["b0d1"] }));
    assert_eq!(error["illegal"]["kind"], "leg-blocked");
}

#[test]
fn analysis_knows_the_history() {
    let server = TestServer::start();
    let mut socket = server.socket("/api/analysis");
    socket.send(&json!({ "id": 7, "fen": PERPETUAL, "moves": SEVEN_CHECKS, "lines": 2 }));
    let answer = next_where(&mut socket, |answer| answer["search"]["depth"].as_u64() >= Some(1));
    let best = &answer["search"]["lines"][0];
    assert_eq!((&answer["id"], &best["steps"][0]["move"]), (&json!(7), &json!("d8d9")));
    assert!(best["standing"]["chances"].as_f64() < Some(0.01), "{best}");
}

#[test]
fn a_new_request_replaces_the_search_and_a_bad_one_does_no_harm() {
    let server = TestServer::start();
    let mut socket = server.socket("/api/analysis");
    socket.send(&json!({ "id": 1, "lines": 1, "deep": true }));
    socket.send(&json!({ "id": 2, "lines": 500 }));
    assert_eq!(next_where(&mut socket, |answer| answer["id"] == 2)["error"]["code"], "bad-request");
    socket.send(&json!({ "id": 3, "variant": "asakura", "lines": 4, "threat": true }));
    let answer = next_where(&mut socket, |answer| answer["search"]["lines"][3].is_object());
    assert_eq!(answer["id"], 3);
    assert_eq!(answer["search"]["lines"][0]["steps"][0]["board"]["turn"], "red");
}

/// More pages than searches may run at once: any that went on would leave the next waiting.
#[test]
fn analysis_and_review_stop_when_their_page_closes() {
    let server = TestServer::start();
    let long_game = ["h0g2", "h9g7", "g2h0", "g7h9"].repeat(500);
    for _ in 0..5 {
        let mut socket = server.socket("/api/analysis");
        socket.send(&json!({ "id": 1, "lines": 1, "deep": true }));
        assert_eq!(socket.receive().unwrap()["type"], "lines");
    }
    for _ in 0..5 {
        let mut socket = server.socket("/api/review");
        socket.send(&json!({ "moves": long_game, "deep": true }));
        assert_eq!(socket.receive().unwrap()["type"], "progress");
    }
}

#[test]
fn a_review_finds_the_blunder_and_an_attempt_is_judged_alike() {
    let server = TestServer::start();
    let fen = "3k5/9/9/9/r8/9/9/9/9/R3K4 w";
    let mut socket = server.socket("/api/review");
    socket.send(&json!({ "fen": fen, "moves": ["a0a1"] }));
    assert_eq!(socket.receive().unwrap()["ply"], 1);
    let review = next_where(&mut socket, |answer| answer["type"] == "done")["review"].take();
    assert_eq!(review["moves"][0]["verdict"], "blunder");
    assert!(review["redAccuracy"].as_f64() < Some(20.0) && review["blackAccuracy"].is_null());

    let attempt =
        |moves| server.post("/api/review/attempt", &json!({ "fen": fen, "moves": moves }));
    assert_eq!(attempt(json!(["a0a2"])).1["verdict"], "blunder");
    assert_eq!(attempt(json!([review["moves"][0]["better"][0]["move"]])).1["verdict"], Value::Null);
    assert_eq!(attempt(json!([])).0, 400);
}

#[test]
fn a_review_goes_into_a_record_and_is_recognised_there() {
    let server = TestServer::start();
    let plain = read(&server, "", "[FEN \"3k5/9/9/9/r8/9/9/9/9/R3K4 w\"] 1. a0a1 {Oh.}").1;
    assert_eq!(plain["record"]["review"], Value::Null);
    let mut socket = server.socket("/api/review");
    socket.send(&json!({ "fen": plain["record"]["fen"], "moves": ["a0a1"] }));
    let review = next_where(&mut socket, |answer| answer["type"] == "done")["review"].take();
    let annotate = |record: &Value, moves, language| {
        let wish =
            json!({ "record": record, "moves": moves, "review": review, "language": language });
        server.post("/api/review/annotate", &wish).1
    };
    let once = annotate(&plain["record"], json!(["a0a1"]), "en");
    let found = &once["review"]["after"][0];
    assert_eq!((&found["own"], &found["fault"]["verdict"]), (&json!("Oh."), &json!("blunder")));
    assert_eq!(found["standing"], review["moves"][0]["standing"]);
    let korean = annotate(&once, json!(["a0a1"]), "ko");
    assert!(korean["nodes"][0]["notes"]["comment"].as_str().unwrap().contains("대악수"));
    assert_eq!(annotate(&korean, json!(["a0a1"]), "en"), once);

    assert_eq!(annotate(&once, json!([]), "en")["code"], "bad-request");
    assert_eq!(annotate(&once, json!(["a0a1"]), "tlh")["code"], "bad-request");
    assert_eq!(annotate(&once, json!(["a0b1"]), "en")["code"], "illegal-move");
}

#[test]
fn a_tree_survives_every_format() {
    let server = TestServer::start();
    let record = read(&server, "", ANNOTATED).1["record"].take();
    assert_eq!(column(&record["nodes"], "parent"), json!([0, 1, 2, 1, 4, 4, 1]));
    for format in ["pgn", "xqf", "dhtmlxq", "json"] {
        let wish =
            json!({ "record": record, "format": format, "notation": "chinese", "encoding": "gbk" });
        let mut file = server.post("/api/records/write", &wish).1;
        let bytes: Vec<u8> = serde_json::from_value(file["bytes"].take()).unwrap();
        let copy = read(&server, "", bytes).1["record"].take();
        for field in ["parent", "move"] {
            assert_eq!(column(&copy["nodes"], field), column(&record["nodes"], field), "{format}");
        }
        assert_eq!(copy["nodes"][0]["notes"]["comment"], "<b>Central</b>", "{format}");
        assert_eq!(file["losses"] == json!([]), copy["nodes"] == record["nodes"], "{format}");
    }
}

#[test]
fn a_tree_that_is_no_game_is_not_written() {
    let server = TestServer::start();
    let write = |nodes| {
        server.post("/api/records/write", &json!({ "record": { "nodes": nodes }, "format": "pgn" }))
    };
    assert_eq!(write(json!([{ "parent": 1, "move": "h2e2" }])).1["code"], "bad-request");
    assert_eq!(write(json!([{ "parent": 0, "move": "a0a9" }])).1["code"], "illegal-move");
}

#[test]
fn a_file_of_games_is_listed_and_a_damaged_one_opens_as_far_as_it_goes() {
    let server = TestServer::start();
    let games = "[Red \"A\"]\n1. h2e2 *\n\n[Red \"B\"]\n1. c3c4 h9g7 2. a0a9 *";
    assert_eq!(column(&read(&server, "", games).1["games"], "red"), json!(["A", "B"]));
    let second = read(&server, "?game=2", games).1;
    assert_eq!(column(&second["record"]["nodes"], "move"), json!(["c3c4", "h9g7"]));
    let problem = &second["problems"][0];
    assert_eq!((&problem["game"], &problem["ply"]), (&json!(2), &json!(3)));
    assert_eq!(problem["illegal"][0], "a0a9");
    assert_eq!(read(&server, "?game=3", games).1["code"], "bad-record");
    assert_eq!(read(&server, "", "a shopping list").1["code"], "bad-record");
}

#[test]
fn pictures_come_in_three_formats() {
    let server = TestServer::start();
    for (format, start) in [("svg", b"<svg".as_slice()), ("png", b"\x89PNG"), ("gif", b"GIF8")] {
        let wish = json!({ "variant": "asakura", "moves": ["h2e2"], "format": format }).to_string();
        let json = [("content-type", "application/json")];
        let picture = server.request("POST", "/api/picture", &json, wish.as_bytes());
        assert!(picture.body().starts_with(start), "{format}");
    }
    let moves = ["h0g2", "h9g7", "g2h0", "g7h9"].repeat(501);
    let (_, error) = server.post("/api/picture", &json!({ "moves": moves, "format": "gif" }));
    assert_eq!(error["detail"]["limit"], json!(["animation-plies", 2000]));
}
