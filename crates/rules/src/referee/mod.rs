//! Endings: repetitions, move limits and clocks.
