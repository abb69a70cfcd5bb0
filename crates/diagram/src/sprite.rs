//! The art that pictures share with the app: `art/sprite.svg`, which has one definition a line.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use crate::geometry::Place;

static DEFINITIONS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../art/sprite.svg").lines();
    lines.filter_map(|line| Some((between(line, " id=\"", '"').next()?, line))).collect()
});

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

/// The definitions that `markup` shows, and the outlines and gradients that those are made of.
pub fn definitions_for(markup: &str) -> String {
    let shown: BTreeSet<&str> = between(markup, "href=\"#", '"').collect();
    let parts_of = |line| between(line, "url(#", ')').chain(between(line, "href=\"#", '"'));
    let parts: BTreeSet<&str> = shown.iter().flat_map(|&id| parts_of(DEFINITIONS[id])).collect();
    parts.iter().chain(&shown).map(|&id| DEFINITIONS[id]).collect()
}
