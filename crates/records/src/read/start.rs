//! The rules and the position from which a draft starts.

use chuhe_rules::{AnyPosition, FenError, Position, RuleError, RuleSet, Setup, Variant};

use super::draft::{Draft, Place, Start};
use super::{Cause, excerpt};
use crate::Tags;
use crate::notation::fold;

/// What other programs write for xiangqi in the `Variant` tag.
const XIANGQI: [&str; 8] = [
    "standard",
    "normal",
    "from position",
    "chinese chess",
    "chinese",
    "象棋",
    "中国象棋",
    "中國象棋",
];

/// The rules and the set-up; `assumed` stands in for what the game does not state.
pub(super) fn of(draft: &mut Draft, assumed: &AnyPosition) -> Option<(RuleSet, Setup)> {
    let place = Place { offset: draft.start_offset, ..Place::START };

    // The formats that store a board in their own way know only xiangqi.
    if matches!(draft.start, Start::Given(_)) {
        draft.tags.set("Variant", Variant::Xiangqi.name());
    }
    let rules = match rule_set(&mut draft.tags, assumed.rule_set()) {
        Ok(rules) => rules,
        Err(error) => {
            draft.abandon(Place::GAME, Cause::Rules(error));
            return None;
        }
    };
    let is_usual = draft.tags.get("FEN").is_some_and(|fen| fen.trim() == "startpos");
    let setup = match (std::mem::take(&mut draft.start), stated_fen(&draft.tags).as_deref()) {
        (Start::Missing, _) => return None,
        (Start::Given(setup), _) => Ok(*setup),
        (Start::Tagged, None) if !is_usual && rules.variant() == assumed.rule_set().variant() => {
            Ok(assumed.setup())
        }
        (Start::Tagged, None) => Ok(rules.start().setup()),
        (Start::Tagged, Some(fen)) => read_fen(fen).map(|(setup, junk)| {
            if !junk.is_empty() {
                draft.log.warn(place, Cause::Skipped(excerpt(junk)));
            }
            setup
        }),
    };
    setup.map_err(|error| draft.abandon(place, Cause::Start(error.into()))).ok().map(|s| (rules, s))
}

/// The position that the tags give, unless it is the usual one.
pub(super) fn stated_fen(tags: &Tags) -> Option<String> {
    let fen: String = tags.get("FEN")?.chars().map(fold).collect();
    Some(fen.trim()).filter(|fen| !["", "startpos"].contains(fen)).map(str::to_owned)
}

pub(super) fn variant_name(tags: &Tags) -> Option<&str> {
    tags.get("Variant").map(str::trim).filter(|name| !["", "?", "-"].contains(name))
}

/// Other programs name a rule book in this tag, which is then a fact like any other.
pub(super) fn has_switches(tags: &Tags) -> bool {
    tags.get("Rules").is_some_and(|rules| rules.contains('='))
}

pub(super) fn states_rules(tags: &Tags) -> bool {
    variant_name(tags).is_some() || has_switches(tags)
}

/// What Fairy-Stockfish calls a game whose switches have been changed, if it has it.
pub(crate) fn fairy_name(rules: RuleSet) -> Option<&'static str> {
    // Records from Kakao Janggi show only that bikjang was ignored.
    if RuleSet::parse(Variant::Janggi, "bikjang=off") == Ok(rules) {
        return Some("janggimodern");
    }
    let mut names = RuleSet::FAIRY_NAMES.iter();
    names
        .find(|(_, variant, switches)| RuleSet::parse(*variant, switches) == Ok(rules))
        .map(|n| n.0)
}

fn rule_set(tags: &mut Tags, assumed: RuleSet) -> Result<RuleSet, RuleError> {
    let named = match variant_name(tags) {
        None => None,
        Some(name) if XIANGQI.iter().any(|known| known.eq_ignore_ascii_case(name)) => {
            Some(Variant::Xiangqi)
        }
        Some(name) => {
            match RuleSet::FAIRY_NAMES.iter().find(|kind| kind.0.eq_ignore_ascii_case(name)) {
                Some(&(_, variant, switches)) => return RuleSet::parse(variant, switches),
                None => Some(name.parse()?),
            }
        }
    };
    if has_switches(tags) {
        let switches = tags.remove("Rules").unwrap_or_default();
        return RuleSet::parse(named.unwrap_or(assumed.variant()), &switches);
    }
    Ok(named.filter(|&variant| variant != assumed.variant()).map_or(assumed, RuleSet::new))
}

/// A FEN and whatever follows the last of its fields that makes sense.
pub(super) fn read_fen(text: &str) -> Result<(Setup, &str), FenError> {
    let error = match text.parse() {
        Ok(setup) => return Ok((setup, "")),
        Err(error) => error,
    };
    let field_ends: Vec<usize> = text.match_indices(' ').map(|(end, _)| end).take(8).collect();
    let shorter = |&end: &usize| Some((text[..end].parse().ok()?, &text[end..]));
    field_ends.iter().rev().find_map(shorter).ok_or(error)
}
