//! The four ways to set up the horses and elephants.

use crate::{AnyPosition, Piece, Point, Position, Role, Setup, SetupError, Side};

/// How one janggi player has placed the horses and elephants. Han chooses first, and then Cho.
/// Left and right are the player's own.
///
/// ```
/// use chuhe_rules::{Formation, Position, RuleSet, Variant};
///
/// let setup = Formation::setup(Formation::LeftElephant, Formation::LeftElephant);
/// assert_eq!(
///     RuleSet::new(Variant::Janggi).position(&setup)?.fen(),
///     "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w - - 0 1"
/// );
/// # Ok::<(), chuhe_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Formation {
    /// Horse, elephant, elephant, horse (마상상마).
    #[default]
    InnerElephants,
    /// Elephant, horse, horse, elephant (상마마상).
    OuterElephants,
    /// Elephant, horse, elephant, horse (상마상마).
    LeftElephant,
    /// Horse, elephant, horse, elephant (마상마상).
    RightElephant,
}

impl Formation {
    /// All four.
    pub const ALL: [Formation; 4] =
        [Self::InnerElephants, Self::OuterElephants, Self::LeftElephant, Self::RightElephant];

    /// The four pieces, from the player's own left.
    pub const fn roles(self) -> [Role; 4] {
        use Role::{Elephant, Horse};
        match self {
            Self::InnerElephants => [Horse, Elephant, Elephant, Horse],
            Self::OuterElephants => [Elephant, Horse, Horse, Elephant],
            Self::LeftElephant => [Elephant, Horse, Elephant, Horse],
            Self::RightElephant => [Horse, Elephant, Horse, Elephant],
        }
    }

    /// Where the [`roles`](Formation::roles) of `side` stand.
    pub fn points(side: Side) -> [Point; 4] {
        [1, 2, 6, 7].map(|file| {
            let point = Point::at(file, 0).expect("the point is on the board");
            if side == Side::Red { point } else { point.mirrored().flipped() }
        })
    }

    /// A starting position with the horses and elephants of `side` in this formation.
    ///
    /// # Errors
    /// If `start` has such pieces elsewhere, so that there would be too many.
    pub fn arrange(self, start: &AnyPosition, side: Side) -> Result<AnyPosition, SetupError> {
        let mut setup = start.setup();
        for (point, role) in Formation::points(side).into_iter().zip(self.roles()) {
            setup.board.put(point, Piece::new(side, role));
        }
        start.rule_set().position(&setup)
    }

    /// Janggi's starting array with these formations.
    pub fn setup(cho: Formation, han: Formation) -> Setup {
        let back_rank = |formation: Formation| {
            let [a, b, c, d] = formation.roles().map(Role::letter);
            format!("R{a}{b}A1A{c}{d}R")
        };
        let han: String = back_rank(han).to_lowercase().chars().rev().collect();
        format!("{han}/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/{}", back_rank(cho))
            .parse()
            .expect("the starting FEN is well formed")
    }
}
