//! Asking a running engine for a move or a count.

use std::time::{Duration, Instant};

use chuhe_engine::Score;
use chuhe_engine::protocol::Protocol;
use chuhe_rules::referee::{Clock, Game};
use chuhe_rules::{Move, Position, Side};

use crate::lines::Info;
use crate::{Client, Fault};

/// The arguments of a `go`.
#[derive(Clone, Copy, Debug, Default)]
#[doc(hidden)]
pub struct Request {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub move_time: Option<Duration>,
    /// The mover's clock, then the opponent's.
    pub clocks: Option<[Clock; 2]>,
    pub draw_offered: bool,
    /// How long to wait for the answer.
    pub timeout: Duration,
}

impl Request {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, ..Self::default() }
    }
}

/// An engine's answer, with the last figures that it gave on the way.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Reply {
    /// The move as the engine wrote it.
    pub text: String,
    /// What that reads as; it may be illegal.
    pub best_move: Option<Move>,
    pub resigns: bool,
    /// It offers a draw, or accepts the one on offer.
    pub wants_draw: bool,
    pub score: Option<Score>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// The time at which it had searched those nodes, by its own account.
    pub reported_time: Option<Duration>,
    pub elapsed: Duration,
}

impl Client {
    pub fn search(&mut self, game: &Game, request: &Request) -> Result<Reply, Fault> {
        self.process.skip_old_lines();
        self.send_position(game);
        let go = self.go_command(game.turn(), request);
        let started = Instant::now();
        self.process.send(&go);
        let mut reply = Reply::default();
        let ((), elapsed) =
            self.process
                .read_until("bestmove", started, request.timeout, |line| reply.read(line))?;
        Ok(Reply {
            best_move: self.dialect.ranks.read_in(game.position(), &reply.text),
            elapsed,
            ..reply
        })
    }

    /// The engine's `go perft` count, and how long it took.
    pub fn perft(
        &mut self,
        game: &Game,
        depth: u32,
        timeout: Duration,
    ) -> Result<(u64, Duration), Fault> {
        self.send_position(game);
        let started = Instant::now();
        self.process.send(&format!("go perft {depth}"));
        self.process.read_until("perft count", started, timeout, |line| {
            line.strip_prefix("Nodes searched:")?.trim().parse().ok()
        })
    }

    pub(crate) fn send_position(&mut self, game: &Game) {
        // UCCI engines expect to start from the last capture. With drops, a repetition can span one.
        let is_cut = self.dialect.protocol == Protocol::Ucci
            && !game.rule_set().variant().has_hands()
            && !game.rule_set().is_defined();
        let plies = game.moves().len();
        let first =
            if is_cut { plies.saturating_sub(game.position().quiet_plies().into()) } else { 0 };
        let mut command = format!("position fen {}", game.positions()[first].fen());
        if first < plies {
            command += " moves ";
            command +=
                &self.dialect.ranks.write_in(&game.positions()[first], &game.moves()[first..]);
        }
        self.process.send(&command);
    }

    pub(crate) fn go_command(&self, turn: Side, request: &Request) -> String {
        let is_uci = self.dialect.protocol == Protocol::Uci;
        let unit = if self.counts_milliseconds { 1 } else { 1000 };
        let units = |time: Duration| time.as_millis() / unit;
        let mut words = vec!["go".to_owned()];
        words.extend((request.draw_offered && !is_uci).then(|| "draw".to_owned()));
        if let Some([own, other]) = request.clocks {
            let keywords = match (is_uci, turn) {
                (true, Side::Red) => [("wtime", "winc"), ("btime", "binc")],
                (true, Side::Black) => [("btime", "binc"), ("wtime", "winc")],
                (false, _) => [("time", "increment"), ("opptime", "oppincrement")],
            };
            for (clock, (time, increment)) in [own, other].into_iter().zip(keywords) {
                // To many engines a time of zero means no clock at all.
                words.push(format!("{time} {}", units(clock.main_time()).max(1)));
                words.push(format!("{increment} {}", units(clock.control().increment())));
            }
        }
        words.extend(request.move_time.map(|time| match units(time).max(1) {
            time if is_uci => format!("movetime {time}"),
            time => format!("time {time} movestogo 1"),
        }));
        words.extend(request.nodes.map(|nodes| format!("nodes {nodes}")));
        words.extend(request.depth.map(|depth| format!("depth {depth}")));
        words.join(" ")
    }
}

impl Reply {
    /// Takes in a line, and gives `Some` if that ends the search.
    pub(crate) fn read(&mut self, line: &str) -> Option<()> {
        let words: Vec<&str> = line.split_whitespace().collect();
        Info::read(&words).inspect(|info| self.read_info(info));
        match words.as_slice() {
            ["bestmove" | "nobestmove", rest @ ..] => {
                self.text = rest.first().unwrap_or(&"(none)").chars().take(20).collect();
                self.resigns = rest.contains(&"resign");
                self.wants_draw = rest.contains(&"draw");
                Some(())
            }
            _ => None,
        }
    }

    fn read_info(&mut self, info: &Info) {
        if let Some(nodes) = info.nodes {
            (self.nodes, self.reported_time) = (Some(nodes), info.time);
        }
        if info.score.is_some() && info.place == 0 {
            (self.score, self.depth) = (info.score, info.depth);
        }
    }
}
