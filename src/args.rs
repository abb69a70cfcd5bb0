//! Arguments that several commands share.

use std::io::{self, Read};

use anyhow::Context;
use chuhe_rules::{AnyPosition, RuleSet, Variant};
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Far more than any FEN.
const MAX_FEN_BYTES: u64 = 4096;

/// The game and its switches.
#[derive(clap::Args)]
pub struct RuleArgs {
    /// The game
    #[arg(long, default_value_t, ignore_case = true, value_parser = variant_parser())]
    pub variant: Variant,

    /// Sets a rule switch; may be repeated
    #[arg(long = "rule", value_name = "NAME=VALUE")]
    pub rules: Vec<String>,
}

pub fn variant_parser() -> impl TypedValueParser<Value = Variant> {
    let names = Variant::ALL.iter().map(|variant| variant.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Variant>())
}

impl RuleArgs {
    pub fn rule_set(&self) -> anyhow::Result<RuleSet> {
        Ok(RuleSet::parse(self.variant, &self.rules.join(","))?)
    }
}

/// The game, its switches and where it starts.
#[derive(clap::Args)]
pub struct PositionArgs {
    #[command(flatten)]
    pub rules: RuleArgs,

    /// The position to start from, or - to read it from standard input
    #[arg(long)]
    pub fen: Option<String>,
}

impl PositionArgs {
    pub fn position(&self) -> anyhow::Result<AnyPosition> {
        let rules = self.rules.rule_set()?;
        Ok(match self.fen.as_deref() {
            None | Some("startpos") => rules.start(),
            Some("-") => {
                let fen = io::read_to_string(io::stdin().take(MAX_FEN_BYTES));
                rules.parse_fen(&fen.context("cannot read a FEN from standard input")?)?
            }
            Some(fen) => rules.parse_fen(fen)?,
        })
    }
}
