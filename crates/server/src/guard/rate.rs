//! Token buckets.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::threads::lock;

/// How often something may happen: `burst` times at once, then `per_second`.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) burst: u32,
    pub(crate) per_second: u32,
}

pub(crate) struct Bucket {
    rate: Rate,
    /// When the bucket will have refilled, if nothing more is taken.
    full_at: Instant,
}

impl Bucket {
    pub(crate) fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, full_at: now }
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / self.rate.per_second
    }

    /// How long until a token is there to take.
    pub(crate) fn wait(&self, now: Instant) -> Duration {
        let until_full = self.full_at.saturating_duration_since(now);
        until_full.saturating_sub(self.interval() * (self.rate.burst - 1))
    }

    pub(crate) fn take(&mut self, now: Instant) {
        self.full_at = self.full_at.max(now) + self.interval();
    }
}

/// A bucket for each visitor's address.
pub(super) struct PerAddress {
    rate: Rate,
    buckets: Mutex<HashMap<IpAddr, Bucket>>,
}

impl PerAddress {
    pub(super) fn new(rate: Rate) -> Self {
        Self { rate, buckets: Mutex::default() }
    }

    pub(super) fn allow(&self, address: IpAddr) -> bool {
        let now = Instant::now();
        let mut buckets = lock(&self.buckets);
        if !buckets.contains_key(&address) {
            // A full bucket is the same as none.
            buckets.retain(|_, bucket| bucket.full_at > now);
        }
        let bucket = buckets.entry(address).or_insert_with(|| Bucket::new(self.rate, now));
        let allowed = bucket.wait(now).is_zero();
        if allowed {
            bucket.take(now);
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_the_rest_is_paced() {
        let start = Instant::now();
        let mut bucket = Bucket::new(Rate { burst: 3, per_second: 10 }, start);
        for _ in 0..3 {
            assert_eq!(bucket.wait(start), Duration::ZERO);
            bucket.take(start);
        }
        assert_eq!(bucket.wait(start), Duration::from_millis(100));
        assert_eq!(bucket.wait(start + Duration::from_millis(100)), Duration::ZERO);
    }

    #[test]
    fn one_visitor_does_not_use_up_another() {
        let limiter = PerAddress::new(Rate { burst: 2, per_second: 1 });
        let (greedy, patient) = (IpAddr::from([127, 0, 0, 2]), IpAddr::from([127, 0, 0, 3]));
        assert!((0..1000).any(|_| !limiter.allow(greedy)));
        assert!(limiter.allow(patient));
    }
}
