//! One conversation with a GUI.
//!
//! While a job runs, `stop`, `ponderhit`, `isready` and `quit` act at once and every other command
//! waits its turn. So a GUI is never left without an answer, and a piped script runs in order.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};

use chuhe_rules::referee::{Game, rule_position};
use chuhe_rules::{Move, Position};

use super::Protocol;
use super::book::OpenBook;
use super::command::{Command, read_game, read_move};
use super::go::Go;
use super::job::{Job, Product};
use super::options::{self, Settings};
use super::printer::Printer;
use crate::{Control, Engine, Line, Report, Score};

const NO_POSITION: &str = "there is no position, since the last was refused";

pub enum Event {
    Command(Command),
    EndOfInput,
    Progress(Report),
    Done(Box<Engine>, Product),
}

/// A job that has not been answered yet.
#[derive(Default)]
struct Running {
    control: Control,
    is_search: bool,
    /// Nothing but a command will end it.
    open_ended: bool,
    /// Its move is held back until `stop`.
    infinite: bool,
    /// Its move is held back until `stop` or `ponderhit`.
    pondering: bool,
    draw_offered: bool,
    last_printed_nodes: Option<u64>,
    held: Option<Report>,
}

/// Jobs are numbered from 1 as they arrive, so that `stop` and `ponderhit` also reach those that
/// are still waiting.
#[derive(Default)]
struct JobNumbers {
    received: u64,
    started: u64,
    stopped: u64,
    hit: u64,
}

pub struct Session<W> {
    printer: Printer<W>,
    events: Sender<Event>,
    /// Away while a job has it.
    engine: Option<Box<Engine>>,
    settings: Settings,
    game: Game,
    /// The last `position` was refused, so `game` is not what the GUI has on its board.
    is_game_stale: bool,
    banned: Vec<Move>,
    running: Option<Running>,
    waiting: VecDeque<Command>,
    /// Input that UCCI's batch mode leaves unread during a search; `None` is its end.
    unread: VecDeque<Option<Command>>,
    jobs: JobNumbers,
    input_ended: bool,
    quitting: bool,
}

impl<W: Write> Session<W> {
    pub fn new(output: W, events: Sender<Event>, open_book: OpenBook) -> Self {
        let mut settings = Settings::default();
        settings.books.open = open_book;
        Self {
            printer: Printer::new(output),
            events,
            engine: Some(Box::default()),
            game: Game::new(settings.rules),
            settings,
            is_game_stale: false,
            banned: Vec::new(),
            running: None,
            waiting: VecDeque::new(),
            unread: VecDeque::new(),
            jobs: JobNumbers::default(),
            input_ended: false,
            quitting: false,
        }
    }

    pub fn run(mut self, events: &Receiver<Event>) -> io::Result<()> {
        let result = self.converse(events);
        if let Some(running) = &self.running {
            running.control.stop();
        }
        result
    }

    fn converse(&mut self, events: &Receiver<Event>) -> io::Result<()> {
        for event in events {
            match event {
                Event::Command(command) => self.unread.push_back(Some(command)),
                Event::EndOfInput => self.unread.push_back(None),
                Event::Progress(report) => self.print_report(&report)?,
                Event::Done(engine, product) => {
                    self.engine = Some(engine);
                    self.finish(product)?;
                }
            }
            self.catch_up()?;
            if self.running.is_none() && (self.quitting || self.input_ended) {
                break;
            }
        }
        if self.quitting && self.printer.protocol == Protocol::Ucci {
            self.printer.line("bye")?;
        }
        Ok(())
    }

    /// Deals with every command whose turn has come.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            self.steer()?;
            let in_batch = |job: &Running| self.settings.batch && !job.open_ended && !job.pondering;
            if self.running.is_none()
                && let Some(command) = self.waiting.pop_front()
            {
                self.execute(command)?;
            } else if self.running.as_ref().is_some_and(in_batch) {
                return Ok(());
            } else {
                match self.unread.pop_front() {
                    Some(Some(command)) => self.receive(command)?,
                    Some(None) => self.input_ended = true,
                    None => return Ok(()),
                }
            }
        }
    }

    fn receive(&mut self, command: Command) -> io::Result<()> {
        let is_ucci = self.printer.protocol == Protocol::Ucci;
        match command {
            Command::Stop if self.running.is_some() => self.jobs.stopped = self.jobs.received,
            _ if self.quitting => {}
            Command::Stop if is_ucci => self.printer.line("nobestmove")?,
            Command::Quit => self.quitting = true,
            Command::PonderHit { draw_offered } => {
                self.jobs.hit = self.jobs.received;
                if let Some(running) = &mut self.running {
                    running.draw_offered |= draw_offered;
                }
            }
            // After a `stop` it waits its turn, so that `bestmove` comes first.
            Command::IsReady
                if self.running.is_some() && self.jobs.stopped < self.jobs.received =>
            {
                self.printer.line("readyok")?
            }
            command => {
                self.jobs.received += u64::from(matches!(command, Command::Go(_) | Command::Bench));
                self.waiting.push_back(command);
            }
        }
        Ok(())
    }

    /// Passes on to the running job what has been said about it, and releases a held move.
    fn steer(&mut self) -> io::Result<()> {
        let Some(running) = &mut self.running else { return Ok(()) };
        let number = self.jobs.started;
        if running.pondering && self.jobs.hit >= number {
            running.pondering = false;
            running.control.ponder_hit();
        }
        let abandoned = self.input_ended || self.jobs.received > number;
        let stopped = self.jobs.stopped >= number
            || self.quitting && running.is_search
            || abandoned && (running.open_ended || running.pondering);
        if stopped {
            running.control.stop();
        }
        let released = stopped || !(running.infinite || running.pondering);
        match running.held.take_if(|_| released) {
            Some(report) => self.answer(&report),
            None => Ok(()),
        }
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        let Some(engine) = &mut self.engine else { return Ok(()) };
        let Settings { rules, ranks, .. } = self.settings;
        if let (Command::IsReady | Command::Go(_), Some(why)) =
            (&command, engine.unused_network(rules))
        {
            self.printer.error(format_args!("EvalFile is not used: {why}"))?;
        }
        match command {
            Command::Hello(protocol) => self.printer.hello(protocol)?,
            Command::IsReady => {
                engine.prepare_for(rules, self.settings.level);
                self.printer.line("readyok")?;
            }
            Command::NewGame => engine.clear(),
            Command::SetOption { name, value } => {
                let result = options::set(&mut self.settings, engine, &name, &value);
                if self.settings.rules != rules {
                    engine.clear();
                    self.set_game(Game::new(self.settings.rules));
                }
                result.or_else(|why| self.printer.error(why))?;
            }
            Command::Position(text) => match text.and_then(|text| read_game(&text, rules, ranks)) {
                Ok(game) => self.set_game(game),
                Err(why) => {
                    self.is_game_stale = true;
                    self.printer.error(format_args!("{why}; the position is refused"))?
                }
            },
            Command::BanMoves(_) | Command::Show | Command::Evaluate | Command::Flip
                if self.is_game_stale =>
            {
                self.printer.error(NO_POSITION)?
            }
            Command::BanMoves(text) => {
                self.banned = self.read_legal_moves(text.split_whitespace())?
            }
            Command::Go(go) => self.go(&go)?,
            Command::Bench => self.start(Job::Bench, Running::default())?,
            Command::Probe(text) => {
                let entry = read_game(&text, rules, ranks)
                    .map(|game| Some((engine.probe(&game)?, game.position().clone())));
                let entry = entry.or_else(|why| self.printer.error(why).map(|()| None))?;
                self.printer.remembered(entry, ranks)?;
            }
            Command::Show => self.printer.board(self.game.position(), ranks)?,
            Command::Evaluate => self.printer.static_score(engine.evaluate(&self.game))?,
            Command::Flip => {
                match rules.position(&self.game.position().setup().with_sides_swapped()) {
                    Ok(position) => self.set_game(Game::from_position(position)),
                    Err(why) => self.printer.error(why)?,
                }
            }
            Command::Help => self.printer.help()?,
            Command::Invalid(why) => self.printer.error(why)?,
            Command::Stop | Command::PonderHit { .. } | Command::Quit => {}
        }
        Ok(())
    }

    fn set_game(&mut self, game: Game) {
        (self.game, self.is_game_stale) = (game, false);
        self.banned.clear();
    }

    /// The legal moves among `texts`, with one complaint if there are others.
    fn read_legal_moves<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str>,
    ) -> io::Result<Vec<Move>> {
        let (mut moves, mut mistake) = (Vec::new(), None);
        for text in texts {
            let checked =
                read_move(self.game.position(), text, self.settings.ranks).and_then(|mv| {
                    let legality = self.game.position().check_move(mv);
                    let legality =
                        legality.map_err(|why| why.text_in(self.game.rule_set().variant()));
                    legality.map(|()| mv).map_err(|why| format!("{text} is illegal: {why}"))
                });
            match checked {
                Ok(mv) if moves.contains(&mv) => {}
                Ok(mv) => moves.push(mv),
                Err(why) => mistake = mistake.or(Some(why)),
            }
        }
        mistake.map_or(Ok(()), |why| self.printer.error(why))?;
        Ok(moves)
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        if let Some(mistake) = &go.mistake {
            self.printer.error(mistake)?;
        }
        if let Some(depth) = go.perft.filter(|_| !self.is_game_stale) {
            let position = self.game.position().clone();
            return self.start(Job::Perft { position, depth }, Running::default());
        }
        if go.depth == Some(0) && self.printer.protocol == Protocol::Ucci {
            self.jobs.started += 1;
            self.execute(Command::Evaluate)?;
            return self.printer.line("nobestmove");
        }

        let job = self.search_job(go)?;
        let running = Running {
            control: if go.ponder { Control::pondering() } else { Control::new() },
            is_search: true,
            open_ended: go.is_open_ended(),
            infinite: go.infinite,
            pondering: go.ponder,
            draw_offered: go.draw_offered,
            ..Running::default()
        };
        let Some(mv) = self.book_move(go, &job)? else { return self.start(job, running) };
        // The score is never shown. It declines a draw.
        let lines = vec![Line { score: Score::Centipawns(1), moves: vec![mv] }];
        self.jobs.started += 1;
        self.running =
            Some(Running { held: Some(Report { lines, ..Report::default() }), ..running });
        self.printer.message("book move")
    }

    fn book_move(&mut self, go: &Go, job: &Job) -> io::Result<Option<Move>> {
        let (Job::Search { limits, .. } | Job::Play { limits, .. }) = job else { return Ok(None) };
        if !go.is_for_play() || self.settings.rules.is_defined() {
            return Ok(None);
        }
        let chosen = self.settings.books.choose(&self.game, |mv| limits.allows(mv), self.seed());
        chosen.or_else(|why| self.printer.error(why).map(|()| None))
    }

    fn seed(&self) -> u64 {
        let fixed = self.settings.seed.map(|seed| seed ^ self.game.position().hash());
        fixed.unwrap_or_else(|| fastrand::u64(..))
    }

    fn search_job(&mut self, go: &Go) -> io::Result<Job> {
        if self.is_game_stale {
            return self.printer.error(NO_POSITION).map(|()| Job::Nothing);
        }
        let only = self.read_legal_moves(go.search_moves.iter().map(String::as_str))?;
        if only.is_empty() && !go.search_moves.is_empty() {
            return Ok(Job::Nothing);
        }
        let game = self.game.clone();
        let limits = go.limits(game.turn(), self.settings.time_unit).only(only);
        let limits = limits.lines(self.settings.lines).banned(self.banned.clone());
        // Analysis is always at full strength.
        Ok(match self.settings.level.filter(|_| !go.infinite) {
            Some(level) => Job::Play { game, limits, level, seed: self.seed() },
            None => Job::Search { game, limits },
        })
    }

    fn start(&mut self, job: Job, running: Running) -> io::Result<()> {
        self.jobs.started += 1;
        let control = self.running.insert(running).control.clone();
        let mut engine = self.engine.take().unwrap_or_default();
        engine.set_tables(self.settings.tables_in_use());
        job.start(engine, control, self.events.clone())
    }

    fn print_report(&mut self, report: &Report) -> io::Result<()> {
        if let Some(running) = &mut self.running {
            running.last_printed_nodes = Some(report.nodes);
        }
        self.printer.report(report, self.game.position(), &self.settings)
    }

    fn finish(&mut self, product: Product) -> io::Result<()> {
        let Some(running) = &mut self.running else { return Ok(()) };
        match product {
            Product::Report(report) => {
                if running.last_printed_nodes != Some(report.nodes) {
                    self.printer.report(&report, self.game.position(), &self.settings)?;
                }
                if let Some(score) = final_score(&self.game).filter(|_| !self.is_game_stale) {
                    self.printer.static_score(score)?;
                }
                running.held = Some(report);
                return Ok(());
            }
            Product::Perft(Some((counts, total))) => {
                for (mv, count) in counts {
                    self.printer.line(format_args!(
                        "{}: {count}",
                        self.settings.ranks.write_in(self.game.position(), &[mv])
                    ))?;
                }
                self.printer.line(format_args!("\nNodes searched: {total}"))?;
            }
            Product::Perft(None) => self.printer.message("the count was stopped")?,
            Product::Text(text) => self.printer.line(text.trim_end())?,
        }
        self.running = None;
        Ok(())
    }

    fn answer(&mut self, report: &Report) -> io::Result<()> {
        let draw_offered = self.running.take().is_some_and(|running| running.draw_offered);
        let ranks = self.settings.ranks;
        let Some(best) = report.lines.first() else {
            return self.printer.best_move(self.game.position(), &[], false, ranks);
        };
        // It accepts a draw unless it stands better, and offers one that the rules have reached.
        let is_drawn = self.game.outcome().is_some_and(|outcome| outcome.winner().is_none());
        let is_better = matches!(best.score, Score::Centipawns(1..) | Score::Mate(1..));
        self.printer.best_move(
            self.game.position(),
            &best.moves,
            (draw_offered || is_drawn) && !is_better,
            ranks,
        )
    }
}

/// The score of a position without moves. `mate 0` means a loss, so a game that the side to move
/// has already won gets the nearest win.
fn final_score(game: &Game) -> Option<Score> {
    Some(match rule_position(game.position())?.winner() {
        Some(winner) => Score::Mate((winner == game.turn()).into()),
        None => Score::Centipawns(0),
    })
}
