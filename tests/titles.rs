//! Which lines are skipped as titles, and when the program says so.

mod support;

use support::binary::{run, Outcome};
use support::example::{ANSWER, CLEAN};

fn run_below(title: impl AsRef<[u8]>) -> Outcome {
    run([title.as_ref(), b"\n", CLEAN.as_bytes()].concat())
}

fn warned(line: usize, answer: &str) -> Outcome {
    Outcome {
        stderr: format!("warning: line {line} was skipped as a title\n"),
        ..Outcome::answer(answer)
    }
}

#[test]
fn words_with_up_to_three_numbers_are_skipped_quietly() {
    for title in [
        "input",
        "예제 입력 1",
        "🎲 1",
        "14499번: 주사위 굴리기",
        "１４４９９번",
        "1.",
        "2026-12-25",
        "-input",
        "-----",
        "+---+",
        "x 1 2 3",
        "½ ② ③ ④ ⑤",
        "\u{feff} input\n\nN M x y K",
    ] {
        assert_eq!(run_below(title), Outcome::answer(ANSWER), "{title}");
    }
}

#[test]
fn a_title_need_not_be_utf_8() {
    let sample_input_1: &[u8] = b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r";
    let number_14499: &[u8] = b"14499\xb9\xf8";
    // Its last byte would start a character in UTF-8, and must not swallow the line end.
    let input: &[u8] = b"\xc0\xd4\xb7\xc2";
    for title in [sample_input_1, number_14499, input, b"\xff"] {
        let shown = title.escape_ascii();
        assert_eq!(run_below(title), Outcome::answer(ANSWER), "{shown}");
    }
}

#[test]
fn a_title_with_four_or_more_numbers_gets_a_warning() {
    for title in [
        "x 1 2 3 4",
        "# 1 1 0 0 0",
        "Case 1: N=4 M=2 x=0 y=0 K=8",
        "[10,20,30,40]",
        "입력 ０ １ ８ ９",
    ] {
        assert_eq!(run_below(title), warned(1, ANSWER), "{title}");
    }
}

#[test]
fn only_the_first_such_title_is_named() {
    let titles = "input\r\n\r\n# 1 2 3 4\r\n# 5 6 7 8";
    assert_eq!(run_below(titles), warned(3, ANSWER));
}

#[test]
fn a_skipped_header_is_named_in_the_refusal() {
    let note = "(line 1 was skipped as a title)";
    for mark in ["# ", "#", "input: ", "\""] {
        let message = format!("line 2: the header needs 5 numbers, found 4 {note}");
        assert_eq!(run(format!("{mark}{CLEAN}")), Outcome::refusal(&message));
    }
    let message = format!("line 3: the input ends before the header, N M x y K {note}");
    assert_eq!(
        run("// 1 1 0 0 1\n// 0\n// 1\n"),
        Outcome::refusal(&message)
    );
}

/// On a map of five columns, the first row can pass for a header.
const BELOW_THE_HEADER: &str = "1 5 0 0 1\n0 1 2 3 4\n1\n";

#[test]
fn a_skipped_header_is_named_when_a_row_passes_for_it() {
    let outcome = run(format!("#2 5 1 0 1\n{BELOW_THE_HEADER}"));
    assert_eq!(outcome, warned(1, "0\n"));
}

#[test]
fn a_header_that_starts_with_a_bad_number_is_not_a_title() {
    for word in ["-2", "+", "2x", "\u{2212}2", "０", "９"] {
        let outcome = run(format!("\u{feff} {word} 5 0 0 1\n{BELOW_THE_HEADER}"));
        let expected = "expected a header number from 0 to 4294967295";
        let message = format!("line 1: {expected}, found \"{word}\"");
        assert_eq!(outcome, Outcome::refusal(&message));
    }
}

#[test]
fn a_line_of_nothing_but_numbers_is_not_a_title() {
    for (line, cause) in [
        ("14499", "the header needs 5 numbers, found 1"),
        (" 1\u{a0}2\x0b3", "the header needs 5 numbers, found 3"),
        (
            "２",
            "expected a header number from 0 to 4294967295, found \"２\"",
        ),
    ] {
        let message = format!("line 1: {cause}");
        assert_eq!(run_below(line), Outcome::refusal(&message));
    }
}
