//! A game with its referee.

use chuhe_records::{Format, Notation, Record, Writer};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Piece, Position, Side};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::failure::{Thrown, bad_argument, from_json, named, to_json};
use crate::game::{Line, find_move, play_on, read_move, require_unfinished};

/// The text of a move that has been given as a number. Each is asked for only once, since strings
/// are slow to pass.
#[wasm_bindgen(js_name = moveText)]
pub fn move_text(bits: u16) -> String {
    Move::from_bits(bits).map(|mv| mv.to_string()).unwrap_or_default()
}

fn numbers(moves: &[Move]) -> Vec<u16> {
    moves.iter().map(|mv| mv.to_bits()).collect()
}

#[derive(Serialize)]
struct Outcome {
    result: &'static str,
    winner: Option<Side>,
    reason: &'static str,
    explanation: String,
}

#[wasm_bindgen]
#[derive(Clone)]
pub struct Referee(Game);

#[wasm_bindgen]
impl Referee {
    #[wasm_bindgen(constructor)]
    pub fn new(line: &str) -> Thrown<Referee> {
        from_json::<Line>(line)?.game().map(Self)
    }

    pub fn copy(&self) -> Referee {
        self.clone()
    }

    pub fn variant(&self) -> String {
        self.0.rule_set().variant().name().into()
    }

    pub fn rules(&self) -> String {
        let switches =
            self.0.rule_set().switches().into_iter().map(|switch| (switch.name, switch.value));
        to_json(&Vec::from_iter(switches))
    }

    #[wasm_bindgen(js_name = startFen)]
    pub fn start_fen(&self) -> String {
        self.0.start().fen()
    }

    pub fn fen(&self) -> String {
        self.0.position().fen()
    }

    pub fn moves(&self) -> Vec<u16> {
        numbers(self.0.moves())
    }

    #[wasm_bindgen(js_name = isRedToMove)]
    pub fn is_red_to_move(&self) -> bool {
        self.0.turn() == Side::Red
    }

    pub fn pieces(&self) -> String {
        let pieces = self
            .0
            .position()
            .board()
            .iter()
            .map(|(point, piece)| (point.to_string(), piece.letter()));
        to_json(&Vec::from_iter(pieces))
    }

    pub fn hands(&self) -> String {
        let hand = |side| {
            self.0
                .position()
                .hand(side)
                .iter()
                .map(move |(role, count)| (Piece::new(side, role).letter(), count))
        };
        to_json(&Vec::from_iter(Side::ALL.into_iter().flat_map(hand)))
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<u16> {
        numbers(&self.0.legal_moves())
    }

    #[wasm_bindgen(js_name = isLegal)]
    pub fn is_legal(&self, text: &str) -> bool {
        !self.0.is_over() && find_move(self.0.position(), text).is_ok()
    }

    pub fn play(&mut self, text: &str) -> Thrown<()> {
        require_unfinished(&self.0)?;
        self.play_on(text)
    }

    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self, text: &str) -> Thrown<()> {
        play_on(&mut self.0, text)
    }

    pub fn undo(&mut self) -> Option<u16> {
        self.0.undo().map(Move::to_bits)
    }

    #[wasm_bindgen(js_name = isCheck)]
    pub fn is_check(&self) -> bool {
        self.0.position().is_check()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub fn outcome(&self) -> String {
        to_json(&self.0.explanation().map(|explanation| Outcome {
            result: explanation.outcome.result().as_str(),
            winner: explanation.outcome.winner(),
            reason: explanation.outcome.reason().name(),
            explanation: explanation.to_string(),
        }))
    }

    pub fn notate(&self, text: &str, notation: &str) -> Thrown<String> {
        let position = self.0.position();
        Ok(named::<Notation>(notation)?.write(position, read_move(position, text)?))
    }

    pub fn record(&self) -> Thrown<String> {
        let writer = Writer::new(std::io::sink(), Format::Json);
        Ok(writer.text_of(&Record::from(&self.0)).map_err(bad_argument)?.0)
    }
}
