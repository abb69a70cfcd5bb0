//! Why there is no verdict.

use crate::Material;

/// Why a table could not be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The game is not xiangqi, or the side ahead wins at the no-capture limit.
    #[error("endgame tables are for xiangqi, with a draw at the no-capture limit")]
    OtherRules,
    /// It is past [`MOST_POSITIONS`](crate::MOST_POSITIONS).
    #[error(
        "{0} is too large: with its smaller tables it has more than {limit} million positions",
        limit = crate::MOST_POSITIONS / 1_000_000
    )]
    TooLarge(Material),
    /// Its lines are too long for the format.
    #[error("the ending's lines are too long for a table")]
    TooDeep,
    /// The caller has stopped the work.
    #[error("stopped")]
    Stopped,
    /// The machine has too little memory.
    #[error("there is not enough memory for the table")]
    OutOfMemory,
    /// The file of this name fails its checksum, or is another table.
    #[error("{0} is damaged")]
    Damaged(String),
    /// The file of this name has a later format.
    #[error("{0} was made by a later version of Chuhe")]
    Newer(String),
    /// The file of this name could not be read or written.
    #[error("{0}: {1}")]
    Storage(String, std::io::Error),
    /// The table's value for this FEN does not follow from the legal moves there.
    #[error("the table is wrong in {0}")]
    Wrong(String),
}
