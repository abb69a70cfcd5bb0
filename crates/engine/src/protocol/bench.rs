//! The benchmark, printed as testing tools expect it.

use std::io::{self, Write};

use chuhe_rules::{Position, Variant};

use crate::{Evaluation, Report};

/// Runs [`bench`](crate::bench) for each of `variants`, with a line for each position and each
/// game. The last line is `N nodes M nps`.
///
/// # Errors
/// Those of `output`.
pub fn write_bench(
    mut output: impl Write,
    variants: &[Variant],
    evaluation: Evaluation,
    depth: u32,
) -> io::Result<()> {
    let speed =
        |report: &Report| format!("{} nodes {} nps", report.nodes, report.nodes_per_second());
    let mut total = Report::default();
    for &variant in variants {
        let mut written = Ok(());
        let report = crate::bench(variant, evaluation, depth, |game, report| {
            if written.is_ok() {
                written = writeln!(output, "{:>10}  {}", report.nodes, game.position().fen());
            }
        });
        written.and_then(|()| writeln!(output, "{variant}: {}", speed(&report)))?;
        total.nodes += report.nodes;
        total.elapsed += report.elapsed;
    }
    writeln!(output, "{}", speed(&total))
}
