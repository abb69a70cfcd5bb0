//! Steering a search while it runs.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

/// The least time between two questions to a watcher, whose answer may be costly.
const WATCH_INTERVAL: Duration = Duration::from_millis(25);

/// A handle on one search. Its clones steer the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    pondering: AtomicBool,
    watcher: Option<Mutex<Watcher>>,
}

struct Watcher {
    wants_to_stop: Box<dyn Fn() -> bool + Send + Sync>,
    last_asked: Option<Instant>,
}

impl Watcher {
    #[cold]
    fn ask_if_due(&mut self) -> bool {
        if self.last_asked.is_some_and(|then| then.elapsed() < WATCH_INTERVAL) {
            return false;
        }
        let answer = (self.wants_to_stop)();
        self.last_asked = Some(Instant::now());
        answer
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watcher").finish_non_exhaustive()
    }
}

impl Control {
    /// For a search that keeps to its limits.
    pub fn new() -> Control {
        Control::default()
    }

    /// For a search on the opponent's time, which ignores its clock until [`Control::ponder_hit`].
    /// It may still end earlier, at its depth or node limit.
    pub fn pondering() -> Control {
        let control = Control::new();
        control.0.pondering.store(true, Relaxed);
        control
    }

    /// For a caller that has no other thread to call [`Control::stop`] from, as in a browser. The
    /// search asks `wants_to_stop` early on and then about every 25 ms, until it says yes.
    ///
    /// ```
    /// use chuhe_engine::{Control, Engine, Limits};
    /// use chuhe_rules::RuleSet;
    /// use chuhe_rules::referee::Game;
    ///
    /// let (game, control) = (Game::new(RuleSet::default()), Control::watching(|| true));
    /// let report = Engine::new().search(&game, &Limits::default(), &control, |_| {});
    /// assert!(report.best_move().is_some());
    /// ```
    pub fn watching(wants_to_stop: impl Fn() -> bool + Send + Sync + 'static) -> Control {
        let watcher = Watcher { wants_to_stop: Box::new(wants_to_stop), last_asked: None };
        Control(Arc::new(Flags { watcher: Some(Mutex::new(watcher)), ..Flags::default() }))
    }

    /// Ends the search, which returns what it has found. A search that starts later ends at once.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// The opponent has played the expected move: the clock now counts.
    pub fn ponder_hit(&self) {
        self.0.pondering.store(false, Relaxed);
    }

    /// Whether [`Control::stop`] has been called, or a [watcher](Control::watching) has said to stop.
    pub fn is_stopped(&self) -> bool {
        if let Some(watcher) = &self.0.watcher
            && !self.0.stopped.load(Relaxed)
            && watcher.try_lock().is_ok_and(|mut watcher| watcher.ask_if_due())
        {
            self.stop();
        }
        self.0.stopped.load(Relaxed)
    }

    /// Whether the search still waits for [`Control::ponder_hit`].
    pub fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}
