//! Whether two records with one fingerprint are of one game.
//!
//! Two players may well repeat a short draw. Collections word an event in many ways, though, so
//! events are compared only where the moves and the date leave a doubt.

use std::collections::BTreeSet;

use chuhe_records::Record;
use chuhe_rules::referee::GameResult;

use super::facts::Facts;
use super::keys::folded;

/// Players do not repeat a longer game.
const MOST_REPEATED_PLIES: usize = 40;
/// Nor a far shorter one that one of them lost.
const MOST_REPEATED_DECISIVE_PLIES: usize = 20;

pub(super) fn could_be_repeated(plies: usize, result: Option<GameResult>) -> bool {
    let most = match result {
        Some(GameResult::RedWins | GameResult::BlackWins) => MOST_REPEATED_DECISIVE_PLIES,
        Some(GameResult::Draw) | None => MOST_REPEATED_PLIES,
    };
    plies <= most
}

pub(super) fn is_same(one: &Record, other: &Record) -> bool {
    if !could_be_repeated(one.main_moves().count(), one.result()) {
        return true;
    }
    if round(one).zip(round(other)).is_some_and(|(one, other)| one != other) {
        return false;
    }
    let [one, other] = [one, other].map(Facts::of);
    let has_full_date = one.day % 100 != 0;
    let [one, other] = [one, other].map(|facts| event_words(&facts));
    has_full_date || one.is_subset(&other) || other.is_subset(&one)
}

/// The first number in the tag.
fn round(record: &Record) -> Option<u32> {
    let round: String = folded(record.tags().get("Round")?).collect();
    round.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// Each Chinese character counts as a word. The game's year says nothing new, and is left out.
fn event_words(facts: &Facts) -> BTreeSet<String> {
    let mut spaced = String::new();
    for c in folded(&facts.event) {
        match c {
            _ if !c.is_alphanumeric() => spaced.push(' '),
            '\u{3400}'..='\u{9fff}' | '\u{20000}'.. => spaced.extend([' ', c, ' ']),
            _ => spaced.push(c),
        }
    }
    let year = (facts.day / 10_000).to_string();
    let words = spaced.split_whitespace().map(|word| word.trim_start_matches('0'));
    words.filter(|&word| word != year && word != "年").map(str::to_owned).collect()
}
