//! Progress of work that takes hours, which is often run with no terminal to draw a bar on.

use std::fmt::Display;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::{progress, terminal};

const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// A bar on a terminal, and elsewhere an occasional line on standard error.
pub struct Status {
    bar: ProgressBar,
    total: u64,
    unit: &'static str,
    last_logged: Instant,
}

impl Status {
    pub fn new(total: u64, unit: &'static str) -> Self {
        let bar = progress::bar(total, unit);
        bar.tick();
        Self { bar, total, unit, last_logged: Instant::now() }
    }

    /// Counts one more, and says how things stand.
    pub fn advance(&mut self, message: String) {
        self.bar.inc(1);
        if self.bar.is_hidden() && self.last_logged.elapsed() >= LOG_INTERVAL {
            self.log(format_args!(
                "{}/{} {}: {message}",
                self.bar.position(),
                self.total,
                self.unit
            ));
            self.last_logged = Instant::now();
        }
        self.bar.set_message(terminal::safe(message));
    }

    /// Prints a line that stays. The work goes on even if nobody reads it.
    pub fn log(&self, line: impl Display) {
        self.bar.suspend(|| terminal::say(line));
    }
}

impl Drop for Status {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
