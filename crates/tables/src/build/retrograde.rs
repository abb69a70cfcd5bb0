//! Retrograde analysis: a position is won once one move leads to a loss, and lost once all lead
//! to wins. Positions are taken in the order of their values, so distances come out shortest.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;

use chuhe_rules::{Bitboard, Side};

use super::{Builder, DRAWING_CAPTURE, ILLEGAL, MOVES_LEFT, OPEN, VOID};
use crate::TableError;
use crate::placement::Placement;
use crate::value::Value;
use crate::work::Work;

/// The positions whose predecessors have yet to hear of their values.
#[derive(Default)]
pub(super) struct Agenda {
    due: BTreeMap<u16, Vec<u32>>,
    /// The last value dealt with.
    pub now: u16,
    /// If wanted, the open positions that have lost a move.
    pub narrowed: Option<Vec<u32>>,
}

/// What one piece of work has for the agenda: indices, with their values or [`OPEN`].
type News = Vec<(u16, u32)>;

impl Agenda {
    pub fn add(&mut self, news: News) {
        for run in news.chunk_by(|one, other| one.0 == other.0) {
            let list = match run[0].0 {
                OPEN => self.narrowed.get_or_insert_default(),
                value => self.due.entry(value).or_default(),
            };
            list.extend(run.iter().map(|&(_, index)| index));
        }
    }
}

impl Builder<'_> {
    /// Fills in what each position shows by itself and by its captures.
    pub(super) fn survey(&self, agenda: &mut Agenda, work: &mut Work) -> Result<(), TableError> {
        let cast = &self.layout.cast;
        let survey = |index: usize, news: &mut News| {
            let (at, _, occupied) = self.layout.decode(index);
            if occupied.count() as usize != cast.slots.len() {
                return;
            }
            for turn in Side::ALL {
                let (index, cell) = (
                    index + turn.index() * self.layout.per_side,
                    self.first_look(&at, occupied, turn),
                );
                self.cells[index].store(cell, Relaxed);
                if cell != ILLEGAL && cell < OPEN {
                    news.push((cell, index as u32));
                }
            }
        };
        work.share(self.layout.per_side, survey, |news| agenda.add(news))
    }

    #[inline(always)]
    fn first_look(&self, at: &Placement, occupied: Bitboard, turn: Side) -> u16 {
        let cast = &self.layout.cast;
        if cast.is_exposed(at, occupied, !turn, None) {
            return ILLEGAL;
        }
        let capture = self.best_capture(at, occupied, turn);
        let moves = if self.is_partial {
            let stays = |&(slot, to): &_| self.layout.index(&at.with(slot, to), !turn).is_some();
            cast.quiet_moves(*at, turn).filter(stays).count() as u16
        } else {
            cast.of(turn)
                .iter()
                .map(|&slot| cast.ways(at, slot).open(occupied).count() as u16)
                .sum()
        };
        match capture {
            Some(Value::DRAW) => OPEN | DRAWING_CAPTURE | moves,
            Some(value) if value.is_win() => value.0,
            _ if moves == 0 => capture.unwrap_or(Value::MATED).0,
            _ => OPEN | moves,
        }
    }

    /// An illegal position is won for the side to move, so this finds the mates and stalemates.
    pub(super) fn strike_illegal_moves(
        &self,
        agenda: &mut Agenda,
        work: &mut Work,
    ) -> Result<(), TableError> {
        let strike = |index: usize, news: &mut News| {
            if self.cells[index].load(Relaxed) == ILLEGAL {
                self.announce_win(index, ILLEGAL, false, news);
            }
        };
        work.share(self.cells.len(), strike, |news| agenda.add(news))
    }

    /// Works through the agenda and all that follows from it.
    pub(super) fn propagate(&self, agenda: &mut Agenda, work: &mut Work) -> Result<(), TableError> {
        while let Some((value, mut due)) = agenda.due.pop_first() {
            if value == Value::BANS - 1 || value >= VOID - 4 {
                return Err(TableError::TooDeep);
            }
            agenda.now = value;
            // Neighbours have neighbouring predecessors, which are then in the cache.
            due.sort_unstable();
            let notes_narrowing = agenda.narrowed.is_some();
            let announce = |n: usize, news: &mut News| {
                let index = due[n] as usize;
                // A win by a capture may have been overtaken by a shorter one.
                if self.cells[index].load(Relaxed) != value {
                } else if Value(value).is_loss() {
                    self.announce_loss(index, value, news);
                } else {
                    self.announce_win(index, value, notes_narrowing, news);
                }
            };
            work.share(due.len(), announce, |news| agenda.add(news))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn announce_loss(&self, index: usize, value: u16, news: &mut News) {
        let win = value + 1;
        self.layout.predecessors(index, |earlier| {
            let cell = &self.cells[earlier];
            if cell.load(Relaxed) > win && cell.swap(win, Relaxed) > win {
                news.push((win, earlier as u32));
            }
        });
    }

    #[inline(always)]
    fn announce_win(&self, index: usize, value: u16, notes_narrowing: bool, news: &mut News) {
        self.layout.predecessors(index, |earlier| {
            let cell = &self.cells[earlier];
            if cell.load(Relaxed) < OPEN {
            } else if cell.fetch_sub(1, Relaxed) & MOVES_LEFT == 1 {
                let loss = self.longest_capture(earlier).max(value + 1);
                cell.store(loss, Relaxed);
                news.push((loss, earlier as u32));
            } else if notes_narrowing {
                news.push((OPEN, earlier as u32));
            }
        });
    }

    /// For a position all of whose captures lose.
    #[inline(never)]
    fn longest_capture(&self, index: usize) -> u16 {
        let (at, turn, occupied) = self.layout.decode(index);
        self.best_capture(&at, occupied, turn).map_or(0, |value| value.0)
    }
}
