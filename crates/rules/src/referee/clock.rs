//! Game clocks. Nothing here reads the time: callers say how long each move took.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use crate::Side;

/// How much time one player gets: main time, an increment for each move, and byoyomi.
///
/// ```
/// use chuhe_rules::referee::{Clock, TimeControl};
/// use std::time::Duration;
///
/// let seconds = Duration::from_secs;
/// let clock = Clock::new(TimeControl::new(seconds(60)).with_byoyomi(seconds(10), 3));
/// assert_eq!(clock.allowance(), seconds(90));
///
/// // A move of 75 seconds uses up the main time and one period. The next period starts afresh.
/// let clock = clock.after_move(seconds(75)).unwrap();
/// assert_eq!((clock.main_time(), clock.periods()), (Duration::ZERO, 2));
/// assert_eq!(clock.after_move(seconds(20)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TimeControl {
    #[cfg_attr(feature = "serde", serde(rename = "main_ms", with = "milliseconds"))]
    main_time: Duration,
    #[cfg_attr(feature = "serde", serde(rename = "increment_ms", with = "milliseconds", default))]
    increment: Duration,
    #[cfg_attr(feature = "serde", serde(rename = "byoyomi_ms", with = "milliseconds", default))]
    byoyomi: Duration,
    #[cfg_attr(feature = "serde", serde(default))]
    periods: u32,
}

impl TimeControl {
    /// `main_time` for the whole game.
    pub const fn new(main_time: Duration) -> Self {
        Self { main_time, increment: Duration::ZERO, byoyomi: Duration::ZERO, periods: 0 }
    }

    /// Adds `increment` to the main time after each move.
    #[must_use]
    pub const fn with_increment(self, increment: Duration) -> Self {
        Self { increment, ..self }
    }

    /// Once the main time is gone, allows `period` for each move. A move that overruns a period
    /// uses it up, and the player who uses up all `periods` has run out of time.
    #[must_use]
    pub const fn with_byoyomi(self, period: Duration, periods: u32) -> Self {
        Self { byoyomi: period, periods, ..self }
    }

    /// The main time at the start of the game.
    pub const fn main_time(self) -> Duration {
        self.main_time
    }

    /// The time added after each move.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// The length of a byoyomi period; zero without byoyomi.
    pub const fn byoyomi(self) -> Duration {
        if self.periods == 0 { Duration::ZERO } else { self.byoyomi }
    }

    /// The number of byoyomi periods; zero without byoyomi.
    pub const fn periods(self) -> u32 {
        if self.byoyomi.is_zero() { 0 } else { self.periods }
    }
}

/// One player's clock, as it stands between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    control: TimeControl,
    #[cfg_attr(feature = "serde", serde(rename = "main_ms", with = "milliseconds"))]
    main_time: Duration,
    periods: u32,
}

impl Clock {
    /// A full clock. With neither main time nor byoyomi, the first move gets the increment.
    pub fn new(control: TimeControl) -> Self {
        let clock = Self::restore(control, control.main_time, control.periods());
        if clock.allowance().is_zero() {
            Self { main_time: control.increment, ..clock }
        } else {
            clock
        }
    }

    /// A clock that shows `main_time` and has `periods` byoyomi periods left.
    pub fn restore(control: TimeControl, main_time: Duration, periods: u32) -> Self {
        Self { control, main_time, periods: periods.min(control.periods()) }
    }

    /// The time control that this clock keeps.
    pub const fn control(self) -> TimeControl {
        self.control
    }

    /// The main time left.
    pub const fn main_time(self) -> Duration {
        self.main_time
    }

    /// The byoyomi periods left.
    pub const fn periods(self) -> u32 {
        self.periods
    }

    /// How long the next move may take: the flag falls at this moment.
    pub const fn allowance(self) -> Duration {
        self.main_time.saturating_add(self.control.byoyomi.saturating_mul(self.periods))
    }

    /// The clock after a move that took `spent`, or `None` if the flag fell first.
    pub fn after_move(self, spent: Duration) -> Option<Self> {
        (spent < self.allowance()).then(|| {
            let clock = self.after_thinking(spent);
            Self { main_time: clock.main_time.saturating_add(self.control.increment), ..clock }
        })
    }

    /// The clock `spent` into a move that has yet to be made, so without the increment.
    #[must_use]
    pub fn after_thinking(self, spent: Duration) -> Self {
        let overtime = spent.saturating_sub(self.main_time);
        let used = overtime.as_nanos().checked_div(self.control.byoyomi.as_nanos()).unwrap_or(0);
        Self {
            control: self.control,
            main_time: self.main_time.saturating_sub(spent),
            periods: self.periods.saturating_sub(u32::try_from(used).unwrap_or(u32::MAX)),
        }
    }
}

/// Both players' clocks, indexed by [`Side`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clocks {
    /// Red's clock.
    pub red: Clock,
    /// Black's clock.
    pub black: Clock,
}

impl Clocks {
    /// Two full clocks that keep the same time control.
    pub fn new(control: TimeControl) -> Self {
        Self { red: Clock::new(control), black: Clock::new(control) }
    }
}

impl Index<Side> for Clocks {
    type Output = Clock;

    fn index(&self, side: Side) -> &Clock {
        match side {
            Side::Red => &self.red,
            Side::Black => &self.black,
        }
    }
}

impl IndexMut<Side> for Clocks {
    fn index_mut(&mut self, side: Side) -> &mut Clock {
        match side {
            Side::Red => &mut self.red,
            Side::Black => &mut self.black,
        }
    }
}

#[cfg(feature = "serde")]
mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(u64::try_from(time.as_millis()).unwrap_or(u64::MAX))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u64::deserialize(deserializer).map(Duration::from_millis)
    }
}
