//! Who plays each side, and what each connected page may do.

use std::ops::{Index, IndexMut};

use chuhe_rules::Side;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::secret::{KEY_LENGTH, random_text};

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BySide<T> {
    pub red: T,
    pub black: T,
}

impl<T> BySide<T> {
    pub fn from_fn(value: impl Fn(Side) -> T) -> Self {
        Self { red: value(Side::Red), black: value(Side::Black) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Red => &self.red,
            Side::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Red => &mut self.red,
            Side::Black => &mut self.black,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Player {
    /// Someone at the owner's screen.
    Human,
    /// Someone on another device, who holds the seat's link.
    Friend,
    Computer {
        level: u8,
    },
    /// The user's own engine that has this side's name.
    Engine {
        /// The most that it takes over a move.
        millis: u32,
    },
}

impl Player {
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer { .. } | Self::Engine { .. })
    }

    pub fn is_engine(self) -> bool {
        matches!(self, Self::Engine { .. })
    }
}

pub type Players = BySide<Player>;

impl Players {
    pub fn include_a_friend(self) -> bool {
        self.red == Player::Friend || self.black == Player::Friend
    }

    pub fn include_an_engine(self) -> bool {
        self.red.is_engine() || self.black.is_engine()
    }

    pub fn are_both_computers(self) -> bool {
        self.red.is_computer() && self.black.is_computer()
    }
}

/// The part that a page has in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Owner,
    Guest(Side),
    Spectator,
}

impl Seat {
    pub fn plays(self, side: Side, players: Players) -> bool {
        match self {
            Self::Owner => players[side] == Player::Human,
            Self::Guest(seated) => seated == side && !players[side].is_computer(),
            Self::Spectator => false,
        }
    }
}

/// The secrets in a game's three links.
#[derive(Clone, Debug)]
pub struct Keys {
    pub seats: BySide<String>,
    pub watch: String,
}

impl Keys {
    pub fn random() -> Result<Self, Error> {
        let key = || random_text(KEY_LENGTH);
        Ok(Self { seats: BySide { red: key()?, black: key()? }, watch: key()? })
    }

    pub fn seat(&self, key: &str) -> Option<Seat> {
        // Looks at every byte, so that the time taken gives nothing away.
        let opens = |lock: &str| {
            let difference = lock.bytes().zip(key.bytes()).fold(0, |bits, (a, b)| bits | (a ^ b));
            lock.len() == key.len() && difference == 0
        };
        let side = [Side::Red, Side::Black].into_iter().find(|&side| opens(&self.seats[side]));
        side.map(Seat::Guest).or_else(|| opens(&self.watch).then_some(Seat::Spectator))
    }
}
