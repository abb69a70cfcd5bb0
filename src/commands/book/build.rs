//! `chuhe book build`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chuhe_openings::{Book, EccoRange};
use chuhe_records::{Cause, Reader, Record, Severity};
use chuhe_rules::Side;
use chuhe_rules::referee::GameResult;
use chuhe_server::Import;
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::folder;
use chuhe_store::library::{self, Criteria, Period};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::commands::convert::inputs::{self, Input};
use crate::commands::convert::report::{Report, count};
use crate::commands::import;
use crate::output::{Protected, cannot_write};
use crate::{input, progress, terminal};

/// Builds a book from a search of the app's library, or from record files
///
/// Mirror images and transpositions are merged. A move scores 2 for each win of its side, and 1
/// for each draw or unknown result.
#[derive(clap::Args)]
pub struct Args {
    /// Record files or folders of them, instead of the library; - is standard input
    #[arg(value_name = "FILE", conflicts_with = "Search")]
    files: Vec<PathBuf>,

    /// The .xqb file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// How much of each game to take
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=200))]
    plies: u16,

    /// Leaves out moves that were played in fewer games
    #[arg(long, default_value_t = 1, value_name = "N")]
    min_games: u32,

    #[command(flatten)]
    search: Search,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching the library")]
struct Search {
    /// Where games are kept [default: chuhe in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// Words of a player's name
    #[arg(long, value_name = "WORDS")]
    player: Option<String>,

    /// The side that the player had
    #[arg(long, requires = "player", value_parser = side_parser())]
    side: Option<Side>,

    /// Words of the other player's name
    #[arg(long, value_name = "WORDS")]
    opponent: Option<String>,

    /// Words of the event or the title
    #[arg(long, value_name = "WORDS")]
    event: Option<String>,

    /// How the games ended
    #[arg(long, value_parser = result_parser())]
    result: Option<GameResult>,

    /// The first year, month or day, as 2019-06-30
    #[arg(long, value_name = "DATE", value_parser = date)]
    since: Option<String>,

    /// The last year, month or day
    #[arg(long, value_name = "DATE", value_parser = date)]
    until: Option<String>,

    /// A code, its beginning, or a range: C45, C4, C00-C49
    #[arg(long, value_name = "CODES")]
    ecco: Option<EccoRange>,
}

fn side_parser() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["red", "black"])
        .map(|name| if name == "red" { Side::Red } else { Side::Black })
}

fn result_parser() -> impl TypedValueParser<Value = GameResult> {
    PossibleValuesParser::new(["1-0", "0-1", "1/2-1/2"]).map(|name| match &*name {
        "1-0" => GameResult::RedWins,
        "0-1" => GameResult::BlackWins,
        _ => GameResult::Draw,
    })
}

fn date(text: &str) -> Result<String, &'static str> {
    let period = Period::default().since(text);
    period.map(|_| text.to_owned()).ok_or("give a date such as 2019, 2019-06 or 2019-06-30")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut report = Report::default();
    let inputs = inputs::list(&args.files, &mut report);
    let protected = Protected::new(inputs.iter().map(|input| &*input.path), false);
    ensure!(!protected.is_input(&args.output), "{} is an input", args.output.display());
    let mut output = protected.create(&args.output)?;

    let (mut book, mut games) = (Book::default(), 0);
    let add = |record: &Record| games += usize::from(book.add_game(record, args.plies.into()));
    match args.files.is_empty() {
        true => args.search.each_game(add)?,
        false => each_game_of(&inputs, &mut report, add),
    }
    let errors = report.errors;
    drop(report);
    ensure!(games > 0, "found no game of xiangqi with a move");
    book.keep_played_in(args.min_games);
    ensure!(!book.is_empty(), "no move was played in {} games", args.min_games);

    let bytes = book.to_xqb()?;
    let written = output.write_all(&bytes).and_then(|()| output.commit());
    written.with_context(|| cannot_write(&args.output))?;
    let (moves, games) = (count(book.len(), "move"), count(games, "game"));
    terminal::say(format_args!("wrote {moves} from {games} to {}", args.output.display()));
    ensure!(errors == 0, "some games were left out: {}", count(errors, "error"));
    Ok(())
}

fn each_game_of(inputs: &[Input], report: &mut Report, mut add: impl FnMut(&Record)) {
    report.show_progress(inputs.iter().map(|input| input.bytes).sum());
    for input in inputs {
        let reader = match input::open(&input.path) {
            Ok(file) => Reader::new(report.track(file)),
            Err(error) => {
                report.say(Severity::Error, input, format_args!("cannot read: {error}"));
                continue;
            }
        };
        for entry in reader {
            match entry.into_record() {
                Ok(record) => add(&record),
                Err(problem) => {
                    let is_other = matches!(problem.cause, Cause::NoGame | Cause::OtherFormat(_));
                    let is_stray = is_other && !input.should_hold_games();
                    report.say(
                        if is_stray { Severity::Warning } else { Severity::Error },
                        input,
                        problem,
                    );
                }
            }
        }
    }
}

impl Search {
    fn each_game(self, mut add: impl FnMut(&Record)) -> anyhow::Result<()> {
        let data = self.data.clone().map_or_else(folder::default, Ok)?;
        ensure!(data.is_dir(), "there is no library in {}", data.display());
        // Until then its games have no codes or dates to search by.
        import::upgrade(&mut Import::open(Some(&data))?)?;
        let mut games = folder::open(&data, Database::Library)?;
        library::refresh(&mut games, &mut folder::open(&data, Database::Games)?)?;
        let ids = self.criteria().matches(&games, usize::MAX)?.ids;
        let bar = progress::bar(ids.len() as u64, "games");
        for id in bar.wrap_iter(ids.into_iter()) {
            match library::record(&games, id) {
                // A server may have deleted it since the search.
                Err(Error::NotFound(_)) => {}
                record => add(&record?),
            }
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn criteria(self) -> Criteria {
        let period = Period::default();
        let period = self.since.and_then(|date| period.since(&date)).unwrap_or(period);
        Criteria {
            player: self.player.unwrap_or_default(),
            side: self.side,
            opponent: self.opponent.unwrap_or_default(),
            event: self.event.unwrap_or_default(),
            result: self.result,
            period: self.until.and_then(|date| period.until(&date)).unwrap_or(period),
            ecco: self.ecco,
            ..Criteria::default()
        }
    }
}
