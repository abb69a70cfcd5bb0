//! Everything that decides a run's games.

use std::hash::Hasher;

use chuhe_engine::{Control, Engine, Evaluation, Limits, Network};
use chuhe_rules::defined::Definition;
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position, RuleSet, Variant};
use fnv::FnvHasher;

/// What is played, and how well.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The rule set and the starting position.
    pub start: AnyPosition,
    /// Nodes for each move.
    pub nodes: u64,
    /// Chooses the openings.
    pub seed: u64,
    /// The evaluation of both players.
    pub evaluation: Evaluation,
    /// Replaces the embedded network.
    pub network: Option<Network>,
    /// The length of the varied opening.
    pub opening_plies: usize,
    /// A game that reaches this length is left unfinished.
    pub max_plies: usize,
}

impl Settings {
    /// The usual length of an opening.
    pub const OPENING_PLIES: u16 = 8;
    /// The usual length at which a game is given up.
    pub const MAX_PLIES: u16 = 600;

    /// Settings with the hand-written evaluation, which favours no rule set.
    pub fn new(start: AnyPosition, nodes: u64, seed: u64) -> Self {
        Self {
            start,
            nodes,
            seed,
            evaluation: Evaluation::HandWritten,
            network: None,
            opening_plies: Self::OPENING_PLIES.into(),
            max_plies: Self::MAX_PLIES.into(),
        }
    }

    pub(super) fn engine(&self) -> Engine {
        /// A megabyte holds several searches of this size.
        const NODES_PER_MEGABYTE: u64 = 10_000;

        let mut engine = Engine::new();
        engine.set_hash_megabytes((self.nodes / NODES_PER_MEGABYTE).clamp(1, 64) as usize);
        engine.set_evaluation(self.evaluation);
        if let Some(network) = &self.network {
            engine.set_network(network.clone());
        }
        engine
    }

    /// The settings as they are stored beside the games.
    pub fn manifest(&self) -> Manifest {
        let rules = self.start.rule_set();
        Manifest {
            version: Manifest::VERSION,
            variant: rules.variant(),
            definition: match rules {
                RuleSet::Defined(definition) => Some(definition.text().to_owned()),
                _ => None,
            },
            rules: rules.changed_switches(),
            fen: self.start.fen(),
            nodes: self.nodes,
            seed: self.seed,
            evaluation: self.evaluation.name().to_owned(),
            opening_plies: self.opening_plies,
            max_plies: self.max_plies,
            engine: self.engine_signature(),
        }
    }

    /// A short search, whose result nearly any change to the search or the evaluation alters.
    fn engine_signature(&self) -> String {
        let game = Game::new(self.start.rule_set());
        let mut trace = String::new();
        self.engine().search(&game, &Limits::default().nodes(30_000), &Control::new(), |report| {
            trace.extend(report.score().map(|score| format!("{} {score} ", report.nodes)));
        });
        digest(&trace)
    }
}

/// A run's `run.json`. Games belong together only if their manifests are equal.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Manifest {
    /// The version of the folder's format.
    pub version: u32,
    /// The game.
    #[serde(deserialize_with = "any_variant")]
    pub variant: Variant,
    /// The text of the file, for a game from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    /// Its changed switches.
    pub rules: String,
    /// The starting position.
    pub fen: String,
    /// Nodes for each move.
    pub nodes: u64,
    /// The seed of the openings.
    pub seed: u64,
    /// The evaluation's name.
    pub evaluation: String,
    /// The length of the varied opening.
    pub opening_plies: usize,
    /// The length at which a game is left unfinished.
    pub max_plies: usize,
    /// A signature of the engine's play.
    pub engine: String,
}

impl Manifest {
    pub(super) const VERSION: u32 = 2;

    /// Version 1 chose its openings only among moves that are near the best, however few.
    pub(super) fn has_narrow_openings(&self) -> bool {
        self.version == 1
    }

    /// The starting position, or `None` if this release cannot play it.
    pub fn start(&self) -> Option<AnyPosition> {
        self.plain_rules()?.with_switches(&self.rules).ok()?.parse_fen(&self.fen).ok()
    }

    /// The game's name in commands.
    pub fn game_name(&self) -> &'static str {
        self.plain_rules().map_or(self.variant.name(), |rules| rules.name())
    }

    fn plain_rules(&self) -> Option<RuleSet> {
        match &self.definition {
            Some(text) => Definition::parse(text).ok().map(RuleSet::Defined),
            None => RuleSet::parse(self.variant, "").ok(),
        }
    }

    /// A short name that only equal manifests share. Each game carries it.
    pub fn id(&self) -> String {
        let Self {
            variant,
            rules,
            fen,
            nodes,
            seed,
            evaluation,
            opening_plies,
            max_plies,
            engine,
            ..
        } = self;
        let openings = if self.has_narrow_openings() { "" } else { "|wide" };
        let definition = self.definition.as_deref().unwrap_or_default();
        digest(&format!(
            "{variant}|{rules}|{fen}|{nodes}|{seed}|{evaluation}|{opening_plies}|{max_plies}|{engine}{openings}{definition}"
        ))
    }

    /// Each field that differs, with its value here and in `other`.
    pub(crate) fn difference(&self, other: &Self) -> String {
        let [own, other] = [self, other].map(|manifest| serde_json::json!(manifest));
        let changed =
            own.as_object().into_iter().flatten().filter(|&(name, value)| other[name] != *value);
        let texts: Vec<_> = changed
            .map(|(name, value)| match name.as_str() {
                "definition" => "the game's file differs".to_owned(),
                _ => format!("{name} {value}, not {}", other[name]),
            })
            .collect();
        texts.join("; ")
    }
}

/// Here a game from a file is welcome, since its text comes with it.
fn any_variant<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
    match <String as serde::Deserialize>::deserialize(deserializer)? {
        name if name == Variant::Defined.name() => Ok(Variant::Defined),
        name => name.parse().map_err(serde::de::Error::custom),
    }
}

fn digest(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
