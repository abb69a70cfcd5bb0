//! A review on its way into the page's record, and back out of one that is opened.

use chuhe_annotation::{Finding, Findings, ReviewedPosition, SavedReview};
use chuhe_engine::review::{Standing, Verdict};
use chuhe_records::Record;
use chuhe_rules::{AnyPosition, Move, Position};
use serde::{Deserialize, Serialize};

use super::named;
use super::record::{RecordData, RecordView};
use super::standing::StandingView;
use crate::error::ApiError;
use crate::host::Host;
use crate::position::{Step, WrittenMove};
use crate::route::Json;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedReviewView {
    start: ReviewedView,
    /// The reviewed line, and what was found after each of its moves.
    moves: Vec<WrittenMove>,
    after: Vec<ReviewedView>,
    red_accuracy: Option<f64>,
    black_accuracy: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct ReviewedView {
    standing: StandingView,
    fault: Option<FaultView>,
    /// The review's part of the comment, which comes first and on a line of its own.
    written: String,
    /// The annotator's part of the comment.
    own: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct FaultView {
    #[cfg_attr(feature = "typescript", ts(type = r#""inaccuracy" | "mistake" | "blunder""#))]
    verdict: &'static str,
    better: Step,
}

impl SavedReviewView {
    pub(super) fn find(record: &Record) -> Option<Self> {
        let SavedReview { positions, accuracy, .. } = SavedReview::find(record)?;
        let moves: Vec<_> = positions.iter().filter_map(|at| record.move_at(at.node)).collect();
        let moves = WrittenMove::line(record.start(), &moves);
        let mut position = record.start().clone();
        let mut views = positions.into_iter().map(|reviewed| {
            let ReviewedPosition { node, standing, fault, written, own, .. } = reviewed;
            let fault = fault.map(|(verdict, better)| FaultView {
                verdict: verdict.name(),
                better: Step::of(&position, better),
            });
            if let Some(mv) = record.move_at(node) {
                position.make(mv);
            }
            ReviewedView { standing: StandingView::of(&position, standing), fault, written, own }
        });
        let [red_accuracy, black_accuracy] = accuracy;
        let start = views.next()?;
        Some(Self { start, moves, after: views.collect(), red_accuracy, black_accuracy })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AnnotationWish {
    record: RecordData,
    /// The line that was reviewed.
    moves: Vec<WrittenMove>,
    review: ReviewData,
    notation: Option<String>,
    language: Option<String>,
}

/// As much of a [`ReviewView`](super::review::ReviewView) as a record keeps.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewData {
    start: StandingData,
    moves: Vec<MoveData>,
    red_accuracy: Option<f64>,
    black_accuracy: Option<f64>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MoveData {
    standing: StandingData,
    verdict: Option<String>,
    better: Vec<StepData>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct StandingData {
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct StepData {
    #[serde(rename = "move")]
    mv: WrittenMove,
}

fn unknown(kind: &str, text: &str) -> ApiError {
    ApiError::bad_request(format!("`{text}` is no {kind}"))
}

impl StandingData {
    fn read(&self) -> Result<Standing, ApiError> {
        Standing::from_text(&self.text).ok_or_else(|| unknown("evaluation", &self.text))
    }
}

impl MoveData {
    fn read(self, before: &AnyPosition, played: Move) -> Result<Finding, ApiError> {
        let verdict = self.verdict.map(|name| {
            let known = Verdict::ALL.iter().copied().find(|verdict| verdict.name() == name);
            known.ok_or_else(|| unknown("verdict", &name))
        });
        let better = WrittenMove::read_line(before, self.better.iter().map(|step| &step.mv))?;
        Ok(Finding {
            played,
            standing: self.standing.read()?,
            verdict: verdict.transpose()?,
            better,
        })
    }
}

impl AnnotationWish {
    fn annotated(self) -> Result<RecordView, ApiError> {
        let Self { record, moves, review, notation, language } = self;
        if review.moves.len() != moves.len() {
            return Err(ApiError::bad_request("the review is of another number of moves"));
        }
        let mut record = record.into_record()?;
        let mut position = record.start().clone();
        let moves = WrittenMove::read_line(&position, &moves)?;
        let found = review.moves.into_iter().zip(moves).map(|(found, played)| {
            let finding = found.read(&position, played);
            position.make(played);
            finding
        });
        let findings = Findings {
            start: review.start.read()?,
            moves: found.collect::<Result<_, _>>()?,
            accuracy: [review.red_accuracy, review.black_accuracy],
        };
        findings.write(&mut record, named(notation.as_deref())?, named(language.as_deref())?)?;
        RecordView::of(&record)
    }
}

/// Gives the record back with the review in it, in place of any earlier one.
pub(super) fn annotate(
    _: &dyn Host,
    Json(wish): Json<AnnotationWish>,
) -> Result<Json<RecordView>, ApiError> {
    wish.annotated().map(Json)
}
