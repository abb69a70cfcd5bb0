//! The user's own engines, as the app sees them. Only the native host has any.

use std::fmt;
use std::time::Duration;

use chuhe_engine::review::Analyst;
use chuhe_engine::{Control, Line, Report};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, RuleSet};
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, Detail, ErrorCode};

/// Where a host keeps its engines.
pub trait OwnEngines {
    /// The engine of this name, ready for these rules. `control` stops its searches.
    fn hire(
        &self,
        name: &str,
        rules: RuleSet,
        control: &Control,
    ) -> Result<Box<dyn OwnEngine + '_>, ApiError>;
}

pub trait OwnEngine {
    fn name(&self) -> &str;

    /// Every move that it gives is legal.
    fn search(
        &mut self,
        game: &Game,
        brief: Brief,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Found, ApiError>;
}

/// What an engine is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    pub time: Duration,
    pub lines: usize,
    /// A book gives moves but no scores, so it is for play alone.
    pub may_use_book: bool,
}

pub struct Found {
    pub best: Move,
    /// Without lines if the engine gave no score.
    pub report: Report,
}

/// What an engine of the user's has done wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EngineTrouble {
    pub engine: String,
    pub kind: TroubleKind,
    /// The move or the option at fault, or else the engine's or the system's last words.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TroubleKind {
    Unknown,
    CannotStart,
    Crashed,
    Hung,
    Flooded,
    IllegalMove,
    NoMove,
    NoScore,
    OtherGame,
    BadOption,
    /// The option is not one that a page may set.
    GuardedOption,
}

impl TroubleKind {
    pub fn of(self, engine: &str) -> EngineTrouble {
        EngineTrouble { engine: engine.to_owned(), kind: self, text: None }
    }
}

impl EngineTrouble {
    pub fn saying(self, text: impl ToString) -> Self {
        Self { text: Some(text.to_string()), ..self }
    }
}

impl fmt::Display for EngineTrouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.kind {
            TroubleKind::Unknown => "is not registered",
            TroubleKind::CannotStart => "cannot be started",
            TroubleKind::Crashed => "has quit",
            TroubleKind::Hung => "does not answer",
            TroubleKind::Flooded => "printed without end",
            TroubleKind::IllegalMove => "chose an illegal move",
            TroubleKind::NoMove => "gave no move",
            TroubleKind::NoScore => "gave no score",
            TroubleKind::OtherGame => "does not play this game",
            TroubleKind::BadOption => "cannot take an option",
            TroubleKind::GuardedOption => "has an option that only `chuhe engines options` can set",
        };
        write!(f, "the engine {} {what}", self.engine)?;
        self.text.iter().try_for_each(|text| write!(f, ": {text}"))
    }
}

impl std::error::Error for EngineTrouble {}

impl From<EngineTrouble> for ApiError {
    fn from(trouble: EngineTrouble) -> Self {
        let code = match trouble.kind {
            TroubleKind::Unknown => ErrorCode::NotFound,
            TroubleKind::OtherGame | TroubleKind::BadOption => ErrorCode::BadRequest,
            TroubleKind::GuardedOption => ErrorCode::Forbidden,
            _ => ErrorCode::Engine,
        };
        Self::new(code, &trouble).with(Detail::Engine(trouble))
    }
}

impl ApiError {
    pub(crate) fn engine_trouble(&self) -> Option<&EngineTrouble> {
        match self.detail.as_deref()? {
            Detail::Engine(trouble) => Some(trouble),
            _ => None,
        }
    }
}

pub(crate) fn needs_program() -> ApiError {
    ApiError::new(ErrorCode::NeedsProgram, "only the native program runs other engines")
}

/// As [`OwnEngine::search`], for those who need a score.
pub(crate) fn evaluate(
    engine: &mut dyn OwnEngine,
    game: &Game,
    time: Duration,
    lines: usize,
    progress: &mut dyn FnMut(&Report),
) -> Result<Report, ApiError> {
    let brief = Brief { time, lines, may_use_book: false };
    let Found { best, mut report } = engine.search(game, brief, progress)?;
    if report.lines.is_empty() {
        // Some engines play an only move, or a mate, without a word.
        let mut after = game.clone();
        after.play_on(best)?;
        let reply = match after.outcome() {
            Some(outcome) => Line::at_the_end(outcome.result(), after.turn()),
            None if game.position().count_legal_moves() == 1 => {
                evaluate(engine, &after, time, 1, &mut |_| ())?.lines.swap_remove(0)
            }
            None => return Err(TroubleKind::NoScore.of(engine.name()).into()),
        };
        report.lines.push(reply.preceded_by(best));
    }
    Ok(report)
}

/// Reviews by time, since a node is one thing to one engine and another to the next.
pub(crate) struct OwnAnalyst<'a> {
    pub(crate) engine: &'a mut dyn OwnEngine,
    /// What ended the review.
    pub(crate) failure: Option<ApiError>,
}

const NANOSECONDS_A_NODE: u64 = 1000;

impl Analyst for OwnAnalyst<'_> {
    fn best_line(&mut self, game: &Game, nodes: u64, _: &Control) -> Option<Line> {
        let time = Duration::from_nanos(nodes * NANOSECONDS_A_NODE);
        let found = evaluate(self.engine, game, time, 1, &mut |_| ());
        found.map_err(|error| self.failure = Some(error)).ok()?.lines.into_iter().next()
    }
}
