//! A game's file, and after a line `---` the workshop's edits, as JSON, one on each line.
#![no_main]

use chuhe_app::job::Errand;
use chuhe_engine::{Control, Engine};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (text, edits) = input.split_once("\n---\n").unwrap_or((input, ""));
    let mut edits: Vec<Value> = edits.lines().flat_map(serde_json::from_str).collect();
    // This one reads and writes the start, the zones and the lines.
    edits.push(json!({ "type": "resize", "files": text.len() % 10, "ranks": text.len() % 11 }));
    let errand = json!({ "Workshop": { "text": text, "edits": edits } });
    serde_json::from_value::<Errand>(errand).unwrap().run(&mut Engine::new(), &Control::new());
});
