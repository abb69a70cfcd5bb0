//! Lists with a whole game on each line and nothing to mark where one ends, such as opening books.

use chuhe_rules::{AnyPosition, Position};

use super::prose::is_prose;
use super::token::{self, Token};
use crate::notation::{Cursor, Dialect, Pattern};

/// Fewer moves to a line are a game written a move or a pair at a time.
const LEAST_MOVES: usize = 3;
/// Two lines can fit together by chance, so several are tried.
const LINES_TRIED: usize = 8;

/// Whether the first lines of `text` are each legal from the start, and not as one game.
pub(super) fn is_one_per_line(text: &str, start: &AnyPosition) -> bool {
    let lines =
        text.lines().filter(|line| !line.trim().is_empty() && !is_prose(Cursor::new(line), false));
    let games: Option<Vec<Vec<Pattern>>> = lines.take(LINES_TRIED).map(bare_moves).collect();
    games.is_some_and(|games| {
        games.iter().all(|game| is_legal(game, start)) && !is_legal(&games.concat(), start)
    })
}

fn bare_moves(line: &str) -> Option<Vec<Pattern>> {
    let (mut cursor, mut moves) = (Cursor::new(line), Vec::new());
    loop {
        match token::next(&mut cursor).1 {
            Token::Move(pattern) => moves.push(pattern),
            Token::Number { .. } | Token::Nag(_) => {}
            Token::End if moves.len() >= LEAST_MOVES => return Some(moves),
            _ => return None,
        }
    }
}

fn is_legal(line: &[Pattern], start: &AnyPosition) -> bool {
    let (dialect, mut position) = (Dialect::of(line.iter()), start.clone());
    line.iter().all(|pattern| {
        pattern.legal_moves(&position, dialect, None).map(|moves| position.make(moves[0])).is_ok()
    })
}
