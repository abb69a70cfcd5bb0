//! Ending an engine, and whatever it has started, when we end in any way at all.

pub(crate) use system::Tether;

/// A shell leads the engine's process group and waits on a pipe that only we hold. The system
/// closes that even if we are killed, and the shell then kills the group.
#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    pub(crate) struct Tether(Child);

    impl Tether {
        pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let mut keeper = Command::new("/bin/sh");
            keeper.args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"]).process_group(0);
            keeper.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let tether = Self(keeper.spawn()?);
            let group = tether.0.id().try_into().map_err(io::Error::other)?;
            Ok((command.process_group(group).spawn()?, tether))
        }
    }

    impl Drop for Tether {
        fn drop(&mut self) {
            // Waiting closes the pipe.
            let _ = self.0.wait();
        }
    }
}

/// The system kills a job's processes when the last handle on it closes.
#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    pub(crate) struct Tether {
        _job: Job,
    }

    impl Tether {
        pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
            let mut limits = ExtendedLimitInfo::new();
            limits.limit_kill_on_job_close();
            let job = Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
            let mut child = command.spawn()?;
            if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
                let _ = child.kill();
                return Err(io::Error::other(error));
            }
            Ok((child, Self { _job: job }))
        }
    }
}
