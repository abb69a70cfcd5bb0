//! `chuhe.Engine` and `chuhe.solve`.

use std::path::PathBuf;
use std::sync::{Mutex, TryLockError};
use std::time::Duration;
use std::{mem, process};

use chuhe_annotation::Findings;
use chuhe_engine::{Control, Level, Limits, MateSearch, Network, NetworkError};
use chuhe_rules::{MoveList, referee};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::arguments::{named, seconds, within};
use crate::errors::{os_error, value_error};
use crate::game::{Game, game_over};
use crate::moves;
use crate::record::Record;
use crate::values::{self, Value};
use crate::waiting::interruptibly;

const USUAL_TIME: Duration = Duration::from_secs(1);
/// Years of searching, and far from overflowing when a review multiplies it.
const MOST_NODES: u64 = 1_000_000_000_000_000_000;

/// Chuhe's engine, for every variant. It remembers its searches until `clear`.
///
/// `network` is the path of a network of your own. Searches release the GIL and stop on Ctrl+C.
#[pyclass(module = "chuhe", frozen)]
pub struct Engine {
    settings: Settings,
    /// With the id of the process that made it.
    running: Mutex<Option<(u32, chuhe_engine::Engine)>>,
}

struct Settings {
    threads: usize,
    hash_mb: usize,
    network: Option<(PathBuf, Network)>,
}

impl Settings {
    fn engine(&self) -> chuhe_engine::Engine {
        let mut engine = chuhe_engine::Engine::new();
        engine.set_tables(Some(chuhe_tables::Tables::new()));
        engine.set_threads(self.threads);
        engine.set_hash_megabytes(self.hash_mb);
        self.network.iter().for_each(|(_, network)| engine.set_network(network.clone()));
        engine
    }
}

impl Engine {
    fn run<T: Send>(
        &self,
        py: Python,
        work: impl FnOnce(&mut chuhe_engine::Engine, &Control) -> T + Send,
    ) -> PyResult<T> {
        let mut running = match self.running.try_lock() {
            Ok(running) => running,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => {
                let advice = "this engine is already searching; give each thread its own";
                return Err(PyRuntimeError::new_err(advice));
            }
        };
        // After a fork its helper threads are gone, and it would wait for them for ever.
        mem::forget(running.take_if(|(maker, _)| *maker != process::id()));
        let (_, engine) = running.get_or_insert_with(|| (process::id(), self.settings.engine()));
        interruptibly(py, |control| work(engine, control))
    }
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (*, threads = 1, hash_mb = 16, network = None))]
    fn new(threads: i128, hash_mb: i128, network: Option<PathBuf>) -> PyResult<Engine> {
        let load = |path: PathBuf| match Network::load(&path) {
            Ok(network) => Ok((std::path::absolute(path)?, network)),
            Err(NetworkError::Io(cause)) => Err(os_error(cause, &path)),
            Err(cause) => Err(value_error(format!("{}: {cause}", path.display()))),
        };
        let settings = Settings {
            threads: within("threads", threads, 1..=chuhe_engine::Engine::MAX_THREADS)?,
            hash_mb: within("hash_mb", hash_mb, 1..=chuhe_engine::Engine::MAX_HASH_MEGABYTES)?,
            network: network.map(load).transpose()?,
        };
        Ok(Engine { settings, running: Mutex::default() })
    }

    /// The move that a player of `level`, from 1 to 12, would choose.
    ///
    /// The first limit reached ends the search; with none, it takes at most a second. Openings, and
    /// the mistakes of lower levels, vary unless `seed` is given.
    #[pyo3(signature = (game, *, time = None, depth = None, nodes = None, level = 12, seed = None))]
    fn choose_move<'py>(
        &self,
        game: &Bound<'py, Game>,
        time: Option<f64>,
        depth: Option<i128>,
        nodes: Option<i128>,
        level: i128,
        seed: Option<i128>,
    ) -> PyResult<Bound<'py, PyString>> {
        let (py, limits) = (game.py(), limits(time, depth, nodes)?);
        let level = Level::ALL[within("level", level, 1..=Level::ALL.len())? - 1];
        let seed = match seed {
            Some(seed) => within("seed", seed, 0..=u64::MAX)?,
            // Python reseeds its generator in a forked process, and users may seed it.
            None => py.import("random")?.call_method1("getrandbits", (64,))?.extract()?,
        };
        let game = unfinished(game)?;
        let report =
            self.run(py, |engine, control| engine.play(&game, level, &limits, control, seed))?;
        report
            .best_move()
            .map(|mv| moves::text(py, game.position(), mv))
            .ok_or_else(|| value_error("there is no move"))
    }

    /// The best `lines` first moves, each with its score and the play that is expected to follow.
    ///
    /// The first limit reached ends the search; with none, it takes a second.
    #[pyo3(signature = (game, *, time = None, depth = None, nodes = None, lines = 1))]
    fn analyse<'py>(
        &self,
        game: &Bound<'py, Game>,
        time: Option<f64>,
        depth: Option<i128>,
        nodes: Option<i128>,
        lines: i128,
    ) -> Value<'py> {
        let limits =
            limits(time, depth, nodes)?.lines(within("lines", lines, 1..=MoveList::CAPACITY)?);
        let (py, game) = (game.py(), game.try_borrow()?.0.clone());
        let report =
            self.run(py, |engine, control| engine.search(&game, &limits, control, |_| {}))?;
        values::analysis(py, &report, game.position())
    }

    /// Finds the mistakes in a `Game`, or in the main line of a `Record`, with `nodes` a position.
    ///
    /// `notation` and `language` are those of the comments in the review's record.
    #[pyo3(signature = (game, *, nodes = 200_000, notation = "iccs", language = "en"))]
    fn review<'py>(
        &self,
        game: &Bound<'py, PyAny>,
        nodes: i128,
        notation: &str,
        language: &str,
    ) -> Value<'py> {
        let (py, mut record) = (game.py(), Record::of(game)?);
        let (notation, language) = (named(notation)?, named(language)?);
        let nodes = within("nodes", nodes, 1..=MOST_NODES)?;
        let review = self.run(py, |engine, control| {
            engine.review(&record.to_game(), nodes, control, |_, _| {})
        })?;
        let review = review.ok_or_else(|| PyRuntimeError::new_err("the review was stopped"))?;
        Findings::from(&review).write(&mut record, notation, language).map_err(value_error)?;
        values::review(py, &review, record.to_game().positions(), Record::wrap(py, record)?)
    }

    /// Forgets all searches. On one thread, the next by depth or nodes is then repeatable.
    fn clear(&self, py: Python) -> PyResult<()> {
        self.run(py, |engine, _| engine.clear())
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        let (named, Settings { threads, hash_mb, network }) = (PyDict::new(py), &self.settings);
        named.set_item("threads", threads)?;
        named.set_item("hash_mb", hash_mb)?;
        named.set_item("network", network.as_ref().map(|(path, _)| path))?;
        Ok((PyTuple::empty(py), named))
    }
}

fn limits(time: Option<f64>, depth: Option<i128>, nodes: Option<i128>) -> PyResult<Limits> {
    let mut limits = Limits::default();
    if let Some(depth) = depth {
        limits = limits.depth(within("depth", depth, 1..=u16::MAX)?.into());
    }
    if let Some(nodes) = nodes {
        limits = limits.nodes(within("nodes", nodes, 1..=MOST_NODES)?);
    }
    Ok(match time {
        Some(time) => limits.move_time(seconds(time)?),
        None if limits == Limits::default() => limits.move_time(USUAL_TIME),
        None => limits,
    })
}

fn unfinished(game: &Bound<Game>) -> PyResult<referee::Game> {
    let game = &game.try_borrow()?.0;
    let Some(outcome) = game.outcome() else { return Ok(game.clone()) };
    Err(value_error(game_over(outcome, game.rule_set())))
}

/// Looks for the shortest forced mate by the side to move, for at most `time` seconds.
///
/// It prunes nothing, so what it rules out is not there.
#[pyfunction]
#[pyo3(signature = (game, *, max_moves = 30, checks_only = false, time = 30.0))]
pub fn solve<'py>(
    game: &Bound<'py, Game>,
    max_moves: i128,
    checks_only: bool,
    time: f64,
) -> Value<'py> {
    let most = within("max_moves", max_moves, 1..=MateSearch::MAX_MOVES)?;
    let search = MateSearch::new(most).checks_only(checks_only).time(seconds(time)?);
    let (py, position) = (game.py(), game.try_borrow()?.0.position().clone());
    let solution = interruptibly(py, |control| search.solve(&position, control, |_| {}))?;
    values::solution(py, &solution, &position, most)
}
