//! The `chuhe` program.

mod args;
mod commands;
mod input;
mod output;
mod progress;
mod status;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Play, analyse and study xiangqi, Asakura xiangqi and janggi. With no command, opens the app.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,

    #[command(flatten)]
    serve: commands::serve::Args,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli.command.unwrap_or(commands::Command::Serve(cli.serve)).run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            use io::Write;
            // With standard error closed too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The reader has seen enough, as in `chuhe … | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let plain = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let json = cause.downcast_ref::<serde_json::Error>().and_then(|e| e.io_error_kind());
        plain.or(json) == Some(io::ErrorKind::BrokenPipe)
    })
}
