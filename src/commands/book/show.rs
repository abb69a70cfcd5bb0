//! `chuhe book show`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use chuhe_openings::{BookFile, BookMove};
use chuhe_records::Notation;
use chuhe_rules::{Position, RuleSet};
use serde_json::json;

use crate::terminal;

/// Lists a book's moves in a position, with their scores and the mover's wins, draws and losses
#[derive(clap::Args)]
pub struct Args {
    /// An .xqb file
    book: PathBuf,

    /// Moves to play first, in any notation
    moves: Vec<String>,

    /// The position to start from
    #[arg(long)]
    fen: Option<String>,

    /// How to write moves: iccs, chinese, traditional, wxf, algebraic, japanese, korean or vietnamese
    #[arg(long, default_value_t)]
    notation: Notation,

    /// Prints a JSON object for each move
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rules = RuleSet::default();
    let mut position = args.fen.map_or(Ok(rules.start()), |fen| rules.parse_fen(&fen))?;
    for (ply, text) in (1..).zip(args.moves.iter().flat_map(|moves| moves.split_whitespace())) {
        let mv = Notation::read(&position, text).with_context(|| format!("ply {ply}, {text}"))?;
        position.make(mv);
    }
    let moves = BookFile::open(&args.book).and_then(|book| book.moves(&position));
    let moves = moves.with_context(|| args.book.display().to_string())?;
    if moves.is_empty() {
        terminal::say("the book has no move in this position");
    }
    let mut out = terminal::stdout();
    for found in moves {
        let BookMove { mv, score, wins, draws, losses, memo, .. } = found;
        let text = args.notation.write(&position, mv);
        if args.json {
            let row = json!({
                "move": mv, "text": text, "score": score,
                "wins": wins, "draws": draws, "losses": losses, "memo": memo,
            });
            writeln!(out, "{row}")?;
        } else {
            let memo = memo.replace(char::is_control, " ");
            let line = format!("{text}\t{score}\t+{wins} ={draws} -{losses}\t{memo}");
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(())
}
