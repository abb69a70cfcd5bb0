//! Finding the engines that have been put in the engines' folder.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use chuhe_store::played::shortened_name;
use walkdir::WalkDir;

use super::Entry;

/// Deep enough for an unpacked archive with a folder for each system.
const DEPTH: usize = 3;
const MOST_FILES: usize = 2000;
const WINDOWS_ENDINGS: [&str; 3] = ["exe", "bat", "cmd"];
const MACH_O: [&[u8]; 2] = [b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
const ELF: [&[u8]; 1] = [b"\x7FELF"];

/// Each is called as its file is, with the folders before that if two would share a name.
pub(super) fn scan(folder: &Path) -> Vec<Entry> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEPTH).follow_links(true);
    let visible = walk
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
    let mut found: Vec<Entry> = Vec::new();
    for file in visible.take(MOST_FILES).flatten() {
        let Ok(inner) = file.path().strip_prefix(folder) else { continue };
        if !file.file_type().is_file() || !is_program(file.path()) {
            continue;
        }
        let has_ending = ["sh"].into_iter().chain(WINDOWS_ENDINGS).any(|end| ends_in(inner, end));
        let short = if has_ending { inner.file_stem() } else { inner.file_name() };
        let names = [short.unwrap_or_default(), inner.as_os_str()];
        let mut names =
            names.into_iter().filter_map(|name| shortened_name(&name.to_string_lossy()));
        if let Some(name) = names.find(|name| !found.iter().any(|entry| entry.is_called(name))) {
            let found_in = Some(home(file.path(), folder).into());
            found.push(Entry { name, path: file.path().into(), found_in, ..Entry::default() });
        }
    }
    found
}

/// The nearest folder that holds more than programs: an archive may keep a network above its builds.
fn home<'a>(program: &'a Path, folder: &'a Path) -> &'a Path {
    let holds_data = |place: &&Path| {
        let mut files = place.read_dir().into_iter().flatten().flatten().map(|file| file.path());
        files.any(|file| file.is_file() && !is_program(&file))
    };
    let mut places = program.ancestors().skip(1).take_while(|&place| place != folder);
    places.find(holds_data).or(program.parent()).unwrap_or(folder)
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// By its first bytes: unpacking may mark every file as executable, or none.
fn is_program(path: &Path) -> bool {
    if cfg!(windows) {
        return WINDOWS_ENDINGS.into_iter().any(|ending| ends_in(path, ending));
    }
    let is_library =
        ends_in(path, "so") || ends_in(path, "dylib") || path.to_string_lossy().contains(".so.");
    let native = if cfg!(target_os = "macos") { &MACH_O[..] } else { &ELF[..] };
    let mut head = [0; 4];
    !is_library
        && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && (head.starts_with(b"#!") || native.contains(&&head[..]))
}

#[cfg(unix)]
#[test]
fn programs_are_told_from_their_files_and_run_where_those_are() {
    let folder = tempfile::tempdir().unwrap();
    let script = "#!/bin/sh";
    for (path, text) in [
        (".hidden", script),
        ("fish/Linux/fish-avx2", script),
        ("fish/fish.nnue", "weights"),
        ("fish/libeval.so.1", script),
        ("old/new/BOOK.DAT", "book"),
        ("old/new/fish-avx2", script),
        ("plain.sh", script),
    ] {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let found: Vec<_> =
        scan(folder.path()).into_iter().map(|entry| (entry.name, entry.found_in)).collect();
    let expected = [("fish-avx2", "fish"), ("old/new/fish-avx2", "old/new"), ("plain", "")];
    assert_eq!(found, expected.map(|(name, home)| (name.into(), Some(folder.path().join(home)))));
}
