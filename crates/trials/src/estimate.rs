//! A measured value with its confidence interval.

use std::fmt;

/// The normal quantile that leaves 2.5% in each tail.
pub(crate) const Z: f64 = 1.959_963_985;

/// A value and its 95% confidence interval. An end that the data does not bound is infinite, and
/// serializes as `null`.
///
/// ```
/// let draws = chuhe_trials::Estimate::proportion(20, 100).unwrap();
/// assert_eq!(format!("{draws:.3}"), "0.200 (0.133 to 0.289)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
    /// The number of independent observations behind it.
    pub samples: u64,
}

impl Estimate {
    #[doc(hidden)]
    pub fn around(value: f64, margin: f64, samples: u64) -> Self {
        Self { value, low: value - margin, high: value + margin, samples }
    }

    /// A share of trials, with Wilson's interval. `None` without trials.
    pub fn proportion(successes: u64, trials: u64) -> Option<Self> {
        let (n, value) = (trials as f64, successes as f64 / trials as f64);
        let centre = (value * n + Z * Z / 2.0) / (n + Z * Z);
        let margin = Z * (value * (1.0 - value) * n + Z * Z / 4.0).sqrt() / (n + Z * Z);
        (trials > 0)
            .then_some(Self { value, ..Self::around(centre, margin, trials).within(0.0, 1.0) })
    }

    /// A mean, with Student's interval. `None` without values.
    pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let moments = Moments::of(values.into_iter().map(|value| (value, 1.0)));
        let n = moments.weight;
        let margin = || student_quantile(n - 1.0) * (moments.variance() / (n - 1.0)).sqrt();
        (n > 0.0).then(|| {
            Self::around(moments.mean, if n > 1.0 { margin() } else { f64::INFINITY }, n as u64)
        })
    }

    /// A mean number of events. Its interval reaches at least as high as for independent events,
    /// because a few games without a rare one show no spread at all. `None` without counts.
    pub fn rate(counts: impl IntoIterator<Item = u32>) -> Option<Self> {
        let mean = Self::mean(counts.into_iter().map(f64::from))?;
        let (n, total) = (mean.samples as f64, mean.value * mean.samples as f64);
        let poisson_high = (total + Z * Z / 2.0 + Z * (total + Z * Z / 4.0).sqrt()) / n;
        Some(Self { low: mean.low.max(0.0), high: mean.high.max(poisson_high), ..mean })
    }

    /// A mean score, from how often each of some evenly spaced scores from 0 to 1 occurred:
    /// losses, draws and wins, say. `None` without results.
    ///
    /// As in Agresti and Coull's interval, about two losses and two wins are added, so that a short
    /// or one-sided run is not taken for a certain one.
    pub fn score(counts: &[u64]) -> Option<Self> {
        let observed = Moments::of(spaced_scores(counts));
        let padded =
            Moments::of(spaced_scores(counts).chain([(0.0, Z * Z / 2.0), (1.0, Z * Z / 2.0)]));
        let margin = Z * (padded.variance() / padded.weight).sqrt();
        let interval = Self::around(padded.mean, margin, counts.iter().sum()).within(0.0, 1.0);
        (interval.samples > 0).then_some(Self { value: observed.mean, ..interval })
    }

    /// The same estimate on another scale; `change` must be increasing.
    #[must_use]
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self { value: change(self.value), low: change(self.low), high: change(self.high), ..self }
    }

    /// Cuts the interval to the values that are possible at all.
    #[doc(hidden)]
    pub fn within(self, least: f64, most: f64) -> Self {
        self.map(|value| value.clamp(least, most))
    }

    /// Whether the interval holds `value`.
    pub fn covers(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// `value (low to high)`, each with the precision and sign asked for.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, after) in [(self.value, " ("), (self.low, " to "), (self.high, ")")] {
            number.fmt(f)?;
            f.write_str(after)?;
        }
        Ok(())
    }
}

/// Scores from 0 to 1 in even steps, each with its count as its weight.
pub(crate) fn spaced_scores(counts: &[u64]) -> impl Iterator<Item = (f64, f64)> {
    let steps = counts.len().saturating_sub(1).max(1) as f64;
    counts.iter().enumerate().map(move |(step, &count)| (step as f64 / steps, count as f64))
}

/// The mean and spread of weighted values, by Welford's method.
#[derive(Default)]
pub(crate) struct Moments {
    pub weight: f64,
    pub mean: f64,
    squares: f64,
}

impl Moments {
    pub fn of(values: impl Iterator<Item = (f64, f64)>) -> Self {
        let mut moments = Self::default();
        for (value, weight) in values.filter(|&(_, weight)| weight > 0.0) {
            let distance = value - moments.mean;
            moments.weight += weight;
            moments.mean += distance * (weight / moments.weight);
            moments.squares += weight * distance * (value - moments.mean);
        }
        moments
    }

    pub fn variance(&self) -> f64 {
        self.squares / self.weight
    }
}

/// The 97.5% quantile of Student's t: tabled where its series in 1/freedom converges poorly.
fn student_quantile(freedom: f64) -> f64 {
    const TABLE: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let series = || Z + 2.3723 / freedom + 2.8225 / freedom.powi(2) + 2.5558 / freedom.powi(3);
    TABLE.get(freedom as usize - 1).copied().unwrap_or_else(series)
}
