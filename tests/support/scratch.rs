use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

use super::paths;

/// A folder beside the running test that no other test or run shares. Dropping it deletes it.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let count = MADE.fetch_add(1, Ordering::Relaxed);
        let name = format!("scratch-{}-{count}", process::id());
        let folder = paths::test_folder().join(name);
        // A killed run with the same process number may have left its own.
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    /// A folder that holds these names and texts.
    pub fn with_files(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        for (name, text) in files {
            fs::write(folder.0.join(name), text).unwrap();
        }
        folder
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}
