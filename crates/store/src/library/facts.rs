//! What the library notes about a record, to list it, find it and know it again.

use chuhe_records::Record;
use chuhe_rules::Position;
use chuhe_rules::referee::GameResult;
use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef};
use sha1::{Digest, Sha1};
use unicode_normalization::UnicodeNormalization;

use super::keys::search_key;
use crate::game_id::GameId;

/// The most characters of a tag that are listed and searched. The record keeps them all.
const LISTED_CHARACTERS: usize = 200;

pub(super) struct Facts {
    pub(super) red: String,
    pub(super) black: String,
    pub(super) event: String,
    pub(super) title: String,
    pub(super) day: u32,
    pub(super) result: StoredResult,
}

impl Facts {
    pub(super) fn of(record: &Record) -> Self {
        let tag = |name| {
            let known = record.tags().get(name).map(str::trim).filter(|v| !matches!(*v, "?" | "-"));
            known.unwrap_or_default().chars().take(LISTED_CHARACTERS).collect::<String>()
        };
        Self {
            red: tag("Red"),
            black: tag("Black"),
            event: tag("Event"),
            title: tag("Title"),
            day: day(&tag("Date")),
            result: StoredResult(record.result()),
        }
    }

    /// Equal for records with the same rules, start, main line, players, day and result. Where
    /// there are no players, as in a book of problems, the event and title tell records apart.
    pub(super) fn fingerprint(&self, record: &Record) -> [u8; 20] {
        let is_anonymous = self.red.is_empty() && self.black.is_empty();
        let names = match is_anonymous {
            true => event_key(&self.event, &self.title),
            false => format!("{}\n{}", search_key(&self.red), search_key(&self.black)),
        };
        let rules = record.rule_set();
        let mut digest = Sha1::new();
        digest.update(format!("{} {}\n", GameId::of(rules).key(), rules.changed_switches()));
        digest.update(format!("{} {}\n{names}\0", self.day, self.result.code()));
        digest.update(record.start().hash().to_le_bytes());
        for mv in record.main_moves() {
            digest.update(mv.to_bits().to_le_bytes());
        }
        digest.finalize().into()
    }
}

pub(super) fn event_key(event: &str, title: &str) -> String {
    format!("{} {}", search_key(event), search_key(title))
}

/// A date as `yyyymmdd`, with zeros for the parts that it does not give.
pub fn day(date: &str) -> u32 {
    let date: String = date.nfkc().collect();
    let numbers = date.split(|c: char| !c.is_ascii_digit() && c != '?').filter(|n| !n.is_empty());
    let parts = match numbers.collect::<Vec<_>>()[..] {
        [all, ..] if all.len() == 8 => vec![&all[..4], &all[4..6], &all[6..]],
        [year, ref rest @ ..] if year.len() == 4 => [&[year], rest].concat(),
        // Day and month could be in either order.
        [_, _, year, ..] | [_, year] if year.len() == 4 => vec![year],
        _ => Vec::new(),
    };
    let part = |index: usize, most: u32| {
        parts.get(index)?.parse().ok().filter(|number| (1..=most).contains(number))
    };
    match (part(0, 9999), part(1, 12)) {
        (Some(year), Some(month)) => year * 10_000 + month * 100 + part(2, 31).unwrap_or(0),
        (Some(year), None) => year * 10_000,
        (None, _) => 0,
    }
}

/// A result as the tables hold it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StoredResult(pub(super) Option<GameResult>);

impl StoredResult {
    pub(super) fn from_code(code: i64) -> Self {
        Self(match code {
            1 => Some(GameResult::RedWins),
            2 => Some(GameResult::Draw),
            3 => Some(GameResult::BlackWins),
            _ => None,
        })
    }

    pub(super) fn code(self) -> u8 {
        match self.0 {
            None => 0,
            Some(GameResult::RedWins) => 1,
            Some(GameResult::Draw) => 2,
            Some(GameResult::BlackWins) => 3,
        }
    }
}

impl ToSql for StoredResult {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.code().into())
    }
}

impl FromSql for StoredResult {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self::from_code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_people_write_them() {
        for (date, expected) in [
            ("2019.01.27", 20190127),
            ("2019-1-7 14:30", 20190107),
            ("２０１９年１月２７日", 20190127),
            ("20190127", 20190127),
            ("2019.01.??", 20190100),
            ("2019.??.27", 20190000),
            ("27/01/2019", 20190000),
            ("2019.13.01", 20190000),
            ("????.??.??", 0),
            ("0000-00-00", 0),
            ("long ago", 0),
        ] {
            assert_eq!(day(date), expected, "{date}");
        }
    }

    #[test]
    fn fingerprints_are_stored_and_so_never_change() {
        let start = chuhe_rules::RuleSet::default().start();
        let mut record = Record::from_moves(start, ["h2e2".parse().unwrap()]).unwrap();
        record.tags_mut().set("Red", "Ann");
        assert_eq!(Facts::of(&record).fingerprint(&record)[..4], [213, 181, 165, 68]);
    }
}
