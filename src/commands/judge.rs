//! `chuhe judge`.

use std::io::{self, Read, Write};

use anyhow::{Context, anyhow, ensure};
use chuhe_records::Notation;
use chuhe_rules::referee::{Details, Game, Outcome, Reason, Warning, points};
use chuhe_rules::{AnyPosition, File, Piece, Point, Position, Rank, Side};
use serde::Serialize;

use crate::args::{ANY_GAME, Assumed, PositionArgs};
use crate::terminal;

/// Far more than the record of one game.
const MAX_INPUT_BYTES: usize = 4 << 20;

/// Plays moves, then says how the game stands and why
#[derive(clap::Args)]
pub struct Args {
    /// The moves, such as h2e2, B@e5 or 炮二平五, or - to read them or a record from standard input
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,

    /// Prints one JSON object instead of a board and sentences
    #[arg(long)]
    json: bool,

    /// Accepts moves after a repetition or the no-capture limit, and judges the last position
    #[arg(long)]
    play_on: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let readers = args.moves.iter().chain(&args.position.fen).filter(|text| *text == "-");
    ensure!(readers.count() < 2, "standard input can be read only once");
    let assumed = args.position.assumed()?;
    let mut start = assumed.start.clone();
    let mut texts = args.moves.clone();
    if let Some(text) = texts.iter_mut().find(|text| *text == "-") {
        (start, *text) = read_standard_input(&assumed)?;
    }

    let mut game = Game::from_position(start);
    for (number, word) in (1..).zip(texts.iter().flat_map(|text| words(text))) {
        play(&mut game, word, args.play_on).map_err(|why| anyhow!("move {number}: {why}"))?;
    }

    let mut out = io::stdout().lock();
    if args.json {
        serde_json::to_writer(&mut out, &Verdict::of(&game))?;
        writeln!(out)?;
    } else {
        write_board(&mut out, game.position())?;
        write_verdict(&mut out, &game)?;
    }
    Ok(())
}

/// The start and the moves of the game on standard input. A record may bring its own start.
fn read_standard_input(assumed: &Assumed) -> anyhow::Result<(AnyPosition, String)> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().take(MAX_INPUT_BYTES as u64 + 1);
    input.read_to_end(&mut bytes).context("cannot read standard input")?;
    ensure!(bytes.len() <= MAX_INPUT_BYTES, "standard input holds more than 4 MiB");

    // Plain coordinates are taken at their word, where the reader would try other dialects.
    let is_plain = |text: &&str| words(text).all(|word| assumed.start.read_move(word).is_ok());
    if let Some(text) = str::from_utf8(&bytes).ok().filter(is_plain) {
        return Ok((assumed.start.clone(), text.to_owned()));
    }
    let mut games = assumed.reader(&*bytes).with_defined_games();
    let entry = games.next().context("standard input holds no game")?;
    let warnings = entry.problems.clone();
    let record = entry.into_record()?;
    for warning in warnings {
        terminal::say(format_args!("warning: {warning}"));
    }
    ensure!(games.next().is_none(), "standard input holds several games; judge one at a time");
    let moves = record.start().write_line(&record.main_moves().collect::<Vec<_>>());
    Ok((record.start().clone(), moves.join(" ")))
}

/// The moves in a list, without its separators and move numbers.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_number =
        |word: &str| word.ends_with('.') && word.bytes().all(|b| b == b'.' || b.is_ascii_digit());
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，' | '\u{feff}'))
        .filter(move |word| !word.is_empty() && !is_number(word))
}

fn play(game: &mut Game, word: &str, play_on: bool) -> Result<(), String> {
    let (rules, variant) = (game.rule_set(), game.rule_set().variant());
    let mv = match game.position().read_move(word) {
        Ok(mv) => mv,
        Err(why) if rules.is_defined() => return Err(why.to_string()),
        Err(_) => Notation::read(game.position(), word)
            .map_err(|why| format!("{word:.40}: {}", why.text_in(variant)))?,
    };
    let text = game.position().write_move(mv);
    let played = match game.outcome().filter(|_| !play_on) {
        Some(outcome) => Err(format!("the game is over ({})", outcome.text_under(rules))),
        None => game.play_on(mv).map_err(|why| why.text_in(variant)),
    };
    played.map_err(|why| format!("{text} is illegal: {why}"))
}

/// What `--json` prints.
#[derive(Serialize)]
struct Verdict {
    fen: String,
    result: &'static str,
    reason: Option<Reason>,
    check: bool,
    legal: Vec<String>,
    points: Option<[f32; 2]>,
    occurrences: usize,
    warnings: Vec<WrittenWarning>,
    text: String,
    details: Option<Details>,
}

impl Verdict {
    fn of(game: &Game) -> Self {
        Self {
            fen: game.position().fen(),
            result: game.outcome().map_or("*", |outcome| outcome.result().as_str()),
            reason: game.outcome().map(|outcome| outcome.reason()),
            check: game.position().is_check(),
            legal: game.legal_moves().iter().map(|&mv| game.position().write_move(mv)).collect(),
            points: points(game.position()),
            occurrences: game.occurrences(),
            warnings: warnings(game),
            text: summary(game),
            details: game.explanation().map(|explanation| explanation.details),
        }
    }
}

/// A [`Warning`] in the game's own coordinates.
#[derive(Serialize)]
struct WrittenWarning {
    #[serde(rename = "move")]
    mv: String,
    reply: Option<String>,
    outcome: Outcome,
    occurrences: usize,
}

fn warnings(game: &Game) -> Vec<WrittenWarning> {
    let write = |Warning { mv, reply, outcome, occurrences, .. }| {
        let line: Vec<_> = [mv].into_iter().chain(reply).collect();
        let mut texts = game.position().write_line(&line).into_iter();
        WrittenWarning {
            mv: texts.next().unwrap_or_default(),
            reply: texts.next(),
            outcome,
            occurrences,
        }
    };
    [game.warnings(), game.reply_warnings(), game.points_warnings()]
        .into_iter()
        .flatten()
        .map(write)
        .collect()
}

fn summary(game: &Game) -> String {
    if let Some(explanation) = game.explanation() {
        return explanation.text_under(game.rule_set());
    }
    let check = if game.position().is_check() { ", is in check" } else { "" };
    let moves = match game.legal_moves().len() {
        1 => "one legal move".to_owned(),
        count => format!("{count} legal moves"),
    };
    let called = |side| game.rule_set().side_name(side);
    let mut text = format!("{} is to move{check} and has {moves}.", called(game.turn()));
    if let Some([red, black]) = points(game.position()) {
        let [first, second] = Side::ALL.map(called);
        text += &format!(" {first} has {red} points and {second} {black}.");
    }
    text
}

fn write_verdict(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let variant = game.rule_set().variant();
    writeln!(out, "\n{}", summary(game))?;
    if let Some(Details::Repetition(cycle)) = game.explanation().map(|e| e.details) {
        writeln!(out)?;
        cycle.moves.iter().try_for_each(|mv| writeln!(out, "  {}", mv.text_in(variant)))?;
    }
    for WrittenWarning { mv, reply, outcome, .. } in warnings(game) {
        let reply = reply.map_or(String::new(), |reply| format!(", answered by {reply},"));
        let outcome = outcome.text_under(game.rule_set());
        writeln!(out, "Warning: {mv}{reply} would end the game. {outcome}.")?;
    }
    Ok(())
}

fn write_board(out: &mut impl Write, position: &AnyPosition) -> io::Result<()> {
    if let AnyPosition::Defined(position) = position {
        return writeln!(out, "{position}\n{}", position.fen());
    }
    for rank in Rank::all().rev() {
        write!(out, "{rank} ")?;
        for file in File::all() {
            let piece = position.board().piece_at(Point::new(file, rank));
            write!(out, " {}", piece.map_or('.', Piece::letter))?;
        }
        writeln!(out)?;
        if rank.index() == 5 && position.rule_set().variant().has_river() {
            writeln!(out, "   {}", "~".repeat(17))?;
        }
    }
    writeln!(out, "   a b c d e f g h i")?;
    for side in Side::ALL.into_iter().filter(|&side| !position.hand(side).is_empty()) {
        let hand = position.hand(side);
        let held: Vec<_> = hand.iter().map(|(role, count)| format!("{role} ×{count}")).collect();
        let side = position.rule_set().variant().side_name(side);
        writeln!(out, "{side} holds: {}", held.join(", "))?;
    }
    writeln!(out, "\n{}", position.fen())
}
