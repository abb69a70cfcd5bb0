//! A file as the page shows it.

use chuhe_rules::Side;
use chuhe_rules::defined::DefinitionError;
use serde::Serialize;

use super::draft::Draft;
use super::edit::{Edit, slug};
use super::grid::{Grid, MOST_FILES, MOST_RANKS};
use super::lineup::{Lineup, kind_of};
use super::moves::{Mark, Moves};
use super::pieces::{self, Model};
use super::settings::{self, Setting};
use crate::descriptor::Phrase;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct WorkshopView {
    /// After the edits.
    pub(super) text: String,
    /// The letter or the name of the last piece or zone that they made.
    pub(super) created: Option<String>,
    pub(super) fault: Option<DefinitionError>,
    /// The edit that the fault suggests.
    pub(super) fix: Option<Edit>,
    /// `null` if not even the board can be made out.
    pub(super) design: Option<Design>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Design {
    title: String,
    file_name: String,
    /// The game that it extends.
    parent: Option<String>,
    sides: [String; 2],
    /// The names of the points, from the second player's edge.
    rows: Vec<Vec<String>>,
    /// Files, then ranks.
    largest: [usize; 2],
    is_on_points: bool,
    has_river: bool,
    lines: Vec<[String; 2]>,
    zones: Vec<ZoneView>,
    start: Vec<Standing>,
    pub(super) pieces: Vec<PieceDesign>,
    pub(super) board: Vec<Setting>,
    pub(super) rules: Vec<Setting>,
    models: Vec<Model>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ZoneDesign"))]
pub(crate) struct ZoneView {
    name: String,
    /// Each side's.
    points: [Vec<String>; 2],
}

/// A piece in the start.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StartingPiece"))]
pub(crate) struct Standing {
    point: String,
    letters: String,
    side: Side,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PieceDesign {
    letters: String,
    name: String,
    /// The name in each language, if it is a known one.
    known_as: Option<Phrase>,
    symbols: [String; 2],
    /// Whether the file says anything of it.
    is_changed: bool,
    /// Its usual moves first.
    patterns: Vec<Pattern>,
    pub(super) settings: Vec<Setting>,
    pub(super) rare_settings: Vec<Setting>,
}

/// How a piece moves, in general or in some place.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MovePattern"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Pattern {
    key: String,
    zone: Option<String>,
    is_along_lines: bool,
    /// `null` if the place makes no difference yet.
    notation: Option<String>,
    /// `null` if they are the usual moves.
    marks: Option<Vec<Mark>>,
}

impl Design {
    pub(super) fn of(draft: &Draft) -> Self {
        let grid = Grid::of(draft);
        let names =
            |points: chuhe_rules::Bitboard| points.into_iter().map(|at| grid.name(at)).collect();
        let name = draft.string(&["name"]).unwrap_or_default();
        let sides = draft.list(&["sides"]).try_into();
        let lines =
            grid.lines(draft).into_iter().flat_map(|it| [it, it.map(|end| grid.opposite(end))]);
        let zone = |name: String| {
            Some(ZoneView { points: grid.zone(draft.get(&["zones", &name])?).map(names), name })
        };
        let standing = |(point, piece): (_, String)| {
            let (letters, side) = kind_of(&piece);
            Standing { point: grid.name(point), letters, side }
        };
        Self {
            title: draft.string(&["title"]).unwrap_or(name).to_owned(),
            file_name: format!("{}.toml", slug(name).as_deref().unwrap_or("game")),
            parent: draft.string(&["extends"]).map(str::to_owned),
            sides: sides.unwrap_or_else(|_| Side::ALL.map(|side| side.to_string())),
            rows: (0..grid.ranks).rev().map(|rank| names(grid.rank(rank))).collect(),
            largest: [MOST_FILES, MOST_RANKS],
            is_on_points: draft.string(&["board", "style"]) == Some("points"),
            has_river: draft.has(&["board", "river"]) && grid.ranks.is_multiple_of(2),
            lines: lines.map(|ends| ends.map(|end| grid.name(end))).collect(),
            zones: draft.keys(&["zones"]).into_iter().filter_map(zone).collect(),
            start: Lineup::of(draft).pieces.into_iter().map(standing).collect(),
            pieces: pieces::kinds(draft).iter().map(|it| PieceDesign::of(draft, it)).collect(),
            board: settings::of_board(draft),
            rules: settings::of_rules(draft),
            models: pieces::MODELS.clone(),
        }
    }
}

impl PieceDesign {
    fn of(draft: &Draft, letters: &str) -> Self {
        let pattern = |keys: &[&str]| {
            let path = [&["pieces", letters], keys].concat();
            let (notation, zone) = (draft.string(&path), keys.get(1).map(|&zone| zone.to_owned()));
            let marks = notation.or(zone.is_none().then_some("")).map(|it| Moves::read(it).marks());
            let (notation, is_along_lines) = (notation.map(str::to_owned), keys == ["line-moves"]);
            Pattern { key: path.join("."), zone, is_along_lines, notation, marks }
        };
        let mut patterns = vec![pattern(&["moves"])];
        patterns.extend(draft.keys(&["zones"]).iter().map(|zone| pattern(&["moves-in", zone])));
        if draft.has(&["board", "lines"]) || draft.has(&["pieces", letters, "line-moves"]) {
            patterns.push(pattern(&["line-moves"]));
        }
        let [settings, rare_settings] = settings::of_piece(draft, letters);
        Self {
            letters: letters.to_owned(),
            name: pieces::name(draft, letters).to_owned(),
            known_as: pieces::known_as(draft, letters),
            symbols: pieces::symbols(draft, letters),
            is_changed: draft.is_own(&["pieces", letters]),
            patterns,
            settings,
            rare_settings,
        }
    }
}
