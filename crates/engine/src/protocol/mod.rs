//! UCI and UCCI, the text protocols between a GUI and an engine.
//!
//! ```
//! let mut replies = Vec::new();
//! let commands = "uci\nposition fen 4k4/R8/9/9/9/9/9/9/9/1R1K5 w\ngo depth 3\n";
//! chuhe_engine::protocol::serve(commands.as_bytes(), &mut replies)?;
//! let replies = String::from_utf8_lossy(&replies);
//! assert!(replies.contains("score mate 1") && replies.contains("bestmove"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod bench;
mod book;
mod command;
mod go;
mod input;
mod job;
mod options;
mod printer;
mod ranks;
mod session;
mod ucci_score;

use std::io::{self, Read, Write};
use std::sync::mpsc;
use std::{fmt, thread};

pub use bench::write_bench;
pub use book::{Book, OpenBook};
pub use input::Lines;
pub use ranks::Ranks;

/// The two dialects. The GUI's first command picks one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// The Universal Chess Interface, as xiangqi programs speak it.
    #[default]
    Uci,
    /// The Universal Chinese Chess Interface, version 3.0.
    Ucci,
}

impl Protocol {
    /// Its name in lower case, which is also the command that starts it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Uci => "uci",
            Self::Ucci => "ucci",
        }
    }
}

impl fmt::Display for Protocol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Answers commands until `quit`, or until the input has ended and its searches are done.
///
/// # Errors
/// Only if the output fails or no thread can be started. Bad commands draw a one-line complaint.
pub fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    serve_with_books(input, output, book::no_books)
}

/// As [`serve`], with `open_book` to open what the options `BookFile` and `bookfiles` name.
pub fn serve_with_books(
    input: impl Read + Send + 'static,
    output: impl Write,
    open_book: OpenBook,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let from_input = sender.clone();
    // Never joined: after `quit` it may be blocked on a pipe that the GUI keeps open.
    thread::Builder::new().name("input".into()).spawn(move || {
        let commands = Lines::new(input).filter_map(|line| command::Command::from_line(&line));
        let mut events = commands.map(session::Event::Command).chain([session::Event::EndOfInput]);
        events.try_for_each(|event| from_input.send(event).ok())
    })?;
    session::Session::new(output, sender, open_book).run(&events)
}

/// The start of a text, for quoting in a complaint.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
