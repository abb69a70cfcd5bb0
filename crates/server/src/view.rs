//! Positions as the page gets them. It knows no rules, so it is told everything that it draws.

use chuhe_rules::referee::{Explanation, Game, Warning};
use chuhe_rules::{AnyPosition, Move, Point, Position, Side};
use serde::Serialize;

/// What it takes to draw a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardView {
    fen: String,
    #[cfg_attr(test, ts(type = "Side"))]
    turn: Side,
    move_number: u32,
    check: bool,
    /// The royal pieces of both sides.
    #[cfg_attr(test, ts(type = "Array<Point>"))]
    royals: Vec<Point>,
}

impl BoardView {
    pub(crate) fn of(position: &AnyPosition) -> Self {
        Self {
            fen: position.fen(),
            turn: position.turn(),
            move_number: position.move_number(),
            check: position.is_check(),
            royals: Side::ALL.into_iter().flat_map(|side| position.royals(side)).collect(),
        }
    }
}

/// What it takes to play on from the end of a game's moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PositionView {
    #[serde(flatten)]
    board: BoardView,
    /// Empty once the game is over.
    #[cfg_attr(test, ts(type = "Array<Move>"))]
    legal: Vec<Move>,
    /// The moves that lose or draw by repetition, at once or after one reply.
    #[cfg_attr(test, ts(type = "Array<Warning>"))]
    warnings: Vec<Warning>,
    /// How the game has ended, and why.
    #[cfg_attr(test, ts(type = "Explanation | null"))]
    explanation: Option<Explanation>,
}

impl PositionView {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            board: BoardView::of(game.position()),
            legal: game.legal_moves().to_vec(),
            warnings: [game.warnings(), game.reply_warnings()].concat(),
            explanation: game.explanation(),
        }
    }
}
