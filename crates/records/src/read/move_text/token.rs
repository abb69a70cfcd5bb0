//! The words and signs of move text.

use chuhe_rules::referee::GameResult;

use super::{enclosed, header, number};
use crate::Nag;
use crate::notation::{Cursor, Pattern, resembles_chinese_move};
use crate::read::dhtmlxq;
use crate::tags::RESULT_WORDS;

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    Move(Pattern),
    Number {
        value: u32,
        dotted: bool,
    },
    /// In place of a move of Red's.
    Ellipsis,
    /// A pass in a game that has them, and in any other a dash or a word.
    Pass,
    /// Digits in fours, which may be moves as DhtmlXQ stores them.
    Digits(&'a str),
    Nag(Nag),
    /// `None` for an unfinished game.
    Result(Option<GameResult>),
    Comment(enclosed::Comment<'a>),
    Tag(header::Tag<'a>),
    Semicolon,
    Open,
    Close,
    /// `START{` in a WXF file.
    MovesBegin,
    /// `}END` in a WXF file.
    MovesEnd,
    /// The first mark of a game in DhtmlXQ.
    Markup,
    Word(&'a str),
    LineEnd,
    End,
}

/// The next token and a cursor at its start. Punctuation that means nothing is passed over.
#[inline]
pub(super) fn next<'a>(cursor: &mut Cursor<'a>) -> (Cursor<'a>, Token<'a>) {
    loop {
        cursor.skip_blanks();
        let start = *cursor;
        if let Some(token) = scan(cursor) {
            return (start, token);
        }
    }
}

/// The same, but any word in Latin letters is a move, to be read once its position is known.
pub(super) fn next_or_coordinates<'a>(cursor: &mut Cursor<'a>) -> (Cursor<'a>, Token<'a>) {
    loop {
        cursor.skip_blanks();
        let (start, rest) = (*cursor, cursor.rest());
        let word = rest.strip_prefix('+').unwrap_or(rest);
        if word.starts_with(|c: char| c.is_ascii_alphabetic()) || rest.starts_with("0-0") {
            cursor.eat_while(|c| c.is_ascii_alphanumeric() || "@+=-#".contains(c));
            return (start, Token::Move(Pattern::Unreadable));
        }
        if let Some(token) = scan(cursor) {
            return (start, token);
        }
    }
}

/// Always advances, except at the end.
fn scan<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let Some(first) = cursor.peek() else { return Some(Token::End) };
    if first.is_ascii_digit()
        && let Some(number) = cursor.attempt(number::scan_plain)
    {
        return Some(number);
    }
    if let Some(pattern) = cursor.attempt(scan_move) {
        return Some(Token::Move(pattern));
    }
    if cursor.attempt(Pattern::scan_pass).is_some() {
        return Some(Token::Pass);
    }
    let special = match first {
        '{' => Some(Token::Comment(enclosed::comment(cursor))),
        '/' => cursor.attempt(enclosed::remark).map(Token::Comment),
        '[' => cursor.attempt(header::tag).map(Token::Tag).or_else(|| {
            (dhtmlxq::starts_with_mark(cursor.rest()) && cursor.eat('[')).then_some(Token::Markup)
        }),
        '}' => cursor.attempt(|ahead| keyword(ahead, "}", "END")).map(|()| Token::MovesEnd),
        'S' | 's' => {
            cursor.attempt(|ahead| keyword(ahead, "START", "{")).map(|()| Token::MovesBegin)
        }
        '!' | '?' | '$' | '+' | '-' | '=' => cursor.attempt(scan_nag).map(Token::Nag),
        '0' | '1' | '½' | '\u{4E00}'..='\u{9FFF}' => {
            cursor.attempt(scan_result).map(Token::Result)
        }
        _ => None,
    };
    if let Some(token) = special.or_else(|| cursor.attempt(number::scan)) {
        return Some(token);
    }
    if first.is_alphanumeric() || may_be_piece(first) {
        return Some(Token::Word(cursor.eat_while(|c| !" \n{}()[]:;".contains(c))));
    }
    let is_ellipsis = cursor.rest().starts_with('…');
    cursor.bump();
    match first {
        '\n' => Some(Token::LineEnd),
        ';' => Some(Token::Semicolon),
        '(' => Some(Token::Open),
        ')' => Some(Token::Close),
        // The end of a rule across the page is no pass.
        '-' if cursor.rest().starts_with("--") => {
            cursor.eat_while(|c| c == '-');
            None
        }
        '*' if cursor.eat_while(|c| c == '*').is_empty() => Some(Token::Result(None)),
        '.' if is_ellipsis || cursor.peek() == Some('.') => Some(Token::Ellipsis),
        _ => None,
    }
}

/// Figurines, characters of a private font, and what could not be decoded.
pub(super) fn may_be_piece(c: char) -> bool {
    matches!(c, '♔'..='♟' | '\u{1FA60}'..='\u{1FA6D}' | '\u{E000}'..='\u{F8FF}' | char::REPLACEMENT_CHARACTER)
}

fn keyword(cursor: &mut Cursor, first: &str, second: &str) -> Option<()> {
    cursor.eat_word(first).then_some(())?;
    cursor.eat_while(|c| c == ' ' || c == '\n');
    cursor.eat_word(second).then_some(())
}

/// A move in letters and digits is one only if what is glued to it is a move or a move number.
fn scan_move(cursor: &mut Cursor) -> Option<Pattern> {
    let start = *cursor;
    let pattern = Pattern::scan(cursor)?;
    if !cursor.peek().is_some_and(|c| c.is_ascii_alphanumeric()) {
        return Some(pattern);
    }
    let mut written = Cursor::new(start.until(*cursor));
    written.eat_while(|c| c.is_ascii() && c != '#');
    let mut after_number = *cursor;
    let stands_apart = written.peek().is_some()
        || Pattern::scan(&mut { *cursor }).is_some()
        || scan_result(&mut { *cursor }).is_some()
        || after_number.number().is_some() && after_number.eat('.');
    stands_apart.then_some(pattern)
}

fn scan_nag(cursor: &mut Cursor) -> Option<Nag> {
    if cursor.eat('$') {
        return cursor.number()?.try_into().ok().map(Nag);
    }
    let marks = cursor.eat_while(|c| matches!(c, '!' | '?'));
    if !marks.is_empty() {
        return Nag::from_glyph(
            &marks.chars().take(2).map(crate::notation::fold).collect::<String>(),
        );
    }
    // Three of these in a row are a rule across the page.
    let mut signs = ["+/-", "-/+", "+-", "-+", "+=", "=+"].into_iter();
    let sign = signs.find(|sign| cursor.eat_word(sign))?;
    Nag::from_glyph(sign).filter(|_| cursor.peek().is_none_or(|c| " \n){".contains(c)))
}

fn scan_result(cursor: &mut Cursor) -> Option<Option<GameResult>> {
    let first = cursor.peek()?;
    let said = RESULT_WORDS.iter().find(|(_, words)| {
        words.iter().any(|word| word.starts_with(first) && cursor.eat_word(word))
    });
    said.filter(|_| !cursor.peek().is_some_and(char::is_alphanumeric)).map(|row| row.0)
}

/// Whether a word only says whose move follows, or that moves do.
pub(super) fn is_label(word: &str) -> bool {
    const LABELS: [&str; 16] = [
        "红", "紅", "黑", "红方", "紅方", "黑方", "red", "white", "black", "moves", "着法", "著法",
        "棋谱", "棋譜", "回合", "Nước",
    ];
    LABELS.iter().any(|label| label.eq_ignore_ascii_case(word))
}

/// Whether a word is more likely a mistyped move than a remark.
pub(super) fn resembles_move(word: &str) -> bool {
    let word =
        word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != char::REPLACEMENT_CHARACTER);
    let mut cursor = Cursor::new(word);
    let starts_with_letter = cursor.peek().is_some_and(|c| c.is_ascii_alphabetic());
    let plain = cursor.eat_while(|c| c.is_ascii_graphic() || c == char::REPLACEMENT_CHARACTER);
    let is_code = starts_with_letter && plain == word && (3..=7).contains(&word.chars().count());
    is_code && word.chars().any(char::is_numeric) || resembles_chinese_move(word)
}

/// Whether prose has a move in it.
pub(super) fn mentions_move(text: &str) -> bool {
    let mut follows_word = false;
    text.char_indices().any(|(at, c)| {
        let may_start =
            !std::mem::replace(&mut follows_word, c.is_ascii_alphanumeric() || c == '/');
        (may_start || !c.is_ascii())
            && scan_move(&mut Cursor::new(&text[at..])).is_some_and(|mv| mv.is_unmistakable())
    })
}

/// Whether a word that stands in place of a last move says how the game ended.
pub(super) fn is_ending(word: &str) -> bool {
    let word = word.to_lowercase();
    let signs = [
        "resign", "draw", "mate", "time", "胜", "勝", "负", "負", "和", "输", "輸", "杀", "殺",
        "超时", "超時", "승", "기권",
    ];
    signs.iter().any(|sign| word.contains(sign))
}
