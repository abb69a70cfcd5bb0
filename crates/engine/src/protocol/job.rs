//! The work that takes time. It runs on a thread of its own, so that commands are still answered.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::thread;

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Leaves, Move, Position, Variant};

use super::session::Event;
use super::write_bench;
use crate::{BENCH_DEPTH, Control, Engine, Evaluation, Level, Limits, Report};

/// A search recurses with move lists on the stack.
const STACK_BYTES: usize = 32 << 20;

pub enum Job {
    Search {
        game: Game,
        limits: Limits,
    },
    Play {
        game: Game,
        limits: Limits,
        level: Level,
        seed: u64,
    },
    Perft {
        position: AnyPosition,
        depth: u32,
    },
    Bench,
    /// A search with nothing to choose from, which is answered in its turn like any other.
    Nothing,
}

pub enum Product {
    Report(Report),
    /// The count after each first move, and the total; `None` if the count was stopped.
    Perft(Option<(Vec<(Move, u64)>, u64)>),
    Text(String),
}

impl Job {
    /// Starts the work. The engine comes back with [`Event::Done`].
    pub fn start(
        self,
        mut engine: Box<Engine>,
        control: Control,
        events: Sender<Event>,
    ) -> io::Result<()> {
        let work = move || {
            // A send fails only when the session has ended, and then nobody wants the news.
            let progress = |report: &Report| drop(events.send(Event::Progress(report.clone())));
            let run = AssertUnwindSafe(|| self.run(&mut engine, &control, progress));
            // After a bug, an answer without a move serves the GUI better than silence.
            let product = catch_unwind(run).unwrap_or_else(|_| Product::Report(Report::default()));
            drop(events.send(Event::Done(engine, product)));
        };
        thread::Builder::new().name("search".into()).stack_size(STACK_BYTES).spawn(work).map(drop)
    }

    fn run(self, engine: &mut Engine, control: &Control, progress: impl FnMut(&Report)) -> Product {
        match self {
            Self::Search { game, limits } => {
                Product::Report(engine.search(&game, &limits, control, progress))
            }
            Self::Play { game, limits, level, seed } => {
                Product::Report(engine.play(&game, level, &limits, control, seed))
            }
            Self::Perft { position, depth } => Product::Perft(divide(&position, depth, control)),
            Self::Nothing => Product::Report(Report::default()),
            Self::Bench => {
                let mut text = Vec::new();
                write_bench(&mut text, Variant::ALL, Evaluation::default(), BENCH_DEPTH)
                    .expect("writing to memory cannot fail");
                Product::Text(String::from_utf8_lossy(&text).into_owned())
            }
        }
    }
}

fn divide(
    position: &AnyPosition,
    depth: u32,
    control: &Control,
) -> Option<(Vec<(Move, u64)>, u64)> {
    /// Subtrees this shallow are counted in one piece, which never takes long.
    const UNINTERRUPTED_DEPTH: u32 = 3;

    let Some(depth_left) = depth.checked_sub(1) else { return Some((Vec::new(), 1)) };
    let count_after = |mv| {
        let mut next = position.clone();
        next.make(mv);
        let count = match depth_left {
            _ if control.is_stopped() => return None,
            ..=UNINTERRUPTED_DEPTH => next.perft(depth_left, Leaves::Counted),
            _ => divide(&next, depth_left, control)?.1,
        };
        Some((mv, count))
    };
    let counts: Vec<_> =
        position.legal_moves().into_iter().map(count_after).collect::<Option<_>>()?;
    let total = counts.iter().map(|(_, count)| count).sum();
    Some((counts, total))
}
