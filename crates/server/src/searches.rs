//! Runs engine searches off the async threads, a limited number at a time.

use std::num::NonZero;
use std::sync::{Arc, Mutex};

use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::job::Lane;
use chuhe_engine::{Control, Engine};
use tokio::sync::Semaphore;

use crate::threads::{blocking, lock};

pub(crate) struct Lanes {
    play: Searches,
    analysis: Searches,
    drawing: Searches,
    /// The user's own engines queue apart, so that one that hangs holds up nothing else.
    own_play: Searches,
    own_analysis: Searches,
}

impl Default for Lanes {
    fn default() -> Self {
        Self {
            play: Searches::new(cores().clamp(2, 8), 1024),
            analysis: Searches::new((cores() / 2).clamp(2, 4), 16),
            drawing: Searches::new(cores().clamp(2, 4), 64),
            own_play: Searches::new(4, 64),
            own_analysis: Searches::new(4, 16),
        }
    }
}

impl Lanes {
    pub(crate) fn of_own_engines(&self, lane: Lane) -> &Searches {
        if lane == Lane::Play { &self.own_play } else { &self.own_analysis }
    }

    pub(crate) fn of(&self, lane: Lane) -> &Searches {
        match lane {
            Lane::Play => &self.play,
            Lane::Analysis => &self.analysis,
            Lane::Drawing => &self.drawing,
        }
    }
}

/// A queue of searches.
pub(crate) struct Searches {
    running: Arc<Semaphore>,
    /// Places for the searches that run and those that wait.
    admitted: Semaphore,
    /// Kept for their tables, which take time to allocate and help the next search.
    idle_engines: Arc<Mutex<Vec<Engine>>>,
}

impl Searches {
    fn new(running: usize, waiting: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Semaphore::new(running + waiting),
            idle_engines: Arc::default(),
        }
    }

    /// As [`Searches::in_turn`], with an engine that has served earlier searches of this queue,
    /// and keeps their table and settings.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Engine, &Control) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let engines = self.idle_engines.clone();
        self.in_turn(move |control| {
            let idle = lock(&engines).pop();
            let mut engine = idle.unwrap_or_default();
            let found = search(&mut engine, control);
            lock(&engines).push(engine);
            found
        })
        .await
    }

    /// Waits its turn, then runs `search` on a thread of its own. Dropping the future stops the
    /// search through its `Control`.
    pub(crate) async fn in_turn<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Control) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy = || ApiError::new(ErrorCode::Busy, "too many searches are waiting");
        let _admitted = self.admitted.try_acquire().map_err(|_| busy())?;
        let turn = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        let stop = StopOnDrop(Control::default());
        let control = stop.0.clone();
        blocking(move || {
            let found = search(&control);
            drop(turn);
            Ok(found)
        })
        .await
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

/// For one search: half the cores at most, so that games and the page itself stay quick.
pub(crate) fn threads() -> usize {
    (cores() / 2).clamp(1, 4)
}

struct StopOnDrop(Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn searches_queue_up_to_a_limit_and_stop_when_given_up() {
        let searches = Searches::new(1, 1);
        let (started, has_started) = oneshot::channel();
        let mut endless = Box::pin(searches.run(|_, control| {
            started.send(()).unwrap();
            while !control.is_stopped() {
                std::thread::sleep(Duration::from_millis(1));
            }
        }));
        assert!((&mut endless).now_or_never().is_none());
        has_started.await.unwrap();

        let mut waiting = Box::pin(searches.run(|_, _| "its turn came"));
        assert!((&mut waiting).now_or_never().is_none());
        assert_eq!(searches.run(|_, _| ()).await.unwrap_err().code, ErrorCode::Busy);

        drop(endless);
        assert_eq!(waiting.await.unwrap(), "its turn came");
    }
}
