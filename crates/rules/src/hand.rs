//! Captured pieces that wait to be dropped.

use crate::Role;

/// The pieces that one side holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand([u8; 8]);

impl Hand {
    /// A hand with nothing in it.
    pub const EMPTY: Hand = Hand([0; 8]);

    /// How many pieces of a role it holds.
    #[inline]
    pub const fn count(&self, role: Role) -> u8 {
        self.0[role.index()]
    }

    /// Sets how many pieces of a role it holds.
    #[inline]
    pub const fn set(&mut self, role: Role, count: u8) {
        self.0[role.index()] = count;
    }

    /// Whether it holds nothing.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        u64::from_ne_bytes(self.0) == 0
    }

    /// Each role held, with its count, in the order of [`Role::IN_HAND`].
    pub fn iter(&self) -> impl Iterator<Item = (Role, u8)> + use<> {
        let hand = *self;
        Role::IN_HAND.into_iter().map(move |role| (role, hand.count(role))).filter(|&(_, n)| n > 0)
    }
}
