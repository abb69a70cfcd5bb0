//! Who may set which of an engine's options, and to what.

use chuhe_app::own_engine::{EngineTrouble, TroubleKind};
use chuhe_uci::{Declared, Kind};

use super::Profile;
use crate::searches::cores;

/// Options by name. `None` goes back to the engine's default.
pub type OptionChanges = Vec<(String, Option<String>)>;

/// Chuhe sets these for each search, or relies on their defaults.
const OURS: [&str; 7] = [
    "MultiPV",
    "UCI_AnalyseMode",
    "Analysis Contempt",
    "usemillisec",
    "batch",
    "Protocol",
    "UCI_Chess960",
];
/// A page chooses the game in its own way, and nothing ponders.
const NOT_FOR_PAGES: [&str; 3] = ["UCI_Variant", "variant", "Ponder"];
const MOST_HASH_MEGABYTES_FROM_A_PAGE: i64 = 4096;

fn is_among(names: &[&str], option: &Declared) -> bool {
    names.iter().any(|name| option.is_called(name))
}

impl Profile {
    /// The options that are the user's to set.
    pub fn settable_options(&self) -> impl Iterator<Item = &Declared> {
        self.options.iter().filter(|option| option.kind != Kind::Button && !is_among(&OURS, option))
    }

    /// Those that a page shows.
    pub(super) fn shown_options(&self) -> impl Iterator<Item = &Declared> {
        self.settable_options().filter(|option| !is_among(&NOT_FOR_PAGES, option))
    }
}

/// The option as far as a page may set it: only to a value that the engine has listed. Free text
/// may name a file that the engine then writes, or a library that it loads.
pub(super) fn for_a_page(option: &Declared) -> Option<Declared> {
    let kind = match option.kind.clone() {
        Kind::Spin { min, max } => {
            let most = match option.name.to_ascii_lowercase().as_str() {
                "threads" => cores() as i64,
                "hash" | "hashsize" => MOST_HASH_MEGABYTES_FROM_A_PAGE,
                _ => max,
            };
            Kind::Spin { min, max: max.min(most.max(min)) }
        }
        Kind::Check => Kind::Check,
        Kind::Combo(choices) if !choices.is_empty() => Kind::Combo(choices),
        _ => return None,
    };
    Some(Declared { kind, ..option.clone() })
}

pub(super) fn check_for_a_page(
    profile: &Profile,
    changes: &OptionChanges,
) -> Result<(), EngineTrouble> {
    changes.iter().try_for_each(|(name, value)| {
        let option = profile.shown_options().find(|option| option.is_called(name));
        let guarded = || TroubleKind::GuardedOption.of(&profile.entry.name).saying(name);
        let option = option.and_then(for_a_page).ok_or_else(guarded)?;
        value.iter().try_for_each(|value| check(profile, &option, value))
    })
}

fn check(profile: &Profile, option: &Declared, value: &str) -> Result<(), EngineTrouble> {
    let range = match &option.kind {
        _ if option.admits(value) => return Ok(()),
        Kind::Check => " (true | false)".to_owned(),
        Kind::Spin { min, max } => format!(" ({min} … {max})"),
        Kind::Combo(choices) => format!(" ({})", choices.join(" | ")),
        _ => String::new(),
    };
    Err(TroubleKind::BadOption
        .of(&profile.entry.name)
        .saying(format!("{}={value}{range}", option.name)))
}

/// Changes the options in the profile's entry.
pub(super) fn apply(profile: &mut Profile, changes: &OptionChanges) -> Result<(), EngineTrouble> {
    for (name, value) in changes {
        let declared = profile.settable_options().find(|option| option.is_called(name));
        let option = match declared {
            Some(option) => option.clone(),
            // A new version may have lost an option, and the simplest engines list none.
            None if value.is_none() && profile.entry.option(name).is_some()
                || profile.options.is_empty() && !name.contains(char::is_control) =>
            {
                Declared { name: name.clone(), kind: Kind::Text, default: String::new() }
            }
            None => {
                let known: Vec<_> =
                    profile.settable_options().map(|option| &*option.name).collect();
                let text = format!("{name} ({})", known.join(" | "));
                return Err(TroubleKind::BadOption.of(&profile.entry.name).saying(text));
            }
        };
        value.iter().try_for_each(|value| check(profile, &option, value))?;
        let options = &mut profile.entry.options;
        options.retain(|(own, _)| !option.is_called(own));
        options.extend(value.clone().map(|value| (option.name, value)));
    }
    Ok(())
}
