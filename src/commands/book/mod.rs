//! `chuhe book`.

mod build;
mod show;

/// Builds and reads xiangqi opening books in the .xqb format
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Build(Box<build::Args>),
    Show(show::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        Command::Build(args) => build::run(*args),
        Command::Show(args) => show::run(args),
    }
}
