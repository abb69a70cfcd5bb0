//! Games from files. Only the position can read their moves.

use chuhe_rules::defined::Definition;
use chuhe_rules::{AnyPosition, Move, Position, RuleError, RuleSet, Variant};

use super::draft::{Draft, Place, Start};
use super::guess::Assumed;
use super::resolve::tidy_tags;
use super::{Cause, excerpt, start};
use crate::tree::Tree;
use crate::{NodeId, Notation, Record, Tags};

/// What chess sites write in the tag `Variant` when they mean the game that is expected.
const USUAL: [&str; 3] = ["standard", "normal", "from position"];

fn stated_name(tags: &Tags) -> Option<&str> {
    start::variant_name(tags).filter(|name| !USUAL.iter().any(|it| it.eq_ignore_ascii_case(name)))
}

/// Whether a game is, going by the tags read so far, one from a file that may be read.
pub(super) fn applies(tags: &Tags, assumed: &Assumed) -> bool {
    let is_assumed = assumed.start.rule_set().is_defined();
    (assumed.takes_defined || is_assumed)
        && stated_name(tags).map_or(is_assumed, |name| {
            name == Variant::Defined.name() || Definition::game_named(name).is_some()
        })
}

pub(super) fn resolve(draft: &mut Draft, text: &str, assumed: &Assumed) -> Option<Record> {
    if !matches!(draft.start, Start::Tagged) {
        return None;
    }
    let start = start_of(&mut draft.tags, &assumed.start);
    let place = Place { offset: draft.start_offset, ..Place::GAME };
    let start = start.map_err(|cause| draft.abandon(place, cause)).ok()?;
    let tree = replay(draft, text, start.clone());
    Some(Record { start, tags: tidy_tags(std::mem::take(&mut draft.tags)), tree })
}

fn start_of(tags: &mut Tags, assumed: &AnyPosition) -> Result<AnyPosition, Cause> {
    let broken = |text| Cause::Rules(RuleError::Defined { text });
    let stated = match (tags.remove("Definition"), stated_name(tags)) {
        (Some(line), _) => Some(
            Definition::from_line(&line)
                .map_err(|error| broken(format!("the tag Definition: {error}")))?,
        ),
        (None, Some(name)) => Some(
            Definition::game_named(name)
                .ok_or_else(|| broken("the tag Definition is missing".to_owned()))?,
        ),
        (None, None) => None,
    };
    let mut rules = stated.map_or(assumed.rule_set(), RuleSet::Defined);
    if start::has_switches(tags) {
        rules =
            rules.with_switches(&tags.remove("Rules").unwrap_or_default()).map_err(Cause::Rules)?;
    }
    match start::stated_fen(tags) {
        Some(fen) => rules.parse_fen(&fen).map_err(Cause::Start),
        None if rules == assumed.rule_set() => Ok(assumed.clone()),
        None => Ok(rules.start()),
    }
}

/// Copies the legal part of the draft's tree, depth first.
fn replay(draft: &mut Draft, text: &str, mut position: AnyPosition) -> Tree<Move> {
    let mut tree = Tree::with_capacity(draft.tree.slots());
    tree.take_notes(NodeId::ROOT, &mut draft.tree, NodeId::ROOT);
    let main_line: Vec<_> = draft.tree.line(NodeId::ROOT).collect();
    let mut made = Vec::new();
    for (node, ply) in draft.tree.depth_first().collect::<Vec<_>>() {
        let Some(&step) = draft.tree.value(node).filter(|_| ply <= made.len() + 1) else {
            continue;
        };
        for (_, mv, undo) in made.drain(ply - 1..).rev() {
            position.unmake(mv, undo);
        }
        let [start, end] = step.span.map(|offset| offset as usize);
        let listed = draft.move_texts.get(node.index() - 1).map(String::as_str);
        let written = listed.or(text.get(start..end)).unwrap_or_default();
        match Notation::read(&position, written) {
            Ok(mv) => {
                let copy = tree.push(made.last().map_or(NodeId::ROOT, |&(copy, ..)| copy), mv);
                tree.take_notes(copy, &mut draft.tree, node);
                made.push((copy, mv, position.make(mv)));
            }
            Err(error) => {
                let in_variation = main_line.get(ply - 1) != Some(&node);
                let place = Place {
                    ply: Some(ply),
                    in_variation,
                    offset: listed.is_none().then_some(start),
                };
                let cause = Cause::Move { text: excerpt(written), error };
                if !in_variation {
                    // A variation must not pass for the sequel of a broken main line.
                    draft.log.fail(place, cause);
                    break;
                }
                draft.log.warn(place, cause);
            }
        }
    }
    tree
}
