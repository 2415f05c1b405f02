//! `main.rs` works when it is pasted into an online judge.

mod support;

use support::binary::{feed, piped, Outcome};
use support::example::{ANSWER, CLEAN};
use support::judge::{self, SOURCE};
use support::scratch::Scratch;

#[test]
fn the_source_is_ascii() {
    assert_eq!(SOURCE.lines().find(|line| !line.is_ascii()), None);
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

        let outcome = feed(piped(program).spawn().unwrap(), CLEAN.as_bytes());
        assert_eq!(outcome, Outcome::answer(ANSWER), "edition {edition}");
    }
}

fn rustc_minor_version() -> u32 {
    let version = Outcome::from(judge::rustc().arg("--version").output().unwrap()).stdout;
    version.split('.').nth(1).unwrap().parse().unwrap()
}
