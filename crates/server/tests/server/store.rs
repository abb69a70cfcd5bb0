//! The data folder. Crashes and full disks need a process of their own: see the `serve` command's
//! tests.

use std::path::Path;

use chuhe_server::{Options, Server};
use serde_json::json;

use crate::TestServer;
use crate::client::Client;

fn bind(folder: &Path) -> Result<Server, String> {
    Server::bind(Options::default().port(0).data_folder(folder)).map_err(|error| error.to_string())
}

pub fn second_server(first: &TestServer) -> Client {
    let server = bind(first.folder.path()).unwrap();
    let client = Client(server.address());
    std::thread::spawn(|| server.run());
    client
}

#[test]
fn a_newer_store_is_named_and_left_untouched() {
    for name in ["games.sqlite", "library.sqlite", "learn.sqlite"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        let newer = "CREATE TABLE future (x); PRAGMA user_version = 999";
        rusqlite::Connection::open(&path).unwrap().execute_batch(newer).unwrap();
        let before = std::fs::read(&path).unwrap();

        let error = bind(folder.path()).err().unwrap();
        assert!(error.contains(name) && error.contains("newer Chuhe (format 999"), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_file_that_is_no_store_is_named_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sqlite");
    let text = "These are my notes, and not a database at all. ".repeat(10);
    std::fs::write(&path, &text).unwrap();
    assert!(bind(folder.path()).err().unwrap().contains("games.sqlite: file is not a database"));
    assert!(bind(&path).err().unwrap().contains("it is not a folder"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn rules_hands_and_clocks_come_back_from_the_store() {
    let server = TestServer::start();
    let time = json!({ "main": 600, "increment": 5, "byoyomi": 30, "periods": 3 });
    let id =
        server.new_game(json!({ "variant": "asakura", "rules": "general=king", "time": time }));
    let mut page = server.join(&id, None);
    page.play("h2h9 i9h9 a3a4 C@e5");

    let restored = second_server(&server).join(&id, None);
    assert_eq!(restored.moves, page.moves);
    for field in ["rules", "position", "time"] {
        assert_eq!(restored.game[field], page.game[field]);
    }
    assert_eq!(restored.game["clocks"]["black"], page.game["clocks"]["black"]);
}

#[test]
fn two_servers_on_one_folder_do_not_overwrite_each_other() {
    let server = TestServer::start();
    let id = server.new_game(json!({}));
    let (mut here, mut there) = (server.join(&id, None), second_server(&server).join(&id, None));
    here.play("h2e2");
    assert_eq!(there.try_play("b2e2").unwrap_err()["error"]["code"], "stale");
    there.wait_for(|page| page.moves == ["h2e2"]);
    there.play("h9g7");
    assert_eq!(server.saved_moves(&id), ["h2e2", "h9g7"]);
}
