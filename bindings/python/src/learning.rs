//! What `chuhe.learning` is built on. Arrays leave as bytes, which NumPy wraps without a copy.

use chuhe_agents::{Actions, BatchError, write_planes};
use chuhe_rules::{Position, RuleSet, referee};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList, PyString};

use crate::arguments::{GameChoice, for_each, within};
use crate::errors::{IllegalMoveError, value_error};
use crate::game::Game;
use crate::moves;

/// Keeps a slip such as `[game] * 10**9` from taking all memory.
const MOST_GAMES: usize = 1 << 16;

type Bytes<'py> = PyResult<Bound<'py, PyByteArray>>;

pub fn numbering(rules: RuleSet) -> PyResult<&'static Actions> {
    Actions::under(rules).ok_or_else(|| value_error(BatchError::NoActions(rules.variant())))
}

/// One row for each game.
fn rows<'py>(
    py: Python<'py>,
    games: &[referee::Game],
    width: usize,
    write: impl Fn(&referee::Game, &mut [u8]) + Sync,
) -> Bytes<'py> {
    PyByteArray::new_with(py, games.len() * width, |bytes| {
        let rows = games.iter().zip(bytes.chunks_exact_mut(width));
        detach_if_many(py, games.len(), || rows.for_each(|(game, row)| write(game, row)));
        Ok(())
    })
}

/// Getting the GIL back from a busy thread takes milliseconds, far longer than a few games do.
fn detach_if_many<T: Send>(py: Python, games: usize, work: impl FnOnce() -> T + Send) -> T {
    if games >= 256 { py.detach(work) } else { work() }
}

fn planes_of<'py>(py: Python<'py>, games: &[referee::Game]) -> Bytes<'py> {
    rows(py, games, chuhe_agents::shape(games[0].rule_set()).iter().product(), write_planes)
}

fn masks_of<'py>(py: Python<'py>, games: &[referee::Game]) -> Bytes<'py> {
    let actions = numbering(games[0].rule_set())?;
    rows(py, games, actions.moves().len(), |game, row| actions.write_mask(game, row))
}

#[pyfunction]
pub fn planes<'py>(game: &Bound<'py, Game>) -> Bytes<'py> {
    planes_of(game.py(), std::slice::from_ref(&game.try_borrow()?.0))
}

#[pyfunction]
pub fn mask<'py>(game: &Bound<'py, Game>) -> Bytes<'py> {
    masks_of(game.py(), std::slice::from_ref(&game.try_borrow()?.0))
}

#[pyfunction]
pub fn actions<'py>(py: Python<'py>, variant: GameChoice) -> PyResult<Bound<'py, PyList>> {
    let GameChoice(rules) = variant;
    if rules.is_defined() {
        let advice = "what an action means depends on the position; use move_of";
        return Err(value_error(format!("in {}, {advice}", rules.name())));
    }
    moves::choices(py, &rules.start(), numbering(rules)?.moves())
}

#[pyfunction]
pub fn shape(game: &Game) -> (usize, usize, usize) {
    chuhe_agents::shape(game.0.rule_set()).into()
}

#[pyfunction]
pub fn action_of(game: &Game, text: &str) -> PyResult<usize> {
    let mv = moves::read(game.0.position(), text)?;
    let action = numbering(game.0.rule_set())?.action_of(mv, game.0.turn());
    action.ok_or_else(|| value_error(format!("{mv} has no action")))
}

#[pyfunction]
pub fn move_of<'py>(
    py: Python<'py>,
    game: &Game,
    action: i128,
) -> PyResult<Option<Bound<'py, PyString>>> {
    let actions = numbering(game.0.rule_set())?;
    let action = within("an action", action, 0..=actions.moves().len() - 1)?;
    let position = game.0.position();
    let Some(mv) = actions.move_of(action, game.0.turn()) else { return Ok(None) };
    // Its text could be that of another move, which is legal.
    if position.rule_set().is_defined() {
        position.check_move(mv).map_err(|why| moves::illegal(format!("action {action}"), why))?;
    }
    Ok(Some(moves::text(py, position, mv)))
}

#[pyclass(module = "chuhe._native")]
pub struct Batch(chuhe_agents::Batch);

fn games_in(objects: &Bound<PyAny>) -> PyResult<Vec<referee::Game>> {
    let mut games = Vec::new();
    for_each(objects, |game| {
        if games.len() == MOST_GAMES {
            return Err(value_error(format!("a batch holds at most {MOST_GAMES} games")));
        }
        games.push(game.cast::<Game>()?.try_borrow()?.0.clone());
        Ok(())
    })?;
    Ok(games)
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (starts, games = None))]
    fn new(starts: &Bound<PyAny>, games: Option<&Bound<PyAny>>) -> PyResult<Batch> {
        let starts = games_in(starts)?;
        let games = games.map_or_else(|| Ok(starts.clone()), games_in)?;
        chuhe_agents::Batch::resume(starts, games).map(Batch).map_err(value_error)
    }

    fn planes<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        planes_of(py, self.0.recent())
    }

    fn shape(&self) -> (usize, usize, usize) {
        chuhe_agents::shape(self.0.recent()[0].rule_set()).into()
    }

    fn masks<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        masks_of(py, self.0.recent())
    }

    /// Takes the actions as 64-bit numbers, and gives a byte of reward and of ending for each.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[u8],
    ) -> PyResult<[Bound<'py, PyByteArray>; 2]> {
        let action = |&bytes| i64::from_ne_bytes(bytes).try_into().unwrap_or(usize::MAX);
        let actions: Vec<usize> = actions.as_chunks().0.iter().map(action).collect();
        let steps = detach_if_many(py, actions.len(), || self.0.step(&actions));
        let steps = steps.map_err(|cause| match cause {
            BatchError::Illegal { .. } | BatchError::IllegalAction { .. } => {
                IllegalMoveError::new_err(cause.to_string())
            }
            _ => value_error(cause),
        })?;
        let (rewards, ended): (Vec<u8>, Vec<u8>) =
            steps.iter().map(|step| (step.reward as u8, u8::from(step.ended))).unzip();
        Ok([rewards, ended].map(|bytes| PyByteArray::new(py, &bytes)))
    }

    fn game(&self, index: usize) -> PyResult<Game> {
        let game = self.0.game(index);
        game.map(Game).ok_or_else(|| PyIndexError::new_err("the batch has no such game"))
    }

    fn __len__(&self) -> usize {
        self.0.recent().len()
    }

    fn starts_and_games(&self) -> (Vec<Game>, Vec<Game>) {
        let games = (0..).map_while(|index| self.0.game(index));
        (self.0.starts().iter().cloned().map(Game).collect(), games.map(Game).collect())
    }
}
