//! What players may do to a game, and what comes of it. No I/O and no clock here.

use std::time::Duration;

use chuhe_rules::referee::{Outcome, PlayError};
use chuhe_rules::{Formation, Move, Side};
use chuhe_store::played::{GameRecord, Seat};
use serde::Deserialize;

use super::offers::{Offer, Offers};
use super::{course, names};
use crate::error::{ApiError, ErrorCode};
use crate::position::WrittenMove;

/// Each may be sent again after a lost connection, and takes effect once.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Action {
    /// `ply` is the number of moves that the page has seen, so a move sent twice is played once.
    Move {
        ply: usize,
        #[serde(rename = "move")]
        mv: WrittenMove,
    },
    /// Chooses a set-up in janggi.
    Arrange {
        side: Side,
        formation: Formation,
    },
    /// `side` settles who resigns at one screen; by default, the side to move.
    Resign {
        #[cfg_attr(feature = "typescript", ts(optional))]
        side: Option<Side>,
    },
    /// Takes effect at once unless the other side has to agree. It is stale in a game that has
    /// gone back to fewer moves than `ply`.
    Offer {
        offer: Offer,
        #[cfg_attr(feature = "typescript", ts(optional))]
        ply: Option<usize>,
    },
    Accept {
        offer: Offer,
    },
    /// Turns down that offer of the other side. Without one, turns down or withdraws the latest.
    Decline {
        #[cfg_attr(feature = "typescript", ts(optional))]
        offer: Option<Offer>,
    },
    Withdraw {
        offer: Offer,
    },
    /// Stops or restarts a game between two computers.
    Pause {
        paused: bool,
    },
    /// Names the person who plays a side. An empty name takes the name away.
    Name {
        side: Side,
        name: String,
    },
    /// Starts an engine of the user's again, after it has failed.
    RetryEngine,
    /// Has Chuhe play on in place of an engine of the user's.
    ReplaceEngine {
        side: Side,
    },
    /// Asks for a good move. Changes nothing.
    Hint,
    /// Asks for the game as it stands, which shows that the connection is alive.
    Sync,
}

/// A game in progress: its record, and what is not worth saving.
#[derive(Clone, Debug)]
pub(super) struct Sitting {
    pub(super) record: GameRecord,
    pub(super) offers: Offers,
    pub(super) paused: bool,
}

/// What has to be saved after an action.
pub(super) enum Change {
    Nothing,
    Record,
    /// The record's names, which leave the turn running.
    Names,
    /// The record, and the rematch that it now links to.
    Rematch(Box<GameRecord>),
}

fn forbidden(why: &str) -> ApiError {
    ApiError::new(ErrorCode::Forbidden, why)
}

impl Sitting {
    pub(super) fn new(record: GameRecord) -> Self {
        Self { record, offers: Offers::default(), paused: false }
    }

    fn game_over(&self, outcome: Outcome) -> ApiError {
        ApiError::new(ErrorCode::GameOver, outcome.text_under(self.record.game.rule_set()))
    }

    fn refused(&self, why: PlayError) -> ApiError {
        ApiError::refused(why, self.record.game.rule_set().variant())
    }

    /// Does what `seat` asks, `spent` into the current turn.
    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: Action,
        spent: Duration,
    ) -> Result<Change, ApiError> {
        match action {
            Action::Name { side, name } => names::rename(&mut self.record, seat, side, &name),
            Action::RetryEngine | Action::ReplaceEngine { .. } if seat != Seat::Owner => {
                Err(forbidden("engines are the host's alone"))
            }
            Action::RetryEngine => Ok(Change::Nothing),
            Action::ReplaceEngine { side } => Ok(names::replace_engine(&mut self.record, side)),
            _ => self.act_in_game(seat, action, spent),
        }
    }

    fn act_in_game(
        &mut self,
        seat: Seat,
        action: Action,
        spent: Duration,
    ) -> Result<Change, ApiError> {
        if self.is_directed_by(seat) {
            return self.direct_computers(action, spent);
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
            Action::Move { mv, .. } => self.play(mv.read(self.record.game.position())?, spent),
            Action::Arrange { side, formation } => {
                if self.record.chooser() != Some(side) || !seat.plays(side, self.record.players) {
                    return Err(ApiError::new(
                        ErrorCode::NotYourTurn,
                        "that set-up is not yours to choose now",
                    ));
                }
                course::arrange(&mut self.record, side, formation)?;
                Ok(Change::Record)
            }
            Action::Resign { side: Some(side) } if !seat.plays(side, self.record.players) => {
                Err(forbidden("that side is not yours"))
            }
            Action::Resign { side: named } => {
                self.record.game.resign(named.unwrap_or(side)).map_err(|why| self.refused(why))?;
                Ok(self.stop(spent))
            }
            Action::Offer { ply: Some(ply), .. } if ply > self.record.plies() => {
                Err(ApiError::new(ErrorCode::Stale, "the game has moved on"))
            }
            Action::Offer { offer, .. } => self.make_offer(seat, side, offer, spent),
            Action::Accept { offer } if self.offers.is_open(!side, offer) => {
                self.grant(!side, offer, spent)
            }
            Action::Accept { .. } => Err(ApiError::new(ErrorCode::Stale, "the offer has lapsed")),
            Action::Decline { offer } => {
                match offer {
                    Some(offer) => self.offers.decline(!side, offer),
                    None => self.offers.dismiss_latest(side),
                }
                Ok(Change::Nothing)
            }
            Action::Withdraw { offer } => {
                self.offers.withdraw(side, offer);
                Ok(Change::Nothing)
            }
            Action::Pause { .. } => Err(forbidden("only a game between computers can be paused")),
            _ => Ok(Change::Nothing),
        }
    }

    pub(super) fn play(&mut self, mv: Move, spent: Duration) -> Result<Change, ApiError> {
        let mover = self.record.game.turn();
        course::play(&mut self.record, mv, spent)?;
        if self.record.game.is_over() {
            self.offers.clear();
        }
        self.offers.after_move(mover, self.record.players[mover].is_computer());
        Ok(Change::Record)
    }

    /// The side of the computer, if it has an offer of a draw to answer.
    pub(super) fn computer_asked_for_draw(&self) -> Option<Side> {
        let is_asked = |&side: &Side| self.offers.is_open(!side, Offer::Draw);
        Side::ALL.into_iter().filter(is_asked).find(|&side| self.record.players[side].is_computer())
    }

    pub(super) fn answer_for_computer(&mut self, agrees: bool, spent: Duration) -> Change {
        let Some(side) = self.computer_asked_for_draw() else { return Change::Nothing };
        if agrees && self.record.game.agree_draw().is_ok() {
            return self.stop(spent);
        }
        self.offers.decline(!side, Offer::Draw);
        Change::Nothing
    }

    /// Whether `seat` may have the computer's help now.
    pub(super) fn allow_hint(&self, seat: Seat) -> Result<(), ApiError> {
        let GameRecord { players, game, .. } = &self.record;
        if players.include_a_friend() || seat != Seat::Owner {
            Err(forbidden("there are no hints in a game with a friend"))
        } else if let Some(outcome) = game.outcome() {
            Err(self.game_over(outcome))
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

    fn direct_computers(&mut self, action: Action, spent: Duration) -> Result<Change, ApiError> {
        match action {
            Action::Pause { paused } => {
                if paused {
                    self.record.stopped_after = spent;
                }
                self.paused = paused;
                Ok(Change::Nothing)
            }
            Action::Offer { offer: offer @ Offer::Rematch, .. } => {
                self.grant(Side::Red, offer, spent)
            }
            _ => Err(forbidden("the computer plays both sides")),
        }
    }

    fn make_offer(
        &mut self,
        seat: Seat,
        side: Side,
        offer: Offer,
        spent: Duration,
    ) -> Result<Change, ApiError> {
        if self.asker(seat, side) != side {
            return self.grant(!side, offer, spent);
        }
        self.check_offer(side, offer)?;
        let agreed = if self.record.players[!side].is_computer() {
            offer != Offer::Draw
        } else {
            offer != Offer::TakeBack && self.offers.is_open(!side, offer)
        };
        if agreed {
            return self.grant(side, offer, spent);
        }
        self.offers.make(side, offer);
        Ok(Change::Nothing)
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
            (Offer::Draw, Some(outcome)) => Err(self.game_over(outcome)),
            (Offer::TakeBack, Some(outcome)) if result_stands => Err(self.game_over(outcome)),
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

    fn grant(&mut self, asker: Side, offer: Offer, spent: Duration) -> Result<Change, ApiError> {
        self.check_offer(asker, offer)?;
        match offer {
            Offer::Draw => {
                self.record.game.agree_draw().map_err(|why| self.refused(why))?;
                Ok(self.stop(spent))
            }
            Offer::TakeBack => {
                self.record.take_back(self.plies_to_take_back(asker));
                self.offers.after_take_back();
                Ok(Change::Record)
            }
            Offer::Rematch => {
                self.offers.clear();
                Ok(Change::Rematch(Box::new(course::start_rematch(&mut self.record)?)))
            }
        }
    }

    /// Closes a game that has just ended without a move, `spent` into the turn.
    pub(super) fn stop(&mut self, spent: Duration) -> Change {
        // As exact as the store, so that the clock reads the same when the game is reopened.
        self.record.stopped_after =
            Duration::from_millis(spent.as_nanos().div_ceil(1_000_000) as u64);
        self.offers.clear();
        Change::Record
    }
}
