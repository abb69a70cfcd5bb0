//! A child process that is read with deadlines and never left behind.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use chuhe_engine::protocol::Lines;

use crate::{Fault, Program};

/// An engine that prints faster than we read is made to wait.
const BUFFERED_LINES: usize = 256;

const TIME_TO_QUIT: Duration = Duration::from_millis(200);

pub struct Process {
    child: Child,
    /// Each line with the moment it arrived, so that our own delays cost the engine no time.
    lines: Receiver<(String, Instant)>,
    last_line: Option<String>,
}

impl Process {
    pub fn start(program: &Program) -> Result<Self, Fault> {
        let mut command = Command::new(&program.path);
        command.args(&program.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().map_err(Fault::Start)?;
        let output = child.stdout.take().expect("the output is piped");
        let (sender, lines) = mpsc::sync_channel(BUFFERED_LINES);
        let process = Self { child, lines, last_line: None };
        let forward =
            move || Lines::new(output).try_for_each(|line| sender.send((line, Instant::now())));
        thread::Builder::new().spawn(forward).map_err(Fault::Start)?;
        Ok(process)
    }

    /// A failure shows at the next read, along with the engine's last words.
    pub fn send(&mut self, command: &str) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(format!("{command}\n").as_bytes());
        }
    }

    /// Forgets what has been said so far.
    pub fn skip_old_lines(&mut self) {
        self.lines.try_iter().take(BUFFERED_LINES).for_each(drop);
    }

    /// Reads until `find` accepts a line, and gives its finding and the time until that line came.
    pub fn read_until<T>(
        &mut self,
        awaited: &'static str,
        started: Instant,
        timeout: Duration,
        mut find: impl FnMut(&str) -> Option<T>,
    ) -> Result<(T, Duration), Fault> {
        loop {
            let (line, arrived) =
                match self.lines.recv_timeout(timeout.saturating_sub(started.elapsed())) {
                    Ok((line, arrived)) if arrived - started <= timeout => (line, arrived),
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(Fault::Exited(self.last_line.take()));
                    }
                    _ => return Err(Fault::Silent { awaited, waited: timeout }),
                };
            if let Some(found) = find(&line) {
                self.last_line = None;
                return Ok((found, arrived - started));
            }
            self.last_line = Some(line.chars().take(200).collect());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.child.stdin = None;
        let _ = self.read_until("exit", Instant::now(), TIME_TO_QUIT, |_| None::<()>);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
