//! The engine, for a Worker.

use std::time::Duration;

use chuhe_engine::review::USUAL_NODES;
use chuhe_engine::{Control, Engine, Level, Limits, MateSearch, Odds, Report, Score, Solution};
use chuhe_rules::referee::Game;
use chuhe_rules::{MoveList, Position, Side};
use js_sys::Function;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::failure::{Thrown, bad_argument, failure, from_json, to_json};
use crate::game::{Line, require_unfinished};

const USUAL_MILLISECONDS: f64 = 1000.0;
const SOLVING_MILLISECONDS: f64 = 30_000.0;
const SOLVING_MOVES: u32 = 30;
/// The most that JavaScript counts exactly.
const MOST_NODES: u64 = 1 << 53;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
enum Task {
    ChooseMove {
        time: Option<f64>,
        depth: Option<u16>,
        nodes: Option<u64>,
        level: Option<u8>,
        seed: u64,
    },
    Analyse {
        time: Option<f64>,
        depth: Option<u16>,
        nodes: Option<u64>,
        lines: Option<usize>,
    },
    Review {
        nodes: Option<u64>,
    },
    Solve {
        time: Option<f64>,
        max_moves: Option<u32>,
        checks_only: Option<bool>,
    },
}

fn within<T: PartialOrd + From<u8> + std::fmt::Display>(
    name: &str,
    value: T,
    most: T,
) -> Thrown<T> {
    match T::from(1) <= value && value <= most {
        true => Ok(value),
        false => Err(bad_argument(format!("{name} must be from 1 to {most}, not {value}"))),
    }
}

fn duration(milliseconds: f64) -> Thrown<Duration> {
    Ok(Duration::from_secs_f64(within("time", milliseconds, 1e12)? / 1e3))
}

fn limits(time: Option<f64>, depth: Option<u16>, nodes: Option<u64>) -> Thrown<Limits> {
    let mut limits = Limits::default();
    if let Some(depth) = depth {
        limits = limits.depth(within("depth", depth, u16::MAX)?.into());
    }
    if let Some(nodes) = nodes {
        limits = limits.nodes(within("nodes", nodes, MOST_NODES)?);
    }
    let usual = (limits == Limits::default()).then_some(USUAL_MILLISECONDS);
    Ok(time.or(usual).map(duration).transpose()?.into_iter().fold(limits, Limits::move_time))
}

fn analysis(game: &Game, report: &Report) -> Value {
    let odds = Odds::of(game.position());
    let lines = report.lines.iter().map(|line| {
        let (centipawns, mate) = match line.score {
            Score::Centipawns(lead) => (Some(lead), None),
            Score::Mate(moves) => (None, Some(moves)),
        };
        json!({ "moves": game.position().write_line(&line.moves), "centipawns": centipawns, "mate": mate, "chances": odds.expected_result(line.score) })
    });
    json!({ "lines": Vec::from_iter(lines), "depth": report.depth, "nodes": report.nodes })
}

#[wasm_bindgen]
pub struct Searcher(Engine);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new(hash_megabytes: f64) -> Thrown<Searcher> {
        let mut engine = Engine::new();
        engine.set_tables(Some(chuhe_tables::Tables::new()));
        engine.set_hash_megabytes(within(
            "hashMb",
            hash_megabytes,
            Engine::MAX_HASH_MEGABYTES as f64,
        )? as usize);
        Ok(Self(engine))
    }

    pub fn run(
        &mut self,
        line: &str,
        task: &str,
        #[wasm_bindgen(unchecked_param_type = "(progress: string) => void")] tell: &Function,
    ) -> Thrown<String> {
        let (game, control) = (from_json::<Line>(line)?.game()?, Control::new());
        let tell = |progress: Value| drop(tell.call1(&JsValue::NULL, &to_json(&progress).into()));
        Ok(to_json(&match from_json(task)? {
            Task::ChooseMove { time, depth, nodes, level, seed } => {
                require_unfinished(&game)?;
                let level =
                    within("level", level.map_or(Level::ALL.len(), usize::from), Level::ALL.len())?;
                let report = self.0.play(
                    &game,
                    Level::ALL[level - 1],
                    &limits(time, depth, nodes)?,
                    &control,
                    seed,
                );
                let best =
                    report.best_move().ok_or_else(|| failure("game-over", "there is no move"))?;
                json!(game.position().write_move(best))
            }
            Task::Analyse { time, depth, nodes, lines } => {
                let limits = limits(time, depth, nodes)?.lines(within(
                    "lines",
                    lines.unwrap_or(1),
                    MoveList::CAPACITY,
                )?);
                analysis(
                    &game,
                    &self
                        .0
                        .search(&game, &limits, &control, |report| tell(analysis(&game, report))),
                )
            }
            Task::Review { nodes } => self.review(&game, nodes.unwrap_or(USUAL_NODES), &tell)?,
            Task::Solve { time, max_moves, checks_only } => {
                let most =
                    within("maxMoves", max_moves.unwrap_or(SOLVING_MOVES), MateSearch::MAX_MOVES)?;
                let search = MateSearch::new(most).checks_only(checks_only == Some(true));
                let search = search.time(duration(time.unwrap_or(SOLVING_MILLISECONDS))?);
                match search.solve(game.position(), &control, |_| {}) {
                    Solution::Mate { moves, line, is_shortest, .. } => {
                        json!({ "mate": moves, "moves": game.position().write_line(&line), "proved": is_shortest })
                    }
                    Solution::NoMate { within, .. } if within >= most => {
                        json!({ "mate": null, "moves": [], "proved": true })
                    }
                    _ => json!({ "mate": null, "moves": [], "proved": false }),
                }
            }
        }))
    }

    fn review(&mut self, game: &Game, nodes: u64, tell: &dyn Fn(Value)) -> Thrown<Value> {
        let (nodes, positions) = (within("nodes", nodes, MOST_NODES)?, game.positions().len());
        let mut searched = 0;
        let review = self.0.review(game, nodes, &Control::new(), |_, _| {
            searched = positions.min(searched + 1);
            tell(json!(searched as f64 / positions as f64));
        });
        let review = review.ok_or_else(|| bad_argument("the review was stopped"))?;
        let moves = review.moves.iter().zip(game.positions()).map(|(reviewed, before)| {
            json!({
                "side": reviewed.side,
                "played": before.write_move(reviewed.played),
                "chances": reviewed.after.chances_by(reviewed.odds, reviewed.side),
                "loss": reviewed.loss,
                "verdict": reviewed.verdict.map(|verdict| verdict.name()),
                "better": before.write_line(&reviewed.better),
            })
        });
        let accuracy =
            json!({ "red": review.accuracy(Side::Red), "black": review.accuracy(Side::Black) });
        Ok(json!({ "moves": Vec::from_iter(moves), "accuracy": accuracy }))
    }
}
