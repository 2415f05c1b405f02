//! Folders for a test's own files.

use std::fs;
use std::path::{Path, PathBuf};

/// An empty folder under `target`. Tests run side by side, so each picks a name of its own.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}
