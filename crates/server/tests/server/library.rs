//! Import, search, the explorer, export and deletion.

mod filters;
mod preparing;

use std::path::Path;

use chuhe_records::{Reader, Record};
use chuhe_rules::{Position, RuleSet};
use serde_json::{Value, json};

use crate::TestServer;
use crate::library_client::with_query;

const COLLECTION: &str = r#"
[Event "Spring Cup"] [Date "2020.03.05"] [Red "Đặng Hữu Trang"] [Black "Ann Lee"]
1. h2e2 h9g7 2. b0c2 i9h9 1-0

[Event "Spring Cup"] [Date "2021.04.01"] [Red "Ann Lee"] [Black "胡荣华"]
1. b0c2 h9g7 2. h2e2 g6g5 0-1

[Event "100% 'Open'"] [Date "2019"] [Red "胡荣华"] [Black "Ann Lee"]
1. h2e2 h7e7 1/2-1/2

[Red "Bo"] [Black "Cy"]
1. h2e2 h9g7 2. e2h2 g7h9 3. c3c4 *

[Variant "asakura"] [Red "Ann Lee"] [Black "Cy"]
1. b2b9 a9b9 2. N@e5 1-0
"#;

/// The counts at the end of the import.
fn import(server: &TestServer, text: &str) -> Value {
    server.import(&[("games.pgn", text.as_bytes())]).pop().unwrap()["counts"].take()
}

fn stocked() -> TestServer {
    let server = TestServer::start();
    assert_eq!(import(&server, COLLECTION)["added"], 5);
    server
}

fn ids(server: &TestServer, filter: &[(&str, &str)]) -> Vec<i64> {
    let games = server.search(filter)["games"].take();
    games.as_array().unwrap().iter().map(|game| game["id"].as_i64().unwrap()).collect()
}

fn fen_after(moves: &str) -> String {
    moves.parse::<Record>().unwrap().final_position().fen()
}

/// Each move with its games, Red's wins, the draws and Black's wins.
fn explore(server: &TestServer, filter: &[(&str, &str)]) -> Vec<String> {
    let moves = server.search(filter)["opening"]["moves"].take();
    let line = |it: &Value| {
        let counts = ["games", "redWins", "draws", "blackWins"].map(|n| it["tally"][n].to_string());
        format!("{} {}", it["move"].as_str().unwrap(), counts.join(" "))
    };
    moves.as_array().unwrap().iter().map(line).collect()
}

fn export(server: &TestServer, filter: &[(&str, &str)]) -> String {
    let response = server.request("GET", &with_query("/api/library/export", filter), &[], &[]);
    String::from_utf8(response.into_body()).unwrap()
}

#[test]
fn games_are_found_by_player_event_and_result_the_latest_first() {
    let server = stocked();
    let cases: [(&[_], &[i64]); 14] = [
        (&[], &[2, 1, 3, 4]),
        (&[("offset", "1"), ("limit", "2")], &[1, 3]),
        (&[("player", " ANN lee")], &[2, 1, 3]),
        (&[("player", "dang huu")], &[1]),
        (&[("player", "荣华")], &[2, 3]),
        (&[("player", "ann"), ("side", "black")], &[1, 3]),
        (&[("player", "ann"), ("opponent", "胡")], &[2, 3]),
        (&[("player", "ann"), ("opponent", "ann")], &[]),
        (&[("player", "ann"), ("variant", "asakura")], &[5]),
        (&[("event", "spring"), ("result", "0-1")], &[2]),
        (&[("event", "%")], &[3]),
        (&[("event", "'Open'")], &[3]),
        (&[("player", "_")], &[]),
        (&[("source", "other.pgn")], &[]),
    ];
    for (filter, expected) in cases {
        assert_eq!(ids(&server, filter), expected, "{filter:?}");
    }
    let found = server.search(&[("limit", "1")]);
    assert_eq!((&found["total"], &found["games"][0]["date"]), (&json!(4), &json!("2021-04-01")));
}

#[test]
fn the_explorer_joins_transpositions_and_counts_a_game_once() {
    let server = stocked();
    assert_eq!(explore(&server, &[("fen", "")]), ["h2e2 3 1 1 0", "b0c2 1 0 0 1"]);
    assert_eq!(
        explore(&server, &[("fen", ""), ("player", "胡"), ("side", "red")]),
        ["h2e2 1 0 1 0"]
    );

    let fen = fen_after("h2e2 h9g7 b0c2");
    assert_eq!(ids(&server, &[("fen", &fen)]), [2, 1]);
    let occurrence = &server.search(&[("fen", &fen)])["games"][0]["occurrence"];
    assert_eq!(
        (&occurrence["ply"], &occurrence["next"]["chinese"]),
        (&json!(3), &json!("卒７进１"))
    );

    let last = server.search(&[("fen", &fen_after("h2e2 h7e7"))]);
    assert_eq!((&last["total"], &last["opening"]["moves"]), (&json!(1), &json!([])));
}

#[test]
fn games_under_other_rules_are_explored_apart() {
    let server = stocked();
    let asakura =
        |fen, rules| explore(&server, &[("variant", "asakura"), ("fen", fen), ("rules", rules)]);
    let fen = fen_after("[Variant \"asakura\"] b2b9 a9b9");
    assert_eq!(asakura("", ""), ["b2b9 1 1 0 0"]);
    assert_eq!(asakura(&fen, ""), ["N@e5 1 1 0 0"]);
    assert_eq!(asakura("", "drops=off"), [""; 0]);
    assert_eq!(server.search(&[("fen", ""), ("rules", "limit=50")])["total"], 4);
}

#[test]
fn a_duplicate_is_known_in_any_notation_and_its_notes_are_kept() {
    let server = stocked();
    let tags = r#"[Date "2019"] [Red "胡 荣华"] [Black "ANN LEE"]"#;
    let again = import(&server, &format!("{COLLECTION}\n{tags} 1. 炮二平五 炮８平５ 1/2-1/2"));
    assert_eq!([&again["added"], &again["duplicates"], &again["enriched"]], [0, 6, 0]);

    let annotated =
        format!("{tags} [Site \"Hue\"] 1. h2e2 {{Bold}} h7e7 $1 (1... h9g7 2. b0c2) 1/2-1/2");
    assert_eq!(import(&server, &annotated)["enriched"], 1);
    assert_eq!(import(&server, &annotated)["enriched"], 0);
    let kept = export(&server, &[("result", "1/2-1/2")]);
    for part in ["100% 'Open'", "Hue", "{Bold}", "h7e7 $1 (1... h9g7 2. b0c2)"] {
        assert!(kept.contains(part), "{part} in {kept}");
    }

    let others = [
        tags.replace("2019", "2018"),
        tags.replace("ANN", "BEN"),
        "[Title \"A\"]".into(),
        "[Title \"B\"]".into(),
    ];
    let others = others.map(|tags| format!("{tags} 1. h2e2 h7e7 1/2-1/2\n\n")).concat();
    assert_eq!(import(&server, &others)["added"], 4);
}

#[test]
fn damaged_games_are_reported_by_file_and_place() {
    let server = TestServer::start();
    let mixed = "[Red \"A\"]\n1. h2e2 h9g7 2. e2e7 *\n\n[Red \"B\"]\n1. h2e2 (1. h2h8) h9g7 *";
    let reports = server.import(&[("a.pgn", mixed.as_bytes()), ("empty", b""), ("b.txt", b"c3c4")]);
    let problems: Vec<_> =
        reports.iter().flat_map(|it| it["problems"].as_array().unwrap()).collect();
    let places: Vec<_> = problems.iter().map(|it| json!([it["file"], it["fatal"]])).collect();
    assert_eq!(json!(places), json!([["a.pgn", true], ["a.pgn", false], ["empty", true]]));
    assert!(problems[0]["message"].as_str().unwrap().starts_with("game 1, ply 3, line 2: "));
    let last = reports.last().unwrap();
    assert_eq!(
        [&last["counts"]["added"], &last["counts"]["damaged"], &last["counts"]["warned"]],
        [2, 2, 1]
    );
    assert_eq!((&last["done"], &last["read"]), (&json!(true), &json!(1.0)));
}

#[test]
fn bad_requests_are_refused_and_change_nothing() {
    let server = stocked();
    let refusals: [(&str, &str, &[u8], &str); 9] = [
        ("POST", "import", b"1. h2e2", "bad-request"),
        ("POST", "import", b"[{\"name\":\"a\",\"size\":9}]\nh2e2", "bad-request"),
        ("POST", "games", b"1. h2e2 h2e2", "bad-record"),
        ("GET", "games?fen=9/9", b"", "bad-fen"),
        ("GET", "games?limit=100000", b"", "bad-request"),
        ("GET", "games/99/record", b"", "not-found"),
        ("GET", "export?notation=morse", b"", "bad-request"),
        ("DELETE", "games", b"", "bad-request"),
        ("DELETE", "games/99", b"", "not-found"),
    ];
    for (method, path, body, code) in refusals {
        assert_eq!(
            server.call(method, &format!("/api/library/{path}"), body).1["code"],
            code,
            "{path}"
        );
    }
    assert_eq!(ids(&server, &[]).len(), 4);
}

#[test]
fn deleted_games_leave_the_explorer_and_can_be_imported_again() {
    let server = stocked();
    assert_eq!(server.call("DELETE", "/api/library/games/4", &[]).0, 204);
    let deleted = server.call("DELETE", "/api/library/games?origin=imported&event=cup", &[]).1;
    assert_eq!(deleted["games"], 2);
    assert_eq!(explore(&server, &[("fen", "")]), ["h2e2 1 0 1 0"]);
    assert_eq!(import(&server, COLLECTION)["added"], 3);
    assert_eq!(ids(&server, &[]), [7, 6, 3, 8]);
}

#[test]
fn played_games_are_followed_move_by_move() {
    let server = stocked();
    let id = server.new_game(json!({}));
    let mut page = server.join(&id, None);
    let own = [("origin", "played"), ("fen", "")];
    page.play("g3g4");
    assert_eq!(explore(&server, &own), ["g3g4 1 0 0 0"]);
    page.offer("take-back");
    page.wait_for(|page| page.moves.is_empty());
    page.play("c3c4 c6c5");
    page.socket.send(&json!({ "type": "resign" }));
    page.ending();
    assert_eq!(explore(&server, &own), ["c3c4 1 0 0 1"]);
    assert_eq!(server.search(&own)["games"][0]["played"]["id"], id);
    assert_eq!(import(&server, &export(&server, &own))["duplicates"], 1);

    server.call("DELETE", "/api/library/games?origin=imported", &[]);
    assert_eq!(server.call("DELETE", "/api/library/games/6", &[]).0, 400);
    assert_eq!(ids(&server, &[]), [6]);
    server.call("DELETE", &format!("/api/games/{id}"), &[]);
    assert_eq!(server.search(&[("fen", "")])["total"], 0);
}

#[test]
fn searches_span_shelves_and_batches() {
    let server = TestServer::start();
    let openings = RuleSet::default().start().legal_moves();
    let game = |n: usize| {
        format!("[Red \"P{n}.\"] [Date \"{}\"] {} 1-0\n\n", 2000 + n % 7, openings[n % 3])
    };
    let counts = import(&server, &(1..=4500).chain(4000..4200).map(game).collect::<String>());
    assert_eq!([&counts["added"], &counts["duplicates"]], [4500, 200]);
    let some = fen_after(&openings[0].to_string());
    for (fen, total, latest) in [("", 4500, [4500, 4493]), (&some, 1500, [4500, 4479])] {
        assert_eq!(server.search(&[("fen", fen)])["total"], total);
        assert_eq!(ids(&server, &[("fen", fen), ("limit", "2")]), latest);
    }
    let deleted = server.call("DELETE", "/api/library/games?origin=imported&player=p409", &[]).1;
    assert_eq!(deleted["games"], 11);
    assert_eq!(server.search(&[("fen", "")])["total"], 4489);
}

#[test]
fn real_records_come_out_as_they_went_in() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/records");
    let Ok(table) = std::fs::read_to_string(folder.join("expected.tsv")) else {
        return eprintln!("skipped: {} is absent", folder.display());
    };
    let server = TestServer::start();
    for name in table.lines().skip(1).filter_map(|row| row.split('\t').next()) {
        let bytes = std::fs::read(folder.join(name)).unwrap();
        let Ok(record) = Reader::from_bytes(&bytes).next().unwrap().into_record() else { continue };
        let saved = server.call("POST", "/api/library/games", &bytes).1;
        assert_eq!(saved["added"], true, "{name}");
        let variant = [("variant", record.rule_set().variant().name())];
        let exported: Record = export(&server, &variant).parse().unwrap();
        assert_eq!(
            exported.to_pgn(Default::default()),
            record.to_pgn(Default::default()),
            "{name}"
        );
        server.call("DELETE", &format!("/api/library/games/{}", saved["id"]), &[]);
    }
}
