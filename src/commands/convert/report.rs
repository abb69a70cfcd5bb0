//! What a conversion says on standard error: progress, problems, losses and a summary.

use std::fmt::Display;
use std::io::Read;
use std::path::Path;

use anyhow::bail;
use chuhe_records::{Loss, Severity};
use indicatif::{ProgressBar, ProgressBarIter};

use crate::{progress, terminal};

/// The kinds of loss listed for one input; a tag's name is part of the kind.
const LOSSES_LISTED: usize = 1000;

pub struct Report {
    bar: ProgressBar,
    pub errors: usize,
    pub games: usize,
}

impl Default for Report {
    fn default() -> Self {
        Self { bar: ProgressBar::hidden(), errors: 0, games: 0 }
    }
}

impl Drop for Report {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Report {
    pub fn show_progress(&mut self, total_bytes: u64) {
        self.bar = progress::bar(total_bytes, "bytes");
    }

    pub fn track<R: Read>(&self, source: R) -> ProgressBarIter<R> {
        self.bar.wrap_read(source)
    }

    pub fn say(&mut self, severity: Severity, source: impl Display, message: impl Display) {
        self.errors += usize::from(severity == Severity::Error);
        self.bar.suspend(|| terminal::say(format_args!("{severity}: {source}: {message}")));
    }

    pub fn finish(self, place: Option<&Path>) -> anyhow::Result<()> {
        let (errors, games) = (self.errors, self.games);
        drop(self);
        let place = place.map(|path| format!(" to {}", path.display())).unwrap_or_default();
        match (errors, games) {
            (_, 0) => bail!("no game was converted"),
            (1.., _) => {
                bail!("wrote {}{place}, with {}", count(games, "game"), count(errors, "error"))
            }
            _ if place.is_empty() => Ok(()),
            _ => {
                terminal::say(format_args!("wrote {}{place}", count(games, "game")));
                Ok(())
            }
        }
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The losses of one input, each with the first game that had it and the number of others.
#[derive(Default)]
pub struct Losses(Vec<(Loss, usize, usize)>);

impl Losses {
    pub fn add(&mut self, game: usize, losses: Vec<Loss>) {
        for loss in losses {
            match self.0.iter().position(|(known, ..)| known.is_like(&loss)) {
                Some(index) => self.0[index].2 += 1,
                None if self.0.len() < LOSSES_LISTED => self.0.push((loss, game, 0)),
                None => {}
            }
        }
    }

    pub fn tell(self, input: impl Display, report: &mut Report) {
        for (loss, game, others) in self.0 {
            let others = if others > 0 { format!(" and {others} more") } else { String::new() };
            report.say(Severity::Warning, &input, format_args!("game {game}{others}: {loss}"));
        }
    }
}
