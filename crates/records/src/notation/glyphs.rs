//! The characters that name pieces and numbers.

use chuhe_rules::{Role, Side};

pub(crate) const NUMERALS: [char; 10] =
    ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十'];

/// The names of the pieces in one script: Red's, then Black's, in the order of [`name_of`].
pub(crate) type Names = [[char; 7]; 2];

pub(crate) const LETTERS: Names = [['K', 'A', 'E', 'H', 'R', 'C', 'P']; 2];
pub(crate) const SIMPLIFIED: Names =
    [['帅', '仕', '相', '马', '车', '炮', '兵'], ['将', '士', '象', '马', '车', '炮', '卒']];
pub(crate) const TRADITIONAL: Names =
    [['帥', '仕', '相', '馬', '車', '炮', '兵'], ['將', '士', '象', '馬', '車', '炮', '卒']];
pub(crate) const JAPANESE: Names =
    [['帥', '仕', '相', '馬', '俥', '炮', '兵'], ['将', '士', '象', '馬', '車', '砲', '卒']];

pub(crate) const HANGUL: Names =
    [['장', '사', '상', '마', '차', '포', '졸'], ['장', '사', '상', '마', '차', '포', '병']];

pub(crate) fn name_of(names: &Names, side: Side, role: Role) -> char {
    let column = match role {
        Role::General => 0,
        Role::Advisor => 1,
        Role::Elephant => 2,
        Role::Horse => 3,
        Role::Chariot => 4,
        Role::Cannon => 5,
        Role::Soldier => 6,
    };
    names[usize::from(side == Side::Black)][column]
}

pub(crate) fn full_width_digit(digit: u8) -> char {
    ['０', '１', '２', '３', '４', '５', '６', '７', '８', '９'][usize::from(digit)]
}

/// The piece that a letter, in either case, or a character stands for.
pub(crate) fn role(c: char) -> Option<Role> {
    Some(match c.to_ascii_uppercase() {
        'R' | '车' | '車' | '俥' | '硨' | '伡' | '砗' => Role::Chariot,
        'H' | 'N' | '马' | '馬' | '傌' | '㐷' => Role::Horse,
        'E' | 'B' | '相' | '象' => Role::Elephant,
        'A' | '仕' | '士' => Role::Advisor,
        'K' | '帅' | '帥' | '将' | '將' => Role::General,
        'C' | '炮' | '砲' | '包' => Role::Cannon,
        'P' | '兵' | '卒' => Role::Soldier,
        _ => return None,
    })
}

/// The side whose pieces usually bear this character.
pub(crate) fn usual_owner(c: char) -> Option<Side> {
    match c {
        '帅' | '帥' | '仕' | '相' | '兵' | '俥' | '伡' | '傌' | '㐷' => Some(Side::Red),
        '将' | '將' | '象' | '卒' | '包' => Some(Side::Black),
        _ => None,
    }
}

/// A number from 1 to 9, as a digit or a numeral.
pub(crate) fn number(c: char) -> Option<u8> {
    Some(match c {
        '1'..='9' => c as u8 - b'0',
        '一' | '壹' => 1,
        '二' | '贰' | '貳' => 2,
        '三' | '叁' | '參' | '叄' => 3,
        '四' | '肆' => 4,
        '五' | '伍' => 5,
        '六' | '陆' | '陸' => 6,
        '七' | '柒' => 7,
        '八' | '捌' => 8,
        '九' | '玖' => 9,
        _ => return None,
    })
}
