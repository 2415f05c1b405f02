//! Loads a folder of `NAME.in` and `NAME.out` pairs.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input: Vec<u8>,
    pub output: Vec<u8>,
}

/// What `check` finds wrong with each case, in name order. No cases, or half a pair, is a fault too.
pub fn check_each(folder: &Path, check: fn(&Case) -> Result<(), String>) -> Vec<String> {
    let halves = match files(folder) {
        Ok(files) => files.into_iter().filter(|file| is_half_of_a_pair(file)),
        Err(fault) => return vec![fault],
    };
    let inputs: BTreeSet<PathBuf> = halves.map(|file| file.with_extension("in")).collect();
    if inputs.is_empty() {
        return vec![format!("{}: no cases", folder.display())];
    }
    let fault = |input: &PathBuf| load(input).and_then(|case| check(&case)).err();
    inputs.iter().filter_map(fault).collect()
}

/// Like `oj`, passes over hidden files and editors' backups.
pub fn files(folder: &Path) -> Result<BTreeSet<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    let is_passed_over = |name: &str| {
        name.starts_with('.')
            || name.ends_with('~')
            || (name.starts_with('#') && name.ends_with('#'))
    };
    let files = entries.map(|entry| entry.unwrap().path());
    Ok(files
        .filter(|file| !is_passed_over(&name_of(file)))
        .collect())
}

pub fn is_half_of_a_pair(file: &Path) -> bool {
    matches!(file.extension(), Some(ending) if ending == "in" || ending == "out")
}

pub fn name_of(file: &Path) -> String {
    file.file_name().unwrap().to_string_lossy().into_owned()
}

fn load(input: &Path) -> Result<Case, String> {
    let read = |file: &Path| fs::read(file).map_err(|cause| format!("{}: {cause}", name_of(file)));
    Ok(Case {
        name: input.file_stem().unwrap().to_string_lossy().into_owned(),
        input: read(input)?,
        output: read(&input.with_extension("out"))?,
    })
}
