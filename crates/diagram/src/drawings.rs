//! The arrows and rings that a comment keeps as `[%cal Gh2e2,Rb2e2]` and `[%csl Ye4]`.

use chuhe_rules::{Move, Point};

use crate::{Brush, Diagram, Error};

/// Of one comment. More would hide the board.
const MOST_STROKES: usize = 256;

/// Records change a comment's brackets to these others where they could be taken for tags.
const OPENING: [char; 3] = ['[', '〔', '［'];
const CLOSING: [char; 3] = [']', '〕', '］'];

impl Diagram {
    /// Adds the first 256 arrows and rings of a comment's `[%cal]` and `[%csl]` commands. Each is a
    /// colour's letter (`G`, `R`, `B`, `Y` or `P`) and a move or a point. All else is passed over.
    ///
    /// ```
    /// use chuhe_diagram::{Brush, Diagram, Style};
    /// use chuhe_rules::Xiangqi;
    ///
    /// let plain = Diagram::new(&Xiangqi::default());
    /// let commented = plain.clone().drawings_in("The centre. [%csl Re6]");
    /// let marked = plain.mark("e6".parse()?, Brush::Red);
    /// assert_eq!(commented.svg(&Style::default()), marked.svg(&Style::default()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn drawings_in(self, comment: &str) -> Diagram {
        let strokes: Vec<_> = self.strokes(comment).take(MOST_STROKES).collect();
        strokes.into_iter().fold(self, |diagram, (mv, brush)| match mv.is_pass() {
            true => diagram.mark(mv.to(), brush),
            false => diagram.arrow(mv, brush),
        })
    }

    /// The point that its game calls so.
    ///
    /// # Errors
    /// If the board has no such point.
    pub fn point_named(&self, text: &str) -> Result<Point, Error> {
        let point = match self.rules {
            #[cfg(feature = "definitions")]
            chuhe_rules::RuleSet::Defined(game) => game.layout().point_named(text),
            _ => text.parse().ok(),
        };
        point.ok_or_else(|| self.lacks(text, "a point"))
    }

    /// A move to draw, in its game's coordinates. It need not be legal, and how it promotes is
    /// passed over.
    ///
    /// # Errors
    /// If it is neither two points of the board nor a drop on one.
    pub fn move_named(&self, text: &str) -> Result<Move, Error> {
        let mv = match self.rules {
            #[cfg(feature = "definitions")]
            chuhe_rules::RuleSet::Defined(game) => {
                crate::defined::move_named(game, self.setup.turn, text)
            }
            _ => text.parse().ok(),
        };
        mv.ok_or_else(|| self.lacks(text, "a move"))
    }

    fn lacks(&self, text: &str, expected: &'static str) -> Error {
        Error::NotOnBoard {
            text: text.chars().take(40).collect(),
            expected,
            game: self.rules.name(),
        }
    }

    /// A ring is a move that goes nowhere.
    fn strokes(&self, comment: &str) -> impl Iterator<Item = (Move, Brush)> {
        let commands = comment.split(OPENING).skip(1).filter_map(|text| {
            let (name, list) = text.split_once(CLOSING)?.0.split_once(char::is_whitespace)?;
            matches!(name, "%cal" | "%csl").then_some(list)
        });
        let texts = commands.flat_map(|list| list.split(|c: char| c == ',' || c.is_whitespace()));
        texts.filter_map(|text| self.stroke(text))
    }

    fn stroke(&self, text: &str) -> Option<(Move, Brush)> {
        let (letter, shape) = text.split_at_checked(1)?;
        let brush = match letter {
            "G" => Brush::Green,
            "R" => Brush::Red,
            "B" => Brush::Blue,
            "Y" => Brush::Yellow,
            "P" => Brush::Purple,
            _ => return None,
        };
        let ring = self.point_named(shape).map(|point| Move::new(point, point));
        Some((ring.or_else(|_| self.move_named(shape)).ok()?, brush))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strokes(comment: &str) -> std::vec::IntoIter<(Move, Brush)> {
        Vec::from_iter(Diagram::new(&chuhe_rules::Xiangqi::default()).strokes(comment)).into_iter()
    }

    fn read(comment: &str) -> String {
        strokes(comment).map(|(mv, brush)| format!("{mv}:{brush} ")).collect()
    }

    #[test]
    fn commands_are_found_among_prose_and_other_commands() {
        let comment = "中炮 [%eval 0.3][%csl Re6] Gh0g2 [%cal\nGh2e2, Yb0c2,BN@e5]〔%csl Pa9〕";
        assert_eq!(read(comment), "e6e6:red h2e2:green b0c2:yellow N@e5:blue a9a9:purple ");
        assert_eq!(read("［%cal Gh2e2］"), "h2e2:green ");
    }

    #[test]
    fn what_is_damaged_is_passed_over() {
        assert_eq!(
            read("[%cal Xh2e2,Gz2e2,G,炮,Ga10a9,,Gh2e2] [%call Ra0a1] [%csl Re6"),
            "h2e2:green "
        );
        let whole = "红[%cal Gh2e2,RN@e5]〔%csl Ye4〕";
        for (cut, c) in whole.char_indices() {
            let damaged = [&whole[..cut], &whole[cut + c.len_utf8()..]].concat();
            assert!((1..=3).contains(&strokes(&damaged).count()), "{damaged}");
        }
    }
}
