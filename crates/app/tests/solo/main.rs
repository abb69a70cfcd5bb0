//! The app on one thread, as the site runs it. Jobs travel as JSON, as they do between Workers.

mod defined;

use std::cell::RefCell;
use std::sync::Arc;

use chuhe_app::job::{Errand, Job, Lane};
use chuhe_app::route::{Content, Response};
use chuhe_app::solo::{Instruction, Order, Solo};
use chuhe_engine::{Control, Engine};
use chuhe_store::database::Database;
use serde_json::{Value, json};

fn app() -> Solo {
    Solo::open(Database::in_memory).unwrap()
}

fn call(app: &Solo, method: &str, url: &str, body: &Value) -> Response {
    app.call(method, url, Arc::new(body.to_string().into_bytes()))
}

fn json_of(response: Response) -> Value {
    let Content::Whole(bytes) = response.content else { panic!("it is not whole") };
    serde_json::from_slice(&bytes).unwrap()
}

/// Carries out the app's instructions until a page is sent a message that is `wanted`.
fn run_until(app: &Solo, wanted: impl Fn(&Value) -> bool) -> Value {
    loop {
        let instructions = app.instructions();
        assert!(!instructions.is_empty(), "nothing more will happen");
        for instruction in instructions {
            match instruction {
                Instruction::Send { text, .. } => {
                    let message = serde_json::from_str(&text).unwrap();
                    if wanted(&message) {
                        return message;
                    }
                }
                Instruction::Start { job, order } => {
                    let reports = RefCell::new(Vec::new());
                    let work: Job = serde_json::from_str(&order.work).unwrap();
                    work.run(&mut Engine::new(), 1, &Control::new(), &|report| {
                        reports.borrow_mut().push(serde_json::to_string(&report).unwrap());
                    });
                    for report in reports.take() {
                        app.report(job, serde_json::from_str(&report).unwrap());
                    }
                }
                Instruction::Wake { after_ms } => {
                    std::thread::sleep(std::time::Duration::from_secs_f64(after_ms / 1e3));
                    app.wake();
                }
                Instruction::Close { .. } | Instruction::Stop { .. } => {}
            }
        }
    }
}

#[test]
fn a_game_is_played_kept_and_deleted_under_its_page() {
    let app = app();
    let players =
        json!({ "red": { "kind": "computer", "level": 1 }, "black": { "kind": "human" } });
    let game = json_of(call(&app, "POST", "/games", &json!({ "players": players })));
    let url = format!("/games/{}", game["id"].as_str().unwrap());
    app.connect(1, &format!("{url}/socket"));
    let shown = run_until(&app, |message| message["added"][0].is_object());
    assert_eq!(
        json_of(call(&app, "GET", &url, &Value::Null))["moves"][0],
        shown["added"][0]["move"]
    );
    assert_eq!(
        json_of(call(&app, "GET", "/library/games?origin=played", &Value::Null))["total"],
        1
    );

    assert_eq!(call(&app, "DELETE", &url, &Value::Null).status, 204);
    assert!(matches!(
        app.instructions()[..],
        [Instruction::Send { .. }, Instruction::Close { page: 1 }]
    ));
    assert_eq!(json_of(call(&app, "GET", "/server", &Value::Null))["liveGames"], 0);
}

#[test]
fn each_analysis_stops_the_one_before() {
    let app = app();
    app.connect(1, "/analysis");
    let ask =
        |variant| app.receive(1, json!({ "id": 1, "lines": 1, "variant": variant }).to_string());
    ask("xiangqi");
    ask("janggi");
    app.disconnect(1);
    use Instruction::{Start, Stop};
    let [Start { job: a, .. }, Stop { job: b }, Start { job: c, order }, Stop { job: d }] =
        &app.instructions()[..]
    else {
        panic!("two searches should start and stop");
    };
    assert_eq!((a, c), (b, d));
    assert_eq!((order.lane, order.network.as_deref()), (Lane::Analysis, Some("janggi.net")));
}

#[test]
fn a_review_and_a_picture_are_made_elsewhere() {
    let app = app();
    app.connect(1, "/review");
    app.receive(1, json!({ "moves": ["h2h9"] }).to_string());
    let done = run_until(&app, |message| message["type"] == "done");
    assert_eq!(done["review"]["moves"].as_array().unwrap().len(), 1);

    let picture = call(&app, "POST", "/picture", &json!({ "format": "svg", "oneColour": true }));
    let Content::Errand(errand) = picture.content else { panic!("it is no errand") };
    let errand: Errand = serde_json::from_str(&Order::from(&*errand).work).unwrap();
    assert_eq!(errand.run(&mut Engine::new(), &Control::new()).media_type, "image/svg+xml");
}

#[test]
fn the_lab_and_friends_need_the_program() {
    let app = app();
    let players = json!({ "red": { "kind": "human" }, "black": { "kind": "friend" } });
    for url in ["/lab", "/games"] {
        assert_eq!(
            json_of(call(&app, "POST", url, &json!({ "players": players })))["code"],
            "needs-program"
        );
    }
}
