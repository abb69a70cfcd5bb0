use chuhe_rules::defined::Definition;
use chuhe_rules::{Leaves, RuleSet};

use crate::shipped;

/// Rows with more nodes are left to the ignored test.
const QUICK: u64 = 6_000_000;

/// `rules` is given the row's first column, which is the FEN where a table has only three.
fn check(table: &str, most: u64, rules: impl Fn(&str) -> RuleSet) {
    let mut checked = 0;
    for row in table.lines().skip(1) {
        let columns: Vec<_> = row.split('\t').collect();
        let [fen, depth, nodes] = *columns.last_chunk().unwrap();
        let nodes: u64 = nodes.parse().unwrap();
        if nodes <= most {
            let position =
                rules(columns[0]).parse_fen(fen).unwrap_or_else(|why| panic!("{row}: {why}"));
            assert_eq!(position.perft(depth.parse().unwrap(), Leaves::Counted), nodes, "{row}");
            checked += 1;
        }
    }
    assert!(checked > 40);
}

pub fn check_asakura(rules: RuleSet) {
    let table = include_str!("../cases/asakura-perft.tsv");
    let usual: Vec<_> = table.lines().filter(|row| row.starts_with(['-', 'r'])).collect();
    check(&usual.join("\n"), QUICK, |_| rules);
}

fn check_twins(most: u64) {
    check(include_str!("../cases/xiangqi-perft.tsv"), most, |_| shipped("xiangqi"));
    check(include_str!("../cases/janggi-perft.tsv"), most, |_| shipped("janggi"));
    let asakura = |switches: &str| shipped("asakura").with_switches(switches).unwrap();
    check(include_str!("../cases/asakura-perft.tsv"), most, asakura);
}

#[test]
fn shipped_games_match_their_table() {
    check(include_str!("../cases/variant-perft.tsv"), u64::MAX, shipped);
}

#[test]
fn the_built_in_games_as_files_match_their_tables() {
    check_twins(QUICK);
}

#[test]
#[ignore = "counts billions of moves"]
fn the_built_in_games_as_files_match_their_deepest_rows() {
    check_twins(u64::MAX);
}

#[test]
fn counts_moves_that_the_table_leaves_out() {
    for (game, fen, depth, nodes) in [
        // A pawn cannot be dropped with mate.
        ("shogi", "8k/9/7+R1/9/9/9/9/9/K8[P] w", 1, 92),
        ("minishogi", "4k/5/3+R1/5/K4[P] w", 1, 32),
        ("minishogi", "+Pgs2/3k1/1Rgbp/2B1+r/K1s2[] w", 4, 119_984),
        // A second royal answers a check.
        ("asakura-shogi", "4k4/9/2r6/4E4/9/9/9/9/2K6 w", 1, 7),
        // Promotions, with castling on either side.
        ("chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
    ] {
        assert_eq!(
            shipped(game).parse_fen(fen).unwrap().perft(depth, Leaves::Counted),
            nodes,
            "{fen}"
        );
    }
}

/// Users' files extend these, and mean something else if they change.
#[test]
fn shipped_games_never_change() {
    let fingerprints: Vec<_> = Definition::shipped_names()
        .map(|name| format!("{:?}", Definition::shipped(name).unwrap()))
        .collect();
    assert_eq!(
        fingerprints,
        [
            "xiangqi (3cc81fc20a2c3cd9)",
            "asakura (b08c25acb7cb1b69)",
            "janggi (b937f770e02afcec)",
            "minixiangqi (e0ea9f895b3c7f91)",
            "manchu (1a94fcb493902afb)",
            "xiangqihouse (110259a79b05640d)",
            "shoshogi (a9d7f6fab0058efc)",
            "asakura-shogi (972baf67f9403dc8)",
            "minishogi (be3b6f8c2229ed02)",
            "shogi (8345ccdcf7f57e81)",
            "chess (213b8495a0da1067)",
            "crazyhouse (69847cb707a4246b)"
        ]
    );
    for name in Definition::shipped_names() {
        Definition::check(Definition::shipped(name).unwrap().text()).unwrap();
    }
}
