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
            let found_in = Some(
                folder.join(inner.iter().next().filter(|_| file.depth() > 1).unwrap_or_default()),
            );
            found.push(Entry { name, path: file.path().into(), found_in, ..Entry::default() });
        }
    }
    found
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
