//! `chuhe convert`.

pub(super) mod inputs;
mod output;
pub(super) mod report;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use chuhe_openings::Ecco;
use chuhe_records::{
    Cause, Charset, Encoding, Format, Language, Loss, Notation, Program, Record, Severity,
    WriteError, Writer,
};
use chuhe_rules::Variant;
use clap::error::ErrorKind;

use self::inputs::Input;
use self::output::Output;
use self::report::{Losses, Report};
use crate::args::{ANY_GAME, Assumed, PositionArgs};

/// Converts game records: PGN, XQF, DhtmlXQ, CBR, CBL, CBF, PFC, WXF, GIB, JSON, move lists and FEN lists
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

    /// How PGN writes moves: iccs, chinese, traditional, wxf, algebraic, japanese, korean or vietnamese
    #[arg(long, default_value_t)]
    notation: Notation,

    /// The encoding of PGN and DhtmlXQ: utf-8, gbk, big5 or cp949
    #[arg(long, default_value_t)]
    encoding: Encoding,

    /// Writes the PGN that a program imports: xqwizard (also for vschess) or pychess
    #[arg(long = "for", value_name = "PROGRAM", conflicts_with = "notation")]
    program: Option<Program>,

    /// The language of the opening's name in JSON: en, zh-Hans, zh-Hant, ja, ko or vi
    #[arg(long, default_value_t)]
    language: Language,

    /// The encoding of the input, should it be guessed wrongly: gbk, shift_jis, windows-1258...
    #[arg(long, value_name = "ENCODING")]
    input_encoding: Option<Charset>,

    /// One file for all the games, or a folder (existing, or ending in /) for a file from each input
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Lets the output replace the input that it was converted from
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.program.is_some() && args.to != Format::Pgn {
        clap::Error::raw(ErrorKind::ArgumentConflict, "--for needs --to pgn\n").exit();
    }
    let assumed = args.position.assumed()?;
    let mut report = Report::default();
    let inputs = inputs::list(&args.inputs, &mut report);
    let mut output = Output::new(&args, &inputs)?;
    if !output.is_terminal() {
        report.show_progress(inputs.iter().map(|input| input.bytes).sum());
    }
    for input in &inputs {
        let errors = report.errors;
        convert(input, &args, &assumed, &mut output, &mut report)?;
        output.end_input(report.errors > errors, &mut report)?;
    }
    let place = output.finish(&mut report)?;
    report.finish(place)
}

/// Fails only if writing cannot go on; what is wrong with the input goes to the report.
fn convert(
    input: &Input,
    args: &Args,
    assumed: &Assumed,
    output: &mut Output,
    report: &mut Report,
) -> anyhow::Result<()> {
    let mut reader = match crate::input::open(&input.path) {
        Ok(source) => assumed.reader(report.track(source)),
        Err(error) => {
            report.say(Severity::Error, input, format_args!("cannot read: {error}"));
            return Ok(());
        }
    };
    if let Some(charset) = args.input_encoding {
        reader = reader.charset(charset);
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
        match write(output.writer(input, game, report)?, record, args) {
            Ok(lost) => {
                output.note_game();
                report.games += 1;
                losses.add(game, lost);
            }
            Err(WriteError::Io(error)) => return Err(error).context("cannot write the output"),
            Err(
                error @ (WriteError::Variant { .. }
                | WriteError::Program { .. }
                | WriteError::Defined { .. }),
            ) => {
                report.say(Severity::Error, input, format_args!("game {game}: {error}"));
            }
            Err(error @ WriteError::OneGameOnly(_)) => {
                anyhow::bail!("{input}: game {game}: {error}; for a file each, use -o FOLDER/");
            }
            Err(error) => return Err(error.into()),
        }
    }
    losses.tell(input, report);
    Ok(())
}

fn write(
    writer: &mut Writer<impl Write>,
    record: &Record,
    args: &Args,
) -> Result<Vec<Loss>, WriteError> {
    if args.to != Format::Json || record.rule_set().variant() != Variant::Xiangqi {
        return writer.write(record);
    }
    let ecco = Ecco::of_record(record).unwrap_or(Ecco::IRREGULAR);
    let name = chuhe_app::openings::name(ecco, args.language).unwrap_or_default();
    writer.write_with_opening(record, &ecco.to_string(), name)
}
