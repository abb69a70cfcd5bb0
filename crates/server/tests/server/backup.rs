//! Backups, and moving between two devices with them.

use std::io::{Read, Write};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::TestServer;
use crate::client::Client;

const MASTERS: &[u8] =
    "[Red \"許銀川\"]\n1. h2e2 {好} h9g7 (1... b9c7) 1-0\n\n[Red \"Ann\"]\n1. b2e2 *".as_bytes();

fn back_up(client: &Client) -> Vec<u8> {
    let body = json!({ "page": { "theme": "dark" } }).to_string();
    let response = client.request(
        "POST",
        "/api/backup",
        &[("content-type", "application/json")],
        body.as_bytes(),
    );
    assert_eq!(response.status(), 200);
    response.into_body()
}

/// The last report of progress, or the refusal.
fn restore(client: &Client, file: &[u8]) -> Value {
    let response = client.request("POST", "/api/restore", &[], file);
    serde_json::Deserializer::from_slice(response.body()).into_iter().last().unwrap().unwrap()
}

/// Played, library, solved, known and damaged.
fn counts(report: &Value) -> [u64; 5] {
    assert_eq!((&report["done"], &report["error"]), (&json!(true), &Value::Null), "{report}");
    ["played", "library", "solved", "known", "damaged"]
        .map(|count| report["counts"][count].as_u64().unwrap())
}

fn unpacked(file: &[u8]) -> String {
    let mut text = String::new();
    GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

fn packed(text: &[u8]) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    file.write_all(text).unwrap();
    file.finish().unwrap()
}

fn annotate(client: &Client, played: &str, pgn: &str) {
    let id = client.get(&format!("/api/library/played/{played}/record")).1["id"].take();
    assert_eq!(client.call("PUT", &format!("/api/library/games/{id}"), pgn.as_bytes()).0, 200);
}

fn comments(client: &Client, played: &str) -> Vec<String> {
    let record = client.get(&format!("/api/library/played/{played}/record")).1;
    let nodes = record["nodes"].as_array().unwrap().iter();
    nodes.filter_map(|node| Some(node["notes"]["comment"].as_str()?.to_owned())).collect()
}

/// With a timed game that has notes, another that led to a rematch, imports, a solved lesson
/// and a missed puzzle.
fn used_server() -> (TestServer, [String; 2]) {
    let server = TestServer::start();
    let timed = server.new_game(json!({ "variant": "asakura", "time": { "main": 600 } }));
    server.join(&timed, None).play("h2h9 i9h9 a3a4 C@e5");
    annotate(&server, &timed, "[Variant \"asakura\"]\n1. h2h9 {Bold} *");
    let resigned = server.new_game(json!({}));
    let mut page = server.join(&resigned, None);
    page.play("h2e2");
    page.socket.send(&json!({ "type": "resign" }));
    page.offer("rematch");
    page.wait_for(|page| page.game["rematch"].is_object());
    server.import(&[("masters.pgn", MASTERS)]);
    server.post("/api/learn/progress", &json!({ "solved": ["horse-leg"] }));
    let puzzle = server.get("/api/learn/puzzles").1[0]["id"].take();
    let path = format!("/api/learn/puzzles/{}/try", puzzle.as_str().unwrap());
    assert_eq!(server.post(&path, &json!({ "clean": false })).0, 200);
    (server, [timed, resigned])
}

#[test]
fn everything_comes_back_and_a_second_restoring_changes_nothing() {
    let ((old, games), new) = (used_server(), TestServer::start());
    let file = back_up(&old);
    let report = restore(&new, &file);
    assert_eq!((counts(&report), &report["page"]), ([3, 2, 1, 0, 0], &json!({ "theme": "dark" })));
    assert_eq!(counts(&restore(&new, &file)), [0, 0, 0, 5, 0]);

    let export = |server: &Client, query| {
        server.request("GET", &format!("/api/library/export?{query}"), &[], &[]).into_body()
    };
    for query in ["origin=played", "variant=asakura", "source=masters.pgn"] {
        assert!(!export(&old, query).is_empty());
        assert_eq!(export(&new, query), export(&old, query), "{query}");
    }
    for id in &games {
        let (there, here) = (old.join(id, None).game, new.join(id, None).game);
        for field in ["position", "rematch", "time", "players"] {
            assert_eq!(here[field], there[field]);
        }
        assert_eq!(here["clocks"]["black"], there["clocks"]["black"]);
    }
    for path in ["/api/learn/progress", "/api/learn/puzzle-choices?variant=xiangqi"] {
        assert_eq!(new.get(path), old.get(path));
    }
    assert_eq!(new.search(&[("player", "许银川"), ("fen", "")])["total"], 1);
}

#[test]
fn a_game_goes_to_and_fro_and_a_fork_is_kept_both_ways() {
    let (computer, phone) = (TestServer::start(), TestServer::start());
    let id = computer.new_game(json!({}));
    let mut desk = computer.join(&id, None);
    desk.play("h2e2");
    annotate(&computer, &id, "1. h2e2 {At the desk} *");
    let early = back_up(&computer);
    restore(&phone, &early);
    let mut train = phone.join(&id, None);
    train.play("h9g7");
    annotate(&phone, &id, "1. h2e2 h9g7 {On the train} *");

    assert_eq!(counts(&restore(&computer, &back_up(&phone))), [1, 0, 0, 0, 0]);
    desk.wait_for(|page| page.moves == ["h2e2", "h9g7"]);
    assert_eq!(comments(&computer, &id), ["At the desk", "On the train"]);
    assert_eq!(counts(&restore(&computer, &early)), [0, 0, 0, 1, 0]);

    desk.play("h0g2");
    for mv in ["b0c2", "i9h9"] {
        train.play(mv);
        assert_eq!(counts(&restore(&computer, &back_up(&phone))), [1, 0, 0, 0, 0]);
    }
    let unfinished = computer.get("/api/games").1;
    let ids = unfinished.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap());
    let mut lines: Vec<_> = ids.map(|id| computer.saved_moves(id).join(" ")).collect();
    lines.sort();
    assert_eq!(lines, ["h2e2 h9g7 b0c2 i9h9", "h2e2 h9g7 h0g2"]);
}

#[test]
fn a_file_that_cannot_be_restored_changes_nothing() {
    let (file, new) = (back_up(&used_server().0), TestServer::start());
    let mut flipped = file.clone();
    flipped[file.len() - 6] ^= 1;
    let newer = packed(unpacked(&file).replacen("\"version\":2", "\"version\":3", 1).as_bytes());
    for (file, code) in [
        (MASTERS, "bad-backup"),
        (&packed(MASTERS), "bad-backup"),
        (&file[..file.len() - 20], "bad-backup"),
        (&flipped, "bad-backup"),
        (&newer, "newer-backup"),
    ] {
        let report = restore(&new, file);
        assert_eq!(report.get("error").unwrap_or(&report)["code"], code, "{report}");
    }
    assert_eq!(unpacked(&back_up(&new)).lines().count(), 1);
}

#[test]
fn a_backup_that_the_browser_has_unpacked_is_restored() {
    let file = unpacked(&back_up(&used_server().0));
    assert_eq!(counts(&restore(&TestServer::start(), file.as_bytes())), [3, 2, 1, 0, 0]);
}

#[test]
fn damaged_games_are_counted_and_the_others_kept() {
    let text = unpacked(&back_up(&used_server().0))
        .replace("C@e5", "C@e0")
        .replace("B2-E2", "B2-E7")
        .replace("b2e2", "b2e7");
    assert_eq!(counts(&restore(&TestServer::start(), &packed(text.as_bytes()))), [2, 1, 1, 0, 2]);
}

#[test]
fn no_change_to_a_backup_harms_the_store() {
    let (text, new) = (unpacked(&back_up(&used_server().0)), TestServer::start());
    let words: Vec<_> = text.split_inclusive([':', ',', '[']).collect();
    let mut random = fastrand::Rng::with_seed(16);
    for _ in 0..150 {
        let mut words = words.clone();
        let odd =
            ["null,", "-1,", "9223372036854775807,", "\"\",", words[random.usize(..words.len())]];
        let place = random.usize(..words.len());
        words[place] = random.choice(odd).unwrap();
        let report = restore(&new, &packed(words.concat().as_bytes()));
        let code = &report.get("error").unwrap_or(&report)["code"];
        assert!(code.is_null() || code.as_str().unwrap().ends_with("-backup"), "{report}");
        new.search(&[]);
    }
    for game in new.get("/api/games").1.as_array().unwrap() {
        new.join(game["id"].as_str().unwrap(), None);
    }
}

#[test]
fn the_first_format_stays_readable() {
    let report = restore(&TestServer::start(), include_bytes!("backup-1.jsonl"));
    assert_eq!(counts(&report), [1, 1, 1, 0, 0]);
}
