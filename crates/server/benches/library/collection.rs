//! The games to import, each with the folder that it is in.

use std::collections::HashSet;
use std::path::Path;

use chuhe_records::{Reader, Record};
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Position, RuleSet};
use fastrand::Rng;
use walkdir::WalkDir;

const PLAYERS: u32 = 5000;
/// Has every tenth game.
const VETERAN: &str = "老将";
const GAMES_IN_A_FOLDER: usize = 2000;

pub type Games = Box<dyn Iterator<Item = (String, Record)>>;

/// The different games in a folder, over and over. Each round gives Red's name another ending, so
/// that none is a duplicate.
pub fn real(folder: &Path) -> Games {
    let (mut games, mut lines) = (Vec::new(), HashSet::new());
    for file in WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap) {
        if !file.file_type().is_file() {
            continue;
        }
        let within = file.path().parent().and_then(|it| it.strip_prefix(folder).ok());
        let within = within.expect("name a folder").display().to_string();
        let records = Reader::open(file.path()).unwrap().flat_map(|entry| entry.into_record());
        let new = records.filter(|record| lines.insert(record.main_moves().collect::<Vec<_>>()));
        games.extend(new.map(|record| (within.clone(), record)));
    }
    assert!(!games.is_empty(), "{} has no games", folder.display());
    println!("{} different games in {}", games.len(), folder.display());
    Box::new((0..).map(move |number: usize| {
        let (round, (within, mut record)) =
            (number / games.len(), games[number % games.len()].clone());
        let red = format!("{} {round}", record.tags().get("Red").unwrap_or_default());
        record.tags_mut().set("Red", red);
        (format!("{round}/{within}"), record)
    }))
}

pub fn generated() -> Games {
    let mut random = Rng::with_seed(1);
    let folder = |number: usize| (number / GAMES_IN_A_FOLDER).to_string();
    Box::new((0..).map(move |number| (folder(number), generate(&mut random))))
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
