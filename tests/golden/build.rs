use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cases::files;
use crate::support::scratch::Scratch;

/// Dropping it deletes the program.
pub struct Built {
    pub program: PathBuf,
    _folder: Scratch,
}

/// Builds the `src/main.rs` of `project` as a judge does, so arithmetic wraps. The error is the
/// compiler's message.
pub fn build(project: &Path) -> Result<Built, String> {
    // Where Cargo finds an earlier build, it goes by dates, and overlooks an older file moved in.
    let empty = Scratch::new();
    let folder = empty.path();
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
    Ok(Built {
        program: programs.find(|program| program.exists()).unwrap(),
        _folder: empty,
    })
}
