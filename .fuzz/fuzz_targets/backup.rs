//! Backups: whatever a file holds is refused or restored, and then survives another backup.
#![no_main]

use std::io::Cursor;

use chuhe_store::backup::{Connections, Reader, RestoreCounts, Writer, restore};
use chuhe_store::database::Database;

/// Restores a file into an empty store. Gives the counts, and a backup of that store.
fn restored(file: Vec<u8>) -> Option<(RestoreCounts, Vec<u8>)> {
    let (mut reader, page) = Reader::open(Cursor::new(file)).ok()?;
    let items = reader.run().ok()?;
    let [mut library, mut games, mut learn] = Database::ALL.map(|it| it.in_memory().unwrap());
    let mut store = Connections { library: &mut library, games: &mut games, learn: &mut learn };
    let mut counts = RestoreCounts::default();
    restore(&mut store, items, &mut counts).expect("what passes the check can be restored");
    let mut writer = Writer::new(&store, page).unwrap();
    let pieces = std::iter::from_fn(|| writer.piece(&mut store).unwrap());
    Some((counts, pieces.flatten().collect()))
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some((first, backup)) = restored(file.to_vec()) else { return };
    let (second, _) = restored(backup).expect("a backup can be read");
    assert_eq!(
        (second.library, second.problems, second.damaged),
        (first.library, first.problems, 0)
    );
});
