//! Importing files that the page sends.
//!
//! The request is a line of JSON that lists the files, then their bytes one after another, so
//! that a folder of one-game files shares its transactions. The response is a line of JSON for
//! each report of progress. Closing it stops the import.

use std::io::{BufRead, BufReader};

use chuhe_records::{Problem, Reader, Severity};
use chuhe_store::database::Database;
use chuhe_store::library::{Batch, ImportCounts, Source};
use serde::{Deserialize, Serialize};

use super::fresh_library;
use crate::error::ApiError;
use crate::host::Host;
use crate::problem::ProblemView;
use crate::route::{Lines, Report, Section, Upload};

const MOST_LIST_BYTES: u64 = 64 << 20;
/// Further damaged games, and further warnings, are only counted.
const MOST_LISTED: u64 = 1000;

#[derive(Deserialize)]
pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) size: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ImportProblem {
    pub(crate) file: String,
    /// Whether the game was left out for it.
    pub(crate) fatal: bool,
    /// The place and the cause, in English.
    pub(crate) message: String,
    pub(crate) problem: ProblemView,
}

pub(super) fn import(host: &dyn Host, upload: Upload) -> Result<Lines<Import>, ApiError> {
    let (parts, next_start) = list_of_parts(&upload)?;
    fresh_library(host)?;
    let (parts, batch) = (parts.into_iter(), Batch::default());
    Ok(Lines::of(Import { upload, parts, next_start, file: None, batch, problems: Vec::new() }))
}

/// Reads the first line, and gives its length too.
pub(crate) fn list_of_parts(upload: &Upload) -> Result<(Vec<Part>, u64), ApiError> {
    let mut line = Vec::new();
    let mut head = BufReader::new(upload.section(0, upload.size().min(MOST_LIST_BYTES)));
    let length = head.read_until(b'\n', &mut line).map_err(ApiError::unread_file)? as u64;
    let parts: Vec<Part> = serde_json::from_slice(&line).map_err(|why| {
        ApiError::bad_request(format!("the first line must list each file's name and size: {why}"))
    })?;
    if parts.iter().try_fold(length, |sum, part| sum.checked_add(part.size)) != Some(upload.size())
    {
        return Err(ApiError::bad_request("the sizes in the first line do not add up to the body"));
    }
    Ok((parts, length))
}

pub(super) struct Import {
    upload: Upload,
    parts: std::vec::IntoIter<Part>,
    next_start: u64,
    file: Option<OpenFile>,
    batch: Batch,
    problems: Vec<ImportProblem>,
}

struct OpenFile {
    name: String,
    source: Source,
    place: Section,
    entries: Reader<'static>,
}

impl Import {
    fn open(&mut self, Part { name, size }: Part) -> Result<OpenFile, ApiError> {
        let section = || self.upload.section(self.next_start, size);
        let (source, place) =
            (Source::file(&name, section()).map_err(ApiError::unread_file)?, section());
        self.next_start += size;
        Ok(OpenFile {
            name,
            source,
            entries: Reader::new(place.clone()).with_defined_games(),
            place,
        })
    }

    fn save(&mut self, host: &dyn Host) -> Result<(), ApiError> {
        Ok(self.batch.save(&mut **host.connection(Database::Library)?)?)
    }
}

impl ImportProblem {
    /// None once enough of its kind have been listed.
    fn of(file: &str, problem: &Problem, counts: ImportCounts) -> Option<Self> {
        let fatal = problem.severity == Severity::Error;
        ((if fatal { counts.damaged } else { counts.warned }) <= MOST_LISTED).then(|| Self {
            file: file.to_owned(),
            fatal,
            message: problem.to_string(),
            problem: problem.into(),
        })
    }
}

impl Report for Import {
    type Progress = ImportProgress;

    fn step(&mut self, host: &dyn Host) -> Result<bool, ApiError> {
        if let Some(OpenFile { name, source, entries, .. }) = &mut self.file
            && let Some(entry) = entries.next()
        {
            if let Some(problem) = self.batch.add(&entry, source) {
                self.problems.extend(ImportProblem::of(name, problem, self.batch.counts()));
            }
            if self.batch.is_full() {
                self.save(host)?;
            }
            return Ok(true);
        }
        let Some(part) = self.parts.next() else { return self.save(host).map(|()| false) };
        self.file = Some(self.open(part)?);
        Ok(true)
    }

    fn progress(&mut self, end: Option<Result<(), ApiError>>) -> ImportProgress {
        let read = self.file.as_ref().map_or(0.0, |file| file.place.share_read());
        ImportProgress {
            read: if matches!(end, Some(Ok(()))) { 1.0 } else { read },
            counts: self.batch.counts(),
            problems: std::mem::take(&mut self.problems),
            done: end.is_some(),
            error: end.and_then(Result::err),
        }
    }
}
