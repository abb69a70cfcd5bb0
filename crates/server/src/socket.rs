//! WebSockets, with limits on their number, message size and message rate.

use std::time::{Duration, Instant};

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use chuhe_app::error::{ApiError, ErrorCode};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{sleep, timeout, timeout_at};

use crate::guard::{Bucket, Rate, SocketPlaces};

/// Room for the longest game that the server accepts, move by move.
const MAX_MESSAGE_BYTES: usize = 128 << 10;
const MESSAGE_RATE: Rate = Rate { burst: 200, per_second: 50 };
/// A page that is silent this long is pinged, and given up if it stays silent as long again.
const PATIENCE: Duration = Duration::from_secs(20);

/// A request for a WebSocket, for which there is room.
pub(crate) struct Upgrade {
    upgrade: WebSocketUpgrade,
    place: OwnedSemaphorePermit,
}

impl Upgrade {
    pub(crate) async fn from_head(parts: &mut Parts) -> Result<Self, ApiError> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, &())
            .await
            .map_err(|why| ApiError::bad_request(why.body_text()))?
            .max_message_size(MAX_MESSAGE_BYTES)
            .max_frame_size(MAX_MESSAGE_BYTES)
            .read_buffer_size(4096);
        let places = parts.extensions.get::<SocketPlaces>();
        let place = places
            .and_then(|places| places.0.clone().try_acquire_owned().ok())
            .ok_or_else(|| ApiError::new(ErrorCode::Busy, "too many pages are connected"))?;
        Ok(Self { upgrade, place })
    }

    /// Accepts the connection and runs `talk` on it.
    pub(crate) fn accept<F>(self, talk: impl FnOnce(Socket) -> F + Send + 'static) -> Response
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let Self { upgrade, place } = self;
        upgrade.on_upgrade(move |inner| {
            let now = Instant::now();
            let bucket = Bucket::new(MESSAGE_RATE, now);
            talk(Socket { inner, bucket, deadline: now + PATIENCE, pinged: false, _place: place })
        })
    }
}

/// The page has gone.
#[derive(Debug)]
pub(crate) struct Closed;

pub(crate) struct Socket {
    inner: WebSocket,
    bucket: Bucket,
    deadline: Instant,
    pinged: bool,
    _place: OwnedSemaphorePermit,
}

impl Socket {
    /// The next message, or `None` once the page has gone. Safe to use in `select!`.
    ///
    /// A page that sends too fast is made to wait, so none of its messages is lost.
    pub(crate) async fn receive(&mut self) -> Option<String> {
        loop {
            let wait = self.bucket.wait(Instant::now());
            if !wait.is_zero() {
                sleep(wait).await;
            }
            let heard = timeout_at(self.deadline.into(), self.inner.recv()).await;
            let now = Instant::now();
            self.deadline = now + PATIENCE;
            let Ok(message) = heard else {
                if std::mem::replace(&mut self.pinged, true) {
                    return None;
                }
                self.write(Message::Ping(Default::default())).await.ok()?;
                continue;
            };
            self.pinged = false;
            self.bucket.take(now);
            match message?.ok()? {
                Message::Text(text) => return Some(text.as_str().to_owned()),
                // Its room refuses it as it would any other that is no JSON.
                Message::Binary(_) => return Some(String::new()),
                Message::Close(_) => return None,
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    pub(crate) async fn send(&mut self, text: String) -> Result<(), Closed> {
        self.write(Message::text(text)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), Closed> {
        timeout(PATIENCE, self.inner.send(message)).await.map_err(|_| Closed)?.map_err(|_| Closed)
    }
}
