//! Errors as JavaScript catches them.

use std::fmt::Display;

use chuhe_rules::RuleSet;
use js_sys::{Error, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

pub type Thrown<T> = Result<T, JsValue>;

pub fn failure(code: &str, message: impl Display) -> JsValue {
    let error = Error::new(&message.to_string());
    error.set_name("ChuheError");
    // A new error takes any property.
    let _ = Reflect::set(&error, &"code".into(), &code.into());
    error.into()
}

pub fn bad_argument(cause: impl Display) -> JsValue {
    failure("bad-argument", cause)
}

#[cfg(feature = "rules")]
pub fn named<T: std::str::FromStr<Err: Display>>(name: &str) -> Thrown<T> {
    name.parse().map_err(bad_argument)
}

pub fn rule_set(variant: &str, switches: &str) -> Thrown<RuleSet> {
    let hint = if cfg!(feature = "definitions") { "" } else { ", or first await loadVariants()" };
    let rules =
        RuleSet::named(variant).map_err(|cause| failure("bad-rules", format!("{cause}{hint}")))?;
    rules.with_switches(switches).map_err(|cause| failure("bad-rules", cause))
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Thrown<T> {
    // The place would be one in a text that the caller never saw.
    let without_place = |cause: serde_json::Error| {
        bad_argument(cause.to_string().split(" at line ").next().unwrap_or_default())
    };
    serde_json::from_str(json).map_err(without_place)
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
