use std::io;
use std::time::Duration;

use chuhe_rules::{IllegalMove, Move};

use crate::{Animation, Style};

/// Why a picture cannot be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name that belongs to no brush, set of pieces or kind of coordinates.
    #[error("`{name}` is not one of {choices}")]
    UnknownName {
        /// The name given.
        name: String,
        /// The names that exist.
        choices: String,
    },
    /// The picture would be too narrow or too wide.
    #[error("the width must be from {min} to {max} pixels, not {width}", min = Style::MIN_WIDTH)]
    Width {
        /// The width asked for.
        width: u32,
        /// The most that this kind of picture allows.
        max: u32,
    },
    /// A move would be shown too briefly or too long.
    #[error(
        "the delay must be from {min:?} to {max:?}, not {0:?}",
        min = Animation::MIN_DELAY,
        max = Animation::MAX_DELAY
    )]
    Delay(Duration),
    /// The game has this many plies, which is too many.
    #[error("an animation shows at most {max} plies, and this game has {0}", max = Animation::MAX_PLIES)]
    TooLong(usize),
    /// A move of the game breaks the rules.
    #[error("ply {ply}, {mv}, is illegal: {reason}")]
    IllegalMove {
        /// Counted from 1.
        ply: usize,
        /// The move.
        mv: Move,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
    /// Text that names nothing on the board.
    #[error("`{text}` is not {expected} of {game}")]
    NotOnBoard {
        /// The text given.
        text: String,
        /// What it should name.
        expected: &'static str,
        /// The game's name.
        game: &'static str,
    },
    /// The output failed.
    #[error("cannot write the picture")]
    Io(#[from] io::Error),
}
