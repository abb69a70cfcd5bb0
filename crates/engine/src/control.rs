//! Steering a search from another thread.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// A handle on one search. Its clones steer the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    pondering: AtomicBool,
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

    /// Ends the search, which returns what it has found. A search that starts later ends at once.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// The opponent has played the expected move: the clock now counts.
    pub fn ponder_hit(&self) {
        self.0.pondering.store(false, Relaxed);
    }

    /// Whether [`Control::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// Whether the search still waits for [`Control::ponder_hit`].
    pub fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}
