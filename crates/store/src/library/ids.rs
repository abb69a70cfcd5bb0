//! A set of games.

/// Ids are small and dense, so a flag for each is the quickest set.
#[derive(Default)]
pub(super) struct IdSet(Vec<bool>);

impl IdSet {
    pub(super) fn contains(&self, id: i64) -> bool {
        self.0.get(id as usize) == Some(&true)
    }
}

impl FromIterator<i64> for IdSet {
    fn from_iter<I: IntoIterator<Item = i64>>(ids: I) -> Self {
        let mut flags = Vec::new();
        for index in ids.into_iter().map(|id| id as usize) {
            flags.resize(flags.len().max(index + 1), false);
            flags[index] = true;
        }
        Self(flags)
    }
}
