//! What players may do to a game, and what comes of it. No I/O and no clock here.

use std::time::Duration;

use chuhe_rules::{Formation, Move, Side};
use serde::{Deserialize, Serialize};

use super::players::Seat;
use super::record::GameRecord;
use crate::error::{ApiError, ErrorCode};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Action {
    /// `ply` is the number of moves that the page has seen, so a move sent twice is played once.
    Move {
        ply: usize,
        #[serde(rename = "move")]
        #[cfg_attr(test, ts(type = "Move"))]
        mv: Move,
    },
    /// Chooses a set-up in janggi.
    Arrange {
        #[cfg_attr(test, ts(type = "Side"))]
        side: Side,
        #[cfg_attr(test, ts(type = "Formation"))]
        formation: Formation,
    },
    Resign,
    /// Takes effect at once unless another person has to agree.
    Offer {
        offer: Offer,
    },
    Accept {
        offer: Offer,
    },
    /// Turns down the other side's offer, or withdraws one's own.
    Decline,
    /// Stops or restarts a game between two computers.
    Pause {
        paused: bool,
    },
    /// Asks for a good move. Changes nothing.
    Hint,
    /// Asks for the game as it stands, which shows that the connection is alive.
    Sync,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Offer {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MadeOffer {
    #[cfg_attr(test, ts(type = "Side"))]
    by: Side,
    offer: Offer,
    declined: bool,
}

/// A game in progress: its record, and what is not worth saving.
#[derive(Clone, Debug)]
pub(super) struct Sitting {
    pub(super) record: GameRecord,
    pub(super) offer: Option<MadeOffer>,
    pub(super) paused: bool,
    /// The score that the computer expected, from 0 to 1, when it last moved.
    pub(super) computer_outlook: Option<f64>,
}

/// What has to be saved after an action.
pub(super) enum Change {
    Nothing,
    Record,
    /// The record, and the rematch that it now links to.
    Rematch(Box<GameRecord>),
}

fn forbidden(why: &str) -> ApiError {
    ApiError::new(ErrorCode::Forbidden, why)
}

fn game_over(why: impl ToString) -> ApiError {
    ApiError::new(ErrorCode::GameOver, why)
}

impl Sitting {
    pub(super) fn new(record: GameRecord) -> Self {
        Self { record, offer: None, paused: false, computer_outlook: None }
    }

    /// Does what `seat` asks, `spent` into the current turn.
    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: Action,
        spent: Duration,
    ) -> Result<Change, ApiError> {
        if self.is_directed_by(seat) {
            return self.direct_computers(action);
        }
        let side = self.record.side_of(seat).ok_or_else(|| forbidden("spectators only watch"))?;
        match action {
            Action::Move { ply, .. } if ply != self.record.plies() => {
                Err(ApiError::new(ErrorCode::Stale, "the game has moved on"))
            }
            Action::Move { .. } if self.record.chooser().is_some() => {
                Err(ApiError::new(ErrorCode::NotYourTurn, "the set-ups come first"))
            }
            Action::Move { .. } if side != self.record.game.turn() => {
                Err(ApiError::new(ErrorCode::NotYourTurn, "it is the other side's turn"))
            }
            Action::Move { mv, .. } => self.play(mv, spent),
            Action::Arrange { side, formation } => {
                if self.record.chooser() != Some(side) || !seat.plays(side, self.record.players) {
                    return Err(ApiError::new(
                        ErrorCode::NotYourTurn,
                        "that set-up is not yours to choose now",
                    ));
                }
                self.record.arrange(side, formation)?;
                Ok(Change::Record)
            }
            Action::Resign => {
                self.record.game.resign(side)?;
                self.offer = None;
                Ok(Change::Record)
            }
            Action::Offer { offer } => self.make_offer(seat, side, offer),
            Action::Accept { offer } if self.is_offered(!side, offer) => self.grant(!side, offer),
            Action::Accept { .. } => Err(ApiError::new(ErrorCode::Stale, "the offer has lapsed")),
            Action::Decline => {
                let theirs = self.offer.filter(|made| made.by != side);
                self.offer = theirs.map(|made| MadeOffer { declined: true, ..made });
                Ok(Change::Nothing)
            }
            Action::Pause { .. } => Err(forbidden("only a game between computers can be paused")),
            Action::Hint | Action::Sync => Ok(Change::Nothing),
        }
    }

    pub(super) fn play(&mut self, mv: Move, spent: Duration) -> Result<Change, ApiError> {
        let mover = self.record.game.turn();
        self.record.play(mv, spent)?;
        // A draw is offered along with a move; any other move lets an offer lapse.
        if !self.is_offered(mover, Offer::Draw) || self.record.game.is_over() {
            self.offer = None;
        }
        Ok(Change::Record)
    }

    /// Whether `seat` may have the computer's help now.
    pub(super) fn allow_hint(&self, seat: Seat) -> Result<(), ApiError> {
        let GameRecord { players, game, .. } = &self.record;
        if players.include_a_friend() || seat != Seat::Owner {
            Err(forbidden("there are no hints in a game with a friend"))
        } else if let Some(outcome) = game.outcome() {
            Err(game_over(outcome))
        } else {
            Ok(())
        }
    }

    /// What `seat` may ask for now.
    pub(super) fn possible_offers(&self, seat: Seat) -> Vec<Offer> {
        let mut offers = vec![Offer::Draw, Offer::TakeBack, Offer::Rematch];
        let directs = self.is_directed_by(seat);
        offers.retain(|&offer| match self.record.side_of(seat) {
            Some(side) => self.check_offer(self.asker(seat, side), offer).is_ok(),
            None => {
                directs && offer == Offer::Rematch && self.check_offer(Side::Red, offer).is_ok()
            }
        });
        offers
    }

    fn is_directed_by(&self, seat: Seat) -> bool {
        seat == Seat::Owner && self.record.players.are_both_computers()
    }

    /// Whose wish an offer is. At one screen, a take-back is for whoever moved last.
    fn asker(&self, seat: Seat, side: Side) -> Side {
        if seat.plays(!side, self.record.players) { !side } else { side }
    }

    fn direct_computers(&mut self, action: Action) -> Result<Change, ApiError> {
        match action {
            Action::Pause { paused } => {
                self.paused = paused;
                Ok(Change::Nothing)
            }
            Action::Offer { offer: Offer::Rematch } => self.grant(Side::Red, Offer::Rematch),
            _ => Err(forbidden("the computer plays both sides")),
        }
    }

    fn is_offered(&self, by: Side, offer: Offer) -> bool {
        self.offer.is_some_and(|made| made.by == by && made.offer == offer && !made.declined)
    }

    fn make_offer(&mut self, seat: Seat, side: Side, offer: Offer) -> Result<Change, ApiError> {
        if self.asker(seat, side) != side {
            return self.grant(!side, offer);
        }
        self.check_offer(side, offer)?;
        let against_computer = self.record.players[!side].is_computer();
        let agreed = if against_computer {
            offer != Offer::Draw || self.computer_takes_a_draw()
        } else {
            offer != Offer::TakeBack && self.is_offered(!side, offer)
        };
        if agreed {
            return self.grant(side, offer);
        }
        self.offer = Some(MadeOffer { by: side, offer, declined: against_computer });
        Ok(Change::Nothing)
    }

    /// When it is losing, or when a long game is level.
    fn computer_takes_a_draw(&self) -> bool {
        let content_below = if self.record.plies() >= 40 { 0.55 } else { 0.35 };
        self.computer_outlook.is_some_and(|outlook| outlook < content_below)
    }

    /// The plies to take back for `side` to have its last move again.
    fn plies_to_take_back(&self, side: Side) -> usize {
        if self.record.game.turn() == side { 2 } else { 1 }
    }

    /// Whether `side` may ask for `offer` now.
    fn check_offer(&self, side: Side, offer: Offer) -> Result<(), ApiError> {
        let record = &self.record;
        // Among people at one screen, or against the computer, even a mate can be taken back.
        let result_stands = record.players.include_a_friend() || record.rematch.is_some();
        match (offer, record.game.outcome()) {
            (Offer::Draw, Some(outcome)) => Err(game_over(outcome)),
            (Offer::TakeBack, Some(outcome)) if result_stands => Err(game_over(outcome)),
            (Offer::TakeBack, _) if record.plies() < self.plies_to_take_back(side) => {
                Err(ApiError::new(ErrorCode::Stale, "there is no move to take back"))
            }
            (Offer::Rematch, None) => Err(ApiError::bad_request("the game is not over yet")),
            (Offer::Rematch, _) if record.rematch.is_some() => {
                Err(ApiError::new(ErrorCode::Stale, "the rematch has begun"))
            }
            _ => Ok(()),
        }
    }

    fn grant(&mut self, asker: Side, offer: Offer) -> Result<Change, ApiError> {
        self.check_offer(asker, offer)?;
        self.offer = None;
        match offer {
            Offer::Draw => drop(self.record.game.agree_draw()?),
            Offer::TakeBack => {
                self.record.take_back(self.plies_to_take_back(asker));
                self.computer_outlook = None;
            }
            Offer::Rematch => return Ok(Change::Rematch(Box::new(self.record.start_rematch()?))),
        }
        Ok(Change::Record)
    }
}
