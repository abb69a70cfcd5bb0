//! Adding and removing kinds of piece, and what they promote to.

use std::sync::LazyLock;

use chuhe_rules::Side;
use chuhe_rules::defined::Definition;
use serde::Serialize;

use super::draft::{Draft, NOTHING, Plain};
use super::grid::Grid;
use super::lineup::{Lineup, kind_of};
use crate::descriptor::{Phrase, piece_called};

/// A piece of a shipped game, for a new one to be made like.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PieceModel"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Model {
    name: String,
    known_as: Option<Phrase>,
    symbols: Vec<String>,
    moves: String,
    #[serde(skip)]
    letters: String,
    #[serde(skip)]
    is_aloof: bool,
}

pub(super) static MODELS: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let mut models: Vec<Model> = Vec::new();
    let games =
        Definition::shipped_names().filter_map(|it| Draft::read(&format!("extends = {it:?}")));
    for game in games {
        for letters in kinds(&game) {
            let text = |key| game.string(&["pieces", &letters, key]).unwrap_or_default().to_owned();
            let (name, moves) = (text("name"), text("moves"));
            if !is_always_royal(&game, &letters) && models.iter().all(|model| model.moves != moves)
            {
                let symbols = game.list(&["pieces", &letters, "symbol"]);
                let is_aloof = game.has(&["pieces", &letters, "aloof"]);
                let known_as = known_as(&game, &letters);
                models.push(Model { name, known_as, symbols, moves, letters, is_aloof });
            }
        }
    }
    models
});

/// The letters of its pieces, each followed by its other side.
pub(super) fn kinds(draft: &Draft) -> Vec<String> {
    let mut kinds = draft.keys(&["pieces"]);
    kinds.retain(|letters| matches!(letters.as_bytes(), [b'A'..=b'Z'] | [b'+', b'A'..=b'Z']));
    let written = kinds.clone();
    kinds.sort_by_key(|letters| {
        (written.iter().position(|it| it == letters.trim_start_matches('+')), letters.len())
    });
    kinds
}

pub(super) fn name<'a>(draft: &'a Draft, letters: &'a str) -> &'a str {
    draft.string(&["pieces", letters, "name"]).unwrap_or(letters)
}

/// Its name in each language, if it is one of the shipped games' pieces.
pub(super) fn known_as(draft: &Draft, letters: &str) -> Option<Phrase> {
    let role = draft.string(&["pieces", letters, "role"]);
    piece_called(name(draft, letters), &symbols(draft, letters)[0], role)
}

pub(super) fn is_always_royal(draft: &Draft, letters: &str) -> bool {
    draft.get(&["pieces", letters, "royal"]).and_then(Plain::of) == Some(Plain::Flag(true))
}

/// A letter that was taken away is not free, as its piece's keys would come back.
fn free_letter(draft: &Draft, wishes: &str) -> Option<String> {
    let letters = wishes.to_ascii_uppercase().chars().chain('A'..='Z').collect::<Vec<_>>();
    let mut letters = letters.into_iter().filter(char::is_ascii_uppercase).map(String::from);
    letters.find(|letter| {
        !draft.has(&["pieces", letter]) && draft.inherited(&["pieces", letter]).is_none()
    })
}

/// Gives the new piece's letter.
pub(super) fn add(draft: &mut Draft, model: Option<usize>) -> Option<String> {
    let Some(model) = model.and_then(|index| MODELS.get(index)) else {
        let letter = free_letter(draft, "XYZ")?;
        draft.set(&["pieces", &letter, "name"], Plain::Text(letter.clone()));
        draft.set(&["pieces", &letter, "moves"], "W");
        return Some(letter);
    };
    let letter = free_letter(draft, &format!("{}{}", model.letters, model.name))?;
    let symbols = |letters: &String| draft.list(&["pieces", letters, "symbol"]);
    let is_taken = kinds(draft).iter().flat_map(symbols).any(|it| model.symbols.contains(&it));
    draft.set(&["pieces", &letter, "name"], &*model.name);
    match &model.symbols[..] {
        _ if is_taken => {}
        [symbol] => draft.set(&["pieces", &letter, "symbol"], &**symbol),
        symbols => draft.set(&["pieces", &letter, "symbol"], symbols.to_vec()),
    }
    draft.set(&["pieces", &letter, "moves"], &*model.moves);
    draft.set(&["pieces", &letter, "aloof"], Plain::Flag(model.is_aloof));
    Some(letter)
}

/// Another kind that moves as this one does. It shows its letter, to be told apart.
pub(super) fn copy(draft: &mut Draft, original: &str) -> Option<String> {
    let source = draft.clone();
    source.get(&["pieces", original])?;
    let letter = free_letter(draft, name(&source, original))?;
    draft.set(&["pieces", &letter, "name"], &*format!("{} {letter}", name(&source, original)));
    let zones = source.keys(&["pieces", original, "moves-in"]);
    let keys = ["moves", "line-moves", "within", "royal", "aloof"].map(|key| vec![key]);
    for key in keys.into_iter().chain(zones.iter().map(|zone| vec!["moves-in", zone])) {
        let value = source.get(&[&["pieces", original][..], &key].concat()).and_then(Plain::of);
        draft.set(&[&["pieces", &letter][..], &key].concat(), value.unwrap_or(NOTHING));
    }
    Some(letter)
}

/// Takes it out of everything that names it.
pub(super) fn remove(draft: &mut Draft, letters: &str) {
    let gone = [letters.to_owned(), format!("+{letters}")];
    for letters in &gone {
        draft.remove(&["pieces", letters]);
    }
    let mut lineup = Lineup::of(draft);
    lineup.pieces.retain(|_, piece| !gone.contains(&kind_of(piece).0));
    lineup.hands.retain(|piece| !gone.contains(&kind_of(piece).0));
    if draft.list(&["rules", "castling"]).contains(&gone[0]) {
        draft.remove(&["rules", "castling"]);
        lineup.set_rights("");
    }
    lineup.store(draft);
    let mut strike = |path: &[&str]| {
        let mut items = draft.list(path);
        if items.iter().any(|item| item.contains(letters)) {
            items.retain(|item| !item.contains(letters));
            draft.set(path, items);
        }
    };
    strike(&["rules", "dead"]);
    for letter in 'A'..='Z' {
        strike(&["pieces", &letter.to_string(), "promotes-to"]);
    }
}

/// One of [`PROMOTIONS`].
pub(super) fn promotion(draft: &Draft, letters: &str) -> &'static str {
    let [never, turning, choice] = PROMOTIONS;
    match draft.has(&["pieces", letters, "promotes-to"]) {
        true => choice,
        false if draft.has(&["pieces", &format!("+{letters}")]) => turning,
        false => never,
    }
}

pub(super) const PROMOTIONS: [&str; 3] = ["never", "turning", "choice"];

/// Brings back the parent's promotion, or else makes up one to begin from.
pub(super) fn set_promotion(draft: &mut Draft, letters: &str, how: &str) {
    let [_, turning, choice] = PROMOTIONS;
    let turned = format!("+{letters}");
    let choices = ["pieces", letters, "promotes-to"];
    if how != choice {
        draft.remove(&choices);
    } else if draft.inherited(&choices).is_some() {
        draft.inherit(&choices);
    } else {
        let is_fit = |it: &String| it != letters && it.len() == 1 && !is_always_royal(draft, it);
        let mut others: Vec<_> = kinds(draft).into_iter().filter(is_fit).collect();
        others.sort_by_key(|other| draft.has(&["pieces", other, "within"]));
        others.truncate(1);
        draft.set(&choices, others);
    }
    if how != turning {
        if draft.has(&["pieces", &turned]) {
            remove(draft, &turned);
        }
    } else if draft.inherited(&["pieces", &turned]).is_some() {
        draft.inherit(&["pieces", &turned]);
    } else {
        let name = format!("+{}", name(draft, letters));
        draft.set(&["pieces", &turned, "name"], &*name);
        draft.set(&["pieces", &turned, "moves"], "WfF");
    }
    let zone = ["pieces", letters, "promotion-zone"];
    if [turning, choice].contains(&how) && !draft.has(&zone) && !draft.has(&["rules", zone[2]]) {
        let (grid, name) = (Grid::of(draft), "promotion");
        if !draft.has(&["zones", name]) {
            grid.set_zone(draft, name, [grid.rank(grid.ranks - 1), grid.rank(0)]);
        }
        draft.set(&zone, name);
    }
}

/// What is written on each side's piece.
pub(super) fn symbols(draft: &Draft, letters: &str) -> [String; 2] {
    let symbols = draft.list(&["pieces", letters, "symbol"]);
    Side::ALL.map(|side| {
        symbols.get(side.index()).or(symbols.first()).map_or(letters, |it| it).to_owned()
    })
}
