//! One page at a game's table, and the messages that pass between them.

use chuhe_rules::Move;
use chuhe_store::played::Seat;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::actions::Action;
use super::live::Live;
use super::view::GameView;
use crate::error::ApiError;
use crate::position::{Step, WrittenMove};
use crate::room::{Effects, JobId, PageId};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct GameRequest {
    /// A number of the page's choice, which comes back in the answer.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(super) id: Option<u32>,
    #[serde(flatten)]
    pub(super) action: Action,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum GameMessage {
    /// Sent on joining and after every change, once that is saved. The moves are the first `kept`
    /// of those sent so far, then `added`. `done` is the id of a request that has taken effect.
    Game { game: Box<GameView>, kept: usize, added: Vec<Step>, done: Option<u32> },
    Hint {
        #[serde(rename = "move")]
        mv: WrittenMove,
    },
    /// The request with this id was refused, and nothing has changed.
    Error { error: ApiError, id: Option<u32> },
    /// The last message of the socket. Connecting again would not help.
    Refused { error: ApiError },
}

pub(super) struct Page {
    pub(super) id: PageId,
    pub(super) seat: Seat,
    /// The moves that the page has.
    sent: Vec<Move>,
    pub(super) hint: Option<JobId>,
    /// The request that the next `Game` message acknowledges.
    pub(super) done: Option<u32>,
    pub(super) is_behind: bool,
}

impl Page {
    pub(super) fn new(id: PageId, seat: Seat) -> Self {
        Self { id, seat, sent: Vec::new(), hint: None, done: None, is_behind: true }
    }

    /// Tells the page what came of its request with that `id`.
    pub(super) fn answer(
        &mut self,
        id: Option<u32>,
        taken: Result<(), ApiError>,
        effects: &mut Effects,
    ) {
        match taken {
            Ok(()) if id.is_some() => (self.done, self.is_behind) = (id, true),
            Ok(()) => {}
            Err(error) => effects.send(self.id, &GameMessage::Error { error, id }),
        }
    }

    /// `seats` are those of all the pages.
    pub(super) fn show(
        &mut self,
        live: &Live,
        seats: &[Seat],
        now: Instant,
        effects: &mut Effects,
    ) {
        let game = &live.sitting.record.game;
        if game.moves() != self.sent {
            effects.stop(&mut self.hint);
        }
        let kept = self.sent.iter().zip(game.moves()).take_while(|(a, b)| a == b).count();
        let added = Step::line(&game.positions()[kept], game.moves()[kept..].iter().copied());
        let view = Box::new(GameView::of(live, seats, self.seat, now));
        effects
            .send(self.id, &GameMessage::Game { game: view, kept, added, done: self.done.take() });
        self.sent.truncate(kept);
        self.sent.extend(&game.moves()[kept..]);
        self.is_behind = false;
    }
}
