//! Endgame tables in the browser's storage, through the Worker's `tableShelf`.

use std::io;

use chuhe_tables::Shelf;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tableShelf)]
extern "C" {
    fn has(name: &str) -> bool;
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Vec<u8>, JsValue>;
    fn write(name: &str, bytes: &[u8]);
}

pub struct WorkerShelf;

impl Shelf for WorkerShelf {
    fn has(&self, name: &str) -> bool {
        has(name)
    }

    /// A file that the browser has cleared away reads as a damaged one, and so is made again.
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        Ok(read(name).unwrap_or_default())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(name, bytes);
        Ok(())
    }
}
