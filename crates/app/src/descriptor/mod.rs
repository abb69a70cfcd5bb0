//! All that the page knows of each game. The page names none, and keeps no list of its own.

mod books;
mod course;
mod file;
mod guide;
mod look;
mod records;
mod routes;
mod rules_in_pictures;
#[cfg(test)]
mod tests;
mod words;

use chuhe_rules::{File, Formation, Point, Position, Rank, Role, Switch, Variant};
use chuhe_store::game_id::GameId;
use chuhe_store::played::BySide;
use serde::Serialize;

pub(crate) use records::NotationName;
pub(crate) use routes::routes;
use words::Words;
pub(crate) use words::{Phrase, piece_called};

use crate::analysis::PictureFormat;
use crate::play::HandicapPieces;

crate::export_typescript!("descriptor":
    VariantInfo, PieceInfo, Formations, FormationInfo, Phrase, NotationName,
    books::BookName, books::RuleBook,
    course::Lesson, course::LessonGroup, course::LessonStep, course::LessonTitle,
    file::FileInfo, file::CastlingInfo, chuhe_diagram::Art, routes::GameFile, routes::OfferedGame,
    routes::Switched, rules_in_pictures::FileGuide, rules_in_pictures::PieceGuide,
    rules_in_pictures::Fact, rules_in_pictures::FactText, rules_in_pictures::Sketch,
    rules_in_pictures::SketchCaption, rules_in_pictures::SketchTarget,
    guide::Guide, guide::GuideEntry, guide::GuideText, guide::Idea,
    look::Looks, chuhe_diagram::Look, chuhe_diagram::Edge, chuhe_diagram::EdgeLabels,
    chuhe_records::Program, records::Choice<()>, records::FormatInfo, records::NotationInfo,
);

/// The generals at home, and apart so as not to face each other.
const BARE_FEN: &str = "3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1";

/// A game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct VariantInfo {
    variant: GameId,
    /// The usual starting position.
    fen: String,
    switches: Vec<Switch>,
    /// Those that came with the rule books. Scripts rely on `switches` staying as it was released.
    book_switches: Vec<Switch>,
    books: Vec<books::RuleBook>,
    title: Phrase,
    /// A line for the page that starts games.
    about: Option<Phrase>,
    /// A line over its lessons.
    intro: Option<Phrase>,
    sides: BySide<Phrase>,
    /// The letters of the files, from Red's left.
    files: String,
    /// They count from Red's side: from 0, unless `file` says otherwise.
    ranks: usize,
    /// The least that a position needs, from which the editor starts afresh.
    bare_fen: String,
    /// In the order of trays and of the hands in a FEN.
    pieces: Vec<PieceInfo>,
    passes: bool,
    /// In a game whose players choose their set-ups.
    formations: Option<Formations>,
    handicaps: Vec<HandicapPieces>,
    looks: look::Looks,
    /// Those that can write its moves.
    notations: Vec<records::NotationInfo>,
    /// Those that can hold its records, the usual one first.
    formats: Vec<records::FormatInfo>,
    /// The formats of its pictures, the usual one first.
    pictures: Vec<PictureFormat>,
    guide: guide::Guide,
    lessons: Vec<course::Lesson>,
    /// Whether few know its rules, which are still being tried.
    novel: bool,
    /// Whether it has ECCO codes, masters' games and opening books.
    openings: bool,
    /// For a game from a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    file: Option<file::FileInfo>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct PieceInfo {
    /// What the page knows it by: its role, or in a game from a file its letters.
    role: &'static str,
    /// Red's letters in a FEN, such as `N` or `+P`, then others that are read as it.
    letters: String,
    /// Whether it can lie in a hand, or among the captured pieces.
    capturable: bool,
    names: BySide<Phrase>,
    /// For a sentence that may be about either side's.
    name: Phrase,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Formations {
    /// Where a choice's roles stand.
    points: BySide<Vec<Point>>,
    choices: Vec<FormationInfo>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct FormationInfo {
    formation: Formation,
    /// From the player's own left.
    roles: Vec<Role>,
}

pub(crate) fn title_of(game: GameId) -> Phrase {
    Words(game).title()
}

/// Every built-in game, the usual one first.
fn variants() -> Vec<VariantInfo> {
    Variant::ALL.iter().map(|&variant| VariantInfo::of(variant.into())).collect()
}

impl VariantInfo {
    pub(crate) fn of(game: GameId) -> Self {
        let info = Self::on_the_usual_board(game);
        match game.definition() {
            Some(definition) => file::describe(definition, info),
            None => info,
        }
    }

    fn on_the_usual_board(game: GameId) -> Self {
        let (variant, rules, words) = (game.variant(), game.rule_set(), Words(game));
        let start = rules.start();
        let royals = Role::ALL.into_iter().filter(|role| !Role::IN_HAND.contains(role));
        let (book_switches, switches) =
            rules.switches().into_iter().partition(|switch| books::brought(variant, switch));
        Self {
            variant: game,
            fen: start.fen(),
            switches,
            book_switches,
            books: books::of(variant),
            title: words.title(),
            about: words.own("about"),
            intro: words.own("intro"),
            sides: BySide::from_fn(|side| words.side(side)),
            files: File::all().map(|file| file.to_string()).collect(),
            ranks: Rank::all().count(),
            bare_fen: BARE_FEN.to_owned(),
            pieces: royals.chain(Role::IN_HAND).map(|role| PieceInfo::of(role, words)).collect(),
            passes: variant.has_passes(),
            formations: variant.first_to_arrange().map(|_| Formations::all()),
            handicaps: HandicapPieces::ALL.into(),
            looks: look::Looks::of(rules),
            notations: records::notations(&start),
            formats: records::formats(variant),
            pictures: PictureFormat::ALL.into(),
            guide: guide::of(variant),
            lessons: course::of(variant),
            novel: variant == Variant::Asakura,
            openings: variant == Variant::Xiangqi,
            file: None,
        }
    }
}

impl PieceInfo {
    fn of(role: Role, words: Words) -> Self {
        let is_alias =
            |&letter: &char| letter != role.letter() && Role::from_letter(letter) == Some(role);
        Self {
            role: role.name(),
            letters: std::iter::once(role.letter()).chain(('A'..='Z').filter(is_alias)).collect(),
            capturable: Role::IN_HAND.contains(&role),
            names: BySide::from_fn(|side| words.piece(role, Some(side))),
            name: words.piece(role, None),
        }
    }
}

impl Formations {
    fn all() -> Self {
        let describe =
            |formation: Formation| FormationInfo { formation, roles: formation.roles().into() };
        Self {
            points: BySide::from_fn(|side| Formation::points(side).into()),
            choices: Formation::ALL.map(describe).into(),
        }
    }
}
