//! A fixed workload. Its node count is a signature of the search, and its speed a measure.

use std::time::Duration;

use chuhe_rules::referee::Game;
use chuhe_rules::{RuleSet, Variant};

use crate::{Control, Engine, Evaluation, Limits, Report};

/// Positions from the engine's own games: a game's name and a FEN on each line.
const POSITIONS: &str = include_str!("bench.txt");

/// The depth of the standard benchmark.
pub const BENCH_DEPTH: u32 = 13;

/// The positions that [`bench()`] searches in one game.
pub fn bench_positions(variant: Variant) -> Vec<Game> {
    let rules = RuleSet::new(variant);
    let fens = POSITIONS.lines().filter_map(|line| line.strip_prefix(variant.name()));
    fens.map(|fen| Game::from_position(rules.parse_fen(fen).expect("a bench position is valid")))
        .collect()
}

/// Searches each of a game's [`bench_positions`] to `depth` with a cleared engine on one thread,
/// and passes on each result. Returns a report of the total nodes and time.
pub fn bench(
    variant: Variant,
    evaluation: Evaluation,
    depth: u32,
    on_position: impl FnMut(&Game, &Report),
) -> Report {
    let mut engine = Engine::new();
    engine.set_evaluation(evaluation);
    engine.bench(variant, depth, on_position)
}

impl Engine {
    /// Runs [`bench`] with this engine's own networks and settings.
    #[doc(hidden)]
    pub fn bench(
        &mut self,
        variant: Variant,
        depth: u32,
        mut on_position: impl FnMut(&Game, &Report),
    ) -> Report {
        self.prepare();
        let (mut nodes, mut elapsed) = (0, Duration::ZERO);
        for game in bench_positions(variant) {
            self.clear();
            let report =
                self.search(&game, &Limits::default().depth(depth), &Control::new(), |_| {});
            on_position(&game, &report);
            nodes += report.nodes;
            elapsed += report.elapsed;
        }
        Report { depth, nodes, elapsed, ..Report::default() }
    }
}
