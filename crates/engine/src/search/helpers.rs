//! The threads that search beside the caller's.
//!
//! They sleep between searches. A thread started for each move would often share the caller's core
//! for some milliseconds, which makes two threads weaker than one in a fast game.

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::History;

/// Room for the deepest line, whose move lists are on the stack.
const STACK_BYTES: usize = 8 << 20;

#[derive(Default)]
pub(crate) struct Helpers {
    /// How many were asked for; the system may have allowed fewer.
    wanted: usize,
    pool: Option<ThreadPool>,
    /// One for each thread of the pool.
    histories: Vec<Box<History>>,
}

impl Helpers {
    pub fn resize(&mut self, wanted: usize) {
        if std::mem::replace(&mut self.wanted, wanted) == wanted {
            return;
        }
        self.pool = None;
        // Threads that the system refuses only make the search slower.
        let counts = std::iter::successors(Some(wanted), |count| Some(count / 2));
        self.pool = counts.take_while(|&count| count > 0).find_map(start_pool);
        let started = self.pool.as_ref().map_or(0, ThreadPool::current_num_threads);
        self.histories.resize_with(started, History::new);
    }

    pub fn forget(&mut self) {
        self.histories.iter_mut().for_each(|history| history.forget());
    }

    /// Runs `lead` on this thread and `help` on each of the others, and waits for them all.
    pub(super) fn assist<T>(
        &mut self,
        help: impl Fn(&mut History) + Sync,
        lead: impl FnOnce() -> T,
    ) -> T {
        let Some(pool) = &self.pool else { return lead() };
        pool.in_place_scope(|scope| {
            for history in &mut self.histories {
                scope.spawn(|_| help(history));
            }
            lead()
        })
    }
}

fn start_pool(threads: usize) -> Option<ThreadPool> {
    let builder = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
    builder.thread_name(|index| format!("helper {index}")).build().ok()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::{Barrier, Mutex};
    use std::thread::{self, ThreadId};

    use super::*;

    /// The barrier opens only if all of them run at once.
    fn threads_of(helpers: &mut Helpers) -> HashSet<ThreadId> {
        let (barrier, threads) = (Barrier::new(helpers.wanted + 1), Mutex::new(HashSet::new()));
        let help = |_: &mut History| {
            threads.lock().unwrap().insert(thread::current().id());
            barrier.wait();
        };
        helpers.assist(help, || barrier.wait());
        threads.into_inner().unwrap()
    }

    #[test]
    fn the_same_threads_help_with_every_search() {
        let mut helpers = Helpers::default();
        for wanted in [3, 1, 0, 2] {
            helpers.resize(wanted);
            let first = threads_of(&mut helpers);
            assert_eq!(first.len(), wanted);
            for _ in 0..20 {
                helpers.resize(wanted);
                assert_eq!(threads_of(&mut helpers), first);
            }
        }
    }
}
