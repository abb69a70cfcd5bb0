//! Arguments that several commands share.

use std::io::{self, Read};

use anyhow::{Context, ensure};
use chuhe_records::{Cause, Reader, positions_of_fen};
use chuhe_rules::{AnyPosition, Fault, Position, PositionError, RuleSet};

use crate::game_choice::{GameChoice, GameParser};
use crate::terminal;

/// Far more than any FEN.
const MAX_FEN_BYTES: u64 = 4096;

/// For a command that also takes games from files.
pub const ANY_GAME: bool = true;

/// The game and its switches.
#[derive(clap::Args)]
pub struct RuleArgs<const TAKES_FILES: bool = false> {
    /// The game [default: xiangqi, unless a FEN fits only another]
    #[arg(long, ignore_case = true, value_parser = GameParser { lists_files: TAKES_FILES })]
    #[arg(value_name = if TAKES_FILES { "NAME|FILE" } else { "VARIANT" })]
    variant: Option<GameChoice>,

    /// Sets a rule switch; may be repeated
    #[arg(long = "rule", value_name = "NAME=VALUE")]
    pub rules: Vec<String>,
}

impl<const TAKES_FILES: bool> RuleArgs<TAKES_FILES> {
    pub fn rule_set(&self) -> anyhow::Result<RuleSet> {
        let rules =
            self.variant.as_ref().map(GameChoice::rule_set).transpose()?.unwrap_or_default();
        ensure!(
            TAKES_FILES || !rules.is_defined(),
            "{rules} is a game from a file, which this command does not take"
        );
        Ok(rules.with_switches(&self.rules.join(","))?)
    }

    fn is_stated(&self) -> bool {
        self.variant.is_some() || !self.rules.is_empty()
    }

    pub fn assumed(&self) -> anyhow::Result<Assumed> {
        Ok(Assumed {
            start: self.rule_set()?.start(),
            is_stated: self.is_stated(),
            takes_files: TAKES_FILES,
        })
    }

    /// The position of a FEN in the game that was named, or else in the likeliest that it fits.
    pub fn parse_fen(&self, fen: &str) -> anyhow::Result<AnyPosition> {
        let rules = self.rule_set()?;
        let as_usual = match rules.parse_fen(fen) {
            // Facing generals alone are more often a slip than a bikjang.
            Err(PositionError::Setup(error)) if error.faults() == [Fault::GeneralsFace] => {
                return Err(error.into());
            }
            parsed if self.is_stated() => return Ok(parsed?),
            parsed => parsed,
        };
        let Some(position) = positions_of_fen(fen, rules).into_iter().next() else {
            return Ok(as_usual?);
        };
        let variant = position.rule_set().variant();
        if variant != rules.variant() {
            terminal::say(format_args!("warning: {}", Cause::GuessedGame { variant }));
        }
        Ok(position)
    }
}

/// What the command line says of records that state no rules or no start.
pub struct Assumed {
    pub start: AnyPosition,
    is_stated: bool,
    takes_files: bool,
}

impl Assumed {
    pub fn reader<'a>(&self, source: impl Read + Send + 'a) -> Reader<'a> {
        let reader = Reader::new(source);
        let reader = if self.takes_files { reader.with_defined_games() } else { reader };
        if self.is_stated { reader.start(self.start.clone()) } else { reader }
    }
}

/// The game, its switches and where it starts.
#[derive(clap::Args)]
pub struct PositionArgs<const TAKES_FILES: bool = false> {
    #[command(flatten)]
    pub rules: RuleArgs<TAKES_FILES>,

    /// The position to start from, or - to read it from standard input
    #[arg(long)]
    pub fen: Option<String>,
}

impl<const TAKES_FILES: bool> PositionArgs<TAKES_FILES> {
    pub fn position(&self) -> anyhow::Result<AnyPosition> {
        match self.fen.as_deref() {
            None | Some("startpos") => Ok(self.rules.rule_set()?.start()),
            Some("-") => {
                let fen = io::read_to_string(io::stdin().take(MAX_FEN_BYTES));
                self.rules.parse_fen(&fen.context("cannot read a FEN from standard input")?)
            }
            Some(fen) => self.rules.parse_fen(fen),
        }
    }

    pub fn assumed(&self) -> anyhow::Result<Assumed> {
        let is_stated = self.rules.is_stated() || self.fen.is_some();
        Ok(Assumed { start: self.position()?, is_stated, takes_files: TAKES_FILES })
    }
}
