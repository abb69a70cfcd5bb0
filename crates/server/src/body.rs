//! Taking in a request's body, within its route's limit.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::Arc;

use axum::http::{HeaderMap, header};
use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::route::{Body, BodyKind, Route};
use chuhe_store::error::Error;
use futures_util::StreamExt;
use tokio::task::block_in_place;

/// An upload waits in `folder`.
pub(crate) async fn receive(
    folder: &Path,
    route: &Route,
    headers: &HeaderMap,
    body: axum::body::Body,
) -> Result<Arc<dyn Body>, ApiError> {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    match route.shape.body_kind {
        BodyKind::None => Ok(Arc::new(Vec::new())),
        // No form on another site can send this type.
        BodyKind::Json if !is_json(text(header::CONTENT_TYPE)) => {
            Err(ApiError::bad_request("expected a request with `Content-Type: application/json`"))
        }
        BodyKind::Json | BodyKind::Bytes => {
            Ok(Arc::new(spool(route, body, Ok(Vec::new())).await?.0))
        }
        BodyKind::Upload => {
            route.admit(text(header::CONTENT_LENGTH).parse().unwrap_or(0))?;
            let file = tempfile::tempfile_in(folder);
            let (file, size) = spool(route, body, file).await?;
            Ok(Arc::new(Spooled { file, size }))
        }
    }
}

fn is_json(media_type: &str) -> bool {
    let essence = media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    essence
        .strip_prefix("application/")
        .is_some_and(|kind| kind == "json" || kind.ends_with("+json"))
}

/// Takes in the whole request, since a browser reads no response until it has sent it all.
async fn spool<W: Write>(
    route: &Route,
    body: axum::body::Body,
    mut place: io::Result<W>,
) -> Result<(W, u64), ApiError> {
    let (mut chunks, mut bytes) = (body.into_data_stream(), 0);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(ApiError::bad_request)?;
        bytes += chunk.len() as u64;
        route.admit(bytes)?;
        // A failure frees a file at once, but is told only when the browser listens.
        let write = || place.and_then(|mut place| place.write_all(&chunk).map(|()| place));
        place =
            if route.shape.body_kind == BodyKind::Upload { block_in_place(write) } else { write() };
    }
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            ApiError::new(ErrorCode::DiskFull, "nothing was imported: the disk is full")
        }
        _ => Error::failed(error).into(),
    };
    Ok((place.map_err(failed)?, bytes))
}

/// An upload in a nameless file.
struct Spooled {
    file: File,
    size: u64,
}

impl Body for Spooled {
    fn size(&self) -> u64 {
        self.size
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        (&self.file).seek(SeekFrom::Start(offset))?;
        (&self.file).read(buffer)
    }
}
