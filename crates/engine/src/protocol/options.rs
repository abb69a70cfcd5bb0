//! The options: one table gives their names, their ranges and their effects.

#[cfg(feature = "definitions")]
mod defined;

use std::time::Duration;

use chuhe_rules::{RuleSet, Variant};
use chuhe_tables::Tables;

use super::book::Books;
use super::{Protocol, Ranks, excerpt};
use crate::{Engine, Evaluation, Level, Margins, Network};

/// The options that the protocol layer keeps itself. The engine keeps the rest.
#[derive(Debug)]
pub struct Settings {
    pub rules: RuleSet,
    pub ranks: Ranks,
    pub lines: usize,
    pub shows_wdl: bool,
    /// `None` is full strength.
    pub level: Option<Level>,
    /// `None` draws a new one for every move.
    pub seed: Option<u64>,
    /// The unit of UCCI's times.
    pub time_unit: Duration,
    pub batch: bool,
    pub books: Books,
    tables: Tables,
    uses_tables: bool,
    /// Kept as text, because a GUI may send them before the variant that they belong to.
    switches: String,
    /// The game as it was named, without those switches.
    plain: RuleSet,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: RuleSet::default(),
            ranks: Ranks::default(),
            lines: 1,
            shows_wdl: false,
            level: None,
            seed: None,
            time_unit: Duration::from_millis(1),
            batch: false,
            books: Books::default(),
            tables: Tables::new(),
            uses_tables: true,
            switches: String::new(),
            plain: RuleSet::default(),
        }
    }
}

impl Settings {
    pub fn tables_in_use(&self) -> Option<Tables> {
        self.uses_tables.then(|| self.tables.clone())
    }
}

type Effect<T> = fn(&mut Settings, &mut Engine, T);
type TextEffect = fn(&mut Settings, &mut Engine, &str) -> Result<(), String>;

enum Kind {
    Button(Effect<()>),
    Check {
        default: bool,
        set: Effect<bool>,
    },
    Spin {
        default: u32,
        min: u32,
        max: u32,
        set: Effect<u32>,
    },
    /// The first choice is the default.
    Combo {
        choices: fn() -> Vec<&'static str>,
        set: TextEffect,
    },
    Text(TextEffect),
}

/// An option's name in UCI and in UCCI. It is not listed where it has none.
struct Entry(Option<&'static str>, Option<&'static str>, Kind);

const fn both(uci: &'static str, ucci: &'static str, kind: Kind) -> Entry {
    Entry(Some(uci), Some(ucci), kind)
}

const fn spin(default: u32, min: u32, max: u32, set: Effect<u32>) -> Kind {
    Kind::Spin { default, min, max, set }
}

const fn check(default: bool, set: Effect<bool>) -> Kind {
    Kind::Check { default, set }
}

const OPTIONS: &[Entry] = &[
    Entry(None, Some("usemillisec"), check(true, set_time_unit)),
    Entry(None, Some("batch"), check(false, |settings, _, on| settings.batch = on)),
    both(
        "Threads",
        "threads",
        spin(1, 1, Engine::MAX_THREADS as u32, |_, engine, n| engine.set_threads(n as usize)),
    ),
    both(
        "Hash",
        "hashsize",
        spin(Engine::DEFAULT_HASH_MEGABYTES as u32, 1, Engine::MAX_HASH_MEGABYTES as u32, set_hash),
    ),
    both("Clear Hash", "newgame", Kind::Button(|_, engine, ()| engine.clear())),
    // Only tells the GUI that `go ponder` is understood.
    both("Ponder", "ponder", check(false, |_, _, _| {})),
    both("MultiPV", "multipv", spin(1, 1, 128, |settings, _, n| settings.lines = n as usize)),
    both(
        "Move Overhead",
        "moveoverhead",
        spin(Engine::DEFAULT_MOVE_OVERHEAD.as_millis() as u32, 0, 5000, set_move_overhead),
    ),
    Entry(Some("UCI_ShowWDL"), None, check(false, |settings, _, on| settings.shows_wdl = on)),
    both("UCI_Variant", "variant", Kind::Combo { choices: variant_names, set: set_variant }),
    #[cfg(feature = "definitions")]
    both("VariantFile", "variantfile", Kind::Text(defined::set_file)),
    #[cfg(feature = "definitions")]
    Entry(Some("Definition"), None, Kind::Text(defined::set_line)),
    both("Rules", "rules", Kind::Text(set_rules)),
    both("Ranks", "ranks", Kind::Combo { choices: || vec!["0-9", "1-10"], set: set_ranks }),
    both(
        "Evaluation",
        "evaluation",
        Kind::Combo { choices: evaluation_names, set: set_evaluation },
    ),
    both("EvalFile", "evalfile", Kind::Text(set_network)),
    Entry(Some("Margins"), None, Kind::Text(set_margins)),
    both("Level", "level", spin(0, 0, Level::ALL.len() as u32, set_level)),
    both("Seed", "seed", spin(0, 0, i32::MAX as u32, set_seed)),
    both("OwnBook", "usebook", check(true, |settings, _, on| settings.books.are_used = on)),
    both("BookFile", "bookfiles", Kind::Text(|settings, _, paths| settings.books.set_files(paths))),
    both("EndgameTables", "useegtb", check(true, |settings, _, on| settings.uses_tables = on)),
    #[cfg(not(target_family = "wasm"))]
    both("EndgamePath", "egtbpaths", Kind::Text(set_tables_folder)),
];

/// How UCI writes an empty string.
const EMPTY: &str = "<empty>";

/// The `option` lines of the handshake.
pub fn declarations(protocol: Protocol) -> impl Iterator<Item = String> {
    OPTIONS.iter().filter_map(move |Entry(uci, ucci, kind)| {
        let (name, default) = (if protocol == Protocol::Uci { uci } else { ucci }, kind.default());
        let (name, kind, range) = ((*name)?, kind.name(), kind.range());
        Some(match protocol {
            Protocol::Uci => format!("option name {name} type {kind}{default}{range}"),
            Protocol::Ucci => format!("option {name} type {kind}{range}{default}"),
        })
    })
}

/// Sets an option by either of its names. On an error nothing changes, unless the message says so.
pub fn set(
    settings: &mut Settings,
    engine: &mut Engine,
    name: &str,
    value: &str,
) -> Result<(), String> {
    let letters = |name: &str| name.to_ascii_lowercase().replace([' ', '\t', '_'], "");
    let wanted = letters(name);
    let entry = OPTIONS
        .iter()
        .find(|Entry(uci, ucci, _)| uci.iter().chain(ucci).any(|known| letters(known) == wanted));
    let Entry(_, _, kind) = entry.ok_or_else(|| format!("there is no option {}", excerpt(name)))?;
    let value = if value == EMPTY { "" } else { value };
    kind.set(settings, engine, value).map_err(|why| format!("option {name}: {why}"))
}

impl Kind {
    fn name(&self) -> &'static str {
        match self {
            Self::Button(_) => "button",
            Self::Check { .. } => "check",
            Self::Spin { .. } => "spin",
            Self::Combo { .. } => "combo",
            Self::Text(_) => "string",
        }
    }

    fn default(&self) -> String {
        match self {
            Self::Button(_) => String::new(),
            Self::Check { default, .. } => format!(" default {default}"),
            Self::Spin { default, .. } => format!(" default {default}"),
            Self::Combo { choices, .. } => format!(" default {}", choices()[0]),
            Self::Text(_) => format!(" default {EMPTY}"),
        }
    }

    fn range(&self) -> String {
        match self {
            Self::Spin { min, max, .. } => format!(" min {min} max {max}"),
            Self::Combo { choices, .. } => format!(" var {}", choices().join(" var ")),
            _ => String::new(),
        }
    }

    fn set(&self, settings: &mut Settings, engine: &mut Engine, value: &str) -> Result<(), String> {
        let lower = value.to_ascii_lowercase();
        match *self {
            Self::Button(press) => press(settings, engine, ()),
            Self::Check { set, .. } => match lower.as_str() {
                "true" | "on" | "1" | "" => set(settings, engine, true),
                "false" | "off" | "0" => set(settings, engine, false),
                _ => return Err(format!("{} is neither true nor false", excerpt(value))),
            },
            Self::Spin { default, min, max, set } => match value.parse() {
                Ok(number) if (min..=max).contains(&number) => set(settings, engine, number),
                // UCCI's way of leaving the choice to the engine.
                Ok(0) => set(settings, engine, default),
                _ => return Err(format!("{} is not a number from {min} to {max}", excerpt(value))),
            },
            Self::Combo { choices, set } if choices().contains(&lower.as_str()) => {
                set(settings, engine, &lower)?;
            }
            Self::Combo { choices, .. } => {
                return Err(format!("{} is not one of {}", excerpt(value), choices().join(", ")));
            }
            Self::Text(set) => set(settings, engine, value)?,
        }
        Ok(())
    }
}

fn set_time_unit(settings: &mut Settings, _: &mut Engine, milliseconds: bool) {
    settings.time_unit = Duration::from_millis(if milliseconds { 1 } else { 1000 });
}

fn set_hash(_: &mut Settings, engine: &mut Engine, megabytes: u32) {
    engine.set_hash_megabytes(megabytes as usize);
}

fn set_move_overhead(_: &mut Settings, engine: &mut Engine, milliseconds: u32) {
    engine.set_move_overhead(Duration::from_millis(milliseconds.into()));
}

fn set_level(settings: &mut Settings, _: &mut Engine, number: u32) {
    settings.level = number.checked_sub(1).map(|index| Level::ALL[index as usize]);
}

fn set_seed(settings: &mut Settings, _: &mut Engine, seed: u32) {
    settings.seed = (seed > 0).then_some(seed.into());
}

fn set_ranks(settings: &mut Settings, _: &mut Engine, name: &str) -> Result<(), String> {
    settings.ranks = Ranks::from_name(name).unwrap_or_default();
    Ok(())
}

fn variant_names() -> Vec<&'static str> {
    let fairy = RuleSet::FAIRY_NAMES.iter().map(|&(name, ..)| name);
    let names = Variant::ALL.iter().map(|variant| variant.name()).chain(fairy);
    #[cfg(feature = "definitions")]
    let names = names.chain(chuhe_rules::defined::Definition::game_names());
    names.collect()
}

fn set_variant(settings: &mut Settings, _: &mut Engine, name: &str) -> Result<(), String> {
    #[cfg(feature = "definitions")]
    if let Some(definition) = chuhe_rules::defined::Definition::game_named(name) {
        return choose_game(settings, RuleSet::Defined(definition));
    }
    let (variant, implied) = match RuleSet::FAIRY_NAMES.iter().find(|named| named.0 == name) {
        Some(&(_, variant, implied)) => (variant, implied),
        None => (name.parse::<Variant>().map_err(|error| error.to_string())?, ""),
    };
    choose_game(settings, RuleSet::parse(variant, implied).map_err(|error| error.to_string())?)
}

fn choose_game(settings: &mut Settings, plain: RuleSet) -> Result<(), String> {
    let (rules, name) = (plain.with_switches(&settings.switches), plain.name());
    (settings.rules, settings.plain) = (rules.clone().unwrap_or(plain), plain);
    rules.map(drop).map_err(|error| format!("playing {name} without the Rules, since {error}"))
}

fn set_rules(settings: &mut Settings, _: &mut Engine, switches: &str) -> Result<(), String> {
    let parsed = settings.plain.with_switches(switches);
    let owner = Variant::ALL.iter().find(|&&variant| RuleSet::parse(variant, switches).is_ok());
    if owner.is_some() || parsed.is_ok() {
        switches.clone_into(&mut settings.switches);
    }
    settings.rules = parsed.map_err(|error| match owner {
        Some(variant) => format!("kept for {variant}, since {error}"),
        None => error.to_string(),
    })?;
    Ok(())
}

fn evaluation_names() -> Vec<&'static str> {
    Evaluation::ALL.iter().map(|evaluation| evaluation.name()).collect()
}

fn set_evaluation(_: &mut Settings, engine: &mut Engine, name: &str) -> Result<(), String> {
    engine.set_evaluation(name.parse::<Evaluation>().map_err(|error| error.to_string())?);
    Ok(())
}

fn set_margins(_: &mut Settings, engine: &mut Engine, text: &str) -> Result<(), String> {
    engine.set_margins(text.parse::<Margins>().map_err(|error| error.to_string())?);
    Ok(())
}

fn set_network(_: &mut Settings, engine: &mut Engine, path: &str) -> Result<(), String> {
    match path.trim_matches('"') {
        "" => engine.reset_networks(),
        path => engine.set_network(Network::load(path).map_err(|why| format!("{path}: {why}"))?),
    }
    Ok(())
}

#[cfg(not(target_family = "wasm"))]
fn set_tables_folder(settings: &mut Settings, _: &mut Engine, path: &str) -> Result<(), String> {
    settings.tables = match path.trim_matches('"') {
        "" => Tables::new(),
        folder if std::path::Path::new(folder).is_dir() => Tables::in_folder(folder),
        other => return Err(format!("{other} is not a folder")),
    };
    Ok(())
}
