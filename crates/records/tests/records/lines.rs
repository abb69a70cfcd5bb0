//! Every part of a file is read or reported, whatever lines are deleted, inserted or swapped.

use chuhe_records::{Format, Notation, Record};
use chuhe_rules::{Move, Position, RuleSet, Variant};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{entries, random, written};

/// A word that stands for a user's text. A number after it tells one from another.
const MARK: &str = "zzq";

/// A line of a file, and the moves on it.
type Line = (String, usize);

struct File {
    lines: Vec<Line>,
    moves: Vec<Move>,
    is_numbered: bool,
}

fn plain<const N: usize>(lines: [&str; N]) -> Vec<Line> {
    lines.map(|line| (line.to_owned(), 0)).into()
}

fn digits(mv: Move) -> [String; 2] {
    [mv.from().unwrap(), mv.to()]
        .map(|at| format!("{}{}", at.file().index(), 9 - at.rank().index()))
}

fn good_file(rng: &mut Rng) -> File {
    let kind = rng.u8(..8);
    let start = RuleSet::new(if kind == 0 { Variant::Janggi } else { Variant::Xiangqi }).start();
    let (mut position, mut moves) = (start.clone(), Vec::new());
    while let Some(&mv) = rng.choice(position.legal_moves().iter()).filter(|_| moves.len() < 12) {
        position.make(mv);
        moves.push(mv);
    }
    let numbered = |notation: Notation, plies: usize| -> Vec<Line> {
        let texts = notation.write_line(&start, moves.iter().copied());
        let line =
            |(n, texts): (usize, &[String])| (format!("{n}. {}", texts.join(" ")), texts.len());
        (1..).zip(texts.chunks(plies)).map(line).collect()
    };
    let pairs = numbered(*rng.choice(Notation::ALL).unwrap(), 2);
    let each = |line: fn(Move) -> String| moves.iter().map(|&mv| (line(mv), 1)).collect();
    let (head, body, foot) = match kind {
        0 => (
            plain(["[대회명 \"zzq1\"]", "[Variant \"janggi\"]", ""]),
            numbered(Notation::Korean, 1),
            vec![],
        ),
        1 | 2 => {
            (plain(["[Event \"zzq1\"]", "[Red \"zzq2\"]", "", "{zzq3}"]), pairs, plain(["1-0"]))
        }
        3 => (plain(["标题：zzq1", "红方：zzq2", "about zzq3"]), pairs, plain(["红胜"])),
        4 => (
            plain(["FORMAT WXF", "RED zzq1", "START{"]),
            numbered(Notation::Wxf, 2),
            plain(["}END"]),
        ),
        5 => {
            let list: String = moves.iter().flat_map(|&mv| digits(mv)).collect();
            (
                plain(["[DhtmlXQ]", "[DhtmlXQ_red]zzq1[/DhtmlXQ_red]"]),
                vec![(format!("[DhtmlXQ_movelist]{list}[/DhtmlXQ_movelist]"), moves.len())],
                plain(["[DhtmlXQ_comment1]zzq2[/DhtmlXQ_comment1]", "[/DhtmlXQ]"]),
            )
        }
        6 => (
            plain(["<ChineseChessRecord>", "<Head>", "<Red>zzq1</Red>", "</Head>", "<MoveList>"]),
            each(|mv| format!("<Move value=\"{}\" />", digits(mv).join("-"))),
            plain(["</MoveList>", "</ChineseChessRecord>"]),
        ),
        _ => (
            plain(["<n red=\"zzq1\">"]),
            each(|mv| format!("<n m=\"{mv}\">")),
            vec![("</n>".to_owned(), 0); moves.len() + 1],
        ),
    };
    File { lines: [head, body, foot].concat(), moves, is_numbered: kind < 5 }
}

fn mangle(lines: &mut Vec<Line>, rng: &mut Rng) {
    let strangers = [
        "It rained on zzq4.",
        "雨天 zzq5",
        "7. zzq6 zzq7",
        "[Site \"zzq8\"]",
        "[Red \"zzq9\"]",
        "[zzq10]",
        "(zzq11)",
        "# zzq12",
        "来源：zzq13",
        "[DhtmlXQ_place]zzq14[/DhtmlXQ_place]",
        "<Note>zzq15</Note>",
        "{\"moves\":[],\"comment\":\"zzq16\"}",
    ];
    let (at, other) = (rng.usize(..lines.len()), rng.usize(..lines.len()));
    match rng.u8(..4) {
        0 => drop(lines.remove(at)),
        1 => lines.swap(at, other),
        2 => lines.insert(at, lines[other].clone()),
        _ => lines.insert(at + rng.usize(..2), (rng.choice(strangers).unwrap().to_owned(), 0)),
    }
}

fn marks(text: &str) -> Vec<u32> {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(MARK).skip(1).filter_map(number).collect()
}

proptest! {
    #![proptest_config(random::config(2000))]

    #[test]
    fn a_file_without_problems_has_been_read_whole(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let File { mut lines, moves, is_numbered } = good_file(rng);
        let changes = rng.u8(..4);
        (0..changes).for_each(|_| mangle(&mut lines, rng));
        let text: String = lines.iter().map(|(line, _)| format!("{line}\n")).collect();
        let entries = entries(&text);
        if entries.iter().any(|entry| !entry.problems.is_empty()) {
            prop_assert!(changes > 0, "{text}");
            return Ok(());
        }

        let records: Vec<Record> = entries.into_iter().flat_map(|entry| entry.record).collect();
        let json = records.iter().flat_map(|record| written(record, Format::Json, Notation::Iccs).0);
        let kept = marks(&String::from_utf8(json.collect()).unwrap());
        prop_assert!(marks(&text).iter().all(|mark| kept.contains(mark)), "{text}");
        lines.sort();
        lines.dedup();
        let stated: usize = lines.iter().map(|(_, moves)| moves).sum();
        prop_assert!(records.iter().map(Record::move_count).sum::<usize>() >= stated, "{text}");
        // Only lines that are missing at the very end leave no trace in the numbers.
        for record in records.iter().filter(|_| is_numbered) {
            prop_assert!(moves.starts_with(&Vec::from_iter(record.main_moves())), "{text}");
        }
    }
}
