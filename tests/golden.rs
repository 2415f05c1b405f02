//! Runs the binary on each golden file. `BOJ14499_CASES` names another folder to run instead.

mod support;

use std::path::Path;
use std::{env, fs};

use support::binary::{run, Outcome};
use support::cases::{self, Case, GOLDEN_FOLDER};
use support::scratch::Scratch;

#[test]
fn every_case_gives_its_expected_output() {
    let folder = env::var_os("BOJ14499_CASES").unwrap_or_else(|| GOLDEN_FOLDER.into());
    if let Err(report) = check(Path::new(&folder)) {
        panic!("\n{report}");
    }
}

/// The error has a line for each case that fails.
fn check(folder: &Path) -> Result<(), String> {
    let faults: Vec<String> = cases::load(folder)?.iter().filter_map(fault).collect();
    if faults.is_empty() {
        Ok(())
    } else {
        Err(faults.join("\n"))
    }
}

fn fault(case: &Case) -> Option<String> {
    let (name, outcome) = (&case.name, run(&case.input));
    if outcome != Outcome::answer(&outcome.stdout) {
        return Some(format!("{name}: {outcome:?}"));
    }
    let mut expected = case.expected.split_inclusive('\n');
    let mut printed = outcome.stdout.split_inclusive('\n');
    let show = |line: Option<&str>| line.map_or("no line".to_string(), |line| format!("{line:?}"));
    (1..)
        .map(|number| (number, expected.next(), printed.next()))
        .take_while(|(_, expected, printed)| expected.is_some() || printed.is_some())
        .find(|(_, expected, printed)| expected != printed)
        .map(|(number, expected, printed)| {
            let (expected, printed) = (show(expected), show(printed));
            format!("{name}: line {number}: expected {expected}, printed {printed}")
        })
}

// The tests below show that the check above can fail.

/// The 5 is picked up on the first move, and is on top two moves later.
const PRINTS_0_0_5: &str = "1 4 0 0 3\n0 5 6 7\n1 1 1\n";

fn check_files(files: &[(&str, &str)]) -> Result<(), String> {
    let folder = Scratch::new();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    check(folder.path())
}

#[test]
fn a_failure_names_the_case_and_the_first_line_that_differs() {
    for (out, report) in [
        ("0\n1\n2\n", r#"a: line 2: expected "1\n", printed "0\n""#),
        ("0\n0\n", r#"a: line 3: expected no line, printed "5\n""#),
        (
            "0\n0\n5\n6",
            r#"a: line 4: expected "6\n", printed no line"#,
        ),
    ] {
        let files = [("a.in", PRINTS_0_0_5), ("a.out", out)];
        assert_eq!(check_files(&files), Err(report.to_string()));
    }
}

#[test]
fn a_refused_input_fails_even_where_no_output_is_expected() {
    let report = check_files(&[("a.in", "1\n"), ("a.out", "")]).unwrap_err();
    assert!(report.contains("the header needs 5 numbers"), "{report}");
}

#[test]
fn an_empty_folder_fails() {
    let report = check_files(&[]).unwrap_err();
    assert!(report.ends_with("no cases"), "{report}");
}

#[test]
fn half_a_pair_fails() {
    for (present, missing) in [("a.in", "a.out: "), ("a.out", "a.in: ")] {
        let report = check_files(&[(present, PRINTS_0_0_5)]).unwrap_err();
        assert!(report.starts_with(missing), "{report}");
    }
}

#[test]
fn an_out_file_may_be_saved_by_notepad() {
    let files = [("a.in", PRINTS_0_0_5), ("a.out", "\u{feff}0 \r\n0\r\n5")];
    assert_eq!(check_files(&files), Ok(()));
}
