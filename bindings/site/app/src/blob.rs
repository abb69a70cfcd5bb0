//! A request's body in a `Blob`, which may be a file larger than the module's memory.

use std::io::{self, Read};
use std::sync::{Mutex, PoisonError};

use chuhe_app::route::Body;
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::{Blob, FileReaderSync};

/// Each read of a blob is a trip to another process.
const WINDOW_BYTES: u64 = 1 << 20;

pub(crate) struct BlobBody {
    blob: Blob,
    /// The bytes last read, and their offset.
    window: Mutex<(u64, Vec<u8>)>,
}

impl BlobBody {
    pub(crate) fn new(blob: Blob) -> Self {
        Self { blob, window: Mutex::default() }
    }

    fn window_at(&self, offset: u64) -> Result<Vec<u8>, JsValue> {
        let part =
            self.blob.slice_with_f64_and_f64(offset as f64, (offset + WINDOW_BYTES) as f64)?;
        let bytes = FileReaderSync::new()?.read_as_array_buffer(&part)?;
        Ok(Uint8Array::new(&bytes).to_vec())
    }
}

impl Body for BlobBody {
    fn size(&self) -> u64 {
        self.blob.size() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        if buffer.is_empty() {
            return Ok(0);
        }
        let (start, bytes) = &mut *self.window.lock().unwrap_or_else(PoisonError::into_inner);
        if !(*start..*start + bytes.len() as u64).contains(&offset) {
            let gone = |_| io::Error::other("it has been moved or changed since it was chosen");
            (*start, *bytes) = (offset, self.window_at(offset).map_err(gone)?);
        }
        (&bytes[(offset - *start) as usize..]).read(buffer)
    }
}
