//! DhtmlXQ, the forum markup of dpxq.com: `[DhtmlXQ_name]value[/DhtmlXQ_name]`.

use std::collections::BTreeMap;

use chuhe_rules::{Point, Setup, Side};

use super::draft::{Draft, Place, Start, Step};
use super::{Cause, Flaw, excerpt, text};
use crate::layout::{Slots, point_in_row};
use crate::notation::{Cursor, Pattern};
use crate::{NodeId, limits};

/// The fields whose tags have another name or case.
pub(crate) const TAG_FIELDS: [(&str, &str); 24] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("table", "Table"),
    ("group", "Group"),
    ("red", "Red"),
    ("redteam", "RedTeam"),
    ("redname", "RedName"),
    ("redrating", "RedElo"),
    ("redtime", "RedTime"),
    ("black", "Black"),
    ("blackteam", "BlackTeam"),
    ("blackname", "BlackName"),
    ("blackrating", "BlackElo"),
    ("blacktime", "BlackTime"),
    ("open", "Opening"),
    ("class", "Class"),
    ("type", "Type"),
    ("gametype", "GameType"),
    ("timerule", "TimeControl"),
    ("remark", "Annotator"),
    ("author", "Author"),
];

/// Fields about the page or the program, and those that follow from the moves.
const IGNORED: [&str; 7] = ["ver", "init", "generator", "owner", "refer", "length", "firstnum"];

/// The name of the tag that a field holds.
pub(super) fn tag_of(field: &str) -> &str {
    TAG_FIELDS.iter().find(|row| row.0.eq_ignore_ascii_case(field)).map_or(field, |row| row.1)
}

/// What a field holds.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Kind<'a> {
    Pieces,
    /// Line `number`, whose first move replaces `ply` of line `parent`. The main line is line 0.
    Line {
        number: u32,
        parent: u32,
        ply: u32,
    },
    Comment {
        line: u32,
        ply: u32,
    },
    Tag(&'a str),
    Ignored,
}

impl<'a> Kind<'a> {
    pub fn of(name: &'a str) -> Self {
        let lower = name.to_ascii_lowercase();
        let numbers = |prefix: &str| -> Option<Vec<u32>> {
            lower.strip_prefix(prefix)?.split('_').map(|number| number.parse().ok()).collect()
        };
        match (lower.as_str(), numbers("move_").as_deref(), numbers("comment").as_deref()) {
            ("binit", ..) => Self::Pieces,
            ("movelist", ..) => Self::Line { number: 0, parent: 0, ply: 1 },
            (_, Some(&[parent, ply, number]), _) => Self::Line { number, parent, ply },
            (_, _, Some(&[ply])) => Self::Comment { line: 0, ply },
            (_, _, Some(&[line, ply])) => Self::Comment { line, ply },
            ("result", ..) => Self::Tag("Result"),
            (lower, ..) if IGNORED.contains(&lower) => Self::Ignored,
            _ => Self::Tag(tag_of(name)),
        }
    }
}

/// `[DhtmlXQ…]` or `[/DhtmlXQ…]`.
pub(crate) struct Mark<'a> {
    start: usize,
    end: usize,
    closes: bool,
    /// `None` for the marks around a whole game.
    field: Option<&'a str>,
}

pub(crate) fn find_mark(text: &str, from: usize) -> Option<Mark<'_>> {
    text[from..].match_indices('[').find_map(|(at, _)| {
        let mut cursor = Cursor::new(&text[from + at + 1..]);
        let closes = cursor.eat('/');
        cursor.eat_word("DhtmlXQ").then_some(())?;
        let name = cursor.eat_while(|c| c.is_alphanumeric() || c == '_');
        cursor.eat(']');
        let end = text.len() - cursor.rest().len();
        Some(Mark { start: from + at, end, closes, field: name.strip_prefix('_') })
    })
}

pub(super) fn is_dhtmlxq(text: &str) -> bool {
    find_mark(text, 0).is_some()
}

pub(super) fn starts_with_mark(text: &str) -> bool {
    let head = Cursor::new(text).within(10);
    head.starts_with('[')
        && find_mark(head, 0).is_some_and(|mark| mark.start == 0)
        && !super::starts_with_tag(text)
}

/// Whether a text is the value of `movelist` and nothing else, as the site's addresses carry it.
pub(super) fn is_bare_list(text: &str) -> bool {
    let is_moves =
        |word: &str| word.len().is_multiple_of(4) && word.bytes().all(|byte| byte.is_ascii_digit());
    text.trim().len() >= 8 && text.split_whitespace().all(is_moves)
}

pub(super) fn parse_bare_list(text: &str) -> (Option<Draft>, usize) {
    let mut draft = Draft::default();
    add_line(&mut draft, NodeId::ROOT, Value { text: text.trim_end(), offset: 0 });
    (Some(draft), text.len())
}

#[derive(Clone, Copy)]
struct Value<'a> {
    text: &'a str,
    offset: usize,
}

impl Value<'_> {
    /// Reports another value of the same field, unless it is the same.
    fn prevail_over(self, other: Value, draft: &mut Draft) {
        if other.text != self.text {
            draft.log.warn(Place::at(other.offset), Cause::Skipped(excerpt(other.text)));
        }
    }
}

/// The fields of one game that make its tree, in the order in which they can be added.
#[derive(Default)]
struct Fields<'a> {
    /// Whether a mark opens the game, so that another will close it.
    is_enclosed: bool,
    pieces: Option<Value<'a>>,
    /// The plies of the main line, as stated.
    length: Option<Value<'a>>,
    /// By number: the parent, the first ply and the moves.
    lines: BTreeMap<u32, (u32, u32, Value<'a>)>,
    comments: BTreeMap<(u32, u32), Value<'a>>,
}

/// The first game from `start` on, and where it ends.
pub(super) fn parse(text: &str, start: usize) -> (Option<Draft>, usize) {
    let (mut draft, mut fields) = (Draft::default(), Fields::default());
    let (mut next, mut end, mut has_fields) = (find_mark(text, start), text.len(), false);
    while let Some(mark) = next {
        next = find_mark(text, mark.end);
        let after = mark.end..next.as_ref().map_or(text.len(), |next| next.start);
        let raw = &text[after.clone()];
        let name = match mark.field {
            Some(name) if !mark.closes => name,
            None if has_fields => {
                end = if mark.closes { mark.end } else { mark.start };
                break;
            }
            _ => {
                fields.is_enclosed |= mark.field.is_none() && !mark.closes;
                // What follows a game that lacks its last mark may be a game in another format.
                let is_last = next.as_ref().is_none_or(|next| next.field.is_none() && !next.closes);
                if is_last || !has_fields && mark.closes {
                    end = mark.end;
                    break;
                }
                text::skip(&mut draft, text, after);
                continue;
            }
        };
        let value = Value {
            text: raw.trim_ascii(),
            offset: mark.end + raw.len() - raw.trim_ascii_start().len(),
        };
        let kind = Kind::of(name);
        if fields.belongs_to_next_game(&draft, &kind, value) {
            end = mark.start;
            break;
        }
        if name == "length" {
            fields.length = Some(value);
        }
        fields.add(&mut draft, kind, value);
        has_fields = true;
        if next.is_none() {
            draft.log.fail(Place::at(mark.start), Cause::Truncated);
        }
    }
    if has_fields {
        fields.build(&mut draft);
    } else {
        draft.start = Start::Missing;
    }
    ((has_fields || !draft.log.listed.is_empty()).then_some(draft), end)
}

impl<'a> Fields<'a> {
    /// Where no marks enclose the games, a field that contradicts a game with moves begins the next.
    fn belongs_to_next_game(&self, draft: &Draft, kind: &Kind, value: Value) -> bool {
        let Some((.., main_line)) = self.lines.get(&0).filter(|_| !self.is_enclosed) else {
            return false;
        };
        let known = match kind {
            Kind::Pieces => self.pieces.map(|pieces| pieces.text),
            Kind::Line { number: 0, .. } => Some(main_line.text),
            Kind::Tag(name) => draft.tags.get(name),
            _ => None,
        };
        known.is_some_and(|known| known != value.text && !value.text.is_empty())
    }

    fn add(&mut self, draft: &mut Draft, kind: Kind, value: Value<'a>) {
        if self.lines.len() + self.comments.len() > 2 * limits::MOVES {
            let cause = Cause::OverLimit { most: 2 * limits::MOVES, unit: "fields in one game" };
            return draft.log.fail(Place::GAME, cause);
        }
        match kind {
            _ if value.text.is_empty() => {}
            Kind::Pieces => {
                self.pieces.get_or_insert(value).prevail_over(value, draft);
            }
            Kind::Line { number, parent, ply } => {
                self.lines
                    .entry(number)
                    .or_insert((parent, ply, value))
                    .2
                    .prevail_over(value, draft);
            }
            Kind::Comment { line, ply } => {
                if let Some(earlier) = self.comments.insert((line, ply), value) {
                    value.prevail_over(earlier, draft);
                }
            }
            Kind::Tag(name) => draft.state_tag(draft.tag_name(name), value.text, value.offset),
            Kind::Ignored => {}
        }
    }

    fn build(&self, draft: &mut Draft) {
        if let Some(pieces) = self.pieces {
            set_up(draft, pieces);
        } else if draft.tags.get("FEN").is_none() {
            draft.start = Start::Given(Setup::default().into());
        }
        let mut lines =
            BTreeMap::from([(0, Line { first_ply: 1, nodes: vec![NodeId::ROOT], parent: 0 })]);
        for (&number, &(parent, first_ply, moves)) in &self.lines {
            match first_ply.checked_sub(1).and_then(|ply| node_at(&lines, parent, ply)) {
                Some(before) => {
                    let nodes = add_line(draft, before, moves);
                    lines.insert(number, Line { first_ply, nodes, parent });
                }
                None => {
                    let place = Place {
                        ply: Some(first_ply as usize),
                        in_variation: true,
                        offset: Some(moves.offset),
                    };
                    draft.log.warn(place, Flaw::OrphanLine { line: number, parent }.into());
                }
            }
        }
        let found = draft.tree.line(NodeId::ROOT).count();
        if let Some(length) = self.length
            && let Some(stated) = length.text.parse().ok().filter(|&stated| stated > found)
        {
            draft.log.warn(Place::at(length.offset), Flaw::Length { stated, found }.into());
        }
        for (&(line, ply), comment) in &self.comments {
            match node_at(&lines, line, ply) {
                Some(node) => draft.add_comment(node, &comment.text.replace("||", "\n")),
                None => {
                    draft.log.warn(Place::at(comment.offset), Cause::Skipped(excerpt(comment.text)))
                }
            }
        }
    }
}

struct Line {
    parent: u32,
    first_ply: u32,
    /// The node before the line, then its own.
    nodes: Vec<NodeId>,
}

/// The node that a line reaches after `ply`, which may lie in a line that it branched from.
fn node_at(lines: &BTreeMap<u32, Line>, number: u32, ply: u32) -> Option<NodeId> {
    let ancestors = std::iter::successors(lines.get(&number), |line| lines.get(&line.parent));
    let line = ancestors.take(64).find(|line| line.first_ply - 1 <= ply)?;
    line.nodes.get((ply - (line.first_ply - 1)) as usize).copied()
}

/// Two digits, which may name no point. Blanks among the digits mean nothing.
fn scan_point(cursor: &mut Cursor) -> Option<Option<Point>> {
    let mut digit = || {
        cursor.eat_while(|c| c == ' ' || c == '\n');
        cursor.take(|c| c.to_digit(10)).map(|digit| digit as u8)
    };
    Some(point_in_row(digit()?, digit()?))
}

/// A move of four digits.
pub(super) fn stored_move(digits: &str) -> Pattern {
    let mut cursor = Cursor::new(digits);
    let points =
        scan_point(&mut cursor).zip(scan_point(&mut cursor)).filter(|_| cursor.peek().is_none());
    points.map_or(Pattern::Unreadable, |(from, to)| Step::stored(from, to).pattern)
}

fn set_up(draft: &mut Draft, pieces: Value) {
    draft.start_offset = Some(pieces.offset);
    let mut cursor = Cursor::new(pieces.text);
    let points: Vec<_> = std::iter::from_fn(|| scan_point(&mut cursor)).take(33).collect();
    let Ok(slots) = Slots::try_from(points) else {
        let place = Place { offset: draft.start_offset, ..Place::START };
        return draft.abandon(place, Flaw::PieceList.into());
    };
    draft.set_up(&slots, Side::Red);
    // A FEN of the same board adds the side to move and the counters.
    let fen = draft.tags.get("FEN").and_then(|fen| fen.parse::<Setup>().ok());
    if let (Start::Given(setup), Some(fen)) = (&mut draft.start, fen)
        && setup.board == fen.board
    {
        **setup = fen;
    }
}

/// Adds moves up to the first that is not four digits, and returns `before` and their nodes.
fn add_line(draft: &mut Draft, before: NodeId, moves: Value) -> Vec<NodeId> {
    let (mut nodes, mut parent) = (vec![before], before);
    let mut cursor = Cursor::new(moves.text);
    let offset = |cursor: Cursor| moves.offset + moves.text.len() - cursor.rest().len();
    while cursor.peek().is_some() {
        let start = offset(cursor);
        let points = cursor.attempt(|ahead| scan_point(ahead).zip(scan_point(ahead)));
        let pattern =
            points.map_or(Pattern::Unreadable, |(from, to)| Step::stored(from, to).pattern);
        if points.is_none() {
            cursor.advance(cursor.rest().len());
        }
        let Some(node) = draft.push(parent, Step::written(pattern, start, offset(cursor))) else {
            break;
        };
        nodes.push(node);
        parent = node;
    }
    nodes
}
