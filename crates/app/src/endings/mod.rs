//! Exact verdicts from endgame tables. All the work is done in jobs, whose engines hold the tables.

mod view;

use chuhe_engine::{Control, Engine};
use chuhe_rules::referee::Game;
use chuhe_tables::{TableError, Tables};
use serde::{Deserialize, Serialize};

pub(crate) use self::view::TablesView;
use crate::error::{ApiError, ErrorCode};
use crate::host::Host;
use crate::job::{Errand, Task};
use crate::position::History;
use crate::route::{FromErrand, Json, Route};

crate::export_typescript!("endings": EndingWish, TablesView, view::VerdictView, view::MoveVerdict, TableDraw);

pub(crate) fn routes() -> Vec<Route> {
    vec![Route::new("POST /endings/draw", ask_if_drawn).for_guests_too()]
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum EndingWish {
    /// Makes only small tables.
    Look,
    Make,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct TableDraw {
    /// False also where nothing is known.
    drawn: bool,
}

fn ask_if_drawn(
    _: &dyn Host,
    Json(history): Json<History>,
) -> Result<FromErrand<Json<TableDraw>>, ApiError> {
    history.game()?;
    Ok(Errand(Task::TableDraw(history)).into())
}

impl TableDraw {
    pub(crate) fn of(game: &Game, engine: &Engine, control: &Control) -> Self {
        Self { drawn: is_draw(game, engine, control) }
    }
}

pub(crate) fn is_thin(game: &Game) -> bool {
    !game.is_over() && Tables::covers(game.position())
}

pub(crate) fn is_draw(game: &Game, engine: &Engine, control: &Control) -> bool {
    tables_of(engine).is_draw(game, 1, || !control.is_stopped())
}

pub(crate) fn tables_of(engine: &Engine) -> Tables {
    engine.tables().cloned().unwrap_or_default()
}

impl EndingWish {
    /// The last word on the game's position. `tell` hears what is known meanwhile.
    pub(crate) fn fulfil(
        self,
        game: &Game,
        engine: &Engine,
        control: &Control,
        tell: &dyn Fn(TablesView),
    ) -> Result<TablesView, ApiError> {
        let (tables, position) = (tables_of(engine), game.position());
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let mut percent = None;
        let probe = match self {
            Self::Look => tables.make_if_small(position, threads, || !control.is_stopped()),
            Self::Make => Some(tables.make(position, threads, |progress| {
                let now = (100.0 * progress.share) as u8;
                if percent.replace(now) != Some(now) {
                    tell(TablesView::Making { share: progress.share });
                }
                !control.is_stopped()
            })?),
        };
        if let Some(ending) = probe.and_then(|probe| probe.ending(game)) {
            return Ok(TablesView::of(position, &ending));
        }
        let plan = tables.plan(position).ok();
        tell(TablesView::lacking(plan.as_ref(), threads, false));
        Ok(TablesView::lacking(plan.as_ref(), threads, is_draw(game, engine, control)))
    }
}

impl From<TableError> for ApiError {
    fn from(error: TableError) -> Self {
        let code = match &error {
            TableError::OtherRules => ErrorCode::BadRules,
            TableError::TooLarge(_) | TableError::OutOfMemory | TableError::TooDeep => {
                ErrorCode::TooLarge
            }
            TableError::Storage(_, why) if why.kind() == std::io::ErrorKind::StorageFull => {
                ErrorCode::DiskFull
            }
            TableError::Storage(..) | TableError::Newer(_) => ErrorCode::Store,
            _ => ErrorCode::Internal,
        };
        ApiError::new(code, error)
    }
}
