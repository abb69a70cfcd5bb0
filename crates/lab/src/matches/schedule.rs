//! Running a match: the order of its games, and when it stops.

use std::sync::atomic::{AtomicBool, Ordering};

use chuhe_rules::Position;
use chuhe_trials::workers;
use chuhe_uci::{EngineError, Launcher};

use super::game::{self, Seat};
use super::{Match, PlayedGame, Standing};
use crate::openings::Generator;

/// A match whose engines have both been seen to start.
#[derive(Debug)]
pub struct ReadyMatch {
    terms: Match,
    launchers: [Launcher; 2],
}

impl Match {
    /// Tries out both engines.
    ///
    /// # Errors
    /// If one does not start, speaks neither protocol, or lacks the variant or an option.
    pub fn prepare(mut self) -> Result<ReadyMatch, EngineError> {
        let try_out = |index: usize| {
            let player = &self.players[index];
            let launcher = Launcher::new(&player.program, self.start.rule_set(), self.timeout);
            let mut launcher = launcher.map_err(|fault| player.program.blame(fault))?;
            launcher.name = player.name.clone().unwrap_or(launcher.name);
            Ok(launcher)
        };
        let mut launchers = [try_out(0)?, try_out(1)?];
        if launchers[0].name == launchers[1].name {
            launchers[0].name += " A";
            launchers[1].name += " B";
        }
        fastrand::Rng::with_seed(self.seed).shuffle(&mut self.book);
        Ok(ReadyMatch { terms: self, launchers })
    }
}

impl ReadyMatch {
    /// The first player's name and the second's.
    pub fn names(&self) -> [&str; 2] {
        self.launchers.each_ref().map(|launcher| launcher.name.as_str())
    }

    /// Plays the match, calling `on_game` after each game. An engine that fails loses that game and
    /// is started afresh for the next.
    ///
    /// # Errors
    /// Only those of `on_game`, which end the match.
    pub fn play<E>(
        &self,
        mut on_game: impl FnMut(&PlayedGame, &Standing) -> Result<(), E>,
    ) -> Result<Standing, E> {
        let terms = &self.terms;
        let new_board = || {
            let mut seats =
                [0, 1].map(|i| Seat::new(&self.launchers[i], terms.players[i].thinking));
            let mut generator =
                Generator::new(terms.start.clone(), terms.seed, terms.opening_plies);
            move |number: u64| {
                let pair = (number - 1) / 2;
                let opening = match pair.checked_rem(terms.book.len() as u64) {
                    Some(index) => terms.book[index as usize].clone(),
                    None => generator.opening(if terms.opening_plies == 0 { 0 } else { pair }),
                };
                game::play(terms, number, opening, &mut seats)
            }
        };
        let (mut standing, stop) = (Standing::default(), AtomicBool::new(false));
        workers::run(terms.concurrency, 1..=terms.games, &stop, new_board, |played| {
            standing.add(&played);
            standing.verdict = standing.verdict.or_else(|| terms.sprt?.verdict(&standing.pairs));
            stop.fetch_or(standing.verdict.is_some(), Ordering::Relaxed);
            on_game(&played, &standing)
        })?;
        Ok(standing)
    }
}
