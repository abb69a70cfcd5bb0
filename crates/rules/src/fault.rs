//! What can be wrong with a set-up.

use std::fmt;

use crate::{Bitboard, FenError, Piece, Point, Role, Setup, Side, Variant};

/// One reason why a [`Setup`](crate::Setup) is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields explain themselves")]
pub enum Fault {
    /// A side has no general.
    MissingGeneral { side: Side },
    /// A side has neither a general nor a prince.
    NoRoyal { side: Side },
    /// A side has more pieces of a role than can exist.
    TooMany { side: Side, role: Role, count: u32, most: u32 },
    /// Board and hands hold more pieces of a role than the game has.
    TooManyInAll { role: Role, count: u32, most: u32 },
    /// A piece that keeps to its palace stands outside it.
    OutsidePalace { piece: Piece, point: Point },
    /// A piece stands where it can never go.
    Unreachable { piece: Piece, point: Point },
    /// A side has pieces in hand, under rules without drops.
    HandWithoutDrops { side: Side },
    /// The generals face each other on an open file.
    GeneralsFace,
    /// The side that is not to move is in check.
    WaitingSideInCheck { side: Side },
    /// Any fault in a game from a file.
    #[cfg(feature = "definitions")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    Defined {
        #[cfg_attr(feature = "serde", serde(flatten))]
        text: crate::defined::Misfit,
    },
}

impl Fault {
    /// What it displays as, but with the sides called as they are in `variant`.
    pub fn text_in(&self, variant: Variant) -> String {
        let name = |side| variant.side_name(side);
        let owned = |piece: Piece| format!("{}'s {}", name(piece.side()), piece.role());
        match *self {
            Fault::MissingGeneral { side } => format!("{}'s general is missing", name(side)),
            Fault::NoRoyal { side } => format!(
                "{} has no royal piece: its general is missing and it has no prince",
                name(side)
            ),
            Fault::TooMany { side, role, count, most } => {
                format!("{} has {count} {role}s, and at most {most} can exist", name(side))
            }
            Fault::TooManyInAll { role, count, most } => {
                format!("board and hands hold {count} {role}s, and the game has only {most}")
            }
            Fault::OutsidePalace { piece, point } => {
                format!("{} on {point} is outside its palace", owned(piece))
            }
            Fault::Unreachable { piece, point } => {
                format!("{} can never reach {point}", owned(piece))
            }
            Fault::HandWithoutDrops { side } => {
                format!("{} has pieces in hand, but these rules have no drops", name(side))
            }
            Fault::GeneralsFace => "the generals face each other on an open file".to_owned(),
            Fault::WaitingSideInCheck { side } => {
                format!("{} is in check but is not the side to move", name(side))
            }
            #[cfg(feature = "definitions")]
            Fault::Defined { text } => text.to_string(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_in(Variant::default()))
    }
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
    pub(crate) variant: Variant,
    pub(crate) faults: Vec<Fault>,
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
        let faults: Vec<String> =
            self.faults.iter().map(|fault| fault.text_in(self.variant)).collect();
        write!(f, "impossible position: {}", faults.join("; "))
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
