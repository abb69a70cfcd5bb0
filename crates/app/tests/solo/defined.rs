//! Games from files.

use chuhe_rules::defined::Definition;

use super::*;

/// Ten ranks that count from 1, and a pawn that is about to choose its promotion.
const TALL: &str = r#"
format = 1
name = "tall"
title = "<b>Tall</b>"
start = "4k/P4/5/5/5/5/5/5/5/K4"
board = { files = 5, ranks = 10 }
zones.last = "*10"
[pieces]
K = { name = "king", moves = "K", royal = true }
R = { name = "rook", moves = "R" }
N = { name = "knight", moves = "N" }
P = { name = "pawn", moves = "fW", promotes-to = ["N", "R"], promotion = "forced", promotion-zone = "last" }
"#;

fn get(app: &Solo, url: &str) -> Value {
    json_of(call(app, "GET", url, &Value::Null))
}

fn post(app: &Solo, url: &str, body: Value) -> Value {
    json_of(call(app, "POST", url, &body))
}

fn open(app: &Solo, text: &str) -> String {
    post(app, "/variants", json!({ "text": text, "keep": true }))["variant"]
        .as_str()
        .unwrap()
        .into()
}

fn bytes_of(app: &Solo, response: Response) -> Vec<u8> {
    let Content::Pieces(mut pieces) = response.content else { panic!("it is not in pieces") };
    std::iter::from_fn(|| pieces.next(app).unwrap()).flatten().collect()
}

/// Plays one move at one screen, and gives the game's address.
fn played(app: &Solo, variant: &str, mv: &str) -> String {
    let players = json!({ "red": { "kind": "human" }, "black": { "kind": "human" } });
    let game = post(app, "/games", json!({ "variant": variant, "players": players }));
    let url = format!("/games/{}", game["id"].as_str().unwrap());
    app.connect(1, &format!("{url}/socket"));
    app.receive(1, json!({ "type": "move", "ply": 0, "move": mv }).to_string());
    assert_eq!(run_until(app, |message| message["added"][0].is_object())["added"][0]["move"], mv);
    app.disconnect(1);
    url
}

#[test]
fn every_shipped_game_is_described_explained_and_played_by_the_computer() {
    let app = app();
    let offered = get(&app, "/variants/more");
    let names = offered.as_array().unwrap().iter().map(|game| game["variant"].as_str().unwrap());
    assert!(names.clone().eq(Definition::game_names()));
    for (page, name) in (1..).zip(names) {
        let (game, guide) =
            (get(&app, &format!("/variants/{name}")), format!("/variants/{name}/guide"));
        for piece in game["pieces"].as_array().unwrap() {
            assert_ne!(piece["name"][0], piece["name"][3], "{name}: it is not translated");
        }
        for piece in get(&app, &guide)["pieces"].as_array().unwrap() {
            assert_eq!(piece["sketches"][0]["caption"], "moves", "{name}");
            assert!(piece["sketches"].as_array().unwrap().iter().all(|it| it["side"] == "red"));
        }
        let legal = post(&app, "/position", json!({ "variant": name }))["legal"].take();
        let players =
            json!({ "red": { "kind": "computer", "level": 1 }, "black": { "kind": "human" } });
        let id = post(&app, "/games", json!({ "variant": name, "players": players }))["id"].take();
        app.connect(page, &format!("/games/{}/socket", id.as_str().unwrap()));
        let shown = run_until(&app, |message| message["added"][0].is_object());
        assert!(legal.as_array().unwrap().contains(&shown["added"][0]["move"]), "{name}");
    }
}

#[test]
fn moves_points_and_refusals_are_in_the_games_own_words() {
    let app = app();
    let tall = open(&app, TALL);
    let after = post(&app, "/position", json!({ "variant": tall, "moves": ["a9a10r"] }));
    assert_eq!((&after["royals"], &after["check"]), (&json!(["a1", "e10"]), &json!(true)));
    let unchosen = post(&app, "/position", json!({ "variant": tall, "moves": ["a9a10"] }));
    assert_eq!(
        unchosen["message"],
        r#"ply 1, a9a10: "a9a10" is not a move: expected a9a10n or a9a10r"#
    );

    let blocked = post(&app, "/position", json!({ "variant": "chess", "moves": ["a1a3"] }));
    let why = ["rule", "letters", "point"].map(|field| blocked["illegal"][field].as_str().unwrap());
    assert_eq!(why, ["path-blocked", "R", "a2"]);
    let mate = json!({ "variant": "chess", "moves": ["f2f3", "e7e5", "g2g4", "d8h4"] });
    assert_eq!(post(&app, "/position", mate)["explanation"]["variant"], "chess");

    let faulty = post(&app, "/variants", json!({ "text": TALL.replace("royal", "regal") }));
    assert_eq!(
        (&faulty["code"], &faulty["detail"]["definition"]["line"]),
        (&json!("bad-rules"), &json!(9))
    );
    assert_eq!(get(&app, &format!("/variants/{}", &tall[..tall.len() - 9]))["code"], "not-found");
}

#[test]
fn a_choice_of_promotion_passes_between_workers() {
    let app = app();
    let players = json!({ "red": { "kind": "human" }, "black": { "kind": "human" } });
    let game = json!({ "variant": "chess", "fen": "6nb/5Ppk/7p/8/8/8/8/K7 w", "players": players });
    app.connect(
        1,
        &format!("/games/{}/socket", post(&app, "/games", game)["id"].as_str().unwrap()),
    );
    app.receive(1, json!({ "type": "hint" }).to_string());
    let hint = run_until(&app, |message| message["type"] == "hint");
    assert_eq!(hint["move"], "f7f8n");
}

#[test]
fn editing_a_file_changes_no_stored_game_and_a_backup_carries_both() {
    let (here, there) = (app(), app());
    let first = open(&here, TALL);
    let game = played(&here, &first, "a9a10r");
    let edited = open(&here, &TALL.replace(r#"moves = "R""#, r#"moves = "B""#));
    played(&here, &edited, "a9a10n");

    let backup = bytes_of(&here, call(&here, "POST", "/backup", &json!({})));
    bytes_of(&there, there.call("POST", "/restore", Arc::new(backup)));
    for app in [&here, &there] {
        let saved = get(app, &game);
        assert_eq!(
            (&saved["start"]["variant"], &saved["moves"]),
            (&json!(first), &json!(["a9a10r"]))
        );
        let offered = get(app, "/variants/more");
        let own = offered.as_array().unwrap().iter().filter(|game| game["own"] == true);
        assert!(own.map(|game| &game["variant"]).eq([&json!(edited)]));
        assert_eq!(get(app, "/library/variants").as_array().unwrap().len(), 2);
        let found = get(app, &format!("/library/games?variant={first}&fen=&mirrors=true"));
        assert_eq!(
            (&found["total"], &found["opening"]["moves"][0]["move"]),
            (&json!(1), &json!("a9a10r"))
        );
    }
    let commented = open(&here, &format!("# The same rules\n{TALL}"));
    assert_eq!(get(&here, &format!("/library/games?variant={commented}"))["total"], 1);
}

#[test]
fn a_record_opens_and_is_saved_without_the_file() {
    let (here, there) = (app(), app());
    let tall = open(&here, TALL);
    played(&here, &tall, "a9a10n");
    let export = format!("/library/export?variant={tall}&notation=algebraic");
    let pgn = Arc::new(bytes_of(&here, call(&here, "GET", &export, &Value::Null)));
    let record = json_of(there.call("POST", "/records/read", pgn.clone()))["record"].take();
    assert_eq!((&record["variant"], &record["nodes"][0]["move"]), (&json!(tall), &json!("a9a10n")));
    assert_eq!(json_of(there.call("POST", "/library/games", pgn))["added"], true);
    assert_eq!(get(&there, "/library/variants")[0]["title"][0], "<b>Tall</b>");
    assert_eq!(get(&there, "/library/games")["total"], 0);
}

#[test]
fn the_guide_shows_each_way_that_a_piece_moves() {
    let app = app();
    let sketches = |game: &str, role: &str| {
        let guide = get(&app, &format!("/variants/{game}"));
        let piece = guide["pieces"].as_array().unwrap().iter().find(|it| it["role"] == role);
        let count = |sketch: &Value, part: &str| sketch[part].as_array().unwrap().len();
        let told = |it: &Value| {
            let counts = ["targets", "zone", "screens", "legs"].map(|part| count(it, part));
            format!("{} {counts:?}", it["caption"].as_str().unwrap())
        };
        piece.unwrap()["sketches"].as_array().unwrap().iter().map(told).collect::<Vec<_>>()
    };
    assert_eq!(
        sketches("chess/guide", "P"),
        [
            "moves [3, 0, 0, 0]",
            "movesHere [4, 8, 0, 0]",
            "within [0, 56, 0, 0]",
            "promotesHere [0, 8, 0, 0]"
        ]
    );
    assert_eq!(sketches("minixiangqi/guide", "C"), ["moves [12, 0, 0, 0]", "hops [8, 0, 4, 0]"]);
    assert_eq!(sketches("minixiangqi/guide", "N"), ["moves [8, 0, 0, 4]"]);
    assert_eq!(sketches("shogi/guide", "N")[2], "droppedHere [0, 63, 0, 0]");
    assert_eq!(sketches("asakura-shogi/guide?rules=drops=off", "N").len(), 2);
}
