//! Engine matches, self-play and reports for Chuhe.

pub mod benchmark;
#[doc(hidden)]
pub mod calibration;
pub mod matches;
pub mod openings;
pub mod report;
pub mod selfplay;

pub use chuhe_trials::{ParseShardError, Shard};

/// The engines that play matches; from [`chuhe_uci`].
pub mod client {
    pub use chuhe_uci::{EngineError, Fault, Program};
}

/// Estimates, Elo differences and sequential tests; from [`chuhe_trials`].
pub mod statistics {
    pub use chuhe_trials::{Estimate, Pairs, Sprt, Verdict, elo_of_score};
}

/// Playing games and fitting networks to them; from [`chuhe_train`], which has more.
pub mod training {
    pub use chuhe_train::{
        Epoch, GAMES_PER_CHUNK, GenerateProgress, Generation, Recipe, Trainer, TrainingError,
        generate,
    };
}
