//! The records in XML: CCBridge's CBF, a list of moves, and Pengfei's PFC, a tree of them.

use std::borrow::Cow;

use chuhe_rules::Variant;
use quick_xml::events::{BytesStart, Event};

use super::binary::RESULTS;
use super::draft::{Draft, Place, Step};
use super::window::LOOKAHEAD;
use super::{Cause, Flaw, dhtmlxq, excerpt, text};
use crate::NodeId;
use crate::notation::{Cursor, Pattern};

const CBF_ROOT: &str = "ChineseChessRecord";
const PFC_NODE: &str = "n";

/// The fields whose tags have another name than they have, or than DhtmlXQ gives them.
const TAG_FIELDS: [(&str, &str); 9] = [
    ("Name", "Title"),
    ("Contest", "Event"),
    ("Commentator", "Annotator"),
    ("Creator", "Author"),
    ("RecordResult", "Result"),
    ("win", "Result"),
    ("result", "ResultText"),
    ("create-time", "Date"),
    ("m", "FEN"),
];

pub(super) fn is_record(text: &str) -> bool {
    if !text.starts_with('<') {
        return false;
    }
    let mut rest = Cursor::new(text).within(LOOKAHEAD);
    while rest.starts_with("<?") || rest.starts_with("<!") {
        rest = rest.split_once('>').map_or("", |(_, after)| after.trim_start());
    }
    let name = rest.strip_prefix('<').and_then(|tag| tag.split([' ', '\t', '\n', '>']).next());
    matches!(name, Some(CBF_ROOT | PFC_NODE))
}

pub(super) fn parse(text: &str, start: usize) -> (Option<Draft>, usize) {
    let start = start + text[start..].find('<').unwrap_or(0);
    let mut reader = quick_xml::Reader::from_str(&text[start..]);
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    let mut parser =
        Parser { text, draft: Draft::default(), open: Vec::new(), last: Some(NodeId::ROOT) };
    parser.draft.tags.set("Variant", Variant::Xiangqi.name());
    loop {
        let at = start + reader.buffer_position() as usize;
        let read = reader.read_event().map_err(malformed).and_then(|event| parser.take(event, at));
        match read {
            Ok(true) => {}
            Ok(false) => return (Some(parser.draft), start + reader.buffer_position() as usize),
            Err(cause) => {
                parser.draft.log.fail(Place::at(at), cause);
                return (Some(parser.draft), next_record(text, at, start));
            }
        }
    }
}

/// Where reading can go on after a fault at `at` in the record that began at `start`.
fn next_record(text: &str, at: usize, start: usize) -> usize {
    let declarations = text[at..].match_indices("<?xml").map(|(offset, _)| at + offset);
    declarations.into_iter().find(|&next| next > start).unwrap_or(text.len())
}

fn malformed(error: impl ToString) -> Cause {
    Flaw::Xml(excerpt(&error.to_string())).into()
}

/// Writers leave ampersands bare.
fn unescaped(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text).unwrap_or(text.into())
}

/// An element that is open, with the text in it so far.
struct Element {
    kind: Kind,
    offset: usize,
    text: String,
}

enum Kind {
    /// CBF's root and its list of moves.
    Frame,
    Head,
    Field(String),
    /// A move, or the start. Its text is its comment.
    Node(NodeId),
    /// It has been reported, with all that is in it.
    Skipped,
}

struct Parser<'a> {
    text: &'a str,
    draft: Draft,
    open: Vec<Element>,
    /// The last move of CBF's list; `None` after the one that is marked as its end.
    last: Option<NodeId>,
}

impl Parser<'_> {
    /// Returns whether the record goes on.
    fn take(&mut self, event: Event, at: usize) -> Result<bool, Cause> {
        match event {
            Event::Start(element) => {
                let kind = self.start_element(&element, at)?;
                self.open.push(Element { kind, offset: at, text: String::new() });
            }
            Event::End(_) => {
                self.end_element();
                return Ok(!self.open.is_empty());
            }
            Event::Text(text) => self.add_text(&text),
            Event::CData(text) => self.add_text(&text),
            Event::GeneralRef(name) => self.add_text(&unescaped(&format!("&{};", &*name))),
            Event::Decl(_) if self.open.is_empty() => {}
            Event::Decl(_) | Event::Eof => return Err(Cause::Truncated),
            _ => {}
        }
        Ok(true)
    }

    fn add_text(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.text.push_str(text);
        }
    }

    fn start_element(&mut self, element: &BytesStart, at: usize) -> Result<Kind, Cause> {
        if self.open.len() > crate::limits::MOVES {
            return Err(Cause::too_many_moves());
        }
        let mut attributes = Vec::new();
        for attribute in element.attributes().with_checks(false) {
            let attribute = attribute.map_err(malformed)?;
            attributes.push((attribute.key.0, unescaped(&attribute.value).into_owned()));
        }
        let span = [at, at + element.len() + 1];
        Ok(match (self.open.last().map(|outer| &outer.kind), element.name().0) {
            (Some(Kind::Skipped), _) => Kind::Skipped,
            (None, CBF_ROOT) | (Some(Kind::Frame), "MoveList") => Kind::Frame,
            (Some(Kind::Frame), "Head") => Kind::Head,
            (Some(Kind::Head), name) => Kind::Field(name.to_owned()),
            (Some(Kind::Frame), "Move") if self.last.is_some() => {
                self.add_cbf_move(attributes, span)?
            }
            (None, PFC_NODE) => self.add_pfc_root(attributes, at),
            (Some(&Kind::Node(parent)), PFC_NODE) => self.add_pfc_move(parent, attributes, span)?,
            _ => {
                self.skip(at, element);
                Kind::Skipped
            }
        })
    }

    fn end_element(&mut self) {
        let Some(Element { kind, offset, text }) = self.open.pop() else { return };
        match kind {
            Kind::Field(name) => self.set_field(&name, text.trim(), offset),
            Kind::Node(node) => self.draft.add_comment(node, text.trim()),
            Kind::Frame | Kind::Head if text::has_words(&text) => self.skip(offset, &text),
            _ => {}
        }
    }

    fn skip(&mut self, at: usize, what: &str) {
        self.draft.log.warn(Place::at(at), Cause::Skipped(excerpt(what)));
    }

    fn set_field(&mut self, field: &str, value: &str, at: usize) {
        let renamed = TAG_FIELDS.iter().find(|row| row.0 == field).map(|row| row.1);
        let name = renamed.unwrap_or_else(|| dhtmlxq::tag_of(field));
        let coded = value.parse().ok().and_then(|code: usize| RESULTS.get(code));
        let value = coded.filter(|_| name == "Result").map_or(value, |result| result);
        if name == "FEN" {
            self.draft.start_offset = Some(at);
        }
        self.draft.state_field(self.draft.tag_name(name), value, at);
    }

    fn add_cbf_move(&mut self, attributes: Attributes, span: [usize; 2]) -> Result<Kind, Cause> {
        let (mut written, mut is_last) = (String::new(), false);
        for (name, value) in attributes {
            match name {
                "value" => written = value,
                "end" => is_last = value != "0",
                _ => self.skip(span[0], &format!("{name}=\"{value}\"")),
            }
        }
        let mut node = self.last.unwrap_or(NodeId::ROOT);
        if written != "00-00" || node != NodeId::ROOT {
            let pattern = dhtmlxq::stored_move(&written.replacen('-', "", 1));
            node = self.push(node, pattern, &written, span)?;
        }
        self.last = (!is_last).then_some(node);
        Ok(Kind::Node(node))
    }

    fn add_pfc_root(&mut self, attributes: Attributes, at: usize) -> Kind {
        for (name, value) in attributes {
            match name {
                "version" => {}
                "c" => self.draft.add_comment(NodeId::ROOT, &value),
                _ => self.set_field(name, &value, at),
            }
        }
        Kind::Node(NodeId::ROOT)
    }

    fn add_pfc_move(
        &mut self,
        parent: NodeId,
        attributes: Attributes,
        span: [usize; 2],
    ) -> Result<Kind, Cause> {
        let written = attributes.iter().find(|(name, _)| *name == "m").map_or("", |(_, mv)| mv);
        let node = self.push(parent, Pattern::of_text(written), written, span)?;
        for (name, value) in &attributes {
            match (*name, value.as_str()) {
                ("default", "true") => self.draft.tree.make_first(node),
                ("m" | "default", _) | (_, "") => {}
                ("c", comment) => self.draft.add_comment(node, comment),
                _ => self.skip(span[0], &format!("{name}=\"{value}\"")),
            }
        }
        Ok(Kind::Node(node))
    }

    /// Adds the move that is `written` somewhere in the element at `span`.
    fn push(
        &mut self,
        parent: NodeId,
        pattern: Pattern,
        written: &str,
        [start, end]: [usize; 2],
    ) -> Result<NodeId, Cause> {
        let found = self.text[start..end].find(written).filter(|_| !written.is_empty());
        let [start, end] =
            found.map_or([start, end], |at| [start + at, start + at + written.len()]);
        self.draft.push(parent, Step::written(pattern, start, end)).ok_or(Cause::too_many_moves())
    }
}

type Attributes<'a> = Vec<(&'a str, String)>;
