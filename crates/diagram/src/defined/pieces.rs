//! Pieces that suit a file's symbols.

use chuhe_rules::Side;
use chuhe_rules::defined::{BoardStyle, Definition, Kind};

use super::{Outfit, define};
use crate::sprite::{show, side_name};
use crate::{Ink, Pieces};

/// The characters that the sprites have as outlines.
const OUTLINED: &str = include_str!("../../art/characters.txt");
const FIGURES: [&str; 2] = ["♔♕♖♗♘♙", "♚♛♜♝♞♟"];
/// Characters that only shogi's pieces bear, and only janggi's.
const OF_SHOGI: &str = "玉王飛角金銀桂香歩";
const OF_JANGGI: &str = "楚漢";
const SILHOUETTES: [(&str, &str); 7] = [
    ("帥將帅将楚漢", "general"),
    ("仕士", "advisor"),
    ("相象", "elephant"),
    ("傌馬马", "horse"),
    ("俥車车", "chariot"),
    ("炮砲包", "cannon"),
    ("兵卒", "soldier"),
];
/// A longer symbol would be too small to read.
const LONGEST_SYMBOL: usize = 3;

// As in the sprite.
const RED: &str = "#b5281a";
const BLACK: &str = "#1f252b";
const GREEN: &str = "#0b6048";
const BLUE: &str = "#17479e";
/// By side: a figure's body, and what is drawn on it.
const FIGURE_COLOURS: [[&str; 2]; 2] = [["#fffcf2", "#17130f"], ["#33302e", "#e9dfc8"]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Disc,
    Octagon,
    Wedge,
    Figure,
}

impl Shape {
    pub fn of(game: &Definition) -> Shape {
        let symbols =
            || game.kinds().iter().flat_map(|kind| Side::ALL.map(|side| kind.symbol(side)));
        let bears = |signs: &str| symbols().any(|symbol| symbol.contains(|c| signs.contains(c)));
        let on_squares = game.layout().style == BoardStyle::Squares;
        let turns_over = game.kinds().iter().any(|kind| kind.letters().starts_with('+'));
        let mostly_figures = 2 * symbols().filter_map(figure_of).count() >= symbols().count();
        if mostly_figures || on_squares && game.side_name(Side::Red) == "White" {
            Shape::Figure
        } else if bears(OF_JANGGI) {
            Shape::Octagon
        } else if on_squares && (turns_over || bears(OF_SHOGI)) {
            Shape::Wedge
        } else {
            Shape::Disc
        }
    }

    pub fn inked(self) -> Option<Side> {
        match self {
            Shape::Disc => Some(Side::Black),
            Shape::Octagon => Some(Side::Red),
            Shape::Wedge | Shape::Figure => None,
        }
    }

    pub fn tint(self, side: Side, ink: Ink) -> String {
        let is_tinted = ink != Ink::Usual && self.inked() == Some(side);
        if is_tinted { format!("-{ink}") } else { String::new() }
    }

    /// The colour of what is written on a piece.
    fn colour(self, side: Side, ink: Ink, kind: &Kind) -> &'static str {
        match (self, ink) {
            (Shape::Figure, _) => FIGURE_COLOURS[side.index()][1],
            (Shape::Wedge, _) if kind.letters().len() > 1 => RED,
            (Shape::Wedge, _) => BLACK,
            _ if self.inked() != Some(side) => RED,
            (_, Ink::Blue) => BLUE,
            (Shape::Disc, Ink::Usual) => BLACK,
            _ => GREEN,
        }
    }
}

impl Outfit<'_> {
    pub(super) fn define_pieces(&self) -> String {
        let mut lines = String::new();
        for side in Side::ALL {
            let inks = if self.shape.inked() == Some(side) { 3 } else { 1 };
            for ink in [Ink::Usual, Ink::Green, Ink::Blue].into_iter().take(inks) {
                lines += &self.define_bodies(side, ink);
                let (army, owner) = (self.army(side, ink), side_name(side));
                for kind in self.game.kinds() {
                    for faces in [Pieces::Characters, Pieces::Pictures] {
                        let id = format!("{army}-{faces}-{owner}-{}", kind.letters());
                        lines += &define(&id, &self.face(side, ink, kind, faces));
                    }
                }
            }
        }
        lines
    }

    /// A side's disc, plain and royal, and its dot.
    fn define_bodies(&self, side: Side, ink: Ink) -> String {
        let (army, owner, tint) =
            (self.army(side, ink), side_name(side), self.shape.tint(side, ink));
        let art = match self.shape {
            Shape::Disc => "xiangqi",
            Shape::Octagon => "janggi",
            Shape::Wedge => "wedge",
            Shape::Figure => {
                let [body, line] = FIGURE_COLOURS[side.index()];
                let dot =
                    format!(r#"<circle r="9" fill="{body}" stroke="{line}" stroke-width="2"/>"#);
                return define(&format!("{army}-disc-{owner}"), "")
                    + &define(&format!("{army}-turn-{owner}"), &dot);
            }
        };
        let royal = self.has_crowns().then(|| format!("disc-{owner}-royal"));
        let parts = [format!("disc-{owner}"), format!("turn-{owner}")].into_iter().chain(royal);
        parts
            .map(|part| define(&format!("{army}-{part}"), &show(&format!("{art}{tint}-{part}"))))
            .collect()
    }

    fn face(&self, side: Side, ink: Ink, kind: &Kind, faces: Pieces) -> String {
        let (symbol, colour) = (kind.symbol(side), self.shape.colour(side, ink, kind));
        let letters = kind.letters().trim_end_matches('~');
        let body = FIGURE_COLOURS[side.index()][0];
        let figure = figure_of(symbol).map(|figure| show(&format!("figure-{}", u32::from(figure))));
        let silhouette = SILHOUETTES
            .iter()
            .find(|(signs, _)| symbol.chars().count() == 1 && signs.contains(symbol));
        let writing = match (faces, silhouette) {
            (Pieces::Pictures, Some((_, name))) if self.shape.inked().is_some() => {
                show(&format!("picture-{name}"))
            }
            (Pieces::Pictures, _) if !symbol.is_ascii() => outlines(letters),
            _ => written(symbol, letters),
        };
        let markup = match (self.shape, figure) {
            (Shape::Figure, Some(figure)) => format!(r#"<g fill="{body}">{figure}</g>"#),
            (Shape::Figure, None) => {
                format!(
                    r#"<g fill="{body}">{}</g><g transform="scale(.9)">{writing}</g>"#,
                    show("token")
                )
            }
            (_, Some(figure)) => {
                format!(r##"<g transform="scale(.64)" color="#fffcf2">{figure}</g>"##)
            }
            (Shape::Wedge, None) => format!(r#"<g transform="translate(0 7)">{writing}</g>"#),
            (_, None) => writing,
        };
        // It will go to a hand as what it was promoted from.
        let spot = match kind.letters().ends_with('~') {
            true => format!(
                r##"<circle cx="33" cy="-36" r="7" fill="{RED}" stroke="#fffcf2" stroke-width="2"/>"##
            ),
            false => String::new(),
        };
        format!(r#"<g color="{colour}" fill="{colour}">{markup}</g>{spot}"#)
    }
}

/// The white figure for a symbol that is a figure of either colour.
fn figure_of(symbol: &str) -> Option<char> {
    let mut signs = symbol.chars().filter(|sign| !('\u{FE0E}'..='\u{FE0F}').contains(sign));
    let sign = signs.next().filter(|_| signs.next().is_none())?;
    let place = FIGURES.iter().find_map(|set| set.chars().position(|figure| figure == sign))?;
    FIGURES[0].chars().nth(place)
}

/// A symbol that the sprites lack is text for a browser, which has fonts, and the piece's letters
/// for anything else.
fn written(symbol: &str, letters: &str) -> String {
    let length = symbol.chars().count();
    if length > LONGEST_SYMBOL {
        return outlines(letters);
    }
    if symbol.chars().all(|sign| OUTLINED.contains(sign)) {
        return outlines(symbol);
    }
    // XML has no way to write these two.
    let signs = symbol.chars().filter(|sign| !('\u{FFFE}'..='\u{FFFF}').contains(sign));
    let text: String = signs.map(|sign| format!("&#{};", u32::from(sign))).collect();
    let size = [52, 32, 23][length.max(1) - 1];
    format!(
        r#"<switch><text requiredExtensions="http://www.w3.org/1999/xhtml" y="{}" font-size="{size}" font-family="serif" font-weight="bold" text-anchor="middle">{text}</text><g>{}</g></switch>"#,
        size / 3,
        outlines(letters)
    )
}

/// Letters stand side by side, and characters one below another.
fn outlines(text: &str) -> String {
    let glyph = |sign: char| show(&format!("character-{}", u32::from(sign)));
    let last = text.chars().count() as i32 - 1;
    let (across, down, scale) = match (text.is_ascii(), last) {
        (_, 0) => return text.chars().map(glyph).collect(),
        (true, 1) => (20, 0, ".74"),
        (true, _) => (20, 0, ".52"),
        (false, 1) => (0, 26, ".62"),
        (false, _) => (0, 26, ".43"),
    };
    let place = |(index, sign): (i32, char)| {
        let (x, y) = (across * (2 * index - last), down * (2 * index - last));
        format!(r#"<g transform="scale({scale}) translate({x} {y})">{}</g>"#, glyph(sign))
    };
    (0..).zip(text.chars()).map(place).collect()
}
