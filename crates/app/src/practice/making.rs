//! Making a set from files or from a search of the library. It is saved whole, at the end.

use std::collections::HashSet;

use chuhe_records::{Cause, Reader, Record};
use chuhe_rules::{RuleSet, Side, Variant};
use chuhe_store::database::Database;
use chuhe_store::practice::{self, KeptProblem, SetHeading, SetKind};
use serde::{Deserialize, Serialize};

use super::challenge::{Goal, Newer, SET_TAG};
use super::recipe::Recipe;
use super::search::Search;
use super::sets::tidy_name;
use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::host::Host;
use crate::library::{Filter, ImportProblem, Part, list_of_parts};
use crate::route::{Json, Lines, Query, Report, Section, Upload};

const MOST_PROBLEMS: usize = 5000;
const MOST_MEBIBYTES: usize = 64;
/// Further damaged records are only counted.
const MOST_LISTED: usize = 100;

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Making {
    /// At the end, only those that were new to the set.
    problems: usize,
    /// Records that gave no problem.
    unsuited: usize,
    /// Problems that an earlier record had given.
    repeated: usize,
    damaged: usize,
    /// Problems that a later version of Chuhe has set.
    newer: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct MakingProgress {
    /// From 0 to 1.
    read: f64,
    counts: Making,
    /// Since the report before.
    damage: Vec<ImportProblem>,
    done: bool,
    /// At the end, unless no record gave a problem.
    set: Option<i64>,
    /// With `set`, the first problem that the records gave.
    first: Option<i64>,
    /// Why it ended early, with nothing saved.
    error: Option<ApiError>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct UsualGame {
    /// The likeliest game, for records that name none.
    variant: Option<Variant>,
}

pub(super) fn from_files(
    _: &dyn Host,
    (Query(recipe), Query(usual), upload): (Query<Recipe>, Query<UsualGame>, Upload),
) -> Result<Lines<Maker>, ApiError> {
    let (parts, next_start) = list_of_parts(&upload)?;
    let (parts, rules) = (parts.into_iter(), RuleSet::new(usual.variant.unwrap_or_default()));
    let files = Files { is_folder: parts.len() > 1, upload, parts, next_start, rules, open: None };
    Ok(Maker::of(recipe, Origin::Files(Box::new(files))))
}

/// The recipe is the body, since a filter has a `side` too.
pub(super) fn from_search(
    host: &dyn Host,
    (Query(filter), Json(recipe)): (Query<Filter>, Json<Recipe>),
) -> Result<Lines<Maker>, ApiError> {
    Ok(Maker::of(recipe, Origin::Search(Search::of(host, filter)?)))
}

enum Origin {
    Files(Box<Files>),
    Search(Search),
}

struct Files {
    upload: Upload,
    parts: std::vec::IntoIter<Part>,
    next_start: u64,
    rules: RuleSet,
    is_folder: bool,
    open: Option<(String, Section, Reader<'static>)>,
}

impl Files {
    fn open_next(&mut self) -> bool {
        let Some(Part { name, size }) = self.parts.next() else { return false };
        let place = self.upload.section(self.next_start, size);
        self.next_start += size;
        self.open = Some((
            name,
            place.clone(),
            Reader::new(place).with_defined_games().likely_rules(self.rules),
        ));
        true
    }
}

pub(super) struct Maker {
    origin: Origin,
    draft: Draft,
    damage: Vec<ImportProblem>,
    /// The set and its first problem, once they are saved.
    saved: Option<(i64, i64)>,
}

/// The set so far.
#[derive(Default)]
struct Draft {
    recipe: Recipe,
    /// The name that the first problem came with.
    name: Option<String>,
    problems: Vec<KeptProblem>,
    keys: HashSet<String>,
    lines: usize,
    bytes: usize,
    counts: Making,
}

/// What the record calls itself, or else `file` without its folder and extension.
fn title_of(record: &Record, file: &str) -> String {
    let tag = |name| record.tags().get(name).filter(|text| text.chars().any(char::is_alphanumeric));
    let players = tag("Red").zip(tag("Black")).map(|(red, black)| format!("{red} – {black}"));
    let file = file.rsplit('/').next().unwrap_or(file);
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    tidy_name(tag("Title").or(tag("Event")).or(players.as_deref()).unwrap_or(stem))
}

impl Draft {
    fn add(&mut self, record: &Record, own: &[Side], file: &str) -> Result<(), ApiError> {
        if record.rule_set().is_defined() {
            self.counts.unsuited += 1;
            return Ok(());
        }
        let challenges = match self.recipe.challenges(record, own) {
            Ok(challenges) => challenges,
            Err(Newer) => {
                self.counts.newer += 1;
                return Ok(());
            }
        };
        let (title, mut is_suited) = (title_of(record, file), false);
        for challenge in challenges {
            if self.problems.is_empty() {
                self.name = record.tags().get(SET_TAG).map(str::to_owned);
            }
            is_suited = true;
            let is_line = challenge.goal == Goal::Line;
            let problem = challenge.kept(title.clone());
            if !self.keys.insert(problem.key.clone()) {
                self.counts.repeated += 1;
                continue;
            }
            self.lines += usize::from(is_line);
            self.bytes += problem.pgn.len();
            self.problems.push(problem);
            self.check_size()?;
        }
        self.counts.problems = self.problems.len();
        self.counts.unsuited += usize::from(!is_suited);
        Ok(())
    }

    fn check_size(&self) -> Result<(), ApiError> {
        let (limit, most, unit) = if self.problems.len() > MOST_PROBLEMS {
            (Limit::SetProblems, MOST_PROBLEMS, "problems")
        } else if self.bytes > MOST_MEBIBYTES << 20 {
            (Limit::SetMebibytes, MOST_MEBIBYTES, "MiB")
        } else {
            return Ok(());
        };
        let message = format!("a set is made of at most {most} {unit}");
        Err(ApiError::new(ErrorCode::TooLarge, message).with(Detail::Limit(limit, most)))
    }

    fn save(&mut self, host: &dyn Host) -> Result<Option<(i64, i64)>, ApiError> {
        let Some(first) = self.problems.first() else { return Ok(None) };
        let is_whole = self.recipe.kind == SetKind::Problems;
        let is_repertoire = is_whole && self.lines == self.problems.len();
        let kind = if is_repertoire { SetKind::Repertoire } else { self.recipe.kind };
        let name =
            tidy_name(self.name.as_deref().filter(|_| is_whole).unwrap_or(&self.recipe.name));
        let heading = SetHeading::new(&name, kind, &self.problems);
        let mut store = host.connection(Database::Learn)?;
        let (set, added) = practice::add(&mut store, &heading, &self.problems)?;
        self.counts.problems = added;
        Ok(Some((set, practice::problem_with(&store, set, &first.key)?)))
    }
}

impl Maker {
    fn of(recipe: Recipe, origin: Origin) -> Lines<Self> {
        let draft = Draft { recipe, ..Draft::default() };
        Lines::of(Self { origin, draft, damage: Vec::new(), saved: None })
    }

    /// Says whether there may be more.
    fn read_one(&mut self, host: &dyn Host) -> Result<bool, ApiError> {
        let files = match &mut self.origin {
            Origin::Files(files) => files,
            Origin::Search(search) => {
                let Some((record, own)) = search.next(host)? else { return Ok(false) };
                return self.draft.add(&record, &own, "").map(|()| true);
            }
        };
        let Some((file, entry)) =
            files.open.as_mut().and_then(|(file, _, entries)| Some((file, entries.next()?)))
        else {
            return Ok(files.open_next());
        };
        match (entry.error(), &entry.record) {
            _ if entry.problems.iter().any(|problem| problem.cause == Cause::Heading) => {}
            (Some(problem), _) => {
                self.draft.counts.damaged += 1;
                if self.draft.counts.damaged <= MOST_LISTED {
                    let (file, message) = (file.clone(), problem.to_string());
                    self.damage.push(ImportProblem {
                        file,
                        fatal: true,
                        message,
                        problem: problem.into(),
                    });
                }
            }
            // The file's name would say nothing about one problem among many.
            (None, Some(record)) => {
                let is_alone = entry.number == 1 && files.is_folder;
                self.draft.add(record, &Side::ALL, if is_alone { file } else { "" })?;
            }
            (None, None) => {}
        }
        Ok(true)
    }
}

impl Report for Maker {
    type Progress = MakingProgress;

    fn step(&mut self, host: &dyn Host) -> Result<bool, ApiError> {
        let has_more = self.read_one(host)?;
        if !has_more {
            self.saved = self.draft.save(host)?;
        }
        Ok(has_more)
    }

    fn progress(&mut self, end: Option<Result<(), ApiError>>) -> MakingProgress {
        let read = match &self.origin {
            Origin::Files(files) => files.open.as_ref().map_or(0.0, |open| open.1.share_read()),
            Origin::Search(search) => search.share_read(),
        };
        MakingProgress {
            read,
            counts: self.draft.counts,
            damage: std::mem::take(&mut self.damage),
            done: end.is_some(),
            set: self.saved.map(|(set, _)| set),
            first: self.saved.map(|(_, first)| first),
            error: end.and_then(Result::err),
        }
    }
}
