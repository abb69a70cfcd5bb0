//! The user's own engines, good and bad.

use serde_json::{Value, json};

use crate::TestServer;
use crate::client::GamePage;
use crate::mock::Mock;

fn with_mock(server: TestServer) -> (Mock, TestServer) {
    (Mock::install(server.folder.path(), "小鱼"), server)
}

const PATH: &str = "/api/engines/%E5%B0%8F%E9%B1%BC";

fn against_the_mock() -> Value {
    let players =
        json!({ "red": { "kind": "human" }, "black": { "kind": "engine", "millis": 50 } });
    json!({ "players": players, "names": { "red": null, "black": "小鱼" }, "time": { "main": 600 } })
}

/// The last answer.
fn analyse(server: &TestServer, mut request: Value) -> Value {
    let mut socket = server.socket("/api/analysis");
    (request["id"], request["lines"]) = (json!(1), json!(3));
    socket.send(&request);
    let is_last = |answer: &Value| answer["search"]["done"] != false;
    std::iter::from_fn(|| socket.receive()).find(is_last).unwrap()
}

fn trouble_in(page: &mut GamePage) -> Value {
    page.wait_for(|page| !page.game["trouble"].is_null());
    page.game["trouble"]["detail"]["engine"].clone()
}

#[test]
fn an_engine_in_the_folder_analyses_with_its_own_ranks_and_is_started_once() {
    let (mock, server) = with_mock(TestServer::start());
    std::fs::write(mock.0.join("mock.nnue"), "weights").unwrap();
    assert_eq!(server.get("/api/engines").1["names"], json!(["小鱼"]));
    assert_eq!(mock.pids().len(), 0);

    let search = &analyse(&server, json!({ "engine": "小鱼", "moves": ["h2e2"] }))["search"];
    let line = |line: &Value| {
        json!([line["standing"]["text"], line["steps"][0]["move"], line["steps"][1]])
    };
    let lines: Vec<_> = search["lines"].as_array().unwrap().iter().map(line).collect();
    assert_eq!(json!(lines), json!([["-0.35", "h9g7", null], ["+0.10", "b9c7", null]]));
    assert_eq!((&search["depth"], &search["nodesPerSecond"]), (&json!(7), &json!(1_000_000)));
    for command in ["moves h3e3", "MultiPV value 2", "OwnBook value false", "_Contempt value Off"] {
        assert!(mock.heard().contains(command), "{command}");
    }
    assert_eq!(analyse(&server, json!({ "engine": "小鱼" }))["type"], "lines");
    assert_eq!(mock.pids().len(), 1);

    let kind = |request| analyse(&server, request)["error"]["detail"]["engine"]["kind"].take();
    assert_eq!(kind(json!({ "engine": "小鱼", "variant": "janggi" })), "other-game");
    assert_eq!(kind(json!({ "engine": mock.0.join("小鱼") })), "unknown");
}

#[test]
fn a_ucci_engine_that_names_no_unit_of_time_is_stopped_by_our_clock() {
    const SCRIPT: &str = r#"#!/bin/sh
read -r line; [ "$line" = ucci ] || exit; echo ucciok
while read -r line; do case $line in
  isready) echo readyok;;
  position*moves*) best=b9c7;;
  position*) best=b0c2;;
  go\ time*) exit;;
  stop) echo "bestmove $best resign"; echo nobestmove;;
esac; done
"#;
    let server = TestServer::start();
    Mock::install_script(server.folder.path(), "小鱼", SCRIPT);
    let mut page = server.join(&server.new_game(against_the_mock()), None);
    page.play("h2e2");
    page.wait_for(|page| page.moves.len() == 2 || !page.game["trouble"].is_null());
    assert_eq!(page.moves, ["h2e2", "b9c7"]);
}

#[test]
fn a_page_sets_only_options_whose_values_the_engine_lists() {
    let (mock, server) = with_mock(TestServer::start());
    let set = |options: Value| {
        server.call(
            "PUT",
            &format!("{PATH}/options"),
            json!({ "options": options }).to_string().as_bytes(),
        )
    };
    for (options, status) in [
        (json!({ "Debug Log File": "games.sqlite" }), 403),
        (json!({ "debug log file": "x", "Hash": "32" }), 403),
        (json!({ "Hash\nsetoption name Debug Log File": "1" }), 403),
        (json!({ "Hash": "32\nsetoption name Debug Log File value x" }), 400),
        (json!({ "Hash": "999999" }), 400),
        (json!({ "OwnBook": "yes" }), 400),
    ] {
        assert_eq!(set(options.clone()).0, status, "{options}");
    }
    assert!(!mock.heard().contains("setoption"));
    assert_eq!(server.post("/api/engines", &json!({ "path": "sh" })).0, 404);

    assert_eq!(set(json!({ "Skill Level": "3", "Hash": "32" })).0, 200);
    assert_eq!(set(json!({ "Hash": null })).0, 200);
    let options = server.get(PATH).1["options"].take();
    assert_eq!(
        [&options[0]["value"], &options[1]["value"], &options[3]["control"]],
        [&json!("3"), &json!(null), &json!(null)]
    );
    std::fs::remove_file(mock.0.join("heard")).unwrap();
    analyse(&server, json!({ "engine": "小鱼" }));
    assert!(mock.heard().contains("Skill Level value 3") && !mock.heard().contains("Hash"));
}

#[test]
fn a_failing_engine_is_named_and_ended_and_the_game_goes_on() {
    let faults = [
        ("echo 'info string out of memory'; exit 1", "crashed", json!("out of memory")),
        ("echo 'no libfish.so' >&2; exit 127", "crashed", json!("no libfish.so")),
        ("echo 'Mock 1.0'; kill -s KILL $$", "crashed", json!("signal: 9 (SIGKILL)")),
        ("echo bestmove a1a9", "illegal-move", json!("a1a9")),
        ("echo 'bestmove (none)'", "no-move", Value::Null),
        ("yes info string x & echo $! >> pids; wait", "flooded", Value::Null),
        ("exec cat /dev/zero", "flooded", Value::Null),
        ("trap '' TERM; sleep 600 & echo $! >> pids; wait", "hung", Value::Null),
    ];
    std::thread::scope(|threads| {
        for (fault, kind, text) in faults {
            threads.spawn(move || {
                let (mock, server) = with_mock(TestServer::start());
                let mut page = server.join(&server.new_game(against_the_mock()), None);
                mock.fail_by(fault);
                page.play("h2e2");
                assert_eq!(
                    trouble_in(&mut page),
                    json!({ "engine": "小鱼", "kind": kind, "text": text })
                );
                assert!(mock.dies_out(), "{fault}");

                mock.mend();
                page.socket.send(&json!({ "type": "retry-engine" }));
                page.wait_for(|page| page.moves.len() == 2);
                assert_eq!((&*page.moves[1], &page.game["trouble"]), ("h9g7", &Value::Null));
            });
        }
    });
}

#[test]
fn chuhe_plays_on_for_an_engine_that_has_gone_and_the_record_says_so() {
    let (mock, server) = with_mock(TestServer::start());
    let id = server.new_game(against_the_mock());
    let mut page = server.join(&id, None);
    page.play("h2e2");
    page.wait_for(|page| page.moves.len() == 2);
    let black = || server.get("/api/library/games").1["games"][0]["black"].take();
    assert_eq!(black(), "小鱼");

    std::fs::remove_dir_all(&mock.0).unwrap();
    page.play("h0g2");
    assert_eq!(trouble_in(&mut page)["kind"], "unknown");
    assert_eq!(page.game["clocks"]["black"]["running"], false);
    page.socket.send(&json!({ "type": "replace-engine", "side": "black" }));
    page.wait_for(|page| page.game["players"]["black"]["kind"] == "computer");
    assert_eq!(black(), "小鱼 / Chuhe");
    assert_eq!(server.post("/api/games", &against_the_mock()).0, 404);
}

#[test]
fn a_review_is_the_engines_own_and_names_it_if_it_fails() {
    let (mock, server) = with_mock(TestServer::start());
    let request = json!({ "engine": "小鱼", "moves": ["h2e2"] });
    let review = || {
        let mut socket = server.socket("/api/review");
        socket.send(&request);
        std::iter::from_fn(|| socket.receive()).find(|answer| answer["type"] != "progress").unwrap()
    };
    let found = review()["review"].take();
    assert_eq!(
        [&found["start"]["text"], &found["moves"][0]["standing"]["text"]],
        ["+0.35", "-0.35"]
    );
    mock.fail_by("echo bestmove h10g8");
    assert_eq!(review()["error"]["detail"]["engine"]["kind"], "no-score");
    let (status, error) = server.post("/api/review/attempt", &request);
    assert_eq!((status, &error["message"]), (502, &json!("the engine 小鱼 gave no score")));
}

#[test]
fn guests_only_watch_and_set_no_engine_going() {
    let (mock, server) = with_mock(TestServer::with_guests());
    let guest = server.guest();
    assert_eq!([guest.get("/api/engines").0, guest.get(PATH).0], [403, 403]);
    let mut choices = against_the_mock();
    choices["players"]["red"]["kind"] = json!("friend");
    assert_eq!(server.post("/api/games", &choices).0, 403);

    (choices["players"]["red"], choices["names"]["red"]) =
        (choices["players"]["black"].clone(), json!("小鱼"));
    let id = server.new_game(choices);
    let links = server.get(&format!("/api/games/{id}/invitations")).1;
    assert_eq!(links["seats"], json!({ "red": null, "black": null }));
    let searches = || mock.heard().matches("go ").count();
    let before = searches();
    let mut watcher = guest.join(&id, Some(&server.key(&id, "spectators")));
    assert_eq!(watcher.refusal_of(json!({ "type": "retry-engine" })), "forbidden");
    assert_eq!(watcher.refusal_of(json!({ "type": "replace-engine", "side": "red" })), "forbidden");
    assert_eq!(searches(), before);

    // The mock knows no second move.
    let mut owner = server.join(&id, None);
    assert_eq!(trouble_in(&mut owner)["kind"], "illegal-move");
    watcher.socket.send(&json!({ "type": "sync", "id": 1 }));
    watcher.wait_for(|page| page.moves.len() == 2);
    assert_eq!(watcher.game["trouble"], Value::Null);
}
