//! Setting up a game from what JavaScript gives.

use chuhe_records::Notation;
use chuhe_rules::referee::{Game, Outcome};
use chuhe_rules::{AnyPosition, Move};
use serde::Deserialize;

use crate::failure::{Thrown, failure, rule_set};

#[derive(Deserialize)]
pub struct Line {
    variant: String,
    rules: String,
    fen: Option<String>,
    moves: Vec<String>,
}

impl Line {
    pub fn game(&self) -> Thrown<Game> {
        let rules = rule_set(&self.variant, &self.rules)?;
        let start =
            self.fen.as_deref().map_or_else(|| Ok(rules.start()), |fen| rules.parse_fen(fen));
        let mut game = Game::from_position(start.map_err(|cause| failure("bad-fen", cause))?);
        self.moves.iter().try_for_each(|text| play_on(&mut game, text))?;
        Ok(game)
    }
}

/// The legal move that a text in any notation names.
pub fn read_move(position: &AnyPosition, text: &str) -> Thrown<Move> {
    Notation::read_given(position, text).map_err(|cause| {
        let code = if cause.is_illegal() { "illegal-move" } else { "bad-move" };
        failure(code, cause.refusal(position, text))
    })
}

pub fn play_on(game: &mut Game, text: &str) -> Thrown<()> {
    let mv = read_move(game.position(), text)?;
    game.play_on(mv).map_err(|reason| failure("illegal-move", reason))
}

pub fn require_unfinished(game: &Game) -> Thrown<()> {
    let over =
        |outcome: Outcome| format!("the game is over ({})", outcome.text_under(game.rule_set()));
    game.outcome().map_or(Ok(()), |outcome| Err(failure("game-over", over(outcome))))
}
