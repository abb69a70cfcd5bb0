//! The numbers that decide what the search prunes, reduces and extends.

use std::ops::RangeInclusive;

use crate::Network;

macro_rules! margins {
    ($($(#[$meaning:meta])* $name:ident = $plain:literal or $guided:literal in $range:expr,)*) => {
        /// The numbers that one search uses.
        #[derive(Clone, Copy)]
        pub(crate) struct MarginTable {
            $($(#[$meaning])* pub $name: i32,)*
        }

        pub(super) const DEFINITIONS: &[Definition] = &[$(Definition {
            name: stringify!($name),
            defaults: [$plain, $guided],
            range: $range,
        },)*];

        impl MarginTable {
            pub(super) fn new([$($name,)*]: [i32; DEFINITIONS.len()]) -> MarginTable {
                MarginTable { $($name,)* }
            }
        }
    };
}

pub(super) struct Definition {
    pub name: &'static str,
    /// Without a policy and with one, which makes other numbers best.
    defaults: [i32; 2],
    pub range: RangeInclusive<i32>,
}

impl Definition {
    pub fn default_for(&self, network: Option<&Network>) -> i32 {
        self.defaults[usize::from(network.and_then(Network::policy).is_some())]
    }
}

// Each has its value without a policy, and then its value with one.
margins! {
    // In centipawns, which each game scales by how far its scores swing.
    /// Half the width of the first window around the last iteration's score.
    aspiration = 14 or 9 in 4..=60,
    /// How many sixteenths it grows by when the score falls outside.
    aspiration_growth = 8 or 28 in 8..=32,
    /// How far the evaluation may fall and still count as rising.
    improving_slack = 0 or 8 in -30..=60,
    /// The lead for each ply of depth that needs no search.
    reverse_futility = 40 or 26 in 10..=130,
    /// The same, times the depth squared.
    reverse_futility_square = 2 or 5 in 0..=12,
    /// How much less will do when the evaluation has been rising.
    reverse_futility_improving = 40 or 36 in 0..=130,
    /// How many 256ths it grows by for each piece on the board beyond twenty.
    reverse_futility_piece = 0 or 11 in 0..=14,
    /// The least lead that will do.
    reverse_futility_least = 16 or 22 in 0..=60,
    /// How many sixteenths of that lead count in the score.
    reverse_futility_trust = 8 or 10 in 0..=16,
    /// The deficit at which only captures are searched.
    razoring = 170 or 92 in 0..=500,
    /// The same, times the depth squared.
    razoring_depth = 130 or 100 in 20..=320,
    /// Each such lead makes the search after a null move a ply shorter.
    null_move_lead = 130 or 87 in 40..=340,
    /// The most that a quiet move is expected to gain.
    futility = 0 or -5 in -60..=200,
    /// The same, for each ply of depth.
    futility_depth = 62 or 48 in 20..=180,
    /// The most that a capture is expected to gain beyond its victim, for each ply of depth.
    capture_futility = 70 or 46 in 20..=200,
    /// The most that a quiet move may lose by exchanges, times the depth squared.
    quiet_loss = 22 or 87 in 2..=160,
    /// The same, for each ply of depth.
    quiet_loss_depth = 0 or 71 in 0..=150,
    /// The same for a capture, for each ply of depth.
    capture_loss = 220 or 190 in 40..=400,
    /// What is added to that at any depth.
    capture_loss_base = 0 or -100 in -250..=100,
    /// The same for a check.
    check_loss = 260 or 990 in 40..=1200,
    /// The most that a capture may lose and still come before the quiet moves.
    capture_slack = 25 or -26 in -120..=80,
    /// The most that one may lose and still be tried at the leaves.
    leaf_capture_slack = 25 or 34 in -40..=120,
    /// What either slack grows by for each 720 points of the capture's history.
    capture_slack_history = 16 or 72 in 0..=100,
    /// What a capture at the leaves may gain beyond its victim.
    capture_hope = 110 or 55 in 0..=300,
    /// How far the other moves must fall short of a singular one, in sixteenths for each ply.
    singular = 16 or 15 in 4..=48,
    /// How much further they must, for it to be extended twice.
    double_extension = 14 or 16 in 0..=70,
    /// The same on the principal variation, where 0 stands for never.
    pv_double_extension = 0 or 90 in 0..=200,
    /// A reduced move that beats the best by this is searched again a ply deeper.
    deeper = 35 or -3 in -40..=120,
    /// One that beats it by less than this, a ply less deeply.
    shallower = 6 or 12 in 0..=40,
    /// About what having the move is worth.
    tempo = 20 or -2 in -10..=50,

    // In plies.
    /// The most that failing high shortens the root's next search.
    aspiration_shortening = 3 or 1 in 0..=5,
    /// How much less a first move is reduced than a later one.
    root_relief = 2 or 0 in -1..=4,
    /// What is left of a late move's depth, however much it is reduced.
    least_reduced_depth = 1 or 0 in 0..=1,
    /// From here, a node with no stored move is searched a ply less deeply.
    unsorted_depth = 3 or 4 in 2..=8,
    /// From here, the other moves are searched to see whether the stored one is singular.
    singular_depth = 6 or 8 in 4..=12,
    /// How much shorter the search after a null move is for each twelve plies of depth.
    null_move_growth = 4 or 3 in 1..=7,
    /// Up to here, a bad history is enough to leave a move out.
    history_pruning_depth = 4 or 0 in 0..=8,
    /// Below here, a capture is left out if even its victim would not make up the deficit.
    capture_futility_depth = 0 or 6 in 0..=10,
    /// What 90,000 points of history are worth to a quiet move that may be futile.
    history_plies = 10 or 24 in 4..=44,
    /// From here, a policy is worth its time.
    policy_depth = 1 or 2 in 1..=5,

    // In moves.
    /// How many are tried even at the least depth before quiet ones are given up.
    patience = 4 or 4 in 1..=8,
    /// How many are tried at a leaf, apart from checks and recaptures.
    leaf_captures = 2 or 5 in 1..=8,

    // Of the evaluation.
    /// How many 10,240ths of the sum of its corrections count.
    correction = 64 or 24 in 0..=100,
    /// How many eighths of an error they learn for each ply of depth.
    correction_rate = 12 or 25 in 4..=48,
    /// How many 512ths of it are lost at the no-capture limit.
    drift = 256 or 310 in 128..=512,

    // Late move reductions, in 1,024ths of a ply.
    /// For every late move.
    reduction = 1000 or 1140 in 0..=2000,
    /// Its growth with the logarithms of the depth and the move's number.
    reduction_growth = 210 or 260 in 100..=360,
    /// More where a cut-off is expected.
    reduction_cut_node = 1200 or 600 in 0..=2600,
    /// More where every move is expected to fail low.
    reduction_all_node = 0 or 690 in 0..=2000,
    /// More where the evaluation has not risen.
    reduction_not_improving = 950 or 850 in 0..=2000,
    /// More where replies have often refuted its siblings.
    reduction_refuted = 500 or 780 in 0..=1600,
    /// More for a quiet move where the stored move is a capture.
    reduction_capture_stored = 1000 or 770 in 0..=2400,
    /// More for a drop far from every royal.
    reduction_far_drop = 700 or 700 in 0..=2000,
    /// More for each centipawn by which the evaluation after the move falls short of alpha.
    reduction_deficit = 0 or 10 in 0..=24,
    /// Less on the principal variation.
    reduction_pv = 1200 or 1530 in 0..=2400,
    /// Less in a position that has been on one.
    reduction_was_pv = 600 or 850 in 0..=2000,
    /// Less for a check.
    reduction_check = 1500 or 2200 in 0..=2800,
    /// Less for a reply to one.
    reduction_evasion = 0 or 1190 in 0..=2800,
    /// Less for a capture.
    reduction_capture = 1100 or 1560 in 0..=2400,
    /// Less again if it takes an advisor or an elephant.
    reduction_guard = 0 or 1400 in 0..=2400,
    /// Less for the killer.
    reduction_killer = 700 or 540 in 0..=2000,
    /// Less for each 280 points of history.
    reduction_history = 50 or 40 in 0..=120,

    // In points of history.
    /// A quiet move that is this bad for each ply of depth is left out.
    history_pruning = 1400 or 1400 in 400..=4000,
    /// What a quiet move gains in the order for each time that a policy finds it e times as likely.
    /// Half of that counts towards pruning and reductions.
    policy = 6000 or 7200 in 1000..=12_000,
    /// What one that the policy is sure of gains.
    policy_most = 22_000 or 27_100 in 0..=40_000,
    /// A refutation's reward for each ply of depth.
    history_bonus = 270 or 380 in 120..=520,
    /// The greatest reward.
    history_most = 2520 or 2100 in 1000..=3200,
    /// The penalty of the moves tried before it, in percent of its reward.
    history_malus = 160 or 170 in 50..=250,
    /// The reward of a move that nothing answered, in sixteenths of a refutation's.
    history_unanswered = 8 or 16 in 0..=24,
    /// A move's reward for each centipawn that it adds to the evaluation.
    history_evaluation = 8 or 12 in 0..=30,

    // Switches, which are on at 1.
    /// Passes only with a lead by the evaluation itself, and never in place of a stored capture.
    wary_null_move = 0 or 1 in 0..=1,
    /// Trusts a lead even in a position that has been on the principal variation.
    bold_reverse_futility = 0 or 1 in 0..=1,
    /// Where it is too shallow to test for a singular move, extends one that beat the evaluation.
    shallow_extension = 0 or 1 in 0..=1,
    /// Draws a cut-off's score towards beta, the more the shallower its search was.
    modest_cutoffs = 0 or 1 in 0..=1,
    /// At a leaf, asks the table even if the evaluation is good enough.
    leaf_probe = 0 or 1 in 0..=1,
    /// Once a move has raised alpha, searches the others a ply less deeply.
    shallower_rivals = 0 or 1 in 0..=1,
}
