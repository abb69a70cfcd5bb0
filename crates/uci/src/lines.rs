//! What an engine says while it searches.

use std::time::Duration;

use chuhe_engine::protocol::Ranks;
use chuhe_engine::{Line, Report, Score};
use chuhe_rules::{AnyPosition, Move, Position};

const MOST_CENTIPAWNS: i32 = 1_000_000;
const MOST_MOVES_TO_MATE: i32 = 10_000;
const MOST_PLIES: usize = 64;

/// An `info` line.
pub(crate) struct Info<'a> {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub score: Option<Score>,
    /// Among the best lines, from 0.
    pub place: usize,
    is_bound: bool,
    moves: &'a [&'a str],
}

impl<'a> Info<'a> {
    pub(crate) fn read(words: &'a [&'a str]) -> Option<Self> {
        let fields = words.strip_prefix(&["info"])?;
        let fields = fields.split(|&word| word == "string" || word == "message").next()?;
        let after = |name| {
            fields.iter().position(|&field| field == name).map_or(&[][..], |at| &fields[at + 1..])
        };
        let number = |name| after(name).first().and_then(|text| text.parse::<u64>().ok());
        let within = |text: &str, most: i32| Some(text.parse::<i32>().ok()?.clamp(-most, most));
        let score = match after("score") {
            ["cp", lead, ..] => within(lead, MOST_CENTIPAWNS).map(Score::Centipawns),
            ["mate", moves, ..] => within(moves, MOST_MOVES_TO_MATE).map(Score::Mate),
            [points, ..] => points.parse().ok().map(Score::from_ucci),
            [] => None,
        };
        Some(Self {
            depth: number("depth").and_then(|depth| depth.try_into().ok()),
            nodes: number("nodes"),
            time: number("time").map(Duration::from_millis),
            score,
            place: number("multipv")
                .unwrap_or(1)
                .saturating_sub(1)
                .try_into()
                .unwrap_or(usize::MAX),
            is_bound: fields.contains(&"lowerbound") || fields.contains(&"upperbound"),
            moves: after("pv"),
        })
    }
}

/// The best lines so far, each cut short where it stops being legal.
#[doc(hidden)]
pub struct Findings<'a> {
    position: &'a AnyPosition,
    ranks: Ranks,
    /// By place. One has no moves if its score came alone.
    lines: Vec<Option<Line>>,
    latest_depth: u32,
    figures: Report,
}

impl<'a> Findings<'a> {
    pub fn new(position: &'a AnyPosition, ranks: Ranks, lines: usize) -> Self {
        Self {
            position,
            ranks,
            lines: vec![None; lines],
            latest_depth: 0,
            figures: Report::default(),
        }
    }

    /// Takes in a line that came `elapsed` into the search, and says whether it was news.
    pub fn hear(&mut self, text: &str, elapsed: Duration) -> bool {
        let words: Vec<&str> = text.split_whitespace().collect();
        let Some(info) = Info::read(&words) else { return false };
        self.latest_depth = info.depth.unwrap_or(self.latest_depth);
        if let Some(nodes) = info.nodes {
            self.figures.nodes = nodes;
            self.figures.elapsed = info.time.filter(|time| !time.is_zero()).unwrap_or(elapsed);
        }
        let moves = self.legal_part(info.moves);
        let Some((score, known)) = info.score.zip(self.lines.get_mut(info.place)) else {
            return false;
        };
        let adds_nothing = |known: &Line| match moves.first() {
            Some(first) => info.is_bound && known.moves.first() == Some(first),
            None => !known.moves.is_empty(),
        };
        if known.as_ref().is_some_and(adds_nothing) {
            return false;
        }
        if info.place == 0 {
            self.figures.depth = self.latest_depth;
        }
        *known = Some(Line::new(score, moves));
        true
    }

    fn legal_part(&self, texts: &[&str]) -> Vec<Move> {
        let mut position = self.position.clone();
        let play = |text: &&str| {
            let mv = self.ranks.read_in(&position, text).filter(|&mv| position.is_legal(mv))?;
            position.make(mv);
            Some(mv)
        };
        texts.iter().take(MOST_PLIES).map_while(play).collect()
    }

    /// With `best`, the move that the engine has settled on, first.
    pub fn report(&self, best: Option<Move>) -> Report {
        let known = || self.lines.iter().flatten();
        let chosen = best.and_then(|best| {
            let own = known().find(|line| line.moves.first() == Some(&best));
            own.cloned().or_else(|| Some(Line::new(known().next()?.score, vec![best])))
        });
        let mut report = self.figures.clone();
        // In the middle of an iteration a move can be in two places.
        for line in chosen.iter().chain(known()).filter(|line| !line.moves.is_empty()) {
            if report.lines.iter().all(|earlier| earlier.moves[0] != line.moves[0]) {
                report.lines.push(line.clone());
            }
        }
        report.lines.truncate(self.lines.len());
        report
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::RuleSet;

    use super::*;

    const TALK: &str = "info depth 3 multipv 1 score cp 30 nodes 900 time 3 pv h3e3 h10g8 a1a9\n\
        info depth 3 multipv 2 score mate -4 pv b1c3\n\
        info depth 4 multipv 1 score cp 99 lowerbound pv h3e3\n\
        info depth 3 multipv 3 score cp 1 pv a4a5\n\
        info string score cp 5 pv a4a5";

    fn lines_of(talk: &str, best: Option<&str>) -> Vec<String> {
        let start = RuleSet::default().start();
        let mut findings = Findings::new(&start, Ranks::FromOne, 2);
        talk.lines().for_each(|line| _ = findings.hear(line, Duration::ZERO));
        let report = findings.report(best.map(|best| best.parse().unwrap()));
        let text =
            |line: &Line| format!("{} {}", line.score, Ranks::FromZero.write_line(&line.moves));
        report.lines.iter().map(text).collect()
    }

    #[test]
    fn lines_are_legal_and_the_chosen_move_leads() {
        assert_eq!(lines_of(TALK, None), ["cp 30 h2e2 h9g7", "mate -4 b0c2"]);
        assert_eq!(lines_of(TALK, Some("b0c2")), ["mate -4 b0c2", "cp 30 h2e2 h9g7"]);
        assert_eq!(lines_of("info depth 2\ninfo score 5", Some("b0c2")), ["cp 20 b0c2"]);
        assert_eq!(lines_of("info depth 2", Some("b0c2")), [""; 0]);
    }

    #[test]
    fn damaged_talk_gives_legal_moves_or_none() {
        let (mut random, start) = (fastrand::Rng::with_seed(1), RuleSet::default().start());
        let odd =
            ["-2147483648", "18446744073709551615", "0", "pv", "mate", "\n", "é", "a0", "@", ""];
        for _ in 0..2000 {
            let mut words: Vec<&str> = TALK.split(' ').collect();
            for _ in 0..4 {
                let at = random.usize(..words.len());
                words[at] = random.choice(odd).unwrap();
            }
            for line in lines_of(&words.join(" "), None) {
                assert!(start.is_legal(line.split(' ').nth(2).unwrap().parse().unwrap()), "{line}");
            }
        }
    }
}
