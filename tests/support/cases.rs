//! Loads a folder of `NAME.in` and `NAME.out` pairs.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

pub const GOLDEN_FOLDER: &str = "tests/cases";

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    /// With LF after each line and no other white space, however the file was saved.
    pub expected: String,
}

/// Fails on an empty folder, and on either half of a pair without the other.
pub fn load(folder: &Path) -> Result<Vec<Case>, String> {
    let mut names = BTreeSet::new();
    for entry in fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))? {
        let file = entry.unwrap().file_name().to_string_lossy().into_owned();
        if let Some((name, "in" | "out")) = file.rsplit_once('.') {
            names.insert(name.to_string());
        }
    }
    if names.is_empty() {
        return Err(format!("{}: no cases", folder.display()));
    }
    let read = |file: String| fs::read(folder.join(&file)).map_err(|e| format!("{file}: {e}"));
    let load_case = |name: String| {
        Ok(Case {
            input: read(format!("{name}.in"))?,
            expected: tidy(&read(format!("{name}.out"))?),
            name,
        })
    };
    names.into_iter().map(load_case).collect()
}

fn tidy(saved: &[u8]) -> String {
    let text = String::from_utf8_lossy(saved);
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
    lines.flat_map(|line| [line.trim(), "\n"]).collect()
}
