use std::time::Duration;

use serde_json::{Value, json};

use crate::TestServer;

fn choices(games: u64, nodes: u64) -> Value {
    json!({ "start": { "variant": "asakura", "rules": "princes=off" }, "games": games, "nodes": nodes })
}

fn run_to_the_end(server: &TestServer, choices: &Value) -> Value {
    let (status, mut view) = server.post("/api/lab", choices);
    assert_eq!(status, 200, "{view}");
    while view["running"] == true || view["parent"]["running"] == true {
        std::thread::sleep(Duration::from_millis(20));
        view = server.get("/api/lab").1;
    }
    view
}

#[test]
fn a_run_can_be_extended_and_its_report_saved() {
    let server = TestServer::start();
    assert_eq!(server.get("/api/lab"), (200, Value::Null));
    assert_eq!(server.get("/api/lab/report").0, 404);
    let [first, second] = [2, 3].map(|games| run_to_the_end(&server, &choices(games, 30)));
    assert_eq!(
        (&first["played"], &second["played"], &second["failure"]),
        (&json!(2), &json!(3), &Value::Null)
    );
    assert_eq!(first["folder"], second["folder"]);
    assert_eq!(second["figures"]["measures"][0]["name"], "red_score");
    for path in ["/api/lab/report", "/api/lab/report?all=true"] {
        assert_eq!(server.get(path).0, 200);
    }
}

#[test]
fn a_run_stops_when_asked() {
    let server = TestServer::start();
    assert_eq!(server.post("/api/lab", &choices(20_000, 1_000_000)).1["running"], true);
    assert_eq!(server.post("/api/lab/stop", &json!({})).1["running"], false);
}

#[test]
fn refuses_endless_runs_and_guests() {
    let server = TestServer::with_guests();
    for (games, nodes) in [(0, 10), (10, 0), (u64::MAX, 10), (10, u64::MAX)] {
        assert_eq!(server.post("/api/lab", &choices(games, nodes)).0, 400);
    }
    assert_eq!(server.guest().post("/api/lab", &choices(2, 10)).0, 403);
}

#[test]
fn runs_are_listed_opened_and_reported_by_the_next_server() {
    let first = TestServer::start();
    let finished = run_to_the_end(&first, &choices(2, 30));
    first.post("/api/lab", &choices(100, 1_000_000));
    first.post("/api/lab/stop", &json!({}));
    let damaged = first.folder.path().join("lab/damaged");
    std::fs::create_dir(&damaged).unwrap();
    std::fs::write(damaged.join("run.json"), "{").unwrap();

    let server = crate::store::second_server(&first);
    let latest = server.get("/api/lab").1;
    assert_eq!((&latest["choices"]["games"], &latest["total"]), (&json!(100), &json!(120)));
    assert_eq!(latest["running"], false);
    let runs = server.get("/api/lab/runs").1;
    assert_eq!(runs.as_array().unwrap().len(), 2);
    let id = runs[1]["id"].as_str().unwrap();
    assert_eq!(server.get(&format!("/api/lab/runs/{id}")).1, finished);
    for query in ["", "?all=true", &format!("?run={id}&language=ja")] {
        assert_eq!(server.get(&format!("/api/lab/report{query}")).0, 200);
    }
    assert_eq!(server.get("/api/lab/runs/other").0, 404);
    assert_eq!(server.get("/api/lab/report?language=xx").0, 400);
}

#[test]
fn a_game_from_a_file_runs_beside_its_parent_and_is_found_by_the_next_server() {
    let first = TestServer::start();
    let text = "format = 1\nname = 'tiny'\nextends = 'minishogi'\nsides = ['Sun', 'Moon']";
    let variant = &first.post("/api/variants", &json!({ "text": text })).1["variant"];
    let choices =
        json!({ "start": { "variant": variant }, "games": 2, "nodes": 30, "parent": true });
    let finished = run_to_the_end(&first, &choices);
    assert_eq!(finished["figures"]["measures"][0]["titles"][0], "Sun's score");
    assert_eq!(finished["parent"]["choices"]["start"]["variant"], "minishogi");
    assert_eq!((&finished["played"], &finished["parent"]["played"]), (&json!(2), &json!(2)));
    assert_eq!(crate::store::second_server(&first).get("/api/lab").1, finished);
}
