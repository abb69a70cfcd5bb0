//! Prints the openings of the masters' games, one to a line, as `scripts/gpu` reads them.
//!
//! `cargo run --release --example master_lines > masters.txt`

use std::io::Write;

fn main() -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    for line in chuhe_app::openings::master_lines()? {
        let moves: Vec<_> = line.iter().map(ToString::to_string).collect();
        writeln!(out, "{}", moves.join(" "))?;
    }
    Ok(())
}
