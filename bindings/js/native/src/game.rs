//! Setting up a game from what JavaScript gives.

use chuhe_records::{MoveError, Notation};
use chuhe_rules::referee::{Game, PlayError};
use chuhe_rules::{AnyPosition, Move, Position};
use serde::Deserialize;

use crate::failure::{Thrown, failure, rule_set};

const QUOTED_CHARACTERS: usize = 40;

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
pub fn find_move(position: &AnyPosition, text: &str) -> Result<Move, MoveError> {
    match text.parse() {
        Ok(mv) => {
            position.check_move(mv).map(|()| mv).map_err(|reason| MoveError::Illegal { mv, reason })
        }
        Err(_) => Notation::read(position, text),
    }
}

pub fn read_move(position: &AnyPosition, text: &str) -> Thrown<Move> {
    find_move(position, text).map_err(|cause| {
        let (variant, text) = (
            position.rule_set().variant(),
            String::from_iter(text.chars().take(QUOTED_CHARACTERS)),
        );
        match cause {
            MoveError::Illegal { mv, reason } => {
                failure("illegal-move", format!("{mv} is illegal: {}", reason.text_in(variant)))
            }
            MoveError::NoSuchPiece => {
                failure("illegal-move", format!("{text} is illegal: {cause}"))
            }
            _ => failure("bad-move", format!("`{text}`: {}", cause.text_in(variant))),
        }
    })
}

pub fn play_on(game: &mut Game, text: &str) -> Thrown<()> {
    let mv = read_move(game.position(), text)?;
    game.play_on(mv).map_err(|reason| failure("illegal-move", reason))
}

pub fn require_unfinished(game: &Game) -> Thrown<()> {
    let over = |outcome| PlayError::GameOver(outcome).text_in(game.rule_set().variant());
    game.outcome().map_or(Ok(()), |outcome| Err(failure("game-over", over(outcome))))
}
