//! The lab, through its public interface.

mod measures;
mod runs;
mod statistics;
