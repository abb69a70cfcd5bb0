//! The folders and files that games were imported from. A game may have been met in several.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;

use super::filter::Criteria;
use super::ids::IdSet;
use super::keys::search_key;
use super::name_test::words;
use crate::error::Error;

/// Of folders, and again of files.
const MOST_LISTED: usize = 200;

/// With `/` between its parts, whatever the system, and at neither end.
fn tidy(path: &str) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    parts.collect::<Vec<_>>().join("/")
}

/// What follows `folder` in the path of one below it; empty for the folder itself.
fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    match path.strip_prefix(folder)? {
        rest if rest.is_empty() || folder.is_empty() => Some(rest),
        rest => rest.strip_prefix('/'),
    }
}

/// Notes that a game is in the file at `path`.
pub(crate) fn file(library: &Connection, game: i64, path: &str) -> rusqlite::Result<()> {
    let path = tidy(path);
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
    if file.is_empty() {
        return Ok(());
    }
    library.prepare_cached("INSERT OR IGNORE INTO folders (path) VALUES (?)")?.execute([folder])?;
    library
        .prepare_cached(
            "INSERT OR IGNORE INTO filings SELECT id, ?, ?, ? FROM folders WHERE path = ?",
        )?
        .execute(params![file, game, search_key(file), folder])
        .map(drop)
}

/// The path of each file that a game is in.
pub(crate) fn paths(library: &Connection, game: i64) -> rusqlite::Result<Vec<String>> {
    library
        .prepare_cached(
            "SELECT ltrim(path || '/' || file, '/') FROM filings JOIN folders ON id = folder
             WHERE game = ? ORDER BY id, file",
        )?
        .query_map([game], |row| row.get(0))?
        .collect()
}

pub(super) fn forget_unused(library: &Connection) -> rusqlite::Result<()> {
    library.execute_batch(
        "DELETE FROM folders WHERE NOT EXISTS (SELECT * FROM filings WHERE folder = id)",
    )
}

/// The ids and paths of a folder and of all below it.
fn tree(library: &Connection, folder: &str) -> rusqlite::Result<Vec<(i64, String)>> {
    let mut select = library.prepare_cached("SELECT id, path FROM folders")?;
    let mut all: Vec<(i64, String)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    all.retain(|(_, path)| below(path, folder).is_some());
    Ok(all)
}

fn id_of(library: &Connection, folder: &str) -> rusqlite::Result<Option<i64>> {
    let mut select = library.prepare_cached("SELECT id FROM folders WHERE path = ?")?;
    select.query_row([folder], |row| row.get(0)).optional()
}

fn games_in(library: &Connection, folder: i64) -> rusqlite::Result<Vec<i64>> {
    let mut select = library
        .prepare_cached("SELECT game FROM filings INDEXED BY filings_by_folder WHERE folder = ?")?;
    select.query_map([folder], |row| row.get(0))?.collect()
}

fn games_of_file(library: &Connection, folder: &str, file: &str) -> rusqlite::Result<Vec<i64>> {
    let mut select =
        library.prepare_cached("SELECT game FROM filings WHERE folder = ? AND file = ?")?;
    select.query_map(params![id_of(library, folder)?, file], |row| row.get(0))?.collect()
}

/// The games of one file in `folder`, or else of that folder and all below it. None if neither
/// is named.
pub(super) fn games(
    library: &Connection,
    folder: &str,
    file: &str,
) -> rusqlite::Result<Option<IdSet>> {
    let folder = tidy(folder);
    if !file.is_empty() {
        return Ok(Some(games_of_file(library, &folder, file)?.into_iter().collect()));
    }
    if folder.is_empty() {
        return Ok(None);
    }
    let lists = tree(library, &folder)?.into_iter().map(|(id, _)| games_in(library, id));
    Ok(Some(lists.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect()))
}

/// What a folder holds of the games that a search finds.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FolderListing {
    /// The folders, and then the files, by name.
    entries: Vec<FolderEntry>,
    /// Whether there are more than are listed.
    more: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FolderEntry {
    /// The folder's path, or that of the folder that the file is in.
    folder: String,
    /// Empty for a folder.
    file: String,
    games: usize,
}

/// Lists the folder that `criteria` name. With `name`, lists instead the folders and files at any
/// depth in it whose names have those words.
pub fn list(library: &Connection, criteria: Criteria, name: &str) -> Result<FolderListing, Error> {
    let (top, words) = (tidy(&criteria.folder), words(name)?);
    let anywhere = Criteria { folder: String::new(), file: String::new(), ..criteria };
    let found: IdSet = anywhere.matches(library, usize::MAX)?.ids.into_iter().collect();
    let tree = tree(library, &top)?;
    let mut folders = BTreeMap::<&str, Vec<i64>>::new();
    for (id, path) in &tree {
        let is_sought = |path: &&str| has_all(&search_key(last_part(path)), &words);
        let listed: Vec<_> = match words.is_empty() {
            true => ancestors(path, &top).take(1).collect(),
            false => ancestors(path, &top).filter(is_sought).collect(),
        };
        let mut games = if listed.is_empty() { Vec::new() } else { games_in(library, *id)? };
        games.retain(|&game| found.contains(game));
        for folder in listed.into_iter().filter(|_| !games.is_empty()) {
            folders.entry(folder).or_default().extend(&games);
        }
    }
    let files = files(library, &tree, &top, &words, &found)?;
    let more = folders.len().max(files.len()) > MOST_LISTED;
    let folders = folders.into_iter().take(MOST_LISTED).map(|(folder, mut games)| {
        games.sort_unstable();
        games.dedup();
        FolderEntry { folder: folder.into(), file: String::new(), games: games.len() }
    });
    let mut entries: Vec<_> = folders.collect();
    for (folder, file) in files.into_iter().take(MOST_LISTED) {
        let games = games_of_file(library, folder, &file)?;
        let games = games.into_iter().filter(|&game| found.contains(game)).count();
        entries.push(FolderEntry { folder: folder.into(), file, games });
    }
    Ok(FolderListing { entries, more })
}

fn has_all(key: &str, words: &[String]) -> bool {
    words.iter().all(|word| key.contains(word))
}

/// The folder and name of files that hold a game that was `found`, up to one more than are listed:
/// those in `top` itself, or with `words` those in all its `tree` whose names have them.
fn files<'a>(
    library: &Connection,
    tree: &'a [(i64, String)],
    top: &str,
    words: &[String],
    found: &IdSet,
) -> Result<BTreeSet<(&'a str, String)>, Error> {
    let paths: HashMap<i64, &str> = tree.iter().map(|(id, path)| (*id, path.as_str())).collect();
    let (query, value): (_, Value) = match words.first() {
        Some(word) => {
            ("SELECT folder, game, file, key FROM filings WHERE instr(key, ?)", word.clone().into())
        }
        None => (
            "SELECT folder, game, file, '' FROM filings WHERE folder = ? ORDER BY file",
            id_of(library, top)?.into(),
        ),
    };
    let mut select = library.prepare_cached(query)?;
    let (mut rows, mut files) = (select.query([value])?, BTreeSet::new());
    while files.len() <= MOST_LISTED
        && let Some(row) = rows.next()?
    {
        let text = |column| row.get_ref(column)?.as_str().map_err(Error::failed);
        if let Some(&path) = paths.get(&row.get::<_, i64>(0)?)
            && found.contains(row.get(1)?)
            && has_all(text(3)?, words)
        {
            files.insert((path, text(2)?.to_owned()));
        }
    }
    Ok(files)
}

/// The paths on the way down from `top`, which is left out, to `path`.
fn ancestors<'a>(path: &'a str, top: &str) -> impl Iterator<Item = &'a str> {
    let (ends, skipped) = (path.match_indices('/').map(|(end, _)| end), top.len());
    ends.chain([path.len()]).filter(move |&end| end > skipped).map(|end| &path[..end])
}

fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
