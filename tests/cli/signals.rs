//! A command that is stopped while it writes a file.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::serve::CHUHE;

/// Starts a conversion that waits for its input, after a shell has run `prelude`, and signals it.
fn signalled(folder: &Path, prelude: &str, signal: Signal) -> Child {
    let script = format!("{prelude} exec \"$0\" convert - --to pgn -o a.pgn");
    let mut shell = Command::new("sh");
    shell.current_dir(folder).args(["-c", &script, CHUHE]).stdin(Stdio::piped());
    let mut child = shell.spawn().unwrap();
    while fs::read_dir(folder).unwrap().count() == 0 {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(5));
    }
    kill(Pid::from_raw(child.id().try_into().unwrap()), signal).unwrap();
    child
}

/// Tests that run in the background, or under `nohup`, hand an ignored signal on.
fn is_ignored(signal: Signal) -> bool {
    let script = format!("kill -{} $$", signal as i32);
    Command::new("sh").args(["-c", &script]).status().unwrap().success()
}

#[test]
fn it_leaves_no_temporary_file_and_dies_of_the_signal() {
    let cases = [
        ("", Signal::SIGINT),
        ("", Signal::SIGTERM),
        ("", Signal::SIGHUP),
        ("trap '' INT HUP;", Signal::SIGTERM),
    ];
    for (prelude, signal) in cases.into_iter().filter(|&(_, signal)| !is_ignored(signal)) {
        let folder = tempfile::tempdir().unwrap();
        let mut child = signalled(folder.path(), prelude, signal);
        // Waiting would close it.
        let _input = child.stdin.take();
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{prelude} {signal}");
    }
}

#[test]
fn under_nohup_it_outlives_its_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = signalled(folder.path(), "trap '' HUP;", Signal::SIGHUP);
    child.stdin.take().unwrap().write_all(b"1. h2e2 *").unwrap();
    assert!(child.wait().unwrap().success());
    assert!(folder.path().join("a.pgn").exists());
}
