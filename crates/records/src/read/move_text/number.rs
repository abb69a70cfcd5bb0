//! The ways of writing a move's number.

use super::token::Token;
use crate::notation::{Cursor, numeral};

/// `12. `, which unlike other numbers cannot begin a move.
pub(super) fn scan_plain<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    let value = cursor.number()?;
    (cursor.eat('.') && cursor.eat(' ')).then_some(Token::Number { value, dotted: true })
}

/// `12`, `12.`, `(12)`, `⑫`, `十二、` or `第12回合`. Digits that are no number make another token.
pub(super) fn scan<'a>(cursor: &mut Cursor<'a>) -> Option<Token<'a>> {
    if let Some(value) = cursor.take(circled) {
        cursor.eat('.');
        return Some(Token::Number { value, dotted: true });
    }
    let enclosed =
        |ahead: &mut Cursor| ahead.eat('(').then(|| ahead.number().filter(|_| ahead.eat(')')))?;
    if let Some(value) = cursor.attempt(enclosed) {
        return Some(Token::Number { value, dotted: false });
    }
    let is_ordinal = cursor.eat('第');
    cursor.skip_blanks();
    let start = *cursor;
    let digits = cursor.number();
    let length = start.until(*cursor).chars().count();
    let value = digits.or_else(|| scan_numerals(cursor))?;
    let dotted = if is_ordinal {
        cursor.skip_blanks();
        ["回合", "步", "着", "著", "手"].iter().any(|unit| cursor.eat_word(unit)).then_some(true)?
    } else {
        cursor.eat('.') || cursor.rest().starts_with('、') && cursor.eat(',')
    };
    if digits.is_none() {
        return dotted.then_some(Token::Number { value, dotted });
    }
    // The parts of a date, a time or a score could pass for a soldier's move or a move's number.
    let mut ahead = *cursor;
    let is_date = value >= 1000 && ahead.peek().is_some_and(|c| c.is_ascii_digit() || c == '-');
    let is_time = ahead.eat(':') && ahead.number().is_some() && !ahead.eat_if(char::is_alphabetic);
    let mut ahead = *cursor;
    let is_decimal = dotted
        && (1..4).contains(&ahead.eat_while(|c| c.is_ascii_digit()).len())
        && ahead.peek().is_none_or(|c| " \n/s%)".contains(c));
    if is_date || is_time || is_decimal {
        cursor.eat_while(|c| c.is_ascii_digit() || ".-:/".contains(c));
        return Some(Token::Word(start.until(*cursor)));
    }
    let stands_alone = !dotted && !cursor.peek().is_some_and(char::is_alphanumeric);
    Some(if stands_alone && length.is_multiple_of(4) {
        Token::Digits(start.until(*cursor))
    } else {
        Token::Number { value, dotted }
    })
}

/// The value of a number in a circle or in parentheses, or with its dot, as one character.
fn circled(c: char) -> Option<u32> {
    let runs = [
        ('①', '⑳', 1),
        ('㉑', '㉟', 21),
        ('㊱', '㊿', 36),
        ('⑴', '⒇', 1),
        ('⒈', '⒛', 1),
        ('❶', '❿', 1),
        ('⓫', '⓴', 11),
        ('➀', '➉', 1),
        ('➊', '➓', 1),
        ('㈠', '㈩', 1),
        ('㊀', '㊉', 1),
    ];
    let (first, _, value) =
        runs.into_iter().find(|&(first, last, _)| (first..=last).contains(&c))?;
    Some(value + c as u32 - first as u32)
}

/// `十二`, `一百零三`, or digit by digit, `一二`.
fn scan_numerals(cursor: &mut Cursor) -> Option<u32> {
    let written = cursor.eat_while(|c| "一二三四五六七八九十百零〇".contains(c));
    let (mut counted, mut digits) = (0_u32, 0_u32);
    for c in written.chars() {
        let unit = match c {
            '十' => 10,
            '百' => 100,
            _ => {
                digits = digits.saturating_mul(10).saturating_add(numeral(c).map_or(0, u32::from));
                continue;
            }
        };
        counted = counted.saturating_add(std::mem::take(&mut digits).max(1).saturating_mul(unit));
    }
    (!written.is_empty()).then_some(counted.saturating_add(digits))
}
