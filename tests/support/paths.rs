//! Paths that start from the running test. A path fixed at the build can be out of date, because
//! Cargo does not build a test again after its folder is moved, or copied with its dates.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::PathBuf;

/// Cargo 1.94 and later name the binary when they run a test. Older Cargo puts it one folder above
/// the test's own, except with `build.build-dir` on Cargo 1.91 to 1.93. Only the path from the
/// build is left there, so moving or copying the target folder after the build is a known limit.
pub fn binary() -> PathBuf {
    let above = test_folder().with_file_name("boj14499");
    let above = above.with_extension(EXE_EXTENSION);
    match env::var_os("CARGO_BIN_EXE_boj14499") {
        Some(named) => named.into(),
        None if above.exists() => above,
        None => env!("CARGO_BIN_EXE_boj14499").into(),
    }
}

/// The folder of the running test or benchmark. The files that they write go here.
pub fn test_folder() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().into()
}
