//! What a table says of one position.

/// For the side to move: 0 is a draw, an odd number a loss and an even one a win.
///
/// Below [`Value::BANS`] it is the plies to mate plus one. From there up, the result rests on the
/// ban on perpetual check and chase, and the number only ranks the positions of one table: the
/// winner's way leads down, and the loser can keep it from falling only by an offence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value(pub u16);

impl Value {
    pub const DRAW: Value = Value(0);
    pub const MATED: Value = Value(1);
    pub const BANS: u16 = 1024;

    pub fn is_win(self) -> bool {
        self != Value::DRAW && self.0.is_multiple_of(2)
    }

    pub fn is_loss(self) -> bool {
        self.0 % 2 == 1
    }

    pub fn rests_on_ban(self) -> bool {
        self.0 >= Value::BANS
    }

    /// The value of a move that leads to this, for the mover. Ranks begin afresh in another table.
    #[inline(always)]
    pub fn before(self, leaves_table: bool) -> Value {
        match self {
            Value::DRAW => self,
            Value(rank) if leaves_table && self.rests_on_ban() => Value(Value::BANS + rank % 2 + 1),
            Value(rank) => Value(rank + 1),
        }
    }

    /// Greater is better for the side to move.
    #[inline(always)]
    pub fn merit(self) -> i32 {
        match i32::from(self.0) {
            0 => 0,
            rank if self.is_loss() => rank - (1 << 16),
            rank => (1 << 16) - rank,
        }
    }
}
