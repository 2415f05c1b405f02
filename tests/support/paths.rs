//! The paths under `target` that Cargo writes into a test. They are absolute, and Cargo does not
//! build the test again after the checkout is moved, or copied with its dates.

use std::env;
use std::path::{Path, PathBuf};

const TMP: &str = env!("CARGO_TARGET_TMPDIR");

pub fn binary() -> PathBuf {
    current(env!("CARGO_BIN_EXE_boj14499"))
}

/// The folder for the files that tests write.
pub fn tmp() -> PathBuf {
    current(TMP)
}

fn current(path: &str) -> PathBuf {
    // A second checkout may share the first one's `target`, which then has not moved.
    let target = Path::new(TMP).parent().unwrap();
    if env::current_exe().unwrap().starts_with(target) {
        return path.into();
    }
    // Cargo runs a test or a benchmark in the checkout.
    let (built_in, now_in) = (env!("CARGO_MANIFEST_DIR"), env::current_dir().unwrap());
    follow_move(Path::new(path), Path::new(built_in), &now_in)
}

/// Where `path` is after the folder `from` moves to `to`. A path outside that folder stays.
pub fn follow_move(path: &Path, from: &Path, to: &Path) -> PathBuf {
    match path.strip_prefix(from) {
        Ok(inside) => to.join(inside),
        Err(_) => path.to_path_buf(),
    }
}
