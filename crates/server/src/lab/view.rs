//! A run as the page shows it.

use chuhe_lab::report::{Report, Unit, Wording};
use chuhe_lab::statistics::Estimate;
use chuhe_records::Language;
use serde::Serialize;

use super::experiment::LabChoices;
use chuhe_app::error::ApiError;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct LabView {
    pub(super) id: String,
    pub(super) choices: LabChoices,
    /// Where its games are.
    pub(super) folder: String,
    pub(super) running: bool,
    /// Why it stopped early, if it was not asked to.
    pub(super) failure: Option<ApiError>,
    /// With the games at doubled nodes.
    pub(super) played: u64,
    pub(super) total: u64,
    pub(super) figures: Figures,
    /// The run that it is compared with.
    pub(super) parent: Option<Box<LabView>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Figures {
    red_wins: u64,
    black_wins: u64,
    draws: u64,
    unfinished: u64,
    /// Red's score as the games came in.
    settling: Vec<Interval>,
    measures: Vec<MeasureView>,
    endings: Vec<EndingView>,
    piece_values: Vec<PieceValueView>,
}

/// A value with its 95% confidence interval; `null` is unbounded.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Interval {
    value: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    samples: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MeasureView {
    name: &'static str,
    /// In English.
    title: &'static str,
    #[cfg_attr(feature = "typescript", ts(type = "Phrase"))]
    titles: Vec<String>,
    #[cfg_attr(feature = "typescript", ts(type = "\"share\" | \"plies\" | \"count\" | \"elo\""))]
    unit: Unit,
    interval: Option<Interval>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct EndingView {
    #[cfg_attr(feature = "typescript", ts(type = "Reason | \"unfinished\""))]
    name: &'static str,
    #[cfg_attr(feature = "typescript", ts(type = "Phrase"))]
    titles: Vec<String>,
    share: Interval,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PieceValueView {
    /// A role, `prince` or `crossed soldier`; or what a game's file calls it.
    piece: &'static str,
    in_hand: bool,
    /// Where a chariot on the board is 9.
    points: Interval,
}

impl From<Estimate> for Interval {
    fn from(estimate: Estimate) -> Self {
        let numbers = [estimate.value, estimate.low, estimate.high];
        let [value, low, high] = numbers.map(|number| number.is_finite().then_some(number));
        Self { value, low, high, samples: estimate.samples }
    }
}

impl From<Report> for Figures {
    fn from(report: Report) -> Self {
        let wordings: Vec<_> =
            Language::ALL.iter().map(|&it| Wording::for_run(it, &report.settings)).collect();
        let measures = report.measures.iter().map(|row| MeasureView {
            name: row.name,
            title: row.title,
            titles: wordings.iter().map(|words| words.measure(row)).collect(),
            unit: row.unit,
            interval: row.estimate.map(Interval::from),
        });
        let endings = report.endings.iter().map(|row| EndingView {
            name: row.name,
            titles: wordings.iter().map(|words| words.ending(row)).collect(),
            share: row.share.into(),
        });
        let piece_values = report.piece_values.iter().filter_map(|row| {
            Some(PieceValueView {
                piece: row.piece,
                in_hand: row.in_hand,
                points: row.points?.into(),
            })
        });
        Self {
            red_wins: report.red_wins,
            black_wins: report.black_wins,
            draws: report.draws,
            unfinished: report.unfinished,
            settling: report.settling.iter().map(|&point| point.into()).collect(),
            measures: measures.collect(),
            endings: endings.collect(),
            piece_values: piece_values.collect(),
        }
    }
}
