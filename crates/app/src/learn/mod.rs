//! Lessons and puzzles.
//!
//! The store keeps only which have been solved, and how first tries at puzzles went. The page sends
//! all of the learner's moves so far, and is told how the exercise then stands.

mod attempt;
mod catalogue;
mod contrast;
mod ending;
mod goal;
mod puzzles;
mod stars;
#[cfg(test)]
mod tests;

use chuhe_rules::Move;
use chuhe_store::database::Database;
use chuhe_store::progress::{self, Learner};
use serde::{Deserialize, Serialize};

use self::attempt::Attempt;
use self::catalogue::STEPS;
pub(crate) use self::ending::EndingAttempt;
use self::goal::Goal;
use crate::error::ApiError;
use crate::host::Host;
use crate::job::{Errand, Task};
use crate::route::{Id, Json, NowOrLater, Route};

crate::export_typescript!("learn":
    Attempt, attempt::AttemptStatus, contrast::Reach, ending::Distance, Played, Progress,
);

pub(crate) fn routes() -> Vec<Route> {
    let routes = [
        Route::new("POST /learn/exercises/{id}", play),
        Route::new("GET /learn/progress", progress),
        Route::new("POST /learn/progress", add_progress),
    ];
    routes.into_iter().chain(puzzles::routes()).map(Route::for_guests_too).collect()
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Progress {
    /// The ids of lessons' steps and of puzzles.
    solved: Vec<String>,
}

fn progress(host: &dyn Host, learner: Learner) -> Result<Json<Progress>, ApiError> {
    Ok(Json(Progress { solved: progress::solved(&**host.connection(Database::Learn)?, &learner)? }))
}

/// Answers with the sum. Ids of no exercise are passed over.
fn add_progress(
    host: &dyn Host,
    (learner, Json(Progress { mut solved })): (Learner, Json<Progress>),
) -> Result<Json<Progress>, ApiError> {
    solved.sort_unstable();
    solved.dedup();
    if !solved.iter().all(|id| STEPS.contains_key(id)) {
        let puzzles = puzzles::PUZZLES.get()?;
        solved.retain(|id| STEPS.contains_key(id) || puzzles.find(id).is_some());
    }
    let mut store = host.connection(Database::Learn)?;
    Ok(Json(Progress { solved: progress::add(&mut store, &learner, &solved)? }))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Played {
    /// The learner's moves, without the replies.
    #[serde(default)]
    moves: Vec<Move>,
}

fn play(
    _: &dyn Host,
    (Id(id), Json(played)): (Id<String>, Json<Played>),
) -> Result<NowOrLater<Json<Attempt>>, ApiError> {
    let exercise = match STEPS.get(&id) {
        Some(step) => step,
        None => &puzzles::find(&id)?.exercise,
    };
    Ok(match exercise.goal {
        Goal::Ending(_) => NowOrLater::Later(Errand(Task::Ending(EndingAttempt(id, played.moves)))),
        _ => NowOrLater::Now(Json(Attempt::of(exercise, &played.moves)?)),
    })
}
