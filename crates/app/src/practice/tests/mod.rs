//! Through the routes, with errands travelling as JSON as they do between the site's Workers.

mod making;
mod solving;

use std::sync::Arc;

use chuhe_engine::{Control, Engine};
use chuhe_store::database::Database;
use serde_json::{Value, json};

use crate::job::Errand;
use crate::room::to_json;
use crate::route::Content;
use crate::solo::Solo;

/// Either chariot may go first.
const LADDER: &str = r#"[Title "Ladder"] [FEN "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"]
    {Cut off the rank.} 1. a1a8 e9f9 2. b0b9 {Mate.} 1-0"#;
const FREE_CHARIOT: &str = r#"[FEN "3k5/9/9/9/r8/9/9/9/9/R3K4 w"] 1. a0a5 1-0"#;

const BOTH_BLUNDER: &str = r#"[FEN "3k5/9/9/9/r8/9/9/9/9/R3K4 w"] 1. a0a1 a5a6 *"#;

fn reviewed(text: &str) -> String {
    let mut record: chuhe_records::Record = text.parse().unwrap();
    let review = Engine::new().review(&record.to_game(), 5000, &Control::new(), |_, _| ());
    let findings = chuhe_annotation::Findings::from(&review.unwrap());
    findings.write(&mut record, Default::default(), Default::default()).unwrap();
    record.to_pgn(Default::default())
}

struct App(Solo);

impl App {
    fn new() -> Self {
        Self(Solo::open(Database::in_memory).unwrap())
    }

    fn bytes(&self, route: &str, body: Vec<u8>) -> Vec<u8> {
        let (method, url) = route.split_once(' ').unwrap();
        let mut content = self.0.call(method, url, Arc::new(body)).content;
        loop {
            content = match content {
                Content::Whole(bytes) => return bytes,
                Content::Pieces(mut pieces) => {
                    return std::iter::from_fn(|| pieces.next(&self.0).unwrap())
                        .flatten()
                        .collect();
                }
                Content::Errand(errand) => {
                    let errand: Errand = serde_json::from_str(&to_json(&errand)).unwrap();
                    errand.run(&mut Engine::new(), &Control::new()).content
                }
            };
        }
    }

    /// The answer, or its last line.
    fn send(&self, route: &str, body: Vec<u8>) -> Value {
        let answer = String::from_utf8(self.bytes(route, body)).unwrap();
        answer.lines().last().map_or(Value::Null, |line| serde_json::from_str(line).unwrap())
    }

    fn call(&self, route: &str, body: Value) -> Value {
        self.send(route, body.to_string().into_bytes())
    }

    fn get(&self, url: &str) -> Value {
        self.send(&format!("GET {url}"), Vec::new())
    }

    fn upload(&self, route: &str, files: &[(&str, &[u8])]) -> Value {
        let list = files.iter().map(|(name, bytes)| json!({ "name": name, "size": bytes.len() }));
        let mut body = format!("{}\n", Value::from_iter(list)).into_bytes();
        files.iter().for_each(|(_, bytes)| body.extend(*bytes));
        self.send(route, body)
    }

    fn make(&self, query: &str, text: &str) -> Value {
        self.upload(&format!("POST /practice/sets/files?{query}"), &[("set.pgn", text.as_bytes())])
    }

    /// The problems of the set that was made, as they are posed, each with its `id`.
    fn posed(&self, made: &Value) -> Vec<Value> {
        let set = self.get(&format!("/practice/sets/{}", made["set"]));
        let pose = |listed: &Value| {
            let mut posed = self.get(&format!("/practice/problems/{}", listed["id"]));
            posed["id"] = listed["id"].clone();
            posed
        };
        set["problems"].as_array().unwrap_or_else(|| panic!("{made}")).iter().map(pose).collect()
    }

    fn problem(&self, text: &str) -> Value {
        self.posed(&self.make("", text)).remove(0)
    }

    /// `moves` are those of both sides, and end with the one to judge.
    fn play(&self, posed: &Value, moves: &str) -> Value {
        let mut line: Vec<_> = moves.split_whitespace().collect();
        let body = json!({ "move": line.pop(), "line": line });
        self.call(&format!("POST /practice/problems/{}/move", posed["id"]), body)
    }

    fn solution(&self, posed: &Value, moves: &str) -> Vec<String> {
        let body = json!({ "line": moves.split_whitespace().collect::<Vec<_>>() });
        let found = self.call(&format!("POST /practice/problems/{}/solution", posed["id"]), body);
        found["steps"].as_array().unwrap().iter().map(|step| text(&step["move"]).into()).collect()
    }

    fn note(&self, posed: &Value, result: &str) -> Value {
        self.call(
            &format!("POST /practice/problems/{}/tries", posed["id"]),
            json!({ "result": result }),
        )
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
