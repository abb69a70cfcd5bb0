//! UCI and UCCI, spoken over pipes.

mod bad_input;
mod ucci;
mod uci;

use std::io::{self, Cursor, PipeWriter, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use chuhe_engine::protocol::{Lines, serve};

/// Red mates with `b0b9`.
const MATE_IN_ONE: &str = "position fen 4k4/R8/9/9/9/9/9/9/9/1R1K5 w";
const STALEMATE: &str = "position fen 3k5/R8/9/9/9/9/9/9/9/4K4 b";

/// Everything that the engine says to a piped script, whose commands `;` separates.
fn script(commands: &str) -> Vec<String> {
    replies_to(commands.replace(';', "\n").into_bytes())
}

fn replies_to(input: Vec<u8>) -> Vec<String> {
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn starting_with<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().map(String::as_str).filter(|line| line.starts_with(start)).collect()
}

fn word_after<'a>(line: &'a str, keyword: &str) -> &'a str {
    line.split(' ').skip_while(|&word| word != keyword).nth(1).unwrap()
}

fn best_moves(lines: &[String]) -> Vec<&str> {
    starting_with(lines, "bestmove").into_iter().map(|line| word_after(line, "bestmove")).collect()
}

/// A conversation in which the input stays open.
struct Gui {
    input: PipeWriter,
    replies: Receiver<String>,
}

impl Gui {
    fn start() -> Gui {
        let (commands, input) = io::pipe().unwrap();
        let (answers, output) = io::pipe().unwrap();
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || serve(commands, output));
        thread::spawn(move || Lines::new(answers).try_for_each(|line| sender.send(line)));
        Gui { input, replies }
    }

    /// Sends commands, and returns the replies up to the first that starts with `awaited`.
    fn ask(&mut self, commands: &str, awaited: &str) -> Vec<String> {
        writeln!(self.input, "{}", commands.replace(';', "\n")).unwrap();
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(awaited)) {
            let line = self.replies.recv_timeout(Duration::from_secs(60));
            lines.push(line.unwrap_or_else(|_| panic!("no {awaited} after {commands}: {lines:?}")));
        }
        lines
    }
}
