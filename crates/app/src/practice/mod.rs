//! The user's own sets of problems: making them, solving them, and handing them on.
//!
//! A problem is a record with a few tags more, so a set travels as a PGN file. The page sends the
//! moves so far with each new one, and says at the end how the try went.

mod challenge;
mod judge;
mod making;
mod recipe;
mod search;
mod sets;
mod solving;
#[cfg(test)]
mod tests;
mod trial;

use web_time::{SystemTime, UNIX_EPOCH};

pub(crate) use self::judge::Inquiry;
pub(crate) use self::recipe::is_problem;
use crate::route::Route;

crate::export_typescript!("practice":
    challenge::Goal, chuhe_store::practice::ListedProblem, chuhe_store::practice::SetKind,
    chuhe_store::practice::SetSummary, chuhe_store::practice::Try, trial::Judgement, judge::Author, judge::Solution,
    judge::Turn, making::Making, making::MakingProgress, making::UsualGame, recipe::Recipe, sets::Naming, sets::SetView,
    sets::SetsView, sets::Span, solving::Comeback, solving::MoveTried, solving::Posed,
    solving::SoFar, solving::Tried,
);

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /practice/sets", sets::list),
        Route::new("POST /practice/sets/files", making::from_files),
        Route::new("POST /practice/sets/search", making::from_search),
        Route::new("GET /practice/sets/{id}", sets::show),
        Route::new("PUT /practice/sets/{id}", sets::rename),
        Route::new("DELETE /practice/sets/{id}", sets::delete),
        Route::new("GET /practice/sets/{id}/file", sets::file),
        Route::new("GET /practice/problems/{id}", solving::pose),
        Route::new("DELETE /practice/problems/{id}", sets::delete_problem),
        Route::new("POST /practice/problems/{id}/move", solving::play),
        Route::new("POST /practice/problems/{id}/solution", solving::solution),
        Route::new("POST /practice/problems/{id}/tries", solving::note_try),
    ]
}

/// In seconds since 1970.
fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs() as i64)
}
