//! Folders for a test's own files.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};
use std::{fs, process};

/// A folder under `target` that no other test or run shares. Dropping it deletes it.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Self {
        let parent = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch");
        fs::create_dir_all(&parent).unwrap();
        for entry in fs::read_dir(&parent).unwrap().flatten() {
            sweep(&entry.path());
        }
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let count = MADE.fetch_add(1, Ordering::Relaxed);
        // Process numbers come round again, so the name holds the time too.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_micros();
        let folder = parent.join(format!("{}-{count}-{now}", process::id()));
        fs::create_dir(&folder).unwrap();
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

/// A run that is killed drops nothing, so a later run deletes its folder once it is a day old.
fn sweep(folder: &Path) {
    let changed = fs::metadata(folder).and_then(|folder| folder.modified());
    let age = changed.ok().and_then(|changed| changed.elapsed().ok());
    if age > Some(Duration::from_secs(24 * 60 * 60)) {
        fs::remove_dir_all(folder).ok();
    }
}
