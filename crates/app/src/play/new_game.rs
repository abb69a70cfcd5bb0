//! What the owner chooses for a new game.

use std::ops::RangeInclusive;

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Point, Position, Side};
use chuhe_store::played::{BySide, GameRecord, Names, Player, Players, TimeSetting};
use serde::{Deserialize, Serialize};

use super::{computer, course, names};
use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::start::Start;

/// The time that an engine of the user's may be given for a move.
const ENGINE_MILLIS: RangeInclusive<u32> = 10..=600_000;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NewGame {
    #[serde(flatten)]
    start: Start,
    #[cfg_attr(feature = "typescript", ts(as = "chuhe_store::played::BySide<Player>"))]
    players: Players,
    /// An engine's name says which of the user's it is.
    #[cfg_attr(feature = "typescript", ts(optional))]
    names: Option<BySide<Option<String>>>,
    #[cfg_attr(feature = "typescript", ts(optional))]
    handicap: Option<Handicap>,
    #[cfg_attr(feature = "typescript", ts(optional))]
    time: Option<TimeSetting>,
}

impl NewGame {
    pub(super) fn into_record(self) -> Result<GameRecord, ApiError> {
        let mut record = GameRecord::new(self.game()?, self.players, self.time)?;
        record.names = self.names()?;
        if self.start.fen.trim().is_empty() && self.handicap.is_none() {
            course::begin_arranging(&mut record)?;
        }
        Ok(record)
    }

    fn names(&self) -> Result<Names, ApiError> {
        let name = |side| match (self.players[side], &self.names) {
            (Player::Computer { .. }, _) | (_, None) => Ok(None),
            (_, Some(given)) => names::checked(given[side].as_deref().unwrap_or_default()),
        };
        Ok(Names { red: name(Side::Red)?, black: name(Side::Black)? })
    }

    /// Checks the choices, and sets up the board.
    pub(super) fn game(&self) -> Result<Game, ApiError> {
        let names = self.names()?;
        for side in Side::ALL {
            match self.players[side] {
                Player::Computer { level } => drop(computer::level(level)?),
                Player::Engine { millis } => {
                    check_engine(&names[side], millis, self.players[!side])?
                }
                Player::Human | Player::Friend => {}
            }
        }
        self.time.map(check_time).transpose()?;
        let mut start = self.start.position()?;
        if let Some(handicap) = self.handicap {
            start = handicap.apply(&start)?;
        }
        let game = Game::from_position(start);
        if let Some(outcome) = game.outcome() {
            let outcome = outcome.text_under(game.rule_set());
            let message = format!("the game is over before it starts: {outcome}");
            return Err(ApiError::new(ErrorCode::GameOver, message));
        }
        Ok(game)
    }
}

fn check_engine(name: &Option<String>, millis: u32, opponent: Player) -> Result<(), ApiError> {
    if opponent == Player::Friend {
        Err(ApiError::new(ErrorCode::Forbidden, "engines are the host's alone"))
    } else if name.is_none() {
        Err(ApiError::bad_request("`names` must say which engine plays"))
    } else if !ENGINE_MILLIS.contains(&millis) {
        let (least, most) = ENGINE_MILLIS.into_inner();
        Err(ApiError::bad_request(format!("an engine's millis must be from {least} to {most}")))
    } else {
        Ok(())
    }
}

fn check_time(time: TimeSetting) -> Result<(), ApiError> {
    let limits = [
        ("main time", time.main, 24 * 3600, Limit::ClockSeconds),
        ("increment", time.increment, 3600, Limit::ClockSeconds),
        ("byoyomi", time.byoyomi, 3600, Limit::ClockSeconds),
        ("number of periods", time.periods, 100, Limit::ClockPeriods),
    ];
    if let Some((name, value, most, limit)) = limits.into_iter().find(|row| row.1 > row.2) {
        let error = ApiError::bad_request(format!("the {name} is {value}; at most {most}"));
        return Err(error.with(Detail::Limit(limit, most as usize)));
    }
    if time.main == 0 && time.increment == 0 && time.control().periods() == 0 {
        let error = ApiError::bad_request("the clock leaves no time to move");
        return Err(error.with(Detail::Limit(Limit::LeastClockSeconds, 1)));
    }
    Ok(())
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Handicap {
    giver: Side,
    pieces: HandicapPieces,
}

/// The pieces that the stronger player goes without. Of a pair, the left one goes.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HandicapPieces {
    Horse,
    Cannon,
    TwoHorses,
    Chariot,
    /// Advisors, elephants and soldiers.
    NinePieces,
    TwoChariots,
}

impl HandicapPieces {
    pub(crate) const ALL: [Self; 6] = [
        Self::Horse,
        Self::Cannon,
        Self::TwoHorses,
        Self::Chariot,
        Self::NinePieces,
        Self::TwoChariots,
    ];
}

impl Handicap {
    /// Whether some handicap makes the usual starting position into `start`.
    pub(super) fn could_give(start: &AnyPosition) -> bool {
        let usual = start.rule_set().start();
        let given_by = |giver| HandicapPieces::ALL.map(|pieces| Self { giver, pieces });
        let mut starts =
            Side::ALL.into_iter().flat_map(given_by).flat_map(|each| each.apply(&usual));
        starts.any(|given| given.board() == start.board())
    }

    fn apply(self, start: &AnyPosition) -> Result<AnyPosition, ApiError> {
        let rules = start.rule_set();
        if rules.is_defined() {
            return Err(ApiError::bad_request("a game from a file has no handicaps; give a `fen`"));
        }
        if start.board() != rules.start().board() {
            return Err(ApiError::bad_request("a handicap needs the usual starting position"));
        }
        let points_of_red = match self.pieces {
            HandicapPieces::Horse => "b0",
            HandicapPieces::Cannon => "b2",
            HandicapPieces::TwoHorses => "b0 h0",
            HandicapPieces::Chariot => "a0",
            HandicapPieces::NinePieces => "c0 d0 f0 g0 a3 c3 e3 g3 i3",
            HandicapPieces::TwoChariots => "a0 i0",
        };
        let mut setup = start.setup();
        for point in points_of_red.split(' ').flat_map(str::parse::<Point>) {
            setup.board.remove(if self.giver == Side::Red {
                point
            } else {
                point.mirrored().flipped()
            });
        }
        rules.position(&setup).map_err(ApiError::internal)
    }
}
