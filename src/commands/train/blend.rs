//! `chuhe train blend`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use super::load_network;
use crate::output::{Protected, cannot_write};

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
    let blend = chuhe_train::blend(&first, &second, args.share).with_context(|| {
        format!("cannot blend {} with {}", args.first.display(), args.second.display())
    })?;
    let mut file = Protected::new([&*args.first, &*args.second], args.force).create(&args.out)?;
    let written = file.write_all(&blend.to_bytes());
    written.and_then(|()| file.commit()).with_context(|| cannot_write(&args.out))
}
