//! Starting an engine: finding out its dialect, and setting its options.

use std::time::{Duration, Instant};

use chuhe_engine::protocol::{Protocol, Ranks};
use chuhe_rules::defined::Definition;
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet};

use crate::process::Process;
use crate::{Declared, Fault, Program, Request};

/// How long a guess about an engine's dialect waits to be proved right.
const TIME_FOR_A_GUESS: Duration = Duration::from_secs(3);
const VARIANT_OPTIONS: [&str; 2] = ["UCI_Variant", "variant"];
/// No real engine lists as many.
const MOST_OPTIONS: usize = 500;

/// Starts an engine as often as needed, having learnt its dialect once.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Launcher {
    pub name: String,
    program: Program,
    rules: RuleSet,
    timeout: Duration,
    dialect: Dialect,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    pub protocol: Protocol,
    pub ranks: Ranks,
    /// UCCI's minimum for a league has no `isready`.
    pub answers_isready: bool,
}

/// A running engine.
#[doc(hidden)]
pub struct Client {
    pub(crate) process: Process,
    pub(crate) dialect: Dialect,
    pub(crate) counts_milliseconds: bool,
    /// Whether the last search was sent a `stop`, which may have come too late.
    pub(crate) was_stopped: bool,
    /// What it calls itself.
    pub name: Option<String>,
    pub options: Vec<Declared>,
    timeout: Duration,
}

impl Launcher {
    /// Tries the engine out. `timeout` bounds each wait outside a search.
    pub fn new(program: &Program, rules: RuleSet, timeout: Duration) -> Result<Self, Fault> {
        let mut client = Client::meet(program, timeout)?;
        client.configure(program, rules)?;
        if program.ranks.is_none() && !rules.is_defined() {
            let request = Request { depth: Some(1), ..Request::new(timeout.min(TIME_FOR_A_GUESS)) };
            if let Ok(reply) = client.search(&Game::new(rules), &request) {
                client.learn_ranks(rules, &reply.text);
            }
        }
        let file_name = program.path.file_stem().unwrap_or_default().to_string_lossy();
        let name = client.name.take().unwrap_or_else(|| file_name.into_owned());
        Ok(Self { name, program: program.clone(), rules, timeout, dialect: client.dialect })
    }

    pub fn launch(&self) -> Result<Client, Fault> {
        let mut client = Client::greet(&self.program, self.dialect, self.timeout)?;
        client.configure(&self.program, self.rules)?;
        Ok(client)
    }
}

impl Client {
    /// Starts the engine, and finds out its protocol and its options. It sets none.
    pub fn meet(program: &Program, timeout: Duration) -> Result<Self, Fault> {
        let greet = |protocol, timeout| {
            let ranks = program.ranks.unwrap_or_default();
            Self::greet(program, Dialect { protocol, ranks, answers_isready: true }, timeout)
        };
        let short = timeout.min(TIME_FOR_A_GUESS);
        let mut client = match program.protocol {
            Some(protocol) => greet(protocol, timeout)?,
            // The last try is for a UCI engine that is slow to start.
            None => greet(Protocol::Uci, short)
                .or_else(|_| greet(Protocol::Ucci, short))
                .or_else(|_| greet(Protocol::Uci, timeout))?,
        };
        if client.dialect.protocol == Protocol::Ucci {
            client.timeout = short;
            client.dialect.answers_isready = client.synchronize().is_ok();
        }
        client.timeout = timeout;
        Ok(client)
    }

    pub fn protocol(&self) -> Protocol {
        self.dialect.protocol
    }

    pub fn ranks(&self) -> Ranks {
        self.dialect.ranks
    }

    /// The option that chooses the game, if it has one.
    pub fn variant_option(&self) -> Option<&Declared> {
        VARIANT_OPTIONS.into_iter().find_map(|name| self.declared(name))
    }

    fn greet(program: &Program, dialect: Dialect, timeout: Duration) -> Result<Self, Fault> {
        let mut process = Process::start(program)?;
        process.send(dialect.protocol.name());
        let is_uci = dialect.protocol == Protocol::Uci;
        let awaited = if is_uci { "uciok" } else { "ucciok" };
        let (mut name, mut options) = (None, Vec::new());
        process.read_until(awaited, Instant::now(), timeout, |line| {
            if let Some(text) = line.strip_prefix("id name ") {
                name = Some(text.trim().replace(char::is_control, " "));
            }
            options.extend(Declared::read(line).filter(|_| options.len() < MOST_OPTIONS));
            (line == awaited).then_some(())
        })?;
        Ok(Self {
            process,
            dialect,
            counts_milliseconds: is_uci,
            was_stopped: false,
            name,
            options,
            timeout,
        })
    }

    pub fn declared(&self, name: &str) -> Option<&Declared> {
        self.options.iter().find(|option| option.is_called(name))
    }

    fn set_option(&mut self, name: &str, value: &str) {
        let command = match self.dialect.protocol {
            Protocol::Uci if value.is_empty() => format!("setoption name {name}"),
            Protocol::Uci => format!("setoption name {name} value {value}"),
            _ => format!("setoption {name} {value}"),
        };
        self.process.send(command.trim_end());
    }

    /// Sets an option if the engine has it, under the engine's own spelling.
    pub(crate) fn offer_option(&mut self, name: &str, value: &str) -> bool {
        let spelling = self.declared(name).map(|option| option.name.clone());
        spelling.inspect(|name| self.set_option(name, value)).is_some()
    }

    /// Sends a game from a file if its name will not do, and says whether it did. No engine may be
    /// left playing some other game.
    fn choose_defined(&mut self, definition: &Definition, rules: RuleSet) -> Result<bool, Fault> {
        let is_sent_whole = !definition.is_known_by_name();
        let takes_game = match is_sent_whole {
            true => self.offer_option("Definition", &definition.to_line()),
            false => self.variant_option().is_some(),
        };
        if takes_game && (rules.changed_switches().is_empty() || self.declared("Rules").is_some()) {
            return Ok(is_sent_whole);
        }
        Err(Fault::Unsuitable(format!("does not play {rules}")))
    }

    /// Chooses the game, and sets the program's options.
    pub fn configure(&mut self, program: &Program, rules: RuleSet) -> Result<(), Fault> {
        self.counts_milliseconds |= self.offer_option("usemillisec", "true");
        let variant = rules.name();
        let is_sent_whole = match rules {
            RuleSet::Defined(definition) => self.choose_defined(definition, rules)?,
            _ => false,
        };
        for name in VARIANT_OPTIONS.into_iter().filter(|_| !is_sent_whole) {
            let is_chosen = program.options.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
            let Some(option) = self.declared(name).filter(|_| !is_chosen) else { continue };
            if !option.admits(variant) {
                return Err(Fault::Unsuitable(format!("does not play {variant}")));
            }
            self.offer_option(name, variant);
        }
        if !rules.changed_switches().is_empty() {
            self.offer_option("Rules", &rules.changed_switches());
        }
        // A misspelt or refused option would silently compare an engine with itself.
        for (name, value) in &program.options {
            if self.options.is_empty() {
                self.set_option(name, value);
            } else if !self.offer_option(name, value) {
                let known: Vec<_> =
                    self.options.iter().map(|option| option.name.as_str()).collect();
                let why = format!("has no option {name:?}; it has {}", known.join(", "));
                return Err(Fault::Unsuitable(why));
            }
        }
        match self.synchronize()? {
            Some(complaint) => Err(Fault::Unsuitable(format!("refused its options: {complaint}"))),
            None => Ok(()),
        }
    }

    /// Waits until the engine is ready, and gives the first error that it reported meanwhile.
    pub fn synchronize(&mut self) -> Result<Option<String>, Fault> {
        let mut complaint = None;
        if self.dialect.answers_isready {
            self.process.send("isready");
            self.process.read_until("readyok", Instant::now(), self.timeout, |line| {
                if complaint.is_none() && line.to_ascii_lowercase().contains("error:") {
                    complaint = Some(line.to_owned());
                }
                (line == "readyok").then_some(())
            })?;
        }
        Ok(complaint)
    }

    /// No first move reads as a legal one in both numberings, so any tells them apart.
    pub(crate) fn learn_ranks(&mut self, rules: RuleSet, first_move: &str) {
        let fits =
            |ranks: &Ranks| ranks.read(first_move).is_some_and(|mv| rules.start().is_legal(mv));
        self.dialect.ranks =
            [Ranks::FromZero, Ranks::FromOne].into_iter().find(fits).unwrap_or_default();
    }

    pub fn new_game(&mut self) -> Result<(), Fault> {
        match self.dialect.protocol {
            Protocol::Uci => self.process.send("ucinewgame"),
            _ => self.set_option("newgame", ""),
        }
        self.synchronize().map(drop)
    }
}
