//! Reading another program's lines, whatever bytes it sends.

use std::io::{BufRead, BufReader, Read};

/// The lines of a stream, until it ends or fails.
///
/// Bytes that are not UTF-8 are replaced; byte order marks, NULs and blank edges are dropped. A
/// line that reaches [`Lines::LONGEST`] bytes is cut there and left as it is.
#[derive(Debug)]
pub struct Lines<R>(BufReader<R>);

impl Lines<()> {
    /// Room for a game of 50,000 plies.
    pub const LONGEST: usize = 256 * 1024;
}

impl<R: Read> Lines<R> {
    /// Starts reading.
    pub fn new(input: R) -> Self {
        Self(BufReader::new(input))
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        let length =
            (&mut self.0).take(Lines::LONGEST as u64).read_until(b'\n', &mut bytes).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        if length == Lines::LONGEST && !bytes.ends_with(b"\n") {
            self.0.skip_until(b'\n').ok()?;
            return Some(text.into_owned());
        }
        let is_edge = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{fffd}');
        (length > 0).then(|| text.replace('\0', "").trim_matches(is_edge).to_owned())
    }
}
