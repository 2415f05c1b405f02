//! Runs the binary on each golden file. `BOJ14499_CASES` names another folder to run instead.

mod cases;
mod house_rules;
#[path = "../support/mod.rs"]
mod support;
mod users_cases;

use std::env;
use std::path::Path;

use cases::Case;
use support::binary::run;

const GOLDEN_FOLDER: &str = "tests/cases";

#[test]
fn every_case_gives_its_expected_output() {
    let folder = env::var_os("BOJ14499_CASES").unwrap_or_else(|| GOLDEN_FOLDER.into());
    assert_no_faults(&faults(Path::new(&folder)));
}

#[track_caller]
fn assert_no_faults(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// A line for each case that fails, in name order.
fn faults(folder: &Path) -> Vec<String> {
    cases::check_each(folder, gives_its_output)
}

fn gives_its_output(case: &Case) -> Result<(), String> {
    let (name, outcome) = (&case.name, run(&case.input));
    if outcome.status != Some(0) {
        return Err(format!("{name}: no answer: {}", outcome.stderr.trim()));
    }
    let saved = String::from_utf8_lossy(&case.output);
    let expected: Vec<&str> = expected_lines(&saved).collect();
    let printed: Vec<&str> = outcome.stdout.split_terminator('\n').collect();
    if expected == printed {
        return Ok(());
    }
    let agreed = expected
        .iter()
        .zip(&printed)
        .take_while(|(a, b)| a == b)
        .count();
    let [expected, printed] = [expected, printed].map(|lines| match lines.get(agreed) {
        Some(line) => format!("{line:?}"),
        None => "no line".to_string(),
    });
    let line = agreed + 1;
    Err(format!(
        "{name}: line {line}: expected {expected}, printed {printed}"
    ))
}

/// An `.out` file may have the same line ends, blank lines and spaces as an input.
fn expected_lines(saved: &str) -> impl Iterator<Item = &str> {
    let is_zero_width = |c| {
        matches!(
            c,
            '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
    };
    let is_space = move |c: char| c.is_whitespace() || is_zero_width(c);
    let lines = saved.split(['\n', '\r']);
    lines
        .map(move |line| line.trim_matches(is_space))
        .filter(|line| !line.is_empty())
}
