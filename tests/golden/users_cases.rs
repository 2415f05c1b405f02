//! A user's own pair passes if its answer is right, and fails by name if not.

use crate::support::scratch::Scratch;
use crate::{assert_no_faults, faults};

/// The 5 is picked up on the first move, and is on top two moves later.
const PRINTS_0_0_5: &str = "1 4 0 0 3\n0 5 6 7\n1 1 1\n";
const OUTPUT: &str = "0\n0\n5\n";

fn faults_in(files: &[(&str, &str)]) -> Vec<String> {
    faults(Scratch::with_files(files).path())
}

#[test]
fn any_accepted_input_passes_even_with_a_warning() {
    for (input, output) in [
        ("예제 입력 1\r\n1 4 0 0 3 \r\n0 5 6 7 \r\n1 1 1", OUTPUT),
        ("N=1 M=4 x=0 y=0 K=3\n1 4 0 0 3 0 5 6 7 1 1 1\n", OUTPUT),
        ("1 4 0 0 3\n0 10 6 7\n1 1 1\n", "0\n0\n10\n"),
        ("1 1 0 0 0\n0\n", ""),
    ] {
        assert_no_faults(&faults_in(&[("a.in", input), ("a.out", output)]));
    }
}

#[test]
fn an_out_file_may_be_saved_as_untidily_as_an_input() {
    for output in [
        "\u{feff}0 \r\n0\r\n5",
        "0\r0\r5\r",
        "\n 0\n\n0\u{a0}\n\u{200b}\n5\n\n",
    ] {
        assert_no_faults(&faults_in(&[("a.in", PRINTS_0_0_5), ("a.out", output)]));
    }
}

#[test]
fn a_case_may_have_any_name() {
    for name in ["my case", "v1.2", "a.out", "반례", "#1"] {
        let (input, output) = (format!("{name}.in"), format!("{name}.out"));
        assert_no_faults(&faults_in(&[(&input, PRINTS_0_0_5), (&output, OUTPUT)]));
        let fault = format!(r#"{name}: line 1: expected "9", printed "0""#);
        assert_eq!(
            faults_in(&[(&input, PRINTS_0_0_5), (&output, "9")]),
            [fault]
        );
    }
}

#[test]
fn other_files_are_passed_over() {
    for other in [".DS_Store", "._a.in", "a.in~", "#a.in#", "notes.txt"] {
        let files = [("a.in", PRINTS_0_0_5), ("a.out", OUTPUT), (other, "x")];
        assert_no_faults(&faults_in(&files));
    }
}

#[test]
fn a_failure_names_the_case_and_the_first_line_that_differs() {
    for (output, fault) in [
        ("0\n1\n2\n", r#"a: line 2: expected "1", printed "0""#),
        ("0\n0\n", r#"a: line 3: expected no line, printed "5""#),
        ("0\n0\n5\n6", r#"a: line 4: expected "6", printed no line"#),
        ("0 0 5\n", r#"a: line 1: expected "0 0 5", printed "0""#),
    ] {
        let files = [("a.in", PRINTS_0_0_5), ("a.out", output)];
        assert_eq!(faults_in(&files), [fault]);
    }
}

#[test]
fn a_refused_input_fails_even_where_no_output_is_expected() {
    let fault = "a: no answer: error: line 1: the header needs 5 numbers, found 1";
    assert_eq!(faults_in(&[("a.in", "1\n"), ("a.out", "")]), [fault]);
}

#[test]
fn an_empty_folder_fails() {
    let faults = faults_in(&[]);
    assert!(faults[0].ends_with("no cases"), "{faults:?}");
}

#[test]
fn each_half_pair_fails_in_name_order() {
    let faults = faults_in(&[("b.in", PRINTS_0_0_5), ("a.out", OUTPUT)]);
    let named: Vec<_> = faults.iter().flat_map(|f| f.split(':').next()).collect();
    assert_eq!(named, ["a.in", "b.out"]);
}
