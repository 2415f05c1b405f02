use crate::support::binary::{feed, piped, spawn, Outcome};
use crate::support::example::ANSWER;
use crate::support::judge;
use crate::support::scratch::Scratch;

const SOURCE: &str = include_str!("../../src/main.rs");

#[test]
fn the_source_is_ascii() {
    assert_eq!(SOURCE.lines().find(|line| !line.is_ascii()), None);
}

/// A judge's build skips `#[cfg(test)]`, but `cargo fmt`, `test` and `clippy` in a new crate do not.
#[test]
fn the_source_names_no_other_file() {
    let folder = Scratch::with_files(&[("Main.rs", SOURCE)]);
    let mut rustc = judge::rustc();
    rustc.args(["--test", "--emit=metadata", "Main.rs"]);
    let said = rustc.current_dir(folder.path()).output().unwrap();
    assert_eq!(Outcome::from(said), Outcome::answer(""));
}

#[test]
fn it_builds_alone_without_warnings_and_runs_in_every_edition() {
    let mut editions = vec!["2015", "2018", "2021"];
    if rustc_minor_version() >= 85 {
        editions.push("2024");
    }
    for edition in editions {
        let folder = Scratch::new();
        let (program, compiler_said) = judge::build(folder.path(), SOURCE, edition);
        assert_eq!(compiler_said, Outcome::answer(""), "edition {edition}");

        let input = include_bytes!("../cases/example.in");
        let outcome = feed(spawn(&mut piped(program)), input);
        assert_eq!(outcome, Outcome::answer(ANSWER), "edition {edition}");
    }
}

fn rustc_minor_version() -> u32 {
    let version = Outcome::from(judge::rustc().arg("--version").output().unwrap()).stdout;
    version.split('.').nth(1).unwrap().parse().unwrap()
}
