//! The programs, run as users run them.

mod bench;
mod book;
mod convert;
mod defined;
mod ending;
mod engine;
mod engines;
mod import;
mod judge;
mod lab;
mod matches;
mod perft;
mod released;
mod render;
mod review;
mod serve;
#[cfg(unix)]
mod signals;
mod solve;
mod train;

use assert_cmd::Command;

fn chuhe() -> Command {
    Command::new(env!("CARGO_BIN_EXE_chuhe"))
}

/// Standard output of a run that must succeed.
fn stdout_of(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.assert().success().get_output().stdout).into_owned()
}

/// Standard error of a run that must exit with `code`.
fn stderr_of(command: &mut Command, code: i32) -> String {
    String::from_utf8_lossy(&command.assert().code(code).get_output().stderr).into_owned()
}
