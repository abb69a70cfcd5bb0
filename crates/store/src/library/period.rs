//! The dates between which games are sought.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::facts::day;

/// Days as `yyyymmdd`. A game that lacks its day or month lies at the start of its month or year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Period {
    first: Option<u32>,
    last: Option<u32>,
}

impl Period {
    /// From the start of a year, month or day such as `2019-06`. None if the text is no such date.
    pub fn since(self, date: &str) -> Option<Self> {
        let first = whole_date(date)?;
        // The first of January is also the start of its month, and of its year.
        let first = if first % 100 == 1 { first - 1 } else { first };
        Some(Self { first: Some(if first % 10_000 == 100 { first - 100 } else { first }), ..self })
    }

    /// To the end of a year, month or day.
    pub fn until(self, date: &str) -> Option<Self> {
        let last = match whole_date(date)? {
            year if year % 10_000 == 0 => year + 9999,
            month if month % 100 == 0 => month + 99,
            day => day,
        };
        Some(Self { last: Some(last), ..self })
    }

    /// None if any date will do, and even none.
    pub fn days(self) -> Option<RangeInclusive<u32>> {
        (self != Self::default()).then(|| self.first.unwrap_or(1)..=self.last.unwrap_or(99_999_999))
    }

    pub fn contains(self, day: u32) -> bool {
        self.days().is_none_or(|days| days.contains(&day))
    }

    /// The years that it touches. A game without a date has the year 0.
    pub fn years(self) -> RangeInclusive<u32> {
        self.days().map_or(0..=9999, |days| (days.start() / 10_000).max(1)..=days.end() / 10_000)
    }
}

/// As [`day`], provided that this passes over nothing in the text.
fn whole_date(text: &str) -> Option<u32> {
    let (day, text) = (day(text), text.nfkc().collect::<String>());
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let written: usize = numbers.map(|digits| if digits.len() == 8 { 3 } else { 1 }).sum();
    let read = [day / 10_000, day / 100 % 100, day % 100].into_iter().filter(|&part| part > 0);
    let has_words = text.contains(|c: char| c.is_ascii_alphabetic());
    (day > 0 && written == read.count() && !has_words).then_some(day)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_holds_all_of_its_first_and_last_year_or_month() {
        for (since, until, days) in [
            ("2019", "2020", 20190000..=20209999),
            ("2019-06", "2019.6", 20190600..=20190699),
            ("2019-01-01", "２０１９年１月２日", 20190000..=20190102),
            ("20190602", "2019/06/30", 20190602..=20190630),
        ] {
            let period = Period::default().since(since).and_then(|it| it.until(until));
            assert_eq!(period.and_then(Period::days), Some(days));
        }
        assert!(Period::default().contains(0));
        assert!(!Period::default().until("2019").unwrap().contains(0));
        for text in ["19", "2019-13", "2019-06-32", "27/01/2019", "June 2019", "0000", "2019-1-1-1"]
        {
            assert_eq!(Period::default().since(text), None, "{text}");
        }
    }
}
