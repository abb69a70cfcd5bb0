//! What a click asks for. One that names something that is gone does nothing.

use chuhe_rules::defined::Definition;
use chuhe_rules::{Bitboard, Side};
use chuhe_store::game_id::GameId;
use serde::{Deserialize, Serialize};

use super::draft::{self, Draft, Plain};
use super::grid::{Grid, is_straight};
use super::lineup::{ALL_RIGHTS, Lineup, written};
use super::moves::{Brush, Moves};
use super::{pieces, resize, settings};
use crate::error::ApiError;

const LONGEST_NAME: usize = 40;

/// The keys whose value may be a zone's name.
const ZONE_KEYS: [&str; 4] = ["within", "royal", "drop-zone", "promotion-zone"];

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WorkshopEdit"))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Edit {
    /// Replaces the file with one that extends this game, or with its file if it is a user's.
    Begin {
        variant: String,
    },
    Title {
        title: String,
    },
    /// Sets a dotted key; `false` takes it away.
    Set {
        key: String,
        value: Plain,
    },
    /// Takes a dotted key out of the file.
    Inherit {
        key: String,
    },
    Resize {
        files: Option<usize>,
        ranks: Option<usize>,
    },
    /// Puts a piece into the start, or takes it out if it is there. No side means both.
    Place {
        point: String,
        piece: Option<String>,
        side: Option<Side>,
    },
    /// Draws a line, or rubs it out.
    Line {
        ends: [String; 2],
    },
    AddZone,
    Paint {
        zone: String,
        points: Vec<String>,
        inside: bool,
    },
    RenameZone {
        zone: String,
        name: String,
    },
    RemoveZone {
        zone: String,
    },
    /// `model` counts among the design's `models`.
    AddPiece {
        model: Option<usize>,
    },
    CopyPiece {
        piece: String,
    },
    RemovePiece {
        piece: String,
    },
    /// A click on the small board of the pattern with this key.
    Move {
        key: String,
        to: (i8, i8),
        brush: Brush,
    },
}

pub(super) fn beginning(variant: &str) -> Result<String, ApiError> {
    let game: GameId =
        variant.parse().map_err(|why| ApiError::not_found(format!("no such game: {why}")))?;
    if let Some(own) = game.definition().filter(|game| !game.is_known_by_name()) {
        return Ok(own.text().replace("\r\n", "\n"));
    }
    let name = game.rule_set().name();
    Ok(format!("format = {}\nname = \"my-{name}\"\nextends = \"{name}\"\n", Definition::FORMAT))
}

/// What is left of a text in a name for commands and files.
pub(super) fn slug(text: &str) -> Option<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    slug.truncate(LONGEST_NAME);
    Some(slug).filter(|slug| !slug.is_empty())
}

impl Edit {
    /// Gives the name of the piece or the zone that it has made, if any.
    pub(super) fn apply(self, draft: &mut Draft) -> Option<String> {
        let grid = Grid::of(draft);
        match self {
            Self::Begin { .. } => {}
            Self::Title { title } => set_title(draft, title.trim()),
            Self::Set { key, value } => settings::set(draft, &key, value),
            Self::Inherit { key } => draft.inherit(&draft::path_of(&key)),
            Self::Resize { files, ranks } => {
                resize::resize(draft, files.unwrap_or(grid.files), ranks.unwrap_or(grid.ranks));
            }
            Self::Place { point, piece, side } => place(draft, &point, piece, side)?,
            Self::Line { ends: [from, to] } => {
                let line =
                    Some([grid.named(&from)?, grid.named(&to)?]).filter(|&it| is_straight(it))?;
                let (same, mut lines): (Vec<_>, Vec<_>) =
                    grid.lines(draft).into_iter().partition(|&it| grid.is_same_line(it, line));
                lines.extend(same.is_empty().then_some(line));
                grid.set_lines(draft, &lines);
            }
            Self::AddZone => {
                let mut names = (1..).map(|number| format!("zone-{number}"));
                let name = names.find(|name| !draft.has(&["zones", name]))?;
                grid.set_zone(draft, &name, [grid.rank(grid.ranks - 1), grid.rank(0)]);
                return Some(name);
            }
            Self::Paint { zone, points, inside } => {
                let [first, second] = grid.zone(draft.get(&["zones", &zone])?);
                let points: Bitboard = points.iter().filter_map(|name| grid.named(name)).collect();
                let paint = |zone, points| if inside { zone | points } else { zone - points };
                grid.set_zone(
                    draft,
                    &zone,
                    [paint(first, points), paint(second, grid.turned(points))],
                );
            }
            Self::RenameZone { zone, name } => {
                let name = slug(&name).filter(|name| !draft.has(&["zones", name]))?;
                let points = grid.zone(draft.get(&["zones", &zone])?);
                grid.set_zone(draft, &name, points);
                replace_zone(draft, &zone, Some(&name));
                return Some(name);
            }
            Self::RemoveZone { zone } => replace_zone(draft, &zone, None),
            Self::AddPiece { model } => return pieces::add(draft, model),
            Self::CopyPiece { piece } => return pieces::copy(draft, &piece),
            Self::RemovePiece { piece } => {
                draft.get(&["pieces", &piece])?;
                pieces::remove(draft, &piece);
            }
            Self::Move { key, to, brush } => click_move(draft, &draft::path_of(&key), to, brush)?,
        }
        None
    }
}

/// The name follows the title, unless the designer has chosen one.
fn set_title(draft: &mut Draft, title: &str) {
    let name = draft.string(&["name"]).unwrap_or_default();
    let follows = name.is_empty()
        || name.strip_prefix("my-") == draft.string(&["extends"]) && draft.has(&["extends"])
        || draft.string(&["title"]).and_then(slug).is_some_and(|slug| slug == name);
    if let Some(name) = slug(title).filter(|_| follows) {
        draft.set(&["name"], &*name);
    }
    if title.is_empty() { draft.remove(&["title"]) } else { draft.set(&["title"], title) }
}

fn place(
    draft: &mut Draft,
    point: &str,
    letters: Option<String>,
    side: Option<Side>,
) -> Option<()> {
    let (grid, mut lineup) = (Grid::of(draft), Lineup::of(draft));
    let point = grid.named(point)?;
    let nearer =
        if point.rank().index() < grid.ranks.div_ceil(2) { Side::Red } else { Side::Black };
    let mut targets = vec![(point, side.unwrap_or(nearer))];
    let counterpart = lineup.counterpart(grid, point);
    targets.extend((side.is_none() && counterpart != point).then_some((counterpart, !nearer)));
    let letters =
        letters.filter(|it| lineup.pieces.get(&point) != Some(&written(it, targets[0].1)));
    for (point, side) in targets {
        match &letters {
            Some(letters) => lineup.pieces.insert(point, written(letters, side)),
            None => lineup.pieces.remove(&point),
        };
    }
    // The rights that the pieces do not bear out are then taken away again.
    if letters.is_some_and(|it| draft.list(&["rules", "castling"]).contains(&it)) {
        lineup.set_rights(ALL_RIGHTS);
    }
    lineup.store(draft);
    Some(())
}

/// Takes a zone away, and gives what named it another zone or none.
fn replace_zone(draft: &mut Draft, old: &str, new: Option<&str>) {
    let kinds = pieces::kinds(draft);
    let tables = kinds.iter().map(|letters| vec!["pieces", letters]);
    for table in [vec!["rules"]].into_iter().chain(tables) {
        let path = |keys: &[_]| [&table, keys].concat();
        for key in ZONE_KEYS {
            if draft.string(&path(&[key])) == Some(old) {
                draft.set(&path(&[key]), new.map_or(draft::NOTHING, Plain::from));
            }
        }
        if let Some(moves) = draft.get(&path(&["moves-in", old])).and_then(Plain::of) {
            new.into_iter().for_each(|new| draft.set(&path(&["moves-in", new]), moves.clone()));
            draft.remove(&path(&["moves-in", old]));
        }
    }
    draft.remove(&["zones", old]);
}

fn click_move(draft: &mut Draft, path: &[&str], to: (i8, i8), brush: Brush) -> Option<()> {
    let ["pieces", letters, key, ..] = *path else { return None };
    draft.get(&["pieces", letters])?;
    let unsaid = match key {
        "moves-in" => Some(draft.string(&["pieces", letters, "moves"]).unwrap_or_default()),
        "line-moves" => Some(""),
        _ => None,
    };
    let moves = Moves::read(draft.string(path).or(unsaid).unwrap_or_default()).click(to, brush);
    if unsaid.is_some_and(|unsaid| Moves::read(unsaid) == moves) {
        draft.remove(path);
    } else {
        let is_same = |node: &_| draft::text(node).is_some_and(|text| Moves::read(text) == moves);
        draft.set_meaning(path, Plain::Text(moves.write()), is_same);
    }
    Some(())
}
