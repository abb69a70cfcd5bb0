//! Players' names, from the lobby to the library and the backup.

use serde_json::{Value, json};

use crate::TestServer;
use crate::client::players;

const ODD: &str = r#"<b>"O'Neil\" 许甲]"#;

fn name(side: &str, name: &str) -> Value {
    json!({ "type": "name", "side": side, "name": name })
}

#[test]
fn a_friend_names_only_themselves_and_a_rematch_keeps_the_names() {
    let server = TestServer::with_guests();
    let names = json!({ "red": " Lan\n", "black": null });
    let id = server.new_game(json!({ "players": players("human", "friend"), "names": names }));
    let mut owner = server.join(&id, None);
    let mut friend = server.guest().join(&id, Some(&server.key(&id, "black")));
    let mut watcher = server.guest().join(&id, Some(&server.key(&id, "spectators")));
    assert_eq!(friend.refusal_of(name("red", "x")), "forbidden");
    assert_eq!(watcher.refusal_of(name("black", "x")), "forbidden");
    let too_long = friend.answer_to(name("black", &"马".repeat(61)));
    assert_eq!(too_long["error"]["detail"]["limit"], json!(["name-characters", 60]));
    friend.socket.send(&name("black", ODD));
    owner.wait_for(|page| page.game["names"] == json!({ "red": "Lan", "black": ODD }));
    assert_eq!(server.get("/api/games").1[0]["names"]["black"], ODD);

    owner.socket.send(&json!({ "type": "resign" }));
    friend.ending();
    assert_eq!(friend.refusal_of(name("black", "x")), "forbidden");
    owner.offer("rematch");
    friend.offer("rematch");
    owner.wait_for(|page| !page.game["rematch"].is_null());
    let rematch =
        server.get(&format!("/api/games/{}", owner.game["rematch"]["id"].as_str().unwrap()));
    assert_eq!(rematch.1["names"], json!({ "red": ODD, "black": "Lan" }));
}

#[test]
fn names_reach_the_library_its_exports_and_a_restored_backup() {
    let server = TestServer::start();
    let id = server.new_game(json!({ "names": { "red": ODD, "black": "" } }));
    let mut page = server.join(&id, None);
    page.play("h2e2");
    let listed = |server: &TestServer, player: &str| {
        let found = server.get(&format!("/api/library/games?player={player}")).1;
        json!([found["games"][0]["red"], found["games"][0]["black"]])
    };
    assert_eq!(listed(&server, "Neil"), json!([ODD, "Player"]));
    page.socket.send(&name("black", "Minh"));
    page.wait_for(|page| page.game["names"]["black"] == "Minh");
    assert_eq!(listed(&server, "minh"), json!([ODD, "Minh"]));

    let export = server.request("GET", "/api/library/export", &[], &[]).into_body();
    let record: chuhe_records::Record = String::from_utf8(export).unwrap().parse().unwrap();
    assert_eq!([record.tags().get("Red"), record.tags().get("Black")], [Some(ODD), Some("Minh")]);

    let backup =
        server.request("POST", "/api/backup", &[("content-type", "application/json")], b"{}");
    let elsewhere = TestServer::start();
    elsewhere.request("POST", "/api/restore", &[], backup.body());
    assert_eq!(elsewhere.join(&id, None).game["names"], json!({ "red": ODD, "black": "Minh" }));
    assert_eq!(listed(&elsewhere, "minh"), json!([ODD, "Minh"]));
}
