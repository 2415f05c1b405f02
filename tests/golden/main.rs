//! Judges `src/main.rs` on each golden file. `BOJ14499_CASES` names another folder to run instead.
//! Nothing else here depends on `src/main.rs`, so it may hold anyone's solution.

#[path = "../support/mod.rs"]
mod support;

mod build; // Builds the solution afresh.
mod cases; // Finds the pairs in a folder.
mod excerpt; // Keeps the part of stderr that explains a failure.
mod house_rules; // What the cases that we ship must keep to.
mod self_test; // Shows that each verdict can happen, and that each house rule can be broken.
#[allow(dead_code)] // It is a program of its own, named here so that it is formatted and linted.
mod unruly; // The solution that the self-test runs.
mod verdict; // Runs a solution on one case, within limits.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, panic};

use build::build;
use cases::{Case, Fault};
use support::binary::piped;
use verdict::{start, Limits, Verdict};

const GOLDEN_FOLDER: &str = "tests/cases";
const LIMITS: Limits = Limits {
    time: Duration::from_secs(10), // Five times the judge's, to allow for a busy machine.
    memory_mib: 512,
};

#[test]
fn every_case_gives_its_expected_output() {
    let folder = env::var_os("BOJ14499_CASES").map_or(GOLDEN_FOLDER.into(), PathBuf::from);
    for name in cases::strays(&folder) {
        tell(&format!(
            "note: {name} is not NAME.in or NAME.out, so it was not run"
        ));
    }
    let built = build(Path::new(".")).unwrap_or_else(|said| fail_with(said));
    let judge = |case: &Case| verdict::run(start(&mut piped(&built.program), case), case, LIMITS);
    tell(&judge_each(&folder, judge).unwrap_or_else(|report| fail_with(report)));
}

#[test]
#[ignore = "binds only the cases that we ship"]
fn the_shipped_cases_keep_the_house_rules() {
    if let Some(report) = report(&house_rules::faults(Path::new(GOLDEN_FOLDER))) {
        fail_with(report);
    }
}

#[test]
#[ignore = "binds only the cases that we ship"]
fn the_shipped_cases_reach_each_limit_of_the_judge() {
    let unreached = house_rules::unreached_limits(Path::new(GOLDEN_FOLDER));
    assert!(unreached.is_empty(), "no case where {unreached:?}");
}

/// Unlike `eprintln!`, shows in a passing test.
fn tell(line: &str) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Unlike `panic!`, adds no place or backtrace that could pass for the solution's.
fn fail_with(report: String) -> ! {
    eprintln!("{report}");
    panic::resume_unwind(Box::new(report))
}

/// How many cases passed if all did, or else the report.
fn judge_each(folder: &Path, judge: impl Fn(&Case) -> Verdict) -> Result<String, String> {
    let (mut count, mut stopped_at) = (0, None);
    let faults = cases::check_each(folder, |case| {
        if stopped_at.is_some() {
            return Ok(());
        }
        count += 1;
        let mut cause = match judge(case) {
            Verdict::Right => return Ok(()),
            Verdict::Failed(cause) => cause,
            Verdict::OverLimit(cause) => {
                stopped_at = Some(case.name.clone());
                cause
            }
        };
        if !case.input.is_ascii() {
            cause += "\nThe input has a character that the judge never gives. It may be invisible.";
        }
        Err(format!("{cause}\n{}", shown_input(case)))
    });
    let mut report = match report(&faults) {
        Some(report) => report,
        None => return Ok(format!("Cases passed: {count} of {count}.")),
    };
    if let Some(name) = stopped_at {
        report += &format!("\n\nNo case was run after {name}, which went over a limit.");
    }
    Err(report)
}

/// The first fault in full. Only a few others are named, so that the first stays on the screen.
fn report(faults: &[Fault]) -> Option<String> {
    let ((first, cause), later) = faults.split_first()?;
    let mut report = format!("Fix this case first: {first}\n{cause}");
    if !later.is_empty() {
        let (named, unnamed) = later.split_at(later.len().min(3));
        let names: Vec<&str> = named.iter().map(|(name, _)| name.as_str()).collect();
        report += "\n\nLater cases that fail, perhaps from the same fault: ";
        report += &names.join(", ");
        if !unnamed.is_empty() {
            report += &format!(", and {} more", unnamed.len());
        }
    }
    Some(report)
}

fn shown_input(case: &Case) -> String {
    let file = case.input_file.display();
    if case.input.len() > 300 {
        return format!("The input is {file}");
    }
    let text = String::from_utf8_lossy(&case.input);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A blank line or a space at either end stays, as it may be why the solution failed.
    let text = text.strip_suffix('\n').unwrap_or(&text);
    format!("The input is {file}:\n{text}")
}
