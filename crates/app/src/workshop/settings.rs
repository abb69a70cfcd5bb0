//! The keys that a switch, a menu or a field can set, and when each is worth showing.

use serde::Serialize;

use super::draft::{self, Draft, NOTHING, Plain};
use super::grid::{Grid, MOST_RANKS};
use super::lineup::{ALL_RIGHTS, Lineup};
use super::pieces;

const BANS: [&str; 4] = ["doubled", "stuck", "check", "mate"];
const LIMITS: [i64; 8] = [10, 20, 30, 40, 50, 60, 100, 200];
const CASTLING: &[&str] = &["rules", "castling"];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "KeySetting"))]
pub(crate) struct Setting {
    /// Dotted.
    pub key: String,
    /// The key's last part.
    name: &'static str,
    control: Control,
    pub value: Plain,
    choices: Vec<Choice>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "KeyControl"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Control {
    Flag,
    Text,
    One,
    Several,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "KeyChoice"))]
pub(crate) struct Choice {
    value: Plain,
    /// The designer's own name for a zone or a piece. Other values are for the page to word.
    name: Option<String>,
}

/// What a key means by its absence.
fn default(draft: &Draft, path: &[&str]) -> Plain {
    let stated = |path: &[&str]| draft.stated(path).and_then(Plain::of);
    match *path {
        ["board", "style"] => "squares".into(),
        ["rules", "ending"] => "mate".into(),
        ["rules", "stalemate"] => "loss".into(),
        ["rules", "facing" | "perpetual"] => "allowed".into(),
        ["rules", "repetitions"] => Plain::Number(3),
        ["pieces", _, "promotion"] => "optional".into(),
        ["pieces", _, key @ ("drop-zone" | "promotion-zone")] => {
            stated(&["rules", key]).unwrap_or(NOTHING)
        }
        ["pieces", letters, "reuse"] => {
            let base = letters.trim_start_matches('+');
            let of_base = stated(&["pieces", base, "reuse"]).filter(|_| base != letters);
            of_base.unwrap_or(Plain::Flag(!pieces::is_always_royal(draft, base)))
        }
        _ => NOTHING,
    }
}

fn value(draft: &Draft, path: &[&str]) -> Plain {
    match *path {
        ["pieces", letters, "promotes"] => Some(pieces::promotion(draft, letters).into()),
        ["pieces", _, "reuse" | "drop-zone"] => draft.stated(path).and_then(Plain::of),
        _ => draft.get(path).and_then(Plain::of),
    }
    .unwrap_or_else(|| default(draft, path))
}

/// Besides the keys of a file it takes `pieces.X.promotes`, and `true` for `rules.castling`.
pub(super) fn set(draft: &mut Draft, key: &str, new: Plain) {
    let path = draft::path_of(key);
    match (&path[..], new) {
        (["pieces", letters, _, ..], _) if !draft.has(&["pieces", letters]) => {}
        (["pieces", letters, "promotes"], Plain::Text(how)) => {
            if how != pieces::promotion(draft, letters) {
                pieces::set_promotion(draft, letters, &how);
            }
        }
        (["pieces", _, "symbol"], Plain::Text(text)) => {
            let mut symbols: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
            symbols.dedup();
            draft.set(
                &path,
                if let [one] = &symbols[..] { Plain::from(&**one) } else { symbols.into() },
            );
        }
        (CASTLING, Plain::Flag(is_on)) => {
            let pair = draft.inherited(CASTLING).and_then(Plain::of);
            let pair = pair.unwrap_or(Plain::List(vec!["K".into(), "R".into()]));
            draft.set(CASTLING, if is_on { pair } else { NOTHING });
            let mut lineup = Lineup::of(draft);
            lineup.set_rights(if is_on { ALL_RIGHTS } else { "" });
            lineup.store(draft);
        }
        (_, Plain::List(items)) => {
            let inherited = draft.inherited(&path).into_iter().flat_map(draft::texts);
            let order: Vec<_> = inherited.map(str::to_owned).collect();
            let is_same = order.len() == items.len() && order.iter().all(|it| items.contains(it));
            if is_same { draft.inherit(&path) } else { draft.set(&path, items) }
        }
        (_, new) => {
            if path == ["rules", "facing"] && new == "bikjang".into() {
                draft.set(&["rules", "passing"], Plain::Flag(true));
            }
            draft.set_or(&path, new, &default(draft, &path));
        }
    }
}

/// Gathers the settings of one table.
struct Form<'a> {
    draft: &'a Draft,
    table: &'a [&'a str],
    settings: Vec<Setting>,
}

fn words(words: &[&str]) -> Vec<Choice> {
    values(words.iter().map(|&word| word.into()))
}

fn values(values: impl IntoIterator<Item = Plain>) -> Vec<Choice> {
    values.into_iter().map(|value| Choice { value, name: None }).collect()
}

impl<'a> Form<'a> {
    fn new(draft: &'a Draft, table: &'a [&'a str]) -> Self {
        Self { draft, table, settings: Vec::new() }
    }

    fn add(&mut self, name: &'static str, control: Control, mut choices: Vec<Choice>) {
        let path = [self.table, &[name]].concat();
        let value = match control {
            Control::Flag => Plain::Flag(value(self.draft, &path) != NOTHING),
            Control::Text => Plain::Text(self.draft.list(&path).join(" ")),
            Control::Several => Plain::List(self.draft.list(&path)),
            Control::One => value(self.draft, &path),
        };
        // What the file says stays on show, even if it is wrong.
        let chosen = match (control, &value) {
            (Control::One, _) => vec![value.clone()],
            (_, Plain::List(items)) => items.iter().map(|item| Plain::from(&**item)).collect(),
            _ => Vec::new(),
        };
        for value in chosen {
            if choices.iter().all(|choice| choice.value != value) {
                choices.push(Choice { value, name: None });
            }
        }
        self.settings.push(Setting { key: path.join("."), name, control, value, choices });
    }

    fn flag(&mut self, name: &'static str) {
        self.add(name, Control::Flag, Vec::new());
    }

    fn one(&mut self, name: &'static str, choices: Vec<Choice>) {
        self.add(name, Control::One, choices);
    }

    fn zone(&mut self, name: &'static str, others: &[Plain]) {
        let mut choices = values(others.to_vec());
        let zones = self.draft.keys(&["zones"]).into_iter();
        choices.extend(zones.map(|zone| Choice { value: (&*zone).into(), name: Some(zone) }));
        self.one(name, choices);
    }
}

pub(super) fn of_board(draft: &Draft) -> Vec<Setting> {
    let mut form = Form::new(draft, &["board"]);
    form.one("style", words(&["points", "squares"]));
    if Grid::of(draft).ranks.is_multiple_of(2) || draft.has(&["board", "river"]) {
        form.flag("river");
    }
    form.settings
}

pub(super) fn of_rules(draft: &Draft) -> Vec<Setting> {
    let mut form = Form::new(draft, &["rules"]);
    form.flag("drops");
    if draft.has(&["rules", "drops"]) {
        form.zone("drop-zone", &[NOTHING]);
        form.add("drop-bans", Control::Several, words(&BANS));
    }
    form.one("ending", words(&["mate", "capture"]));
    form.one("stalemate", words(&["loss", "draw", "win"]));
    form.one("facing", words(&["allowed", "forbidden", "bikjang"]));
    form.one("repetitions", values((3..=9).map(Plain::Number)));
    let judges = ["allowed", "check", "check-or-chase"];
    form.one(
        "perpetual",
        words(&judges[..if Grid::of(draft).ranks == MOST_RANKS { 3 } else { 2 }]),
    );
    form.one("limit", values([NOTHING].into_iter().chain(LIMITS.map(Plain::Number))));
    form.one("counting", values([NOTHING, "janggi".into()]));
    form.flag("passing");
    let is_free =
        |letter| draft.has(&["pieces", letter]) && !draft.has(&["pieces", letter, "within"]);
    if draft.has(CASTLING) || is_free("K") && is_free("R") {
        form.flag("castling");
    }
    form.settings
}

/// Those that most designs need, and the rest.
pub(super) fn of_piece(draft: &Draft, letters: &str) -> [Vec<Setting>; 2] {
    let table = ["pieces", letters];
    let (mut form, mut rare) = (Form::new(draft, &table), Form::new(draft, &table));
    let is_unpromoted = letters.len() == 1;
    form.add("name", Control::Text, Vec::new());
    form.add("symbol", Control::Text, Vec::new());
    form.zone("within", &[NOTHING]);
    form.zone("royal", &[NOTHING, Plain::Flag(true)]);
    if is_unpromoted {
        form.one("promotes", words(&pieces::PROMOTIONS));
    }
    if draft.has(&["pieces", letters, "promotes-to"]) {
        let others = pieces::kinds(draft).into_iter().filter(|it| it.len() == 1 && it != letters);
        let choice = |it: String| Choice {
            name: Some(pieces::name(draft, &it).to_owned()),
            value: Plain::Text(it),
        };
        form.add("promotes-to", Control::Several, others.map(choice).collect());
    }
    if pieces::promotion(draft, letters) != pieces::PROMOTIONS[0] {
        form.zone("promotion-zone", &[]);
        form.one("promotion", words(&["optional", "forced"]));
    }
    if draft.has(&["rules", "drops"]) {
        form.flag("reuse");
        if is_unpromoted && value(draft, &["pieces", letters, "reuse"]) != NOTHING {
            form.zone("drop-zone", &[NOTHING]);
            let common = draft.list(&["rules", "drop-bans"]);
            let bans: Vec<_> =
                BANS.into_iter().filter(|ban| common.iter().all(|it| it != ban)).collect();
            form.add("drop-bans", Control::Several, words(&bans));
        }
    }
    for key in ["aloof", "en-passant", "resets-limit"] {
        rare.flag(key);
    }
    [form.settings, rare.settings]
}
