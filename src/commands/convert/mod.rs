//! `chuhe convert`.

pub(super) mod inputs;
mod output;
pub(super) mod report;

use std::path::PathBuf;

use anyhow::Context;
use chuhe_records::{Cause, Encoding, Format, Notation, Reader, Severity, WriteError};
use chuhe_rules::AnyPosition;

use self::inputs::Input;
use self::output::Output;
use self::report::{Losses, Report};
use crate::args::PositionArgs;

/// Converts game records: PGN, XQF, DhtmlXQ, CBR, CBL, WXF, GIB, JSON, move lists and FEN lists
///
/// Format, encoding and notation are found from the content. --variant, --rule and --fen apply to
/// games that do not state their own. A damaged game is reported and written as far as it is
/// legal; the exit status is then 1.
#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<PathBuf>,

    /// The format to write: pgn, xqf, dhtmlxq or json
    #[arg(long, value_name = "FORMAT")]
    to: Format,

    /// How PGN writes moves: iccs, chinese, traditional, wxf, algebraic, japanese or korean
    #[arg(long, default_value_t)]
    notation: Notation,

    /// The encoding of PGN and DhtmlXQ: utf-8, gbk, big5 or cp949
    #[arg(long, default_value_t)]
    encoding: Encoding,

    /// The encoding of the input, should it be guessed wrongly
    #[arg(long, value_name = "ENCODING")]
    input_encoding: Option<Encoding>,

    /// One file for all the games, or a folder (existing, or ending in /) for a file from each input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Lets the output replace an input
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let start = args.position.position()?;
    let mut report = Report::default();
    let inputs = inputs::list(&args.inputs, &mut report);
    let mut output = Output::new(&args, &inputs)?;
    if !output.is_terminal() {
        report.show_progress(inputs.iter().map(|input| input.bytes).sum());
    }
    for input in &inputs {
        convert(input, &args, &start, &mut output, &mut report)?;
    }
    let place = output.finish()?;
    report.finish(place)
}

/// Fails only if writing cannot go on; what is wrong with the input goes to the report.
fn convert(
    input: &Input,
    args: &Args,
    start: &AnyPosition,
    output: &mut Output,
    report: &mut Report,
) -> anyhow::Result<()> {
    let mut reader = match crate::input::open(&input.path) {
        Ok(source) => Reader::new(report.track(source)).start(start.clone()),
        Err(error) => {
            report.say(Severity::Error, input, format_args!("cannot read: {error}"));
            return Ok(());
        }
    };
    if let Some(encoding) = args.input_encoding {
        reader = reader.encoding(encoding);
    }
    let mut losses = Losses::default();
    for entry in reader {
        for problem in &entry.problems {
            let is_other = matches!(problem.cause, Cause::NoGame | Cause::OtherFormat(_));
            let is_stray = is_other && !input.should_hold_games();
            report.say(if is_stray { Severity::Warning } else { problem.severity }, input, problem);
        }
        let Some(record) = &entry.record else { continue };
        let game = entry.number;
        match output.writer(input, game)?.write(record) {
            Ok(lost) => {
                output.note_game();
                report.games += 1;
                losses.add(game, lost);
            }
            Err(WriteError::Io(error)) => return Err(error).context("cannot write the output"),
            Err(error @ WriteError::Variant { .. }) => {
                report.say(Severity::Error, input, format_args!("game {game}: {error}"));
            }
            Err(error @ WriteError::OneGameOnly(_)) => {
                anyhow::bail!("{input}: game {game}: {error}; for a file each, use -o FOLDER/");
            }
            Err(error) => return Err(error.into()),
        }
    }
    losses.tell(input, report);
    output.end_input()
}
