//! The commands of both protocols. Either protocol understands the other's.

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, RuleSet};

use super::go::Go;
use super::{Lines, Protocol, Ranks, excerpt};

/// One line from the GUI. Positions and moves stay text until their turn comes, because earlier
/// commands may change how they read.
#[derive(Debug)]
pub enum Command {
    Hello(Protocol),
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    /// With the reason, if it could not even be read.
    Position(Result<String, String>),
    BanMoves(String),
    Go(Box<Go>),
    Bench,
    PonderHit {
        draw_offered: bool,
    },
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
        let mut rest = line;
        // UCI says to skip an unknown word and read on.
        let command = loop {
            let after = first_word(rest).1;
            match Self::from_first_word(rest) {
                Some(Self::Invalid(_)) if !after.is_empty() => rest = after,
                Some(Self::Invalid(_)) => break Self::from_first_word(line),
                command => break command,
            }
        };
        let too_long = || format!("a line may have {} bytes", Lines::LONGEST - 1);
        match command {
            _ if line.len() < Lines::LONGEST => command,
            Some(Self::Position(_)) => Some(Self::Position(Err(too_long()))),
            _ => Some(Self::Invalid(too_long())),
        }
    }

    fn from_first_word(line: &str) -> Option<Self> {
        let (word, rest) = first_word(line);
        Some(match word.to_ascii_lowercase().as_str() {
            "" | "debug" | "register" => return None,
            comment if comment.starts_with('#') => return None,
            "uci" => Self::Hello(Protocol::Uci),
            "ucci" => Self::Hello(Protocol::Ucci),
            "isready" => Self::IsReady,
            "ucinewgame" | "uccinewgame" => Self::NewGame,
            "setoption" => set_option(rest),
            "position" => Self::Position(Ok(rest.to_owned())),
            // The Cyclone dialect, which XBoard's adapter speaks, leaves out `position`.
            "fen" | "startpos" => Self::Position(Ok(line.to_owned())),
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
    let (name, value) = match split_at_word(text, "name") {
        (_, "") => first_word(text),
        (_, rest) => split_at_word(rest, "value"),
    };
    Command::SetOption { name: name.to_owned(), value: value.to_owned() }
}

/// Reads `startpos` or `fen FEN`, then perhaps `moves ...`.
pub fn read_game(text: &str, rules: RuleSet, ranks: Ranks) -> Result<Game, String> {
    let (start, moves) = split_at_word(text, "moves");
    // Unknown words may come first. After `startpos` they are more likely moves without `moves`.
    let mut game = match (split_at_word(start, "fen").1, start.split_whitespace().last()) {
        ("", Some("startpos")) => Game::new(rules),
        ("", _) => return Err("expected startpos or fen FEN, then perhaps moves".to_owned()),
        (fen, _) => Game::from_position(rules.parse_fen(fen).map_err(|e| e.to_string())?),
    };
    for (ply, text) in (1..).zip(moves.split_whitespace()) {
        // The GUI is the referee, and may let a game go on that ours would have ended.
        game.play_on(read_move(game.position(), text, ranks)?).map_err(|why| {
            format!("move {ply}, {text}, is illegal: {}", why.text_in(rules.variant()))
        })?;
    }
    Ok(game)
}

pub fn read_move(position: &AnyPosition, text: &str, ranks: Ranks) -> Result<Move, String> {
    if position.rule_set().is_defined() {
        return position.read_move(text).map_err(|why| why.to_string());
    }
    ranks.read(text).ok_or_else(|| {
        format!("{} is not a move with the option Ranks at {}", excerpt(text), ranks.name())
    })
}
