//! What the owner chooses for a new game.

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Point, Position, Side};
use chuhe_store::played::{GameRecord, Player, Players, TimeSetting};
use serde::{Deserialize, Serialize};

use super::{computer, course};
use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::start::Start;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NewGame {
    #[serde(flatten)]
    start: Start,
    #[cfg_attr(feature = "typescript", ts(as = "chuhe_store::played::BySide<Player>"))]
    players: Players,
    #[cfg_attr(feature = "typescript", ts(optional))]
    handicap: Option<Handicap>,
    #[cfg_attr(feature = "typescript", ts(optional))]
    time: Option<TimeSetting>,
}

impl NewGame {
    pub(super) fn into_record(self) -> Result<GameRecord, ApiError> {
        let mut record = GameRecord::new(self.game()?, self.players, self.time)?;
        if self.start.fen.trim().is_empty() && self.handicap.is_none() {
            course::begin_arranging(&mut record)?;
        }
        Ok(record)
    }

    /// Checks the choices, and sets up the board.
    pub(super) fn game(&self) -> Result<Game, ApiError> {
        for player in [self.players.red, self.players.black] {
            if let Player::Computer { level } = player {
                computer::level(level)?;
            }
        }
        self.time.map(check_time).transpose()?;
        let mut start = self.start.position()?;
        if let Some(handicap) = self.handicap {
            start = handicap.apply(&start)?;
        }
        let game = Game::from_position(start);
        if let Some(outcome) = game.outcome() {
            let outcome = outcome.text_in(self.start.variant);
            let message = format!("the game is over before it starts: {outcome}");
            return Err(ApiError::new(ErrorCode::GameOver, message));
        }
        Ok(game)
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
