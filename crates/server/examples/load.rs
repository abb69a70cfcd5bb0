//! The load benchmark: many games at once between scripted clients, while an analysis runs.
//!
//! `cargo run --release -p chuhe-server --example load [GAMES [SECONDS [THINK_MS]]]`
//!
//! Each game has two clients, which play random moves after thinking for up to twice `THINK_MS`.
//! An answer's time runs from sending a move to receiving the saved game with that move in it.

#[path = "../tests/server/client.rs"]
mod client;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use client::{Client, GamePage, TestServer, players};

const SIDES: [&str; 2] = ["red", "black"];

#[derive(Default)]
struct Tally {
    answers: Vec<Duration>,
    /// Each game's id, with the moves that were acknowledged in it.
    games: Vec<(String, Vec<String>)>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |index, default| std::env::args().nth(index).map_or(Ok(default), |n| n.parse());
    let (games, seconds, think_ms) = (argument(1, 200)?, argument(2, 30)?, argument(3, 250)?);
    let server = TestServer::with_guests();
    let client = *server;
    let (finished, analysis_reports) = (AtomicBool::new(false), AtomicUsize::new(0));

    let tables: Vec<Table> = (0..games).map(|number| set_table(client, number)).collect();
    eprintln!("Playing {games} games at once for {seconds} s…");
    let end = Instant::now() + Duration::from_secs(seconds);
    let tallies: Vec<Tally> = thread::scope(|scope| {
        scope.spawn(|| analyse(client, &finished, &analysis_reports));
        let tables: Vec<_> = (0..)
            .zip(tables)
            .map(|(seed, table)| {
                scope.spawn(move || play_games(client, table, seed, think_ms, end))
            })
            .collect();
        let tallies: Vec<_> = tables.into_iter().map(|table| table.join()).collect();
        finished.store(true, Relaxed);
        tallies.into_iter().map(|tally| tally.expect("a client failed")).collect()
    });

    let mut answers: Vec<Duration> =
        tallies.iter().flat_map(|tally| tally.answers.clone()).collect();
    answers.sort();
    let played = tallies.iter().flat_map(|tally| &tally.games);
    let damaged = played.clone().filter(|(id, moves)| client.saved_moves(id) != *moves).count();
    let percentile = |share: usize| answers.get(answers.len().saturating_sub(1) * share / 100);
    println!("moves             {} ({} a second)", answers.len(), answers.len() as u64 / seconds);
    println!("games             {}, of which {damaged} lost a move", played.count());
    println!("analysis reports  {}", analysis_reports.load(Relaxed));
    for (name, share) in [("median", 50), ("99th percentile", 99), ("slowest", 100)] {
        println!("{name:<17} {:.1?}", percentile(share).ok_or("no move was played")?);
    }
    if damaged > 0 { Err("moves were lost".into()) } else { Ok(()) }
}

/// A new game's id, and its two players.
type Table = (String, [GamePage; 2]);

fn set_table(client: Client, number: u64) -> Table {
    let id = client.new_game(json!({
        "variant": (["xiangqi", "asakura"][number as usize % 2]),
        "players": players("friend", "friend"),
        "time": { "main": 3600, "increment": 5 },
    }));
    // At the owner's address, because to the guests' rate limit all these would be one device.
    let pages = SIDES.map(|side| client.join(&id, Some(&client.key(&id, side))));
    (id, pages)
}

/// Plays until `end`, starting a new game whenever one finishes.
fn play_games(client: Client, first: Table, seed: u64, think_ms: u64, end: Instant) -> Tally {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut tally = Tally::default();
    let more = std::iter::from_fn(|| (Instant::now() < end).then(|| set_table(client, seed)));
    for (id, mut pages) in std::iter::once(first).chain(more) {
        while Instant::now() < end {
            thread::sleep(Duration::from_millis(random.u64(0..=2 * think_ms)));
            let Some(answer) = play_move(&mut pages, &mut random) else { break };
            tally.answers.push(answer);
        }
        tally.games.push((id, pages[0].moves.clone()));
    }
    tally
}

/// The first page moves, and then the two change places.
fn play_move(pages: &mut [GamePage; 2], random: &mut fastrand::Rng) -> Option<Duration> {
    let [mover, other] = pages;
    let mv = mover.random_move(random)?;
    let sent = Instant::now();
    mover.play(&mv);
    let answer = sent.elapsed();
    other.wait_for(|page| page.moves == mover.moves);
    pages.reverse();
    Some(answer)
}

/// Asks afresh every few seconds, as someone stepping through a game does, until `finished`.
fn analyse(client: Client, finished: &AtomicBool, reports: &AtomicUsize) {
    let mut socket = client.socket("/api/analysis");
    for id in (0..).take_while(|_| !finished.load(Relaxed)) {
        socket.send(&json!({ "id": id, "lines": 3, "deep": true }));
        let asked = Instant::now();
        while asked.elapsed() < Duration::from_secs(3) {
            let answer = socket.receive().expect("the analysis goes on");
            assert_eq!(answer["type"], "lines", "{answer}");
            reports.fetch_add(1, Relaxed);
        }
    }
}
