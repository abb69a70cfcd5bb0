//! Imports a collection into an empty library and times searches, all over HTTP.
//!
//! `cargo bench -p chuhe-server --bench library [-- [GAMES] [FOLDER]]`
//!
//! The games are those of the folder, or else generated. Each is sent as a file of its own.

#[path = "../../tests/server/client.rs"]
mod client;
mod collection;
#[path = "../../tests/server/library_client.rs"]
mod library_client;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use chuhe_records::{NodeId, Notation, Record};
use chuhe_rules::Position;
use client::TestServer;
use library_client::with_query;

const GAMES: usize = 100_000;
/// Each kind of search is timed with the positions and names of up to this many games.
const SAMPLES: usize = 100;

type Filter = Vec<(&'static str, String)>;

fn main() {
    let arguments = || std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let games = arguments().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    let folder = arguments().find(|it| it.parse::<usize>().is_err()).map(PathBuf::from);
    let collection = folder.as_deref().map_or_else(collection::generated, collection::real);
    let (mut files, mut plies, mut samples, mut names) = (Vec::new(), 0, Vec::new(), Vec::new());
    for (number, (folder, record)) in collection.take(games).enumerate() {
        let [event, red, black] =
            ["Event", "Red", "Black"].map(|name| record.tags().get(name).unwrap_or_default());
        let path =
            format!("棋谱/{folder}/{}", format!("{event} {red}对{black}.pgn").replace('/', " "));
        files.push((path, record.to_pgn(Notation::Chinese)));
        plies += record.move_count();
        names.push(black.to_owned());
        if number % games.div_ceil(SAMPLES) == 0 && !event.is_empty() && !black.is_empty() {
            samples.push(record);
        }
    }
    let veteran = commonest(names.iter().filter(|name| !name.is_empty()));
    let letter = commonest(names.iter().flat_map(|it| it.chars()).filter(|c| c.is_alphabetic()));
    let files: Vec<_> = files.iter().map(|(path, pgn)| (path.as_str(), pgn.as_bytes())).collect();
    println!(
        "{games} games, {plies} plies, {} MB of PGN in Chinese notation",
        files.iter().map(|(_, pgn)| pgn.len()).sum::<usize>() / 1_000_000
    );

    let server = TestServer::start();
    for run in ["import", "import again"] {
        let start = Instant::now();
        let counts = server.import(&files).pop().unwrap()["counts"].take();
        println!("{run}: {:.1?}, {counts}", start.elapsed());
    }
    let file = server.folder.path().join("library.sqlite");
    let total = server.search(&[])["total"].take();
    println!(
        "library: {total} games of xiangqi, {} MB",
        file.metadata().unwrap().len() / 1_000_000
    );
    let library = rusqlite::Connection::open(file).unwrap();
    let as_if_old = "DELETE FROM filings; UPDATE games SET ecco = NULL, outset = NULL, line = NULL;
                     INSERT INTO backlog SELECT id FROM games";
    library.execute_batch(as_if_old).unwrap();
    let start = Instant::now();
    server.request("POST", "/api/library/upgrade", &[], &[]);
    println!("upgrade: {:.1?}\n", start.elapsed());

    println!("{:40}{:>12}{:>12}", "query", "median ms", "slowest ms");
    let time = |name: &str, route: &str, filter: &dyn Fn(&Record) -> Filter| {
        time_queries(&server, name, route, samples.iter().map(filter));
    };
    let given = |name, value: &str| (name, value.to_owned());
    let position = |record: &Record, ply: usize| {
        let node = record.main_line().take(ply).last().unwrap_or(NodeId::ROOT);
        vec![("fen", record.position(node).fen()), given("mirrors", "true")]
    };
    let tag = |record: &Record, field, name| vec![given(field, record.tags().get(name).unwrap())];
    let player = |record: &Record| tag(record, "player", "Black");
    let broad = || vec![given("since", "1960"), given("ecco", "A00-E99"), given("folder", "棋谱")];
    for ply in [0, 1, 4, 10, 40] {
        time(&format!("position after {ply} plies"), "games", &|record| position(record, ply));
    }
    time("player", "games", &player);
    time("event", "games", &|record| tag(record, "event", "Event"));
    time("date", "games", &|_| vec![given("since", "1960")]);
    time("opening", "games", &|_| vec![given("ecco", "A")]);
    time("folder", "games", &|_| vec![given("folder", "棋谱")]);
    time("player and starting position", "games", &|it| [player(it), position(it, 0)].concat());
    let many_players = || vec![given("player", &letter.to_string())];
    time("the start, by every filter at once", "games", &|record| {
        [many_players(), broad(), position(record, 0)].concat()
    });
    time("list of folders", "folders", &|_| vec![]);
    time("folders and files by name", "folders", &|record| tag(record, "name", "Black"));
    time("list of players", "players", &|_| vec![]);
    time("preparation", "preparation", &player);
    time("preparation, the most games", "preparation", &|_| vec![given("player", veteran)]);
    time("preparation, the commonest letter", "preparation", &|_| many_players());
}

/// The item that comes most often.
fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> T {
    let mut counts = BTreeMap::<T, usize>::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).expect("the games have players").0
}

fn time_queries(
    server: &TestServer,
    name: &str,
    route: &str,
    filters: impl Iterator<Item = Filter>,
) {
    let mut times = Vec::new();
    for filter in filters {
        let filter: Vec<_> = filter.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let address = with_query(&format!("/api/library/{route}"), &filter);
        let start = Instant::now();
        let (status, answer) = server.get(&address);
        times.push(start.elapsed());
        assert!(status == 200 && answer["total"] != 0, "{name} found nothing: {answer}");
    }
    times.sort();
    let [median, slowest] = [times.len() / 2, times.len() - 1]
        .map(|at| times[at].div_duration_f64(Duration::from_millis(1)));
    println!("{name:40}{median:>12.1}{slowest:>12.1}");
}
