//! Questions about a position that need no saved game: the analysis board, the editor and the
//! lessons ask them.

mod step;

use axum::Router;
use axum::routing::post;
use chuhe_records::positions_of_fen;
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, Variant};
use serde::{Deserialize, Serialize};

pub(crate) use step::{MoveText, Step};

use crate::app::App;
use crate::error::ApiError;
use crate::extract::Json;
use crate::start::Start;
use crate::threads::blocking;
use crate::view::PositionView;

/// Mounted under `/api`, for the owner only.
pub(crate) fn routes() -> Router<App> {
    Router::new().route("/position", post(describe)).route("/position/games", post(fitting_games))
}

/// A position with the moves that led to it, on which repetitions depend.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct History {
    #[serde(flatten)]
    pub(crate) start: Start,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Move[]"))]
    pub(crate) moves: Vec<Move>,
}

impl History {
    pub(crate) fn game(&self) -> Result<Game, ApiError> {
        self.start.game(&self.moves)
    }
}

#[derive(Deserialize)]
struct PositionQuestion {
    #[serde(flatten)]
    history: History,
    /// How many of the first moves the page knows already.
    #[serde(default)]
    since: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PositionAnswer {
    #[serde(flatten)]
    position: PositionView,
    steps: Vec<Step>,
}

async fn describe(Json(asked): Json<PositionQuestion>) -> Result<Json<PositionAnswer>, ApiError> {
    blocking(move || {
        let game = asked.history.game()?;
        let played = game.positions().iter().zip(game.moves()).skip(asked.since);
        let steps = played.map(|(before, &mv)| Step::of(before, mv)).collect();
        Ok(Json(PositionAnswer { position: PositionView::of(&game), steps }))
    })
    .await
}

/// The games that a FEN can be of, the likeliest first, for a page that shows the game asked with.
async fn fitting_games(Json(asked): Json<Start>) -> Result<Json<Vec<Variant>>, ApiError> {
    let positions = positions_of_fen(&asked.fen, asked.rule_set()?);
    Ok(Json(positions.iter().map(|position| position.rule_set().variant()).collect()))
}
