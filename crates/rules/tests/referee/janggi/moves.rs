//! Which moves are legal in janggi.

use chuhe_rules::{
    Bitboard, Formation, Janggi, Leaves, Move, MoveKind, MoveList, Point, Position, RuleSet, Side,
    Variant, perft,
};

use super::janggi;
use crate::support::{mv, rows};

const PERFT: &str = include_str!("../../cases/janggi-perft.tsv");

#[test]
fn every_perft_count_is_right_in_every_symmetry() {
    for row in rows(PERFT) {
        let setup = row[0].parse::<Janggi>().unwrap().setup();
        for setup in [setup.mirrored(), setup.with_sides_swapped(), setup] {
            let position = Janggi::new(&setup, Default::default()).unwrap();
            let count = perft(&position, row[1].parse().unwrap(), Leaves::Counted);
            assert_eq!(count.to_string(), row[2], "{setup} at depth {}", row[1]);
        }
    }
}

#[test]
fn the_sixteen_starting_positions_differ() {
    let rules = RuleSet::new(Variant::Janggi);
    let start = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";
    assert_eq!(rules.start().fen(), start);
    let mut fens = std::collections::HashSet::new();
    for cho in Formation::ALL {
        for han in Formation::ALL {
            fens.insert(rules.position(&Formation::setup(cho, han)).unwrap().fen());
        }
    }
    assert_eq!(fens.len(), 16);
}

fn targets(fen: &str, from: &str) -> String {
    let moves = janggi("", fen, "").legal_moves();
    let mut names: Vec<_> =
        moves.iter().filter_map(|mv| mv.to_string().strip_prefix(from).map(String::from)).collect();
    names.sort();
    names.join(" ")
}

#[test]
fn pieces_follow_the_palace_diagonals() {
    assert_eq!(targets("3k5/9/9/9/9/9/9/9/4K4/9 w", "e1"), "d0 d1 d2 e0 e1 e2 f0 f1 f2");
    assert_eq!(targets("3k5/9/9/9/9/9/9/9/5K3/4A4 w", "e0"), "d0 e1 f0");
    assert_eq!(targets("9/5k3/2nR1n3/3p5/9/9/9/9/9/4K4 w", "d7"), "c7 d6 d8 d9 e7 e8 f7 f9");
    assert_eq!(targets("3k5/4a4/3C5/9/9/9/9/9/9/4K4 w", "d7"), "f9");
    assert_eq!(targets("4k4/9/3P5/9/9/9/9/9/9/5K3 w", "d7"), "c7 d8 e7 e8");
}

#[test]
fn a_refusal_says_why() {
    let start = RuleSet::new(Variant::Janggi).start().fen();
    for (fen, text, why) in [
        (&start[..], "b2e2", "the cannon needs a piece to jump over"),
        (&start, "b2b8", "the cannon cannot jump the cannon on b7"),
        (&start, "b2b2", "a pass is written as the general's move to its own point: e1e1"),
        ("3k5/9/9/9/9/9/9/1N7/9/2B1K4 w", "c0a3", "the elephant's way is blocked on b2"),
        (&start, "c0e2", "the elephant does not move that way"),
        (&start, "a3a2", "a soldier cannot move backwards"),
        ("3k5/9/c8/9/9/9/P8/9/9/C3K4 w", "a0a7", "a cannon cannot capture a cannon"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w", "e0f1", "the general moves diagonally only along a line"),
        ("3k5/9/9/9/9/9/9/9/9/5K3 w", "f0g0", "the general cannot leave the palace"),
        ("3k5/9/9/9/9/9/9/9/9/r3K4 w", "e0e0", "you cannot pass while in check"),
        ("4k4/9/9/9/9/9/9/9/R8/4K4 w", "a1a2", "the generals face each other"),
        ("4k4/9/9/9/9/9/9/9/R8/4K4 w", "e0e1", "the generals face each other"),
    ] {
        let refusal = janggi("", fen, "").play(mv(text)).unwrap_err().to_string();
        assert!(refusal.starts_with(why), "{text}: {refusal}");
    }
}

#[test]
fn faults_are_listed_with_janggis_names_for_the_sides() {
    let error = RuleSet::new(Variant::Janggi).parse_fen("9/9/9/9/9/9/9/P8/9/4K4 w").unwrap_err();
    assert_eq!(
        error.to_string(),
        "impossible position: Cho's soldier can never reach a2; Han's general is missing"
    );
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<_> = moves.into_iter().collect();
    moves.sort();
    moves
}

/// The generator, the test of a single move and the questions about attacks are separate code.
fn assert_consistent(position: &mut Janggi) {
    let (fen, board) = (position.fen(), position.board().clone());
    let legal = sorted(position.legal_moves());
    let own = board.by_side(position.turn()).into_iter();
    let candidates = own.flat_map(|from| Point::all().map(move |to| Move::new(from, to)));
    assert_eq!(legal, sorted(candidates.filter(|&mv| position.is_legal(mv))), "{fen}");
    assert_eq!(position.count_legal_moves(), legal.len(), "{fen}");
    assert_eq!(position.pass(), legal.iter().copied().find(|mv| mv.is_pass()), "{fen}");

    for (kind, captures) in [(MoveKind::Captures, true), (MoveKind::Quiets, false)] {
        let mut part = MoveList::new();
        position.generate(kind, &mut part);
        let expected = legal.iter().filter(|&&mv| position.captured_by(mv).is_some() == captures);
        assert_eq!(sorted(part), sorted(expected.copied()), "{fen}");
    }
    for side in Side::ALL {
        for target in Point::all() {
            let attacks = |&from: &Point| position.attacks_from(from).contains(target);
            let expected: Bitboard = board.by_side(side).into_iter().filter(attacks).collect();
            assert_eq!(position.attackers(target, side), expected, "{fen}: {target}");
        }
    }
    let before = position.clone();
    for mv in legal {
        let undo = position.make(mv);
        assert_eq!(position.is_check(), before.gives_check(mv), "{fen}: {mv}");
        assert_eq!(
            position.fen().parse::<Janggi>().unwrap().hash(),
            position.hash(),
            "{fen}: {mv}"
        );
        position.unmake(mv, undo);
        assert_eq!(*position, before, "{mv}");
    }
    let undo = position.make_null();
    assert!(!position.follows_pass());
    position.unmake_null(undo);
    assert_eq!(*position, before);
}

#[test]
fn random_play_keeps_every_answer_consistent() {
    let mut random = fastrand::Rng::with_seed(8);
    for row in rows(PERFT) {
        let mut position: Janggi = row[0].parse().unwrap();
        for _ in 0..80 {
            assert_consistent(&mut position);
            let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
            position.make(mv);
        }
    }
}
