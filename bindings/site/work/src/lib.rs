//! The site's long jobs, for Workers of their own. On other targets the crate is empty.

#![cfg(target_family = "wasm")]

mod bench;

use chuhe_engine::{Engine, Network};
use wasm_bindgen::prelude::*;

use crate::bench::Bench;

/// One Worker's engine.
#[wasm_bindgen]
#[derive(Default)]
pub struct Work {
    engine: Engine,
}

#[wasm_bindgen]
impl Work {
    /// An engine with no network yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Work {
        Work::default()
    }

    /// Judges the network's game by it from now on, at every level.
    #[wasm_bindgen(js_name = useNetwork)]
    pub fn use_network(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.engine.set_network(Network::from_bytes(bytes)?);
        Ok(())
    }

    /// Runs the engine's benchmark for a game, with the network last given for it.
    pub fn bench(&mut self, variant: &str) -> Result<Bench, JsError> {
        Ok(Bench::run(&mut self.engine, variant.parse()?))
    }
}
