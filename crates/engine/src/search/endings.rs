//! Moves and scores from endgame tables.

use std::time::Duration;

use chuhe_rules::Position;
use chuhe_rules::referee::Game;
use chuhe_tables::{Ending, Probe, Tables, Verdict, Wdl};
use web_time::Instant;

use super::Budget;
use crate::value::{DRAW, WIN, win_at};
use crate::{Control, Limits, Line, Report, Score};

/// A search of so many nodes may spend this on tables, once, as they last for many searches.
const EFFORT_A_NODE: Duration = Duration::from_micros(10);
/// For a win whose distance to mate is not known, or which the no-capture limit may forestall.
const KNOWN_WIN: i32 = 3000;

/// The tables for a search. It gives up to half its time to making small ones.
pub(crate) fn prepare(
    tables: &Tables,
    game: &Game,
    (limits, move_overhead): (&Limits, Duration),
    control: &Control,
    threads: usize,
) -> Option<Probe> {
    let (budget, started) = (Budget::new(limits, move_overhead), Instant::now());
    let time = budget.usual.or(budget.most).map_or(Duration::MAX, |time| time / 2);
    let nodes = limits.nodes.or(limits.soft_nodes);
    let by_nodes = nodes.map_or(Duration::MAX, |nodes| EFFORT_A_NODE * nodes.min(1 << 30) as u32);
    let goes_on = || started.elapsed() < time && !control.is_stopped();
    tables.for_search(game.position(), time.min(by_nodes), threads, goes_on)
}

/// What a table says of a position inside the search, which a capture has just reached.
pub(crate) fn value((result, plies): (Wdl, Option<u32>), ply: usize, limit: Option<u32>) -> i32 {
    let in_time = plies.filter(|&plies| limit.is_none_or(|limit| plies <= limit));
    let mate = in_time.map(|plies| win_at(ply + plies as usize)).filter(|&value| value > WIN);
    match result {
        Wdl::Win => mate.unwrap_or(KNOWN_WIN),
        Wdl::Draw => DRAW,
        Wdl::Loss => -mate.unwrap_or(KNOWN_WIN),
    }
}

/// The report on a position that is in the tables. Only drawing moves need a `search`, to tell
/// which of them sets the opponent the hardest task.
pub(crate) fn report(
    (game, ending): (&Game, &Ending),
    limits: &Limits,
    on_report: &mut dyn FnMut(&Report),
    search: impl FnOnce(&Limits, &mut dyn FnMut(&Report)) -> Report,
) -> Report {
    let allowed: Vec<_> = ending.moves.iter().filter(|mv| limits.allows(mv.line[0])).collect();
    let wanted = limits.lines.max(1);
    let checkmates = |verdict: &&&Verdict| {
        let mut after = game.position().clone();
        after.make(verdict.line[0]);
        verdict.result == Wdl::Win && verdict.line.len() == 1 && after.is_check()
    };
    // A stalemate wins as soon, but people expect the checkmate, which any search finds.
    if let Some(mate) = allowed.iter().find(checkmates).filter(|_| wanted == 1) {
        return search(&limits.clone().only([mate.line[0]]), on_report);
    }
    if allowed.first().is_none_or(|best| best.result != Wdl::Draw) {
        let lines: Vec<_> = allowed.into_iter().take(wanted).map(line).collect();
        let depth = lines.first().map_or(0, |line| line.moves.len() as u32);
        let report = Report { depth, selective_depth: depth, lines, ..Report::default() };
        if depth > 0 {
            on_report(&report);
        }
        return report;
    }
    let (draws, losses): (Vec<_>, Vec<_>) =
        allowed.into_iter().partition(|mv| mv.result == Wdl::Draw);
    let corrected = |mut report: Report| {
        report.lines.iter_mut().for_each(|line| line.score = Score::Centipawns(DRAW));
        report
            .lines
            .extend(losses.iter().copied().take(wanted.saturating_sub(draws.len())).map(line));
        report
    };
    let only_draws = limits.clone().only(draws.iter().map(|mv| mv.line[0]));
    corrected(search(&only_draws, &mut |report| on_report(&corrected(report.clone()))))
}

fn line(verdict: &Verdict) -> Line {
    let sign = match verdict.result {
        Wdl::Win => 1,
        Wdl::Draw => 0,
        Wdl::Loss => -1,
    };
    // The shortest way is still the best hope, but against best play the limit draws.
    let score = match sign == 0 || verdict.limit_comes_first {
        true => Score::Centipawns(sign),
        false => Score::Mate(sign * verdict.line.len().div_ceil(2) as i32),
    };
    Line { score, moves: verdict.line.clone() }
}
