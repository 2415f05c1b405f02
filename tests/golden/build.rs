use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cases::files;

/// Builds the `src/main.rs` of `project` as a judge does, so arithmetic wraps. Returns the program,
/// or the compiler's message. `folder` must be empty: where Cargo finds an earlier build, it goes
/// by dates, and overlooks an older file that was moved in.
pub fn build(project: &Path, folder: &Path) -> Result<PathBuf, String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--bin", "boj14499"]);
    cargo.envs(["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, folder)));
    let built = cargo.current_dir(project).output().unwrap();
    if !built.status.success() {
        let said = String::from_utf8_lossy(&built.stderr);
        return Err(format!("Compile error, so no case was run.\n{said}"));
    }
    // If the user's Cargo settings name a platform, the program is one folder deeper.
    let places = [vec![folder.to_path_buf()], files(folder)].concat();
    let program = Path::new("release/boj14499").with_extension(EXE_EXTENSION);
    let mut programs = places.iter().map(|place| place.join(&program));
    Ok(programs.find(|program| program.exists()).unwrap())
}
