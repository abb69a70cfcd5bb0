//! Sharing long work among threads, while the caller hears of its progress and may stop it.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::TableError;

/// A millisecond or so of work.
const BATCH: usize = 4096;

pub(crate) struct Work<'a> {
    threads: usize,
    /// Hears the share that is done, and says whether to go on.
    watch: &'a mut dyn FnMut(f64) -> bool,
    stage: Range<f64>,
    expected: usize,
    done: usize,
}

impl<'a> Work<'a> {
    pub fn new(threads: usize, watch: &'a mut dyn FnMut(f64) -> bool) -> Work<'a> {
        Work { threads, watch, stage: 0.0..1.0, expected: 1, done: 0 }
    }

    /// The next `expected` items, or however many they turn out to be, make this part of the whole.
    pub fn begin_stage(&mut self, stage: Range<f64>, expected: usize) {
        (self.stage, self.expected, self.done) = (stage, expected.max(1), 0);
    }

    fn goes_on(&mut self, more: usize) -> bool {
        let share = ((self.done + more) as f64 / self.expected as f64).min(1.0);
        (self.watch)(self.stage.start + share * (self.stage.end - self.stage.start))
    }

    /// Calls `task` with each number below `count`, and gives what it finds to `gather`.
    pub fn share<T: Send>(
        &mut self,
        count: usize,
        task: impl Fn(usize, &mut Vec<T>) + Sync,
        gather: impl FnMut(Vec<T>) + Send,
    ) -> Result<(), TableError> {
        self.share_in(BATCH, count, task, gather)
    }

    /// The same, with `batch` numbers at a time.
    pub fn share_in<T: Send>(
        &mut self,
        batch: usize,
        count: usize,
        task: impl Fn(usize, &mut Vec<T>) + Sync,
        gather: impl FnMut(Vec<T>) + Send,
    ) -> Result<(), TableError> {
        let (next, gather) = (AtomicUsize::new(0), Mutex::new(gather));
        let do_batch = || {
            let (first, mut found) = (next.fetch_add(batch, Relaxed), Vec::new());
            (first..count.min(first + batch)).for_each(|n| task(n, &mut found));
            gather.lock().expect("a panic ends the work")(found);
            first + batch < count
        };
        let helpers = self.threads.min(count / batch).saturating_sub(1);
        let is_finished = std::thread::scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(|| while do_batch() {});
            }
            loop {
                if !self.goes_on(next.load(Relaxed).min(count)) {
                    next.store(count, Relaxed);
                    return false;
                } else if !do_batch() {
                    return true;
                }
            }
        });
        self.done += count;
        if is_finished { Ok(()) } else { Err(TableError::Stopped) }
    }

    /// The indices that pass a test, in order. The `n`th to be tested is `index(n)`.
    pub fn select(
        &mut self,
        count: usize,
        index: impl Fn(usize) -> usize + Sync,
        test: impl Fn(usize) -> bool + Sync,
    ) -> Result<Vec<u32>, TableError> {
        let mut all = Vec::new();
        let task = |n, found: &mut Vec<u32>| found.extend(test(index(n)).then(|| index(n) as u32));
        self.share(count, task, |found| all.extend(found))?;
        all.sort_unstable();
        Ok(all)
    }
}
