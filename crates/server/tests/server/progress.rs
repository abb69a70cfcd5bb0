//! Progress in lessons and puzzles.

use serde_json::{Value, json};

use crate::TestServer;
use crate::client::Client;
use crate::store::second_server;

/// Adds `solved` as the visitor with `cookie`, and gives all their progress and their next cookie.
fn add(client: Client, cookie: &str, solved: &[&str]) -> (Value, String) {
    let headers = [("content-type", "application/json"), ("cookie", cookie)];
    let body = json!({ "solved": solved }).to_string();
    let response = client.request("POST", "/api/learn/progress", &headers, body.as_bytes());
    let cookie = response.headers().get("set-cookie").map_or("", |set| set.to_str().unwrap());
    let mut progress: Value = serde_json::from_slice(response.body()).unwrap();
    (progress["solved"].take(), cookie.split(';').next().unwrap().to_owned())
}

#[test]
fn progress_only_grows_and_is_kept_in_the_data_folder() {
    let server = TestServer::start();
    let other = second_server(&server);
    add(*server, "", &["horse-leg", "horse-leg", "no such step"]);
    add(other, "", &["soldier-forward"]);
    assert_eq!(
        server.get("/api/learn/progress").1,
        json!({ "solved": ["horse-leg", "soldier-forward"] })
    );
    assert_eq!(server.post("/api/learn/progress", &json!({ "solved": 1 })).0, 400);
}

#[test]
fn each_guest_has_progress_of_their_own() {
    let server = TestServer::with_guests();
    let guest = server.guest();
    assert_eq!(guest.get("/api/learn/puzzles").0, 200);
    assert_eq!(guest.post("/api/learn/exercises/soldier-forward", &json!({})).0, 200);

    add(*server, "", &["horse-leg"]);
    let (solved, cookie) = add(guest, "", &["soldier-forward"]);
    assert_eq!(solved, json!(["soldier-forward"]));
    assert_eq!(add(guest, &format!("other=1; {cookie}"), &[]), (solved, cookie.clone()));
    for stranger in ["", "chuhe-learner=owner", "chuhe-learner="] {
        assert_eq!(add(guest, stranger, &[]).0, json!([]));
    }
    assert_eq!(add(*server, &cookie, &[]).0, json!(["horse-leg"]));
}

#[test]
fn only_a_first_try_moves_the_rating_of_that_learner_in_that_game() {
    let server = TestServer::with_guests();
    let choices = |client: Client, variant| {
        client.get(&format!("/api/learn/puzzle-choices?variant={variant}")).1
    };
    let id = choices(*server, "janggi")["themes"][0]["next"]["id"].take();
    let path = format!("/api/learn/puzzles/{}/try", id.as_str().unwrap());
    let missed = server.post(&path, &json!({ "clean": false })).1;
    let rating = missed["rating"].as_i64().unwrap();
    assert!(rating < 800 && missed["change"] == rating - 800, "{missed}");
    assert_eq!(
        server.post(&path, &json!({ "clean": true })).1,
        json!({ "rating": rating, "change": 0 })
    );

    let later = choices(second_server(&server), "janggi");
    assert!(later["rating"] == rating && later["themes"][0]["next"]["id"] != id);
    assert_eq!(choices(*server, "xiangqi")["rating"], 800);
    assert_eq!(choices(server.guest(), "janggi")["rating"], 800);
    assert_eq!(server.post("/api/learn/puzzles/horse-leg/try", &json!({ "clean": true })).0, 404);
}

#[test]
fn a_puzzle_that_was_solved_before_ratings_counts_as_solved() {
    let server = TestServer::start();
    let id = server.get("/api/learn/puzzles").1[0]["id"].take();
    assert_eq!(add(*server, "", &[id.as_str().unwrap()]).0, json!([id]));
    let choices = server.get("/api/learn/puzzle-choices?variant=xiangqi").1;
    assert_eq!((&choices["rating"], &choices["themes"][0]["solved"]), (&json!(800), &json!(1)));
}
