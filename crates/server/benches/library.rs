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
use library_client::with_query;

const GAMES: usize = 100_000;
const PLAYERS: u32 = 5000;
/// Has every tenth game.
const VETERAN: &str = "老将";
const GAMES_IN_A_FOLDER: usize = 2000;
/// Each kind of search is timed with the positions and names of this many games.
const SAMPLES: usize = 100;

type Filter = Vec<(&'static str, String)>;

fn main() {
    let games = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(GAMES);
    let mut random = Rng::with_seed(1);
    let (mut files, mut plies, mut samples) = (Vec::new(), 0, Vec::new());
    for number in 0..games {
        let record = generate(&mut random);
        let path = format!("棋谱/{}/{number:08}.pgn", number / GAMES_IN_A_FOLDER);
        files.push((path, record.to_pgn(Notation::Chinese)));
        plies += record.move_count();
        if number % games.div_ceil(SAMPLES) == 0 {
            samples.push(record);
        }
    }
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
    println!("library: {} MB", file.metadata().unwrap().len() / 1_000_000);
    let library = rusqlite::Connection::open(file).unwrap();
    let as_if_old = "DELETE FROM filings; UPDATE games SET ecco = NULL, outset = NULL;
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
    let player = |record: &Record| tag(record, "player", "Red");
    let broad = || vec![given("since", "1960"), given("ecco", "A00-E99"), given("folder", "棋谱")];
    for ply in [0, 1, 4, 10, 40] {
        time(&format!("position after {ply} plies"), "games", &|record| position(record, ply));
    }
    time("player", "games", &player);
    time("event", "games", &|record| tag(record, "event", "Event"));
    time("date", "games", &|record| tag(record, "since", "Date"));
    time("opening", "games", &|_| vec![given("ecco", "A")]);
    time("folder", "games", &|_| vec![given("folder", "棋谱")]);
    time("player and starting position", "games", &|it| [player(it), position(it, 0)].concat());
    time("all games, by every filter at once", "games", &|record| {
        [vec![given("player", "棋手")], broad(), position(record, 0)].concat()
    });
    time("list of folders", "folders", &|_| vec![]);
    time("folders and files by name", "folders", &|_| vec![given("name", "49")]);
    time("list of players", "players", &|_| vec![]);
    time("preparation", "preparation", &player);
    time("preparation, a tenth of all games", "preparation", &|_| vec![given("player", VETERAN)]);
    time("preparation, all games", "preparation", &|_| vec![given("player", "棋手")]);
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
    if random.u32(..10) == 0 {
        tags.set(if random.bool() { "Red" } else { "Black" }, VETERAN);
    }
    record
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
