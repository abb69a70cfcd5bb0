//! Where the descriptor of a game from a file differs from a built-in game's.

use std::collections::BTreeMap;

use chuhe_diagram::Art;
use chuhe_rules::defined::{Definition, Kind};
use chuhe_rules::{AnyPosition, Point, Position, RuleSet, Side};
use chuhe_store::played::BySide;
use serde::Serialize;

use super::words::Words;
use super::{PieceInfo, VariantInfo};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FileInfo {
    /// Fit for a file's name.
    name: &'static str,
    text: &'static str,
    /// The game that it extends.
    parent: Option<&'static str>,
    /// As in a `StoredGame`.
    key: String,
    /// The number of the rank nearest the first player.
    first_rank: usize,
    /// The board and the pieces, then those of each setting that brings other pieces.
    arts: Vec<Art>,
    /// The place in `arts` of each piece that the first lacks.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, number>"))]
    later_pieces: BTreeMap<&'static str, usize>,
    /// What can be in hand: under the usual rules, as `""`, and under each setting that changes it.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, string[]>"))]
    hands: BTreeMap<String, Vec<&'static str>>,
    castlings: Vec<CastlingInfo>,
}

/// A right in a FEN, which needs the start's pieces on these points.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct CastlingInfo {
    right: char,
    points: [String; 2],
}

/// The game under each single setting but the usual ones, with that setting.
fn alternatives(game: &'static Definition) -> Vec<(String, &'static Definition)> {
    let usual = RuleSet::Defined(game);
    let settings = usual.switches().into_iter().flat_map(|switch| {
        switch.choices[1..].iter().map(move |choice| format!("{}={choice}", switch.name))
    });
    let under = |setting: String| match usual.with_switches(&setting) {
        Ok(RuleSet::Defined(changed)) => Some((setting, changed)),
        _ => None,
    };
    settings.filter_map(under).collect()
}

fn hand(game: &'static Definition) -> Vec<&'static str> {
    game.outline().hand.into_iter().map(Kind::letters).collect()
}

/// Places among its kinds: the royal first, then by falling value, each followed by its other side.
pub(super) fn in_order(game: &Definition) -> Vec<usize> {
    let kinds = game.kinds();
    let mut places = Vec::from_iter(0..kinds.len());
    places.sort_by_key(|&place| {
        let letters = kinds[place].letters();
        let front = kinds.iter().position(|it| it.letters() == letters.trim_matches(['+', '~']));
        let front = front.unwrap_or(place);
        let piece = game.piece_outline(front, Side::Red);
        (piece.royal_zone != piece.within, -kinds[front].value(), front, letters.len())
    });
    places
}

/// The start's royal pieces alone.
fn bare_fen(game: &'static Definition) -> String {
    let AnyPosition::Defined(start) = RuleSet::Defined(game).start() else { return String::new() };
    let letters = |point: Point| match start.kind_at(point) {
        Some(kind) if start.royals(Side::Red).contains(point) => kind.letters().to_owned(),
        Some(kind) if start.royals(Side::Black).contains(point) => kind.letters().to_lowercase(),
        _ => "1".to_owned(),
    };
    let layout = game.layout();
    let row =
        |rank| (0..layout.files).filter_map(|file| Point::at(file, rank)).map(letters).collect();
    (0..layout.ranks).rev().map(row).collect::<Vec<String>>().join("/") + " w - - 0 1"
}

pub(super) fn describe(game: &'static Definition, usual: VariantInfo) -> VariantInfo {
    let (layout, words) = (game.layout(), Words(usual.variant));
    let castlings = game.outline().castlings.into_iter().map(|castling| CastlingInfo {
        right: castling.right,
        points: [castling.king.1, castling.rook.1].map(|point| layout.name_of(point)),
    });
    let mut file = FileInfo {
        name: game.name(),
        text: game.text(),
        parent: chuhe_store::game_id::GameId::from(game).parent().map(Definition::name),
        key: usual.variant.key(),
        first_rank: layout.first_rank,
        arts: vec![Art::of(game)],
        later_pieces: BTreeMap::new(),
        hands: [(String::new(), hand(game))].into(),
        castlings: castlings.collect(),
    };
    let mut kinds = Vec::from_iter(in_order(game).into_iter().map(|place| &game.kinds()[place]));
    let mut passes = game.outline().has_passes;
    for (setting, changed) in alternatives(game) {
        passes |= changed.outline().has_passes;
        if hand(changed) != hand(game) {
            file.hands.insert(setting, hand(changed));
        }
        let is_new = |kind: &&Kind| kinds.iter().all(|known| known.letters() != kind.letters());
        let new = Vec::from_iter(changed.kinds().iter().filter(is_new));
        if !new.is_empty() {
            file.later_pieces.extend(new.iter().map(|kind| (kind.letters(), file.arts.len())));
            file.arts.push(Art::of(changed));
            kinds.extend(new);
        }
    }
    let piece = |kind: &'static Kind| PieceInfo {
        role: kind.letters(),
        letters: kind.letters().to_owned(),
        capturable: true,
        names: BySide::from_fn(|side| words.kind(kind, Some(side))),
        name: words.kind(kind, None),
    };
    VariantInfo {
        files: usual.files[..layout.files].to_owned(),
        ranks: layout.ranks,
        bare_fen: bare_fen(game),
        pieces: kinds.into_iter().map(piece).collect(),
        passes,
        handicaps: Vec::new(),
        novel: true,
        file: Some(file),
        ..usual
    }
}
