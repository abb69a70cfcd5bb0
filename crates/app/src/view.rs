//! Positions as the page gets them. It knows no rules, so it is told everything that it draws.

use chuhe_openings::Ecco;
use chuhe_rules::referee::{self, Details, Explanation, Game, Outcome, Warning};
use chuhe_rules::{AnyPosition, Position, Side};
use chuhe_store::game_id::GameId;
use serde::Serialize;

use crate::position::written::{WrittenMove, point_name};

/// What it takes to draw a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardView {
    fen: String,
    turn: Side,
    move_number: u32,
    check: bool,
    /// The royal pieces of both sides.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<chuhe_rules::Point>"))]
    royals: Vec<String>,
    /// Red's and Black's, under rules that count them.
    points: Option<[f32; 2]>,
}

impl BoardView {
    pub(crate) fn of(position: &AnyPosition) -> Self {
        let royals = Side::ALL.into_iter().flat_map(|side| position.royals(side));
        Self {
            fen: position.fen(),
            turn: position.turn(),
            move_number: position.move_number(),
            check: position.is_check(),
            royals: royals.map(|point| point_name(position.rule_set(), point)).collect(),
            points: referee::points(position),
        }
    }
}

/// What it takes to play on from the end of a game's moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PositionView {
    #[serde(flatten)]
    board: BoardView,
    /// Empty once the game is over.
    legal: Vec<WrittenMove>,
    /// The moves that lose or draw by repetition, or lose on points, at once or after one reply.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Warning>"))]
    warnings: Vec<WarningView>,
    /// The pass among the legal moves, if there is one.
    pass: Option<PassView>,
    /// How the game has ended, and why.
    #[cfg_attr(feature = "typescript", ts(as = "Option<Explanation>"))]
    explanation: Option<ExplanationView>,
    /// The opening's code, for the moves so far.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    ecco: Option<Ecco>,
}

impl PositionView {
    pub(crate) fn of(game: &Game) -> Self {
        let position = game.position();
        let warnings = [game.warnings(), game.reply_warnings(), game.points_warnings()].concat();
        let explained = |Explanation { outcome, details, points, .. }| ExplanationView {
            variant: GameId::of(game.rule_set()),
            outcome,
            details,
            points,
        };
        Self {
            board: BoardView::of(position),
            legal: game.legal_moves().iter().map(|&mv| WrittenMove::of(position, mv)).collect(),
            warnings: warnings.into_iter().map(|it| WarningView::of(position, it)).collect(),
            pass: PassView::of(game),
            explanation: game.explanation().map(explained),
            ecco: Ecco::of(game.start(), game.moves().iter().copied()),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PassView {
    #[serde(rename = "move")]
    mv: WrittenMove,
    /// How it would end the game, if it accepts a bikjang or follows a pass.
    outcome: Option<Outcome>,
}

impl PassView {
    fn of(game: &Game) -> Option<Self> {
        let mv = game.position().pass().filter(|_| !game.is_over())?;
        let mut after = game.position().clone();
        after.make(mv);
        Some(Self {
            mv: WrittenMove::of(game.position(), mv),
            outcome: referee::rule_position(&after),
        })
    }
}

/// An [`Explanation`] that can name any game.
#[derive(Clone, Debug, Serialize)]
struct ExplanationView {
    variant: GameId,
    outcome: Outcome,
    details: Details,
    points: Option<[f32; 2]>,
}

/// A [`Warning`] in the game's own coordinates.
#[derive(Clone, Debug, Serialize)]
struct WarningView {
    #[serde(rename = "move")]
    mv: WrittenMove,
    reply: Option<WrittenMove>,
    outcome: Outcome,
    occurrences: usize,
}

impl WarningView {
    fn of(before: &AnyPosition, Warning { mv, reply, outcome, occurrences, .. }: Warning) -> Self {
        let mut after = before.clone();
        after.make(mv);
        let reply = reply.map(|reply| WrittenMove::of(&after, reply));
        Self { mv: WrittenMove::of(before, mv), reply, outcome, occurrences }
    }
}
