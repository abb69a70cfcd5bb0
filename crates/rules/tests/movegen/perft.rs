//! The published counts. `cargo test --release -- --ignored` runs the deepest rows too.

use std::ops::RangeBounds;

use chuhe_rules::{AnyPosition, Leaves, Position, RuleSet, Variant};

const TABLES: &[(Variant, &str)] = &[
    (Variant::Xiangqi, include_str!("../cases/xiangqi-perft.tsv")),
    (Variant::Asakura, include_str!("../cases/asakura-perft.tsv")),
];

const QUICK: u64 = 30_000_000;

fn rows() -> impl Iterator<Item = (AnyPosition, u32, u64)> {
    TABLES.iter().flat_map(|&(variant, table)| {
        table.lines().skip(1).map(move |row| {
            let mut cells = row.rsplit('\t');
            let [nodes, depth, fen] = [(); 3].map(|()| cells.next().unwrap());
            let switches = cells.next().filter(|&switches| switches != "-").unwrap_or("");
            let position = RuleSet::parse(variant, switches).unwrap().parse_fen(fen).unwrap();
            (position, depth.parse().unwrap(), nodes.parse().unwrap())
        })
    })
}

fn check_rows(sizes: impl RangeBounds<u64>, leaves: Leaves) {
    let mut checked = 0;
    for (position, depth, nodes) in rows().filter(|(.., nodes)| sizes.contains(nodes)) {
        assert_eq!(position.perft(depth, leaves), nodes, "{} to depth {depth}", position.fen());
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn counted_leaves() {
    check_rows(..QUICK, Leaves::Counted);
}

#[test]
fn made_leaves() {
    check_rows(..QUICK / 100, Leaves::Made);
}

#[test]
#[ignore = "slow"]
fn deepest_rows() {
    check_rows(QUICK.., Leaves::Counted);
}
