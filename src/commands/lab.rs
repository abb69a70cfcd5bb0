//! `chuhe lab`.

mod report;
mod run;

use chuhe_rules::{Side, Variant};

/// Measures a rule set by self-play
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    Run(run::Args),
    Report(report::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.step {
        Step::Run(args) => run::run(&args),
        Step::Report(args) => report::run(&args),
    }
}

fn tally(variant: Variant, [first, second, drawn, unfinished]: [u64; 4]) -> String {
    let [red, black] = Side::ALL.map(|side| variant.side_name(side));
    format!("{red} {first}, {black} {second}, drawn {drawn}, unfinished {unfinished}")
}
