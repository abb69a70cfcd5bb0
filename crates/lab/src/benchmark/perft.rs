//! The speed of move generation.

use std::time::Instant;

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Leaves, Position};
use chuhe_uci::{EngineError, Fault};

use super::{Peer, TIMEOUT, Timing};

/// The fastest count of one position by each method.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PerftRow {
    /// Ours, counting the last moves without making them.
    pub counted: Timing,
    /// Ours, making every last move.
    pub made: Timing,
    /// The peer's `go perft`.
    pub peer: Option<Timing>,
}

/// Counts a position `rounds` times by each method, on one thread and with no hash table.
///
/// # Errors
/// If the peer fails, or its count differs from ours.
pub fn compare_perft(
    position: &AnyPosition,
    depth: u32,
    rounds: u32,
    mut peer: Option<&mut Peer>,
) -> Result<PerftRow, EngineError> {
    let ours = |leaves| {
        let started = Instant::now();
        Timing { count: position.perft(depth, leaves), time: started.elapsed() }
    };
    let mut row = PerftRow::default();
    for _ in 0..rounds {
        row.counted.keep_faster(ours(Leaves::Counted));
        if let Some(Peer { program, client, .. }) = &mut peer {
            let answer = client.perft(&Game::from_position(position.clone()), depth, TIMEOUT);
            let (count, time) = answer.map_err(|fault| program.blame(fault))?;
            if count != row.counted.count {
                let (ours, fen) = (row.counted.count, position.fen());
                let why =
                    format!("counts {count} where we count {ours}, at depth {depth} of {fen}");
                return Err(program.blame(Fault::Unsuitable(why)));
            }
            row.peer.get_or_insert_default().keep_faster(Timing { count, time });
        }
        row.made.keep_faster(ours(Leaves::Made));
    }
    Ok(row)
}
