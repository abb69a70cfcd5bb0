//! Telling lines of moves from lines of prose, in which moves and their look-alikes also occur.

use super::token::{self, Token, is_label, resembles_move};
use crate::notation::{Cursor, resembles_chinese_move};

/// How many tokens of a line are looked at.
const GLANCE: usize = 16;

/// The first tokens of a line, each with whether it is glued to the one before.
fn glance(line: Cursor) -> impl Iterator<Item = (bool, Token)> {
    let mut cursor = Cursor::new(line.line_within(512));
    let next = move || {
        let before = cursor;
        let (start, token) = token::next(&mut cursor);
        (before.until(start).is_empty(), token)
    };
    std::iter::repeat_with(next).take_while(|(_, token)| !matches!(token, Token::End)).take(GLANCE)
}

/// `among_moves` says that the game's moves have begun and not ended.
pub(super) fn is_prose(line: Cursor, among_moves: bool) -> bool {
    let mut tokens = glance(line);
    let mut numbered = false;
    while let Some((_, token)) = tokens.next() {
        match token {
            Token::Number { dotted, .. } => numbered = dotted,
            Token::Ellipsis | Token::Nag(_) | Token::Pass | Token::Digits(_) => {}
            // A sentence or the name of an opening can begin like a move: 中炮进三兵.
            Token::Move(_) => {
                let runs_on = |word: &str| !word.is_ascii() && !resembles_chinese_move(word);
                return !numbered
                    && matches!(tokens.next(), Some((true, Token::Word(word))) if runs_on(word));
            }
            Token::Word(word) => {
                let is_damaged = if among_moves {
                    numbered || resembles_move(word)
                } else {
                    resembles_chinese_move(word) || numbered && resembles_move(word)
                };
                return !is_damaged
                    && !leads_to_moves(tokens, numbered || is_label(word) || resembles_move(word));
            }
            _ => break,
        }
    }
    false
}

/// Whether some opening words are followed by moves and no more words: `Game 3: 1. h2e2 h9g7`.
fn leads_to_moves<'a>(
    tokens: impl Iterator<Item = (bool, Token<'a>)>,
    mut announced: bool,
) -> bool {
    let mut moves = 0;
    for (_, token) in tokens.take(GLANCE - 4) {
        match token {
            Token::Move(_) => moves += 1,
            Token::Word(word) if is_label(word) => announced = true,
            Token::Word(_) if moves > 0 => return false,
            Token::Word(_) => announced = false,
            Token::Number { dotted: true, .. } => announced |= moves == 0,
            Token::MovesBegin => return true,
            _ => {}
        }
    }
    moves > usize::from(!announced)
}

/// Whether digits in fours come next on a line.
pub(super) fn is_more_digits(rest: Cursor) -> bool {
    matches!(glance(rest).next(), Some((_, Token::Digits(_))))
}

/// Whether a move comes next, on this line or the one after it.
pub(super) fn leads_to_move(mut rest: Cursor) -> bool {
    let tokens = std::iter::repeat_with(|| token::next(&mut rest).1).take(4);
    let is_filler = |token: &Token| match token {
        Token::Word(word) => is_label(word),
        _ => matches!(token, Token::LineEnd | Token::Ellipsis | Token::Close),
    };
    matches!({ tokens }.find(|token| !is_filler(token)), Some(Token::Move(_) | Token::Pass))
}

/// Whether the rest of a line has a move and no words, so that a semicolon before it is a comma.
pub(super) fn is_only_moves(rest: Cursor) -> bool {
    let tokens = || glance(rest).map(|(_, token)| token);
    tokens().any(|token| matches!(token, Token::Move(_)))
        && !tokens().any(|token| matches!(token, Token::Word(word) if !is_label(word)))
}
