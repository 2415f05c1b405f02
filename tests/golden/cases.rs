//! Finds the `NAME.in` and `NAME.out` pairs in a folder. Capitals and a last `.txt` are overlooked.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Case {
    pub name: String,
    pub input_file: PathBuf,
    pub input: Vec<u8>,
    pub output: Vec<u8>,
}

/// A case's name, and what is wrong with it.
pub type Fault = (String, String);

/// What `check` finds wrong with each case, in name order. No cases, or half a pair, is a fault too.
pub fn check_each(folder: &Path, mut check: impl FnMut(&Case) -> Result<(), String>) -> Vec<Fault> {
    // `a.in` and `a.in.txt` share a name, so a name has a list of inputs and a list of outputs.
    let mut by_name: BTreeMap<String, [Vec<PathBuf>; 2]> = BTreeMap::new();
    for file in files(folder) {
        if let Some((name, half)) = name_and_half(&file) {
            by_name.entry(name.to_lowercase()).or_default()[half].push(file);
        }
    }
    if by_name.is_empty() {
        return vec![(folder.display().to_string(), "no cases".to_string())];
    }
    let mut faults = Vec::new();
    for [inputs, outputs] in by_name.values() {
        for (input, output) in inputs.iter().zip(outputs) {
            let (name, _) = name_and_half(input).unwrap();
            let checked = load(&name, input, output).and_then(|case| check(&case));
            faults.extend(checked.err().map(|cause| (name, cause)));
        }
        for (files, others, missing) in [(inputs, outputs, "out"), (outputs, inputs, "in")] {
            let alone = files.iter().skip(others.len());
            faults.extend(alone.map(|file| (name_of(file), format!("has no .{missing} file"))));
        }
    }
    faults
}

/// The files and folders that are no half of a pair.
pub fn strays(folder: &Path) -> Vec<String> {
    let mut files = files(folder);
    files.retain(|file| name_and_half(file).is_none());
    files.iter().map(|file| name_of(file)).collect()
}

/// In name order. Like `oj`, passes over hidden files and editors' backups.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|cause| panic!("{folder:?}: {cause}"));
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    let is_hidden = |name: &[u8]| matches!(name, [b'.', ..] | [.., b'~'] | [b'#', .., b'#']);
    files.retain(|file| !is_hidden(name_of(file).as_bytes()));
    files.sort();
    files
}

pub fn name_of(file: &Path) -> String {
    file.file_name().unwrap().to_string_lossy().into_owned()
}

/// The case's name, and 0 for its input or 1 for its output.
fn name_and_half(file: &Path) -> Option<(String, usize)> {
    let name = name_of(file);
    let lower = name.to_ascii_lowercase();
    let (stem, ending) = lower.trim_end_matches(".txt").rsplit_once('.')?;
    let half = ["in", "out"].iter().position(|&half| half == ending)?;
    Some((name[..stem.len()].to_string(), half))
}

fn load(name: &str, input: &Path, output: &Path) -> Result<Case, String> {
    let read = |file: &Path| fs::read(file).map_err(|cause| format!("{}: {cause}", name_of(file)));
    Ok(Case {
        name: name.to_string(),
        input_file: input.to_path_buf(),
        input: read(input)?,
        output: read(output)?,
    })
}
