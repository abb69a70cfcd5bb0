//! Games at the owner's screen.

use serde_json::{Value, json};

use crate::TestServer;
use crate::client::players;

const MATE_IN_ONE: &str = "3k5/R8/8R/9/9/9/9/9/9/4K4 w";

#[test]
fn a_game_is_played_to_mate_and_taken_back() {
    let server = TestServer::start();
    let id = server.new_game(json!({ "fen": MATE_IN_ONE }));
    let mut page = server.join(&id, None);
    page.play("i7i9");
    assert_eq!(page.ending(), "1-0 checkmate");
    assert_eq!(page.try_play("d9d8").unwrap_err()["error"]["code"], "game-over");

    page.offer("take-back");
    page.wait_for(|page| page.moves.is_empty());
    assert!(page.outcome().is_null());
    page.play("a8a7");
    assert_eq!(server.saved_moves(&id), ["a8a7"]);
}

#[test]
fn an_illegal_move_says_why_and_a_repeated_message_is_played_once() {
    let server = TestServer::start();
    let mut page = server.join(&server.new_game(json!({})), None);
    let refusal = page.try_play("b0d1").unwrap_err();
    assert_eq!(refusal["error"]["illegal"], json!({ "kind": "leg-blocked", "point": "c0" }));
    assert_eq!(refusal["error"]["message"], "the horse's leg on c0 is blocked");

    page.play("h2e2");
    assert_eq!(page.refusal_of(json!({ "type": "move", "ply": 0, "move": "h2e2" })), "stale");
    assert_eq!(page.refusal_of(json!({ "type": "move", "ply": 1, "move": "z" })), "bad-request");
    assert_eq!(page.refusal_of(json!("nonsense")), "bad-request");
    page.play("h9g7");
}

#[test]
fn refusals_call_the_sides_as_the_game_does() {
    let server = TestServer::start();
    let fen = "3k5/9/9/9/9/9/9/9/R8/4K4 w";
    let mut page = server.join(&server.new_game(json!({ "variant": "janggi", "fen": fen })), None);
    let not_yours = "the piece on d9 is not yours: it is Cho's turn";
    assert_eq!(page.try_play("d9d8").unwrap_err()["error"]["message"], not_yours);
    let line = json!({ "variant": "janggi", "fen": fen, "moves": ["d9d8"] });
    let (_, refusal) = server.post("/api/position", &line);
    assert_eq!(refusal["message"], format!("ply 1, d9d8: {not_yours}"));

    page.socket.send(&json!({ "type": "resign" }));
    page.ending();
    let late = json!({ "type": "move", "ply": 0, "move": "a1a2" });
    for action in [late, json!({ "type": "resign" }), json!({ "type": "hint" })] {
        let message = page.answer_to(action)["error"]["message"].to_string();
        assert!(message.contains("Han wins"), "{message}");
    }
}

#[test]
fn a_perpetual_check_is_warned_of_and_explained() {
    let server = TestServer::start();
    let id = server.new_game(json!({ "fen": "3k5/R8/9/9/9/9/9/9/9/5K3 w" }));
    let mut page = server.join(&id, None);
    page.play("a8a9 d9d8 a9a8 d8d9 a8a9 d9d8");
    let warning = &page.game["position"]["warnings"][0];
    assert_eq!([&warning["move"], &warning["reply"]], ["a9a8", "d8d9"]);
    page.play("a9a8 d8d9");
    assert_eq!(page.ending(), "0-1 perpetual-check");
    assert_eq!(page.game["position"]["explanation"]["details"]["red"]["offence"], "check");
}

#[test]
fn the_computer_answers_hints_and_takes_back_a_whole_move() {
    let server = TestServer::start();
    let mut page =
        server.join(&server.new_game(json!({ "players": players("computer", "human") })), None);
    page.wait_for(|page| page.moves.len() == 1);
    assert_eq!(page.game["mayOffer"], json!(["draw"]));
    page.play("a9a8");
    page.wait_for(|page| page.moves.len() == 3);
    page.offer("take-back");
    page.wait_for(|page| page.moves.len() == 1);

    let hint = page.answer_to(json!({ "type": "hint" }));
    assert!(page.game["position"]["legal"].as_array().unwrap().contains(&hint["move"]));
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_worse() {
    let server = TestServer::start();
    let players =
        json!({ "red": { "kind": "computer", "level": 9 }, "black": { "kind": "human" } });
    let offer_a_draw = |giver| {
        let handicap = json!({ "giver": giver, "pieces": "two-chariots" });
        let id = server.new_game(json!({ "players": players, "handicap": handicap }));
        let mut page = server.join(&id, None);
        page.wait_for(|page| page.moves.len() == 1);
        page.offer("draw");
        page
    };
    assert_eq!(offer_a_draw("red").ending(), "1/2-1/2 agreement");
    offer_a_draw("black").wait_for(|page| page.game["offer"]["declined"] == true);
}

#[test]
fn two_computers_play_while_watched_and_can_be_paused() {
    let server = TestServer::start();
    let choices = json!({ "variant": "asakura", "players": players("computer", "computer") });
    let mut page = server.join(&server.new_game(choices), None);
    page.wait_for(|page| page.moves.len() >= 2);
    page.socket.send(&json!({ "type": "pause", "paused": true }));
    page.wait_for(|page| page.game["paused"] == true);
    assert_eq!(page.refusal_of(json!({ "type": "resign" })), "forbidden");

    drop(page);
    while server.get("/api/server").1["liveGames"] != 0 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[test]
fn a_handicap_takes_the_givers_left_piece() {
    let server = TestServer::start();
    let start = |giver| {
        let handicap = json!({ "giver": giver, "pieces": "horse" });
        let choices = json!({ "players": players("human", "human"), "handicap": handicap });
        server.post("/api/games/preview", &choices).1["fen"].as_str().unwrap().to_owned()
    };
    assert!(start("red").contains("/R1BAKABNR w"));
    assert!(start("black").starts_with("rnbakab1r/"));
}

#[test]
fn bad_choices_are_refused_with_their_cause() {
    let server = TestServer::start();
    let level_99 =
        json!({ "red": { "kind": "computer", "level": 99 }, "black": { "kind": "human" } });
    for (mut choices, code, cause) in [
        (json!({ "variant": "banqi" }), "bad-request", "banqi"),
        (json!({ "rules": "drops=on" }), "bad-rules", "no rule switch \"drops\""),
        (json!({ "fen": "hello" }), "bad-fen", "FEN"),
        (json!({ "fen": "9/9/9/9/9/9/9/9/R8/3K5 w" }), "bad-setup", "general is missing"),
        (json!({ "fen": "3k5/R8/9/9/9/9/9/9/9/4K4 b" }), "game-over", "stalemate"),
        (json!({ "time": {} }), "bad-request", "no time"),
        (json!({ "time": { "main": 100_000 } }), "bad-request", "at most 86400"),
        (json!({ "players": level_99 }), "bad-request", "no level 99"),
        (json!({ "players": players("human", "friend") }), "bad-request", "--lan"),
    ] {
        if choices["players"].is_null() {
            choices["players"] = players("human", "human");
        }
        let error = server.post("/api/games", &choices).1;
        assert_eq!(error["code"], code, "{choices}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
}

fn milliseconds(clock: &Value) -> u64 {
    clock["leftMs"].as_u64().unwrap()
}

#[test]
fn clocks_start_after_the_first_moves_and_add_the_increment() {
    let server = TestServer::start();
    let id = server.new_game(json!({ "time": { "main": 3600, "increment": 3600 } }));
    let mut page = server.join(&id, None);
    page.play("h2e2");
    assert_eq!(
        page.game["clocks"]["black"],
        json!({ "leftMs": 3_600_000, "periods": 0, "running": false })
    );
    page.play("h9g7 h0g2");
    assert!((3_600_001..=7_200_000).contains(&milliseconds(&page.game["clocks"]["red"])));
    assert_eq!(page.game["clocks"]["black"]["running"], true);

    page.offer("take-back");
    page.wait_for(|page| page.moves.len() == 2);
    assert!(milliseconds(&page.game["clocks"]["red"]) <= 3_600_000);
}

#[test]
fn the_server_calls_the_flag_after_byoyomi_with_no_page_open() {
    let server = TestServer::start();
    let id = server.new_game(json!({ "time": { "byoyomi": 1, "periods": 2 } }));
    server.join(&id, None).play("h2e2 h9g7");
    while server.get(&format!("/api/games/{id}")).1["result"].is_null() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let mut page = server.join(&id, None);
    assert_eq!(page.ending(), "0-1 timeout");
    assert_eq!(milliseconds(&page.game["clocks"]["red"]), 0);
    assert_eq!(page.game["clocks"]["black"]["periods"], 2);
}

#[test]
fn unfinished_games_are_listed_until_they_end_or_are_deleted() {
    let server = TestServer::start();
    let [kept, resigned, deleted] = [(); 3].map(|()| server.new_game(json!({})));
    let [_, mut resigning, mut watching] = [&kept, &resigned, &deleted].map(|id| {
        let mut page = server.join(id, None);
        page.play("h2e2");
        page
    });
    resigning.socket.send(&json!({ "type": "resign" }));
    assert_eq!(resigning.ending(), "1-0 resignation");
    assert_eq!(server.call("DELETE", &format!("/api/games/{deleted}"), &[]).0, 204);
    assert_eq!(watching.try_wait_for(|_| false).unwrap_err()["error"]["code"], "not-found");

    let listed = server.get("/api/games").1;
    assert_eq!(listed.as_array().unwrap().len(), 1);
    assert_eq!(listed[0]["id"], kept);
}
