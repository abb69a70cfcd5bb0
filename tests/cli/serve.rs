//! `chuhe serve`, as a process that can be killed or run out of room.

#[path = "../../crates/server/tests/server/client.rs"]
mod client;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::{chuhe, stderr_of};
use client::{Client, GamePage};

pub const CHUHE: &str = env!("CARGO_BIN_EXE_chuhe");

/// Killed without warning when dropped.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn serve(mut command: Command, folder: &Path, port: u16) -> (Running, Client) {
    command.args(["serve", "--no-open", "--port", &port.to_string(), "--data"]).arg(folder);
    let mut server = Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = line.split_once("http://").unwrap().1.trim_end_matches('/');
    (server, Client(address.parse().unwrap()))
}

#[test]
fn takes_another_port_if_its_own_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let squatter = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = squatter.local_addr().unwrap().port();
    let (_server, client) = serve(Command::new(CHUHE), &folder.path().join("棋 谱/new"), taken);
    assert_ne!(client.0.port(), taken);
    assert_eq!(client.get("/api/server").0, 200);
}

#[test]
fn an_unusable_folder_or_address_is_bad_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let serve = |extra: &[&str], code| {
        stderr_of(chuhe().args(["serve", "--no-open", "--data"]).arg(file.path()).args(extra), code)
    };
    assert!(serve(&[], 1).contains("it is not a folder"));
    assert!(serve(&["--lan", "0.0.0.0"], 1).contains("guests cannot come in at 0.0.0.0"));
    assert!(serve(&["--port", "70000"], 2).contains("70000"));
}

/// Plays random moves until one fails. Returns the acknowledged moves and the failure.
fn play_until_failure(mut page: GamePage, seed: u64) -> (Vec<String>, serde_json::Value) {
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let Some(mv) = page.random_move(&mut random) else { return (page.moves, json!("over")) };
        if let Err(failure) = page.try_play(&mv) {
            return (page.moves, failure);
        }
    }
}

#[test]
fn no_acknowledged_move_is_lost_to_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let (mut server, mut client) = serve(Command::new(CHUHE), folder.path(), 0);
    for round in 0..5 {
        let ids = [(); 4].map(|()| client.new_game(json!({ "rules": "limit=off" })));
        let pages = ids.each_ref().map(|id| client.join(id, None));
        let mut watcher = client.join(&ids[0], None);
        let players = pages.map(|page| std::thread::spawn(move || play_until_failure(page, round)));
        watcher.wait_for(|page| page.moves.len() as u64 > 3 * round);
        drop(server);

        (server, client) = serve(Command::new(CHUHE), folder.path(), 0);
        for (id, player) in ids.iter().zip(players) {
            let (acknowledged, _) = player.join().unwrap();
            let mut page = client.join(id, None);
            assert!(page.moves.starts_with(&acknowledged));
            assert!(page.moves.len() <= acknowledged.len() + 1);
            if let Some(mv) = page.random_move(&mut fastrand::Rng::with_seed(round)) {
                page.play(&mv);
            }
        }
    }
}

/// A limit on the size of files stands in for the end of the disk.
#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_damages_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (server, client) = serve(Command::new(CHUHE), folder.path(), 0);
    let id = client.new_game(json!({}));
    drop(server);

    let sizes =
        folder.path().read_dir().unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    let blocks = sizes.max().unwrap() / 512 + 100;
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""), "sh", CHUHE]);
    let (server, client) = serve(limited, folder.path(), 0);
    let (acknowledged, failure) = play_until_failure(client.join(&id, None), 1);
    assert_eq!(failure["error"]["code"], "disk-full", "{failure}");
    assert_eq!(failure["error"]["message"], "nothing was saved: the disk is full");
    assert!(!acknowledged.is_empty());
    assert_eq!(client.join(&id, None).moves, acknowledged);
    drop(server);

    let (_server, client) = serve(Command::new(CHUHE), folder.path(), 0);
    let mut page = client.join(&id, None);
    assert_eq!(page.moves, acknowledged);
    page.play(&page.random_move(&mut fastrand::Rng::with_seed(1)).unwrap());
}
