//! Routes as data. A handler's types say how its request is read, and give the page its types.

mod answer;
mod body;
mod parts;

use std::sync::Arc;

use chuhe_store::progress::Learner;
use percent_encoding::percent_decode_str;

pub use answer::{Answer, Content, File, Pieces, Response};
pub(crate) use answer::{Created, Download, FromErrand, Lines, NowOrLater, Report};
pub use body::Body;
pub(crate) use body::{Section, Upload};
pub(crate) use parts::{Bytes, read_query};
pub use parts::{Id, Json, Part, Query};

use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::host::Host;

const USUAL_BODY_BYTES: u64 = 1 << 20;
const MOST_UPLOAD_GIBIBYTES: usize = 4;

pub struct Request {
    /// What stands for `{id}` in the route's path.
    pub id: String,
    /// Still encoded.
    pub query: String,
    pub body: Arc<dyn Body>,
    pub learner: Learner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BodyKind {
    #[default]
    None,
    Json,
    Bytes,
    /// Perhaps more than fits into memory.
    Upload,
}

/// What a route takes and gives. The names are TypeScript's.
#[derive(Debug, Default)]
pub struct Shape {
    pub body_kind: BodyKind,
    pub queries: Vec<String>,
    pub body: Option<String>,
    pub answer: String,
}

type Handler = dyn Fn(&dyn Host, &Request) -> Result<Response, ApiError> + Send + Sync;

pub struct Route {
    /// Such as `GET /games/{id}`.
    pub name: &'static str,
    pub shape: Shape,
    pub is_open_to_guests: bool,
    most_bytes: u64,
    handler: Box<Handler>,
}

impl Route {
    pub fn new<P: Part, A: Answer>(
        name: &'static str,
        handler: impl Fn(&dyn Host, P) -> Result<A, ApiError> + Send + Sync + 'static,
    ) -> Self {
        let mut shape = Shape { answer: A::type_name(), ..Shape::default() };
        P::declare(&mut shape);
        let most_bytes = match shape.body_kind {
            BodyKind::Upload => (MOST_UPLOAD_GIBIBYTES as u64) << 30,
            _ => USUAL_BODY_BYTES,
        };
        let handler = Box::new(move |host: &dyn Host, request: &Request| {
            handler(host, P::read(request)?).map(A::into_response)
        });
        Self { name, shape, is_open_to_guests: false, most_bytes, handler }
    }

    pub(crate) fn for_guests_too(self) -> Self {
        Self { is_open_to_guests: true, ..self }
    }

    pub(crate) fn taking_bytes(self, most: usize) -> Self {
        Self { most_bytes: most as u64, ..self }
    }

    /// The request's id, which is empty if the path has none, provided that this is its route.
    pub fn matches(&self, method: &str, path: &str) -> Option<String> {
        match_path(self.name.strip_prefix(method)?.strip_prefix(' ')?, path)
    }

    /// Lets a host refuse a body before all of it has come.
    pub fn admit(&self, bytes: u64) -> Result<(), ApiError> {
        let too_large = |message| ApiError::new(ErrorCode::TooLarge, message);
        match self.shape.body_kind {
            _ if bytes <= self.most_bytes => Ok(()),
            BodyKind::Upload => {
                Err(too_large("the app imports up to 4 GiB at a time; `chuhe import` has no limit")
                    .with(Detail::Limit(Limit::ImportGibibytes, MOST_UPLOAD_GIBIBYTES)))
            }
            _ => Err(too_large("the request is too large")),
        }
    }

    pub fn answer(&self, host: &dyn Host, request: &Request) -> Response {
        let answer = self.admit(request.body.size()).and_then(|()| (self.handler)(host, request));
        answer.unwrap_or_else(Response::from)
    }
}

pub(crate) fn match_path(pattern: &str, path: &str) -> Option<String> {
    let Some((before, after)) = pattern.split_once("{id}") else {
        return (pattern == path).then(String::new);
    };
    let id = path.strip_prefix(before)?.strip_suffix(after)?;
    let is_segment = !id.is_empty() && !id.contains('/');
    is_segment.then(|| percent_decode_str(id).decode_utf8_lossy().into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_one_whole_segment() {
        let id = |path| match_path("/games/{id}/socket", path);
        assert_eq!(id("/games/a%2Fb/socket").as_deref(), Some("a/b"));
        for path in ["/games//socket", "/games/a/b/socket", "/games/socket", "/games/a/socket/"] {
            assert_eq!(id(path), None, "{path}");
        }
    }
}
