//! One page's WebSocket to one game.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use chuhe_rules::Move;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};

use super::actions::Action;
use super::computer;
use super::players::Seat;
use super::saved;
use super::table::Snapshot;
use super::tables::Tables;
use super::view::GameView;
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::extract::{Path, Query};
use crate::guard::Visitor;
use crate::position::Step;
use crate::socket::{Closed, Socket, Upgrade};
use crate::threads::or_never;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameRequest {
    /// A number of the page's choice, which comes back in the answer.
    #[cfg_attr(test, ts(optional))]
    id: Option<u32>,
    #[serde(flatten)]
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum GameMessage {
    /// Sent on joining and after every change, once that is saved. The moves are the first `kept`
    /// of those sent so far, then `added`. `done` is the id of a request that has taken effect.
    Game { game: Box<GameView>, kept: usize, added: Vec<Step>, done: Option<u32> },
    Hint {
        #[serde(rename = "move")]
        #[cfg_attr(test, ts(type = "Move"))]
        mv: Move,
    },
    /// The request with this id was refused, and nothing has changed.
    Error { error: ApiError, id: Option<u32> },
    /// The last message of the socket. Connecting again would not help.
    Refused { error: ApiError },
}

#[derive(Deserialize)]
pub(super) struct Ticket {
    key: Option<String>,
}

pub(super) async fn open(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
    Query(ticket): Query<Ticket>,
    upgrade: Upgrade,
) -> Response {
    let seat = find_seat(&app, visitor, &id, ticket.key).await;
    // A browser hides why a handshake failed, so refusals go over the socket.
    upgrade.accept(move |mut socket| async move {
        let ended = match seat {
            Ok(seat) => {
                let mut page = Page { socket: &mut socket, seat, sent: Vec::new() };
                page.attend(&app, &id).await
            }
            Err(error) => Ok(error),
        };
        if let Ok(error) = ended {
            let _ = socket.send(&GameMessage::Refused { error }).await;
        }
    })
}

async fn find_seat(
    app: &App,
    visitor: Visitor,
    id: &str,
    key: Option<String>,
) -> Result<Seat, ApiError> {
    // The same answer whether or not the game exists.
    let refusal = || ApiError::new(ErrorCode::Forbidden, "this link opens no game");
    let Some(key) = key else {
        return (visitor == Visitor::Owner).then_some(Seat::Owner).ok_or_else(refusal);
    };
    let id = id.to_owned();
    let keys = app.store.games.with(move |store| saved::keys(store, &id)).await?;
    keys.and_then(|keys| keys.seat(&key)).ok_or_else(refusal)
}

struct Page<'a> {
    socket: &'a mut Socket,
    seat: Seat,
    /// The moves that the page has.
    sent: Vec<Move>,
}

impl Page<'_> {
    /// Serves the page until it goes, or else returns why it has to.
    async fn attend(&mut self, app: &App, id: &str) -> Result<ApiError, Closed> {
        let (chair, mut snapshots) = match Tables::join(app, id, self.seat).await {
            Ok(joined) => joined,
            Err(error) => return Ok(error),
        };
        snapshots.mark_changed();
        let mut hint: Option<BoxFuture<Result<Move, ApiError>>> = None;
        // The request that the next `Game` message acknowledges.
        let mut done = None;
        loop {
            tokio::select! {
                biased;
                changed = snapshots.changed() => {
                    if changed.is_err() {
                        return Ok(saved::no_such_game());
                    }
                    let snapshot = snapshots.borrow_and_update().clone();
                    if snapshot.sitting.record.game.moves() != self.sent {
                        hint = None;
                    }
                    self.show(&snapshot, done.take()).await?;
                }
                choice = or_never(hint.as_mut()) => {
                    hint = None;
                    match choice {
                        Ok(mv) => self.socket.send(&GameMessage::Hint { mv }).await?,
                        Err(error) => self.refuse(None, error).await?,
                    }
                }
                request = self.socket.receive() => {
                    let GameRequest { id, action } = match request.ok_or(Closed)? {
                        Ok(request) => request,
                        Err(unreadable) => {
                            self.refuse(None, unreadable).await?;
                            continue;
                        }
                    };
                    let taken = match action {
                        Action::Hint => {
                            let sitting = snapshots.borrow().sitting.clone();
                            let search = |sitting| computer::hint(app.clone(), sitting).boxed();
                            sitting.allow_hint(self.seat).map(|()| {
                                hint.get_or_insert_with(|| search(sitting));
                            })
                        }
                        Action::Sync => Ok(()),
                        _ => chair.act(action).await,
                    };
                    match taken {
                        Ok(()) if id.is_some() || matches!(action, Action::Sync) => {
                            done = id;
                            snapshots.mark_changed();
                        }
                        Ok(()) => {}
                        Err(error) => self.refuse(id, error).await?,
                    }
                }
            }
        }
    }

    async fn refuse(&mut self, id: Option<u32>, error: ApiError) -> Result<(), Closed> {
        self.socket.send(&GameMessage::Error { error, id }).await
    }

    async fn show(&mut self, snapshot: &Snapshot, done: Option<u32>) -> Result<(), Closed> {
        let game = &snapshot.sitting.record.game;
        let kept = self.sent.iter().zip(game.moves()).take_while(|(a, b)| a == b).count();
        let added = Step::line(&game.positions()[kept], game.moves()[kept..].iter().copied());
        let view = Box::new(GameView::of(snapshot, self.seat));
        let message = GameMessage::Game { game: view, kept, added, done };
        self.sent.truncate(kept);
        self.sent.extend(&game.moves()[kept..]);
        self.socket.send(&message).await
    }
}
