//! Showing text from files, and files' names, which may hold commands to the terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, StdoutLock, Write};

/// Whether a character moves the cursor, begins an escape or turns the text after it around.
fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` as one line, with `?` in place of any command.
pub fn safe(text: impl Display) -> String {
    text.to_string().replace(is_command, "?")
}

/// As [`safe`], for a text of several lines.
pub fn safe_lines(text: impl Display) -> String {
    let is_layout = |c| matches!(c, '\n' | '\t');
    text.to_string().replace("\r\n", "\n").replace(|c| is_command(c) && !is_layout(c), "?")
}

/// Prints a line on standard error. The work goes on even if nobody reads it.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{}", safe(line));
}

/// Standard output. A file or a pipe gets every byte, and a terminal gets no commands.
pub fn stdout() -> Stdout {
    Stdout { is_terminal: io::stdout().is_terminal(), out: io::stdout().lock() }
}

pub struct Stdout {
    out: StdoutLock<'static>,
    is_terminal: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_terminal {
            return self.out.write(bytes);
        }
        self.out.write_all(safe_lines(String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
