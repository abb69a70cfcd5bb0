//! Writing PGN.

use std::borrow::Cow;
use std::fmt::Write;

use chuhe_rules::{Position, Setup, Side};

use super::{Loss, Losses};
use crate::read::is_name_char;
use crate::tags::result_text;
use crate::{NodeId, Notation, Record};

const LINE_WIDTH: usize = 80;

/// The tags that PGN puts first.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "Red", "Black", "Result"];

const WHITE_TAGS: [(&str, &str); 3] =
    [("Red", "White"), ("RedElo", "WhiteElo"), ("RedTeam", "WhiteTeam")];

pub(super) fn write(record: &Record, notation: Notation, losses: &mut Losses) -> String {
    let notation = notation.in_variant(record.rule_set().variant());
    let mut text = String::new();
    write_tags(&mut text, record, notation, losses);
    let mut page = Page::after(text, losses);
    page.write_moves(record, notation);
    page.word(result_text(record.result()));
    page.finish()
}

pub(super) fn write_tag(text: &mut String, name: &str, value: &str) {
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(['\r', '\n'], " ");
    let _ = writeln!(text, "[{name} \"{value}\"]");
}

/// The tags that PGN can hold, in its order, without those that state the rules and the start.
pub(super) fn plain_tags<'a>(record: &'a Record, losses: &mut Losses) -> Vec<(&'a str, &'a str)> {
    let mut tags = losses.writable_tags(record);
    tags.sort_by_cached_key(|(name, _)| {
        ROSTER.iter().position(|first| first == name).unwrap_or(ROSTER.len())
    });
    tags.retain(|&(name, value)| {
        let fits = !name.is_empty() && name.chars().all(is_name_char);
        if !fits {
            losses.add(Loss::Tag(name.to_owned()));
        } else if value.contains(['\r', '\n']) {
            losses.add(Loss::TagValue(name.to_owned()));
        }
        fits
    });
    tags
}

fn write_tags(text: &mut String, record: &Record, notation: Notation, losses: &mut Losses) {
    let mut tag = |name: &str, value: &str| write_tag(text, name, value);
    let (rules, switches) = (record.rule_set(), record.rule_set().changed_switches());
    if rules.variant().has_river() {
        tag("Game", "Chinese Chess");
    }
    // Chess programs look for the first player under that name.
    let is_white = rules.side_name(Side::Red) == "White";
    for (name, value) in plain_tags(record, losses) {
        let white = WHITE_TAGS
            .iter()
            .find(|&&(red, white)| is_white && red == name && record.tags().get(white).is_none());
        tag(white.map_or(name, |names| names.1), value);
    }
    match rules {
        #[cfg(feature = "definitions")]
        chuhe_rules::RuleSet::Defined(definition) if !definition.is_known_by_name() => {
            // Not its own name, which a reader that knows no files might take for another game's.
            tag("Variant", rules.variant().name());
            tag("Definition", &definition.to_line());
        }
        _ => tag("Variant", rules.name()),
    }
    if !switches.is_empty() {
        tag("Rules", &switches);
    }
    if record.start().setup() != Setup::default() {
        tag("SetUp", "1");
        tag("FEN", &record.start().fen());
    }
    let format = match notation {
        Notation::Iccs => "ICCS",
        Notation::Chinese | Notation::Traditional => "Chinese",
        Notation::Wxf => "WXF",
        Notation::Algebraic => "Algebraic",
        Notation::Japanese => "Japanese",
        Notation::Korean => "Korean",
        Notation::Vietnamese => "Vietnamese",
    };
    tag("Format", format);
}

/// Move text, broken into lines between words.
pub(super) struct Page<'a> {
    text: String,
    column: usize,
    /// Whether the next word follows without a space.
    glue: bool,
    pub losses: &'a mut Losses,
}

/// What is still to be written.
enum Task {
    /// A move with its variations and all that follows it, and the plies before it.
    Line(NodeId, usize),
    /// The same in parentheses, but without its sibling variations, which come after it.
    Variation(NodeId, usize),
    Close,
}

impl<'a> Page<'a> {
    pub fn after(tags: String, losses: &'a mut Losses) -> Self {
        Self { text: tags + "\n", column: 0, glue: true, losses }
    }

    pub fn finish(self) -> String {
        self.text + "\n"
    }

    pub fn word(&mut self, word: &str) {
        let width = word.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<usize>();
        if !std::mem::take(&mut self.glue) {
            let fits = self.column + 1 + width <= LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(word);
        self.column += width;
    }

    /// Returns whether there was anything to write.
    pub fn comment(&mut self, comment: &str) -> bool {
        let mut comment = Cow::from(comment);
        if comment.contains(['{', '}']) {
            self.losses.add(Loss::CommentSigns);
            comment = comment.replace('{', "｛").replace('}', "｝").into();
        }
        // Such a line would look like the next game to a reader that goes by lines.
        if comment.lines().skip(1).any(crate::read::starts_with_tag) {
            self.losses.add(Loss::CommentSigns);
            comment = comment.replace('[', "〔").replace(']', "〕").into();
        }
        if !comment.is_empty() {
            self.word(&format!("{{{comment}}}"));
        }
        !comment.is_empty()
    }

    fn write_moves(&mut self, record: &Record, notation: Notation) {
        let texts = MoveTexts::of(record, notation);
        let start = record.start();
        let first_ply = 2 * start.move_number() as usize + usize::from(start.turn() == Side::Black);
        let opening = self.losses.plain_comment(record.notes(NodeId::ROOT));
        self.comment(&opening);

        let tree = &record.tree;
        let mut tasks: Vec<Task> = tree
            .first_child(NodeId::ROOT)
            .map(|node| Task::Line(node, first_ply))
            .into_iter()
            .collect();
        let (mut needs_number, mut word) = (true, String::new());
        while let Some(task) = tasks.pop() {
            let (Task::Line(node, ply) | Task::Variation(node, ply)) = task else {
                self.glue = true;
                self.word(")");
                needs_number = true;
                continue;
            };
            let notes = record.notes(node);
            let sequel = tree.first_child(node).map(|child| Task::Line(child, ply + 1));
            let sibling = tree.next_sibling(node).map(|sibling| Task::Variation(sibling, ply));
            let is_variation = matches!(task, Task::Variation(..));
            word.clear();
            if is_variation {
                tasks.extend([sibling, Some(Task::Close), sequel].into_iter().flatten());
                needs_number = true;
                if notes.lead_in.is_empty() {
                    word.push('(');
                } else {
                    self.word("(");
                    self.glue = true;
                    self.comment(&notes.lead_in);
                }
            } else {
                tasks.extend([sequel, sibling].into_iter().flatten());
            }

            if ply % 2 == 0 || needs_number {
                let _ = write!(word, "{}{} ", ply / 2, if ply % 2 == 0 { "." } else { "..." });
            }
            word.push_str(texts.get(node));
            self.word(&word);
            for nag in &notes.nags {
                self.word(&nag.to_string());
            }
            // Only a variation has a place for a comment before its move.
            needs_number = !is_variation && self.comment(&notes.lead_in);
            if needs_number {
                self.losses.add(Loss::LeadIns);
            }
            needs_number |= self.comment(&notes.comment);
        }
    }
}

/// The text of every move, made in one walk since PGN's order is not depth first.
struct MoveTexts {
    text: String,
    spans: Vec<std::ops::Range<usize>>,
}

impl MoveTexts {
    fn of(record: &Record, notation: Notation) -> Self {
        let mut texts = Self { text: String::new(), spans: vec![0..0; record.tree.slots()] };
        record.visit(|node, position, mv| {
            let start = texts.text.len();
            notation.append(&mut texts.text, position, mv);
            texts.spans[node.index()] = start..texts.text.len();
        });
        texts
    }

    fn get(&self, node: NodeId) -> &str {
        &self.text[self.spans[node.index()].clone()]
    }
}
