//! Choosing a game and its rule switches.

use std::fmt;

#[cfg(feature = "definitions")]
use crate::defined::Definition;
use crate::fen::excerpt;
use crate::referee::Regulations;
use crate::switch::Declaration;
use crate::{
    AnyPosition, AsakuraRules, JanggiRules, PositionError, Setup, SetupError, Side, Switch,
    Variant, XiangqiRules,
};

pub(crate) fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

/// Why text names no game or switch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RuleError {
    #[error("there is no variant {name:?}; choose from {known}")]
    UnknownVariant { name: String, known: String },
    #[error("{text:?} is not a rule switch: expected NAME=VALUE")]
    NotASwitch { text: String },
    #[error("{variant} has no rule switch {name:?}; it has {known}")]
    UnknownSwitch { variant: Variant, name: String, known: String },
    #[error("the rule switch {name} cannot be {value:?}; choose from {known}")]
    UnknownValue { name: String, value: String, known: String },
    /// A game from a file cannot be had with these switches.
    #[cfg(feature = "definitions")]
    #[error("{text}")]
    Defined { text: String },
}

/// A game with its switches set.
///
/// ```
/// use chuhe_rules::{Position, RuleSet, Variant};
///
/// let rules = RuleSet::parse(Variant::Asakura, "cannon=janggi, drops=on")?;
/// assert_eq!(rules.changed_switches(), "cannon=janggi");
/// assert!(!rules.start().is_legal("h2e2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Xiangqi.
    Xiangqi(XiangqiRules),
    /// Asakura xiangqi.
    Asakura(AsakuraRules),
    /// Janggi.
    Janggi(JanggiRules),
    /// A game from a file.
    #[cfg(feature = "definitions")]
    Defined(&'static Definition),
}

macro_rules! each_game {
    ($rule_set:expr, $rules:ident => $body:expr) => {
        match $rule_set {
            RuleSet::Xiangqi($rules) => $body,
            RuleSet::Asakura($rules) => $body,
            RuleSet::Janggi($rules) => $body,
            #[cfg(feature = "definitions")]
            RuleSet::Defined($rules) => $body,
        }
    };
}

/// What a [`RuleSet`] needs from one game's switches.
pub(crate) trait Rules: Copy + 'static {
    const SWITCHES: &'static [Declaration<Self>];

    fn switches(self) -> Vec<Switch> {
        Self::SWITCHES.iter().map(|switch| switch.in_rules(&self)).collect()
    }

    /// The name and the value are trimmed, and the value is in lower case.
    fn set(&mut self, variant: Variant, name: &str, value: &str) -> Result<(), RuleError> {
        set(self, variant, name, value)
    }

    fn name(self, variant: Variant) -> &'static str {
        variant.name()
    }

    fn side_name(self, variant: Variant, side: Side) -> &'static str {
        variant.side_name(side)
    }

    fn start(self) -> Setup {
        Setup::default()
    }

    /// Stored training games name their start by its place here, so the order must not change.
    fn starts(self) -> Vec<Setup> {
        vec![self.start()]
    }

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError>;

    fn regulations(self) -> Regulations;
}

fn set<R: Rules>(
    rules: &mut R,
    variant: Variant,
    name: &str,
    value: &str,
) -> Result<(), RuleError> {
    let Some(switch) = R::SWITCHES.iter().find(|switch| switch.name.eq_ignore_ascii_case(name))
    else {
        let known = list(R::SWITCHES.iter().map(|switch| switch.name));
        return Err(RuleError::UnknownSwitch { variant, name: excerpt(name), known });
    };
    if !switch.accepts(value) {
        let numbers = format!("any number from 1 to {}", Switch::LARGEST_NUMBER);
        let numbers = switch.takes_number.then_some(numbers.as_str());
        let known = list(switch.choices.iter().copied().chain(numbers));
        let name = switch.name.to_owned();
        return Err(RuleError::UnknownValue { name, value: excerpt(value), known });
    }
    (switch.set)(rules, value);
    Ok(())
}

impl RuleSet {
    /// Fairy-Stockfish's names for games with changed switches, each with its game and switches.
    pub const FAIRY_NAMES: &'static [(&'static str, Variant, &'static str)] = &[
        ("janggitraditional", Variant::Janggi, "scoring=traditional"),
        ("janggimodern", Variant::Janggi, "bikjang=off,repetition=kakao,limit=100"),
        ("janggicasual", Variant::Janggi, "scoring=traditional,bikjang=off"),
    ];

    /// A game with every switch at its default. `Variant::Defined` names no game in particular,
    /// and gives the one that every file could start from, xiangqi.
    pub fn new(variant: Variant) -> RuleSet {
        match variant {
            Variant::Xiangqi => RuleSet::Xiangqi(XiangqiRules::default()),
            Variant::Asakura => RuleSet::Asakura(AsakuraRules::default()),
            Variant::Janggi => RuleSet::Janggi(JanggiRules::default()),
            #[cfg(feature = "definitions")]
            Variant::Defined => RuleSet::Defined(Definition::xiangqi()),
        }
    }

    /// A game with the switches in `name=value,name=value`; empty text or `-` changes none.
    ///
    /// # Errors
    /// The first switch that the game lacks or that cannot take its value.
    pub fn parse(variant: Variant, switches: &str) -> Result<RuleSet, RuleError> {
        #[cfg(feature = "definitions")]
        if variant == Variant::Defined {
            let text = "a game from a file cannot be used here".to_owned();
            return Err(RuleError::Defined { text });
        }
        RuleSet::new(variant).with_switches(switches)
    }

    /// A game by its name, with every switch at its default. With the feature `definitions` that
    /// may be a shipped file's, and a text of several lines is a file itself.
    ///
    /// # Errors
    /// If no game has the name, or the file has a fault.
    pub fn named(name: &str) -> Result<RuleSet, RuleError> {
        let built_in = name.parse().map(RuleSet::new);
        #[cfg(feature = "definitions")]
        if let Err(RuleError::UnknownVariant { name: quoted, known }) = built_in {
            if name.trim().contains('\n') {
                let broken = |error| RuleError::Defined { text: format!("{error}") };
                return Definition::parse(name).map(RuleSet::Defined).map_err(broken);
            }
            let known = format!("{known}, {}", list(Definition::game_names()));
            let unknown = RuleError::UnknownVariant { name: quoted, known };
            return Definition::game_named(name).map(RuleSet::Defined).ok_or(unknown);
        }
        built_in
    }

    /// The text of its file, unless [`RuleSet::named`] finds it by its name.
    pub fn own_definition(&self) -> Option<&'static str> {
        match *self {
            #[cfg(feature = "definitions")]
            RuleSet::Defined(game) if !game.is_known_by_name() => Some(game.text()),
            _ => None,
        }
    }

    /// The same game with these switches set as well, written as for [`RuleSet::parse`].
    ///
    /// # Errors
    /// The first switch that the game lacks or that cannot take its value.
    pub fn with_switches(self, switches: &str) -> Result<RuleSet, RuleError> {
        let mut rules = self;
        for text in switches.split(',').map(str::trim).filter(|text| !matches!(*text, "" | "-")) {
            let not_a_switch = || RuleError::NotASwitch { text: excerpt(text) };
            let (name, value) = text.split_once('=').ok_or_else(not_a_switch)?;
            rules.set(name, value)?;
        }
        Ok(rules)
    }

    /// The game.
    #[inline]
    pub const fn variant(&self) -> Variant {
        match self {
            RuleSet::Xiangqi(_) => Variant::Xiangqi,
            RuleSet::Asakura(_) => Variant::Asakura,
            RuleSet::Janggi(_) => Variant::Janggi,
            #[cfg(feature = "definitions")]
            RuleSet::Defined(_) => Variant::Defined,
        }
    }

    /// Whether it is a game from a file.
    #[inline]
    pub const fn is_defined(&self) -> bool {
        !matches!(self, RuleSet::Xiangqi(_) | RuleSet::Asakura(_) | RuleSet::Janggi(_))
    }

    /// The game's name in commands, also for a game from a file.
    pub fn name(&self) -> &'static str {
        each_game!(*self, rules => Rules::name(rules, self.variant()))
    }

    /// What the game's players call a side, also in a game from a file.
    pub fn side_name(&self, side: Side) -> &'static str {
        each_game!(*self, rules => Rules::side_name(rules, self.variant(), side))
    }

    /// Every switch of the game, with its value.
    pub fn switches(&self) -> Vec<Switch> {
        each_game!(self, rules => rules.switches())
    }

    /// The switches that differ from their defaults, as [`RuleSet::parse`] reads them.
    pub fn changed_switches(&self) -> String {
        let changed = self.switches().into_iter().filter(|switch| !switch.is_default());
        changed.map(|switch| switch.to_string()).collect::<Vec<_>>().join(",")
    }

    /// Sets one switch.
    ///
    /// # Errors
    /// If the game lacks it or it cannot take the value; nothing then changes.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), RuleError> {
        let (variant, value) = (self.variant(), value.trim().to_ascii_lowercase());
        each_game!(self, rules => rules.set(variant, name.trim(), &value))
    }

    /// The starting position.
    pub fn start(&self) -> AnyPosition {
        let setup = each_game!(self, rules => rules.start());
        self.position(&setup).expect("the starting array is valid under any switches")
    }

    /// Every starting position that the players may choose, [`RuleSet::start`] first.
    ///
    /// ```
    /// use chuhe_rules::{RuleSet, Variant};
    ///
    /// let janggi = RuleSet::new(Variant::Janggi);
    /// assert_eq!((janggi.starts().len(), &janggi.starts()[0]), (16, &janggi.start()));
    /// assert_eq!(RuleSet::default().starts(), [RuleSet::default().start()]);
    /// ```
    pub fn starts(&self) -> Vec<AnyPosition> {
        let position = |setup| self.position(setup).expect("a starting array is valid");
        each_game!(self, rules => rules.starts()).iter().map(position).collect()
    }

    /// Whether `setup` is one of the [`starts`](RuleSet::starts): no handicap, and no set position.
    pub fn is_start(&self, setup: &Setup) -> bool {
        each_game!(self, rules => rules.starts()).contains(setup)
    }

    /// Checks a set-up and makes it a position.
    ///
    /// # Errors
    /// Every fault of the set-up.
    pub fn position(&self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        each_game!(self, rules => rules.position(setup))
    }

    /// Reads a FEN and checks it.
    ///
    /// # Errors
    /// Where the text is no FEN, or every fault of what it describes.
    pub fn parse_fen(&self, fen: &str) -> Result<AnyPosition, PositionError> {
        #[cfg(feature = "definitions")]
        if let RuleSet::Defined(definition) = self {
            return definition.parse_fen(fen).map(Into::into);
        }
        Ok(self.position(&fen.parse()?)?)
    }

    #[inline]
    pub(crate) fn regulations(&self) -> Regulations {
        each_game!(self, rules => rules.regulations())
    }
}

impl Default for RuleSet {
    fn default() -> RuleSet {
        RuleSet::new(Variant::default())
    }
}

/// The game's name, then any changed switches in parentheses.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.changed_switches().as_str() {
            "" => write!(f, "{}", self.name()),
            switches => write!(f, "{} ({switches})", self.name()),
        }
    }
}
