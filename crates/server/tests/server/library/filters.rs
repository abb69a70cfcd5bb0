//! Searching by mirror image, date, opening and folder, also in a library that was upgraded.

use std::path::Path;

use chuhe_records::Record;
use chuhe_rules::Position;
use chuhe_server::{Options, Server};
use chuhe_store::database::Database;
use chuhe_store::library::backlog;
use serde_json::{Value, json};

use crate::TestServer;
use crate::client::Client;
use crate::library_client::with_query;

const CANNON: &str = r#"[Date "2019.06.30"] [Red "Ann"] [Black "Bo"] 1. h2e2 h9g7 2. h0g2 1-0"#;
const OTHER_WING: &str = r#"[Date "2020"] [Red "Joanna"] [Black "Ann"] 1. b2e2 b9c7 2. b0c2 0-1"#;
const ELEPHANT: &str = r#"[ECCO "C99"] [Red "Bo"] [Black "Ann"] 1. g0e2 1/2-1/2"#;
const SAME_SIDE: &str = r#"[Date "2021.01.05"] [Red "Bo"] [Black "Cy"] 1. b2e2 b7e7 1-0"#;

fn stocked() -> TestServer {
    let server = TestServer::start();
    let files = [
        ("club/2019/a.pgn", CANNON),
        ("club\\2020\\a.pgn", OTHER_WING),
        ("club/b.pgn", ELEPHANT),
        ("clubs/許銀川/c.pgn", SAME_SIDE),
        ("loose.pgn", CANNON),
    ];
    server.import(&files.map(|(name, text)| (name, text.as_bytes())));
    server
}

fn ids(client: &Client, filter: &[(&str, &str)]) -> Vec<i64> {
    let games = client.search(filter)["games"].take();
    let mut ids: Vec<_> =
        games.as_array().unwrap().iter().flat_map(|it| it["id"].as_i64()).collect();
    ids.sort_unstable();
    ids
}

fn folders(client: &Client, query: &[(&str, &str)]) -> Vec<String> {
    let entries = client.get(&with_query("/api/library/folders", query)).1["entries"].take();
    let text = |entry: &Value, name| entry[name].as_str().unwrap().to_owned();
    let line = |it: &Value| format!("{}|{} {}", text(it, "folder"), text(it, "file"), it["games"]);
    entries.as_array().unwrap().iter().map(line).collect()
}

#[test]
fn games_are_found_by_date_opening_whole_name_and_folder() {
    let server = stocked();
    let cases: [(&[_], &[i64]); 16] = [
        (&[("since", "2020")], &[2, 4]),
        (&[("until", "2019-06")], &[1]),
        (&[("since", "2019-07"), ("until", "2021-01-04")], &[2]),
        (&[("ecco", "a")], &[3]),
        (&[("ecco", "C99")], &[]),
        (&[("ecco", "B00-D99")], &[1, 2, 4]),
        (&[("ecco", "D"), ("fen", "")], &[4]),
        (&[("player", "ann"), ("side", "red")], &[1, 2]),
        (&[("player", "\"ANN\""), ("side", "red")], &[1]),
        (&[("folder", "club")], &[1, 2, 3]),
        (&[("folder", "/club/2020/"), ("fen", "")], &[2]),
        (&[("folder", "clu")], &[]),
        (&[("folder", "club"), ("file", "b.pgn")], &[3]),
        (&[("folder", "club"), ("file", "a.pgn")], &[]),
        (&[("file", "loose.pgn")], &[1]),
        (&[("folder", "club"), ("player", "joanna")], &[2]),
    ];
    for (filter, expected) in cases {
        assert_eq!(ids(&server, filter), expected, "{filter:?}");
    }
    for (field, value) in [("since", "2019-13"), ("until", "soon"), ("ecco", "F00")] {
        let (status, error) = server.get(&with_query("/api/library/games", &[(field, value)]));
        let told = &error["detail"]["unreadable"];
        assert_eq!((status, &told["field"], &told["value"]), (400, &json!(field), &json!(value)));
    }
}

#[test]
fn a_game_that_is_saved_with_other_moves_gets_their_code() {
    let server = stocked();
    server.call("PUT", "/api/library/games/3", b"1. c3c4 *");
    assert_eq!((ids(&server, &[("ecco", "E")]), ids(&server, &[("ecco", "A")])), (vec![3], vec![]));
    assert_eq!(server.search(&[("ecco", "E")])["games"][0]["ecco"], "E00");
}

#[test]
fn mirror_images_are_merged_when_that_is_asked_for() {
    let server = stocked();
    let moves = |line: &str, mirrors| {
        let fen = if line.is_empty() {
            String::new()
        } else {
            line.parse::<Record>().unwrap().final_position().fen()
        };
        let found = server.search(&[("fen", &fen), ("mirrors", mirrors)]);
        let moves = found["opening"]["moves"].as_array().unwrap().iter();
        let counted =
            moves.map(|it| format!("{} {}", it["move"].as_str().unwrap(), it["tally"]["games"]));
        (counted.collect::<Vec<_>>(), found)
    };
    assert_eq!(moves("", "false").0, ["b2e2 2", "g0e2 1", "h2e2 1"]);
    assert_eq!(moves("", "true").0, ["b2e2 3", "g0e2 1"]);
    assert_eq!(moves("h2e2", "false").0, ["h9g7 1"]);
    assert_eq!(moves("b2e2", "true").0, ["b9c7 2", "b7e7 1"]);
    let (counted, found) = moves("h2e2", "true");
    assert_eq!(counted, ["h9g7 2", "h7e7 1"]);
    let mirrored = [0, 1, 2].map(|at| found["games"][at]["occurrence"]["mirrored"].clone());
    assert_eq!(mirrored, [true, true, false]);

    // It has the position and then its mirror image, and counts once.
    server.import(&[("both.pgn", b"1. e0e1 e9e8 2. e1d1 e8e9 3. d1e1 e9e8 4. e1f1 *")]);
    assert_eq!(moves("e0e1 e9e8 e1f1", "true").0, ["e8e9 1"]);
}

#[test]
fn folders_are_listed_searched_backed_up_and_forgotten() {
    let server = stocked();
    assert_eq!(folders(&server, &[]), ["club| 3", "clubs| 1", "|loose.pgn 1"]);
    let club = ["club/2019| 1", "club/2020| 1", "club|b.pgn 1"];
    assert_eq!(folders(&server, &[("folder", "club")]), club);
    assert_eq!(folders(&server, &[("name", "许银")]), ["clubs/許銀川| 1"]);
    assert_eq!(folders(&server, &[("name", "A.PGN")]), ["club/2019|a.pgn 1", "club/2020|a.pgn 1"]);
    assert!(folders(&server, &[("variant", "janggi")]).is_empty());
    let paths = server.search(&[("until", "2019")])["games"][0]["paths"].take();
    assert_eq!(paths, json!(["club/2019/a.pgn", "loose.pgn"]));

    let backup =
        server.request("POST", "/api/backup", &[("content-type", "application/json")], b"{}");
    let other = TestServer::start();
    other.request("POST", "/api/restore", &[], backup.body());
    assert_eq!(folders(&other, &[]), folders(&server, &[]));

    let deleted = server.call("DELETE", "/api/library/games?origin=imported&folder=club", &[]).1;
    assert_eq!((&deleted["games"], folders(&server, &[])), (&json!(3), vec!["clubs| 1".into()]));
}

/// A library of version 2 with these records, and nothing noted of them but the file.
fn write_old_library(folder: &Path, records: &[&str]) {
    let library = rusqlite::Connection::open(folder.join("library.sqlite")).unwrap();
    library.execute_batch("BEGIN; PRAGMA user_version = 2").unwrap();
    library.execute_batch(include_str!("../../../../store/src/schema/library-1.sql")).unwrap();
    for (id, pgn) in (1..).zip(records) {
        let game = "INSERT INTO games VALUES (?, x'', 'xiangqi', '', '', '', '', 0, 0, 0,
                                              'old\\a.pgn', '', '', '', NULL, NULL, NULL)";
        library.execute(game, [id]).unwrap();
        library.execute("INSERT INTO records VALUES (?, ?)", (id, pgn)).unwrap();
    }
    library.execute_batch(include_str!("../../../../store/src/schema/library-2.sql")).unwrap();
    library.execute_batch("COMMIT").unwrap();
}

fn serve(folder: &Path) -> Client {
    let server = Server::bind(Options::default().port(0).data_folder(folder)).unwrap();
    let client = Client(server.address());
    std::thread::spawn(|| server.run());
    client
}

#[test]
fn an_upgrade_tells_its_progress_and_keeps_even_a_damaged_game() {
    let folder = tempfile::tempdir().unwrap();
    let records = [&["1. e2e7 damaged", ELEPHANT][..], &[CANNON; 1200]].concat();
    write_old_library(folder.path(), &records);
    let client = serve(folder.path());
    let upgrade = || {
        let body = client.request("POST", "/api/library/upgrade", &[], &[]).into_body();
        let lines = serde_json::Deserializer::from_slice(&body).into_iter::<Value>().flatten();
        lines.map(|line| json!([line["left"], line["total"], line["done"]])).collect::<Value>()
    };
    assert_eq!(upgrade(), json!([[202, 1202, false], [0, 1202, true]]));
    assert_eq!(upgrade(), json!([[0, 0, true]]));
    assert_eq!(folders(&client, &[]), ["old| 1202"]);
    assert_eq!(ids(&client, &[("ecco", "A")]), [2]);
}

#[test]
fn a_search_completes_an_upgrade_that_was_cut_short() {
    let folder = tempfile::tempdir().unwrap();
    write_old_library(folder.path(), &[&[ELEPHANT][..], &[CANNON; 1000], &[ELEPHANT]].concat());
    let mut library = chuhe_store::folder::open(folder.path(), Database::Library).unwrap();
    assert_eq!(backlog::step(&mut library), Ok(2));
    drop(library);
    assert_eq!(ids(&serve(folder.path()), &[("ecco", "A"), ("folder", "old")]), [1, 1002]);
}
