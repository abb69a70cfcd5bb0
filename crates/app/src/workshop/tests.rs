use chuhe_rules::{Leaves, RuleSet};
use fastrand::Rng;
use serde_json::{Value, json};

use super::moves::{Brush, Mode, Moves, Symmetry, Way};
use super::*;

fn edited(text: &str, edits: &[Value]) -> WorkshopView {
    WorkshopRequest { text: text.to_owned(), edits: edits.to_vec() }.answer().unwrap()
}

fn from(game: &str, edits: &[Value]) -> WorkshopView {
    edited(&edit::beginning(game).unwrap(), edits)
}

/// What a file that has no fault says below its head.
#[track_caller]
fn differences(game: &str, edits: &[Value]) -> String {
    let view = from(game, edits);
    assert_eq!(view.fault.map(|fault| fault.to_string()), None, "{}", view.text);
    view.text.replacen(&edit::beginning(game).unwrap(), "", 1).trim().to_owned()
}

fn set(key: &str, value: Value) -> Value {
    json!({ "type": "set", "key": key, "value": value })
}

fn click(key: &str, to: [i8; 2], brush: &str) -> Value {
    let [way, mode, symmetry] = brush.split(' ').collect::<Vec<_>>()[..] else { panic!("{brush}") };
    let way = Some(way).filter(|&way| way != "erase");
    json!({ "type": "move", "key": key, "to": to, "brush": { "way": way, "mode": mode, "symmetry": symmetry } })
}

fn place(piece: &str, point: &str) -> Value {
    json!({ "type": "place", "piece": piece, "point": point })
}

fn resize(files: usize, ranks: usize) -> Value {
    json!({ "type": "resize", "files": files, "ranks": ranks })
}

#[test]
fn a_designers_wishes_are_a_few_clicks_each() {
    assert_eq!(
        differences("asakura", &[set("pieces.P.drop-bans", json!(["doubled"]))]),
        "[pieces.P]\ndrop-bans = [\"doubled\"]"
    );
    assert_eq!(
        differences("asakura", &[click("pieces.B.moves", [2, 2], "blockable both all")]),
        "[pieces.B]\nmoves = \"fsW F nA\""
    );
    assert_eq!(
        differences("asakura", &[json!({ "type": "copy-piece", "piece": "B" }), place("E", "e1")]),
        "start = \"rnbakabnr/4e4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4E4/RNBAKABNR w\"\n\n\
         [pieces.E]\nname = \"elephant E\"\nmoves = \"FfsW\"\nroyal = \"beyond\"\nmoves-in.beyond = \"K\""
    );
    assert_eq!(
        differences("asakura", &[place("N", "e2")]),
        "start = \"rnbakabnr/9/1c2n2c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2N2C1/9/RNBAKABNR w\""
    );
    assert_eq!(differences("janggi", &[set("rules.drops", json!(true))]), "[rules]\ndrops = true");
    assert_eq!(
        differences("xiangqi", &[resize(7, 7)]),
        r#"start = "nbakabn/c5c/1p1p1p1/7/1P1P1P1/C5C/NBAKABN w"

[board]
files = 7
ranks = 7
lines = ["c0-e2", "e0-c2"]
river = false

[zones]
palace = "c0-e2"
home = "*0-*3"
beyond = "*4-*6"

[rules]
perpetual = "check""#
    );
}

#[test]
fn clicks_derive_asakura_from_xiangqi() {
    let view = from(
        "xiangqi",
        &[
            json!({ "type": "remove-zone", "zone": "palace" }),
            click("pieces.K.moves", [0, 3], "slide both all"),
            click("pieces.K.moves", [1, 1], "leap both all"),
            set("pieces.B.within", json!(false)),
            click("pieces.B.moves", [2, 2], "erase both all"),
            click("pieces.B.moves", [1, 1], "leap both all"),
            click("pieces.B.moves", [0, 1], "leap both all"),
            click("pieces.B.moves", [0, -1], "leap both single"),
            click("pieces.B.moves-in.beyond", [0, -1], "leap both single"),
            set("pieces.B.royal", json!("beyond")),
            set("rules.facing", json!("allowed")),
            set("rules.drops", json!(true)),
        ],
    );
    let start = RuleSet::Defined(Definition::parse(&view.text).unwrap()).start();
    assert_eq!(start.perft(4, Leaves::Counted), 6_869_914, "{}", view.text);
}

#[test]
fn a_click_that_is_taken_back_leaves_nothing() {
    let line = json!({ "type": "line", "ends": ["f9", "d7"] });
    let paint =
        |inside| json!({ "type": "paint", "zone": "home", "points": ["e5"], "inside": inside });
    let leap = |key| click(key, [1, 3], "leap move mirror");
    for (game, there, back) in [
        ("xiangqi", leap("pieces.C.moves"), leap("pieces.C.moves")),
        ("janggi", leap("pieces.P.moves-in.beyond"), leap("pieces.P.moves-in.beyond")),
        ("xiangqi", line.clone(), line),
        ("manchu", paint(false), paint(true)),
        ("chess", place("R", "a1"), place("R", "a1")),
        ("chess", set("rules.castling", json!(false)), set("rules.castling", json!(true))),
        (
            "chess",
            set("pieces.P.promotes", json!("turning")),
            set("pieces.P.promotes", json!("choice")),
        ),
        (
            "shogi",
            set("pieces.P.promotes", json!("never")),
            set("pieces.P.promotes", json!("turning")),
        ),
        (
            "shogi",
            set("pieces.P.drop-bans", json!([])),
            set("pieces.P.drop-bans", json!(["mate", "doubled"])),
        ),
        ("shogi", set("pieces.R.reuse", json!(false)), set("pieces.R.reuse", json!(true))),
        ("minishogi", resize(7, 9), resize(5, 5)),
        (
            "chess",
            json!({ "type": "add-piece", "model": 3 }),
            json!({ "type": "remove-piece", "piece": "C" }),
        ),
    ] {
        assert_ne!(differences(game, std::slice::from_ref(&there)), "", "{there}");
        assert_eq!(differences(game, &[there.clone(), back]), "", "{there}");
    }
}

#[test]
fn what_a_click_leaves_without_meaning_goes_too() {
    let bans = set("pieces.P.drop-bans", json!(["check"]));
    assert_eq!(
        differences("asakura", &[bans, set("rules.drops", json!(false))]),
        "[rules]\ndrops = false"
    );
    assert_eq!(
        differences("janggi", &[set("rules.passing", json!(false))]),
        "[rules]\npassing = false\nfacing = \"allowed\""
    );
    for game in Definition::shipped_names() {
        for piece in pieces::kinds(&Draft::read(&edit::beginning(game).unwrap()).unwrap()) {
            // Its only fault may lie in where the others now stand.
            let fault = from(game, &[json!({ "type": "remove-piece", "piece": piece })]).fault;
            let is_fine =
                |it: &chuhe_rules::defined::DefinitionError| it.key == "start" || piece == "K";
            assert!(fault.as_ref().is_none_or(is_fine), "{game} {piece} {fault:?}");
        }
    }
}

#[test]
fn comments_and_layout_survive() {
    let text = r#"# Mine
format = 1
name   = 'mine'
extends = "xiangqi"   # for now
board = { river = false }
pieces.N.moves = "N" # unhobbled
pieces.P.moves-in = false

# Drops are the point.
[rules]
# At last
drops = true # as in shogi
"#;
    let edits = [
        click("pieces.N.moves", [0, 1], "leap move all"),
        click("pieces.P.moves-in.palace", [1, 1], "leap both mirror"),
        set("board.style", json!("squares")),
        set("rules.drops", json!(false)),
    ];
    let expected = r#"# Mine
format = 1
name   = 'mine'
extends = "xiangqi"   # for now
board = { river = false, style = "squares" }
pieces.N.moves = "N mW" # unhobbled
pieces.P.moves-in.beyond = false
pieces.P.moves-in.palace = "fW fF"
# Drops are the point.
# At last
# as in shogi
"#;
    assert_eq!(edited(text, &edits).text, expected);
}

#[test]
fn the_controls_work_while_the_file_has_a_fault() {
    let text = format!("{}title = “Mine”\n", edit::beginning("shogi").unwrap());
    let view = edited(&text, &[set("rules.drops", json!(false))]);
    assert_eq!(view.text, format!("{text}\n[rules]\ndrops = false\n"));
    assert_eq!(view.fault.unwrap().line, 4);

    let view = from("xiangqi", &[set("pieces.K.promotes", json!("turning"))]);
    let mended = edited(&view.text, &[json!(view.fix.unwrap())]);
    assert!(
        mended.fault.is_none() && mended.text.contains("facing = \"allowed\""),
        "{}",
        mended.text
    );
}

#[test]
fn any_clicks_are_written_as_notation_that_means_them() {
    let mut rng = Rng::with_seed(1);
    let ways = [Way::Leap, Way::Blockable, Way::Slide, Way::Hop, Way::Grasshopper];
    for _ in 0..150 {
        let mut moves = Moves::read("");
        for _ in 0..rng.usize(1..12) {
            let way = ways.get(rng.usize(..6)).copied();
            let mode = rng.choice([Mode::Both, Mode::Both, Mode::Move, Mode::Capture]).unwrap();
            let symmetry = rng.choice([Symmetry::Single, Symmetry::Mirror, Symmetry::All]).unwrap();
            moves = moves.click((rng.i8(-3..=3), rng.i8(-3..=3)), Brush { way, mode, symmetry });
            assert!(Moves::read(&moves.write()) == moves, "{}", moves.write());
        }
    }
    for notation in ["K", "Q", "mR cpR", "W fF", "fN", "mfW2 cfF", "nN", "gQ", "fsW F", "NN"] {
        assert_eq!(Moves::read(notation).write(), notation);
    }
}

#[test]
fn random_clicks_keep_a_file_readable_and_its_comments_whole() {
    let mut rng = Rng::with_seed(2);
    for game in Definition::shipped_names() {
        let lines = Definition::shipped(game).unwrap().text().lines().enumerate();
        let mut text: String = lines.map(|(number, line)| format!("{line} # {number}\n")).collect();
        let comments = text.matches('#').count();
        for _ in 0..12 {
            let design = json!(edited(&text, &[]).design.unwrap());
            let mut any = |list: &Value| {
                rng.choice(list.as_array().into_iter().flatten().collect::<Vec<_>>())
                    .cloned()
                    .unwrap_or(json!(""))
            };
            let (piece, zone) = (
                any(&design["pieces"]),
                any(&design["zones"])["name"].as_str().unwrap_or("").to_owned(),
            );
            let (row, lists) = (
                any(&design["rows"]),
                json!([design["rules"], design["board"], piece["settings"]]),
            );
            let (point, list) = (any(&row), any(&lists));
            let setting = any(&list);
            let value = any(&setting["choices"])
                .get("value")
                .cloned()
                .unwrap_or(json!(setting["value"] == false));
            let pattern = any(&piece["patterns"]);
            let edit = match rng.u8(..10) {
                0 => resize(rng.usize(..11), rng.usize(..12)),
                1 => json!({ "type": "place", "point": point, "piece": piece["letters"] }),
                2 => {
                    json!({ "type": "paint", "zone": zone, "points": [point], "inside": rng.bool() })
                }
                3 => json!({ "type": "rename-zone", "zone": zone, "name": "New Zone" }),
                4 => {
                    json!({ "type": rng.choice(["copy-piece", "remove-piece"]), "piece": piece["letters"] })
                }
                5 | 6 => click(
                    pattern["key"].as_str().unwrap(),
                    [rng.i8(-3..4), rng.i8(..) % 4],
                    "slide move all",
                ),
                _ => set(setting["key"].as_str().unwrap(), value),
            };
            text = edited(&text, std::slice::from_ref(&edit)).text;
            assert!(text.parse::<toml_edit::DocumentMut>().is_ok(), "{edit}\n{text}");
            assert_eq!(text.matches('#').count(), comments, "{edit}\n{text}");
        }
    }
}
