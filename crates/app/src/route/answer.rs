//! What a handler gives back.

use std::marker::PhantomData;
use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use super::Json;
use crate::error::ApiError;
use crate::host::Host;
use crate::job::Errand;
use crate::typescript::Wire;

const JSON: &str = "application/json";
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

pub struct Response {
    pub status: u16,
    /// Empty where there is no content, or an errand decides it.
    pub media_type: &'static str,
    /// The name to save it under, if it is not for showing.
    pub file_name: Option<&'static str>,
    pub content: Content,
}

pub enum Content {
    Whole(Vec<u8>),
    /// Dropping it ends the work.
    Pieces(Box<dyn Pieces>),
    /// The host is to run it, and answer with what that gives.
    Errand(Box<Errand>),
}

/// Long work, done a little at a time so that a host with one thread can do others between.
pub trait Pieces: Send {
    fn next(&mut self, host: &dyn Host) -> Result<Option<Vec<u8>>, ApiError>;
}

impl Response {
    fn new(media_type: &'static str, content: Content) -> Self {
        Self { status: 200, media_type, file_name: None, content }
    }

    /// The value of the header `Content-Disposition`.
    pub fn disposition(&self) -> Option<String> {
        self.file_name.map(|name| format!("attachment; filename=\"{name}\""))
    }
}

impl From<ApiError> for Response {
    fn from(error: ApiError) -> Self {
        Self { status: error.code.status(), ..Json(error).into_response() }
    }
}

pub trait Answer {
    fn into_response(self) -> Response;

    /// What the page gets, in TypeScript.
    fn type_name() -> String {
        "Blob".into()
    }
}

impl Answer for () {
    fn into_response(self) -> Response {
        Response { status: 204, ..Response::new("", Content::Whole(Vec::new())) }
    }

    fn type_name() -> String {
        "null".into()
    }
}

impl<T: Serialize + Wire> Answer for Json<T> {
    fn into_response(self) -> Response {
        Response::new(JSON, Content::Whole(crate::room::to_json(&self.0).into_bytes()))
    }

    fn type_name() -> String {
        T::type_name()
    }
}

pub(crate) struct Created<T>(pub(crate) T);

impl<T: Serialize + Wire> Answer for Created<T> {
    fn into_response(self) -> Response {
        Response { status: 201, ..Json(self.0).into_response() }
    }

    fn type_name() -> String {
        T::type_name()
    }
}

pub struct File {
    pub media_type: &'static str,
    pub name: Option<&'static str>,
    pub bytes: Vec<u8>,
}

impl Answer for File {
    fn into_response(self) -> Response {
        Response {
            file_name: self.name,
            ..Response::new(self.media_type, Content::Whole(self.bytes))
        }
    }
}

/// A file that is sent while it is written.
pub(crate) struct Download {
    pub(crate) media_type: &'static str,
    pub(crate) name: &'static str,
    pub(crate) pieces: Box<dyn Pieces>,
}

impl Answer for Download {
    fn into_response(self) -> Response {
        let content = Content::Pieces(self.pieces);
        Response { file_name: Some(self.name), ..Response::new(self.media_type, content) }
    }
}

/// The `A` that an errand will give.
pub(crate) struct FromErrand<A>(Errand, PhantomData<A>);

impl<A> From<Errand> for FromErrand<A> {
    fn from(errand: Errand) -> Self {
        Self(errand, PhantomData)
    }
}

impl<A: Answer> Answer for FromErrand<A> {
    fn into_response(self) -> Response {
        Response::new("", Content::Errand(Box::new(self.0)))
    }

    fn type_name() -> String {
        A::type_name()
    }
}

/// An `A` that some requests have to wait for.
pub(crate) enum NowOrLater<A> {
    Now(A),
    Later(Errand),
}

impl<A: Answer> Answer for NowOrLater<A> {
    fn into_response(self) -> Response {
        match self {
            Self::Now(answer) => answer.into_response(),
            Self::Later(errand) => FromErrand::<A>::from(errand).into_response(),
        }
    }

    fn type_name() -> String {
        A::type_name()
    }
}

/// Work that tells of its progress.
pub(crate) trait Report: Send {
    type Progress: Serialize + Wire;

    /// Does a little of the work, and says whether any is left.
    fn step(&mut self, host: &dyn Host) -> Result<bool, ApiError>;

    /// `end` is how the work has ended, if it has.
    fn progress(&mut self, end: Option<Result<(), ApiError>>) -> Self::Progress;
}

/// A line of JSON for each report of progress.
pub(crate) struct Lines<W> {
    work: Option<W>,
    /// Zero at first, so that the page hears at once.
    interval: Duration,
}

impl<W> Lines<W> {
    pub(crate) fn of(work: W) -> Self {
        Self { work: Some(work), interval: Duration::ZERO }
    }
}

impl<W: Report> Pieces for Lines<W> {
    fn next(&mut self, host: &dyn Host) -> Result<Option<Vec<u8>>, ApiError> {
        let Some(mut work) = self.work.take() else { return Ok(None) };
        let due = Instant::now() + std::mem::replace(&mut self.interval, REPORT_INTERVAL);
        let end = loop {
            match work.step(host) {
                Ok(true) if Instant::now() < due => {}
                Ok(true) => break None,
                ended => break Some(ended.map(drop)),
            }
        };
        let goes_on = end.is_none();
        let line = crate::room::to_json(&work.progress(end)) + "\n";
        self.work = goes_on.then_some(work);
        Ok(Some(line.into_bytes()))
    }
}

impl<W: Report + 'static> Answer for Lines<W> {
    fn into_response(self) -> Response {
        Response::new("application/x-ndjson", Content::Pieces(Box::new(self)))
    }

    fn type_name() -> String {
        format!("AsyncIterable<{}>", W::Progress::type_name())
    }
}
