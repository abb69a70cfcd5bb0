//! PGN and JSON of games from files.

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
    for (format, notation) in [
        (Format::Pgn, Notation::Chinese),
        (Format::Pgn, Notation::Algebraic),
        (Format::Json, Notation::Iccs),
    ] {
        let writer = Writer::new(Vec::new(), format).notation(notation);
        let text: String = records.iter().map(|record| writer.text_of(record).unwrap().0).collect();
        let entries: Vec<_> = Reader::from_text(&text).with_defined_games().collect();
        assert_eq!(entries.len(), 14);
        for (entry, record) in entries.into_iter().zip(&records) {
            assert_eq!(entry.problems, []);
            assert!(entry.record.as_ref() == Some(record), "{}", record.to_pgn(notation));
        }
        assert!(Reader::from_text(&text).all(|entry| entry.record.is_none()));
    }
    for format in [Format::Xqf, Format::DhtmlXq] {
        let error = Writer::new(Vec::new(), format).write(&records[9]).unwrap_err().to_string();
        assert_eq!(error, format!("{format} cannot hold a game of shogi; use plain pgn or json"));
    }
}

fn rules(name: &str) -> RuleSet {
    RuleSet::Defined(Definition::shipped(name).unwrap())
}

#[test]
fn algebraic_notation_names_each_move_once() {
    for (game, fen, texts) in [
        ("chess", "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6", "O-O O-O-O exd6 e6 bxa8=Q+ b8=N Rxa8+"),
        ("chess", "7k/8/8/B7/8/8/8/B3B2K b", "Kg8"),
        ("chess", "8/7k/8/B7/8/8/8/B3B2K w", "Ba1c3 B5c3 Bec3"),
        ("crazyhouse", "6k1/5ppp/8/8/8/8/8/Q~3K3[R] w", "R@e8# Qa8#"),
        ("shogi", "4k4/9/9/2P3S2/9/9/9/+R8/4K4[G] w", "c7 c7+ Sg7+ +Re2 G@e8"),
        ("xiangqihouse", "3k5/9/9/2P1P4/9/9/9/R8/9/R3K4[] w", "cd7 ed7 R1a2 Ra10+"),
    ] {
        let position = rules(game).parse_fen(fen).unwrap();
        let written = position.legal_moves().into_iter().map(|mv| {
            let text = Notation::Algebraic.write(&position, mv);
            assert_eq!(Notation::read(&position, &text), Ok(mv), "{text}");
            text
        });
        let written: Vec<_> = written.collect();
        for text in texts.split(' ') {
            assert!(written.iter().any(|known| known == text), "{text} in {written:?}");
        }
    }
}

#[test]
fn chess_is_read_as_its_sites_write_it() {
    let text = "[White \"A\"]\n[Black \"B\"]\n[Variant \"Standard\"]\n\n\
        1.e4 { [%clk 0:03:00] } 1... e5 2. Nf3 Nc6 3. Bc4 Nd4?! 4. 0-0 (4. Nxe5 Qg5) a6 $2\n\
        5. Ng5 h6 6. Qh5 b5 7. Bxf7+ Ke7 8. a3 Kd6 9. Re1 Nf6 1-0";
    let entry = Reader::from_text(text).rules(rules("chess")).next().unwrap();
    assert_eq!(entry.problems, []);
    let record = entry.record.unwrap();
    assert_eq!(
        record.final_position().fen(),
        "r1bq1b1r/2pp1Bp1/p2k1n1p/1p2p1NQ/3nP3/P7/1PPP1PPP/RNB1R1K1 w - - 3 10"
    );
    let pgn = record.to_pgn(Notation::Algebraic);
    assert!(pgn.starts_with("[White \"A\"]") && pgn.contains("4. O-O (4. Nxe5 Qg5)"), "{pgn}");
    assert_eq!(read(&pgn).record, Some(record));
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
        ("[Variant \"chess\"]\n\n1. e4 Nd5 *", "no piece of the side to move fits"),
        ("[Variant \"chess\"]\n\n1. Nf3 e5 2. d3 d5 3. Nd2 *", "b1d2 or f3d2"),
        (r#"{"variant": "chess", "moves": ["e2e4", "a8a6"]}"#, "blocked on a7"),
        ("[Variant \"defined\"]\n\n1. e2e4 *", "the tag Definition is missing"),
        ("[Variant \"defined\"]\n[Definition \"format%20=%209\"]\n\n*", "format 9"),
        ("[Variant \"shogi\"]\n[FEN \"9/9 w\"]\n\n*", "needs 9 rows"),
    ] {
        let error = read(text).into_record().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
