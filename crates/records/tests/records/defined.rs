//! PGN of games from files.

use chuhe_records::{Entry, Format, NodeId, Notation, Reader, Record, Writer};
use chuhe_rules::defined::Definition;
use chuhe_rules::{Position, RuleSet};

fn read(text: &str) -> Entry {
    Reader::from_text(text).with_defined_games().next().unwrap()
}

fn random_record(rules: RuleSet, rng: &mut fastrand::Rng) -> Record {
    let (mut record, mut node) = (Record::new(rules.start()), NodeId::ROOT);
    for ply in 0..160 {
        let legal = record.position(node).legal_moves();
        let Some(mv) = rng.choice(legal.iter().copied()) else { break };
        let next = record.add_move(node, mv).unwrap();
        if ply % 40 == 3 {
            record.add_move(node, legal[0]).unwrap();
            record.notes_mut(next).add_comment("Not e2e4.");
        }
        node = next;
    }
    record
}

#[test]
fn every_game_comes_back_whole() {
    let own =
        "format = 1\r\nname = \"xiangqi\" # [\\ 100% 象\nextends = 'janggi'\npieces.N.moves = 'N'";
    let shipped = Definition::shipped_names().map(|name| Definition::shipped(name).unwrap());
    let mut games: Vec<_> = shipped.chain(Definition::parse(own)).map(RuleSet::Defined).collect();
    games.push(
        RuleSet::Defined(Definition::shipped("asakura-shogi").unwrap())
            .with_switches("elephant-drops=on")
            .unwrap(),
    );
    let mut rng = fastrand::Rng::with_seed(1);
    let records: Vec<_> = games.into_iter().map(|rules| random_record(rules, &mut rng)).collect();
    let text: String =
        records.iter().map(|record| record.to_pgn(Notation::Chinese) + "\n").collect();

    let entries: Vec<_> = Reader::from_text(&text).with_defined_games().collect();
    assert_eq!(entries.len(), 14);
    for (entry, record) in entries.into_iter().zip(&records) {
        assert_eq!((&entry.problems[..], entry.record.as_ref()), (&[][..], Some(record)));
    }
    assert!(Reader::from_text(&text).all(|entry| entry.record.is_none()));
    for format in [Format::Json, Format::Xqf, Format::DhtmlXq] {
        assert!(Writer::new(Vec::new(), format).write(&records[0]).is_err());
    }
}

#[test]
fn faults_are_placed_and_named() {
    let entry = read("[Variant \"chess\"]\n\n1. e2e4 (1. e2e5) e7e5\n2. a1a3 (2. a2a3) a7a6 *");
    let problems: Vec<_> =
        entry.problems.iter().map(|problem| (problem.ply, problem.in_variation)).collect();
    assert_eq!(
        (problems, entry.record.as_ref().unwrap().move_count()),
        (vec![(Some(3), false)], 2)
    );
    assert!(entry.problems[0].to_string().contains("the rook's way is blocked on a2"));

    for (text, message) in [
        ("[Variant \"chess\"]\n\n1. e4 e5 *", "e4"),
        ("[Variant \"defined\"]\n\n1. e2e4 *", "the tag Definition is missing"),
        ("[Variant \"defined\"]\n[Definition \"format%20=%209\"]\n\n*", "format 9"),
        ("[Variant \"shogi\"]\n[FEN \"9/9 w\"]\n\n*", "needs 9 rows"),
    ] {
        let error = read(text).into_record().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
