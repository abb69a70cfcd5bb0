//! Sharing numbered games among threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;

/// A search recurses with move lists on the stack.
const STACK_BYTES: usize = 32 << 20;

/// Runs `tasks` in order on `threads` threads, each with a worker of its own, and hands the results
/// to `collect` on this thread as they come. Once `stop` is set no further task begins; an error
/// from `collect` sets it.
pub fn run<T, R: Send, E, W: FnMut(T) -> R>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    stop: &AtomicBool,
    new_worker: impl Fn() -> W + Sync,
    collect: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let tasks = Mutex::new(tasks);
    let next_task = || tasks.lock().ok()?.next().filter(|_| !stop.load(Ordering::Relaxed));
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.max(1) {
            let (sender, next_task, new_worker) = (sender.clone(), &next_task, &new_worker);
            let work = move || {
                std::iter::from_fn(next_task)
                    .map(new_worker())
                    .try_for_each(|result| sender.send(result).ok())
            };
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, work).expect("the system can start a thread");
        }
        drop(sender);
        results
            .into_iter()
            .try_for_each(collect)
            .inspect_err(|_| stop.store(true, Ordering::Relaxed))
    })
}
