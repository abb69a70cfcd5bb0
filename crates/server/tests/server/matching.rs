//! What the library takes for the same name, the same game and the same file.

use chuhe_rules::{Position, RuleSet};
use serde_json::{Value, json};

use crate::TestServer;

fn added(server: &TestServer, name: &str, text: &str) -> Value {
    server.import(&[(name, text.as_bytes())]).pop().unwrap()["counts"]["added"].take()
}

fn total(server: &TestServer, filter: &[(&str, &str)]) -> Value {
    server.search(filter)["total"].take()
}

fn some_moves(plies: usize) -> String {
    let (mut position, mut random) = (RuleSet::default().start(), fastrand::Rng::with_seed(1));
    let next = |_| {
        let mv = *random.choice(&position.legal_moves()[..]).unwrap();
        position.make(mv);
        format!("{mv} ")
    };
    (0..plies).map(next).collect()
}

#[test]
fn a_short_game_is_one_with_another_only_at_one_event() {
    let server = TestServer::start();
    let (year, draw) = ("1990", "1/2-1/2");
    let cases = [
        (year, 12, draw, [("全国象棋个人赛", "?"), ("全国象棋团体赛", "?")], 2),
        (year, 30, draw, [("Spring Cup", "?"), ("Autumn Cup", "?")], 2),
        ("?", 12, draw, [("第7届五羊杯", "?"), ("第8届五羊杯", "?")], 2),
        (year, 12, draw, [("Match", "1"), ("Match", "第3轮")], 2),
        (year, 4, "1-0", [("Spring Cup", "?"), ("Autumn Cup", "?")], 2),
        (year, 12, draw, [("1990年全国象棋个人赛", "?"), ("全國象棋個人錦標賽", "?")], 1),
        (year, 12, draw, [("“五羊杯”赛(第07届)", "3"), ("第7届五羊杯象棋赛", "第3轮")], 1),
        (year, 12, draw, [("Spring Cup 1990", "?"), ("The SPRING cup", "2")], 1),
        (year, 12, draw, [("?", "?"), ("Spring Cup", "?")], 1),
        ("1990.04.26", 12, draw, [("Ann v Bo", "?"), ("Spring Cup", "?")], 1),
        (year, 70, draw, [("Nationals", "?"), ("Championship of China", "?")], 1),
        (year, 30, "1-0", [("Nationals", "?"), ("Championship of China", "?")], 1),
    ];
    for (case, (date, plies, result, events, games)) in cases.into_iter().enumerate() {
        let moves = some_moves(plies);
        let game = |(event, round)| {
            let tags = format!("[Event \"{event}\"] [Round \"{round}\"] [Date \"{date}\"]");
            format!("{tags} [Red \"P{case}\"] [Black \"Bo\"]\n{moves}{result}\n\n")
        };
        let both = events.map(game).concat();
        assert_eq!([(); 2].map(|()| added(&server, "a.pgn", &both)), [games, 0], "{events:?}");
    }
}

#[test]
fn two_files_of_one_name_are_two_sources() {
    let server = TestServer::start();
    let [first, second] = ["1. h2e2 *\n\n[Red \"A\"] 1. b2e2 *", "1. c3c4 *"];
    server.import(&[("1.pgn", first.as_bytes()), ("1.pgn", second.as_bytes())]);
    added(&server, "1.pgn", "1. g3g4 *");
    let counts = || ["1.pgn", "1.pgn (2)", "1.pgn (3)"].map(|it| total(&server, &[("source", it)]));
    assert_eq!(counts(), [2, 1, 1]);

    server.call("DELETE", "/api/library/games/1", &[]);
    assert_eq!(added(&server, "1.pgn", first), 1);
    assert_eq!(counts(), [2, 1, 1]);
    server.call("DELETE", "/api/library/games?origin=imported&source=1.pgn", &[]);
    assert_eq!(counts(), [0, 1, 1]);
}

#[test]
fn either_script_and_separate_words_find_a_game() {
    let server = TestServer::start();
    let games = r#"[Event "全國象棋錦標賽 決賽"] [Date "1956"] [Red "許銀川"] [Black "Ann Lee"] h2e2 *

[Event "1956年全国象棋锦标赛预赛"] [Red "吕钦"] [Black "Ann Wu"] c3c4 *"#;
    assert_eq!(added(&server, "a.pgn", games), 2);
    assert_eq!(added(&server, "b.pgn", &games.replace("許銀", "许银").replace("吕钦", "呂欽")), 0);
    for (name, words, found) in [
        ("player", "许银川", 1),
        ("player", "呂欽", 1),
        ("player", "lee ann", 1),
        ("player", "lee wu", 0),
        ("opponent", "银 许", 1),
        ("event", "1956 决赛", 1),
        ("event", "錦標賽\u{3000}１９５６", 2),
        ("event", "1957 决赛", 0),
    ] {
        assert_eq!(total(&server, &[(name, words)]), found, "{words}");
    }
}

#[test]
fn played_games_are_found_by_the_names_shown() {
    let server = TestServer::start();
    let computer =
        json!({ "red": { "kind": "human" }, "black": { "kind": "computer", "level": 2 } });
    for choices in [json!({}), json!({ "players": computer })] {
        server.join(&server.new_game(choices), None).play("h2e2");
    }
    let computer = "电脑 · {level} 级";
    let names =
        json!({ "you": "你", "friend": "朋友", "computer": computer, "sides": ["红方", "黑方"] });
    for (player, found) in
        [("电脑", 1), ("电脑 2级", 1), ("1 级", 0), ("你", 1), ("黑方", 1), ("朋友", 0)]
    {
        assert_eq!(total(&server, &[("player", player), ("names", &names.to_string())]), found);
    }
    for (player, side, found) in
        [("computer", "black", 1), ("you", "black", 0), ("Player", "red", 2), ("Red", "red", 1)]
    {
        assert_eq!(total(&server, &[("player", player), ("side", side)]), found, "{player}");
    }
}
