//! Offers, requests that are sent again, and the clocks of a game that ends without a move.

use serde_json::{Value, json};

use crate::TestServer;
use crate::client::{GamePage, players};
use crate::friends::{exchange, game_with_a_friend};
use crate::store::second_server;

/// Sends a numbered request, and gives the message that answers it.
fn request(page: &mut GamePage, mut action: Value) -> Value {
    let id = fastrand::u32(..);
    action["id"] = id.into();
    page.socket.send(&action);
    std::iter::from_fn(|| page.socket.receive())
        .find(|message| message["done"] == id || message["id"] == id)
        .unwrap()
}

fn offers_after(page: &mut GamePage, kind: &str, offer: &str) -> Vec<String> {
    let answer = request(page, json!({ "type": kind, "offer": offer }));
    let words = |made: &Value| {
        let declined = if made["declined"] == true { " declined" } else { "" };
        format!("{} {}{declined}", made["by"], made["offer"]).replace('"', "")
    };
    answer["game"]["offers"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn each_offer_stands_until_it_is_answered_itself() {
    let (_server, _, mut owner, mut friend) = game_with_a_friend();
    exchange(&mut owner, &mut friend, "h2e2");
    exchange(&mut friend, &mut owner, "h9g7");
    offers_after(&mut owner, "offer", "draw");
    assert_eq!(offers_after(&mut friend, "offer", "take-back"), ["red draw", "black take-back"]);
    assert_eq!(offers_after(&mut owner, "offer", "take-back").len(), 3);
    assert_eq!(
        offers_after(&mut friend, "decline", "take-back"),
        ["red draw", "black take-back", "red take-back declined"]
    );
    assert_eq!(offers_after(&mut owner, "accept", "take-back"), ["red draw"]);
    assert_eq!(offers_after(&mut friend, "withdraw", "draw"), ["red draw"]);
    assert!(offers_after(&mut owner, "withdraw", "draw").is_empty());
}

#[test]
fn a_request_is_acknowledged_with_its_effect_and_takes_effect_once() {
    let server = TestServer::start();
    let id = server.new_game(json!({}));
    let mut page = server.join(&id, None);
    page.play("h2e2 h9g7 h0g2");
    let take_back = json!({ "type": "offer", "offer": "take-back", "ply": 3 });
    assert_eq!(request(&mut page, take_back.clone())["kept"], 2);
    assert_eq!(request(&mut page, take_back)["error"]["code"], "stale");
    assert_eq!(server.saved_moves(&id), ["h2e2", "h9g7"]);
    assert_eq!(request(&mut page, json!({ "type": "hint" }))["type"], "game");
}

#[test]
fn a_player_resigns_only_for_their_own_side() {
    let (_server, _, mut owner, mut friend) = game_with_a_friend();
    assert_eq!(friend.refusal_of(json!({ "type": "resign", "side": "red" })), "forbidden");
    friend.socket.send(&json!({ "type": "resign", "side": "black" }));
    assert_eq!(owner.ending(), "1-0 resignation");
}

#[test]
fn a_reopened_computer_judges_a_draw_by_the_position() {
    let server = TestServer::start();
    let reopen_and_offer = |fen: &str| {
        let id = server.new_game(json!({ "fen": fen, "players": players("human", "computer") }));
        let mut page = server.join(&id, None);
        page.play("f0f1");
        page.wait_for(|page| page.moves.len() == 2);
        let mut reopened = second_server(&server).join(&id, None);
        reopened.offer("draw");
        reopened
    };
    let mut lost = reopen_and_offer("4k4/9/9/p8/9/9/9/RR7/9/5K3 w");
    assert_eq!(lost.ending(), "1/2-1/2 agreement");
    let mut won = reopen_and_offer("rr1k5/9/9/9/9/9/8P/9/4A4/3A1K3 w");
    won.wait_for(|page| page.game["offer"]["declined"] == true);
}

#[test]
fn a_spectator_is_given_the_rematch_to_watch() {
    let (server, id, mut owner, mut friend) = game_with_a_friend();
    let mut spectator = server.guest().join(&id, Some(&server.key(&id, "spectators")));
    request(&mut friend, json!({ "type": "resign" }));
    owner.offer("rematch");
    friend.offer("rematch");
    spectator.wait_for(|page| !page.game["rematch"].is_null());
    let link = &spectator.game["rematch"];
    let next = server.guest().join(link["id"].as_str().unwrap(), link["key"].as_str());
    assert_eq!(next.game["yours"], json!({ "red": false, "black": false }));
}

/// Waits until the clock of the side to move shows less than it did, and gives that reading.
fn let_the_clock_run(page: &mut GamePage) -> (String, u64) {
    let side = page.game["position"]["turn"].as_str().unwrap().to_owned();
    std::thread::sleep(std::time::Duration::from_millis(20));
    let game = request(page, json!({ "type": "sync" }))["game"].take();
    let left = game["clocks"][&side]["leftMs"].as_u64().unwrap();
    (side, left)
}

#[test]
fn the_clock_stays_where_a_resignation_or_a_draw_stopped_it() {
    let server = TestServer::start();
    for ending in [json!({ "type": "resign" }), json!({ "type": "offer", "offer": "draw" })] {
        let id = server.new_game(json!({ "time": { "main": 3600 } }));
        let mut page = server.join(&id, None);
        page.play("h2e2 h9g7");
        let (side, running) = let_the_clock_run(&mut page);
        let stopped = request(&mut page, ending)["game"]["clocks"].take();
        let left = stopped[&side]["leftMs"].as_u64().unwrap();
        assert!(left <= running && running < 3_600_000);
        assert_eq!(stopped["black"]["leftMs"], 3_600_000);
        assert_eq!(second_server(&server).join(&id, None).game["clocks"], stopped);

        let taken_back = request(&mut page, json!({ "type": "offer", "offer": "take-back" }));
        assert_eq!(taken_back["game"]["clocks"][&side]["leftMs"], 3_600_000);
    }
}

#[test]
fn a_pause_does_not_wind_the_clock_back() {
    let server = TestServer::start();
    let choices = json!({ "time": { "main": 3600 }, "players": players("computer", "computer") });
    let mut page = server.join(&server.new_game(choices), None);
    page.wait_for(|page| page.moves.len() >= 2);
    let (side, running) = let_the_clock_run(&mut page);
    for paused in [true, false] {
        let answer = request(&mut page, json!({ "type": "pause", "paused": paused }));
        assert!(answer["game"]["clocks"][&side]["leftMs"].as_u64().unwrap() <= running);
    }
}
