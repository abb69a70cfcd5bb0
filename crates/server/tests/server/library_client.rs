//! The library's routes as the page uses them, for the tests and the benchmark.

use serde_json::{Value, json};

use crate::client::Client;

impl Client {
    /// Imports files, each a name and its content, and gives every report of progress.
    pub fn import(&self, files: &[(&str, &[u8])]) -> Vec<Value> {
        let list: Value =
            files.iter().map(|(name, it)| json!({ "name": name, "size": it.len() })).collect();
        let mut body = format!("{list}\n").into_bytes();
        files.iter().for_each(|(_, content)| body.extend(*content));
        let response = self.request("POST", "/api/library/import", &[], &body);
        assert_eq!(response.status(), 200);
        let reports = serde_json::Deserializer::from_slice(response.body()).into_iter();
        reports.map(Result::unwrap).collect()
    }

    pub fn search(&self, filter: &[(&str, &str)]) -> Value {
        let (status, found) = self.get(&with_query("/api/library/games", filter));
        assert_eq!(status, 200, "{found}");
        found
    }
}

pub fn with_query(path: &str, query: &[(&str, &str)]) -> String {
    let escape = |text: &str| text.bytes().map(|byte| format!("%{byte:02x}")).collect::<String>();
    let pairs: Vec<_> =
        query.iter().map(|(name, value)| format!("{name}={}", escape(value))).collect();
    format!("{path}?{}", pairs.join("&"))
}
