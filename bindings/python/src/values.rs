//! Results as the dataclasses of `_values.py`.

use chuhe_engine::review::Review;
use chuhe_engine::{Line, Odds, Report, Score, Solution};
use chuhe_records::Problem;
use chuhe_rules::referee::Explanation;
use chuhe_rules::{AnyPosition, Move, Side};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::arguments::side_name;
use crate::moves;
use crate::record::Record;

pub type Value<'py> = PyResult<Bound<'py, PyAny>>;

macro_rules! value {
    ($py:ident, $class:ident { $($field:ident: $value:expr),+ $(,)? }) => {{
        let fields = PyDict::new($py);
        $(fields.set_item(stringify!($field), $value)?;)+
        $py.import("chuhe")?.getattr(stringify!($class))?.call((), Some(&fields))
    }};
}

pub fn outcome<'py>(py: Python<'py>, explanation: &Explanation) -> Value<'py> {
    let outcome = explanation.outcome;
    value!(
        py,
        Outcome {
            result: outcome.result().as_str(),
            winner: outcome.winner().map(side_name),
            reason: outcome.reason().name(),
            explanation: explanation.to_string(),
        }
    )
}

pub fn problem<'py>(py: Python<'py>, problem: &Problem) -> Value<'py> {
    value!(
        py,
        Problem {
            severity: problem.severity.to_string(),
            game: problem.game,
            ply: problem.ply,
            line: problem.line,
            message: problem.to_string(),
        }
    )
}

fn line<'py>(py: Python<'py>, line: &Line, start: &AnyPosition) -> Value<'py> {
    let (centipawns, mate) = match line.score {
        Score::Centipawns(lead) => (Some(lead), None),
        Score::Mate(moves) => (None, Some(moves)),
    };
    value!(
        py,
        Line {
            moves: moves::line(py, start, &line.moves)?,
            centipawns: centipawns,
            mate: mate,
            chances: Odds::of(start).expected_result(line.score),
        }
    )
}

pub fn analysis<'py>(py: Python<'py>, report: &Report, start: &AnyPosition) -> Value<'py> {
    let lines: PyResult<Vec<_>> = report.lines.iter().map(|found| line(py, found, start)).collect();
    value!(py, Analysis { lines: lines?, depth: report.depth, nodes: report.nodes })
}

pub fn review<'py>(
    py: Python<'py>,
    review: &Review,
    positions: &[AnyPosition],
    annotated: Record,
) -> Value<'py> {
    let reviewed = review.moves.iter().zip(positions).map(|(reviewed, before)| {
        value!(
            py,
            MoveReview {
                side: side_name(reviewed.side),
                played: moves::text(py, before, reviewed.played),
                chances: reviewed.after.chances_by(reviewed.odds, reviewed.side),
                loss: reviewed.loss,
                verdict: reviewed.verdict.map(|verdict| verdict.name()),
                better: moves::line(py, before, &reviewed.better)?,
            }
        )
    });
    let accuracy = Side::ALL.map(|side| (side_name(side), review.accuracy(side)));
    value!(
        py,
        Review {
            moves: reviewed.collect::<PyResult<Vec<_>>>()?,
            accuracy: accuracy.into_py_dict(py)?,
            record: annotated,
        }
    )
}

pub fn solution<'py>(
    py: Python<'py>,
    solution: &Solution,
    start: &AnyPosition,
    most_moves: u32,
) -> Value<'py> {
    let (mate, line, is_proved): (_, &[Move], _) = match solution {
        Solution::Mate { moves, line, is_shortest, .. } => (Some(moves), line, *is_shortest),
        Solution::NoMate { within, .. } => (None, &[], *within >= most_moves),
        _ => (None, &[], false),
    };
    value!(py, Solution { mate: mate, moves: moves::line(py, start, line)?, proved: is_proved })
}
