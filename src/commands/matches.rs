//! `chuhe match`.

mod player;
mod summary;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use chuhe_lab::matches::{Ending, Match};
use chuhe_lab::openings::read_book;
use chuhe_records::Notation;
use chuhe_rules::Position;
use chuhe_trials::Sprt;
use clap::value_parser;

use self::player::{LimitArgs, OWN_ENGINE, player, seconds};
pub use self::player::{Setting, program};
use crate::args::{ANY_GAME, PositionArgs};
use crate::output::is_same_file;
use crate::status::Status;
use crate::terminal;

/// Plays two UCI or UCCI engines against each other
#[derive(clap::Args)]
#[command(name = "match", after_help = player::SETTINGS_HELP)]
pub struct Args {
    /// Engine A, whose score is given
    #[arg(default_value = OWN_ENGINE)]
    engine_a: PathBuf,

    /// Engine B
    #[arg(default_value = OWN_ENGINE)]
    engine_b: PathBuf,

    /// A setting for engine A; may be repeated
    #[arg(short, value_name = "KEY=VALUE")]
    a: Vec<Setting>,

    /// A setting for engine B; may be repeated
    #[arg(short, value_name = "KEY=VALUE")]
    b: Vec<Setting>,

    /// A setting for both engines; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    each: Vec<Setting>,

    /// The number of games [default: 100, or with --sprt 100000]
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,

    #[command(flatten)]
    limits: LimitArgs,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,

    /// A file of game records, or with moves or a FEN on each line [default: generated openings]
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    openings: Option<PathBuf>,

    /// The length of a generated opening, and how much of a game record is used
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u8))]
    opening_plies: u8,

    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// How many games run at once
    #[arg(long, short = 'j', value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,

    /// Stops once A is shown to be at most ELO0 or at least ELO1 stronger, with errors of RATE (0.05)
    #[arg(long, value_name = "ELO0,ELO1[,RATE]", allow_hyphen_values = true, value_parser = sprt)]
    sprt: Option<Sprt>,

    /// Ends a game once both engines have put one side this far ahead for three moves
    #[arg(long, value_name = "CENTIPAWNS", value_parser = value_parser!(i32).range(1..))]
    win_score: Option<i32>,

    /// After move 40, draws a game once both engines have scored it this near zero for eight moves
    #[arg(long, value_name = "CENTIPAWNS", value_parser = value_parser!(i32).range(0..))]
    draw_score: Option<i32>,

    /// Draws a game that lasts this long after its opening
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u16).range(1..=10_000))]
    max_plies: u16,

    /// How far an engine may overrun its clock
    #[arg(long, value_name = "MS", default_value_t = 0)]
    margin: u32,

    /// Without a clock, an engine whose answer is this late has hung
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,

    /// Adds each game to this file as it ends
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,

    /// Prints the result as JSON
    #[arg(long)]
    json: bool,
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let numbers: Result<Vec<f64>, _> = text.split(',').map(|word| word.trim().parse()).collect();
    let test = match numbers.as_deref() {
        Ok(&[elo0, elo1]) => Sprt::new(elo0, elo1, 0.05),
        Ok(&[elo0, elo1, rate]) => Sprt::new(elo0, elo1, rate),
        _ => None,
    };
    test.ok_or("expected two rising Elo differences such as 0,5, and perhaps a rate below 0.5")
}

impl Args {
    fn terms(&self) -> anyhow::Result<Match> {
        let players = [(&self.engine_a, &self.a), (&self.engine_b, &self.b)]
            .map(|(path, own)| player(path, &self.limits, [&self.each, own]));
        let games = self.games.unwrap_or(if self.sprt.is_some() { 100_000 } else { 100 });
        let mut terms = Match::new(players, self.position.position()?, games);
        terms.opening_plies = self.opening_plies.into();
        if let Some(path) = &self.openings {
            terms.book = read_book(path, terms.start.rule_set(), terms.opening_plies)?;
        }
        terms.seed = self.seed;
        terms.concurrency = self.concurrency.into();
        terms.sprt = self.sprt;
        terms.adjudication.win_score = self.win_score;
        terms.adjudication.draw_score = self.draw_score;
        terms.adjudication.max_plies = self.max_plies.into();
        terms.margin = Duration::from_millis(self.margin.into());
        terms.timeout = self.timeout;
        Ok(terms)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if let Some((pgn, openings)) = args.pgn.as_ref().zip(args.openings.as_ref()) {
        ensure!(
            !is_same_file(pgn, openings),
            "{} holds the openings; write elsewhere",
            pgn.display()
        );
    }
    let terms = args.terms()?;
    let (games, openings) = (terms.games, terms.book.len() as u64);
    if (1..games.div_ceil(2)).contains(&openings) {
        writeln!(io::stderr(), "warning: the openings repeat after {} games", 2 * openings)?;
    }
    let contest = terms.prepare()?;
    let open = |path: &PathBuf| {
        let file = File::options().create(true).append(true).open(path);
        file.with_context(|| format!("cannot write to {}", path.display()))
    };
    let mut pgn = args.pgn.as_ref().map(open).transpose()?;

    let mut status = Status::new(games, "games");
    let standing = contest.play(|played, standing| {
        if let Some(file) = &mut pgn {
            let text = played.to_record().to_pgn(Notation::Iccs) + "\n";
            file.write_all(text.as_bytes()).context("cannot add a game to the PGN file")?;
        }
        if let Ending::Forfeit(_, details) = &played.ending {
            status.log(format_args!("game {} is forfeited: {details}", played.number));
        }
        status.advance(summary::one_line(standing, args.sprt));
        anyhow::Ok(())
    })?;
    drop(status);

    let write = if args.json { summary::json } else { summary::text };
    Ok(writeln!(terminal::stdout(), "{}", write(contest.names(), &standing, args.sprt))?)
}
