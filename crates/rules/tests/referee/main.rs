//! The referee, tested through its public interface.

mod asakura;
mod chinese;
mod clocks;
mod collection;
mod endings;
mod explanations;
mod history;
mod janggi;
mod repetitions;
mod support;
mod warnings;
