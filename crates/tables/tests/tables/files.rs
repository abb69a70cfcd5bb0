use std::fs;
use std::path::Path;

use chuhe_tables::{Ending, TableError, Tables};

use crate::{ending, game, game_under};

const FEN: &str = "5k3/4a4/9/9/9/4N4/9/9/9/4K4 w";
const NAME: &str = "KNvKA.wxf.table";

/// With whether a table was made, and whether that replaced a damaged file.
fn open(folder: &Path) -> Result<(Ending, bool, bool), TableError> {
    let (mut made, mut replaced) = (false, false);
    let probe = Tables::in_folder(folder).make(game(FEN).position(), 1, |progress| {
        (made, replaced) = (true, replaced || progress.replaces_damaged_file);
        true
    })?;
    Ok((probe.ending(&game(FEN)).unwrap(), made, replaced))
}

fn with_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn a_stored_table_is_read_and_not_made_again() {
    let (folder, right) = (tempfile::tempdir().unwrap(), ending(&game(FEN)));
    assert_eq!(open(folder.path()).unwrap(), (right.clone(), true, false));
    assert_eq!(open(folder.path()).unwrap(), (right, false, false));
    let tables = Tables::in_folder(folder.path());
    assert!(tables.make(game(FEN).position(), 1, |_| true).unwrap().verify(1, |_| true).is_ok());
    assert!(!tables.plan(game_under("repetition=cxa", FEN).position()).unwrap().is_empty());
}

#[test]
fn a_file_of_version_1_still_opens() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/version-1");
    assert_eq!(open(&folder).unwrap(), (ending(&game(FEN)), false, false));
}

#[test]
fn a_damaged_file_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let (right, ..) = open(folder.path()).unwrap();
    let (path, mut rng) = (folder.path().join(NAME), fastrand::Rng::with_seed(1));
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[rng.usize(..whole.len())] ^= 1;
    let another = fs::read(folder.path().join("KNvK.wxf.table")).unwrap();
    for damaged in [Vec::new(), whole[..whole.len() / 2].to_vec(), flipped, another] {
        fs::write(&path, damaged).unwrap();
        assert_eq!(open(folder.path()).unwrap(), (right.clone(), true, true));
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn forged_values_cause_no_panic_and_fail_verification() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).unwrap();
    let (path, mut rng) = (folder.path().join(NAME), fastrand::Rng::with_seed(1));
    let whole = fs::read(&path).unwrap();
    for _ in 0..20 {
        let mut forged = whole.clone();
        (0..8).for_each(|_| forged[rng.usize(40..whole.len())] = rng.u8(..));
        fs::write(&path, with_checksum(forged)).unwrap();
        let probe =
            Tables::in_folder(folder.path()).make(game(FEN).position(), 1, |_| true).unwrap();
        assert!(probe.ending(&game(FEN)).is_some());
        assert!(matches!(probe.verify(1, |_| true), Err(TableError::Wrong(_))));
    }
}

#[test]
fn a_later_versions_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    open(folder.path()).unwrap();
    let mut later = fs::read(folder.path().join(NAME)).unwrap();
    later[8] = 2;
    let later = with_checksum(later);
    fs::write(folder.path().join(NAME), &later).unwrap();
    assert!(matches!(open(folder.path()), Err(TableError::Newer(name)) if name == NAME));
    assert_eq!(fs::read(folder.path().join(NAME)).unwrap(), later);
}

#[test]
fn a_small_table_is_had_even_where_it_cannot_be_kept() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(matches!(open(file.path()), Err(TableError::Storage(..))));
    assert!(
        Tables::in_folder(file.path()).make_if_small(game(FEN).position(), 1, || true).is_some()
    );
}
