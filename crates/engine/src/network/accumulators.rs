//! The hidden layer along the line being searched, brought up to date only when it is asked for.

use chuhe_rules::{Move, Piece, Role, Side};

use super::features::{self, NONE, in_hand, on_board};
use super::kernels::{Block, Kernel};
use super::{HIDDEN_ONE, Network, OUTPUT_ONE};
use crate::searchable::Searchable;
use crate::value::{CENTIPAWNS_PER_LOGIT, MAX_PLY};

/// The row of the hidden biases.
const BIASES: u16 = NONE + 1;

/// For each side's view, two inputs that a move turns on and two that it turns off.
type Change = [[u16; 4]; 2];

pub(crate) struct Accumulators<'a> {
    network: &'a Network,
    kernel: Kernel,
    /// For the root and each move since: Red's view, then Black's.
    sums: Vec<Block>,
    changes: Vec<Change>,
    /// How many of the changes `sums` reflects.
    applied: usize,
}

impl<'a> Accumulators<'a> {
    pub fn new(network: &'a Network, root: &impl Searchable) -> Accumulators<'a> {
        Accumulators::with_kernel(network, root, Kernel::fastest())
    }

    fn with_kernel(network: &'a Network, root: &impl Searchable, kernel: Kernel) -> Self {
        let mut sums = Vec::with_capacity(2 * network.blocks * (MAX_PLY + 1));
        for viewer in Side::ALL {
            let start = sums.len();
            sums.extend_from_slice(network.row(BIASES));
            for input in features::active(root, viewer) {
                for (sum, weights) in sums[start..].iter_mut().zip(network.row(input)) {
                    *sum = sum.plus(weights);
                }
            }
        }
        Accumulators { network, kernel, sums, changes: Vec::with_capacity(MAX_PLY), applied: 0 }
    }

    /// `piece` has just made `mv`, which led to `after`.
    #[inline(always)]
    pub fn push<P: Searchable>(&mut self, after: &P, mv: Move, piece: Piece, taken: Option<Piece>) {
        let hand = after.hand(piece.side());
        let change = |viewer| {
            let left = match mv.from() {
                Some(from) => on_board(viewer, piece, from),
                None => in_hand(viewer, piece, hand.count(piece.role()) + 1),
            };
            // Where captures are not kept, the hand stays empty.
            let held = |role: Role| match hand.count(role) {
                count @ 1.. if P::HAS_DROPS => {
                    in_hand(viewer, Piece::new(piece.side(), role), count)
                }
                _ => NONE,
            };
            let (gained, lost) = match taken {
                Some(taken) => (held(taken.role()), on_board(viewer, taken, mv.to())),
                None => (NONE, NONE),
            };
            [on_board(viewer, piece, mv.to()), gained, left, lost]
        };
        self.changes.push([change(Side::Red), change(Side::Black)]);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.changes.pop();
        self.applied = self.applied.min(self.changes.len());
    }

    /// Centipawns for the side to move.
    #[inline]
    pub fn evaluate(&mut self, position: &impl Searchable) -> i32 {
        let (network, blocks) = (self.network, self.network.blocks);
        let needed = 2 * blocks * (self.changes.len() + 1);
        if self.sums.len() < needed {
            self.sums.resize(needed, Block::ZERO);
        }
        for change in &self.changes[self.applied..] {
            let (before, after) = self.sums[2 * blocks * self.applied..].split_at_mut(2 * blocks);
            for (view, inputs) in change.iter().enumerate() {
                let (before, after) = (&before[view * blocks..], &mut after[view * blocks..]);
                self.kernel.update(&mut after[..blocks], before, inputs.map(|i| network.row(i)));
            }
            self.applied += 1;
        }

        let (red, black) = self.sums[needed - 2 * blocks..needed].split_at(blocks);
        let views = if position.turn() == Side::Red { [red, black] } else { [black, red] };
        let head = features::head(position);
        let weights = &network.outputs[2 * blocks * head..][..2 * blocks];
        let sum = self.kernel.weigh(views, weights);
        let output = i64::from(sum / HIDDEN_ONE) + i64::from(network.output_biases[head]);
        (output * i64::from(CENTIPAWNS_PER_LOGIT) / i64::from(HIDDEN_ONE * OUTPUT_ONE)) as i32
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{Asakura, Janggi, Variant, Xiangqi};

    use super::*;
    use crate::network::parameter_count;

    /// Plays random moves and takes some back, skipping evaluations as a search does.
    fn every_kernel_follows_a_game<P: Searchable>(mut position: P) {
        let mut rng = fastrand::Rng::with_seed(5);
        let parameters: Vec<_> = (0..parameter_count(96)).map(|_| rng.f32() * 0.6 - 0.3).collect();
        let network = Network::from_parameters(Variant::Asakura, 96, &parameters).unwrap();
        let follow = |kernel| Accumulators::with_kernel(&network, &position, kernel);
        let mut followers: Vec<_> = Kernel::available().map(follow).collect();
        let mut line = Vec::new();
        for _ in 0..400 {
            let moves = position.legal_moves();
            if moves.is_empty() || !line.is_empty() && rng.u8(..4) == 0 {
                let (mv, undo) = line.pop().unwrap();
                position.unmake(mv, undo);
                followers.iter_mut().for_each(Accumulators::pop);
            } else {
                let mv = moves[rng.usize(..moves.len())];
                let undo = position.make(mv);
                let piece = position.board().piece_at(mv.to()).unwrap();
                followers.iter_mut().for_each(|f| f.push(&position, mv, piece, undo.captured()));
                line.push((mv, undo));
            }
            if rng.bool() {
                let mut fresh = Accumulators::with_kernel(&network, &position, Kernel::SCALAR);
                for follower in &mut followers {
                    assert_eq!(follower.evaluate(&position), fresh.evaluate(&position));
                }
            }
        }
    }

    #[test]
    fn incremental_results_on_every_path_equal_a_fresh_scalar_one() {
        every_kernel_follows_a_game(Xiangqi::default());
        every_kernel_follows_a_game(Asakura::default());
        every_kernel_follows_a_game(Janggi::default());
    }
}
