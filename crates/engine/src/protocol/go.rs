//! The arguments of `go`.

use std::time::Duration;

use chuhe_rules::Side;

use super::excerpt;
use crate::{Limits, TimeLeft};

const DEEPEST_PERFT: u32 = 16;

/// Larger numbers mean "no limit" as well as this does, and would overflow a clock.
const LARGEST_NUMBER: f64 = 1e12;

/// The GUI waits for a move even after a `go` that makes no sense.
const TIME_AFTER_MISTAKE: Duration = Duration::from_millis(200);

/// A clock as the GUI gave it, in the protocol's unit.
#[derive(Clone, Copy, Debug, Default)]
struct ClockReading {
    time: Option<f64>,
    increment: Option<f64>,
}

/// What a `go` asks for.
#[derive(Debug, Default)]
pub struct Go {
    pub ponder: bool,
    pub infinite: bool,
    pub draw_offered: bool,
    pub depth: Option<u32>,
    pub perft: Option<u32>,
    pub search_moves: Vec<String>,
    /// The first thing that was wrong with the command.
    pub mistake: Option<String>,
    nodes: Option<u64>,
    mate: Option<u32>,
    move_time: Option<f64>,
    byoyomi: Option<f64>,
    moves_to_go: Option<u32>,
    /// UCI's clocks, by side.
    clocks: [ClockReading; 2],
    /// UCCI's clock, which is the mover's.
    own_clock: ClockReading,
}

impl Go {
    pub fn parse(text: &str) -> Self {
        let mut go = Self::default();
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            match word {
                "ponder" => go.ponder = true,
                "infinite" => go.infinite = true,
                "draw" => go.draw_offered = true,
                "searchmoves" => {
                    // Some GUIs put more keywords after the moves.
                    while let Some(mv) = words.next_if(|word| !is_keyword(word)) {
                        go.search_moves.push(mv.to_owned());
                    }
                }
                // From an older UCCI.
                "depth" if words.peek() == Some(&"infinite") => {}
                name => {
                    let number = words.peek().and_then(|word| read_number(word));
                    words.next_if(|_| number.is_some());
                    if let Err(mistake) = go.set(name, number) {
                        go.mistake.get_or_insert(mistake);
                    }
                }
            }
        }
        go
    }

    fn set(&mut self, name: &str, number: Option<f64>) -> Result<(), String> {
        let whole = number.map(|number| number as u32);
        match name {
            "perft" if whole > Some(DEEPEST_PERFT) => {
                return Err(format!("perft goes no deeper than {DEEPEST_PERFT}"));
            }
            "perft" => self.perft = whole,
            "depth" => self.depth = whole,
            "mate" => self.mate = whole,
            "nodes" => self.nodes = number.map(|number| number as u64),
            "movetime" => self.move_time = number,
            "byoyomi" => self.byoyomi = number,
            "movestogo" => self.moves_to_go = whole,
            "wtime" => self.clocks[Side::Red.index()].time = number,
            "btime" => self.clocks[Side::Black.index()].time = number,
            "winc" => self.clocks[Side::Red.index()].increment = number,
            "binc" => self.clocks[Side::Black.index()].increment = number,
            "time" => self.own_clock.time = number,
            "increment" => self.own_clock.increment = number,
            "opptime" | "oppincrement" | "oppmovestogo" => {}
            _ => return Err(format!("go does not take {}", excerpt(name))),
        }
        number.map(drop).ok_or_else(|| format!("go {name} needs a number"))
    }

    /// Whether the search has no end of its own.
    pub fn is_open_ended(&self) -> bool {
        let has_clock = self.clocks.iter().any(|clock| clock.time.or(clock.increment).is_some());
        self.infinite || !(has_clock || self.has_limit(self.own_clock) || self.mistake.is_some())
    }

    /// Whether a move to play is wanted, rather than an analysis or a mate.
    pub fn is_for_play(&self) -> bool {
        !self.infinite && self.mate.is_none() && (self.ponder || !self.is_open_ended())
    }

    fn has_limit(&self, clock: ClockReading) -> bool {
        let times = [self.move_time, self.byoyomi, clock.time, clock.increment];
        times.iter().any(Option::is_some)
            || self.depth.or(self.mate).is_some()
            || self.nodes.is_some()
    }

    /// The limits on `turn`'s search. `ucci_unit` is the unit of `time` and `increment`.
    pub fn limits(&self, turn: Side, ucci_unit: Duration) -> Limits {
        let millisecond = Duration::from_millis(1);
        let (clock, unit) = match self.own_clock {
            ClockReading { time: None, increment: None } => {
                (self.clocks[turn.index()], millisecond)
            }
            own => (own, ucci_unit),
        };
        let mut limits = Limits::default();
        if self.is_open_ended() {
            return limits;
        }
        if !self.has_limit(clock) {
            return limits.move_time(TIME_AFTER_MISTAKE);
        }
        // Where there is no such mate, the search must still end. Pruning can hide one for a while.
        let depth_for_mate = self.mate.map(|moves| moves.saturating_mul(4).saturating_add(8));
        if let Some(depth) = self.depth.or(depth_for_mate) {
            limits = limits.depth(depth.max(1));
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(nodes.max(1));
        }
        if let Some(moves) = self.mate {
            limits = limits.mate(moves.max(1));
        }
        if let Some(time) = self.move_time {
            limits = limits.move_time(millisecond.mul_f64(time));
        }
        if clock.time.or(clock.increment).or(self.byoyomi).is_some() {
            let in_unit = |time: Option<f64>| unit.mul_f64(time.unwrap_or(0.0));
            let left = TimeLeft::new(in_unit(clock.time))
                .increment(in_unit(clock.increment))
                .byoyomi(in_unit(self.byoyomi))
                .moves_to_go(self.moves_to_go.unwrap_or(0));
            limits = limits.clock(left);
        }
        limits
    }
}

fn is_keyword(word: &str) -> bool {
    matches!(word, "ponder" | "infinite" | "draw") || Go::default().set(word, Some(1.0)).is_ok()
}

/// GUIs send negative times after an overrun, and a few send fractions.
fn read_number(word: &str) -> Option<f64> {
    let number: f64 = word.parse().ok().filter(|number: &f64| number.is_finite())?;
    Some(number.clamp(0.0, LARGEST_NUMBER))
}
