//! The engine's benchmark, whose count must be the same in a browser as anywhere else.

use chuhe_engine::{BENCH_DEPTH, Engine};
use chuhe_rules::Variant;
use wasm_bindgen::prelude::*;

/// What the benchmark took.
#[wasm_bindgen]
pub struct Bench {
    /// The search's signature.
    pub nodes: f64,
    /// The time spent searching.
    pub milliseconds: f64,
}

impl Bench {
    pub fn run(engine: &mut Engine, variant: Variant) -> Bench {
        let report = engine.bench(variant, BENCH_DEPTH, |_, _| {});
        Bench { nodes: report.nodes as f64, milliseconds: report.elapsed.as_secs_f64() * 1e3 }
    }
}
