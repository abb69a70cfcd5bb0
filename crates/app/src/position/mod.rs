//! Questions about a position that need no saved game: the analysis board, the editor and the
//! lessons ask them.

mod step;
pub(crate) mod written;

use chuhe_records::positions_of_fen;
use chuhe_rules::Position;
use chuhe_rules::referee::Game;
use chuhe_store::game_id::GameId;
use serde::{Deserialize, Serialize};

pub(crate) use step::{MoveText, Step};
pub(crate) use written::WrittenMove;

use crate::endings;
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Json, Route};
use crate::start::Start;
use crate::view::PositionView;

pub(crate) fn routes() -> Vec<Route> {
    vec![Route::new("POST /position", describe), Route::new("POST /position/games", fitting_games)]
}

/// A position with the moves that led to it, on which repetitions depend.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct History {
    #[serde(flatten)]
    pub(crate) start: Start,
    #[serde(default)]
    pub(crate) moves: Vec<WrittenMove>,
}

impl History {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            start: Start::of(game.start()),
            moves: WrittenMove::line(game.start(), game.moves()),
        }
    }

    pub(crate) fn game(&self) -> Result<Game, ApiError> {
        self.start.game(&self.moves)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PositionQuestion {
    #[serde(flatten)]
    history: History,
    /// How many of the first moves the page knows already.
    #[serde(default)]
    since: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PositionAnswer {
    #[serde(flatten)]
    position: PositionView,
    steps: Vec<Step>,
    /// Whether the endgame tables may know the position.
    thin: bool,
}

fn describe(
    _: &dyn Host,
    Json(asked): Json<PositionQuestion>,
) -> Result<Json<PositionAnswer>, ApiError> {
    let game = asked.history.game()?;
    let played = game.positions().iter().zip(game.moves()).skip(asked.since);
    let steps = played.map(|(before, &mv)| Step::of(before, mv)).collect();
    Ok(Json(PositionAnswer {
        position: PositionView::of(&game),
        steps,
        thin: endings::is_thin(&game),
    }))
}

/// The games that a FEN can be of, the likeliest first, for a page that shows the game asked with.
fn fitting_games(_: &dyn Host, Json(asked): Json<Start>) -> Result<Json<Vec<GameId>>, ApiError> {
    let rules = asked.rule_set()?;
    let positions = match rules.is_defined() {
        true => rules.parse_fen(&asked.fen).into_iter().collect(),
        false => positions_of_fen(&asked.fen, rules),
    };
    Ok(Json(positions.iter().map(|position| GameId::of(position.rule_set())).collect()))
}
