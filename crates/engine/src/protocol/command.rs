//! The commands of both protocols. Either protocol understands the other's.

use chuhe_rules::referee::Game;
use chuhe_rules::{Move, RuleSet};

use super::go::Go;
use super::{Lines, Protocol, Ranks, excerpt};

/// One line from the GUI. Positions and moves stay text until their turn comes, because earlier
/// commands may change how they read.
#[derive(Debug)]
pub enum Command {
    Hello(Protocol),
    IsReady,
    NewGame,
    SetOption { name: String, value: String },
    Position(String),
    BanMoves(String),
    Go(Box<Go>),
    Bench,
    PonderHit { draw_offered: bool },
    Stop,
    Quit,
    Probe(String),
    Show,
    Evaluate,
    Flip,
    Help,
    Invalid(String),
}

impl Command {
    /// `None` for a line that asks for nothing.
    pub fn from_line(line: &str) -> Option<Self> {
        if line.len() >= Lines::LONGEST {
            return Some(Self::Invalid(format!("a line may have {} bytes", Lines::LONGEST - 1)));
        }
        let (word, rest) = first_word(line);
        Some(match word.to_ascii_lowercase().as_str() {
            "" | "debug" | "register" => return None,
            comment if comment.starts_with('#') => return None,
            "uci" => Self::Hello(Protocol::Uci),
            "ucci" => Self::Hello(Protocol::Ucci),
            "isready" => Self::IsReady,
            "ucinewgame" | "uccinewgame" => Self::NewGame,
            "setoption" => set_option(rest),
            "position" => Self::Position(rest.to_owned()),
            // The Cyclone dialect, which XBoard's adapter speaks, leaves out `position`.
            "fen" | "startpos" => Self::Position(line.to_owned()),
            "banmoves" => Self::BanMoves(rest.to_owned()),
            "go" => Self::Go(Box::new(Go::parse(rest))),
            "bench" => Self::Bench,
            "ponderhit" => Self::PonderHit { draw_offered: rest == "draw" },
            "stop" => Self::Stop,
            "quit" => Self::Quit,
            "probe" => Self::Probe(rest.to_owned()),
            "d" => Self::Show,
            "eval" => Self::Evaluate,
            "flip" => Self::Flip,
            "help" => Self::Help,
            _ => Self::Invalid(format!("unknown command {}; try help", excerpt(word))),
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// The text before and after the first use of a word; all of it is before one that is absent.
fn split_at_word<'a>(text: &'a str, keyword: &str) -> (&'a str, &'a str) {
    let mut rest = text.trim_end();
    let whole = rest;
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        if word.eq_ignore_ascii_case(keyword) {
            return (whole[..whole.len() - rest.len()].trim(), after);
        }
        rest = after;
    }
    (whole, "")
}

/// Reads UCI's `name N value V` and UCCI's `N V`. A value keeps its spaces: it may be a path.
fn set_option(text: &str) -> Command {
    let (name, value) = match first_word(text) {
        (keyword, rest) if keyword.eq_ignore_ascii_case("name") => split_at_word(rest, "value"),
        bare => bare,
    };
    Command::SetOption { name: name.to_owned(), value: value.to_owned() }
}

/// Reads `startpos` or `fen FEN`, then perhaps `moves ...`.
pub fn read_game(text: &str, rules: RuleSet, ranks: Ranks) -> Result<Game, String> {
    let (start, moves) = split_at_word(text, "moves");
    let mut game = match first_word(start) {
        ("startpos", "") => Game::new(rules),
        ("fen", fen) => Game::from_position(rules.parse_fen(fen).map_err(|e| e.to_string())?),
        _ => return Err("expected startpos or fen FEN, then perhaps moves".to_owned()),
    };
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        // The GUI is the referee, and may let a game go on that ours would have ended.
        game.play_on(read_move(text, ranks)?)
            .map_err(|why| format!("move {ply}, {text}, is illegal: {why}"))?;
    }
    Ok(game)
}

pub fn read_move(text: &str, ranks: Ranks) -> Result<Move, String> {
    ranks.read(text).ok_or_else(|| {
        format!("{} is not a move with the option Ranks at {}", excerpt(text), ranks.name())
    })
}
