//! An evaluation as the page shows it.

use chuhe_engine::Odds;
use chuhe_engine::review::Standing;
use chuhe_rules::{AnyPosition, Side};
use serde::Serialize;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct StandingView {
    /// `+0.35`, `#-2` or a result, from Red's side.
    text: String,
    /// Red's winning chances, from 0 to 1.
    chances: f64,
}

impl StandingView {
    pub(super) fn of(position: &AnyPosition, standing: Standing) -> Self {
        Self {
            text: standing.to_string(),
            chances: standing.chances_by(Odds::of(position), Side::Red),
        }
    }
}
