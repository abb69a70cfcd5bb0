//! Importing files that the page sends.
//!
//! The request is a line of JSON that lists the files, then their bytes one after another, so
//! that a folder of one-game files shares its transactions. The response is a line of JSON for
//! each report of progress. Closing it stops the import.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::IntoResponse;
use chuhe_records::{Problem, Reader, Severity};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::task::block_in_place;

use super::import::{Import, ImportCounts};
use super::played;
use super::source::Source;
use crate::app::App;
use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::problem::ProblemView;

const MOST_GIBIBYTES: usize = 4;
const MOST_LIST_BYTES: u64 = 64 << 20;
/// Further damaged games, and further warnings, are only counted.
const MOST_LISTED: u64 = 1000;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
struct Part {
    name: String,
    size: u64,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ImportProgress {
    /// The share of the bytes that has been read, from 0 to 1.
    read: f64,
    counts: ImportCounts,
    /// Since the report before.
    problems: Vec<ImportProblem>,
    done: bool,
    /// Why the import ended early.
    error: Option<ApiError>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ImportProblem {
    file: String,
    /// Whether the game was left out for it.
    fatal: bool,
    /// The place and the cause, in English.
    message: String,
    problem: ProblemView,
}

pub(super) async fn import(
    State(app): State<App>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, ApiError> {
    let length = headers.get(CONTENT_LENGTH).and_then(|value| value.to_str().ok()?.parse().ok());
    check_size(length.unwrap_or(0))?;
    let mut file = spool(body, app.store.library.folder()).await?;
    let parts = block_in_place(|| list_of_parts(&mut file))?;
    played::refresh(&app).await?;

    let (sender, mut reports) = mpsc::channel(16);
    tokio::task::spawn_blocking(move || {
        let mut reporter = Reporter { progress: ImportProgress::default(), sent_at: None, sender };
        reporter.progress.error =
            run(app.store.library.folder(), file, &parts, &mut reporter).err();
        reporter.progress.done = true;
        reporter.send();
    });
    let lines = stream::poll_fn(move |context| reports.poll_recv(context)).map(Ok::<_, Infallible>);
    Ok(([(CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)))
}

fn check_size(bytes: u64) -> Result<(), ApiError> {
    if bytes > (MOST_GIBIBYTES as u64) << 30 {
        let message = "the app imports up to 4 GiB at a time; `chuhe import` has no limit";
        let limit = Detail::Limit(Limit::ImportGibibytes, MOST_GIBIBYTES);
        return Err(ApiError::new(ErrorCode::TooLarge, message).with(limit));
    }
    Ok(())
}

fn spool_failed(error: io::Error) -> ApiError {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            ApiError::new(ErrorCode::DiskFull, "nothing was imported: the disk is full")
        }
        _ => ApiError::store(error),
    }
}

/// Keeps the request in a nameless file: a browser reads no response until it has sent it all.
async fn spool(body: Body, folder: &Path) -> Result<File, ApiError> {
    let mut file = tempfile::tempfile_in(folder);
    let (mut chunks, mut bytes) = (body.into_data_stream(), 0);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(ApiError::bad_request)?;
        bytes += chunk.len() as u64;
        check_size(bytes)?;
        // A failure frees the file at once, but is told only when the browser listens.
        file = file.and_then(|mut file| block_in_place(|| file.write_all(&chunk)).map(|()| file));
    }
    file.map_err(spool_failed)
}

/// Reads the first line, and leaves the file just after it.
fn list_of_parts(file: &mut File) -> Result<Vec<Part>, ApiError> {
    let length = file.stream_position().map_err(spool_failed)?;
    let mut line = Vec::new();
    file.rewind()
        .and_then(|()| BufReader::new(file.take(MOST_LIST_BYTES)).read_until(b'\n', &mut line))
        .and_then(|read| file.seek(SeekFrom::Start(read as u64)))
        .map_err(spool_failed)?;
    let parts: Vec<Part> = serde_json::from_slice(&line).map_err(|why| {
        ApiError::bad_request(format!("the first line must list each file's name and size: {why}"))
    })?;
    let listed = parts.iter().try_fold(line.len() as u64, |sum, part| sum.checked_add(part.size));
    if listed != Some(length) {
        return Err(ApiError::bad_request("the sizes in the first line do not add up to the body"));
    }
    Ok(parts)
}

fn run(
    folder: &Path,
    mut file: File,
    parts: &[Part],
    reporter: &mut Reporter,
) -> Result<(), ApiError> {
    let mut import = Import::open(Some(folder))?;
    let mut start = file.stream_position().map_err(spool_failed)?;
    let length = start + parts.iter().map(|part| part.size).sum::<u64>();
    for part in parts {
        file.seek(SeekFrom::Start(start)).map_err(spool_failed)?;
        let source = Source::file(&part.name, (&file).take(part.size)).map_err(spool_failed)?;
        file.seek(SeekFrom::Start(start)).map_err(spool_failed)?;
        for entry in Reader::new((&file).take(part.size)) {
            let problem = import.add_from(&entry, &source).map_err(|error| error.0)?;
            reporter.progress.counts = import.counts();
            if let Some(problem) = problem {
                reporter.list(&part.name, problem);
            }
            if reporter.is_due() {
                let read = (&file).stream_position().map_err(spool_failed)?;
                reporter.progress.read = read as f64 / length as f64;
                if !reporter.send() {
                    return Ok(());
                }
            }
        }
        start += part.size;
    }
    reporter.progress.counts = import.finish().map_err(|error| error.0)?;
    reporter.progress.read = 1.0;
    Ok(())
}

struct Reporter {
    progress: ImportProgress,
    sent_at: Option<Instant>,
    sender: mpsc::Sender<String>,
}

impl Reporter {
    fn list(&mut self, file: &str, problem: &Problem) {
        let ImportProgress { counts, problems, .. } = &mut self.progress;
        let fatal = problem.severity == Severity::Error;
        if (if fatal { counts.damaged } else { counts.warned }) <= MOST_LISTED {
            problems.push(ImportProblem {
                file: file.to_owned(),
                fatal,
                message: problem.to_string(),
                problem: problem.into(),
            });
        }
    }

    fn is_due(&self) -> bool {
        self.sent_at.is_none_or(|at| at.elapsed() >= REPORT_INTERVAL)
    }

    /// Returns whether the page still listens.
    fn send(&mut self) -> bool {
        let line = serde_json::to_string(&self.progress).expect("a report is plain data");
        self.progress.problems.clear();
        self.sent_at = Some(Instant::now());
        self.sender.blocking_send(line + "\n").is_ok()
    }
}
