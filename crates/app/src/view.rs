//! Positions as the page gets them. It knows no rules, so it is told everything that it draws.

use chuhe_openings::Ecco;
use chuhe_rules::referee::{self, Explanation, Game, Outcome, Warning};
use chuhe_rules::{AnyPosition, Move, Point, Position, Side};
use serde::Serialize;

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
    royals: Vec<Point>,
    /// Red's and Black's, under rules that count them.
    points: Option<[f32; 2]>,
}

impl BoardView {
    pub(crate) fn of(position: &AnyPosition) -> Self {
        Self {
            fen: position.fen(),
            turn: position.turn(),
            move_number: position.move_number(),
            check: position.is_check(),
            royals: Side::ALL.into_iter().flat_map(|side| position.royals(side)).collect(),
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
    legal: Vec<Move>,
    /// The moves that lose or draw by repetition, or lose on points, at once or after one reply.
    warnings: Vec<Warning>,
    /// The pass among the legal moves, if there is one.
    pass: Option<PassView>,
    /// How the game has ended, and why.
    explanation: Option<Explanation>,
    /// The opening's code, for the moves so far.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    ecco: Option<Ecco>,
}

impl PositionView {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            board: BoardView::of(game.position()),
            legal: game.legal_moves().to_vec(),
            warnings: [game.warnings(), game.reply_warnings(), game.points_warnings()].concat(),
            pass: PassView::of(game),
            explanation: game.explanation(),
            ecco: Ecco::of(game.start(), game.moves().iter().copied()),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PassView {
    #[serde(rename = "move")]
    mv: Move,
    /// How it would end the game, if it accepts a bikjang or follows a pass.
    outcome: Option<Outcome>,
}

impl PassView {
    fn of(game: &Game) -> Option<Self> {
        let mv = game.position().pass().filter(|_| !game.is_over())?;
        let mut after = game.position().clone();
        after.make(mv);
        Some(Self { mv, outcome: referee::rule_position(&after) })
    }
}
