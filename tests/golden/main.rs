//! Runs the binary on each golden file. `BOJ14499_CASES` names another folder to run instead.
//! Nothing else here runs it, so any right solution in `src/main.rs` passes.

#[path = "../support/mod.rs"]
mod support;

mod cases; // Finds the pairs in a folder.
mod house_rules; // What the cases that we ship must keep to.
mod self_test; // Shows that the runner and the house rules can fail.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cases::{Case, Fault};
use support::binary::{run, Outcome};
use support::difference::first_difference;

const GOLDEN_FOLDER: &str = "tests/cases";

#[test]
fn every_case_gives_its_expected_output() {
    let folder = env::var_os("BOJ14499_CASES").map_or(GOLDEN_FOLDER.into(), PathBuf::from);
    for name in cases::strays(&folder) {
        let note = format!("note: {name} is not NAME.in or NAME.out, so it was not run");
        writeln!(io::stderr(), "{note}").ok(); // Unlike `eprintln!`, it shows in a passing test.
    }
    assert_passes(&faults(&folder, |input| run(input)));
}

#[test]
#[ignore = "binds only the cases that we ship"]
fn the_shipped_cases_keep_the_house_rules() {
    assert_passes(&house_rules::faults(Path::new(GOLDEN_FOLDER)));
}

/// Reports the first fault in full, and the rest by name.
#[track_caller]
fn assert_passes(faults: &[Fault]) {
    if let [(first, cause), later @ ..] = faults {
        let mut report = format!("Fix this case first: {first}\n{cause}");
        if !later.is_empty() {
            let names: Vec<&str> = later.iter().map(|(name, _)| name.as_str()).collect();
            report += "\n\nLater cases that fail, perhaps from the same fault: ";
            report += &names.join(", ");
        }
        panic!("\n{report}\n");
    }
}

fn faults(folder: &Path, solve: fn(&[u8]) -> Outcome) -> Vec<Fault> {
    cases::check_each(folder, |case| match fault(case, &solve(&case.input)) {
        Some(fault) => Err(format!("{fault}\n{}", shown_input(case))),
        None => Ok(()),
    })
}

fn fault(case: &Case, outcome: &Outcome) -> Option<String> {
    if outcome.status != Some(0) {
        let said: Vec<&str> = outcome.stderr.trim().lines().take(2).collect();
        return Some(format!("no answer: {}", said.join(" ")));
    }
    // An `.out` file may have the same line ends, blank lines and odd spaces as an input.
    let saved = String::from_utf8_lossy(&case.output);
    let expected = saved
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|c: char| !c.is_ascii_graphic()))
        .filter(|line| !line.is_empty());
    // Like the judge, overlook white space at the end of a line or of the output.
    let printed = outcome.stdout.trim_end().lines().map(str::trim_end);
    first_difference(expected, printed)
}

fn shown_input(case: &Case) -> String {
    let file = case.input_file.display();
    if case.input.len() > 300 {
        return format!("The input is {file}");
    }
    let text = String::from_utf8_lossy(&case.input).replace("\r\n", "\n");
    format!("The input is {file}:\n{}", text.replace('\r', "\n").trim())
}
