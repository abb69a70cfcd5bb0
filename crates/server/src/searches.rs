//! Runs engine searches off the async threads, a limited number at a time.

use std::num::NonZero;
use std::sync::{Arc, Mutex};

use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::job::Lane;
use chuhe_engine::{Control, Engine};
use chuhe_tables::Tables;
use tokio::sync::Semaphore;

use crate::threads::{blocking, lock};

pub(crate) struct Lanes {
    play: Searches,
    analysis: Searches,
    drawing: Searches,
    tables: Searches,
    /// The user's own engines queue apart, so that one that hangs holds up nothing else.
    own_play: Searches,
    own_analysis: Searches,
}

impl Lanes {
    pub(crate) fn new(endgame_tables: &Tables) -> Self {
        let queue = |running, waiting| Searches::new(running, waiting, endgame_tables.clone());
        Self {
            play: queue(cores().clamp(2, 8), 1024),
            analysis: queue((cores() / 2).clamp(2, 4), 16),
            drawing: queue(cores().clamp(2, 4), 64),
            tables: queue(3, 64),
            own_play: queue(4, 64),
            own_analysis: queue(4, 16),
        }
    }

    pub(crate) fn of_own_engines(&self, lane: Lane) -> &Searches {
        if lane == Lane::Play { &self.own_play } else { &self.own_analysis }
    }

    pub(crate) fn of(&self, lane: Lane) -> &Searches {
        match lane {
            Lane::Play => &self.play,
            Lane::Analysis => &self.analysis,
            Lane::Drawing => &self.drawing,
            Lane::Tables => &self.tables,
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
    endgame_tables: Tables,
}

impl Searches {
    fn new(running: usize, waiting: usize, endgame_tables: Tables) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Semaphore::new(running + waiting),
            idle_engines: Arc::default(),
            endgame_tables,
        }
    }

    /// As [`Searches::in_turn`], with an engine that has served earlier searches of this queue,
    /// and keeps their table and settings.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&mut Engine, &Control) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let (engines, tables) = (self.idle_engines.clone(), self.endgame_tables.clone());
        self.in_turn(move |control| {
            let idle = lock(&engines).pop();
            let mut engine = idle.unwrap_or_default();
            engine.set_tables(Some(tables));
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
        let searches = Searches::new(1, 1, Tables::new());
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
