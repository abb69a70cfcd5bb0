//! Known values, and simulations that show the intervals and error rates to be what they claim.

use chuhe_trials::{Estimate, Pairs, Sprt, Verdict, elo_of_score};
use fastrand::Rng;

/// An index, drawn with the given chances.
fn draw(chances: &[f64], random: &mut Rng) -> usize {
    let mut left = random.f64();
    let is_reached = |chance: &f64| {
        left -= chance;
        left < 0.0
    };
    chances.iter().position(is_reached).unwrap_or(chances.len() - 1)
}

fn tally<const N: usize>(chances: [f64; N], trials: u64, random: &mut Rng) -> [u64; N] {
    let mut counts = [0; N];
    (0..trials).for_each(|_| counts[draw(&chances, random)] += 1);
    counts
}

fn coverage(truth: f64, mut experiment: impl FnMut(&mut Rng) -> Option<Estimate>) -> f64 {
    let mut random = Rng::with_seed(1);
    (0..2000).filter(|_| experiment(&mut random).unwrap().covers(truth)).count() as f64 / 2000.0
}

#[test]
fn known_values() {
    assert_eq!(format!("{:.1}", elo_of_score(0.75)), "190.8");
    assert_eq!(format!("{:.2}", Estimate::mean([1.0, 2.0, 3.0]).unwrap()), "2.00 (-0.48 to 4.48)");
    assert_eq!(format!("{:.3}", Estimate::proportion(0, 10).unwrap()), "0.000 (0.000 to 0.278)");
    assert_eq!(Estimate::score(&[1, 2, 5]).unwrap().value, 0.75);
    assert_eq!(Pairs([1, 4, 9, 4, 1]).elo().unwrap().value.round(), 0.0);
}

#[test]
fn little_data_gives_wide_intervals_or_none() {
    assert_eq!(
        (Estimate::mean([]), Estimate::proportion(0, 0), Pairs::default().elo()),
        (None, None, None)
    );
    assert_eq!(Estimate::mean([3.0]).unwrap().high, f64::INFINITY);
    assert!(Estimate::rate([0; 20]).unwrap().covers(0.15));
    let sweep = Pairs([0, 0, 0, 0, 10]).elo().unwrap();
    assert!(sweep.value == f64::INFINITY && (100.0..200.0).contains(&sweep.low), "{sweep}");
    assert!(Pairs([0, 0, 10, 0, 0]).elo().unwrap().high > 50.0);
}

#[test]
fn intervals_cover_the_truth_95_times_in_100() {
    for trials in [30, 200] {
        let rates = [
            coverage(0.1, |random| {
                Estimate::proportion(tally([0.1, 0.9], trials, random)[0], trials)
            }),
            coverage(0.55, |random| Estimate::score(&tally([0.3, 0.3, 0.4], trials, random))),
            coverage(0.9, |random| Estimate::score(&tally([0.05, 0.1, 0.85], trials, random))),
            // Skewed, as the lengths of games are.
            coverage(1.0 / 3.0, |random| Estimate::mean((0..trials).map(|_| random.f64().powi(2)))),
            coverage(elo_of_score(0.6), |random| {
                Pairs(tally([0.1, 0.1, 0.3, 0.3, 0.2], trials, random)).elo()
            }),
        ];
        assert!(rates.iter().all(|rate| (0.93..0.985).contains(rate)), "{trials}: {rates:?}");
        // Rare events get an interval that errs on the wide side.
        let rare = |random: &mut Rng| {
            Estimate::rate((0..trials).map(|_| draw(&[0.95, 0.04, 0.01], random) as u32))
        };
        assert!(coverage(0.06, rare) > 0.94);
    }
}

#[test]
fn the_sequential_test_errs_no_more_often_than_it_says() {
    let sprt = Sprt::new(0.0, elo_of_score(0.55), 0.05).unwrap();
    let mut random = Rng::with_seed(1);
    for (chances, wrong) in
        [([0.1, 0.2, 0.4, 0.2, 0.1], Verdict::H1), ([0.05, 0.2, 0.4, 0.2, 0.15], Verdict::H0)]
    {
        let mut verdict = || {
            let mut pairs = Pairs::default();
            loop {
                pairs.0[draw(&chances, &mut random)] += 1;
                if let Some(verdict) = sprt.verdict(&pairs) {
                    return verdict;
                }
            }
        };
        let errors = (0..1000).filter(|_| verdict() == wrong).count();
        assert!((20..65).contains(&errors), "{errors}");
    }
}
