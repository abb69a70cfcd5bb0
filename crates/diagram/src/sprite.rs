//! The art that pictures share with the app: the files in `art`, which have one definition a line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use chuhe_rules::Side;

use crate::geometry::Place;

static DEFINITIONS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let games = if cfg!(feature = "definitions") { include_str!("../art/games.svg") } else { "" };
    by_id(include_str!("../art/sprite.svg")).chain(by_id(games)).collect()
});

fn by_id(sprite: &str) -> impl Iterator<Item = (&str, &str)> {
    sprite.lines().filter_map(|line| Some((between(line, " id=\"", '"').next()?, line)))
}

fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

/// Shows a definition.
pub fn show(id: &str) -> String {
    // Older viewers know only the `xlink` form.
    format!(r##"<use xlink:href="#{id}"/>"##)
}

pub fn placed(place: Place, markup: &str) -> String {
    format!(r#"<g transform="{place}">{markup}</g>"#)
}

/// A short text, centred on the origin.
pub fn label(text: &str) -> String {
    let last = text.chars().count() as i32 - 1;
    let glyph = |(character, index): (char, i32)| {
        let id = format!("label-{}", u32::from(character));
        placed(Place { x: 12 * index - 6 * last, y: 0 }, &show(&id))
    };
    text.chars().zip(0..).map(glyph).collect()
}

pub fn turned(markup: &str) -> String {
    format!(r#"<g transform="rotate(180)">{markup}</g>"#)
}

pub fn side_name(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Black => "black",
    }
}

/// The definitions that `markup` shows, and the outlines and gradients that those are made of.
/// A game from a file brings some of its `own`.
pub fn definitions_for(markup: &str, own: &str) -> String {
    let own: BTreeMap<_, _> = by_id(own).collect();
    let line = |id: &str| own.get(id).copied().unwrap_or_else(|| DEFINITIONS[id]);
    let shown: BTreeSet<&str> = between(markup, "href=\"#", '"').collect();
    let (mut parts, mut pending) = (BTreeSet::new(), Vec::from_iter(shown.iter().copied()));
    while let Some(whole) = pending.pop().map(line) {
        let named = between(whole, "url(#", ')').chain(between(whole, "href=\"#", '"'));
        pending.extend(named.filter(|id| !shown.contains(id) && parts.insert(*id)));
    }
    parts.iter().chain(&shown).map(|id| line(id)).collect()
}
