//! The hidden layer along the line being searched, brought up to date only when it is asked for.

use chuhe_rules::{Move, Piece, Role, Side, Undo};

use super::features::{NONE, in_hand, on_board};
use super::kernels::{Block, Kernel};
use super::refresh::RefreshCache;
use super::{HIDDEN_ONE, Network, relations};
use crate::searchable::Searchable;
use crate::value::{CENTIPAWNS_PER_LOGIT, MAX_PLY};

/// What a move did to one side's view.
#[derive(Clone, Copy)]
struct Change {
    /// The moved piece's input that came on, and the one that went off.
    moved: [u16; 2],
    /// The same for a piece that it captured, or castled with.
    taken: [u16; 2],
    /// After the move.
    bucket: u8,
    is_summed: bool,
}

impl Change {
    #[inline(always)]
    fn follows(&self, before: &Change) -> bool {
        before.is_summed && before.bucket == self.bucket
    }
}

pub(crate) struct Accumulators<'a> {
    network: &'a Network,
    kernel: Kernel,
    /// For the root and each move since, by side.
    changes: Vec<[Change; 2]>,
    /// Likewise.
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
            let bucket = network.buckets.of(root.board(), viewer);
            Change { moved: [NONE; 2], taken: [NONE; 2], bucket, is_summed: false }
        }));
        let sums = Vec::with_capacity(2 * network.blocks() * (MAX_PLY + 1));
        let mut accumulators =
            Accumulators { network, kernel, changes, sums, cache: RefreshCache::new(network) };
        accumulators.catch_up(root);
        accumulators
    }

    /// `piece` has just made `mv`, which led to `after`.
    #[inline(always)]
    pub fn push<P: Searchable>(&mut self, after: &P, mv: Move, piece: Piece, undo: &Undo) {
        #[cfg(feature = "definitions")]
        if let Some(after) = after.as_defined() {
            let [moved, taken] = self.network.inputs.changes(after, mv, undo);
            let change = |viewer: usize| Change {
                moved: [moved[0][viewer], moved[1][viewer]],
                taken: [taken[0][viewer], taken[1][viewer]],
                bucket: 0,
                is_summed: false,
            };
            return self.changes.push([change(0), change(1)]);
        }
        let (mover, hand, taken) = (piece.side(), after.hand(piece.side()), undo.captured());
        let mut changes = self.changes[self.changes.len() - 1];
        for viewer in Side::ALL {
            let change = &mut changes[viewer.index()];
            let left = match mv.from() {
                Some(from) => on_board(viewer, piece, from),
                None => in_hand(viewer, piece, hand.count(piece.role()) + 1),
            };
            change.moved = [on_board(viewer, piece, mv.to()), left];
            (change.taken, change.is_summed) = ([NONE; 2], false);
            if let Some(taken) = taken {
                change.taken[1] = on_board(viewer, taken, mv.to());
                // Where captures are not kept, the hand stays empty.
                if P::HAS_DROPS
                    && let count @ 1.. = hand.count(taken.role())
                {
                    change.taken[0] = in_hand(viewer, Piece::new(mover, taken.role()), count);
                }
            }
        }
        let buckets = &self.network.buckets;
        if buckets.count() > 1 {
            let is_guard = |piece: Piece| matches!(piece.role(), Role::Advisor | Role::Elephant);
            if piece.role() == Role::General || P::HAS_DROPS && is_guard(piece) {
                changes[mover.index()].bucket = buckets.of(after.board(), mover);
            }
            if taken.is_some_and(|taken| is_guard(taken) || taken.role() == Role::General) {
                changes[(!mover).index()].bucket = buckets.of(after.board(), !mover);
            }
        }
        self.changes.push(changes);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.changes.pop();
    }

    #[inline(always)]
    fn catch_up(&mut self, position: &impl Searchable) {
        let (now, blocks) = (self.changes.len() - 1, self.network.blocks());
        if self.sums.len() < 2 * blocks * (now + 1) {
            self.sums.resize(2 * blocks * (now + 1), Block::ZERO);
        }
        for viewer in Side::ALL {
            match self.changes[..] {
                [.., before, now] if now[viewer.index()].follows(&before[viewer.index()]) => {
                    self.apply(self.changes.len() - 1, viewer)
                }
                _ => self.catch_up_from_afar(position, viewer),
            }
        }
    }

    /// Applies the changes since the last sum, unless the bucket has changed on the way.
    #[inline(never)]
    fn catch_up_from_afar(&mut self, position: &impl Searchable, viewer: Side) {
        let (now, side, blocks) = (self.changes.len() - 1, viewer.index(), self.network.blocks());
        let bucket = self.changes[now][side].bucket;
        let mut alike =
            self.changes.iter().rev().take_while(|change| change[side].bucket == bucket);
        match alike.position(|change| change[side].is_summed) {
            Some(behind) => (now + 1 - behind..now + 1).for_each(|ply| self.apply(ply, viewer)),
            None => {
                let view = &mut self.sums[(2 * now + side) * blocks..][..blocks];
                self.cache.refresh(self.network, self.kernel, position, viewer, view);
                self.changes[now][side].is_summed = true;
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, ply: usize, viewer: Side) {
        let (network, blocks) = (self.network, self.network.blocks());
        let change = &mut self.changes[ply][viewer.index()];
        change.is_summed = true;
        let sums = &mut self.sums[(2 * (ply - 1) + viewer.index()) * blocks..][..3 * blocks];
        let (before, after) = sums.split_at_mut(2 * blocks);
        let rows =
            |[on, off]: [u16; 2]| [network.row(change.bucket, on), network.row(change.bucket, off)];
        match change.taken {
            [_, off] if off == network.inputs.none() => {
                self.kernel.update(after, before, [rows(change.moved)])
            }
            taken => self.kernel.update(after, before, [rows(change.moved), rows(taken)]),
        }
    }

    /// Centipawns for the side to move.
    #[inline]
    pub fn evaluate(&mut self, position: &impl Searchable) -> i32 {
        self.catch_up(position);
        let (network, blocks) = (self.network, self.network.blocks());
        let sums = &self.sums[2 * blocks * (self.changes.len() - 1)..][..2 * blocks];
        let view = |side: Side| &sums[side.index() * blocks..][..blocks];
        let head = network.inputs.head(position);
        let weights = &network.outputs[2 * blocks * head..][..2 * blocks];
        let sum = self.kernel.weigh([view(position.turn()), view(!position.turn())], weights);
        let mean = sum >> (network.reflections - 1);
        let mut value = centipawns(mean, network.output_biases[head], network.output_one);
        if let (Some(position), Some(layer)) = (position.as_xiangqi(), &network.relations) {
            let sum = relations::weigh(layer, position, head, self.kernel);
            value += centipawns(sum, 0, layer.output_one);
        }
        value
    }

    #[inline(always)]
    pub fn has_relations(&self, position: &impl Searchable) -> bool {
        position.as_xiangqi().is_some() && self.network.relations.is_some()
    }
}

#[inline(always)]
fn centipawns(sum: i32, bias: i32, output_one: i32) -> i32 {
    let output = i64::from(sum / HIDDEN_ONE) + i64::from(bias);
    (output * i64::from(CENTIPAWNS_PER_LOGIT) / i64::from(HIDDEN_ONE)) as i32 / output_one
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
                followers.iter_mut().for_each(|f| f.push(&position, mv, piece, &undo));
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

    #[cfg(feature = "definitions")]
    #[test]
    fn castling_promotions_drops_and_passes_are_followed_in_games_from_files() {
        use chuhe_rules::defined::Definition;
        use chuhe_rules::{Position, RuleSet};

        let busy = "r3k2r/1P3p2/8/2pP2P1/1p4p1/8/P1P2PpP/R3K2R[Nq] w KQkq c6";
        let games = Definition::shipped_names().map(|name| (name, None));
        for (name, fen) in games.chain([("crazyhouse", Some(busy))]) {
            let (game, mut rng) = (Definition::shipped(name).unwrap(), fastrand::Rng::with_seed(5));
            let inputs = crate::network::Inputs::of(RuleSet::Defined(game));
            let count = inputs.parameter_count(32, &Buckets::ONE);
            let parameters: Vec<_> = (0..count).map(|_| rng.f32() * 0.6 - 0.3).collect();
            let network = Network::with_inputs(inputs, 32, Buckets::ONE, &parameters).unwrap();
            let start = RuleSet::Defined(game).start().fen();
            let mut position = game.parse_fen(fen.unwrap_or(&start)).unwrap();
            let mut follower = Accumulators::new(&network, &position);
            for mv in position.legal_moves() {
                let undo = position.make(mv);
                follower.push(&position, mv, position.board().piece_at(mv.to()).unwrap(), &undo);
                let fresh = Accumulators::new(&network, &position).evaluate(&position);
                assert_eq!(follower.evaluate(&position), fresh, "{name} {mv}");
                position.unmake(mv, undo);
                follower.pop();
            }
            every_kernel_follows_a_game(position, &network);
        }
    }

    #[test]
    fn incremental_results_on_every_path_equal_a_fresh_scalar_one() {
        let embedded = Network::embedded(chuhe_rules::Variant::Xiangqi).unwrap();
        every_kernel_follows_a_game(Xiangqi::default(), embedded);
        both_versions_follow_a_game(Xiangqi::default());
        both_versions_follow_a_game(Asakura::default());
        both_versions_follow_a_game(Janggi::default());
    }
}
