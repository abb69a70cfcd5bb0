//! A game with its referee.

use chuhe_records::{Format, Notation, Record, Writer};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Piece, Position, Side};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::failure::{Thrown, bad_argument, from_json, named, to_json};
use crate::game::{Line, play_on, read_move, require_unfinished};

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
        self.0.rule_set().name().into()
    }

    pub fn definition(&self) -> Option<String> {
        self.0.rule_set().own_definition().map(Into::into)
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
        #[cfg(feature = "definitions")]
        if let chuhe_rules::RuleSet::Defined(game) = self.0.rule_set() {
            let setup = self.0.position().setup();
            let pieces = setup
                .kinds()
                .map(|(at, side, kind)| (game.layout().name_of(at), kind.letters_for(side)));
            return to_json(&Vec::from_iter(pieces));
        }
        let pieces = self
            .0
            .position()
            .board()
            .iter()
            .map(|(point, piece)| (point.to_string(), piece.letter()));
        to_json(&Vec::from_iter(pieces))
    }

    pub fn hands(&self) -> String {
        #[cfg(feature = "definitions")]
        if let chuhe_rules::AnyPosition::Defined(position) = self.0.position() {
            let hand = |side| {
                position.held(side).map(move |(kind, count)| (kind.letters_for(side), count))
            };
            return to_json(&Vec::from_iter(Side::ALL.into_iter().flat_map(hand)));
        }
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
        !self.0.is_over() && Notation::read_given(self.0.position(), text).is_ok()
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

#[cfg(feature = "definitions")]
#[wasm_bindgen(js_name = isBuiltIn)]
pub fn is_built_in(variant: &str) -> bool {
    variant.parse::<chuhe_rules::Variant>().is_ok()
}

#[cfg(feature = "definitions")]
#[wasm_bindgen(js_name = definedVariants)]
pub fn defined_variants() -> Vec<String> {
    chuhe_rules::defined::Definition::game_names().map(Into::into).collect()
}

/// In a game from a file a move's text depends on its position, so these give texts, as JSON.
#[cfg(feature = "definitions")]
#[wasm_bindgen]
impl Referee {
    #[wasm_bindgen(js_name = moveTexts)]
    pub fn move_texts(&self) -> String {
        to_json(&self.0.start().write_line(self.0.moves()))
    }

    #[wasm_bindgen(js_name = legalTexts)]
    pub fn legal_texts(&self) -> String {
        let moves = self.0.legal_moves().into_iter();
        to_json(&Vec::from_iter(moves.map(|mv| self.0.position().write_move(mv))))
    }

    #[wasm_bindgen(js_name = undoText)]
    pub fn undo_text(&mut self) -> Option<String> {
        self.0.undo().map(|mv| self.0.position().write_move(mv))
    }
}
