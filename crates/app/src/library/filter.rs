//! Which games a request means.

use chuhe_rules::referee::GameResult;
use chuhe_rules::{Side, Variant};
use chuhe_store::library::{Criteria, Origin};
use serde::Deserialize;

use crate::error::ApiError;
use crate::room::from_json;
use crate::start::Start;

/// [`Criteria`] as a query gives them.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct Filter {
    variant: Variant,
    /// The switches under which `fen` is meant.
    rules: String,
    /// Empty for the usual starting position.
    fen: Option<String>,
    player: String,
    opponent: String,
    side: Option<Side>,
    event: String,
    result: Option<GameResult>,
    origin: Option<Origin>,
    source: Option<String>,
    /// `ShownNames` as JSON.
    names: Option<String>,
}

impl Filter {
    pub(super) fn criteria(self) -> Result<Criteria, ApiError> {
        let Self {
            variant,
            rules,
            fen,
            player,
            opponent,
            side,
            event,
            result,
            origin,
            source,
            names,
        } = self;
        let position = fen.map(|fen| Start { variant, rules, fen }.position()).transpose()?;
        let names = names.as_deref().map(from_json).transpose()?;
        Ok(Criteria {
            variant,
            position,
            player,
            opponent,
            side,
            event,
            result,
            origin,
            source,
            names,
        })
    }
}
