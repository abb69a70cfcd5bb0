//! Games with guests.

use serde_json::json;

use crate::TestServer;
use crate::client::{GamePage, players};

/// The owner has Red.
pub fn game_with_a_friend() -> (TestServer, String, GamePage, GamePage) {
    let server = TestServer::with_guests();
    let id = server.new_game(json!({ "players": players("human", "friend") }));
    let owner = server.join(&id, None);
    let friend = server.guest().join(&id, Some(&server.key(&id, "black")));
    (server, id, owner, friend)
}

pub fn exchange(mover: &mut GamePage, other: &mut GamePage, mv: &str) {
    mover.play(mv);
    other.wait_for(|page| page.moves == mover.moves);
}

#[test]
fn each_seat_plays_only_its_own_side() {
    let (server, id, mut owner, mut friend) = game_with_a_friend();
    let mut spectator = server.guest().join(&id, Some(&server.key(&id, "spectators")));
    let first_move = json!({ "type": "move", "ply": 0, "move": "h2e2" });
    assert_eq!(friend.refusal_of(first_move.clone()), "not-your-turn");
    for action in [first_move, json!({ "type": "resign" }), json!({ "type": "hint" })] {
        assert_eq!(spectator.refusal_of(action), "forbidden");
    }
    exchange(&mut owner, &mut friend, "h2e2");
    assert_eq!(owner.try_play("h9g7").unwrap_err()["error"]["code"], "not-your-turn");
    assert_eq!(owner.refusal_of(json!({ "type": "hint" })), "forbidden");
    exchange(&mut friend, &mut spectator, "h9g7");

    for seat in ["red", "spectators"] {
        assert!(!friend.game.to_string().contains(&server.key(&id, seat)));
    }
}

#[test]
fn a_guest_reaches_no_game_but_the_one_in_the_link_and_never_the_library() {
    let (server, id, ..) = game_with_a_friend();
    let (guest, key) = (server.guest(), server.key(&id, "black"));
    let other = server.new_game(json!({}));
    let attempts = [
        (&*id, None),
        (&id, Some("")),
        (&id, Some(&key[1..])),
        (&other, Some(&key)),
        ("none", Some(&key)),
    ];
    for (id, key) in attempts {
        let mut socket = guest.game_socket(id, key);
        assert_eq!(socket.receive().unwrap()["error"]["code"], "forbidden");
        assert_eq!(socket.receive(), None);
    }
    let game = format!("games/{id}?key={key}");
    let links = format!("games/{id}/invitations?key={key}");
    for route in ["games", &game, &links, "server", "position", "library/games", "analysis"] {
        for method in ["GET", "POST", "DELETE"] {
            assert_eq!(
                guest.call(method, &format!("/api/{route}"), &[]).0,
                403,
                "{method} {route}"
            );
        }
    }
    let posing = guest.request("GET", "/api/games", &[("host", &server.0.to_string())], &[]);
    assert_eq!(posing.status(), 403);
}

#[test]
fn offers_need_the_other_players_consent() {
    let (_server, _, mut owner, mut friend) = game_with_a_friend();
    let accept = |offer| json!({ "type": "accept", "offer": offer });
    exchange(&mut owner, &mut friend, "h2e2");
    owner.offer("take-back");
    assert_eq!(owner.refusal_of(accept("take-back")), "stale");
    assert_eq!(friend.refusal_of(accept("draw")), "stale");
    friend.socket.send(&accept("take-back"));
    owner.wait_for(|page| page.moves.is_empty());

    owner.offer("draw");
    friend.wait_for(|page| page.game["offer"]["offer"] == "draw");
    friend.socket.send(&json!({ "type": "decline" }));
    owner.wait_for(|page| page.game["offer"]["declined"] == true);

    // An offer outlasts its maker's move, and lapses with the answer.
    owner.offer("draw");
    exchange(&mut owner, &mut friend, "b2e2");
    assert_eq!(friend.game["offer"], json!({ "by": "red", "offer": "draw", "declined": false }));
    exchange(&mut friend, &mut owner, "b9c7");
    assert_eq!(friend.refusal_of(accept("draw")), "stale");

    friend.offer("draw");
    owner.wait_for(|page| page.game["offer"]["by"] == "black");
    owner.socket.send(&accept("draw"));
    assert_eq!(friend.ending(), "1/2-1/2 agreement");
    assert_eq!(friend.refusal_of(json!({ "type": "offer", "offer": "take-back" })), "game-over");
}

#[test]
fn a_rematch_swaps_the_sides_and_gives_the_friend_a_new_key() {
    let (server, _, mut owner, mut friend) = game_with_a_friend();
    friend.socket.send(&json!({ "type": "resign" }));
    assert_eq!(owner.ending(), "1-0 resignation");
    owner.offer("rematch");
    friend.offer("rematch");
    friend.wait_for(|page| !page.game["rematch"].is_null());
    let link = &friend.game["rematch"];
    let next = server.guest().join(link["id"].as_str().unwrap(), link["key"].as_str());
    assert_eq!(next.game["yours"], json!({ "red": true, "black": false }));
    assert_eq!(next.game["players"]["black"]["kind"], "human");
}

#[test]
fn a_friend_who_reconnects_finds_the_game_as_it_is_now() {
    let (server, id, mut owner, friend) = game_with_a_friend();
    owner.wait_for(|page| page.game["present"]["black"] == true);
    drop(friend);
    owner.wait_for(|page| page.game["present"]["black"] == false);
    owner.play("h2e2");
    let mut friend = server.guest().join(&id, Some(&server.key(&id, "black")));
    assert_eq!(friend.moves, ["h2e2"]);
    exchange(&mut friend, &mut owner, "h9g7");
}

#[test]
fn in_janggi_han_chooses_a_set_up_first_and_then_cho() {
    let server = TestServer::with_guests();
    let id = server.new_game(json!({ "variant": "janggi", "players": players("human", "friend") }));
    let mut cho = server.join(&id, None);
    let mut han = server.guest().join(&id, Some(&server.key(&id, "black")));
    let arrange = |side| json!({ "type": "arrange", "side": side, "formation": "left-elephant" });
    for too_soon in
        [arrange("red"), arrange("black"), json!({ "type": "move", "ply": 0, "move": "a3a4" })]
    {
        assert_eq!(cho.refusal_of(too_soon), "not-your-turn");
    }
    han.socket.send(&arrange("black"));
    assert_eq!(han.refusal_of(arrange("black")), "not-your-turn");
    cho.socket.send(&arrange("red"));
    exchange(&mut cho, &mut han, "e1e1");
    let start = server.get(&format!("/api/games/{id}")).1["start"]["fen"].take();
    assert_eq!(start, "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w - - 0 1");

    assert_eq!(han.game["position"]["points"], json!([72.0, 73.5]));
    assert_eq!(han.game["position"]["pass"]["outcome"]["reason"], "two-passes");
    han.play("e8e8");
    assert_eq!(cho.ending(), "0-1 two-passes");
    han.offer("rematch");
    cho.offer("rematch");
    cho.wait_for(|page| !page.game["rematch"].is_null());
    let next = server.join(cho.game["rematch"]["id"].as_str().unwrap(), None).game;
    assert_eq!(next["yours"]["black"], true);
    assert_eq!(next["arranging"], "black");
}

#[test]
fn a_guest_is_told_the_rules_of_the_hosts_file_but_can_bring_none() {
    let server = TestServer::with_guests();
    let file = json!({ "text": "format = 1\nname = 'hosts'\nextends = 'minishogi'" });
    let variant = server.post("/api/variants", &file).1["variant"].take();
    let id = server.new_game(json!({ "variant": variant, "players": players("friend", "human") }));
    let guest = server.guest();
    let mut friend = guest.join(&id, Some(&server.key(&id, "red")));
    friend.play("a2a3");
    let described =
        guest.get(&format!("/api/variants/{}", friend.game["variant"].as_str().unwrap()));
    assert_eq!(described.1["file"]["text"], file["text"]);

    let unseen = "/api/variants/g.1eJxLyy_KTSyxNeTKS8xNtVVKV-JKrShJzUsptlVKzkgtLlYCAL7QCyc";
    assert_eq!((guest.get(unseen).0, guest.post("/api/variants", &file).0), (404, 403));
    assert_ne!(guest.get("/api/variants/more").0, 200);
    assert_eq!(server.get(unseen).0, 200);
}
