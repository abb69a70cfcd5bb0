//! Why a move is refused.

use crate::movegen::{path, tables};
use crate::{Board, Piece, Point, Role, Side, Variant};

/// The rule that a move breaks. It prints as a phrase for the player who tried it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {point}")]
    NoPiece { point: Point },
    #[error("{}", not_yours(*point, *turn, Variant::default()))]
    NotYourPiece { point: Point, turn: Side },
    #[error("you cannot pass")]
    NoPassing,
    #[error("you cannot pass while in check")]
    PassInCheck,
    #[error("a pass is written as the general's move to its own point: {general}{general}")]
    PassWithoutGeneral { general: Point },
    #[error("your own piece stands on {point}")]
    OwnPiece { point: Point },
    #[error("the {role} does not move that way")]
    WrongPattern { role: Role },
    #[error("the {role} cannot leave the palace")]
    LeavesPalace { role: Role },
    #[error("the {role} moves diagonally only along a line of the palace")]
    OffTheLines { role: Role },
    #[error("the elephant cannot cross the river")]
    CrossesRiver,
    #[error("an elephant on its own side of the river cannot step straight back")]
    ElephantStepsBack,
    #[error("the horse's leg on {point} is blocked")]
    LegBlocked { point: Point },
    #[error("the elephant's eye on {point} is blocked")]
    EyeBlocked { point: Point },
    #[error("the {role}'s way is blocked on {point}")]
    PathBlocked { role: Role, point: Point },
    #[error("the cannon needs a piece to jump over")]
    NoScreen,
    #[error("the cannon can jump only one piece")]
    TooManyScreens,
    #[error("the cannon cannot jump the cannon on {point}")]
    JumpsCannon { point: Point },
    #[error("a cannon cannot capture a cannon")]
    CapturesCannon,
    #[error("a soldier cannot move backwards")]
    SoldierRetreats,
    #[error("a soldier cannot move sideways until it has crossed the river")]
    SoldierSidesteps,
    #[error("the generals would face each other")]
    GeneralsFace,
    #[error("the generals face each other (bikjang): break the facing, or pass to end the game")]
    BikjangIgnored,
    /// `royal` is the general, or an elephant that is the only prince.
    #[error("your {} would still be in check from the {attacker} on {point}", royal_name(*royal))]
    StaysInCheck { royal: Role, attacker: Role, point: Point },
    /// `royal` is the general, or an elephant that is the only prince.
    #[error("your {} would be in check from the {attacker} on {point}", royal_name(*royal))]
    EntersCheck { royal: Role, attacker: Role, point: Point },
    #[error("your only prince cannot go home")]
    OnlyPrinceGoesHome,
    #[error("these rules have no drops")]
    NoDrops,
    #[error("you have no {role} in hand")]
    NotInHand { role: Role },
    #[error("a drop needs an empty point, and {point} is taken")]
    DropOnPiece { point: Point },
    /// Any refusal in a game from a file.
    #[cfg(feature = "definitions")]
    #[cfg_attr(feature = "typescript", ts(skip))]
    #[error("{text}")]
    Defined {
        #[cfg_attr(feature = "serde", serde(flatten))]
        text: crate::defined::Refusal,
    },
}

impl IllegalMove {
    /// What it displays as, but with the sides called as they are in `variant`.
    pub fn text_in(&self, variant: Variant) -> String {
        match *self {
            Self::NotYourPiece { point, turn } => not_yours(point, turn, variant),
            _ => self.to_string(),
        }
    }
}

fn not_yours(point: Point, turn: Side, variant: Variant) -> String {
    format!("the piece on {point} is not yours: it is {}'s turn", variant.side_name(turn))
}

fn royal_name(role: Role) -> &'static str {
    if role == Role::Elephant { "only prince" } else { role.name() }
}

/// The piece that `turn` would move, unless something other than its way of moving forbids it.
#[inline]
pub(crate) fn mover(
    board: &Board,
    turn: Side,
    from: Point,
    to: Point,
) -> Result<Piece, IllegalMove> {
    let piece = board.piece_at(from).ok_or(IllegalMove::NoPiece { point: from })?;
    if piece.side() != turn {
        Err(IllegalMove::NotYourPiece { point: from, turn })
    } else if from == to {
        Err(IllegalMove::NoPassing)
    } else if board.by_side(turn).contains(to) {
        Err(IllegalMove::OwnPiece { point: to })
    } else {
        Ok(piece)
    }
}

/// The first piece that a move would run into on its way.
pub(crate) fn obstacle(board: &Board, from: Point, to: Point) -> Option<Point> {
    let blockers = (path(from, to) & board.occupied()).into_iter();
    if from < to { blockers.min() } else { blockers.max() }
}

/// Why a piece that moves as in xiangqi cannot get from `from` to `to`.
#[cold]
pub(crate) fn out_of_reach(board: &Board, piece: Piece, from: Point, to: Point) -> IllegalMove {
    let (role, side) = (piece.role(), piece.side());
    let fits = |pattern: &tables::PointTable| pattern[from.index()].contains(to);
    match (role, obstacle(board, from, to)) {
        (Role::General, _) if fits(&tables::ORTHOGONAL) => IllegalMove::LeavesPalace { role },
        (Role::Advisor, _) if fits(&tables::DIAGONAL) => IllegalMove::LeavesPalace { role },
        (Role::Elephant, eye) if fits(&tables::ELEPHANT[0]) => match eye {
            Some(point) if !to.is_beyond_river(side) => IllegalMove::EyeBlocked { point },
            _ => IllegalMove::CrossesRiver,
        },
        (Role::Horse, Some(point)) if fits(&tables::HORSE[0]) => IllegalMove::LegBlocked { point },
        (Role::Cannon, blocker) if fits(&tables::CROSS) && board.piece_at(to).is_some() => {
            blocker.map_or(IllegalMove::NoScreen, |_| IllegalMove::TooManyScreens)
        }
        (Role::Chariot | Role::Cannon, Some(point)) if fits(&tables::CROSS) => {
            IllegalMove::PathBlocked { role, point }
        }
        (Role::Soldier, _) if fits(&tables::ORTHOGONAL) && from.rank() == to.rank() => {
            IllegalMove::SoldierSidesteps
        }
        (Role::Soldier, _) if fits(&tables::ORTHOGONAL) => IllegalMove::SoldierRetreats,
        _ => IllegalMove::WrongPattern { role },
    }
}

/// Why a cannon that moves as in janggi cannot jump along its line from `from` to `to`.
#[cold]
pub(crate) fn bad_janggi_jump(board: &Board, from: Point, to: Point) -> IllegalMove {
    let screens = path(from, to) & board.occupied();
    match screens.first() {
        None => IllegalMove::NoScreen,
        Some(_) if screens.has_several() => IllegalMove::TooManyScreens,
        Some(point) if board.by_role(Role::Cannon).contains(point) => {
            IllegalMove::JumpsCannon { point }
        }
        Some(_) => IllegalMove::CapturesCannon,
    }
}

/// The refusal of a move after which the piece on `point` attacks the mover's last royal.
#[cold]
pub(crate) fn in_check(board: &Board, was_check: bool, royal: Role, point: Point) -> IllegalMove {
    let attacker = board.piece_at(point).map_or(Role::General, Piece::role);
    if was_check {
        IllegalMove::StaysInCheck { royal, attacker, point }
    } else {
        IllegalMove::EntersCheck { royal, attacker, point }
    }
}
