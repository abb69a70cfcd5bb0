//! Preparing for an opponent.

use serde_json::{Value, json};

use crate::TestServer;
use crate::library_client::with_query;

/// Each row is the players, the moves with the result, and how often that game was played.
fn stocked(tags: &str, rows: &[(&str, &str, &str, u32)]) -> TestServer {
    let (server, mut text, mut year) = (TestServer::start(), String::new(), 1990);
    for &(red, black, moves, times) in rows {
        for _ in 0..times {
            year += 1;
            text += &format!(
                "{tags}[Red \"{red}\"] [Black \"{black}\"] [Date \"{year}\"]\n{moves}\n\n"
            );
        }
    }
    assert_eq!(
        server.import(&[("games.pgn", text.as_bytes())]).pop().unwrap()["counts"]["damaged"],
        0
    );
    server
}

fn prepare(server: &TestServer, filter: &[(&str, &str)]) -> Value {
    let (status, answer) = server.get(&with_query("/api/library/preparation", filter));
    assert_eq!(status, 200, "{answer}");
    answer
}

fn moves(list: &Value) -> String {
    let moves = list.as_array().unwrap().iter().flat_map(|step| step["move"].as_str());
    moves.collect::<Vec<_>>().join(" ")
}

/// Each one's line, games and score.
fn topics(list: &Value) -> Value {
    let topic =
        |it: &Value| json!([moves(&it["line"]["steps"]), it["tally"]["games"], it["score"]]);
    list.as_array().unwrap().iter().map(topic).collect()
}

#[test]
fn it_tells_what_a_player_plays_and_where_they_lose() {
    let server = stocked(
        "",
        &[
            ("Bo", "許銀川", "h2e2 h9g7 h0g2 i9h9 0-1", 6),
            ("Bo", "許銀川", "h2e2 h7e7 h0g2 h9g7 1-0", 2),
            ("Cy", "廣東 許銀川", "b2e2 b7e7 b0c2 b9c7 1-0", 1),
            ("Cy", "許銀川", "h2e2 h7e7 h0g2 h9g7 1/2-1/2", 1),
            ("Cy", "許銀川", "g0e2 h7d7 *", 1),
            ("許銀川", "Bo", "c3c4 g6g5 1-0", 2),
            ("Bo", "Cy", "h2e2 h7e7 0-1", 3),
        ],
    );
    let found = prepare(&server, &[("player", "许银川")]);
    let names = json!([{ "name": "許銀川", "games": 12 }, { "name": "廣東 許銀川", "games": 1 }]);
    assert_eq!(found["names"], names);
    let (red, black) = (&found["red"], &found["black"]);
    assert_eq!(
        json!([red["total"], red["score"], red["weak"], red["losses"]]),
        json!([2, 1.0, [], []])
    );
    assert_eq!(moves(&red["choices"][0]["opening"]["moves"]), "c3c4");

    assert_eq!(json!([black["total"], black["score"]]), json!([11, 0.65]));
    let choice = &black["choices"][0];
    assert_eq!(
        [moves(&choice["line"]["steps"]), moves(&choice["opening"]["moves"])],
        ["h2e2", "h9g7 h7e7"]
    );
    assert_eq!(choice["opening"]["moves"][1]["tally"]["games"], 4);
    let openings = json!([
        ["h2e2 h9g7 h0g2 i9h9", 6, 1.0],
        ["h2e2 h7e7 h0g2 h9g7", 4, 0.125],
        ["g0e2 h7d7", 1, null]
    ]);
    assert_eq!(topics(&black["openings"]), openings);
    assert_eq!(topics(&black["weak"]), json!([["h2e2 h7e7", 4, 0.125]]));
    assert_eq!([0, 1, 2].map(|at| black["losses"][at]["id"].clone()), [9, 8, 7]);

    assert_eq!(
        prepare(&server, &[("player", "\"許銀川\""), ("since", "1998")])["black"]["total"],
        3
    );
    assert_eq!(prepare(&server, &[("player", "nobody")])["red"]["openings"], json!([]));
    assert_eq!(server.get("/api/library/preparation?player=%20").0, 400);
    let players = server.get("/api/library/players?player=o").1;
    assert_eq!(players, json!([{ "name": "Bo", "games": 13 }]));
}

#[test]
fn a_game_counts_once_however_many_records_tell_of_it() {
    let long = format!("h2e2 {} 1-0", "b7c7 b2c2 c7b7 c2b2 ".repeat(6));
    let short = "h2e2 h7e7 1/2-1/2";
    let records = [
        ("Ann", "2019.06.30", &*long),
        ("Hanoi Ann", "2019", &long),
        ("Ann", "", &long),
        ("Ann", "2001", &long),
        ("Ann", "2019.06.30", short),
        ("Hanoi Ann", "2019.06.30", short),
        ("Hanoi Ann", "2019.07.01", short),
        ("Ann", "", short),
    ];
    let text = records.map(|(red, date, moves)| {
        format!("[Red \"{red}\"] [Black \"Bo\"] [Date \"{date}\"]\n{moves}\n\n")
    });
    let server = TestServer::start();
    server.import(&[("games.pgn", text.concat().as_bytes())]);
    let red = prepare(&server, &[("player", "ann")])["red"].take();
    assert_eq!([&red["total"], &red["repeats"]], [8, 3]);
    assert_eq!(red["tally"], json!({ "games": 5, "redWins": 2, "draws": 3, "blackWins": 0 }));
}

#[test]
fn a_game_without_codes_is_told_by_its_first_moves() {
    let rows = [
        ("Ann", "Bo", "a3b3 a6b6 e1e1 1-0", 2),
        ("Ann", "Bo", "i3h3 i6h6 0-1", 1),
        ("Ann", "Bo", "c3d3 c6d6 0-1", 1),
    ];
    let server = stocked("[Variant \"janggi\"]", &rows);
    let red = prepare(&server, &[("variant", "janggi"), ("player", "ann")])["red"].take();
    assert_eq!(
        topics(&red["openings"]),
        json!([["a3b3 a6b6 e1e1", 3, 2.0 / 3.0], ["c3d3 c6d6", 1, 0.0]])
    );
    assert_eq!(json!([red["openings"][0]["ecco"], red["openings"][0]["shared"]]), json!([null, 2]));
}
