//! Starting an engine: to ask what it is, to try it out, or to work.

use std::time::Duration;

use chuhe_app::own_engine::{EngineTrouble, TroubleKind};
use chuhe_engine::Control;
use chuhe_engine::protocol::{Protocol, Ranks};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, RuleSet, Variant};
use chuhe_uci::{Client, Declared, Fault, Kind, Order, Thought};

use super::Entry;

/// For reading a network or clearing a large table.
const TIME_TO_START: Duration = Duration::from_secs(15);
pub(super) const TIME_TO_STOP: Duration = Duration::from_secs(4);
const TRIAL_MOVE: Duration = Duration::from_millis(50);

/// An engine, and what it says of itself.
pub struct Profile {
    pub entry: Entry,
    pub title: Option<String>,
    pub protocol: Protocol,
    /// Known once it has moved.
    pub ranks: Option<Ranks>,
    pub options: Vec<Declared>,
    variant_option: Option<Declared>,
}

impl Profile {
    pub fn games(&self) -> Vec<Variant> {
        games(&self.entry, self.variant_option.as_ref())
    }
}

fn games(entry: &Entry, variant_option: Option<&Declared>) -> Vec<Variant> {
    let chosen = variant_option.and_then(|option| entry.option(&option.name));
    let plays = |&variant: &Variant| match (entry.variant, chosen, variant_option) {
        (Some(only), ..) => variant == only,
        // Such as `janggimodern`.
        (_, Some(chosen), _) => chosen.starts_with(variant.name()),
        (_, _, Some(option)) if matches!(option.kind, Kind::Combo(_)) => {
            option.admits(variant.name())
        }
        _ => variant == Variant::Xiangqi,
    };
    Variant::ALL.iter().copied().filter(plays).collect()
}

pub(super) fn blame(entry: &Entry, fault: Fault) -> EngineTrouble {
    let of = |kind: TroubleKind| kind.of(&entry.name);
    match fault {
        Fault::Start(cause) => {
            of(TroubleKind::CannotStart).saying(format!("{}: {cause}", entry.path.display()))
        }
        Fault::Exited(Some(words)) if tells_why(&words) => {
            of(TroubleKind::Crashed).saying(words.trim_start_matches("info string "))
        }
        Fault::Died(status) => of(TroubleKind::Crashed).saying(status),
        Fault::Silent { .. } => of(TroubleKind::Hung),
        Fault::Flood => of(TroubleKind::Flooded),
        Fault::Unsuitable(why) => of(TroubleKind::BadOption).saying(why),
        _ => of(TroubleKind::Crashed),
    }
}

fn tells_why(words: &str) -> bool {
    !words.is_empty() && (!words.starts_with("info ") || words.starts_with("info string "))
}

pub(super) fn legal_move(entry: &Entry, thought: &Thought) -> Result<Move, EngineTrouble> {
    thought.best.ok_or_else(|| match &thought.text {
        Some(text) => TroubleKind::IllegalMove.of(&entry.name).saying(text),
        None => TroubleKind::NoMove.of(&entry.name),
    })
}

fn meet(entry: &Entry, known: Option<Protocol>) -> Result<Client, EngineTrouble> {
    let mut program = entry.program();
    program.protocol = program.protocol.or(known);
    Client::meet(&program, TIME_TO_START).map_err(|fault| blame(entry, fault))
}

pub(super) fn interview(entry: &Entry) -> Result<Profile, EngineTrouble> {
    let client = meet(entry, None)?;
    Ok(Profile {
        entry: entry.clone(),
        protocol: client.protocol(),
        ranks: entry.ranks,
        variant_option: client.variant_option().cloned(),
        title: client.name.clone(),
        options: client.options.clone(),
    })
}

/// A `known` protocol saves the wait for an engine that ignores the other.
pub(super) fn start(
    entry: &Entry,
    rules: RuleSet,
    known: Option<Protocol>,
) -> Result<Client, EngineTrouble> {
    let mut client = meet(entry, known)?;
    if !games(entry, client.variant_option()).contains(&rules.variant()) {
        return Err(TroubleKind::OtherGame.of(&entry.name));
    }
    let mut prepare = || {
        client.configure(&entry.program(), rules)?;
        client.new_game()?;
        if entry.ranks.is_none() { client.find_ranks(rules, TIME_TO_STOP) } else { Ok(()) }
    };
    prepare().map_err(|fault| blame(entry, fault))?;
    Ok(client)
}

/// Has it make a move, as many engines read their files only then.
pub(super) fn try_out(profile: &mut Profile) -> Result<(), EngineTrouble> {
    let entry = &profile.entry;
    let rules = RuleSet::new(profile.games().first().copied().unwrap_or_default());
    let mut client = start(entry, rules, Some(profile.protocol))?;
    let order = Order { time: TRIAL_MOVE, lines: 1, patience: TIME_TO_STOP };
    let thought = client.think(&Game::new(rules), order, &Control::new(), &mut |_| ());
    legal_move(entry, &thought.map_err(|fault| blame(entry, fault))?)?;
    profile.ranks = Some(client.ranks());
    Ok(())
}
