//! The grounds for an outcome, as data that a program can word in any language or draw as arrows.

mod cycle;
mod review;
mod words;

pub use cycle::{
    Acquittal, Attack, Charge, Chase, Conduct, Cycle, CycleMove, Excuse, Exposure, FalseProtector,
    Flaw, Gain, Hindrance, RepetitionRule,
};

use super::{Game, Outcome, Reason, mate, points};
use crate::{Board, Point, Position, Role, Side, Variant};

/// An outcome with its grounds. It displays as a few English sentences.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explanation {
    /// The game, whose names for the sides the sentences use.
    #[cfg_attr(feature = "serde", serde(default))]
    pub variant: Variant,
    /// How the game ended.
    pub outcome: Outcome,
    /// The facts that decided it.
    pub details: Details,
    /// Red's and Black's points, if they were counted.
    pub points: Option<[f32; 2]>,
}

/// The facts behind an outcome.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Details {
    /// The reason says it all.
    None,
    /// A checkmate or push-back mate.
    #[non_exhaustive]
    Mate {
        /// The mated general or prince.
        royal: PlacedPiece,
        /// The pieces that give check.
        checkers: Vec<PlacedPiece>,
        /// In a push-back mate, the unattacked points across the river that the prince may not use.
        retreats: Vec<Point>,
    },
    /// A position that has occurred too often, or nine attacks in a row.
    Repetition(Cycle),
    /// The no-capture limit.
    #[non_exhaustive]
    Limit {
        /// The plies since the last capture.
        plies: u32,
        /// How many of them count: a check past a side's tenth does not, nor does its answer.
        counted: u32,
        /// The limit, in moves by each side.
        limit: u32,
        /// Red's and Black's points, under rules that count them.
        material: Option<[f32; 2]>,
    },
    /// An accepted bikjang.
    #[non_exhaustive]
    Bikjang {
        /// The side that accepted it by passing.
        side: Side,
        /// Red's general and Black's.
        generals: Vec<PlacedPiece>,
    },
    /// A fallen flag.
    #[non_exhaustive]
    Time {
        /// The side that ran out of time.
        side: Side,
    },
    /// A piece's fifth move running between two points.
    #[non_exhaustive]
    ToAndFro {
        /// The piece, on one of the points.
        piece: PlacedPiece,
        /// The other point.
        from: Point,
    },
}

/// A piece and the point on which it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlacedPiece {
    /// Whose piece it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
    /// Where it stands.
    pub point: Point,
}

impl PlacedPiece {
    pub(super) fn on(board: &Board, point: Point) -> Self {
        let piece = board.piece_at(point).expect("the point comes from a set of pieces");
        Self { side: piece.side(), role: piece.role(), point }
    }

    fn all_on(board: &Board, points: impl IntoIterator<Item = Point>) -> Vec<Self> {
        points.into_iter().map(|point| Self::on(board, point)).collect()
    }
}

impl Game {
    /// The outcome with its grounds, or `None` while the game goes on. It is worked out afresh on
    /// each call; playing moves never pays for it.
    ///
    /// ```
    /// use chuhe_rules::referee::{Conduct, Details, Game};
    /// use chuhe_rules::{RuleSet, Variant};
    ///
    /// let start = RuleSet::new(Variant::Xiangqi).parse_fen("3k5/9/9/c8/9/1R7/9/9/9/5K3 w")?;
    /// let mut game = Game::from_position(start);
    /// for mv in "b4a4 a6b6 a4b4 b6a6 b4a4 a6b6 a4b4 b6a6".split(' ') {
    ///     game.play(mv.parse()?)?;
    /// }
    /// let Details::Repetition(cycle) = game.explanation().unwrap().details else { panic!() };
    /// assert!(matches!(cycle.moves[0].conduct, Conduct::Chase { .. }));
    /// assert_eq!(
    ///     cycle.moves[0].conduct.to_string(),
    ///     "chase: the chariot on a4 attacks the cannon on a6, which is unprotected",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explanation(&self) -> Option<Explanation> {
        let outcome = self.outcome()?;
        let position = self.position();
        let details = match outcome.reason() {
            // These grounds name roles and points, which such a game calls otherwise.
            reason
                if self.rule_set().is_defined()
                    && !matches!(
                        reason,
                        Reason::MoveLimit
                            | Reason::Material
                            | Reason::Timeout
                            | Reason::TimeoutDraw
                    ) =>
            {
                Details::None
            }
            Reason::Checkmate | Reason::PushBackMate => {
                let (royal, checkers) = check_on(position)?;
                Details::Mate { royal, checkers, retreats: mate::barred_retreats(position) }
            }
            Reason::PerpetualCheck
            | Reason::PerpetualChase
            | Reason::PerpetualAttack
            | Reason::Repetition
            | Reason::RepetitionPoints => Details::Repetition(review::cycle(self)?),
            Reason::ToAndFro => {
                let last = self.moves().last()?;
                let piece = PlacedPiece::on(position.board(), last.to());
                Details::ToAndFro { piece, from: last.from()? }
            }
            Reason::MoveLimit | Reason::Material => {
                let count = self.no_capture_count();
                Details::Limit {
                    plies: count.plies(),
                    counted: count.counted_plies(),
                    limit: count.limit_plies()? / 2,
                    material: points(position),
                }
            }
            Reason::Timeout | Reason::TimeoutDraw => Details::Time { side: self.flagged()? },
            Reason::Bikjang => {
                let board = position.board();
                let generals = PlacedPiece::all_on(board, board.by_role(Role::General));
                Details::Bikjang { side: !position.turn(), generals }
            }
            Reason::Stalemate
            | Reason::TwoPasses
            | Reason::NoRoyal
            | Reason::DeadPosition
            | Reason::Resignation
            | Reason::Agreement => Details::None,
        };
        let counted = matches!(
            outcome.reason(),
            Reason::MoveLimit
                | Reason::Material
                | Reason::Bikjang
                | Reason::TwoPasses
                | Reason::RepetitionPoints
        );
        let points = points(position).filter(|_| counted);
        Some(Explanation { variant: self.rule_set().variant(), outcome, details, points })
    }
}

/// The royal piece that is in check, and the pieces that attack it.
fn check_on<P: Position>(position: &P) -> Option<(PlacedPiece, Vec<PlacedPiece>)> {
    let board = position.board();
    let royal = position.royals(position.turn()).first().filter(|_| position.is_check())?;
    let checkers = position.attackers(royal, !position.turn());
    Some((PlacedPiece::on(board, royal), PlacedPiece::all_on(board, checkers)))
}
