//! The speed of search.

use std::time::Duration;

use chuhe_engine::{Control, Engine, Limits};
use chuhe_rules::AnyPosition;
use chuhe_rules::referee::Game;
use chuhe_uci::{EngineError, Fault, Request};

use super::{Peer, TIMEOUT, Timing};

/// The fastest search of one position by each engine.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SearchRow {
    /// Our nodes.
    pub ours: Timing,
    /// The peer's nodes, over the time that it reports with them.
    pub peer: Option<Timing>,
}

/// Has each engine search a position `rounds` times for `time`, from an empty hash table.
///
/// # Errors
/// If the peer fails, or reports no nodes.
pub fn compare_search(
    engine: &mut Engine,
    position: &AnyPosition,
    time: Duration,
    rounds: u32,
    mut peer: Option<&mut Peer>,
) -> Result<SearchRow, EngineError> {
    let game = Game::from_position(position.clone());
    let mut row = SearchRow::default();
    for _ in 0..rounds {
        engine.clear();
        engine.prepare();
        let report =
            engine.search(&game, &Limits::default().move_time(time), &Control::new(), |_| {});
        row.ours.keep_faster(Timing { count: report.nodes, time: report.elapsed });

        if let Some(Peer { program, client, .. }) = &mut peer {
            let request = Request { move_time: Some(time), ..Request::new(time + TIMEOUT) };
            let reply = client.new_game().and_then(|()| client.search(&game, &request));
            let reply = reply.map_err(|fault| program.blame(fault))?;
            let silent = || program.blame(Fault::Unsuitable("reports no nodes".to_owned()));
            let time = reply.reported_time.filter(|time| !time.is_zero()).unwrap_or(reply.elapsed);
            let timing = Timing { count: reply.nodes.ok_or_else(silent)?, time };
            row.peer.get_or_insert_default().keep_faster(timing);
        }
    }
    Ok(row)
}
