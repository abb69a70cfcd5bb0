//! Who is called what in a game, and who may say so.

use chuhe_engine::Level;
use chuhe_rules::Side;
use chuhe_store::played::{GameRecord, MOST_NAME_CHARS, Player, Seat, shortened_name, tidy_name};

use super::actions::Change;
use crate::error::{ApiError, Detail, ErrorCode, Limit};

/// The name that `text` gives, if any.
pub(super) fn checked(text: &str) -> Result<Option<String>, ApiError> {
    match tidy_name(text) {
        Some(name) if name.chars().count() > MOST_NAME_CHARS => {
            let message = format!("a name may have at most {MOST_NAME_CHARS} characters");
            let limit = Detail::Limit(Limit::NameCharacters, MOST_NAME_CHARS);
            Err(ApiError::bad_request(message).with(limit))
        }
        name => Ok(name),
    }
}

/// The owner names any person. A guest names only themselves, and leaves a finished game as it is.
pub(super) fn may_name(record: &GameRecord, seat: Seat, side: Side) -> bool {
    match seat {
        Seat::Owner => !record.players[side].is_computer(),
        _ => seat.plays(side, record.players) && !record.game.is_over(),
    }
}

pub(super) fn rename(
    record: &mut GameRecord,
    seat: Seat,
    side: Side,
    text: &str,
) -> Result<Change, ApiError> {
    if !may_name(record, seat, side) {
        return Err(ApiError::new(ErrorCode::Forbidden, "that name is not yours to give"));
    }
    let before = std::mem::replace(&mut record.names[side], checked(text)?);
    Ok(if before == record.names[side] { Change::Nothing } else { Change::Names })
}

/// The side's name goes on saying who began the game.
pub(super) fn replace_engine(record: &mut GameRecord, side: Side) -> Change {
    const SUCCESSOR: &str = " / Chuhe";
    if !record.players[side].is_engine() || record.game.is_over() {
        return Change::Nothing;
    }
    let name = record.names[side].take().unwrap_or_default();
    let kept: String = name.chars().take(MOST_NAME_CHARS - SUCCESSOR.len()).collect();
    record.names[side] = shortened_name(&(kept + SUCCESSOR));
    record.players[side] = Player::Computer { level: Level::STRONGEST.number() };
    Change::Record
}
