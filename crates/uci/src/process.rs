//! A child process that is read with deadlines and never left behind.

use std::io::{self, Read, Write};
use std::panic::AssertUnwindSafe;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use chuhe_engine::protocol::Lines;

use crate::tether::Tether;
use crate::{Fault, Program};

/// An engine that prints faster than we read is made to wait.
const BUFFERED_LINES: usize = 256;

const TIME_TO_QUIT: Duration = Duration::from_millis(200);
const MOST_QUOTED_CHARS: usize = 200;

/// An engine may print this much in answer to a command, and then so much more each second.
const BURST_BYTES: f64 = 4e6;
const BYTES_A_SECOND: f64 = 1e5;
/// Short lines are more work than their length says.
const LINE_BYTES: usize = 64;

pub struct Process {
    child: Child,
    /// A thread does the writing, so an engine that reads nothing holds nobody up.
    commands: Option<Sender<String>>,
    /// Each line with the moment it arrived, so that our own delays cost the engine no time.
    lines: Receiver<(String, Instant)>,
    last_words: Option<String>,
    flow: Arc<Flow>,
    /// Reads its standard error, and ends when that is closed. It is only asked whether it has ended, and
    /// released types that hold a process promise to be unwind safe.
    listener: Option<AssertUnwindSafe<JoinHandle<()>>>,
    _tether: Tether,
}

#[derive(Default)]
struct Flow {
    was_asked: AtomicBool,
    has_flooded: AtomicBool,
    /// The latest line on its standard error, where a loader or a runtime says why it gave up.
    complaint: Mutex<Option<String>>,
}

impl Flow {
    fn swap_complaint(&self, new: Option<String>) -> Option<String> {
        std::mem::replace(&mut *self.complaint.lock().ok()?, new)
    }
}

fn quoted(line: &str) -> String {
    line.chars().take(MOST_QUOTED_CHARS).collect()
}

/// An engine's output, which fails once there is too much of it.
struct Metered {
    output: ChildStdout,
    flow: Arc<Flow>,
    allowance: f64,
    read_at: Instant,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.output.read(buffer)?;
        let waited = std::mem::replace(&mut self.read_at, Instant::now()).elapsed();
        let earned = match self.flow.was_asked.swap(false, Relaxed) {
            true => BURST_BYTES,
            false => waited.as_secs_f64() * BYTES_A_SECOND,
        };
        let lines = buffer[..length].iter().filter(|&&byte| byte == b'\n').count();
        let spent = (length + lines * LINE_BYTES) as f64;
        self.allowance = BURST_BYTES.min(self.allowance + earned) - spent;
        if self.allowance < 0.0 {
            self.flow.has_flooded.store(true, Relaxed);
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        Ok(length)
    }
}

impl Process {
    pub fn start(program: &Program) -> Result<Self, Fault> {
        let mut command = Command::new(&program.path);
        command.args(&program.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let (mut child, _tether) =
            Tether::spawn(command.stderr(Stdio::piped())).map_err(Fault::Start)?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::sync_channel(BUFFERED_LINES);
        let (commands, unsent) = mpsc::channel::<String>();
        let flow = Arc::<Flow>::default();
        let output =
            Metered { output, flow: flow.clone(), allowance: BURST_BYTES, read_at: Instant::now() };
        let (errors, heard) = (child.stderr.take().expect("it is piped"), flow.clone());
        let listen = move || {
            for line in Lines::new(errors).filter(|line| !line.is_empty()) {
                heard.swap_complaint(Some(quoted(&line)));
            }
        };
        let commands = Some(commands);
        let mut process =
            Self { child, commands, lines, last_words: None, flow, listener: None, _tether };
        let listener = thread::Builder::new().spawn(listen).map_err(Fault::Start)?;
        process.listener = Some(AssertUnwindSafe(listener));
        let read =
            move || Lines::new(output).try_for_each(|line| sender.send((line, Instant::now())));
        let write = move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes()));
        thread::Builder::new().spawn(read).map_err(Fault::Start)?;
        thread::Builder::new().spawn(write).map_err(Fault::Start)?;
        Ok(process)
    }

    /// A failure shows at the next read, along with the engine's last words.
    pub fn send(&mut self, command: &str) {
        self.flow.was_asked.store(true, Relaxed);
        if let Some(commands) = &self.commands {
            let _ = commands.send(format!("{command}\n"));
        }
    }

    /// Forgets what has been said so far.
    pub fn skip_old_lines(&mut self) {
        self.lines.try_iter().take(BUFFERED_LINES).for_each(drop);
        self.last_words = None;
        self.flow.swap_complaint(None);
    }

    /// The next line and when it came, if one comes in time.
    pub fn next_line(&mut self, timeout: Duration) -> Result<Option<(String, Instant)>, Fault> {
        match self.lines.recv_timeout(timeout) {
            Ok((line, arrived)) => {
                // The first complaint says more than the farewell after it.
                if !self.has_named_an_error() {
                    self.last_words = Some(quoted(&line));
                }
                Ok(Some((line, arrived)))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(_) if self.flow.has_flooded.load(Relaxed) => Err(Fault::Flood),
            Err(_) => Err(self.cause_of_exit()),
        }
    }

    fn has_named_an_error(&self) -> bool {
        self.last_words.as_ref().is_some_and(|words| words.contains("ERROR"))
    }

    /// The best account that there is, once its output has ended.
    fn cause_of_exit(&mut self) -> Fault {
        if self.has_named_an_error() {
            return Fault::Exited(self.last_words.take());
        }
        let began = Instant::now();
        let status = loop {
            let status = self.child.try_wait().ok().flatten();
            let is_heard_out = self.listener.as_ref().is_none_or(|thread| thread.is_finished());
            if status.is_some() && is_heard_out || began.elapsed() > TIME_TO_QUIT {
                break status;
            }
            thread::sleep(Duration::from_millis(1));
        };
        // A signal, or one of Windows' exceptions.
        let death = status.filter(|status| status.code().is_none_or(i32::is_negative));
        match (self.flow.swap_complaint(None), death) {
            (None, Some(status)) => Fault::Died(status),
            (complaint, _) => Fault::Exited(complaint.or(self.last_words.take())),
        }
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
            let next = self.next_line(timeout.saturating_sub(started.elapsed()))?;
            let (line, arrived) = next
                .filter(|&(_, arrived)| arrived - started <= timeout)
                .ok_or(Fault::Silent { awaited, waited: timeout })?;
            if let Some(found) = find(&line) {
                self.last_words = None;
                return Ok((found, arrived - started));
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        self.commands = None;
        let deadline = Instant::now() + TIME_TO_QUIT;
        let time_left = || deadline.checked_duration_since(Instant::now());
        while time_left().is_some_and(|time| self.lines.recv_timeout(time).is_ok()) {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
