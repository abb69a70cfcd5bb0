//! Refusals carry their place and cause as data, for the page to translate.

use serde_json::json;

use crate::TestServer;

#[test]
fn a_request_that_cannot_be_read_names_its_field_and_value() {
    let server = TestServer::start();
    let lab = |body: &str| server.call("POST", "/api/lab", body.as_bytes()).1;
    let get = |path: &str| server.get(&format!("/api/library/games{path}")).1;
    for (error, field, value, missing) in [
        (lab(r#"{"start": {"variant": "go"}}"#), Some("start.variant"), Some("go"), false),
        (lab(r#"{"start": {}, "games": -1}"#), Some("games"), Some("-1"), false),
        (lab(r#"{"start": {}, "games": 1}"#), Some("nodes"), None, true),
        (lab("{"), None, None, false),
        (get("?side=purple"), Some("side"), Some("purple"), false),
        (get("?offset=x"), Some("offset"), None, false),
        (get("/abc/record"), None, Some("abc"), false),
    ] {
        let expected = json!({ "field": field, "value": value, "missing": missing });
        assert_eq!(error["detail"]["unreadable"], expected, "{error}");
        assert_eq!(error["code"], "bad-request");
    }
}

#[test]
fn faults_in_records_fens_and_rules_come_as_data() {
    let server = TestServer::start();
    let record = server.call("POST", "/api/library/games", b"1. h2e2 h9g7 2. e2e7 *").1;
    assert_eq!(record["detail"]["problem"]["ply"], 3);
    for query in ["fen=9/9", "fen=&rules=gravity=off"] {
        let error = server.get(&format!("/api/library/games?{query}")).1;
        assert!(error["detail"]["cause"]["kind"].is_string(), "{error}");
    }
}
