//! Adding what a backup holds to what the store has. Nothing is taken away, and doing it a second
//! time changes nothing.

use chuhe_rules::defined::Definition;
use rusqlite::{Connection, params};
use serde::Serialize;

use super::played::PlayedRow;
use super::{Connections, Item};
use crate::error::Error;
use crate::library::{self, Changes, NewGame, Source};
use crate::practice::{self, Card, KeptProblem, SetHeading};
use crate::{own_games, room};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RestoreCounts {
    /// Played games that were new, or had gained moves or notes.
    pub played: u64,
    /// Games that were new to the library.
    pub library: u64,
    /// Problems that were new to their sets.
    pub problems: u64,
    /// Lessons' steps, puzzles and problems that were not yet solved here.
    pub solved: u64,
    /// Games of either kind that were here already.
    pub known: u64,
    /// Games that cannot be read, and were left out.
    pub damaged: u64,
}

/// Saves `items` and counts them. Returns the ids of the played games that have changed.
pub fn restore(
    store: &mut Connections,
    items: Vec<Item>,
    counts: &mut RestoreCounts,
) -> Result<Vec<String>, Error> {
    let (mut played, mut games, mut solved) = (Vec::new(), Vec::new(), Vec::new());
    let (mut problems, mut cards, mut tries) = (Vec::new(), Vec::new(), Vec::new());
    for item in items {
        match item {
            Item::Played { game, notes } => played.push((*game, notes)),
            Item::Library { pgn, source, mut paths } => match library::parse(&pgn) {
                Ok(record) => {
                    if paths.is_empty() {
                        paths.extend(source.iter().map(|(name, _)| name.clone()));
                    }
                    let source = source.map(|(name, identity)| Source::known_as(&name, &identity));
                    games.push((NewGame::new(&record), source, paths));
                }
                Err(_) => counts.damaged += 1,
            },
            Item::Solved { learner, exercise, at } => solved.push((learner, exercise, at)),
            Item::Tried { learner, puzzle, clean, at } => tries.push((learner, puzzle, clean, at)),
            Item::Problem { set, problem } => match library::parse(&problem.pgn) {
                Ok(_) => problems.push((set, problem)),
                Err(_) => counts.damaged += 1,
            },
            Item::Card(card) => cards.push(card),
            Item::Definition { text } => match Definition::parse(&text) {
                Ok(game) => own_games::add(store.games, game)?,
                Err(_) => counts.damaged += 1,
            },
        }
    }
    *counts = room::write(store.learn, |learn| restore_practice(learn, problems, cards, *counts))?;
    counts.solved += room::write(store.learn, |learn| -> Result<_, Error> {
        let mut keep_earlier = learn.prepare(
            "INSERT INTO first_tries VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET is_clean = ?3, tried_at = ?4 WHERE ?4 < tried_at",
        )?;
        tries.into_iter().try_for_each(|tried| keep_earlier.execute(tried).map(drop))?;
        let mut insert = learn.prepare("INSERT OR IGNORE INTO solved VALUES (?, ?, ?)")?;
        let add = |(learner, exercise, at)| insert.execute(params![learner, exercise, at]);
        Ok(solved.into_iter().map(add).sum::<Result<usize, _>>()? as u64)
    })?;
    let mut sum = *counts;
    let kept = room::write(store.games, |store| restore_played(store, played, &mut sum))?;
    library::backlog::finish(store.library)?;
    *counts = Changes::make(store.library, |changes| {
        for Kept { id, is_changed, notes } in &kept {
            match notes.as_ref().map(|notes| library::add_notes(changes.library, id, notes)) {
                Some(Err(Error::Damaged(..))) => sum.damaged += 1,
                noted if noted.clone().transpose()? == Some(true) || *is_changed => sum.played += 1,
                _ => sum.known += 1,
            }
        }
        for (game, source, paths) in games {
            let id = if let Some(id) = library::identical(changes.library, &game)? {
                sum.known += 1;
                id
            } else {
                let label = source.map(|source| source.label(changes.library)).transpose()?;
                sum.library += 1;
                changes.insert(game, &label.unwrap_or_default())?
            };
            paths.iter().try_for_each(|path| library::folders::file(changes.library, id, path))?;
        }
        Ok(sum)
    })?;
    Ok(kept.into_iter().filter(|game| game.is_changed).map(|game| game.id).collect())
}

fn restore_practice(
    learn: &Connection,
    problems: Vec<(SetHeading, KeptProblem)>,
    cards: Vec<Card>,
    mut counts: RestoreCounts,
) -> Result<RestoreCounts, Error> {
    for (set, problem) in problems {
        counts.problems += practice::append(learn, &set, &[problem])?.1 as u64;
    }
    for card in cards {
        match practice::merge_card(learn, card)? {
            Some(is_newly_solved) => counts.solved += u64::from(is_newly_solved),
            None => counts.damaged += 1,
        }
    }
    Ok(counts)
}

struct Kept {
    id: String,
    is_changed: bool,
    notes: Option<String>,
}

fn restore_played(
    store: &Connection,
    games: Vec<(PlayedRow, Option<String>)>,
    counts: &mut RestoreCounts,
) -> Result<Vec<Kept>, Error> {
    let mut kept = Vec::new();
    for (game, notes) in games {
        store.execute_batch("SAVEPOINT game")?;
        match game.restore(store) {
            Ok((id, is_changed)) => kept.push(Kept { id, is_changed, notes }),
            Err(Error::Damaged(..)) => {
                store.execute_batch("ROLLBACK TO game")?;
                counts.damaged += 1;
            }
            Err(error) => return Err(error),
        }
        store.execute_batch("RELEASE game")?;
    }
    Ok(kept)
}
