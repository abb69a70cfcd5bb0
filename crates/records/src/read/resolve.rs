//! Turning a draft into a record, with every move checked.

use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Setup, Variant};

use super::draft::{Draft, Log, Place, Step};
use super::guess::{self, Assumed};
use super::readings::{Guesser, Reading};
use super::{Cause, excerpt, gib, numbering, start};
use crate::notation::{Dialect, Pattern};
use crate::tags::{STRUCTURAL, parse_result, result_text};
use crate::tree::Tree;
use crate::{MoveError, NodeId, Record, Tags};

/// The record, and the other games that it could as well be of. `text` is what the draft's spans
/// refer to. Problems are added to the draft's log.
pub(super) fn resolve(
    draft: &mut Draft,
    text: &str,
    assumed: &Assumed,
) -> Option<(Record, Vec<Variant>)> {
    #[cfg(feature = "definitions")]
    if super::defined::applies(&draft.tags, assumed) {
        return Some((super::defined::resolve(draft, text, assumed)?, Vec::new()));
    }
    let may_lack_bikjang = gib::restate(draft);
    let other_games = settle_game(draft, assumed);
    let (rules, setup) = start::of(draft, &assumed.start)?;
    let starts = valid_starts(draft, rules, setup)?;
    let mut replayer = Replayer { text, guesser: Guesser::default() };
    let (mut start, mut reading) = replayer.best_reading(draft, starts);
    if may_lack_bikjang
        && reading.fault.is_some()
        && let Some(casual) = gib::without_bikjang(&start)
    {
        let (casual, longer) = replayer.best_reading(draft, vec![casual]);
        if longer.moves.len() > reading.moves.len() {
            (start, reading) = (casual, longer);
        }
    }
    numbering::check(&draft.numbers, &start, &mut reading, &mut draft.log);
    let tree = replayer.replay_tree(draft, start.clone(), &reading);
    Some((Record { start, tags: tidy_tags(std::mem::take(&mut draft.tags)), tree }, other_games))
}

/// Names the game of a draft that names none: the likeliest in which all of it is legal, or else
/// the likeliest in which its start is. Returns the others in which its FEN and moves are legal.
fn settle_game(draft: &mut Draft, assumed: &Assumed) -> Vec<Variant> {
    let candidates = guess::candidates(draft, assumed);
    let only = Some(&candidates).filter(|all| all.len() == 1).map(|all| all[0].0.variant());
    let log = std::mem::take(&mut draft.log);
    let (mut fitting, mut starting) = (Vec::new(), only);
    for (rules, setup) in candidates.into_iter().filter(|_| only.is_none()) {
        let turn = setup.turn;
        let Some(starts) = valid_starts(draft, rules, setup) else { continue };
        starting.get_or_insert(rules.variant());
        let mut replayer = Replayer { text: "", guesser: Guesser::default() };
        let (start, reading) = replayer.best_reading(draft, starts);
        if reading.fault.is_none() && (draft.has_moves() || start.turn() == turn) {
            fitting.push(rules.variant());
        }
    }
    draft.log = log;
    let Some(variant) = fitting.first().copied().or(starting) else { return Vec::new() };
    draft.tags.set("Variant", variant.name());
    if variant != assumed.start.rule_set().variant() {
        draft.log.warn(Place::GAME, Cause::GuessedGame { variant });
    }
    fitting.retain(|&other| other != variant && start::stated_fen(&draft.tags).is_some());
    fitting
}

/// The start with each side to move that may be meant, the likelier first.
fn valid_starts(draft: &mut Draft, rules: RuleSet, mut setup: Setup) -> Option<Vec<AnyPosition>> {
    let mut first_moves = draft.tree.line(NodeId::ROOT).filter_map(|node| draft.tree.value(node));
    let (first, reply) = (first_moves.next(), first_moves.next());
    let spelled =
        first.and_then(|first| first.pattern.first_mover(reply.map(|step| &step.pattern)));
    drop(first_moves);
    let spelled = spelled.or(draft.first_mover);
    let (likelier, is_confirmed) = (spelled.unwrap_or(setup.turn), spelled == Some(setup.turn));
    let place = Place { offset: draft.start_offset, ..Place::START };
    let [likely, unlikely] = [likelier, !likelier].map(|turn| {
        setup.turn = turn;
        rules.position(&setup)
    });
    match (likely, unlikely) {
        (Ok(likely), Ok(unlikely)) if !is_confirmed => return Some(vec![likely, unlikely]),
        (Ok(likely), _) => return Some(vec![likely]),
        (Err(_), Ok(unlikely)) => {
            if !shows_owner(draft) {
                draft.log.warn(place, Cause::GuessedTurn { side: unlikely.turn() });
            }
            return Some(vec![unlikely]);
        }
        _ if setup.board.occupied().is_empty() && !draft.has_moves() => {
            draft.log.warn(place, Cause::Heading);
        }
        (Err(error), _) => draft.log.fail(place, Cause::Start(error.into())),
    }
    None
}

/// Whether the first move says where its piece stands, so that who starts is no guess.
fn shows_owner(draft: &Draft) -> bool {
    let first = draft.tree.first_child(NodeId::ROOT).and_then(|node| draft.tree.value(node));
    first.is_some_and(|step| step.pattern.names_origin())
}

pub(super) fn tidy_tags(mut tags: Tags) -> Tags {
    for name in STRUCTURAL {
        tags.remove(name);
    }
    let stated = tags.get("Result").unwrap_or_default().to_owned();
    let result = parse_result(&stated);
    tags.set("Result", result_text(result.flatten()));
    if result.is_none() && tags.get("ResultText").is_none() {
        tags.set("ResultText", stated);
    }
    tags
}

struct Replayer<'a> {
    text: &'a str,
    guesser: Guesser,
}

impl Replayer<'_> {
    /// The start and the numbering of ranks under which the most of the main line is legal.
    fn best_reading(
        &mut self,
        draft: &mut Draft,
        starts: Vec<AnyPosition>,
    ) -> (AnyPosition, Reading) {
        let likely = Dialect::of(draft.tree.values().map(|step| &step.pattern));
        let format = draft.tags.get("Format").unwrap_or_default().to_ascii_lowercase();
        let declared = likely.first_rank == 0 && matches!(format.as_str(), "iccs" | "algebraic");
        let other = Dialect { first_rank: 1 - likely.first_rank, ..likely };
        let dialects = [Some(likely), (!likely.ranks_proved).then_some(other)];
        let first = draft.tree.first_child(NodeId::ROOT);

        let mut best: Option<(&AnyPosition, Reading)> = None;
        for start in &starts {
            let mut complete = false;
            for dialect in dialects.into_iter().flatten() {
                if complete && declared {
                    break;
                }
                let reading = self.guesser.read_line(&draft.tree, first, start, None, dialect);
                if complete && reading.fault.is_none() {
                    let cause = Cause::GuessedRanks { first_rank: likely.first_rank };
                    draft.log.warn(Place::GAME, cause);
                }
                complete |= reading.fault.is_none();
                if best.as_ref().is_none_or(|(_, best)| reading.moves.len() > best.moves.len()) {
                    best = Some((start, reading));
                }
            }
            if complete {
                break;
            }
        }
        let (start, reading) = best.expect("there is a start and a dialect");
        if start.turn() != starts[0].turn() && !shows_owner(draft) {
            draft.log.warn(Place::START, Cause::GuessedTurn { side: start.turn() });
        }
        (start.clone(), reading)
    }

    /// Copies the legal part of the draft's tree: each line, then the variations that leave it.
    fn replay_tree(
        &mut self,
        draft: &mut Draft,
        mut position: AnyPosition,
        main: &Reading,
    ) -> Tree<Move> {
        let mut tree = Tree::with_capacity(draft.tree.slots());
        tree.take_notes(NodeId::ROOT, &mut draft.tree, NodeId::ROOT);
        let mut made = Vec::new();
        let mut pending: Vec<Branch> = Vec::new();
        let Some(first) = draft.tree.first_child(NodeId::ROOT) else { return tree };
        let main_line = Branch { first, parent: NodeId::ROOT, depth: 0 };
        let end = self.copy_line(draft, &mut tree, main_line, main, &mut pending, false);
        // Variations at the very point where the main line breaks must not pass for its sequel.
        if let (Some(_), Some(before), Some(&last)) =
            (&main.fault, tree.parent(end), main.moves.last())
            && let Some(branch) = pending.last_mut().filter(|branch| branch.parent == end)
        {
            branch.parent = tree.push(before, last);
        }
        if !pending.is_empty() {
            made.extend(main.moves.iter().map(|&mv| (mv, position.make(mv))));
        }

        // The deepest branch comes first, so the position only ever needs taking back.
        while let Some(branch) = pending.pop() {
            for (mv, undo) in made.drain(branch.depth..).rev() {
                position.unmake(mv, undo);
            }
            let previous = made.last().map(|&(mv, _)| mv);
            let reading = self.guesser.read_line(
                &draft.tree,
                Some(branch.first),
                &position,
                previous,
                main.dialect,
            );
            self.copy_line(draft, &mut tree, branch, &reading, &mut pending, true);
            made.extend(reading.moves.iter().map(|&mv| (mv, position.make(mv))));
        }
        tree
    }

    /// Copies one line, notes where others leave it, logs its problems, and returns its last node.
    fn copy_line(
        &self,
        draft: &mut Draft,
        tree: &mut Tree<Move>,
        branch: Branch,
        reading: &Reading,
        pending: &mut Vec<Branch>,
        in_variation: bool,
    ) -> NodeId {
        let (mut source, mut parent) = (Some(branch.first), branch.parent);
        let mut guesses = reading.guesses.iter().peekable();
        for index in 0.. {
            let Some((node, &step)) = source.and_then(|node| Some((node, draft.tree.value(node)?)))
            else {
                break;
            };
            let depth = branch.depth + index;
            let place = Place { ply: Some(depth + 1), in_variation, offset: self.offset(step) };
            pending.extend(draft.tree.next_sibling(node).map(|first| Branch {
                first,
                parent,
                depth,
            }));
            let Some(&taken) = reading.moves.get(index) else {
                let error = reading.fault.clone().unwrap_or(MoveError::Unreadable);
                self.log_fault(&mut draft.log, place, step, error);
                break;
            };
            if let Some(&(_, other)) = guesses.next_if(|&&(at, _)| at == index) {
                draft.log.warn(place, Cause::GuessedMove { text: self.quote(step), taken, other });
            }
            parent = tree.push(parent, taken);
            tree.take_notes(parent, &mut draft.tree, node);
            source = draft.tree.first_child(node);
        }
        parent
    }

    fn log_fault(&self, log: &mut Log, place: Place, step: Step, error: MoveError) {
        let text = if matches!(step.pattern, Pattern::Exact(_)) {
            String::new()
        } else {
            self.quote(step)
        };
        let cause = Cause::Move { text, error };
        if place.in_variation { log.warn(place, cause) } else { log.fail(place, cause) }
    }

    fn offset(&self, step: Step) -> Option<usize> {
        (step.span[1] > 0).then_some(step.span[0] as usize)
    }

    fn quote(&self, step: Step) -> String {
        excerpt(self.text.get(step.span[0] as usize..step.span[1] as usize).unwrap_or_default())
    }
}

/// A line of the draft that is yet to be copied.
#[derive(Clone, Copy)]
struct Branch {
    /// Its first node, in the draft.
    first: NodeId,
    /// The node that it follows, in the record.
    parent: NodeId,
    /// The plies before it.
    depth: usize,
}
