//! The lab, through its public interface.

mod languages;
mod measures;
mod runs;
