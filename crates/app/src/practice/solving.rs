//! Posing a problem and following its solution. What the record cannot answer goes to the engine.

use chuhe_records::NodeId;
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, Side};
use chuhe_store::database::Database;
use chuhe_store::practice::{self, Try};
use serde::{Deserialize, Serialize};

use super::challenge::{Challenge, Goal, is_faulted};
use super::judge::{Author, Inquiry, Solution, Turn, Wish};
use super::now;
use super::trial::{Judgement, Trial};
use crate::error::{ApiError, ErrorCode};
use crate::host::Host;
use crate::job::{Errand, Task};
use crate::position::WrittenMove;
use crate::position::{History, Step};
use crate::route::{Answer, FromErrand, Id, Json, Response};
use crate::start::Start;
use crate::typescript::Wire;
use crate::view::BoardView;

/// A solver who leaves the record's line shows this many moves of another, at most.
const OWN_MOVES: usize = 6;

/// An answer that is known at once, or one that needs a search.
pub(super) enum Reckoned<T> {
    Known(T),
    Asked(Inquiry),
}

impl<T> Reckoned<T> {
    fn ask(game: &Game, wish: Wish) -> Self {
        Self::Asked(Inquiry { history: History::of(game), wish })
    }
}

impl<T: Serialize + Wire> Answer for Reckoned<T> {
    fn into_response(self) -> Response {
        match self {
            Self::Known(answer) => Json(answer).into_response(),
            Self::Asked(inquiry) => {
                FromErrand::<Json<T>>::from(Errand(Task::Practice(inquiry))).into_response()
            }
        }
    }

    fn type_name() -> String {
        T::type_name()
    }
}

fn load(host: &dyn Host, id: i64) -> Result<Challenge, ApiError> {
    Challenge::read(&practice::problem(&**host.connection(Database::Learn)?, id)?.2.pgn)
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Posed {
    set: i64,
    set_name: String,
    /// Its place in the set, from 1.
    number: usize,
    total: usize,
    title: String,
    #[serde(flatten)]
    start: Start,
    solver: Side,
    goal: Goal,
    /// The other side's move, if the problem begins with one.
    lead: Option<Step>,
    /// Where the solver is to move.
    board: BoardView,
    legal: Vec<Move>,
    pass: Option<Move>,
    /// The move to improve on.
    mistake: Option<Step>,
    /// The comment before the first move, which may give the solution away.
    remark: String,
    /// The set's next problem that is still to do or, after one that is done, simply its next.
    next: Option<i64>,
    /// The next problem of any set that is due.
    next_due: Option<i64>,
}

pub(super) fn pose(host: &dyn Host, Id(id): Id<i64>) -> Result<Json<Posed>, ApiError> {
    let (store, now) = (host.connection(Database::Learn)?, now());
    let (set, heading, kept) = practice::problem(&store, id)?;
    let challenge = Challenge::read(&kept.pgn)?;
    let (record, goal) = (&challenge.record, challenge.goal);

    let listed = practice::problems(&store, set, now)?;
    let number = listed.partition_point(|problem| problem.id <= id);
    let was_solved = listed[..number].last().is_some_and(|problem| problem.solved);
    let next = listed[number..].iter().find(|it| was_solved || !it.solved || it.due_in == Some(0));

    let lead = record.main_line().take(challenge.lead()).last();
    let position = record.position(lead.unwrap_or(NodeId::ROOT));
    let first_step = |node| Some(Step::of(record.start(), record.move_at(node)?));
    let mistake = record.children(NodeId::ROOT).find(|&node| is_faulted(record, node));
    Ok(Json(Posed {
        set,
        set_name: heading.name,
        number,
        total: listed.len(),
        title: kept.title,
        start: Start::of(record.start()),
        solver: challenge.solver,
        goal,
        lead: lead.and_then(first_step),
        board: BoardView::of(&position),
        legal: position.legal_moves().to_vec(),
        pass: position.pass(),
        mistake: mistake.filter(|_| goal == Goal::Better).and_then(first_step),
        remark: record.notes(NodeId::ROOT).comment.clone(),
        next: next.map(|problem| problem.id),
        next_due: practice::next_due(&store, Some(id), now)?,
    }))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct SoFar {
    /// The moves of both sides from the record's start.
    #[serde(default)]
    line: Vec<Move>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct MoveTried {
    #[serde(flatten)]
    so_far: SoFar,
    #[serde(rename = "move")]
    mv: Move,
}

impl Challenge {
    fn game_after(&self, line: &[Move]) -> Result<Game, ApiError> {
        let game = Start::of(self.record.start()).game(&WrittenMove::each(line))?;
        match game.turn() == self.solver {
            true => Ok(game),
            false => Err(ApiError::new(ErrorCode::NotYourTurn, "it is not the solver's turn")),
        }
    }

    pub(super) fn judge(&self, line: &[Move], mv: Move) -> Result<Reckoned<Turn>, ApiError> {
        let (book, mut game) = (self.record.to_game(), self.game_after(line)?);
        let left_book = !is_in(&book, &game);
        game.play_on(mv).map_err(|why| ApiError::refused(why, game.rule_set().variant()))?;
        let is_book = is_in(&book, &game);
        let is_alternative = !is_book && !left_book && line.len() < book.moves().len();
        let known = |judgement, game: &Game, reply| {
            Ok(Reckoned::Known(Turn::of(judgement, game, reply, is_alternative)?))
        };

        // The record is followed even where a referee would have stopped it.
        if let [reply, _, ..] = book.moves().get(game.moves().len()..).unwrap_or_default()
            && is_book
            && self.goal != Goal::Better
        {
            return known(Judgement::Right, &game, Some(*reply));
        }
        if is_book && (game.is_over() || !matches!(self.goal, Goal::Win | Goal::Best)) {
            return known(Judgement::Solved, &game, None);
        }

        let here = [NodeId::ROOT].into_iter().chain(self.record.main_line()).nth(line.len());
        let mut variations =
            here.filter(|_| !left_book).into_iter().flat_map(|node| self.record.children(node));
        let variation = variations.find(|&node| self.record.move_at(node) == Some(mv));
        match (self.goal, variation) {
            (Goal::Line, Some(_)) => return known(Judgement::OtherLine, &game, None),
            (Goal::Line, None) => return known(Judgement::Wrong, &game, None),
            (Goal::Better, Some(node)) if is_faulted(&self.record, node) => {
                return known(Judgement::Wrong, &game, None);
            }
            _ => {}
        }

        let shared = book.moves().iter().zip(line).take_while(|(a, b)| a == b).count();
        let plies = match book.moves().len() {
            0 if self.goal == Goal::Best => 1,
            0 => 2 * OWN_MOVES - 1,
            plies => plies.min(shared + 2 * OWN_MOVES - 1),
        };
        let trial = Trial {
            goal: self.goal,
            is_book,
            is_alternative,
            is_long_enough: game.moves().len() + 1 >= plies,
            is_played_out: game.moves().len() >= shared + 2 * OWN_MOVES - 1,
            must_mate: book.turn() != self.solver && book.position().count_legal_moves() == 0,
        };
        match trial.ending(&game, self.solver) {
            Some(judgement) => known(judgement, &game, None),
            None => Ok(Reckoned::ask(&game, Wish::Judgement(trial))),
        }
    }

    pub(super) fn solution(&self, line: &[Move]) -> Result<Reckoned<Solution>, ApiError> {
        let (book, game) = (self.record.to_game(), self.game_after(line)?);
        if !is_in(&book, &game) || line.len() == book.moves().len() {
            return Ok(Reckoned::ask(&game, Wish::Solution(self.goal)));
        }
        let nodes = self.record.main_line().skip(line.len());
        Ok(Reckoned::Known(Solution {
            steps: Step::line(game.position(), book.moves()[line.len()..].iter().copied()),
            comments: nodes.map(|node| self.record.notes(node).comment.clone()).collect(),
            author: Author::Record,
        }))
    }
}

/// Whether `game` stands where `book` does after as many moves, in whatever order they came.
fn is_in(book: &Game, game: &Game) -> bool {
    book.positions().get(game.moves().len()).is_some_and(|it| it.hash() == game.position().hash())
}

pub(super) fn play(
    host: &dyn Host,
    (Id(id), Json(tried)): (Id<i64>, Json<MoveTried>),
) -> Result<Reckoned<Turn>, ApiError> {
    load(host, id)?.judge(&tried.so_far.line, tried.mv)
}

pub(super) fn solution(
    host: &dyn Host,
    (Id(id), Json(so_far)): (Id<i64>, Json<SoFar>),
) -> Result<Reckoned<Solution>, ApiError> {
    load(host, id)?.solution(&so_far.line)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Tried {
    result: Try,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Comeback {
    /// In how many seconds the problem comes back, if it does.
    due_in: Option<i64>,
}

pub(super) fn note_try(
    host: &dyn Host,
    (Id(id), Json(Tried { result })): (Id<i64>, Json<Tried>),
) -> Result<Json<Comeback>, ApiError> {
    let mut store = host.connection(Database::Learn)?;
    Ok(Json(Comeback { due_in: practice::note_try(&mut store, id, result, now())? }))
}
