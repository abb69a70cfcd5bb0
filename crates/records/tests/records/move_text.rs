//! PGN, WXF files, move lists and FEN lists, as programs and people write them.

use chuhe_records::Reader;
use chuhe_rules::{Position, RuleSet, Side, Variant};

use crate::{assert_problem, clean, entries, main_line, move_text, outcome};

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9";
const ENDING: &str = "3k5/9/9/9/9/9/9/9/R8/4K4";

#[track_caller]
fn assert_games(text: &str, lines: &[&str]) {
    assert_eq!(
        outcome(text),
        (lines.iter().map(|&line| line.to_owned()).collect(), vec![]),
        "{text}"
    );
}

#[test]
fn pasted_moves_read_alike() {
    for text in [
        "1. h2e2 h9g7 2. h0g2 i9h9",
        "h2e2h9g7h0g2i9h9",
        "7747706279678070\n",
        "1.H2-E2 H9-G7 2.H0-G2 I9-H9 *",
        "1) h2e2, h9g7; 2) h0g2, i9h9.",
        "1. h3e3 h10g8 2. h1g3 i10h10",
        "position startpos moves h2e2 h9g7 h0g2 i9h9",
        "Game 3: 1. h2e2 h9g7 2. h0g2 i9h9",
        "1. Che2 Hg7 2. Hg2 Rh9",
        "1. Che3 Nhg8 2. Ng3 Rh10",
        "1. CHE2 HG7 2. HG2 RH9",
        "1. che2 hg7 2. hg2 rh9",
        "1.C2.5 h8+7 2.H2+3 r9.8",
        "1.C2=5H8+72.H2+3R9=8",
        "1. Ｃ２＝５Ｈ８＋７ 2. Ｈ２＋３Ｒ９＝８",
        "1.炮二平五马8进72.马二进三车9平8",
        "炮二平五，马８进７；马二进三，车９平８。",
        "１．炮二平五\u{3000}馬８進７\n２．傌二進三\u{A0}車９平８",
        "1、炮二平五 马八进七 2、马二进三 车九平八",
        "一、炮二平五 马8进7\n二、马二进三 车9平8",
        "(1)炮二平五 马8进7 (2)马二进三 车9平8",
        "（１）炮二平五 马8进7\n（２）马二进三 车9平8",
        "第1回合 红：炮二平五 黑：马8进7\n第2回合 红：马二进三 黑：车9平8",
        "红方：炮二平五\n黑方：马8进7\n红方：马二进三\n黑方：车9平8",
        "1. 炮 二 平 五  马 8 进 7\n2. 马 二 进 三  车 9 平 8",
        "1. 炮二平五 1. ... 马８进７ 2.\n马二进三 2…… 车９平８",
        "| 1 | 炮二平五 | 马8进7 |\n| 2 | 马二进三 | 车9平8 |",
        "* 炮二平五 马8进7\n* 马二进三 车9平8",
        "- C2=5 H8+7\n- H2+3 R9=8",
        "1\t炮二平五\t马8进7\n2\t马二进三\t车9平8\n",
        "\"h2e2\",\"h9g7\",\"h0g2\",\"i9h9\"",
        "中炮进三兵对屏风马\nECCO：C66 五七炮\n2016.11.5\n\n1. 炮二平五 马８进７\n2. 马二进三 车９平８\n欢迎访问",
        "1. 炮二平五 马８进７ 2. 马二进三 车９平８ 1-0\n=====\n欢迎访问\nhttp://www.example.com/a1/b2",
        "1. h2e2 h9g7 2. h0g2 i9h9\u{1A}\0\0\0\0\0\0\0\0",
    ] {
        assert_games(text, &[OPENING]);
    }
}

#[test]
fn variations_nest_and_repeat_and_comments_hold_anything() {
    let text = "{a} {b (c)} 1. h2e2{d}$1 ({e} 1. c3c4 g6g5 (1... b7c7!?)) (1. g0e2) h9g7 ; f {g\n2. h0g2 +- 1-0 {h}";
    let expected = "{a b (c)} 1. h2e2 $1 {d} ({e} 1. c3c4 g6g5 (1... b7c7 $5)) (1. g0e2) 1... h9g7 {f ｛g} 2. h0g2 $18 {h} 1-0";
    assert_eq!(move_text(&clean(text)), expected);
    assert_eq!(
        main_line(&clean("h2e2 {see\n[Event \"x\"]\n1. c3c4} h9g7 {an {inner} one}")),
        "h2e2 h9g7"
    );
    assert_eq!(
        move_text(&clean("1. 炮二平五（红优） 马８进７｛好｝")),
        "1. h2e2 {红优} 1... h9g7 {好} *"
    );
}

#[test]
fn tags_hold_anything() {
    let text = "[White \"a]; 炮二平五\"][Event \"the \"Big\" cup\"]\n\n[Site \"C:\\games\\\"]\n[Title \"one\ntwo\"]\n[Result \"黑方胜\"]\n[Date \"\"]\n［Round “3”］\nh2e2";
    let record = clean(text);
    let expected = [
        ("Red", "a]; 炮二平五"),
        ("Event", "the \"Big\" cup"),
        ("Site", "C:\\games\\"),
        ("Title", "one\ntwo"),
        ("Result", "0-1"),
        ("Date", ""),
        ("Round", "3"),
    ];
    assert_eq!(record.tags().iter().collect::<Vec<_>>(), expected);
}

#[test]
fn labelled_lines_become_tags() {
    let record = clean(
        "标题：试局\n比赛日期：2016年  比赛地点：北京\n红    方：张三  耗时：2分\n黑方:\n1. 炮二平五\n结果：红胜",
    );
    let expected = [
        ("Title", "试局"),
        ("Date", "2016年"),
        ("Site", "北京"),
        ("Red", "张三"),
        ("Result", "1-0"),
    ];
    assert_eq!(record.tags().iter().collect::<Vec<_>>(), expected);
}

#[test]
fn wxf_files_have_keywords_and_braces_that_are_no_comment() {
    let game = "FORMAT\tWXF\nGAME\nRED  a b ; 1200 ;;\nRESULT 0-1\n/*fast*/\n\nSTART{\n1. C2.5! h8+7 !!2. H2+3 r9.8 }END\n";
    let record = clean(game);
    assert_eq!(move_text(&record), "{fast} 1. h2e2 $1 h9g7 $3 2. h0g2 i9h9 0-1");
    assert_eq!(
        (record.tags().get("Red"), record.tags().get("RedElo")),
        (Some("a b"), Some("1200"))
    );
    let diagram = "FORMAT WXF\nFEN 3k5/9/9/9/9/9/9/9/H8/4K4 b\nSTART{\n}END\n";
    assert_games(&[game, diagram, diagram, game].concat(), &[OPENING, "", "", OPENING]);
}

#[test]
fn games_part_with_or_without_results() {
    assert_games(
        "[Red \"a\"]\nh2e2\n[Red \"b\"]\nb2e2 * [Red \"c\"] *\n[Red \"d\"]\n\n[Site \"e\"]\n[Red \"e\"]\nc3c4",
        &["h2e2", "b2e2", "", "", "c3c4"],
    );
    assert_games(
        "1. h2e2 1-0\n1. b2e2 h9g7\n2. b0c2\n\n1. c3c4",
        &["h2e2", "b2e2 h9g7 b0c2", "c3c4"],
    );
    assert_games("标题：一\n炮二平五\n标题：二\n炮八平五", &["h2e2", "b2e2"]);
    assert_games(
        "A - B\nh2e2 h9g7 h0g2\nC - D\nh2e2 h7e7 h0g2\n",
        &["h2e2 h9g7 h0g2", "h2e2 h7e7 h0g2"],
    );
    assert_games(
        "h2e2 h9g7 h0g2 i9h9\nc3c4 g6g5 b0c2 b9c7",
        &["h2e2 h9g7 h0g2 i9h9 c3c4 g6g5 b0c2 b9c7"],
    );
}

#[test]
fn fens_have_many_tails() {
    for tail in ["", " w", " r", " w 0 1", " r - - 0 0", " -b", "[] w - - 0 1"] {
        for text in [
            format!("{ENDING}{tail}\n"),
            format!("[FEN \"{ENDING}{tail}\"]"),
            format!("FEN ：{ENDING}{tail}"),
        ] {
            assert_eq!(clean(text).start().fen(), format!("{ENDING} w - - 0 1"));
        }
    }
    assert_games(
        &format!(
            "{ENDING} w, a1d1, 1-0\nposition fen {ENDING} w - - 0 1 moves a1a9\n{ENDING} w 1. Ra2"
        ),
        &["a1d1", "a1a9", "a1a2"],
    );
    assert_games(&format!("# list\n1. {ENDING} b 第一局\n2. {ENDING}\n"), &["", ""]);
    assert_games(&format!("[FEN_INDEX \"1\"]\n[FEN \"{ENDING}\"]\n").repeat(3), &["", "", ""]);
}

#[test]
fn the_owner_of_the_first_move_starts() {
    for moves in [
        "1. 将４进１",
        "将4进1 车九进一",
        "1. ... d9d8",
        "1. ...D9-D8",
        "d9d8",
        "k4+1 R9+1",
        "1... Kd8",
    ] {
        let record = clean(format!("[FEN \"{ENDING} w\"]\n{moves}"));
        assert_eq!((record.start().turn(), &main_line(&record)[..4]), (Side::Black, "d9d8"));
    }
    assert_eq!(clean(format!("{ENDING} b\n车九进一")).start().turn(), Side::Red);
    assert_games("马８进７ 炮二平五", &["h9g7 h2e2"]);
    assert_games("炮2平5 马8进7", &["h2e2 h9g7"]);
    assert_problem(
        format!("{ENDING} w\nK4+1"),
        &["d9d8"],
        "warning: game 1, ply 0: took Black to move first",
    );
    assert_problem(
        format!("{ENDING} w\n帅四进一"),
        &[""],
        "error: game 1, ply 1, line 2: `帅四进一`: no piece",
    );
}

#[test]
fn ranks_count_from_whichever_makes_the_moves_legal() {
    assert_games("h3e3 h8e8", &["h2e2 h7e7"]);
    assert_games("Pc5 Pg6", &["c3c4 g6g5"]);
    assert_problem(
        format!("{ENDING} w Ra4"),
        &["a1a4"],
        "warning: game 1: the moves are legal whether ranks count",
    );
}

#[test]
fn an_unmarked_tandem_is_settled_by_the_moves_after_it() {
    let start = "3k5/9/9/6P2/9/6P2/9/9/9/4K4 w\n";
    assert_games(&format!("{start}P3+1 K4+1 P-.4"), &["g4g5 d9d8 g5f5"]);
    assert_problem(
        format!("{start}P3+1 K4+1"),
        &["g6g7 d9d8"],
        "warning: game 1, ply 1, line 2: `P3+1` could be g6g7 or g4g5",
    );
    assert_problem(
        "3k5/9/9/9/9/9/9/9/R7R/5K3 w Ke0 Kd8 Re1",
        &["f0e0 d9d8"],
        "error: game 1, ply 3, line 1: `Re1`: ambiguous",
    );
}

#[test]
fn a_record_plays_on_past_a_repetition() {
    assert_eq!(clean("h0g2 h9g7 g2h0 g7h9 ".repeat(40)).to_game().moves().len(), 160);
}

#[test]
fn a_game_states_its_rules_or_takes_the_readers() {
    let asakura = RuleSet::parse(Variant::Asakura, "general=king").unwrap();
    let rules =
        |text| Reader::from_text(text).rules(asakura).next().unwrap().record.unwrap().rule_set();
    assert_eq!(rules("h2h9 i9h9 N@e4"), asakura);
    assert_eq!(rules("[Variant \"Xiangqi\"] h2e2"), RuleSet::default());
    assert_eq!(
        clean("[Variant \"asakura\"][Rules \"general=king\"] ２一炮 同車 ５六馬打").rule_set(),
        asakura
    );
    assert_eq!(clean("[Rules \"Asian\"] h2e2").tags().get("Rules"), Some("Asian"));
    assert_eq!(entries("[Variant \"crazyhouse\"] e2e4")[0].record, None);
}

#[test]
fn tags_that_share_a_line_after_a_blank_one_are_of_one_game() {
    let text = "\n[Red \"a\"] [Event \"e\"] 1. h2e2 *\n[Red \"b\"] [Black \"c\"] 1. c3c4 *";
    let games = Vec::from_iter(entries(text).into_iter().map(|entry| entry.record.unwrap()));
    assert_eq!(games, text.trim().lines().map(clean).collect::<Vec<_>>());
}
