//! What the search must know about each game beyond its rules.

use chuhe_rules::{Asakura, Janggi, Move, Point, Position, Role, Xiangqi};

use crate::evaluation::hand_written;

/// The order of moves has no room for more.
pub(crate) const MOST_GAIN: i32 = 2400;

pub(crate) trait Searchable: Position {
    const HAS_DROPS: bool;
    /// Whether a side can lose a royal and play on.
    const HAS_SEVERAL_ROYALS: bool;
    /// How far scores swing from move to move, in sixteenths of xiangqi's swing. Pruning margins
    /// grow with it.
    const VOLATILITY: i32;
    /// Whether the order of the roles is a guide to the pieces' values.
    const ROLES_RANK_PIECES: bool = true;
    /// What capturing each role gains, in the order of [`Role::ALL`].
    const GAINS: [i32; 7];

    /// The hand-written evaluation, for the side to move.
    fn estimate(&self) -> i32;

    /// Itself, if its game is from a file.
    #[cfg(feature = "definitions")]
    #[inline(always)]
    fn as_defined(&self) -> Option<&chuhe_rules::defined::Defined> {
        None
    }

    /// Itself, if its game is xiangqi.
    #[inline(always)]
    fn as_xiangqi(&self) -> Option<&Xiangqi> {
        None
    }

    /// Whether this very game has drops, where its type serves several.
    #[inline(always)]
    fn has_drops(&self) -> bool {
        Self::HAS_DROPS
    }

    /// Whether the last move was a pass, which the hash doesn't say.
    #[inline(always)]
    fn follows_pass(&self) -> bool {
        false
    }

    /// Whether a pass has ended the game, or would end it now.
    #[inline(always)]
    fn turns_on_a_pass(&self) -> bool {
        false
    }

    /// The hash of all that the legal moves and their results depend on.
    #[inline(always)]
    fn key(&self) -> u64 {
        if self.follows_pass() { !self.hash() } else { self.hash() }
    }

    #[inline(always)]
    fn gain(role: Role) -> i32 {
        Self::GAINS[role.index()]
    }

    /// What capturing the piece on `point`, which has this role, gains.
    #[inline(always)]
    fn gain_on(&self, _point: Point, role: Role) -> i32 {
        Self::gain(role)
    }

    /// What capturing the piece that a legal drop puts down would gain.
    #[inline(always)]
    fn gain_of_dropped(&self, drop: Move) -> i32 {
        drop.dropped().map_or(0, Self::gain)
    }

    /// What a legal move adds to the value of the piece that makes it.
    #[inline(always)]
    fn promotion_gain(&self, _mv: Move) -> i32 {
        0
    }

    #[inline(always)]
    fn margin(centipawns: i32) -> i32 {
        centipawns * Self::VOLATILITY / 16
    }
}

impl Searchable for Xiangqi {
    const HAS_DROPS: bool = false;
    const HAS_SEVERAL_ROYALS: bool = false;
    const VOLATILITY: i32 = 16;
    const GAINS: [i32; 7] = [0, 170, 170, 430, 950, 450, 100];

    #[inline]
    fn estimate(&self) -> i32 {
        hand_written::xiangqi(self)
    }

    #[inline(always)]
    fn as_xiangqi(&self) -> Option<&Xiangqi> {
        Some(self)
    }
}

impl Searchable for Asakura {
    const HAS_DROPS: bool = true;
    const HAS_SEVERAL_ROYALS: bool = true;
    const VOLATILITY: i32 = 24;
    /// A capture counts twice, off the board and into the hand, except a general's.
    const GAINS: [i32; 7] = [900, 240, 560, 380, 720, 440, 140];

    #[inline]
    fn estimate(&self) -> i32 {
        hand_written::asakura(self)
    }
}

impl Searchable for Janggi {
    const HAS_DROPS: bool = false;
    const HAS_SEVERAL_ROYALS: bool = false;
    const VOLATILITY: i32 = 16;
    const GAINS: [i32; 7] = [0, 190, 190, 310, 800, 430, 125];

    #[inline]
    fn estimate(&self) -> i32 {
        hand_written::janggi(self)
    }

    #[inline(always)]
    fn follows_pass(&self) -> bool {
        Janggi::follows_pass(self)
    }

    #[inline(always)]
    fn turns_on_a_pass(&self) -> bool {
        Janggi::follows_pass(self) || self.is_bikjang()
    }
}

/// One search serves all such games, so it allows for whatever any of them may have.
#[cfg(feature = "definitions")]
impl Searchable for chuhe_rules::defined::Defined {
    const HAS_DROPS: bool = true;
    const HAS_SEVERAL_ROYALS: bool = true;
    const VOLATILITY: i32 = 20;
    const ROLES_RANK_PIECES: bool = false;
    /// Only a guess; each kind has a value of its own.
    const GAINS: [i32; 7] = [900, 400, 500, 500, 900, 600, 150];

    #[inline]
    fn estimate(&self) -> i32 {
        hand_written::defined(self)
    }

    #[inline(always)]
    fn gain_on(&self, point: Point, role: Role) -> i32 {
        self.kind_at(point).map_or(Self::gain(role), gain_of_kind)
    }

    #[inline(always)]
    fn gain_of_dropped(&self, drop: Move) -> i32 {
        gain_of_kind(self.kind_after(drop))
    }

    #[inline(always)]
    fn promotion_gain(&self, mv: Move) -> i32 {
        let before = mv.from().filter(|_| !mv.is_pass()).and_then(|from| self.kind_at(from));
        before.map_or(0, |before| self.kind_after(mv).value() - before.value())
    }

    #[inline(always)]
    fn as_defined(&self) -> Option<&Self> {
        Some(self)
    }

    #[inline(always)]
    fn has_drops(&self) -> bool {
        self.definition().has_drops()
    }

    #[inline(always)]
    fn follows_pass(&self) -> bool {
        Self::follows_pass(self)
    }

    #[inline(always)]
    fn turns_on_a_pass(&self) -> bool {
        Self::follows_pass(self) || self.is_bikjang()
    }
}

#[cfg(feature = "definitions")]
#[inline(always)]
fn gain_of_kind(kind: &chuhe_rules::defined::Kind) -> i32 {
    (kind.value() + kind.value_in_hand()).min(MOST_GAIN)
}

/// Evaluates `$body` with `$position` bound to the game's own type.
macro_rules! with_game {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            chuhe_rules::AnyPosition::Xiangqi($position) => $body,
            chuhe_rules::AnyPosition::Asakura($position) => $body,
            chuhe_rules::AnyPosition::Janggi($position) => $body,
            #[cfg(feature = "definitions")]
            chuhe_rules::AnyPosition::Defined(boxed) => {
                let $position = &**boxed;
                $body
            }
            other => unreachable!("the engine does not know the game of {other:?}"),
        }
    };
}
pub(crate) use with_game;
