//! How much of the clock one move may use.

use std::time::Duration;

use crate::{Limits, TimeLeft};

/// A game is taken to last this many more moves. Xiangqi's endings are long.
const MOVES_AHEAD: u32 = 30;

/// Longer clocks are cut to this, so that no sum overflows.
const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    /// What a move of ordinary difficulty gets, if the engine is the one to decide.
    pub usual: Option<Duration>,
    /// The search is cut off here.
    pub most: Option<Duration>,
}

impl Budget {
    /// `overhead` is what each move loses on its way to the clock.
    pub fn new(limits: &Limits, overhead: Duration) -> Budget {
        let shared = limits.clock.map(|clock| share(clock, overhead.min(LONGEST)));
        let most = shared.map(|(_, most)| most).into_iter().chain(limits.move_time).min();
        Budget { usual: shared.map(|(usual, _)| usual), most }
    }
}

fn share(clock: TimeLeft, overhead: Duration) -> (Duration, Duration) {
    let [main, increment, byoyomi] =
        [clock.main, clock.increment, clock.byoyomi].map(|time| time.min(LONGEST));
    let moves = clock.moves_to_go.unwrap_or(MOVES_AHEAD).min(MOVES_AHEAD);
    // With byoyomi to fall back on, no reserve is needed for later moves.
    let reserve = if byoyomi.is_zero() { overhead * 3 } else { Duration::ZERO };
    let spare = main.saturating_sub(reserve);
    let period = byoyomi.mul_f64(0.9).saturating_sub(overhead);
    let usual = spare / moves + increment.saturating_sub(overhead / 2).mul_f64(0.75);
    let most = (usual * 5).min(spare.mul_f64(0.7));
    (usual.min(most) + period, most + period)
}

/// The factor on the usual time. A move that takes nearly all the nodes and has stayed best is
/// easy; a falling score calls for a longer look.
pub(super) fn difficulty(best_share: f64, stable_iterations: u32, score_drop: i32) -> f64 {
    let effort = 1.7 - 1.2 * best_share;
    let stability = 1.25 - 0.06 * f64::from(stable_iterations.min(7));
    let trend = 1.0 + f64::from(score_drop.clamp(-15, 60)) / 120.0;
    effort * stability * trend
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn never_plans_to_use_more_than_the_clock_allows() {
        let times = [0, 1, 10, 35, 1000, 600_000, u64::MAX].map(Duration::from_millis);
        for main in times {
            for extra in times {
                for moves in [0, 1, 2, 40] {
                    let clock = TimeLeft::new(main).moves_to_go(moves);
                    let overhead = Duration::from_millis(10);
                    let (usual, most) = share(clock.increment(extra), overhead);
                    assert!(usual <= most && most <= main.saturating_sub(overhead));
                    let (usual, most) = share(clock.byoyomi(extra), overhead);
                    assert!(usual <= most && most <= main + extra);
                }
            }
        }
    }
}
