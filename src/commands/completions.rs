//! `chuhe completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

/// Prints a script that completes commands in a shell
#[derive(clap::Args)]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // The generator panics when a write fails, as it does on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "chuhe", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
