//! The many spellings of Chinese and WXF moves.

use chuhe_rules::{Role, Side};

use super::relative::{Direction, Letters, Place, Relative, Style};
use super::{Cursor, fold, glyphs};

fn place(c: char) -> Option<Place> {
    match c {
        '前' | '+' => Some(Place::Front),
        '中' | '.' | '=' => Some(Place::Middle),
        '后' | '後' | '-' => Some(Place::Rear),
        _ => glyphs::number(c).map(Place::Ordinal),
    }
}

fn direction(c: char) -> Option<Direction> {
    match c {
        '进' | '進' | '+' => Some(Direction::Forward),
        '退' | '-' => Some(Direction::Back),
        '平' | '.' | '=' => Some(Direction::Sideways),
        _ => None,
    }
}

/// Whether a word that is no move is a Chinese one with a single character wrong or missing.
pub(crate) fn resembles_chinese_move(word: &str) -> bool {
    let is_origin = |c| glyphs::role(c).is_some() || place(c).is_some();
    let slots: [&dyn Fn(char) -> bool; 4] =
        [&is_origin, &is_origin, &|c| direction(c).is_some(), &|c| glyphs::number(c).is_some()];
    let chars: Vec<char> = word.chars().map(fold).take(5).collect();
    let fitting = |skipped: usize| {
        let slots = slots.iter().enumerate().filter(|&(index, _)| index != skipped);
        slots.zip(&chars).filter(|((_, fits), c)| fits(**c)).count()
    };
    !word.is_ascii()
        && match chars.len() {
            3 => (0..4).any(|missing| fitting(missing) == 3),
            4 => fitting(4) >= 3,
            _ => false,
        }
}

pub(crate) fn scan(cursor: &mut Cursor) -> Option<Relative> {
    let first = cursor.bump()?;
    // Typeset Chinese may space its characters out; in ASCII a blank ends the move.
    let spaced = !first.is_ascii();
    let gap = |cursor: &mut Cursor| {
        if spaced {
            cursor.skip_blanks();
        }
    };
    gap(cursor);
    let second = cursor.bump()?;
    gap(cursor);

    let (name, role, place, file) = match (glyphs::role(first), glyphs::role(second)) {
        // 炮二, C2; C+, 炮前; Pa
        (Some(role), _) => match glyphs::number(second) {
            Some(file) => (first, role, None, Some(file)),
            None if role == Role::Soldier && matches!(second, 'a'..='e') => {
                (first, role, Some(Place::Ordinal(second as u8 - b'a' + 1)), None)
            }
            None => (first, role, Some(place(second)?), None),
        },
        // 前炮, +C, 3P; 前兵七
        (None, Some(role)) => {
            let place = place(first)?;
            let file = if spaced { cursor.take(glyphs::number) } else { None };
            gap(cursor);
            (second, role, Some(place), file)
        }
        // 前七, +7, 25
        (None, None) if !matches!(first, '.' | '=') => {
            (second, Role::Soldier, Some(place(first)?), Some(glyphs::number(second)?))
        }
        (None, None) => return None,
    };

    let sign = cursor.bump()?;
    let direction = direction(sign)?;
    gap(cursor);
    let full_width = cursor.rest().starts_with(|c: char| !c.is_ascii());
    let last = cursor.bump()?;
    let amount = glyphs::number(last)?;

    // Without a piece's name, `12.3` may be a move number before `3P+1`, and `15-1` is no move.
    if glyphs::role(name).is_none() && sign.is_ascii() {
        let continues = cursor.peek().is_some_and(|c| c.is_alphanumeric() || "+-=./:".contains(c));
        let possible = !matches!(place, Some(Place::Ordinal(6..))) && direction != Direction::Back;
        if continues && (sign == '.' || cursor.peek().is_some_and(|c| c == ':')) || !possible {
            return None;
        }
    }

    let side = |is_red| if is_red { Side::Red } else { Side::Black };
    let style = if !sign.is_ascii() {
        Style {
            script: Some(side(!last.is_ascii())),
            telling: full_width,
            glyph: glyphs::usual_owner(name),
            letters: None,
        }
    } else {
        let script = name.is_ascii_alphabetic().then(|| side(name.is_ascii_uppercase()));
        let is_either = "PpBb".contains(first) && place.is_none() && matches!(sign, '.' | '-');
        let letters = Some(if is_either { Letters::Either } else { Letters::Wxf });
        Style { script, telling: false, glyph: glyphs::usual_owner(name), letters }
    };
    Some(Relative { role, place, file, direction, amount, style })
}
