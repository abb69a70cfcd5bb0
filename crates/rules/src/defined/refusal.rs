//! Why a move is refused, in the game's own names.

use std::fmt;

use super::Definition;
use super::definition::Facing;
use super::kind::Code;
use crate::{Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Why {
    GameOver,
    NoPiece {
        point: Point,
    },
    NotYours {
        point: Point,
        turn: Side,
    },
    OwnPiece {
        point: Point,
    },
    Pattern {
        code: Code,
    },
    Confined {
        code: Code,
        point: Point,
    },
    Blocked {
        code: Code,
        point: Point,
    },
    Screens {
        code: Code,
    },
    Aloof {
        code: Code,
    },
    /// It goes there only to capture, or only not to.
    OtherPurpose {
        code: Code,
        captures: bool,
    },
    NoPromotion {
        code: Code,
    },
    MustPromote {
        code: Code,
    },
    CastlingLost,
    CastlesThroughCheck,
    Check {
        attacker: Code,
        point: Point,
    },
    LastRoyalLost,
    Facing,
    NoPassing,
    PassInCheck,
    PassElsewhere {
        royal: Point,
    },
    NeverDropped,
    NotInHand {
        code: Code,
    },
    DropOnPiece {
        point: Point,
    },
    DropOutsideZone {
        code: Code,
        point: Point,
    },
    Doubled {
        code: Code,
    },
    DropChecks {
        code: Code,
    },
    DropMates {
        code: Code,
    },
}

/// The rule that a move breaks in a game from a file. It displays as a phrase, and serializes as
/// that `text` with the facts in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(super) game: &'static Definition,
    pub(super) why: Why,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game;
        let (name, at) = (|code| game.kind(code).name(), |point| game.layout.name_of(point));
        f.write_str(&match self.why {
            Why::GameOver => "the game is over".into(),
            Why::NoPiece { point } => format!("there is no piece on {}", at(point)),
            Why::NotYours { point, turn } => {
                let turn = game.side_name(turn);
                format!("the piece on {} is not yours: it is {turn}'s turn", at(point))
            }
            Why::OwnPiece { point } => format!("your own piece stands on {}", at(point)),
            Why::Pattern { code } => format!("the {} does not move that way", name(code)),
            Why::Confined { code, point } => {
                format!("the {} may not stand on {}", name(code), at(point))
            }
            Why::Blocked { code, point } => {
                format!("the {}'s way is blocked on {}", name(code), at(point))
            }
            Why::Screens { code } => format!("the {} must jump exactly one piece", name(code)),
            Why::Aloof { code } => {
                format!("the {} can neither jump nor capture a piece of its sort", name(code))
            }
            Why::OtherPurpose { code, captures: true } => {
                format!("the {} does not capture that way", name(code))
            }
            Why::OtherPurpose { code, captures: false } => {
                format!("the {} goes that way only to capture", name(code))
            }
            Why::NoPromotion { code } => format!("the {} cannot promote so", name(code)),
            Why::MustPromote { code } => {
                format!("the {} must promote, or it could never move again", name(code))
            }
            Why::CastlingLost => "you can no longer castle that way".into(),
            Why::CastlesThroughCheck => "you cannot castle out of check or through it".into(),
            Why::Check { attacker, point } => {
                format!("you would be in check from the {} on {}", name(attacker), at(point))
            }
            Why::LastRoyalLost => "that would leave you with no royal piece".into(),
            Why::Facing if game.facing == Facing::Bikjang => {
                "the generals face each other (bikjang): break the facing, or pass".into()
            }
            Why::Facing => "the generals would face each other".into(),
            Why::NoPassing => "you cannot pass".into(),
            Why::PassInCheck => "you cannot pass while in check".into(),
            Why::PassElsewhere { royal } => format!("a pass is written {0}{0}", at(royal)),
            Why::NeverDropped => "these rules have no such drop".into(),
            Why::NotInHand { code } => format!("you have no {} in hand", name(code)),
            Why::DropOnPiece { point } => {
                format!("a drop needs an empty point, and {} is taken", at(point))
            }
            Why::DropOutsideZone { code, point } => {
                format!("the {} cannot be dropped on {}", name(code), at(point))
            }
            Why::Doubled { code } => format!("another {} of yours is on that file", name(code)),
            Why::DropChecks { code } => format!("the {} cannot be dropped with check", name(code)),
            Why::DropMates { code } => format!("the {} cannot be dropped with mate", name(code)),
        })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Refusal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let facts = match self.why {
            Why::GameOver => ("game-over", None, None),
            Why::NoPiece { point } => ("no-piece", None, Some(point)),
            Why::NotYours { point, .. } => ("not-your-piece", None, Some(point)),
            Why::OwnPiece { point } => ("own-piece", None, Some(point)),
            Why::Pattern { code } => ("wrong-pattern", Some(code), None),
            Why::Confined { code, point } => ("confined", Some(code), Some(point)),
            Why::Blocked { code, point } => ("path-blocked", Some(code), Some(point)),
            Why::Screens { code } => ("screens", Some(code), None),
            Why::Aloof { code } => ("aloof", Some(code), None),
            Why::OtherPurpose { code, captures: true } => ("only-moves", Some(code), None),
            Why::OtherPurpose { code, captures: false } => ("only-captures", Some(code), None),
            Why::NoPromotion { code } => ("no-promotion", Some(code), None),
            Why::MustPromote { code } => ("must-promote", Some(code), None),
            Why::CastlingLost => ("castling-lost", None, None),
            Why::CastlesThroughCheck => ("castles-through-check", None, None),
            Why::Check { attacker, point } => ("check", Some(attacker), Some(point)),
            Why::LastRoyalLost => ("last-royal-lost", None, None),
            Why::Facing if self.game.facing == Facing::Bikjang => ("bikjang-ignored", None, None),
            Why::Facing => ("generals-face", None, None),
            Why::NoPassing => ("no-passing", None, None),
            Why::PassInCheck => ("pass-in-check", None, None),
            Why::PassElsewhere { royal } => ("pass-elsewhere", None, Some(royal)),
            Why::NeverDropped => ("no-drops", None, None),
            Why::NotInHand { code } => ("not-in-hand", Some(code), None),
            Why::DropOnPiece { point } => ("drop-on-piece", None, Some(point)),
            Why::DropOutsideZone { code, point } => ("drop-outside-zone", Some(code), Some(point)),
            Why::Doubled { code } => ("doubled", Some(code), None),
            Why::DropChecks { code } => ("drop-checks", Some(code), None),
            Why::DropMates { code } => ("drop-mates", Some(code), None),
        };
        super::Grounds::new(self.game, self.to_string(), facts, None).serialize(serializer)
    }
}
