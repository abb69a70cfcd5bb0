//! The hidden layer along the line being searched, brought up to date only when it is asked for.

use chuhe_rules::{Move, Piece, Role, Side};

use super::features::{self, NONE, in_hand, on_board};
use super::kernels::{Block, Kernel};
use super::refresh::RefreshCache;
use super::{HIDDEN_ONE, Network};
use crate::searchable::Searchable;
use crate::value::{CENTIPAWNS_PER_LOGIT, MAX_PLY};

/// What a move did to one side's view.
#[derive(Clone, Copy)]
struct Change {
    /// The moved piece's input that came on, and the one that went off.
    moved: [u16; 2],
    /// The same for a piece that it captured.
    taken: [u16; 2],
    /// For each reflection, after the move.
    buckets: [u8; 2],
    is_summed: bool,
}

pub(crate) struct Accumulators<'a> {
    network: &'a Network,
    kernel: Kernel,
    /// For the root and each move since, by side.
    changes: Vec<[Change; 2]>,
    /// Likewise, and then by reflection.
    sums: Vec<Block>,
    cache: RefreshCache,
}

impl<'a> Accumulators<'a> {
    pub fn new(network: &'a Network, root: &impl Searchable) -> Accumulators<'a> {
        Accumulators::with_kernel(network, root, Kernel::fastest())
    }

    fn with_kernel(network: &'a Network, root: &impl Searchable, kernel: Kernel) -> Self {
        let mut changes = Vec::with_capacity(MAX_PLY + 1);
        changes.push(Side::ALL.map(|viewer| {
            let buckets = network.buckets.of(root.board(), viewer);
            Change { moved: [NONE; 2], taken: [NONE; 2], buckets, is_summed: false }
        }));
        let sums = Vec::with_capacity(2 * network.side_blocks() * (MAX_PLY + 1));
        let mut accumulators =
            Accumulators { network, kernel, changes, sums, cache: RefreshCache::new(network) };
        accumulators.catch_up(root);
        accumulators
    }

    /// `piece` has just made `mv`, which led to `after`.
    #[inline(always)]
    pub fn push<P: Searchable>(&mut self, after: &P, mv: Move, piece: Piece, taken: Option<Piece>) {
        let hand = after.hand(piece.side());
        let last = &self.changes[self.changes.len() - 1];
        let is_courtier = |role| matches!(role, Role::General | Role::Advisor | Role::Elephant);
        let change = |viewer: Side| {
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
            let own = if viewer == piece.side() { Some(piece) } else { taken };
            Change {
                moved: [on_board(viewer, piece, mv.to()), left],
                taken: taken.map_or([NONE; 2], |t| [held(t.role()), on_board(viewer, t, mv.to())]),
                buckets: match own {
                    Some(own) if is_courtier(own.role()) => {
                        self.network.buckets.of(after.board(), viewer)
                    }
                    _ => last[viewer.index()].buckets,
                },
                is_summed: false,
            }
        };
        let changes = [change(Side::Red), change(Side::Black)];
        self.changes.push(changes);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.changes.pop();
    }

    #[inline(always)]
    fn catch_up(&mut self, position: &impl Searchable) {
        let (network, now) = (self.network, self.changes.len() - 1);
        let (blocks, side_blocks) = (network.blocks(), network.side_blocks());
        if self.sums.len() < 2 * side_blocks * (now + 1) {
            self.sums.resize(2 * side_blocks * (now + 1), Block::ZERO);
        }
        for viewer in Side::ALL {
            let side = viewer.index();
            let start = |ply: usize| (2 * ply + side) * side_blocks;
            let buckets = self.changes[now][side].buckets;
            let alike = self.changes.iter().rev().take_while(|c| c[side].buckets == buckets);
            let Some(behind) = alike.into_iter().position(|change| change[side].is_summed) else {
                let views = &mut self.sums[start(now)..][..side_blocks];
                self.cache.refresh((network, self.kernel), position, viewer, views);
                self.changes[now][side].is_summed = true;
                continue;
            };
            for ply in now + 1 - behind..now + 1 {
                let change = &mut self.changes[ply][side];
                change.is_summed = true;
                let (before, after) = self.sums[start(ply - 1)..].split_at_mut(2 * side_blocks);
                for (reflection, &bucket) in buckets[..network.reflections].iter().enumerate() {
                    let before = &before[reflection * blocks..];
                    let after = &mut after[reflection * blocks..][..blocks];
                    let row = |input| network.row(bucket, reflection, input);
                    let moved = [row(change.moved[0]), row(change.moved[1])];
                    match change.taken {
                        [_, NONE] => self.kernel.update(after, before, [moved]),
                        [on, off] => {
                            self.kernel.update(after, before, [moved, [row(on), row(off)]])
                        }
                    }
                }
            }
        }
    }

    /// Centipawns for the side to move.
    #[inline]
    pub fn evaluate(&mut self, position: &impl Searchable) -> i32 {
        self.catch_up(position);
        let (network, side_blocks) = (self.network, self.network.side_blocks());
        let sums = &self.sums[2 * side_blocks * (self.changes.len() - 1)..][..2 * side_blocks];
        let (red, black) = sums.split_at(side_blocks);
        let views = if position.turn() == Side::Red { [red, black] } else { [black, red] };
        let head = features::head(position);
        let weights = &network.outputs[2 * side_blocks * head..][..2 * side_blocks];
        let mean = self.kernel.weigh(views, weights) >> (network.reflections - 1);
        let output = i64::from(mean / HIDDEN_ONE) + i64::from(network.output_biases[head]);
        let scaled = output * i64::from(CENTIPAWNS_PER_LOGIT) / i64::from(HIDDEN_ONE);
        (scaled / i64::from(network.output_one)) as i32
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{Asakura, Janggi, Xiangqi};

    use super::*;
    use crate::network::{Buckets, parameter_count};

    /// Plays random moves and takes some back, skipping evaluations as a search does.
    fn every_kernel_follows_a_game<P: Searchable>(mut position: P, network: &Network) {
        let mut rng = fastrand::Rng::with_seed(5);
        let follow = |kernel| Accumulators::with_kernel(network, &position, kernel);
        let mut followers: Vec<_> = Kernel::available().map(follow).collect();
        let mut line = Vec::new();
        for _ in 0..1000 {
            let moves = position.legal_moves();
            if moves.is_empty() || !line.is_empty() && rng.u8(..3) == 0 {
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
                let mut fresh = Accumulators::with_kernel(network, &position, Kernel::SCALAR);
                for follower in &mut followers {
                    assert_eq!(follower.evaluate(&position), fresh.evaluate(&position));
                }
            }
        }
    }

    fn both_versions_follow_a_game<P: Searchable>(position: P) {
        let (variant, mut rng) = (position.rule_set().variant(), fastrand::Rng::with_seed(5));
        let buckets = Buckets::new(variant, 12).unwrap();
        let parameters: Vec<_> =
            (0..buckets.parameter_count(64)).map(|_| rng.f32() * 0.6 - 0.3).collect();
        let plain = Network::from_parameters(variant, 96, &parameters[..parameter_count(96)]);
        for network in [plain, Network::mirrored(variant, 64, buckets, &parameters)] {
            every_kernel_follows_a_game(position.clone(), &network.unwrap());
        }
    }

    #[test]
    fn incremental_results_on_every_path_equal_a_fresh_scalar_one() {
        both_versions_follow_a_game(Xiangqi::default());
        both_versions_follow_a_game(Asakura::default());
        both_versions_follow_a_game(Janggi::default());
    }
}
