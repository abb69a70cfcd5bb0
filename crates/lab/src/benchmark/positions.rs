//! What the benchmarks run on.

use chuhe_rules::{AnyPosition, RuleSet, Variant};

const MIDDLEGAMES: &[(Variant, &str)] = &[
    (Variant::Xiangqi, "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w"),
    (Variant::Xiangqi, "1C2ka3/9/C1Nab1n2/p3p3p/6p2/9/P3P3P/3AB4/3p2c2/c1BAK4 w"),
    (Variant::Xiangqi, "r1ba1abn1/4kr3/2n6/p1p1p1p1p/1c7/P3P4/2P3P1P/NC3C1c1/9/R1BAKABNR w"),
    (Variant::Xiangqi, "rnb1ka1n1/9/5ac1b/2p1p4/pc4p1C/2P1P1P2/P6CP/4B4/4A4/R1BNKAR2 w"),
    (Variant::Xiangqi, "2naka2r/3r2c2/b7b/2p1p3p/2P1P4/6p1P/p1c2C1C1/3A4N/3K4R/RNBA2B2 b"),
    (Variant::Asakura, "c1ba1b2C/9/3n2C1R/p1p2ka2/p1n1p4/2C6/PKP1P1A2/NRP1n1pa1/1B2b4/2R1p1r2[] b"),
    (Variant::Asakura, "rPk3b2/2b3a1r/np1a4n/6p1p/R1p1pcp2/1C3CC1P/2P1P4/1B7/9/1N1AKABNR[] b"),
    (Variant::Asakura, "1ab4ar/r8/n4b2n/pC2p1p2/c1p5p/1RP1k1P2/P1N1C3P/5B3/2A5C/1NBAK1R2[p] b"),
    (Variant::Asakura, "rn1k1a3/7rp/1b1ac4/p1p1p1pcp/3Bc4/6P1P/PNc1P1A2/5B3/4A1N2/RNBK4R[] w"),
    (Variant::Asakura, "6r2/2a2PA1p/3r2c2/1rp3KC1/4P4/P8/P3bbP1P/1p4b2/6AN1/RNBA3Nc[NPc] w"),
    (Variant::Janggi, "1n1kaabn1/cr2N4/5C1c1/p1pNp3p/9/9/P1PbP1P1P/3r1p3/4A4/R1BA1KB1R b"),
    (Variant::Janggi, "rnb1a1b1r/3ak4/1c5cn/4p1p2/p3p4/2P5p/1P1PB1PP1/NC1A2NCR/4K4/R1BA5 w"),
    (Variant::Janggi, "r1b1ka3/3a1n3/2n1c2c1/2ppb1pp1/p8/9/1PP1BPPP1/1C2C1N2/R8/1N1AKAB2 w"),
    (Variant::Janggi, "3a1a3/n3k4/4c2c1/b3nppp1/1pp6/2P6/1P2Nr2P/1C2C4/3R4N/2BAKAB2 w"),
    (Variant::Janggi, "4kcb2/4aa3/4c1n2/4b1pp1/1pp3r2/3p5/1PPPN2PP/3BC4/R7C/2BAKA3 w"),
];

/// A game's starting position, then its middlegames.
pub fn positions(variant: Variant) -> Vec<AnyPosition> {
    let rules = RuleSet::new(variant);
    let fens = MIDDLEGAMES.iter().filter(|(game, _)| *game == variant);
    let middlegames =
        fens.map(|(_, fen)| rules.parse_fen(fen).expect("the table's FENs are valid"));
    std::iter::once(rules.start()).chain(middlegames).collect()
}
