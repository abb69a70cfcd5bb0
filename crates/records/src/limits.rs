//! The limits that reading enforces. A file may be of any length and hold any number of games.

/// The most bytes that one game may take up, counted after decoding or inflating.
pub const GAME_BYTES: usize = 64 << 20;

/// The most moves in the whole tree of one game.
pub const MOVES: usize = 2_000_000;

/// The most variations that may be open at once in move text.
pub const NESTING: usize = 10_000;

/// The most tags on one game.
pub const TAGS: usize = 256;

/// The most bytes that a compressed library may inflate to.
pub const INFLATED_BYTES: usize = 512 << 20;

/// The most entries in the index of a CBL library.
pub const LIBRARY_ENTRIES: usize = 1 << 20;

/// The most warnings listed for one game; one more says how many were left out.
pub const WARNINGS: usize = 100;
