//! The files that ship with the crate, and the definitions that have been read so far.

use std::sync::{Mutex, PoisonError};

use super::Definition;
use super::file::{self, Advice, Cause, DefinitionError};
use crate::fen::excerpt;
use crate::rule_set::list;
use crate::{RuleError, Switch, Variant};

macro_rules! shipped {
    ($($name:literal),*) => {
        /// Users' files extend these by name, so what they mean must never change.
        pub(super) const SHIPPED: &[(&str, &str)] =
            &[$(($name, include_str!(concat!("../../games/", $name, ".toml")))),*];
    };
}

shipped!(
    "xiangqi",
    "asakura",
    "janggi",
    "minixiangqi",
    "manchu",
    "xiangqihouse",
    "shoshogi",
    "asakura-shogi",
    "minishogi",
    "shogi",
    "chess",
    "crazyhouse"
);

static KNOWN: Mutex<Vec<&'static Definition>> = Mutex::new(Vec::new());

/// Names and values of the switches that are not at their defaults, sorted.
type Settings<'a> = Vec<(&'a str, &'a str)>;

impl Definition {
    /// The most different definitions that one run of a program can hold.
    pub const MAX_LOADED: usize = 1000;

    /// Reads a file's text.
    ///
    /// # Errors
    /// The first thing that is wrong with it, under any single setting of a switch.
    pub fn parse(text: &str) -> Result<&'static Definition, DefinitionError> {
        if let Some(known) = find(&KNOWN.lock().unwrap_or_else(PoisonError::into_inner), text, &[])
        {
            return Ok(known);
        }
        Definition::check(text)?;
        load(text, &[])
    }

    /// Looks for faults as [`Definition::parse`] does, but keeps nothing. This suits an editor.
    ///
    /// # Errors
    /// The first thing that is wrong with the text.
    pub fn check(text: &str) -> Result<(), DefinitionError> {
        for switch in file::read(text, &[])?.1 {
            for value in &switch.values[1..] {
                file::read(text, &[(&switch.name, value)])?;
            }
        }
        Ok(())
    }

    /// The names of the games that ship as files. The first three are twins of the built-in games,
    /// for other files to extend.
    pub fn shipped_names() -> impl Iterator<Item = &'static str> + Clone {
        SHIPPED.iter().map(|&(name, _)| name)
    }

    /// The shipped game of this name, in either case.
    pub fn shipped(name: &str) -> Option<&'static Definition> {
        let (_, text) =
            SHIPPED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
        load(text, &[]).ok()
    }

    /// The names of the shipped games that are not built in.
    pub fn game_names() -> impl Iterator<Item = &'static str> + Clone {
        Definition::shipped_names().filter(|name| name.parse::<Variant>().is_err())
    }

    /// The shipped game of this name, unless a built-in game has that.
    pub fn game_named(name: &str) -> Option<&'static Definition> {
        name.parse::<Variant>().err().and_then(|_| Definition::shipped(name))
    }

    /// Whether [`Definition::game_named`] finds it by its name, so that its text need not be kept.
    pub fn is_known_by_name(&self) -> bool {
        self.name.parse::<Variant>().is_err() && SHIPPED.contains(&(&self.name, &self.text))
    }

    pub(crate) fn xiangqi() -> &'static Definition {
        Definition::shipped("xiangqi").expect("the shipped files are valid")
    }

    pub(super) fn with_switch(
        &'static self,
        name: &str,
        value: &str,
    ) -> Result<&'static Definition, RuleError> {
        let is_meant = |switch: &Switch| switch.name.eq_ignore_ascii_case(name);
        let Some(switch) = self.switches.iter().find(|switch| is_meant(switch)) else {
            let known = list(self.switches.iter().map(|switch| switch.name));
            let known = if known.is_empty() { "none" } else { &known };
            let (game, name) = (&self.name, excerpt(name));
            let text = format!("{game} has no rule switch {name:?}; it has {known}");
            return Err(RuleError::Defined { text });
        };
        if !switch.choices.contains(&value) {
            let (name, known) = (switch.name.to_owned(), switch.choices.join(", "));
            return Err(RuleError::UnknownValue { name, value: excerpt(value), known });
        }
        let mut settings = self.settings();
        settings.retain(|&(name, _)| name != switch.name);
        settings.extend((value != switch.choices[0]).then_some((switch.name, value)));
        settings.sort_unstable();
        load(&self.text, &settings).map_err(|error| RuleError::Defined {
            text: format!("{}'s switches do not go together: {error}", self.name),
        })
    }

    fn settings(&self) -> Settings<'_> {
        let changed = self.switches.iter().filter(|switch| !switch.is_default());
        let mut settings: Settings = changed.map(|switch| (switch.name, &*switch.value)).collect();
        settings.sort_unstable();
        settings
    }
}

fn find(
    known: &[&'static Definition],
    text: &str,
    settings: &[(&str, &str)],
) -> Option<&'static Definition> {
    known.iter().copied().find(|known| known.text == text && known.settings() == settings)
}

fn load(text: &str, settings: &[(&str, &str)]) -> Result<&'static Definition, DefinitionError> {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(definition) = find(&known, text, settings) {
        return Ok(definition);
    }
    let is_shipped = SHIPPED.iter().any(|&(_, shipped)| shipped == text);
    if known.len() >= Definition::MAX_LOADED && !is_shipped {
        let cause = Cause::OverLimit { what: "games in one run", most: Definition::MAX_LOADED };
        return Err(DefinitionError::on_line(1, cause, Advice::Restart));
    }
    let (mut definition, switches) = file::read(text, settings)?;
    for file::DeclaredSwitch { name, values } in switches {
        let set = settings.iter().find(|&&(set, _)| set == name);
        definition.switches.push(Switch {
            value: set.map_or(&*values[0], |&(_, value)| value).to_owned(),
            name: name.leak(),
            choices: values.into_iter().map(|value| &*value.leak()).collect::<Vec<_>>().leak(),
            takes_number: false,
            changes_moves: true,
        });
    }
    let definition = &*Box::leak(Box::new(definition));
    known.push(definition);
    Ok(definition)
}
