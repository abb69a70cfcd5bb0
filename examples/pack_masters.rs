//! Makes the masters' explorer and the computer's repertoire from files or folders of records.
//!
//! `cargo run --release --example pack_masters -- FOLDER...`

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chuhe_app::openings::{Packer, repertoire_of};
use chuhe_records::{Reader, write_atomically};
use clap::Parser;
use walkdir::WalkDir;

#[derive(Parser)]
struct Args {
    /// Files or folders of records
    #[arg(required = true)]
    inputs: Vec<PathBuf>,

    /// How much of each game to keep
    #[arg(long, default_value_t = 30)]
    plies: u8,

    /// The folder for masters.bin and repertoire.tsv
    #[arg(short, long, default_value = "crates/app/data")]
    output: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let (mut packer, mut damaged) = (Packer::default(), 0);
    for found in args.inputs.iter().flat_map(|input| WalkDir::new(input).sort_by_file_name()) {
        let path = found?.into_path();
        if path.is_file() {
            for entry in Reader::new(File::open(&path).with_context(|| path.display().to_string())?)
            {
                match entry.into_record() {
                    Ok(record) => packer.add(&record),
                    Err(_) => damaged += 1,
                }
            }
        }
    }
    ensure!(packer.games() > 0, "found no game of xiangqi from its usual start");
    let masters = packer.pack(args.plies).context("there are too many players")?;
    let repertoire = repertoire_of(&masters).context("the packed games do not read back")?;
    write_atomically(args.output.join("masters.bin"), &masters)?;
    write_atomically(args.output.join("repertoire.tsv"), repertoire.as_bytes())?;
    println!("{} games in {} bytes; {damaged} damaged", packer.games(), masters.len());
    Ok(())
}
