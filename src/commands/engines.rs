//! `chuhe engines`.

use std::io::Write;
use std::path::PathBuf;

use chuhe_engine::protocol::{Protocol, Ranks};
use chuhe_rules::Variant;
use chuhe_server::engines::{Entry, OptionChanges, Profile, Registry};
use chuhe_uci::Kind;
use serde_json::json;

use crate::terminal::{safe, say, stdout};

/// Registers your own UCI and UCCI engines, for the app to analyse, review and play with
///
/// A program in the folder `engines` in the data folder is registered without a command. A running
/// app sees every change.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,

    /// Where games are kept [default: chuhe in the user's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Tries an engine out, and registers it
    Add(Add),
    /// Lists the engines
    List {
        /// Prints them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Forgets an engine, and leaves its files alone
    Remove { name: String },
    /// Shows an engine's options, or sets them
    Options {
        name: String,

        /// Options to set, such as Threads=4 or "Skill Level=10"
        #[arg(value_name = "OPTION=VALUE", value_parser = option)]
        set: Vec<(String, String)>,

        /// Puts an option back to the engine's default; may be repeated
        #[arg(long, value_name = "OPTION")]
        reset: Vec<String>,
    },
}

#[derive(clap::Args)]
struct Add {
    /// The engine's file, or its name on the PATH
    program: PathBuf,

    /// Its name in the app [default: what it calls itself]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,

    /// Sets one of its options; may be repeated
    #[arg(long, value_name = "OPTION=VALUE", value_parser = option)]
    option: Vec<(String, String)>,

    /// [default: found by trying]
    #[arg(long, value_name = "uci|ucci", value_parser = protocol)]
    protocol: Option<Protocol>,

    /// The number of its first rank [default: found by trying]
    #[arg(long, value_name = "0|1", value_parser = ranks)]
    ranks: Option<Ranks>,

    /// The one game that it plays [default: those that it lists, or else xiangqi]
    #[arg(long, value_name = "GAME")]
    variant: Option<Variant>,

    /// Arguments for its command line
    #[arg(last = true)]
    arguments: Vec<String>,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected OPTION=VALUE")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

fn protocol(text: &str) -> Result<Protocol, &'static str> {
    let found = [Protocol::Uci, Protocol::Ucci].into_iter().find(|known| known.name() == text);
    found.ok_or("the protocol is uci or ucci")
}

fn ranks(text: &str) -> Result<Ranks, &'static str> {
    Ranks::from_name(text).ok_or("ranks count from 0 or 1")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let registry = Registry::open(args.data.as_deref())?;
    match args.action.unwrap_or(Action::List { json: false }) {
        Action::Add(wish) => add(&registry, wish),
        Action::List { json } => list(&registry, json),
        Action::Remove { name } => Ok(registry.remove(&name)?),
        Action::Options { name, set, reset } => {
            let set = set.into_iter().map(|(name, value)| (name, Some(value)));
            let changes: OptionChanges =
                reset.into_iter().map(|name| (name, None)).chain(set).collect();
            let profile = registry.profile(&name)?;
            show_options(&if changes.is_empty() {
                profile
            } else {
                registry.set_options(profile, &changes)?
            })
        }
    }
}

fn add(registry: &Registry, wish: Add) -> anyhow::Result<()> {
    let Add { program: path, name, option: options, protocol, ranks, variant, arguments } = wish;
    let name = name.unwrap_or_default();
    let entry = Entry { name, path, arguments, protocol, ranks, variant, options, found_in: None };
    let profile = registry.add(entry)?;
    let games: Vec<_> = profile.games().into_iter().map(Variant::name).collect();
    let (name, games) = (safe(&profile.entry.name), games.join(", "));
    let (protocol, ranks) =
        (profile.protocol.name().to_uppercase(), profile.ranks.unwrap_or_default().name());
    Ok(writeln!(stdout(), "Added {name}: {protocol}, ranks {ranks}, plays {games}.")?)
}

fn list(registry: &Registry, as_json: bool) -> anyhow::Result<()> {
    let (engines, folder, mut out) = (registry.list()?, registry.engines_folder(), stdout());
    if as_json {
        let engines = serde_json::to_value(&engines)?;
        return Ok(writeln!(
            out,
            "{}",
            json!({ "folder": folder.to_string_lossy(), "engines": engines })
        )?);
    }
    for Entry { name, path, options, .. } in &engines {
        let options: String =
            options.iter().map(|(name, value)| format!("  {name}={value}")).collect();
        writeln!(out, "{}\t{}{}", safe(name), safe(path.display()), safe(options))?;
    }
    // Someone who is told of the folder should find it there.
    let _ = std::fs::create_dir_all(&folder);
    say(format!(
        "Add an engine with `chuhe engines add PROGRAM`, or put it in {}.",
        folder.display()
    ));
    Ok(())
}

fn show_options(profile: &Profile) -> anyhow::Result<()> {
    let mut out = stdout();
    for option in profile.settable_options() {
        let range = match &option.kind {
            Kind::Check => "true or false".to_owned(),
            Kind::Spin { min, max } => format!("{min} to {max}"),
            Kind::Combo(choices) => choices.join(", "),
            Kind::Button | Kind::Text => "text".to_owned(),
        };
        let line = match profile.entry.option(&option.name) {
            Some(value) => {
                format!("{}={value}  ({range}; default {:?})", option.name, option.default)
            }
            None => format!("{}={}  ({range})", option.name, option.default),
        };
        writeln!(out, "{}", safe(line))?;
    }
    Ok(())
}
