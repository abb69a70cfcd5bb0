//! Pairs of games between two engines in this process, limited by nodes, so that a busy machine
//! gives the same results as an idle one.

use chuhe_engine::{Control, Engine, Limits, bench_positions};
use chuhe_rules::{RuleSet, Side};
use cpu_time::ThreadTime;

use crate::play::{half_points, play_out};
use crate::starts;

/// An opening that leaves more would decide both games of its pair.
const MOST_OPENING_LEAD: i32 = 200;

/// The first engine's half points, from 0 to 4, when each has had either side of an opening.
pub fn play_pair(engines: &mut [Engine; 2], nodes: [u64; 2], rules: RuleSet, seed: u64) -> u8 {
    let limits = nodes.map(|nodes| Limits::default().nodes(nodes));
    let mut rng = fastrand::Rng::with_seed(seed).fork();
    let start = rng.choice(rules.starts()).unwrap_or_else(|| rules.start());
    engines[1].clear();
    let opening = starts::opening(&mut engines[1], &start, &limits[1], MOST_OPENING_LEAD, &mut rng);
    let play = |side: Side| {
        engines.iter_mut().for_each(Engine::clear);
        let winner = play_out(&mut opening.clone(), true, |game| {
            let mover = usize::from(game.turn() != side);
            engines[mover].search(game, &limits[mover], &Control::new(), |_| {})
        });
        half_points(winner, side)
    };
    Side::ALL.into_iter().map(play).sum()
}

/// How many nodes the first engine searches in the processor time that the second takes for one.
pub fn relative_speed(engines: &mut [Engine; 2], rules: RuleSet) -> f64 {
    let limits = Limits::default().nodes(30_000);
    let (mut nodes, mut seconds) = ([0.0; 2], [0.0; 2]);
    engines.iter_mut().for_each(Engine::prepare);
    let mut games = bench_positions(rules.variant());
    if rules.is_defined() {
        let (brief, mut rng) = (Limits::default().nodes(1_000), fastrand::Rng::with_seed(0));
        let opening = |_| {
            starts::opening(&mut engines[1], &rules.start(), &brief, MOST_OPENING_LEAD, &mut rng)
        };
        games = (0..8).map(opening).collect();
    }
    for game in games {
        for (index, engine) in engines.iter_mut().enumerate() {
            let started = ThreadTime::now();
            nodes[index] += engine.search(&game, &limits, &Control::new(), |_| {}).nodes as f64;
            seconds[index] += started.elapsed().as_secs_f64();
        }
    }
    let ratio = nodes[0] * seconds[1] / (nodes[1] * seconds[0]);
    if ratio.is_normal() { ratio } else { 1.0 }
}
