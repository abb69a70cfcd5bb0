//! A search that someone watches: it shows its lines, can be stopped, and is never waited for long.

use std::time::{Duration, Instant};

use chuhe_engine::{Control, Report};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, RuleSet};

use crate::{Client, Fault, Findings, Kind, Reply, Request};

/// How often the control is looked at, and news passed on.
const GLANCE: Duration = Duration::from_millis(20);
/// An engine that runs this far over its time is told to stop.
const OVERRUN: Duration = Duration::from_millis(50);
const TIME_FOR_A_FIRST_MOVE: Duration = Duration::from_millis(30);

#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Order {
    pub time: Duration,
    pub lines: usize,
    /// How long an answer to `stop` may take.
    pub patience: Duration,
}

#[doc(hidden)]
pub struct Thought {
    /// The move as the engine wrote it, unless it gave none.
    pub text: Option<String>,
    /// That move, if it is legal.
    pub best: Option<Move>,
    pub report: Report,
}

impl Client {
    /// Has the engine make a first move, to see how it numbers the ranks.
    pub fn find_ranks(&mut self, rules: RuleSet, patience: Duration) -> Result<(), Fault> {
        let order = Order { time: TIME_FOR_A_FIRST_MOVE, lines: 1, patience };
        let thought = self.think(&Game::new(rules), order, &Control::new(), &mut |_| ())?;
        self.learn_ranks(rules, &thought.text.unwrap_or_default());
        Ok(())
    }

    /// Sets an option that the engine may not have.
    pub fn suggest(&mut self, name: &str, value: &str) {
        if self.declared(name).is_some_and(|option| option.admits(value)) {
            self.offer_option(name, value);
        }
    }

    pub fn think(
        &mut self,
        game: &Game,
        order: Order,
        control: &Control,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Thought, Fault> {
        if let Some(&Kind::Spin { max, .. }) = self.declared("MultiPV").map(|option| &option.kind) {
            self.suggest("MultiPV", &max.min(order.lines as i64).to_string());
        }
        // Whatever is still to come of the last search would be taken for this one's.
        self.synchronize()?;
        self.process.skip_old_lines();
        self.send_position(game);
        let request = Request { move_time: Some(order.time), ..Request::default() };
        // Some UCCI engines count milliseconds without saying so, and seconds are too coarse. Only
        // those that know no more than a league asks may not know `stop`.
        let is_timed_by_us = !self.counts_milliseconds && self.dialect.answers_isready;
        let go = self.go_command(game.turn(), &request);
        self.process.send(if is_timed_by_us { "go infinite" } else { &go });

        let mut findings = Findings::new(game.position(), self.dialect.ranks, order.lines);
        let text = self.listen(order, control, &mut findings, progress)?.text;
        let best = self
            .dialect
            .ranks
            .read_in(game.position(), &text)
            .filter(|&mv| game.position().is_legal(mv));
        let is_a_move = !matches!(text.as_str(), "(none)" | "none" | "0000" | "resign");
        Ok(Thought { text: is_a_move.then_some(text), best, report: findings.report(best) })
    }

    fn listen(
        &mut self,
        Order { time, patience, .. }: Order,
        control: &Control,
        findings: &mut Findings,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Reply, Fault> {
        let started = Instant::now();
        let (mut heard_at, mut told_at) = (started, started);
        let (mut stopped_at, mut is_pinged, mut has_news) = (None, false, false);
        // UCCI answers a `stop` that came too late with `nobestmove`.
        let mut may_be_late =
            std::mem::take(&mut self.was_stopped) && !self.dialect.answers_isready;
        let mut reply = Reply::default();
        loop {
            if let Some((line, arrived)) = self.process.next_line(GLANCE)? {
                (heard_at, is_pinged) = (arrived, false);
                has_news |= findings.hear(&line, arrived - started);
                let is_stale = line == "nobestmove" && std::mem::take(&mut may_be_late);
                if !is_stale && reply.read(&line).is_some() {
                    return Ok(reply);
                }
            }
            if has_news && told_at.elapsed() >= GLANCE {
                Some(findings.report(None))
                    .filter(|report| !report.lines.is_empty())
                    .inspect(|report| progress(report));
                (told_at, has_news) = (Instant::now(), false);
            }
            let silence = heard_at.elapsed();
            match stopped_at {
                None if control.is_stopped() || started.elapsed() >= time + OVERRUN => {
                    self.process.send("stop");
                    (stopped_at, self.was_stopped) = (Some(Instant::now()), true);
                }
                Some(at) if at.elapsed() > patience => {
                    return Err(Fault::Silent { awaited: "bestmove", waited: started.elapsed() });
                }
                // A long search is not waited out to learn that the engine has hung.
                None if is_pinged && silence > 3 * patience => {
                    return Err(Fault::Silent { awaited: "readyok", waited: silence });
                }
                None if !is_pinged && silence > patience && self.dialect.answers_isready => {
                    self.process.send("isready");
                    is_pinged = true;
                }
                _ => {}
            }
        }
    }
}
