//! `chuhe train blend`.

use std::path::PathBuf;

use anyhow::Context;

use super::{load_network, save_network};
use crate::output::Protected;

/// Takes the mean of a network and a refit of it, which can be stronger than both
#[derive(clap::Args)]
pub struct Args {
    /// A network file
    first: PathBuf,

    /// One of the same shape that was fitted from it, or from the same ancestor
    second: PathBuf,

    /// The network file to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,

    /// How much the second counts, from 0 to 1
    #[arg(long, default_value_t = 0.5, allow_negative_numbers = true)]
    share: f32,

    /// Allows the output to replace one of the two
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (first, second) = (load_network(&args.first)?, load_network(&args.second)?);
    let file = Protected::new([&*args.first, &*args.second], args.force).create(&args.out)?;
    let blend = chuhe_train::blend(&first, &second, args.share).with_context(|| {
        format!("cannot blend {} with {}", args.first.display(), args.second.display())
    })?;
    save_network(&blend, file, &args.out)
}
