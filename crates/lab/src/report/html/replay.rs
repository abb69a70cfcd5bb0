//! Games to step through, drawn as the app draws them.
//!
//! A picture for each ply would take megabytes, but nearly every element of one recurs in the
//! next. So the page stores each element once, and a ply as a list of their numbers.

use std::collections::{BTreeSet, HashMap};

use chuhe_diagram::{Diagram, Style};
use chuhe_records::{Language, Notation};
use chuhe_rules::{AnyPosition, Position, Variant};
use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use crate::report::{Report, TypicalGame, Wording, phrases};

#[derive(Default)]
pub struct Replays {
    definitions: BTreeSet<String>,
    elements: HashMap<String, usize>,
    games: Vec<Value>,
}

impl Replays {
    /// A board with a choice of the report's typical games.
    pub fn player(&mut self, report: &Report, words: Wording) -> Markup {
        let Some(start) = report.settings.start().filter(|_| !report.typical_games.is_empty())
        else {
            return html! {};
        };
        html! {
            h3 { (words.say(phrases::GAMES)) }
            .replay tabindex="0" {
                svg.board role="img" aria-label=(words.say(phrases::BOARD)) {}
                .beside {
                    select aria-label=(words.say(phrases::GAME)) {
                        @for game in &report.typical_games {
                            option value=(self.add(&start, game, words)) {
                                (words.fill(phrases::NUMBERED_GAME, &[&words.name("game", game.kind), &game.number]))
                            }
                        }
                    }
                    p.outcome {}
                    svg.graph viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label=(words.say(phrases::CHANCES)) {
                        polygon {} line y2="1" {}
                    }
                    .steps {
                        button data-step="-1" aria-label=(words.say(phrases::PREVIOUS_MOVE)) { "‹" }
                        input type="range" min="0" aria-label=(words.say(phrases::PLY));
                        button data-step="1" aria-label=(words.say(phrases::NEXT_MOVE)) { "›" }
                    }
                    .moves {}
                }
            }
        }
    }

    /// Stores a game and gives its number on the page.
    fn add(&mut self, start: &AnyPosition, game: &TypicalGame, words: Wording) -> usize {
        let mut position = start.clone();
        let first = Diagram::new(start).svg(&Style::default());
        let mut frames = vec![self.frame(&first)];
        let (notation, mut moves) =
            (notation(words.language, start.rule_set().variant()), Vec::new());
        for &mv in &game.moves {
            moves.push(notation.show(&position, mv));
            position.make(mv);
            frames.push(self.frame(&Diagram::new(&position).last_move(mv).svg(&Style::default())));
        }
        self.games.push(json!({
            "viewBox": first.split("viewBox=\"").nth(1).and_then(|rest| rest.split('"').next()),
            "frames": frames,
            "moves": moves,
            "chances": game.chances.iter().map(|percent| percent.unwrap_or(50)).collect::<Vec<_>>(),
            "outcome": words.outcome(game.outcome),
        }));
        self.games.len() - 1
    }

    fn frame(&mut self, svg: &str) -> Vec<usize> {
        let (definitions, drawn): (Vec<_>, Vec<_>) =
            children(svg).into_iter().partition(|element| element.starts_with("<defs"));
        for definition in definitions.into_iter().flat_map(children) {
            if !self.definitions.contains(definition) {
                self.definitions.insert(definition.to_owned());
            }
        }
        let number = |element: &str| {
            let next = self.elements.len();
            *self.elements.entry(element.to_owned()).or_insert(next)
        };
        drawn.into_iter().filter(|element| !element.starts_with("<title")).map(number).collect()
    }

    /// The art, the games and the script that plays them.
    pub fn finish(self) -> Markup {
        let mut elements = vec![""; self.elements.len()];
        self.elements.iter().for_each(|(element, &number)| elements[number] = element);
        // Escaped so that nothing in the data can close its script, or keep it open.
        let data = json!({ "elements": elements, "games": self.games })
            .to_string()
            .replace("</", "<\\/")
            .replace("<!", "\\u003c!");
        html! {
            svg.art aria-hidden="true" { defs { @for definition in &self.definitions { (PreEscaped(definition)) } } }
            script #replays type="application/json" { (PreEscaped(data)) }
            script type="module" { (PreEscaped(include_str!("replay.js"))) }
        }
    }
}

/// The notation that readers of `language` know for a game.
fn notation(language: Language, variant: Variant) -> Notation {
    match (language, variant) {
        (Language::SimplifiedChinese, Variant::Xiangqi) => Notation::Chinese,
        (Language::TraditionalChinese | Language::Japanese, Variant::Xiangqi) => {
            Notation::Traditional
        }
        (Language::Vietnamese, Variant::Xiangqi) => Notation::Vietnamese,
        (Language::Japanese, Variant::Asakura) => Notation::Japanese,
        (Language::Korean, Variant::Janggi) => Notation::Korean,
        _ => Notation::Algebraic,
    }
}

/// The elements directly inside one of our own, in which `<` and `>` only ever delimit tags.
fn children(element: &str) -> Vec<&str> {
    let (mut found, mut depth, mut child_start) = (Vec::new(), 0, 0);
    for ((start, _), (end, _)) in element.match_indices('<').zip(element.match_indices('>')) {
        let tag = &element[start..=end];
        let opens = !tag.starts_with("</");
        if opens && depth == 1 {
            child_start = start;
        }
        depth += i32::from(opens) - i32::from(!opens || tag.ends_with("/>"));
        if depth == 1 && start > 0 {
            found.push(&element[child_start..=end]);
        }
    }
    found
}
