//! How a game's record changes: set-ups, moves and the rematch.

use std::time::Duration;

use chuhe_rules::referee::{Game, PlayError};
use chuhe_rules::{Formation, Move, Position, Side};
use chuhe_store::played::{GameRecord, Names, Player, Players, Rematch};

use crate::error::ApiError;
use crate::start::{self, MAX_PLIES};

/// Lets the players of a game that has just been made choose their set-ups, if it has any.
pub(super) fn begin_arranging(record: &mut GameRecord) -> Result<(), ApiError> {
    await_formation(record, record.game.rule_set().variant().first_to_arrange())
}

pub(super) fn arrange(
    record: &mut GameRecord,
    side: Side,
    formation: Formation,
) -> Result<(), ApiError> {
    let mut game = Game::from_position(formation.arrange(record.game.start(), side)?);
    if let Some(clocks) = record.game.clocks() {
        game.set_clocks(clocks);
    }
    record.game = game;
    await_formation(record, record.game.rule_set().variant().next_to_arrange(side))
}

fn await_formation(record: &mut GameRecord, chooser: Option<Side>) -> Result<(), ApiError> {
    record.arranging = chooser;
    match chooser {
        Some(side) if record.players[side].is_computer() => {
            arrange(record, side, fastrand::choice(Formation::ALL).unwrap_or_default())
        }
        _ => Ok(()),
    }
}

pub(super) fn play(record: &mut GameRecord, mv: Move, spent: Duration) -> Result<(), ApiError> {
    if record.plies() >= MAX_PLIES {
        return Err(start::too_long());
    }
    let mover = record.game.turn();
    let played = match record.game.outcome() {
        Some(outcome) => Err(PlayError::GameOver(outcome)),
        None if record.is_on_the_clock() => record.game.play_timed(mv, spent),
        None => record.game.play_on(mv).map_err(PlayError::from),
    };
    played.map_err(|why| ApiError::refused(why, record.game.rule_set().variant()))?;
    record.clock_readings.extend(record.game.clocks().map(|clocks| clocks[mover]));
    record.stopped_after = Duration::ZERO;
    Ok(())
}

/// Whether the game has no handicap and no set position.
fn has_usual_start(record: &GameRecord) -> bool {
    record.game.rule_set().is_start(&record.game.start().setup())
}

/// The side that `side`'s player has in a rematch. A handicap or a set position is played again
/// from the same side.
pub(super) fn side_in_rematch(record: &GameRecord, side: Side) -> Side {
    if has_usual_start(record) { !side } else { side }
}

/// Makes the next game between the same players, and links this one to it.
pub(super) fn start_rematch(record: &mut GameRecord) -> Result<GameRecord, ApiError> {
    let players = Players::from_fn(|side| record.players[side_in_rematch(record, side)]);
    let start = record.game.start();
    let mut next = GameRecord::new(Game::from_position(start.clone()), players, record.time)?;
    next.names = Names::from_fn(|side| match players[side] {
        // It has a name only where it took over from another engine.
        Player::Computer { .. } => None,
        _ => record.names[side_in_rematch(record, side)].clone(),
    });
    if has_usual_start(record) {
        begin_arranging(&mut next)?;
    }
    record.rematch = Some(Rematch { id: next.id.clone(), keys: next.keys.clone() });
    Ok(next)
}
