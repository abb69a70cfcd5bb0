//! The app's answers as HTTP responses.

use std::sync::Arc;

use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::Response;
use chuhe_app::error::ApiError;
use chuhe_app::room::to_json;
use chuhe_app::route::{self, Content, Pieces};
use futures_util::stream;

use crate::host::NativeHost;
use crate::threads::blocking;

/// Runs the answer's errand, if it has one. Pieces are made as the page takes them.
pub(crate) async fn complete(
    mut answer: route::Response,
    host: Arc<NativeHost>,
) -> Result<Response, ApiError> {
    loop {
        let disposition = answer.disposition();
        let body = match answer.content {
            Content::Whole(bytes) => Body::from(bytes),
            Content::Pieces(pieces) => in_pieces(pieces, host),
            Content::Errand(errand) if errand.own_engine().is_some() => {
                let (lane, host) = (host.lanes.of_own_engines(errand.lane()), host.clone());
                answer = lane
                    .in_turn(move |control| errand.run_on_own_engine(&host.engines, control))
                    .await?;
                continue;
            }
            Content::Errand(errand) => {
                let lane = host.lanes.of(errand.lane());
                answer = lane.run(move |engine, control| errand.run(engine, control)).await?;
                continue;
            }
        };
        return Ok(response(answer.status, answer.media_type, disposition, body));
    }
}

pub(crate) fn refusal(error: ApiError) -> Response {
    response(error.code.status(), "application/json", None, to_json(&error).into())
}

fn in_pieces(pieces: Box<dyn Pieces>, host: Arc<NativeHost>) -> Body {
    Body::from_stream(stream::try_unfold(pieces, move |mut pieces| {
        let host = host.clone();
        blocking(move || Ok(pieces.next(&*host)?.map(|piece| (piece, pieces))))
    }))
}

fn response(status: u16, media_type: &str, disposition: Option<String>, body: Body) -> Response {
    let mut head = Response::builder().status(status);
    if !media_type.is_empty() {
        head = head.header(CONTENT_TYPE, media_type);
    }
    if let Some(disposition) = disposition {
        head = head.header(CONTENT_DISPOSITION, disposition);
    }
    head.body(body).expect("the app's statuses and headers are constants")
}
