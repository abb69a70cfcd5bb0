//! What can be wrong with a set-up.

use std::fmt;

use crate::{Bitboard, FenError, Piece, Point, Role, Setup, Side, Variant};

/// One reason why a [`Setup`](crate::Setup) is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("{side}'s general is missing")]
    MissingGeneral { side: Side },
    #[error("{side} has no royal piece: its general is missing and it has no prince")]
    NoRoyal { side: Side },
    #[error("{side} has {count} {role}s, and at most {most} can exist")]
    TooMany { side: Side, role: Role, count: u32, most: u32 },
    #[error("board and hands hold {count} {role}s, and the game has only {most}")]
    TooManyInAll { role: Role, count: u32, most: u32 },
    #[error("{piece} on {point} is outside its palace")]
    OutsidePalace { piece: Piece, point: Point },
    #[error("{piece} can never reach {point}")]
    Unreachable { piece: Piece, point: Point },
    #[error("{side} has pieces in hand, but these rules have no drops")]
    HandWithoutDrops { side: Side },
    #[error("the generals face each other on an open file")]
    GeneralsFace,
    #[error("{side} is in check but is not the side to move")]
    WaitingSideInCheck { side: Side },
}

/// The faults in the numbers and places of the pieces, in a game with palaces and without drops.
/// `is_reachable` is asked about a role, a file, and a rank counted from the piece's own side.
pub(crate) fn army_faults(
    setup: &Setup,
    is_reachable: fn(Role, usize, usize) -> bool,
) -> Vec<Fault> {
    let misplaced = |piece: Piece, point: Point| {
        let (side, role) = (piece.side(), piece.role());
        if matches!(role, Role::General | Role::Advisor) && !Bitboard::palace(side).contains(point)
        {
            return Some(Fault::OutsidePalace { piece, point });
        }
        let own_view = if side == Side::Red { point } else { point.flipped() };
        let reachable = is_reachable(role, own_view.file().index(), own_view.rank().index());
        (!reachable).then_some(Fault::Unreachable { piece, point })
    };
    let mut faults = Vec::new();
    for side in Side::ALL {
        if setup.board.pieces(side, Role::General).is_empty() {
            faults.push(Fault::MissingGeneral { side });
        }
        for role in Role::ALL {
            let points = setup.board.pieces(side, role);
            let (count, most) = (points.count(), role.starting_count());
            if count > most {
                faults.push(Fault::TooMany { side, role, count, most });
            }
            let piece = Piece::new(side, role);
            faults.extend(points.into_iter().filter_map(|point| misplaced(piece, point)));
        }
        if !setup.hands[side.index()].is_empty() {
            faults.push(Fault::HandWithoutDrops { side });
        }
    }
    faults
}

/// Every [`Fault`] of a set-up.
///
/// ```
/// use chuhe_rules::RuleSet;
///
/// let error = RuleSet::default().parse_fen("9/9/9/9/9/9/9/9/A8/3K5 w").unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "impossible position: Red's advisor on a1 is outside its palace; Black's general is missing"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SetupError {
    variant: Variant,
    faults: Vec<Fault>,
}

impl SetupError {
    /// The faults; there is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub(crate) fn unless_empty(variant: Variant, faults: Vec<Fault>) -> Result<(), SetupError> {
        if faults.is_empty() { Ok(()) } else { Err(SetupError { variant, faults }) }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults: Vec<String> = self.faults.iter().map(Fault::to_string).collect();
        write!(f, "impossible position: {}", self.variant.with_side_names(faults.join("; ")))
    }
}

/// Why text gave no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// It is not a FEN.
    #[error(transparent)]
    Fen(#[from] FenError),
    /// It is the FEN of something impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
}
