//! `pack MODULE OUT`: compresses the app's module, which the first board waits for, further than a
//! file server would.

use std::error::Error;
use std::io::Write;

use lzma_rust2::{CheckType, XzOptions, XzWriter};

/// Its dictionary of 8 MiB holds the whole module.
const PRESET: u32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, out) = arguments.next().zip(arguments.next()).ok_or("usage: pack MODULE OUT")?;
    let mut options = XzOptions::with_preset(PRESET);
    options.set_check_sum_type(CheckType::Crc32);
    // Nothing in a module is aligned.
    (options.lzma_options.pb, options.lzma_options.lc) = (0, 4);
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(&std::fs::read(module)?)?;
    Ok(std::fs::write(out, packed.finish()?)?)
}
