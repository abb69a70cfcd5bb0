//! What can be wrong with a file. It is all data, so that a page can say it in any language.

use std::fmt;

/// Why text defines no game: where, what, and what to try.
///
/// ```
/// use chuhe_rules::defined::{Cause, Definition};
///
/// let error = Definition::parse("format = 1\nname = 'mine'\nextend = 'chess'").unwrap_err();
/// assert_eq!((error.line, &*error.cause), (3, &Cause::UnknownKey));
/// assert_eq!(error.to_string(), "line 3: extend: there is no such key; did you mean `extends`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DefinitionError {
    /// Counted from 1. For an inherited key it is the line of `extends`.
    pub line: usize,
    /// The key, such as `pieces.P.moves`; empty if the fault lies with no key.
    pub key: String,
    /// The shipped game in which the key is written, if it is not in this file.
    pub inherited_from: Option<&'static str>,
    /// What is wrong.
    pub cause: Box<Cause>,
    /// What to try.
    pub suggestion: Box<Advice>,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DefinitionCause"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("this is not TOML: {message}")]
    Syntax { message: String },
    #[error("the file is in format {found}, which this version cannot read")]
    Format { found: i64 },
    #[error("there is no such key")]
    UnknownKey,
    #[error("the key is missing")]
    MissingKey,
    #[error("there is no {what} {name:?}")]
    UnknownName { what: &'static str, name: String },
    /// A value of the wrong shape, which the example that goes with it shows.
    #[error("expected {expected}")]
    WrongValue { expected: String },
    #[error("expected a whole number from {least} to {most}")]
    NotANumber { least: usize, most: usize },
    #[error("expected one line of 1 to {most} characters")]
    NotALabel { most: usize },
    #[error("expected a name of up to {most} letters a-z, digits and hyphens")]
    NotAName { most: usize },
    #[error("the zone has no points")]
    EmptyZone,
    #[error("the piece has no moves")]
    EmptyMoves,
    #[error("{term:?} is no move: {why}")]
    Notation { term: String, why: String },
    #[error("{term:?} gives no moves")]
    NoMoves { term: String },

    #[error("it has no effect, as the game has no drops")]
    NoDrops,
    #[error("it has no effect, as the piece is never in hand")]
    NeverHeld,
    #[error("it has no effect, as the piece has nothing to promote to")]
    NothingToPromoteTo,
    #[error("it has no effect, as no piece promotes")]
    NoPromotions,
    #[error("it has no effect, as it has only its default")]
    OnlyDefault,

    #[error("the default is the game as the file has it")]
    ChangedDefault,
    #[error("a river needs an even number of ranks")]
    OddRiver,
    #[error("an aloof piece can neither be royal nor take en passant")]
    AloofRoyal,
    #[error("its zone overlaps another of moves-in")]
    ZonesOverlap,
    #[error("there is no piece {letter} to turn over")]
    NothingToTurn { letter: String },
    #[error("a piece either turns over or promotes by choice")]
    TwoPromotions,
    #[error("a choice is the piece itself, or comes twice")]
    RepeatedChoice,
    #[error("with drops, only one piece may promote to {letter}, which may not promote again")]
    SharedPromotion { letter: String },
    #[error("the piece can be dropped nowhere")]
    NowhereToDrop,
    #[error("bikjang is accepted by a pass")]
    BikjangWithoutPass,
    #[error(
        "the rule needs one general a side (a piece with role = \"general\"), which neither \
         promotes nor is dropped nor comes by promotion"
    )]
    NoSoleGeneral,
    #[error("the rules on chasing need xiangqi's ten ranks")]
    ChaseWithoutTenRanks,
    #[error("castling would be one of the king's own moves, or take a piece out of its zone")]
    CastlingClash,
    #[error("in the start no rook is on its king's rank, three or more files away")]
    NoRookToCastle,

    #[error("the start is impossible: {message}")]
    UnreadableStart { message: String },
    #[error("the start is impossible: {side} has no royal piece")]
    NoRoyal { side: String },
    #[error("the start is impossible: {side}'s {piece} may not stand on {point}")]
    Misplaced { side: String, piece: String, point: String },
    #[error("the start is impossible: the generals face each other on an open file")]
    GeneralsFace,
    #[error("the start is impossible: {side} is in check but is not the side to move")]
    WaitingInCheck { side: String },
    #[error("the start is impossible: no pieces stand ready for the castling {letter}")]
    IdleCastlingRight { letter: char },
    #[error(
        "the start is impossible: with these pieces {side} might come to have {moves} moves in \
         one position, and the most is {most}"
    )]
    TooManyMoves { side: String, moves: usize, most: usize },
    #[error("the start is impossible: the side to move has no move")]
    NoFirstMove,

    #[error("the most bytes in a file is {most}")]
    TooLong { most: usize },
    #[error("the most kinds of piece, promoted ones included, is {most}")]
    TooManyKinds { most: usize },
    #[error("the most choices in a promotion, staying unpromoted included, is {most}")]
    TooManyChoices { most: usize },
    #[error("the most moves from one point is {most}")]
    TooManyRoutes { most: usize },
    #[error("the most {what} is {most}")]
    OverLimit { what: &'static str, most: usize },
}

/// What to try about a [`Cause`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "DefinitionAdvice"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Advice {
    #[error("did you mean `{name}`?")]
    DidYouMean { name: String },
    #[error("choose from {names}")]
    ChooseFrom { names: String },
    #[error("define it first")]
    DefineIt,
    #[error("for example {text}")]
    Example { text: String },
    #[error("add {text}")]
    Add { text: String },
    /// `key` is dotted and `value` is TOML.
    #[error("set {key} = {value}")]
    Set { key: String, value: &'static str },
    #[error("take the key out")]
    TakeOut,
    #[error("leave some out")]
    LeaveSomeOut,
    #[error("it belongs at the top, before the first table")]
    BelongsAtTop,
    #[error("it belongs under {table}")]
    BelongsUnder { table: &'static str },
    #[error("write each key once, as key = \"text\", a number, true or false")]
    WriteToml,
    #[error("type {plain} in place of {found}")]
    Retype { found: String, plain: String },
    #[error("is this the right file?")]
    CheckFile,
    #[error("use a newer Chuhe")]
    Upgrade,
    #[error("start the program again")]
    Restart,

    #[error("write {key} with points of {span}")]
    UsePoints { key: String, span: String },
    #[error("give each point to one zone")]
    SeparateZones,
    #[error("widen its drop-zone, or set reuse = false")]
    WidenDropZone,
    #[error("give the promoted piece a letter of its own")]
    OwnLetter,
    #[error("give this one another role")]
    OtherRole,

    #[error("end each term with one of W F D N A H C Z G, or K R B Q")]
    UseAtoms,
    #[error("the modifiers are m c n p g, and the directions f b l r v s h")]
    UseModifiers,
    #[error("give first moves by moves-in, with a zone of the starting points")]
    FirstMovesByZone,
    #[error("only W, F and their riders go along board.lines")]
    StepsAlongLines,
    #[error("see that it fits the board and the piece's zones")]
    FitMoves,

    #[error("write start as a FEN of this board, the top rank first")]
    WriteFen,
    #[error("put a piece with royal = true on the board")]
    PlaceRoyal,
    #[error("move the piece, or change the zone that it keeps within")]
    MoveOrWiden,
    #[error("use fewer or weaker pieces, or reuse fewer kinds")]
    Weaken,
    #[error("take the letter out of the start, or set rules.castling")]
    DropRight,
    #[error("move a piece in the start")]
    MoveAPiece,
}

impl Advice {
    pub(super) fn set(key: impl Into<String>, value: &'static str) -> Advice {
        Advice::Set { key: key.into(), value }
    }

    pub(super) fn add(text: impl Into<String>) -> Advice {
        Advice::Add { text: text.into() }
    }

    pub(super) fn example(text: impl Into<String>) -> Advice {
        Advice::Example { text: text.into() }
    }

    /// The nearest of the `known` names, or else all of them.
    pub(super) fn choose_from(given: &str, known: &[impl AsRef<str>]) -> Advice {
        let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
        let given = crate::fen::excerpt(given).to_lowercase();
        let likeness = |name: &str| strsim::jaro_winkler(&given, &name.to_lowercase());
        match known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other))) {
            Some(&name) if likeness(name) >= 0.85 => Advice::DidYouMean { name: name.to_owned() },
            Some(_) => Advice::ChooseFrom { names: known.join(", ") },
            None => Advice::DefineIt,
        }
    }
}

impl DefinitionError {
    pub(in crate::defined) fn on_line(line: usize, cause: Cause, advice: Advice) -> Self {
        let (cause, suggestion) = (Box::new(cause), Box::new(advice));
        DefinitionError { line, key: String::new(), inherited_from: None, cause, suggestion }
    }
}

impl fmt::Display for DefinitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = match (self.key.as_str(), self.inherited_from) {
            ("", _) => String::new(),
            (key, None) => format!(" {key}:"),
            (key, Some(game)) => format!(" {key}, as inherited from {game}:"),
        };
        let text = format!("line {}:{key} {}; {}", self.line, self.cause, self.suggestion);
        // Keys are a stranger's text, on their way to a terminal.
        f.write_str(&text.replace(char::is_control, "\u{fffd}"))
    }
}
