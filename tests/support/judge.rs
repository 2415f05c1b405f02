use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::binary::Outcome;

/// The compiler that Cargo uses.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// Compiles `source` alone in `folder`. Returns the program and what the compiler said.
pub fn build(folder: &Path, source: &str, edition: &str) -> (PathBuf, Outcome) {
    fs::write(folder.join("Main.rs"), source).unwrap();
    let program = Path::new("Main").with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = rustc();
    rustc.args(["--edition", edition, "-O", "Main.rs"]);
    let said = rustc.current_dir(folder).output().unwrap();
    (folder.join(program), said.into())
}
