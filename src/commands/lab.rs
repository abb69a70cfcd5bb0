//! `chuhe lab`.

mod odds;
mod report;
mod run;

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
    Odds(odds::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.step {
        Step::Run(args) => run::run(&args),
        Step::Report(args) => report::run(&args),
        Step::Odds(args) => odds::run(&args),
    }
}
