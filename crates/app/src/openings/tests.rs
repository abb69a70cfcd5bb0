//! The routes, as a host calls them.

use std::sync::Arc;

use chuhe_store::database::Database;
use serde_json::{Value, json};

use crate::route::Content;
use crate::solo::Solo;

fn bytes(app: &Solo, route: &str, body: &[u8]) -> Vec<u8> {
    let (method, url) = route.split_once(' ').unwrap();
    match app.call(method, url, Arc::new(body.to_vec())).content {
        Content::Whole(bytes) => bytes,
        Content::Pieces(mut pieces) => {
            std::iter::from_fn(|| pieces.next(app).unwrap()).last().unwrap()
        }
        Content::Errand(_) => panic!("{route} is an errand"),
    }
}

fn ask(app: &Solo, route: &str, body: &[u8]) -> Value {
    serde_json::from_slice(&bytes(app, route, body)).unwrap_or_default()
}

#[test]
fn a_search_becomes_a_book_that_can_be_opened() {
    let app = Solo::open(Database::in_memory).unwrap();
    for game in ["[Red \"Ann\"] 1. h2e2 h9g7 2. h0g2 1-0", "[Red \"Bo\"] 1. c3c4 0-1"] {
        ask(&app, "POST /library/games", game.as_bytes());
    }
    let made = ask(&app, "POST /openings/made?player=ann&plies=2", b"");
    assert_eq!((&made["moves"], &made["done"]), (&json!(2), &json!(true)));
    let fetch = format!("POST /openings/made/{}/file", made["id"]);
    let file = bytes(&app, &fetch, b"");
    assert_eq!(ask(&app, &fetch, b"")["code"], "not-found");

    let book = format!("/openings/books/{}", ask(&app, "POST /openings/books", &file)["id"]);
    let rows = ask(&app, &format!("GET {book}"), b"");
    assert_eq!(
        [&rows[0]["move"], &rows[0]["wins"], &rows[1]],
        [&json!("h2e2"), &json!(1), &Value::Null]
    );
    ask(&app, &format!("DELETE {book}"), b"");
    assert_eq!(ask(&app, &format!("GET {book}"), b"")["code"], "not-found");

    assert_eq!(ask(&app, "POST /openings/made?minGames=2", b"")["id"], Value::Null);
    assert_eq!(ask(&app, "POST /openings/made?plies=0", b"")["code"], "bad-request");
    let refusal = |body| ask(&app, "POST /openings/books", body)["detail"]["book"]["kind"].clone();
    assert_eq!([refusal(b""), refusal(&file[..100])], ["no-book", "damaged"]);
}

#[test]
fn positions_have_codes_and_codes_have_names() {
    let app = Solo::open(Database::in_memory).unwrap();
    assert_eq!(ask(&app, "POST /position", br#"{"moves": ["b2e2", "b7e7"]}"#)["ecco"], "D00");
    assert_eq!(ask(&app, "GET /openings/names/zh-Hans", b"")["D00"], "顺炮缓开车局");
    assert_eq!(ask(&app, "GET /openings/names/xx", b"")["code"], "bad-request");
    assert_eq!(ask(&app, "GET /openings/masters?variant=janggi", b"")["tally"]["games"], 0);
}
