//! Long work that leaves Python running and yields to Ctrl+C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use chuhe_engine::Control;
use pyo3::prelude::*;

/// A search keeps its move lists on the stack, and Python's threads may have little of that.
const STACK_BYTES: usize = 32 << 20;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// Runs `work` on a thread of its own, without the GIL. Only the caller's thread can run signal
/// handlers, so it does that meanwhile; if one raises, the work is stopped.
pub fn interruptibly<T: Send>(py: Python, work: impl FnOnce(&Control) -> T + Send) -> PyResult<T> {
    let control = &Control::new();
    thread::scope(|scope| {
        let (working, mut ended) = mpsc::channel::<()>();
        let builder = thread::Builder::new().name("chuhe".into()).stack_size(STACK_BYTES);
        let worker = builder.spawn_scoped(scope, move || {
            let _dropped_at_the_end = working;
            work(control)
        })?;
        let mut signals = Ok(());
        loop {
            let ended = &mut ended;
            if py.detach(move || ended.recv_timeout(SIGNAL_INTERVAL))
                != Err(RecvTimeoutError::Timeout)
            {
                break;
            }
            signals = signals.and_then(|()| py.check_signals()).inspect_err(|_| control.stop());
        }
        let result = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        signals.map(|()| result)
    })
}
