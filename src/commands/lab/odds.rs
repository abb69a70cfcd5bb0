//! `chuhe lab odds`.

use std::io::{self, Write};
use std::path::PathBuf;

use chuhe_lab::calibration::{Band, Results};

const LEADS: [i32; 7] = [0, 50, 100, 200, 400, 800, i32::MAX];
const FORCES: [u32; 5] = [0, 12, 24, 36, u32::MAX];

/// Fits winning chances to a run's games, and sets them beside the results
#[derive(clap::Args)]
pub struct Args {
    /// The run's folder, or one with its shards below
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let results = Results::load(&args.folder)?;
    anyhow::ensure!(results.games > 0, "{}: no game is finished", args.folder.display());
    let (numbers, mut out) = (results.fit(), io::stdout().lock());
    writeln!(out, "{} games\n\nmaterial  margin  scale", results.games)?;
    for (stage, [margin, scale]) in ["none", "half", "all"].into_iter().zip(numbers) {
        writeln!(out, "{stage:<8}  {margin:>6}  {scale:>5}")?;
    }
    let leaders = LEADS.windows(2).map(|at| (at[0], results.of_leaders(numbers, at[0]..at[1])));
    table(&mut out, "The leader, by its lead", leaders)?;
    let red = FORCES.windows(2).map(|at| (at[0] as i32, results.of_red(numbers, at[0]..at[1])));
    Ok(table(&mut out, "The first player, by the material", red)?)
}

fn table(
    mut out: impl Write,
    title: &str,
    rows: impl Iterator<Item = (i32, Option<Band>)>,
) -> io::Result<()> {
    writeln!(out, "\n{title}: % won, drawn and lost\nfrom  positions       fitted         real")?;
    for (from, band) in rows.filter_map(|(from, band)| Some((from, band?))) {
        let [fitted, real] = [band.fitted, band.real]
            .map(|shares| shares.map(|share| format!("{:3.0}", 100.0 * share)).join(" "));
        writeln!(out, "{from:>4}  {:>9}  {fitted}  {real}", band.positions)?;
    }
    Ok(())
}
