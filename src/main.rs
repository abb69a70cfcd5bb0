//! The `chuhe` program.

mod args;
mod commands;
mod game_choice;
mod input;
mod output;
mod progress;
mod signals;
mod status;
mod terminal;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::{self, ExitCode};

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
    // Windows' shells leave `*.pgn` for the program to expand.
    let cli = Cli::try_parse_from(wild::args_os()).unwrap_or_else(|error| refuse(&error));
    let command = cli.command.unwrap_or(commands::Command::Serve(cli.serve));
    match signals::clean_up_when_stopped().and_then(|()| command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the exit status is all that is left to say it.
            let _ = writeln!(
                io::stderr(),
                "error: {}",
                terminal::safe_lines(format_args!("{error:#}"))
            );
            keep_window_open();
            ExitCode::FAILURE
        }
    }
}

/// On Windows, a double click gives the program a window that closes with it, error and all.
fn keep_window_open() {
    if cfg!(windows) && env::args_os().len() == 1 && io::stdin().is_terminal() {
        terminal::say("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Ends with help or a usage error, which quotes the argument at fault.
fn refuse(error: &clap::Error) -> ! {
    if env::args_os().all(|argument| !argument.to_string_lossy().contains(char::is_control)) {
        error.exit();
    }
    let _ = write!(io::stderr(), "{}", terminal::safe_lines(error.render()));
    process::exit(error.exit_code())
}

/// The reader has seen enough, as in `chuhe … | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let plain = cause.downcast_ref::<io::Error>().map(io::Error::kind);
        let json = cause.downcast_ref::<serde_json::Error>().and_then(|e| e.io_error_kind());
        plain.or(json) == Some(io::ErrorKind::BrokenPipe)
    })
}
