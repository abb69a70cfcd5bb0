//! Leaving no temporary file behind when the program is told to stop.

use chuhe_records::remove_unfinished_files;

/// Covers Ctrl+C, `kill` and a closed terminal. The program still dies of the signal, which is how
/// a shell knows to leave a loop.
#[cfg(unix)]
pub fn clean_up_when_stopped() -> anyhow::Result<()> {
    use nix::sys::signal::{SigHandler, Signal, signal};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    let mut signals = Signals::new::<_, i32>([])?;
    for stop in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        // SAFETY: no handler function is installed, and none was before.
        let inherited = unsafe { signal(stop, SigHandler::SigIgn) }?;
        // What `nohup` or a job in the background ignores stays ignored.
        if !matches!(inherited, SigHandler::SigIgn) {
            signals.add_signal(stop as i32)?;
        }
    }
    std::thread::Builder::new().spawn(move || {
        for stop in &mut signals {
            remove_unfinished_files();
            let _ = emulate_default_handler(stop);
        }
    })?;
    Ok(())
}

/// Covers Ctrl+C and a closed console.
#[cfg(windows)]
pub fn clean_up_when_stopped() -> anyhow::Result<()> {
    /// The status with which shells tell of Ctrl+C.
    const INTERRUPTED: i32 = 130;

    Ok(ctrlc::set_handler(|| {
        remove_unfinished_files();
        std::process::exit(INTERRUPTED);
    })?)
}
