//! Spaced repetition: what is known of each problem that has been tried, scheduled by FSRS.

use chrono::DateTime;
use rs_fsrs::{FSRS, Rating, State};
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use super::sets::{self, SetKind};
use crate::error::Error;

const PHASES: [State; 4] = [State::New, State::Learning, State::Review, State::Relearning];
/// The start of the year 3000, past which no time is believed.
const LATEST: i64 = 32_503_680_000;

/// What came of a try at a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Try {
    /// The first wrong move or hint.
    Missed,
    /// Solved after that.
    Finished,
    /// Solved without either.
    Clean,
}

/// Times are in seconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    key: String,
    solved: bool,
    tried_at: i64,
    due_at: Option<i64>,
    phase: u8,
    stability: f64,
    difficulty: f64,
}

impl Card {
    fn of(row: &Row) -> rusqlite::Result<Self> {
        let (key, solved, tried_at, due_at, phase, stability, difficulty) = row.try_into()?;
        Ok(Self { key, solved, tried_at, due_at, phase, stability, difficulty })
    }

    fn is_sound(&self) -> bool {
        let is_time = |time: i64| (0..LATEST).contains(&time);
        let is_rated = self.stability > 0.0 && (1.0..=10.0).contains(&self.difficulty);
        is_time(self.tried_at)
            && self.due_at.is_none_or(is_time)
            && usize::from(self.phase) < PHASES.len()
            && (self.phase == 0 || is_rated)
    }

    /// A problem comes back once it has been missed; a repertoire's line does in any case. Solving
    /// it before its time proves little, and moves nothing.
    fn after(mut self, result: Try, kind: SetKind, now: i64) -> Self {
        let is_due = self.due_at.map_or(kind == SetKind::Repertoire, |due| due <= now);
        self.solved |= result != Try::Missed;
        match result {
            Try::Missed => self.rated(Rating::Again, now),
            Try::Clean if is_due => self.rated(Rating::Good, now),
            _ => self,
        }
    }

    fn rated(self, rating: Rating, now: i64) -> Self {
        let time = |seconds| DateTime::from_timestamp(seconds, 0).unwrap_or_default();
        let before = rs_fsrs::Card {
            state: PHASES[usize::from(self.phase) % PHASES.len()],
            stability: self.stability,
            difficulty: self.difficulty,
            // The clock may have been set back.
            last_review: time(self.tried_at.min(now)),
            ..Default::default()
        };
        let after = FSRS::default().next(before, time(now), rating).card;
        Self {
            tried_at: now,
            due_at: Some(after.due.timestamp()),
            phase: after.state as u8,
            stability: after.stability,
            difficulty: after.difficulty,
            ..self
        }
    }

    fn load(store: &Connection, key: &str) -> rusqlite::Result<Option<Self>> {
        store
            .prepare_cached("SELECT * FROM cards WHERE key = ?")?
            .query_one([key], Self::of)
            .optional()
    }

    fn save(&self, store: &Connection) -> rusqlite::Result<usize> {
        let Self { key, solved, tried_at, due_at, phase, stability, difficulty } = self;
        store
            .prepare_cached("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![key, solved, tried_at, due_at, phase, stability, difficulty])
    }
}

/// Returns in how many seconds the problem comes back, if it does.
pub fn note_try(
    store: &mut Connection,
    problem: i64,
    result: Try,
    now: i64,
) -> Result<Option<i64>, Error> {
    let store = store.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let (_, set, sets::KeptProblem { key, .. }) = sets::problem(&store, problem)?;
    let card = Card::load(&store, &key)?.unwrap_or(Card { key, tried_at: now, ..Card::default() });
    let card = card.after(result, set.kind, now);
    card.save(&store)?;
    store.commit()?;
    Ok(card.due_at.map(|due| (due - now).max(0)))
}

pub(crate) fn all_cards(store: &Connection) -> rusqlite::Result<Vec<Card>> {
    store.prepare("SELECT * FROM cards")?.query_map([], Card::of)?.collect()
}

/// Keeps the later schedule, and what is solved in either. Says whether the problem is newly
/// solved, or nothing if the card is damaged.
pub(crate) fn merge_card(store: &Connection, card: Card) -> rusqlite::Result<Option<bool>> {
    if !card.is_sound() {
        return Ok(None);
    }
    let known = Card::load(store, &card.key)?;
    let was_solved = known.as_ref().is_some_and(|known| known.solved);
    let solved = was_solved || card.solved;
    let lateness = |card: &Card| (card.due_at.is_some(), card.tried_at);
    let later = known.filter(|known| lateness(known) >= lateness(&card)).unwrap_or(card);
    Card { solved, ..later }.save(store)?;
    Ok(Some(solved && !was_solved))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::database::Database;
    use crate::practice::{KeptProblem, SetHeading, add, delete_set, next_due, summary};

    const DAY: i64 = 86_400;
    const START: i64 = 20_000 * DAY;

    /// Three problems, whose ids are 1 to 3.
    fn store_with(kind: SetKind) -> Connection {
        let mut store = Database::Learn.in_memory().unwrap();
        let problem =
            |key: &str| KeptProblem { key: key.into(), title: String::new(), pgn: String::new() };
        let problems = ["a", "b", "c"].map(problem);
        add(&mut store, &SetHeading::new("Set", kind, &problems), &problems).unwrap();
        store
    }

    #[test]
    fn what_is_missed_comes_back_at_growing_intervals() {
        let mut store = store_with(SetKind::Problems);
        let mut note = |id, result, now| note_try(&mut store, id, result, now).unwrap();
        assert_eq!(note(1, Try::Clean, START), None);
        assert_eq!(note(2, Try::Missed, START), Some(60));
        assert_eq!(note(2, Try::Finished, START + 10), Some(50));
        assert_eq!(note(2, Try::Clean, START + 20), Some(40));

        let (mut now, mut waits) = (START + 60, Vec::new());
        for _ in 0..5 {
            waits.push(note(2, Try::Clean, now).unwrap());
            now += waits.last().unwrap();
        }
        assert_eq!(waits[0], DAY);
        assert!(waits.is_sorted_by(|a, b| a < b) && waits[4] > 20 * DAY, "{waits:?}");
        assert!(note(2, Try::Missed, now).unwrap() <= 600);
        let summary = summary(&store, 1, now + 600).unwrap();
        assert_eq!((summary.total, summary.solved, summary.due), (3, 2, 1));
    }

    #[test]
    fn a_line_comes_back_even_if_it_was_known() {
        let mut store = store_with(SetKind::Repertoire);
        assert_eq!(note_try(&mut store, 1, Try::Clean, START), Ok(Some(600)));
        delete_set(&mut store, 1).unwrap();
        assert_eq!(all_cards(&store), Ok(Vec::new()));
    }

    #[test]
    fn skipping_leads_through_all_that_is_due_and_then_ends() {
        let mut store = store_with(SetKind::Problems);
        for (id, at) in [(3, 0), (1, 5), (2, 5)] {
            note_try(&mut store, id, Try::Missed, START + at).unwrap();
        }
        let next = |after, now| next_due(&store, after, START + now).unwrap();
        assert_eq!(next(None, 59), None);
        let order = std::iter::successors(next(None, 99), |&id| next(Some(id), 99));
        assert_eq!(order.collect::<Vec<_>>(), [3, 1, 2]);
    }

    #[test]
    fn merging_keeps_the_later_schedule_and_refuses_nonsense() {
        let store = store_with(SetKind::Problems);
        let new = Card { key: "a".into(), ..Card::default() };
        let missed = new.clone().after(Try::Missed, SetKind::Problems, START);
        assert_eq!(merge_card(&store, missed.clone()), Ok(Some(false)));
        assert_eq!(merge_card(&store, Card { solved: true, ..new }), Ok(Some(true)));
        assert_eq!(merge_card(&store, Card { stability: -1.0, ..missed.clone() }), Ok(None));
        assert_eq!(all_cards(&store), Ok(vec![Card { solved: true, ..missed }]));
    }
}
