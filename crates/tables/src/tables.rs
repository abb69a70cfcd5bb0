//! A collection of tables, which makes and keeps those that are wanted.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use chuhe_rules::{LimitResult, Position, RuleSet, XiangqiRepetition};
use foldhash::HashMap;

use crate::build::{self, Exit};
use crate::file::{self, Packed};
use crate::fortress::Fortress;
use crate::layout::Layout;
use crate::plan::{self, Plan};
use crate::table::{Key, Table, Values};
use crate::work::Work;
use crate::{Material, Probe, Shelf, TableError};

/// Tables of other endings leave memory when they have more positions than this in all.
const SPARE_POSITIONS: usize = 100_000_000;

/// Tables in memory, and perhaps on a [`Shelf`]. Clones share them, also between threads.
#[derive(Clone, Default)]
pub struct Tables {
    pub(crate) state: Arc<Mutex<State>>,
    shelf: Option<Arc<dyn Shelf>>,
}

#[derive(Default)]
pub(crate) struct State {
    loaded: HashMap<Key, Arc<Table>>,
    being_made: Vec<Key>,
    pub fortress: Option<Arc<Fortress>>,
}

/// How far the making of tables has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The table in hand.
    pub material: Material,
    /// The share of all the work that is done, from 0 to 1.
    pub share: f64,
    /// Whether this table's file is damaged, and is being made again.
    pub replaces_damaged_file: bool,
}

/// The rule book by which tables for these rules are made.
pub(crate) fn book(rules: RuleSet) -> Result<XiangqiRepetition, TableError> {
    match rules {
        RuleSet::Xiangqi(rules) if rules.limit_result == LimitResult::Draw => Ok(rules.repetition),
        _ => Err(TableError::OtherRules),
    }
}

impl Tables {
    /// Tables that last as long as the program runs.
    pub fn new() -> Tables {
        Tables::default()
    }

    /// Tables that are kept in a folder, which is made when the first is written.
    #[cfg(not(target_family = "wasm"))]
    pub fn in_folder(folder: impl Into<std::path::PathBuf>) -> Tables {
        Tables::on_shelf(crate::shelf::Folder(folder.into()))
    }

    /// Tables that are kept elsewhere.
    pub fn on_shelf(shelf: impl Shelf + 'static) -> Tables {
        Tables { shelf: Some(Arc::new(shelf)), ..Tables::default() }
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.lock().loaded.contains_key(&key)
            || self.shelf.as_ref().is_some_and(|shelf| shelf.has(&key.file_name()))
    }

    /// The keys of all tables that the material needs, each after those that it needs itself.
    pub(crate) fn family(
        &self,
        material: Material,
        rules: RuleSet,
    ) -> Result<Vec<Key>, TableError> {
        let book = book(rules)?;
        let key = |material: Material| Key { material: material.upright().0, book };
        let own = plan::family(material.upright().0).map_err(|_| TableError::TooLarge(material))?;
        let members = match material.holders().map(key).find(|&key| self.has(key)) {
            Some(holder) => plan::family(holder.material).unwrap_or(own),
            None => own,
        };
        Ok(members.into_iter().map(key).collect())
    }

    /// What it would take to have the tables for a position.
    ///
    /// # Errors
    /// If there can be none: the rules are not xiangqi's, or the ending is too large.
    pub fn plan(&self, position: &impl Position) -> Result<Plan, TableError> {
        let mut missing = self.family(Material::of(position.board()), position.rule_set())?;
        missing.retain(|&key| !self.has(key));
        Ok(Plan { missing })
    }

    /// Brings the tables for a position into memory, and makes those that the shelf lacks.
    /// `watch` hears of that often, and stops it by answering `false`; finished tables are kept.
    ///
    /// # Errors
    /// As [`Tables::plan`]; or if it is stopped, or a file cannot be read or written.
    pub fn make(
        &self,
        position: &impl Position,
        threads: usize,
        mut watch: impl FnMut(Progress) -> bool,
    ) -> Result<Probe, TableError> {
        let family = self.family(Material::of(position.board()), position.rule_set())?;
        self.make_family(&family, book(position.rule_set())?, threads, &mut watch)
    }

    pub(crate) fn make_family(
        &self,
        family: &[Key],
        book: XiangqiRepetition,
        threads: usize,
        watch: &mut dyn FnMut(Progress) -> bool,
    ) -> Result<Probe, TableError> {
        self.make_room(family);
        let whole: u64 =
            family.iter().filter(|&&key| !self.has(key)).map(|&key| plan::cost(key)).sum();
        let (mut tables, mut done) = (HashMap::default(), 0);
        for &key in family {
            let cost = if self.has(key) { 0 } else { plan::cost(key) };
            let mut tell = |share: f64, replaces_damaged_file| {
                let share = ((done as f64 + share * cost as f64) / whole.max(1) as f64).min(1.0);
                watch(Progress { material: key.material, share, replaces_damaged_file })
            };
            self.obtain(key, &mut tables, threads, &mut tell)?;
            done += cost;
        }
        Ok(Probe::new(tables, book))
    }

    /// The same tables in memory, without the shelf.
    pub(crate) fn unkept(&self) -> Tables {
        Tables { state: self.state.clone(), shelf: None }
    }

    fn make_room(&self, keep: &[Key]) {
        let mut state = self.lock();
        let others = state.loaded.iter().filter(|(key, _)| !keep.contains(key));
        if others.map(|(_, table)| table.layout.len()).sum::<usize>() > SPARE_POSITIONS {
            state.loaded.retain(|key, _| keep.contains(key));
        }
    }

    /// Adds a table to `tables`, which has all that it needs.
    fn obtain(
        &self,
        key: Key,
        tables: &mut HashMap<Key, Arc<Table>>,
        threads: usize,
        tell: &mut dyn FnMut(f64, bool) -> bool,
    ) -> Result<(), TableError> {
        let _claim = loop {
            let mut state = self.lock();
            if let Some(table) = state.loaded.get(&key) {
                tables.insert(key, table.clone());
                return Ok(());
            } else if !state.being_made.contains(&key) {
                state.being_made.push(key);
                break Claim(self, key);
            }
            drop(state);
            tell(0.0, false).then_some(()).ok_or(TableError::Stopped)?;
            std::thread::sleep(Duration::from_millis(5));
        };
        let (layout, name) = (Layout::new(key.material), key.file_name());
        let failure = |error| TableError::Storage(name.clone(), error);
        let stored = self
            .shelf
            .as_ref()
            .filter(|shelf| shelf.has(&name))
            .map(|shelf| Packed::read(key, layout.len(), shelf.read(&name).map_err(failure)?));
        let values = match stored {
            Some(Ok(packed)) => Values::Packed(packed),
            None | Some(Err(TableError::Damaged(_))) => {
                let mut watch = |share| tell(share, stored.is_some());
                let work = &mut Work::new(threads, &mut watch);
                let smaller = |material| tables[&Key { material, ..key }].clone();
                let exits = Exit::all(key.material, &layout.cast, smaller);
                let values = build::solve(&layout, key.rules(), &exits, work)?;
                if let Some(shelf) = &self.shelf {
                    shelf.write(&name, &file::write(key, &values, work)?).map_err(failure)?;
                }
                Values::Plain(values)
            }
            Some(Err(error)) => return Err(error),
        };
        tables.insert(key, Arc::new(Table { layout, values }));
        self.lock().loaded.insert(key, tables[&key].clone());
        Ok(())
    }
}

/// Keeps other threads from making the same table.
struct Claim<'a>(&'a Tables, Key);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.lock().being_made.retain(|&key| key != self.1);
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").field("loaded", &self.lock().loaded.len()).finish_non_exhaustive()
    }
}
