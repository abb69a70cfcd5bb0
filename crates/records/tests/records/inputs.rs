//! The kinds of file that users bring: those of `tests/inputs`, and their kin.

use std::fs;
use std::path::Path;

use chuhe_records::{Format, Notation};
use chuhe_rules::{Position, Side};

use crate::{assert_problem, clean, entries, main_line, move_text, outcome, written};

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9";
const UBB: &str = "[DhtmlXQ]\n[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]\n[/DhtmlXQ]\n";

#[test]
fn each_input_gives_its_moves_and_text_or_a_message() {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    for row in fs::read_to_string(tests.join("inputs.tsv")).unwrap().lines().skip(1) {
        let [file, moves, has, or_else, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let bytes = fs::read(tests.join("inputs").join(file)).unwrap();
        let (lines, problems) = outcome(&bytes);
        if moves.is_empty() {
            assert_ne!(problems, [""; 0], "{file}");
            continue;
        }
        assert_eq!(lines.join(" | "), moves, "{file}");
        assert!(problems.is_empty() || or_else == "message", "{file}: {problems:?}");
        let json =
            written(entries(&bytes)[0].record.as_ref().unwrap(), Format::Json, Notation::Iccs);
        assert!(String::from_utf8(json.0).unwrap().contains(has), "{file}");
    }
}

#[test]
fn numbers_of_any_shape_are_read_and_checked() {
    for numbers in [
        "① ② ③",
        "⑴ ⑵ ⑶",
        "⒈ ⒉ ⒊",
        "❶ ❷ ❸",
        "一、 二、 三、",
        "1) 2) 3)",
        "(1) (2) (3)",
        "1\t 2\t 3\t",
    ] {
        let [one, two, three] = numbers.split(' ').collect::<Vec<_>>()[..] else { unreachable!() };
        let text = |second| format!("{one}炮二平五 马8进7\n{second}马二进三 车9平8");
        assert_eq!(main_line(&clean(text(two))), OPENING);
        assert_problem(
            text(three),
            &["h2e2 h9g7"],
            "error: game 1, ply 3, line 2: `马二进三`: numbered 3",
        );
    }
}

#[test]
fn numbers_may_count_plies_pairs_or_lines() {
    for text in [
        "1. h2e2 2. h9g7 3. h0g2 4. i9h9",
        "1. h9g7 2. h2e2 i9h9 3. h0g2",
        "1. h9g7 h2e2 2. i9h9 h0g2",
        "h2e2 h9g7 2. h0g2 i9h9",
        "1. h2e2 h9g7 h0g2 i9h9\n2. c3c4 g6g5 b0c2 b9c7\n3. a3a4",
    ] {
        assert!(clean(text).move_count() >= 4);
    }
}

#[test]
fn a_missing_line_ends_the_game_and_a_misprint_does_not() {
    let swapped = "1. h2e2 h9g7\n3. c3c4 g6g5\n2. h0g2 i9h9\n4. b0c2";
    assert_problem(swapped, &["h2e2 h9g7"], "error: game 1, ply 3, line 2");
    assert_problem(
        "2. h0g2 h9g7",
        &[""],
        "error: game 1, ply 1, line 1: `h0g2`: numbered 2 where 1",
    );
    assert_problem("1. h2e2 h9g7\n3. c3c4", &["h2e2 h9g7"], "error: game 1, ply 3, line 2");
    assert_problem(
        "1. h9g7\n2. h2e2 i9h9\n4. c3c4",
        &["h9g7 h2e2 i9h9"],
        "error: game 1, ply 4, line 3",
    );
    assert_problem(
        "1. 79졸78 2. 41병42\n5. 71졸72",
        &["i3h3 a6b6"],
        "error: game 1, ply 3, line 2",
    );
    assert_problem(
        "1. h2e2 h9g7 22. h0g2 i9h9 3. c3c4",
        &["h2e2 h9g7 h0g2 i9h9 c3c4"],
        "warning: game 1, ply 3, line 1: this move is numbered 22 where 2 is due",
    );
    assert_problem(
        "1. h2e2 (1. c3c4 g6g5\n3. b0c2) h9g7",
        &["h2e2 h9g7"],
        "warning: game 1, ply 3 in a variation",
    );
    assert_problem(
        "3k5/9/9/9/9/9/9/9/R8/4K4 w\n31. 车九进一",
        &["a1a2"],
        "warning: game 1, ply 1, line 2",
    );
}

#[test]
fn prose_stays_with_the_game_that_it_is_about() {
    let texts = |text| -> Vec<_> {
        entries(text).iter().map(|e| move_text(e.record.as_ref().unwrap())).collect()
    };
    assert_eq!(
        texts("Rain\n1. h2e2 1-0 on time\nSnow\n1. b2e2 *"),
        ["{Rain} 1. h2e2 {on time} 1-0", "{Snow} 1. b2e2 *"]
    );
    assert_eq!(
        texts("[Red \"a\"]\nh2e2 1-0\nWell played\n\n[Red \"b\"]\nb2e2"),
        ["1. h2e2 {Well played} 1-0", "1. b2e2 *"]
    );
    assert_eq!(texts("Puzzle 3: 3k5/9/9/9/9/9/9/9/R8/4K4 w"), ["{Puzzle 3:} *"]);
    assert_eq!(
        texts("h2e2 1-0\n=====\n判和\n欢迎访问象棋网\nhttp://example.com/"),
        ["1. h2e2 {判和} 1-0"]
    );
}

#[test]
fn what_may_be_moves_is_reported() {
    assert_problem("1. h2e2 ♘♘", &["h2e2"], "warning: game 1, ply 1, line 1: `♘♘`");
    assert_problem(
        "1. h2e2 (fine) +7.25/12 h9g7",
        &["h2e2 h9g7"],
        "warning: game 1, ply 1, line 1: `7.25/12`",
    );
    assert_problem(
        "[Red \"a\"]\n1. Kanone zwei\n",
        &[""],
        "warning: game 1, line 2: `1. Kanone zwei`",
    );
    assert_problem(
        "[Red \"a\"]\nKanone zwei\n1-0",
        &[""],
        "warning: game 1, line 2: `Kanone zwei`",
    );
    assert_problem("1. h2e2 00:15 h9g7", &["h2e2 h9g7"], "warning: game 1, ply 1, line 1: `00:15`");
    assert_problem(
        "[Red \"a\"]\n[Red \"b\"]\nh2e2",
        &["h2e2"],
        "warning: game 1, line 2: the tag Red is given twice",
    );
    assert_problem(
        "标题：一\n炮二平五\n\n红方：张三",
        &["h2e2"],
        "error: game 2, line 4: skipped `红方：张三`",
    );
    assert_problem(
        UBB.replace("\n[/", "\nlost\n[/"),
        &["h2e2 h9g7"],
        "warning: game 1, line 3: skipped `lost`",
    );
    assert_problem(
        format!("[DhtmlXQ_length]9[/DhtmlXQ_length]{}", &UBB[9..]),
        &["h2e2 h9g7"],
        "warning: game 1, line 1: the record states 9",
    );
}

#[test]
fn formats_follow_one_another_in_any_order() {
    let games = [
        "[Red \"a\"]\n1. h2e2 h9g7 *\n",
        "1. 炮二平五 马8进7 1-0\n",
        UBB,
        "{\"moves\":[\"h2e2\",\"h9g7\"]}\n",
        include_str!("../inputs/ccbridge.cbf"),
        include_str!("../inputs/pengfei.pfc"),
    ];
    for first in games {
        for second in games {
            let text = [first, second, first].concat();
            assert_eq!(outcome(&text), (vec!["h2e2 h9g7".to_owned(); 3], vec![]), "{text}");
        }
    }
    let (lines, problems) = outcome(format!("Look at this: {UBB}Nice, no?"));
    assert_eq!((lines.len(), problems.len()), (1, 2), "{problems:?}");
}

#[test]
fn a_pass_is_a_move_only_where_one_may_pass() {
    for pass in ["--", "pass", "(pass)", "Z0", "0000", "@@@@", "패스", "Ke8"] {
        let text = format!("[Variant \"janggi\"]\n1. ih3 {pass} 2. Hg2");
        assert_eq!(main_line(&clean(text)), "i3h3 e8e8 h0g2", "{pass}");
    }
    assert_eq!(main_line(&clean("1. 79졸78 2. -- 3. 71졸72")), "i3h3 e8e8 a3b3");
    assert_eq!(main_line(&clean("1. h2e2 -- h9g7\n2. h0g2 --\n------")), "h2e2 h9g7 h0g2");
    assert_eq!(clean("1. -- 马8进7").start().turn(), Side::Black);
}

#[test]
fn janggi_set_ups_go_by_several_names() {
    for tags in [
        "[초배치 \"상마상마\"][한배치 \"상마상마\"]",
        "[초상차림 \"왼상\"][한상차림 \"오른상 차림\"]",
    ] {
        let fen = clean(format!("{tags}\n1. 71졸72")).start().fen();
        assert!(fen.starts_with("rbna1abnr") && fen.contains("RBNA1ABNR"), "{fen}");
    }
}

#[test]
fn json_tags_may_be_numbers_or_stand_beside_the_moves() {
    let record = clean(r#"{"tags":{"Rated":true,"Site":null},"red":"a","moves":["h2e2"]}"#);
    assert_eq!(record, clean("[Rated \"true\"][Red \"a\"] h2e2"));
    assert_problem(
        r#"{"tags":{"Red":["a"]},"moves":[]}"#,
        &[""],
        "warning: game 1, line 1: skipped `Red: [",
    );
    assert_problem(
        r#"[{"moves":1},{"moves":["h2e2"]}]"#,
        &["h2e2"],
        "error: game 1, line 1: not a game in JSON",
    );
}

#[test]
fn vietnamese_is_told_from_wxf_by_the_whole_game() {
    for text in [
        "1. P2-5M8.7\n2. M2.3X9-8",
        "Nước 1: P2 - 5  M8 . 7\nNước 2: M2 . 3  X9 - 8",
        "1) p2–5 m8.7 2) m2.3 x9-8",
        "1. Pháo 2 bình 5 | Mã 8 tiến 7\n2. MÃ 2 TẤN 3 | Xe 9 binh 8",
        "1. Pha\u{301}o 2 bi\u{300}nh 5 Ma\u{303} 8 ta\u{302}\u{301}n 7 2. M2.3 X9-8",
    ] {
        assert_eq!(main_line(&clean(text)), OPENING, "{text}");
    }
    assert_eq!(main_line(&clean("1. B7.1 B7.1 2. P2.1")), "c3c4 g6g5 h2h3");
    let both = "3k5/9/9/9/4P4/9/9/9/4C4/5K3 w";
    assert_eq!(main_line(&clean(format!("{both} P5.4 K4+1"))), "e5f5 d9d8");
    assert_problem(format!("{both} P5.4 Tg4.1"), &[""], "error: game 1, ply 1");
    let tandem = "3k5/9/9/9/9/4C4/9/4C4/9/5K3 w";
    assert_eq!(
        main_line(&clean(format!("{tandem} Pt.2 Tg4.1 Pháo sau thoái 1"))),
        "e4e6 d9d8 e2e1"
    );
    let pgn = clean("h2e2 h9g7 c3c4 f9e8 e2e1 c9e7 b0c2 e9f9").to_pgn(Notation::Vietnamese);
    assert!(pgn.contains("1. P2-5 M8.7 2. B7.1 S6.5 3. P5/1 T3.5 4. M8.7 Tg5-6"), "{pgn}");
}
