//! The notations and the formats of a game.

use chuhe_diagram::{Coordinates, EdgeLabels};
use chuhe_records::{Encoding, Format, Language, Notation, Program};
use chuhe_rules::{AnyPosition, Move, Position, Variant};
use serde::Serialize;

/// What the page calls a notation, and requests may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NotationName(pub(super) &'static str);

impl From<Notation> for NotationName {
    fn from(notation: Notation) -> Self {
        Self(match notation {
            Notation::Traditional => "chinese-traditional",
            _ => notation.name(),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct NotationInfo {
    pub(super) name: NotationName,
    /// The user's setting that asks for it. Of notations that share one, it is the one that is
    /// usual in the user's language, or else the last.
    choice: NotationName,
    /// The languages in which it is the usual one.
    pub(super) usual_in: Vec<String>,
    /// A move, which shows the notation without translation.
    pub(super) example: String,
    /// Whether its text for a pass is fit to show.
    writes_pass: bool,
    /// The labels that let its reader find a move on the board.
    pub(super) coordinates: Vec<EdgeLabels>,
}

/// Those that are particular to the game come first.
pub(super) fn notations(start: &AnyPosition) -> Vec<NotationInfo> {
    let variant = start.rule_set().variant();
    let mut suited = Notation::ALL.to_vec();
    suited.retain(|&notation| notation.in_variant(variant) == notation);
    suited.sort_by_key(|&it| (it == Notation::Iccs, it == Notation::Algebraic));
    let describe = |notation: Notation| {
        let name = NotationName::from(notation);
        let choice = if notation == Notation::Traditional { Notation::Chinese } else { notation };
        let languages = Language::ALL.iter().filter(|&&it| usual(it, variant) == notation);
        NotationInfo {
            name,
            choice: choice.into(),
            usual_in: languages.map(Language::to_string).collect(),
            example: example(start, notation, choice == Notation::Chinese),
            writes_pass: matches!(notation, Notation::Iccs | Notation::Korean),
            coordinates: name.0.parse::<Coordinates>().unwrap_or_default().edges(),
        }
    };
    suited.into_iter().map(describe).collect()
}

fn usual(language: Language, variant: Variant) -> Notation {
    let liked: &[Notation] = match language {
        Language::SimplifiedChinese => &[Notation::Chinese],
        Language::TraditionalChinese => &[Notation::Traditional],
        Language::Japanese => &[Notation::Traditional, Notation::Japanese],
        Language::Korean => &[Notation::Korean],
        Language::Vietnamese => &[Notation::Vietnamese],
        _ => &[],
    };
    let suits = |&notation: &Notation| notation.in_variant(variant) == notation;
    liked.iter().copied().find(suits).unwrap_or(Notation::Algebraic)
}

fn example(start: &AnyPosition, notation: Notation, is_chinese: bool) -> String {
    // The cannon's move is the same in both Chinese scripts, and the horse's is not.
    let familiar = ["h2e2", "b0c2"].into_iter().skip(is_chinese.into());
    let legal = start.legal_moves();
    let mut moves = familiar.flat_map(str::parse::<Move>).chain(legal.iter().copied());
    moves.find(|mv| legal.contains(mv)).map(|mv| notation.write(start, mv)).unwrap_or_default()
}

/// Something that a request names and a menu offers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Choice<T> {
    pub(super) value: T,
    label: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FormatInfo {
    pub(super) value: &'static str,
    label: &'static str,
    is_text: bool,
    takes_notation: bool,
    /// Under names that browsers know too, the usual one first. Empty if there is no choice.
    pub(super) encodings: Vec<Choice<&'static str>>,
    /// Those that play the game, and import only their own kind of this format.
    pub(super) programs: Vec<Choice<Program>>,
}

pub(super) fn formats(variant: Variant) -> Vec<FormatInfo> {
    let describe = |&format: &Format| {
        let is_pgn = format == Format::Pgn;
        let encodings = Encoding::ALL.iter().filter(|_| format.takes_encoding());
        let programs = Program::ALL.iter().filter(|program| is_pgn && program.plays(variant));
        FormatInfo {
            value: format.name(),
            label: format.title(),
            is_text: format.is_text(),
            takes_notation: is_pgn,
            encodings: encodings
                .map(|it| Choice { value: it.web_name(), label: it.title() })
                .collect(),
            programs: programs.map(|&it| Choice { value: it, label: it.title() }).collect(),
        }
    };
    Format::ALL.iter().filter(|format| format.holds(variant)).map(describe).collect()
}
