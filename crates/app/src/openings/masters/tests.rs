use chuhe_records::{Reader, Record};
use chuhe_rules::RuleSet;
use serde_json::Value;

use super::*;
use crate::route::read_query;

const GAMES: &str = r#"
[Red "許銀川"] [Black "呂欽"] [Date "1995-6-7"] 1. h2e2 h9g7 2. h0g2 b9c7 3. i0h0 1-0
[Red "许银川"] [Black "吕钦"] 1. h2e2 h9g7 2. h0g2 b9c7 3. i0h0 *
[Red "呂欽"] [Black "許銀川"] [Date "2001"] 1. b2e2 h9g7 2. b0c2 b9c7 3. g3g4 1/2-1/2
[Red "胡榮華"] [Black "呂欽"] [Date "1980"] 1. g0e2 h7e7 0-1
[Red "Ann"] [Black "Bo"] 1. a0a1 a9a8 2. a1a0 a8a9 3. h2e2 0-1
[FEN "4k4/R8/9/9/9/9/9/9/9/1R1K5 w"] 1. b0b9 1-0
"#;

fn packed(plies: u8) -> Vec<u8> {
    packed_from(GAMES, plies)
}

fn packed_from(games: &str, plies: u8) -> Vec<u8> {
    let mut packer = Packer::default();
    Reader::from_text(games).for_each(|entry| packer.add(&entry.into_record().unwrap()));
    packer.pack(plies).unwrap()
}

/// The number of games, then each move with its own.
fn explored(masters: &Masters, moves: &str, query: &str) -> String {
    let position =
        moves.parse::<Record>().map_or(RuleSet::default().start(), |it| it.final_position());
    let criteria = read_query::<Filter>(query).unwrap().criteria().unwrap();
    let opening = serde_json::to_value(masters.opening(&criteria, &position).unwrap()).unwrap();
    let row = |row: &Value| format!(" {}:{}", row["move"].as_str().unwrap(), row["tally"]["games"]);
    let rows: String = opening["moves"].as_array().unwrap().iter().map(row).collect();
    format!("{}{rows}", opening["tally"]["games"])
}

#[test]
fn copies_mirror_images_and_transpositions_are_merged() {
    let masters = Masters::read(&packed(30)).unwrap();
    assert_eq!(explored(&masters, "", ""), "4 h2e2:2 g0e2:1 i0i1:1");
    assert_eq!(explored(&masters, "1. h2e2 h9g7 2. h0g2 b9c7", ""), "2 i0h0:1 c3c4:1");
    assert_eq!(explored(&masters, "1. b2e2 b9c7 2. b0c2 h9g7", ""), "2 a0b0:1 g3g4:1");
    assert_eq!(explored(&masters, "1. c0e2 b7e7", ""), "1");
    assert_eq!(explored(&masters, "1. e3e4", ""), "0");
    assert_eq!(explored(&Masters::read(&packed(4)).unwrap(), "1. h2e2 h9g7 2. h0g2 b9c7", ""), "2");
}

#[test]
fn games_are_filtered_as_the_librarys_are() {
    let masters = Masters::read(&packed(30)).unwrap();
    for (query, expected) in [
        ("player=吕钦", "3 h2e2:2 g0e2:1"),
        ("player=吕钦&side=red", "1 h2e2:1"),
        ("player=吕钦&opponent=胡", "1 g0e2:1"),
        ("player=吕钦&opponent=吕钦", "0"),
        ("since=1995-06&until=1995-06-07", "1 h2e2:1"),
        ("until=1994", "1 g0e2:1"),
        ("ecco=C", "2 h2e2:2"),
        ("ecco=A27&result=0-1", "1 g0e2:1"),
        ("ecco=A27&result=1-0", "0"),
    ] {
        assert_eq!(explored(&masters, "", query), expected, "{query}");
    }
}

#[test]
fn a_games_facts_are_gathered_from_its_copies_and_its_event() {
    let games = r#"
[Red "廣東 呂欽"] [Event "第19届 1994年五羊杯"] 1. h2e2 h9g7 *
[Red "吕钦"] [Black "胡荣华"] [Date "94-1-6"] 1. b2e2 b9c7 1-0
[Red "吕钦"] [Black "胡荣华"] [Date "12-1-6"] [Event "20081009"] 1. h2e2 h9g7 0-1
[Red "柳大华"] [Event "1981年"] 1. h2e2 h9g7 1-0
"#;
    let masters = Masters::read(&packed_from(games, 30)).unwrap();
    let facts = |line: &file::Line| {
        let [red, black] = line.game.players.map(|it| &masters.collection.names[usize::from(it)]);
        format!("{red}-{black} {} {}", line.game.day, line.game.result.unwrap())
    };
    assert_eq!(
        Vec::from_iter(masters.collection.lines.iter().map(facts)),
        ["廣東呂欽-胡荣华 19940106 1-0", "吕钦-胡荣华 20081009 0-1", "柳大华- 19810000 1-0"]
    );
}

#[test]
fn a_damaged_file_is_refused_or_can_be_explored() {
    let (whole, mut rng, mut refused) = (packed(30), fastrand::Rng::with_seed(1), 0);
    for _ in 0..500 {
        let mut bytes = whole.clone();
        bytes[rng.usize(..whole.len())] = rng.u8(..);
        match Masters::read(&bytes) {
            Some(masters) => {
                assert!(explored(&masters, "", "player=a").starts_with(['0', '1', '2']))
            }
            None => refused += 1,
        }
    }
    assert!(refused > 250, "{refused}");
}

#[test]
fn the_file_that_ships_is_small_and_is_the_source_of_the_repertoire() {
    let bytes = MASTERS.carried.unwrap();
    assert!(bytes.len() < 1_000_000);
    let masters = MASTERS.get().unwrap().as_ref().unwrap();
    let first = explored(masters, "", "");
    assert!(masters.collection.lines.len() > 25_000 && first.contains(" h2e2:1"), "{first}");
    let first_moves = crate::openings::repertoire::written(masters, 2);
    let shipped = include_str!("../../../data/repertoire.tsv").lines();
    let is_first = |row: &&str| ["#", "0\t", "1\t"].iter().any(|start| row.starts_with(start));
    assert_eq!(Vec::from_iter(first_moves.lines()), Vec::from_iter(shipped.filter(is_first)));
}
