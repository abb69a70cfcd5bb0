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
    let fen = draft.tags.get("FEN").map(|fen| fen.chars().map(fold).collect::<String>());
    let setup = match (std::mem::take(&mut draft.start), fen.as_deref().map(str::trim)) {
        (Start::Missing, _) => return None,
        (Start::Given(setup), _) => Ok(*setup),
        (Start::Tagged, None | Some("")) if rules.variant() == assumed.rule_set().variant() => {
            Ok(assumed.setup())
        }
        (Start::Tagged, None | Some("" | "startpos")) => Ok(rules.start().setup()),
        (Start::Tagged, Some(fen)) => read_fen(fen).map(|(setup, junk)| {
            if !junk.is_empty() {
                draft.log.warn(place, Cause::Skipped(excerpt(junk)));
            }
            setup
        }),
    };
    setup.map_err(|error| draft.abandon(place, Cause::Start(error.into()))).ok().map(|s| (rules, s))
}

fn rule_set(tags: &mut Tags, assumed: RuleSet) -> Result<RuleSet, RuleError> {
    let named = match tags.get("Variant").map(str::trim) {
        None | Some("" | "?" | "-") => None,
        Some(name) if XIANGQI.iter().any(|known| known.eq_ignore_ascii_case(name)) => {
            Some(Variant::Xiangqi)
        }
        // Fairy-Stockfish's other kinds of janggi.
        Some("janggitraditional") => return RuleSet::parse(Variant::Janggi, "scoring=traditional"),
        Some("janggimodern") => return RuleSet::parse(Variant::Janggi, "bikjang=off"),
        Some("janggicasual") => {
            return RuleSet::parse(Variant::Janggi, "scoring=traditional,bikjang=off");
        }
        Some(name) => Some(name.parse()?),
    };
    // Other programs name a rule book in this tag, which is then a fact like any other.
    if tags.get("Rules").is_some_and(|rules| rules.contains('=')) {
        let switches = tags.remove("Rules").unwrap_or_default();
        return RuleSet::parse(named.unwrap_or(assumed.variant()), &switches);
    }
    Ok(named.filter(|&variant| variant != assumed.variant()).map_or(assumed, RuleSet::new))
}

/// A FEN and whatever follows the last of its fields that makes sense.
fn read_fen(text: &str) -> Result<(Setup, &str), FenError> {
    let error = match text.parse() {
        Ok(setup) => return Ok((setup, "")),
        Err(error) => error,
    };
    let field_ends: Vec<usize> = text.match_indices(' ').map(|(end, _)| end).take(8).collect();
    let shorter = |&end: &usize| Some((text[..end].parse().ok()?, &text[end..]));
    field_ends.iter().rev().find_map(shorter).ok_or(error)
}
