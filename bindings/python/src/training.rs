//! What `chuhe.learning.read_training` is built on.

use std::path::PathBuf;

use chuhe_agents::{Actions, reward, shape, write_planes};
use chuhe_rules::referee;
use chuhe_train::{Games, TrainingError, TrainingGame};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::errors::{os_error, value_error};
use crate::game::Game;
use crate::learning::numbering;

/// Yields the bytes of each game's planes, masks, actions, scores and results.
#[pyclass(module = "chuhe._native")]
pub struct TrainingGames {
    games: Games,
    actions: &'static Actions,
}

fn failure(error: TrainingError) -> PyErr {
    match error {
        TrainingError::Io { path, cause } => os_error(cause, &path),
        _ => value_error(error),
    }
}

fn new_row(rows: &mut Vec<u8>, width: usize) -> &mut [u8] {
    let start = rows.len();
    rows.resize(start + width, 0);
    &mut rows[start..]
}

fn columns(played: TrainingGame, numbering: &Actions) -> [Vec<u8>; 5] {
    let [mut planes, mut masks, mut actions, mut scores, mut results] = [const { Vec::new() }; 5];
    let mut game = referee::Game::from_position(played.start);
    let plane_bytes = shape(game.rule_set()).iter().product();
    for (mv, score) in played.plies {
        write_planes(&game, new_row(&mut planes, plane_bytes));
        numbering.write_mask(&game, new_row(&mut masks, numbering.moves().len()));
        let action = numbering.action_of(mv, game.turn()).expect("a legal move has an action");
        actions.extend((action as i64).to_ne_bytes());
        scores.extend(score.map_or(f32::NAN, f32::from).to_ne_bytes());
        results.push(reward(played.result, game.turn()) as u8);
        game.play_on(mv).expect("the reader has checked the moves");
    }
    [planes, masks, actions, scores, results]
}

#[pymethods]
impl TrainingGames {
    #[new]
    fn new(folder: PathBuf) -> PyResult<TrainingGames> {
        let games = Games::open(folder).map_err(failure)?;
        Ok(TrainingGames { actions: numbering(games.rules())?, games })
    }

    #[getter]
    fn start(&self) -> Game {
        Game(referee::Game::new(self.games.rules()))
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> PyResult<Option<[Bound<'py, PyByteArray>; 5]>> {
        let next = py.detach(|| Some(self.games.next()?.map(|game| columns(game, self.actions))));
        let next = next.transpose().map_err(failure)?;
        Ok(next.map(|columns| columns.map(|bytes| PyByteArray::new(py, &bytes))))
    }
}
