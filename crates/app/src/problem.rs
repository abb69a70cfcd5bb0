//! What is wrong with a record, a FEN or a set of rules, as data that a page puts into words.

use chuhe_records::{Cause, Flaw, MoveError, Problem};
use chuhe_rules::{Fault, FenError, IllegalMove, Move, PositionError, RuleError, Variant};
use serde::Serialize;

macro_rules! view {
    ($kind:ident $(, $value:expr)*) => {
        CauseView { kind: CauseKind::$kind, values: vec![$($value.to_string()),*], faults: Vec::new() }
    };
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProblemView {
    game: usize,
    ply: Option<usize>,
    in_variation: bool,
    line: Option<u64>,
    /// In English.
    cause: String,
    illegal: Option<(Move, IllegalMove)>,
    detail: CauseView,
    /// Gives the sides and the pieces their names.
    variant: Variant,
}

impl From<&Problem> for ProblemView {
    fn from(problem: &Problem) -> Self {
        let &Problem { game, ply, in_variation, line, ref cause, .. } = problem;
        let illegal = match *cause {
            Cause::Move { error: MoveError::Illegal { mv, reason }, .. } => Some((mv, reason)),
            _ => None,
        };
        let (detail, variant) = (cause.into(), problem.variant());
        Self {
            game,
            ply,
            in_variation,
            line,
            cause: cause.text_in(variant),
            illegal,
            detail,
            variant,
        }
    }
}

impl ProblemView {
    /// Tells of a game that was read, and is more than the analysis board holds.
    pub(crate) fn too_large_to_show(game: usize, why: impl ToString) -> Self {
        let (cause, detail, variant) = (why.to_string(), view!(TooLargeToShow), Variant::default());
        Self {
            game,
            ply: None,
            in_variation: false,
            line: None,
            cause,
            illegal: None,
            detail,
            variant,
        }
    }
}

/// The page has a phrase for each kind, whose blanks are `a`, `b` and `c`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct CauseView {
    kind: CauseKind,
    values: Vec<String>,
    /// Why a start is impossible.
    faults: Vec<Fault>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CauseKind {
    Unreadable,
    OffBoard,
    NoSuchPiece,
    OtherSide,
    Misnumbered,
    Illegal,
    Ambiguous,
    GuessedMove,
    GuessedRanks,
    GuessedTurn,
    GuessedGame,
    ImpossibleStart,
    Heading,
    TextAmongMoves,
    Skipped,
    ResultsDiffer,
    Truncated,
    OverLimit,
    TooLargeToShow,
    MoreWarnings,
    NoGame,
    OtherFormat,
    Io,
    BadBytes,
    OpenTag,
    OpenComment,
    OpenVariation,
    RepeatedTag,
    MoveNumber,
    Length,
    SharedPoint,
    BadBoard,
    Formation,
    Syntax,
    Version,
    TreeDiffers,
    Orphan,
    BadLibrary,
    FenEmpty,
    FenTooLong,
    FenRowCount,
    FenRowWidth,
    FenLetter,
    FenHands,
    FenTurn,
    FenCounter,
    UnknownVariant,
    UnknownSwitch,
    UnknownValue,
    /// Its one value is a sentence in English.
    Other,
}

impl From<&Cause> for CauseView {
    fn from(cause: &Cause) -> Self {
        match cause {
            Cause::Move { text, error } => Self::of_move(text, error),
            Cause::GuessedMove { text, taken, other } => view!(GuessedMove, text, taken, other),
            Cause::GuessedRanks { first_rank } => view!(GuessedRanks, first_rank),
            Cause::GuessedTurn { side } => view!(GuessedTurn, side.to_string().to_lowercase()),
            Cause::GuessedGame { variant } => view!(GuessedGame, variant.name()),
            Cause::Start(PositionError::Fen(error)) => error.into(),
            Cause::Start(PositionError::Setup(error)) => {
                Self { faults: error.faults().to_vec(), ..view!(ImpossibleStart) }
            }
            Cause::Heading => view!(Heading),
            Cause::Rules(error) => error.into(),
            Cause::TextAmongMoves(text) => view!(TextAmongMoves, text),
            Cause::Skipped(text) => view!(Skipped, text),
            Cause::ResultsDiffer { tag, ending } => view!(ResultsDiffer, ending, tag),
            Cause::Truncated => view!(Truncated),
            Cause::OverLimit { most, unit } => view!(OverLimit, most, unit),
            Cause::MoreWarnings(count) => view!(MoreWarnings, count),
            Cause::NoGame => view!(NoGame),
            Cause::OtherFormat(name) => view!(OtherFormat, name),
            Cause::Io(message) => view!(Io, message),
            Cause::Flaw(flaw) => flaw.into(),
            _ => view!(Other, cause),
        }
    }
}

impl CauseView {
    fn of_move(text: &str, error: &MoveError) -> Self {
        match error {
            MoveError::Unreadable => view!(Unreadable, text),
            MoveError::OffBoard => view!(OffBoard, text),
            MoveError::NoSuchPiece => view!(NoSuchPiece, text),
            MoveError::OtherSide => view!(OtherSide, text),
            MoveError::Misnumbered { expected, found } => view!(Misnumbered, text, found, expected),
            MoveError::Illegal { mv, .. } => {
                view!(Illegal, if text.is_empty() { mv.to_string() } else { text.to_owned() })
            }
            MoveError::Ambiguous(moves) => {
                view!(
                    Ambiguous,
                    text,
                    Vec::from_iter(moves.iter().map(Move::to_string)).join(" / ")
                )
            }
            MoveError::AmbiguousIn(moves) => view!(Ambiguous, text, moves.join(" / ")),
            _ => view!(Other, error),
        }
    }
}

impl From<&Flaw> for CauseView {
    fn from(flaw: &Flaw) -> Self {
        match flaw {
            Flaw::BadBytes => view!(BadBytes),
            Flaw::OpenTag(name) => view!(OpenTag, name),
            Flaw::OpenComment => view!(OpenComment),
            Flaw::OpenVariation => view!(OpenVariation),
            Flaw::RepeatedTag { name, dropped } => view!(RepeatedTag, name, dropped),
            Flaw::MoveNumber { expected, found } => view!(MoveNumber, found, expected),
            Flaw::Length { stated, found } => view!(Length, stated, found),
            Flaw::SharedPoint(point) => view!(SharedPoint, point),
            Flaw::PieceList | Flaw::PieceCode(_) => view!(BadBoard),
            Flaw::Formation(text) => view!(Formation, text),
            Flaw::Json(message) => view!(Syntax, "JSON", message),
            Flaw::Xml(message) => view!(Syntax, "XML", message),
            Flaw::Version { format, version } => view!(Version, format, version),
            Flaw::TreeDiffers => view!(TreeDiffers),
            Flaw::OrphanNode(_) | Flaw::OrphanLine { .. } | Flaw::OrphanMove(_) => view!(Orphan),
            Flaw::IndexEntry | Flaw::GameSize => view!(BadLibrary),
            _ => view!(Other, flaw),
        }
    }
}

impl From<&FenError> for CauseView {
    fn from(error: &FenError) -> Self {
        match error {
            FenError::Empty => view!(FenEmpty),
            FenError::TooLong => view!(FenTooLong),
            FenError::RowCount { rows } => view!(FenRowCount, rows),
            FenError::RowWidth { row, text, points } => view!(FenRowWidth, row, text, points),
            FenError::UnknownLetter { row, letter } => view!(FenLetter, row, letter),
            FenError::HandLetter { .. } | FenError::UnclosedHands => view!(FenHands),
            FenError::Turn { text } => view!(FenTurn, text),
            FenError::Counter { text } => view!(FenCounter, text),
            _ => view!(Other, error),
        }
    }
}

impl From<&RuleError> for CauseView {
    fn from(error: &RuleError) -> Self {
        match error {
            RuleError::UnknownVariant { name, known } => view!(UnknownVariant, name, known),
            RuleError::NotASwitch { text: name } | RuleError::UnknownSwitch { name, .. } => {
                view!(UnknownSwitch, name)
            }
            RuleError::UnknownValue { name, value, known } => {
                view!(UnknownValue, name, value, known)
            }
            _ => view!(Other, error),
        }
    }
}

crate::export_typescript!("problem": CauseKind, CauseView, ProblemView);
