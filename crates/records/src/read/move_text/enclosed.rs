//! Where comments end, even when they are nested or never closed.

use super::starts_with_tag;
use crate::notation::{Cursor, fold};
use crate::read::window::LOOKAHEAD;

/// Bounds on the search for the end of a remark or an aside, which keep reading linear.
const ASIDE_BYTES: usize = 1024;
const ASIDE_DEPTH: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Comment<'a> {
    pub text: &'a str,
    pub is_closed: bool,
}

/// Takes a comment in braces. One that is never closed ends before the tags of the next game.
pub(super) fn comment<'a>(cursor: &mut Cursor<'a>) -> Comment<'a> {
    // Full-width braces are plain text within a comment that plain braces enclose.
    let is_wide = !cursor.rest().starts_with('{');
    cursor.bump();
    let body = cursor.rest();
    let marks: &[char] = if is_wide { &['{', '}', '\n', '｛', '｝'] } else { &['{', '}', '\n'] };
    let (mut has_inner, mut closes_soon) = (false, false);
    let mut end = (body.len(), false);
    for (at, mark) in body.match_indices(marks) {
        let after = Cursor::new(&body[at + mark.len()..]);
        match mark.chars().next().map(fold) {
            Some('{') => has_inner = true,
            Some('}') if std::mem::take(&mut has_inner) && next_brace_closes(after) => {}
            Some('}') => {
                end = (at, true);
                break;
            }
            _ if closes_soon || !starts_with_tag(after.rest()) => {}
            _ if next_brace_closes(after) => closes_soon = true,
            _ => {
                end = (at, false);
                break;
            }
        }
    }
    let (length, is_closed) = end;
    cursor.advance(length);
    if is_closed {
        cursor.bump();
    }
    Comment { text: body[..length].trim_ascii(), is_closed }
}

fn next_brace_closes(cursor: Cursor) -> bool {
    cursor.within(LOOKAHEAD).bytes().find(|byte| b"{}".contains(byte)) == Some(b'}')
}

/// Takes a `/*remark*/`, as WXF files have them.
pub(super) fn remark<'a>(cursor: &mut Cursor<'a>) -> Option<Comment<'a>> {
    cursor.eat_word("/*").then_some(())?;
    let closed = cursor.within(ASIDE_BYTES).split_once("*/");
    let (text, is_closed) = closed.map_or_else(|| (cursor.line(), false), |(text, _)| (text, true));
    cursor.advance(text.len() + if is_closed { 2 } else { 0 });
    Some(Comment { text: text.trim_ascii(), is_closed })
}

/// Takes what is left of an aside in parentheses, if it closes on this line.
pub(super) fn aside<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let line = cursor.line_within(ASIDE_BYTES);
    let mut depth = 1;
    let (end, _) = line.char_indices().find(|&(_, c)| {
        depth += i32::from(fold(c) == '(') - i32::from(fold(c) == ')');
        !(1..=ASIDE_DEPTH).contains(&depth)
    })?;
    (depth == 0).then_some(())?;
    cursor.advance(end);
    cursor.bump();
    Some(line[..end].trim())
}
