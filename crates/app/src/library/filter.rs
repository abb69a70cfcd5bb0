//! Which games a request means.

use chuhe_rules::Side;
use chuhe_rules::referee::GameResult;
use chuhe_store::game_id::GameId;
use chuhe_store::library::{Criteria, Origin, Period};
use serde::Deserialize;

use crate::error::{ApiError, Detail};
use crate::room::from_json;
use crate::start::Start;
use crate::unreadable::Unreadable;

/// [`Criteria`] as a query gives them.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Filter {
    variant: GameId,
    /// The switches under which `fen` is meant.
    rules: String,
    /// Empty for the usual starting position.
    fen: Option<String>,
    /// Whether the mirror image of `fen` will do too.
    mirrors: bool,
    player: String,
    opponent: String,
    side: Option<Side>,
    event: String,
    result: Option<GameResult>,
    origin: Option<Origin>,
    source: Option<String>,
    folder: String,
    file: String,
    /// A year, month or day, as `2019-06-30`.
    since: String,
    until: String,
    /// A code, its beginning, or a range such as `C00-C49`.
    ecco: String,
    /// `ShownNames` as JSON.
    names: Option<String>,
}

impl Filter {
    pub(crate) fn names_a_player(&self) -> bool {
        !self.player.trim().is_empty()
    }

    /// Only those games in which its player has `side`, if it allows any.
    pub(crate) fn with_side(&self, side: Side) -> Option<Self> {
        (self.side != Some(!side)).then(|| Self { side: Some(side), ..self.clone() })
    }

    pub(crate) fn criteria(self) -> Result<Criteria, ApiError> {
        let Self { variant, rules, fen, .. } = self;
        let period = Period::default();
        let period = read("since", &self.since, DATE, |it| period.since(it))?.unwrap_or(period);
        let period = read("until", &self.until, DATE, |it| period.until(it))?.unwrap_or(period);
        Ok(Criteria {
            variant,
            position: fen.map(|fen| Start { variant, rules, fen }.position()).transpose()?,
            mirrors: self.mirrors,
            player: self.player,
            opponent: self.opponent,
            side: self.side,
            event: self.event,
            result: self.result,
            origin: self.origin,
            source: self.source,
            folder: self.folder,
            file: self.file,
            period,
            ecco: read("ecco", &self.ecco, CODES, |it| it.parse().ok())?,
            names: self.names.as_deref().map(from_json).transpose()?,
        })
    }
}

const DATE: &str = "a date such as 2019, 2019-06 or 2019-06-30";
const CODES: &str = "an ECCO code or range such as C45, C4 or C00-C49";

/// None if the field is empty.
fn read<T>(
    field: &str,
    text: &str,
    expected: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, ApiError> {
    let refusal = || {
        ApiError::bad_request(format!("`{field}` must be {expected}"))
            .with(Detail::Unreadable(Unreadable::value(Some(field), text)))
    };
    let given = Some(text.trim()).filter(|text| !text.is_empty());
    given.map(|text| parse(text).ok_or_else(refusal)).transpose()
}
