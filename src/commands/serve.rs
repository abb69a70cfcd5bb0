//! `chuhe serve`.

/// Opens the app in the browser
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<()> {
    anyhow::bail!("this build has no app")
}
