//! Imports a generated collection into an empty library and times searches, all over HTTP.
//!
//! `cargo bench -p chuhe-server --bench library [-- GAMES]`

#[path = "../tests/server/client.rs"]
mod client;
#[path = "../tests/server/library_client.rs"]
mod library_client;

use std::time::{Duration, Instant};

use chuhe_records::{NodeId, Notation, Record};
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Position, RuleSet};
use client::TestServer;
use fastrand::Rng;

const GAMES: usize = 100_000;
const PLAYERS: u32 = 5000;
/// Each kind of search is timed with the positions and names of this many games.
const SAMPLES: usize = 100;

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    let mut random = Rng::with_seed(1);
    let (mut pgn, mut plies, mut samples) = (String::new(), 0, Vec::new());
    for number in 0..games {
        let record = generate(&mut random);
        pgn.extend([&record.to_pgn(Notation::Chinese), "\n"]);
        plies += record.move_count();
        if number % games.div_ceil(SAMPLES) == 0 {
            samples.push(record);
        }
    }
    println!(
        "{games} games, {plies} plies, {} MB of PGN in Chinese notation",
        pgn.len() / 1_000_000
    );

    let server = TestServer::start();
    for run in ["import", "import again"] {
        let start = Instant::now();
        let counts =
            server.import(&[("games.pgn", pgn.as_bytes())]).pop().unwrap()["counts"].take();
        println!("{run}: {:.1?}, {counts}", start.elapsed());
    }
    let file = server.folder.path().join("library.sqlite");
    println!("library: {} MB\n", file.metadata().unwrap().len() / 1_000_000);

    println!("{:32}{:>12}{:>12}{:>12}", "search", "games found", "median ms", "slowest ms");
    let time = |name: &str, filter: &dyn Fn(&Record) -> Vec<(&'static str, String)>| {
        time_searches(&server, name, samples.iter().map(filter));
    };
    let position = |record: &Record, ply: usize| {
        let node = record.main_line().take(ply).last().unwrap_or(NodeId::ROOT);
        ("fen", record.position(node).fen())
    };
    let tag = |record: &Record, name| record.tags().get(name).unwrap().to_owned();
    for ply in [0, 1, 4, 10, 40] {
        time(&format!("position after {ply} plies"), &|record| vec![position(record, ply)]);
    }
    time("player", &|record| vec![("player", tag(record, "Red"))]);
    time("event", &|record| vec![("event", tag(record, "Event"))]);
    time("player and starting position", &|it| vec![("player", tag(it, "Red")), position(it, 0)]);
}

/// A legal game of up to 130 plies. As in real collections, most games share a few openings.
fn generate(random: &mut Rng) -> Record {
    let start = RuleSet::default().start();
    let mut position = start.clone();
    let moves = (0..random.usize(40..=130)).map_while(|ply| {
        let legal = position.legal_moves();
        let choice =
            if ply < 16 { random.u32(..).trailing_zeros() as usize } else { random.usize(..) };
        let favourite = position.hash() as usize;
        let mv = legal[favourite.wrapping_add(choice).checked_rem(legal.len())?];
        position.make(mv);
        Some(mv)
    });
    let mut record = Record::from_moves(start, moves).expect("the moves are legal");
    record.set_result(random.choice([
        GameResult::RedWins,
        GameResult::Draw,
        GameResult::BlackWins,
    ]));
    let (year, tags) = (random.u32(1960..2025), record.tags_mut());
    tags.set("Event", format!("{year}年第{}届全国象棋锦标赛", random.u32(1..30)));
    tags.set("Date", format!("{year}.{:02}.{:02}", random.u32(1..=12), random.u32(1..=28)));
    for side in ["Red", "Black"] {
        tags.set(side, format!("棋手{:04}", random.u32(..PLAYERS)));
    }
    record
}

fn time_searches(
    server: &TestServer,
    name: &str,
    filters: impl Iterator<Item = Vec<(&'static str, String)>>,
) {
    let (mut times, mut totals) = (Vec::new(), Vec::new());
    for filter in filters {
        let filter: Vec<_> = filter.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let start = Instant::now();
        totals.push(server.search(&filter)["total"].as_u64().unwrap());
        times.push(start.elapsed());
    }
    times.sort();
    totals.sort();
    assert!(totals[0] > 0, "a search missed the game that it was taken from");
    let middle = times.len() / 2;
    let [median, slowest] =
        [middle, times.len() - 1].map(|at| times[at].div_duration_f64(Duration::from_millis(1)));
    println!("{name:32}{:>12}{median:>12.1}{slowest:>12.1}", totals[middle]);
}
