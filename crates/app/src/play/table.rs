//! The room of one game: who is seated, what they ask, and what they are shown.

use chuhe_store::played::{GameRecord, Seat};
use web_time::Instant;

use super::actions::Action;
use super::computer;
use super::live::Live;
use super::page::{GameMessage, GameRequest, Page};
use crate::error::{ApiError, ErrorCode};
use crate::host::Visitor;
use crate::job::Report;
use crate::position::WrittenMove;
use crate::room::{Effect, Effects, Event, JobId, PageId, Room, from_json};

pub(crate) struct Table {
    id: String,
    /// None until a page has been seated.
    live: Option<Live>,
    pages: Vec<Page>,
    /// The page that waits for the game to be read, with its key. The owner needs none.
    arriving: Option<(PageId, Option<String>)>,
    /// The request that waits for its change to be saved.
    asking: Option<(PageId, Option<u32>)>,
    is_loading: bool,
}

/// The same answer whether or not the game exists.
fn bad_link() -> ApiError {
    ApiError::new(ErrorCode::Forbidden, "this link opens no game")
}

fn turn_away(page: PageId, error: ApiError, effects: &mut Effects) {
    // A browser hides why a handshake failed, so refusals go over the socket.
    effects.send(page, &GameMessage::Refused { error });
    effects.push(Effect::Dismiss(page));
}

impl Room for Table {
    fn handle(&mut self, event: Event, now: Instant, effects: &mut Effects) {
        match event {
            Event::Joined { page, visitor: Visitor::Guest, key: None } => {
                turn_away(page, bad_link(), effects)
            }
            Event::Joined { page, key, .. } => {
                self.arriving = Some((page, key));
                // Another server on the same folder may have moved on.
                self.load(effects);
            }
            Event::Changed => self.load(effects),
            Event::Loaded(stored) => self.loaded(*stored, effects),
            Event::Left(page) => {
                if let Some(index) = self.pages.iter().position(|seated| seated.id == page) {
                    effects.stop(&mut self.pages.swap_remove(index).hint);
                    self.tell_all();
                }
            }
            Event::Heard(page, text) => self.obey(page, &text, now, effects),
            Event::Saved(saved) => self.saved(saved, now, effects),
            Event::Reported(job, report) if report.is_last() => {
                self.hear(job, report, now, effects)
            }
            Event::Reported(..) | Event::Woken => {}
        }
        self.advance(now, effects);
    }

    fn wake_at(&self) -> Option<Instant> {
        self.live.as_ref()?.wake_at()
    }

    fn is_idle(&self) -> bool {
        self.pages.is_empty() && !self.is_loading && self.live.as_ref().is_none_or(Live::is_at_rest)
    }
}

impl Table {
    pub(crate) fn new(id: String) -> Self {
        Self { id, live: None, pages: Vec::new(), arriving: None, asking: None, is_loading: false }
    }

    fn load(&mut self, effects: &mut Effects) {
        self.is_loading = true;
        effects.push(Effect::Load(self.id.clone()));
    }

    fn tell_all(&mut self) {
        self.pages.iter_mut().for_each(|page| page.is_behind = true);
    }

    fn loaded(&mut self, stored: Result<GameRecord, ApiError>, effects: &mut Effects) {
        self.is_loading = false;
        if let Some((page, key)) = self.arriving.take() {
            let seat = match (key, &stored) {
                (None, Ok(_)) => Ok(Seat::Owner),
                (Some(key), Ok(record)) => record.seat(&key).ok_or_else(bad_link),
                (Some(_), Err(error)) if error.code == ErrorCode::NotFound => Err(bad_link()),
                (_, Err(error)) => Err(error.clone()),
            };
            match seat {
                Ok(seat) => self.pages.push(Page::new(page, seat)),
                // A stranger sets no clock going.
                Err(error) => return turn_away(page, error, effects),
            }
        }
        self.tell_all();
        let revision = self.live.as_ref().map(|live| live.sitting.record.revision);
        if stored.as_ref().is_ok_and(|stored| Some(stored.revision) == revision) {
            return;
        }
        self.live.take().iter_mut().for_each(|live| live.stop_searches(effects));
        match stored {
            Ok(record) => self.live = Some(Live::new(record)),
            Err(error) => {
                for mut page in self.pages.drain(..) {
                    effects.stop(&mut page.hint);
                    turn_away(page.id, error.clone(), effects);
                }
            }
        }
    }

    fn obey(&mut self, page: PageId, text: &str, now: Instant, effects: &mut Effects) {
        let page = self.pages.iter_mut().find(|seated| seated.id == page);
        let Some((page, live)) = page.zip(self.live.as_mut()) else { return };
        let GameRequest { id, action } = match from_json(text) {
            Ok(request) => request,
            Err(unreadable) => return page.answer(None, Err(unreadable), effects),
        };
        match action {
            Action::Hint => {
                let allowed = live.sitting.allow_hint(page.seat);
                if allowed.is_ok() && page.hint.is_none() {
                    page.hint = Some(effects.start(computer::hint(&live.sitting.record)));
                }
                page.answer(id, allowed, effects);
            }
            Action::Sync => (page.done, page.is_behind) = (id, true),
            _ => {
                let taken = live.act(page.seat, action, now, effects);
                if live.is_saving() {
                    self.asking = Some((page.id, id));
                } else {
                    page.answer(id, taken, effects);
                    self.tell_all();
                }
            }
        }
    }

    fn saved(&mut self, saved: Result<(), ApiError>, now: Instant, effects: &mut Effects) {
        self.live.iter_mut().for_each(|live| live.saved(&saved, now, effects));
        let is_stale = saved.as_ref().is_err_and(|error| error.code == ErrorCode::Stale);
        if let Some((asker, id)) = self.asking.take()
            && let Some(page) = self.pages.iter_mut().find(|page| page.id == asker)
        {
            page.answer(id, saved, effects);
        }
        self.tell_all();
        if is_stale {
            self.load(effects);
        }
    }

    fn hear(&mut self, job: JobId, report: Report, now: Instant, effects: &mut Effects) {
        if let Some(page) = self.pages.iter_mut().find(|page| page.hint == Some(job)) {
            page.hint = None;
            let Some(live) = &self.live else { return };
            let written = |(mv, _)| WrittenMove::of(live.sitting.record.game.position(), mv);
            match report.choice().map(written) {
                Ok(mv) => effects.send(page.id, &GameMessage::Hint { mv }),
                Err(error) => page.answer(None, Err(error), effects),
            }
        } else if self.live.as_mut().is_some_and(|live| live.hear(job, report, now, effects)) {
            self.tell_all();
        }
    }

    /// Lets the game go on and shows it, unless the store has yet to answer.
    fn advance(&mut self, now: Instant, effects: &mut Effects) {
        let Some(live) = self.live.as_mut().filter(|live| !self.is_loading && !live.is_saving())
        else {
            return;
        };
        let was_in_trouble = live.trouble.is_some();
        let seats: Vec<_> = self.pages.iter().map(|page| page.seat).collect();
        live.advance(&seats, now, effects);
        if live.is_saving() {
            return;
        }
        for page in &mut self.pages {
            if page.is_behind || live.trouble.is_some() != was_in_trouble {
                page.show(live, &seats, now, effects);
            }
        }
    }
}
