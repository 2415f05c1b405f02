use std::io::Write;

use crate::support::binary::{run_capped, start_capped, Outcome};
use crate::support::example::{ANSWER, CLEAN};

const LIMIT: usize = 64 << 20;

/// An input of exactly `size` bytes, nearly all of them commands that cannot move the die.
fn input_of(size: usize, last_byte: char) -> String {
    let commands = (size - 40) / 2;
    let start = format!("1 2 0 0 {}\n0 5\n{}", commands + 1, "3 ".repeat(commands));
    let padding = " ".repeat(size - start.len() - 2);
    format!("{start}{padding}1{last_byte}")
}

/// Which line the limit falls on is an accident of the input, so any will do.
#[track_caller]
fn assert_too_large(outcome: Outcome) {
    let names_the_cause = outcome.stderr.contains("the input is larger than 64 MiB");
    assert!(outcome.is_refusal() && names_the_cause, "{outcome:?}");
}

#[test]
fn exactly_the_limit_is_answered_and_one_byte_more_is_refused() {
    for last_byte in ['\n', ' '] {
        let at_the_limit = run_capped(input_of(LIMIT, last_byte));
        assert_eq!(at_the_limit, Outcome::answer("0\n"));
        assert_too_large(run_capped(input_of(LIMIT + 1, last_byte)));
    }
}

#[test]
fn lines_after_the_last_command_do_not_count() {
    let input = input_of(LIMIT, '\n') + "output\n0\n";
    assert_eq!(run_capped(input), Outcome::answer("0\n"));
}

/// `start`, then bytes that are not UTF-8 and so triple when decoded, then `end`, up to the limit.
fn filled(start: &str, end: &str) -> Vec<u8> {
    let filling = vec![0x80; LIMIT - start.len() - end.len()];
    [start.as_bytes(), &filling, end.as_bytes()].concat()
}

/// Earlier text decides where the line's buffer doubles, and how much memory is already in use.
#[test]
fn a_huge_title_that_is_not_utf_8_is_skipped_whatever_came_before() {
    for start in [
        String::new(),
        format!("title\n{}", "a".repeat(255)),
        "가".repeat(1 << 20) + "\n\u{a0}",
        "a".repeat(33 << 20) + "\n",
    ] {
        // The odd space at the end would make a growing copy double once more.
        let outcome = run_capped(filled(&start, &format!("\u{a0}\n{CLEAN}")));
        assert_eq!(outcome, Outcome::answer(ANSWER), "after {start:.20}");
    }
}

#[test]
fn a_huge_word_that_is_not_utf_8_is_refused_whatever_came_before() {
    let found = format!("\"{}\"...; save the input as UTF-8", "\u{fffd}".repeat(20));
    let message = format!("line 3: expected a command from 1 to 4, found {found}");
    for cells in [1, (1 << 20) + 1, (1 << 24) + 1] {
        let start = format!("1 {cells} 0 0 1\n{}\n", "0 ".repeat(cells));
        let outcome = run_capped(filled(&start, "\n"));
        assert_eq!(outcome, Outcome::refusal(&message));
    }
}

#[test]
fn endless_input_is_refused() {
    for (header, repeated) in [
        ("", "y\n"),
        ("", "7"),
        ("1 1 0 0 1\n", "0 "),
        ("999999999 2 0 0 1\n", "0 1\n"),
    ] {
        let mut child = start_capped();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(header.as_bytes()).ok(); // If the program has ended, its stderr says why.
        let block = repeated.repeat(1 << 14);
        // Twice the limit stands for endless, so that a fault cannot hang the test.
        let mut blocks = 0..2 * LIMIT / block.len();
        let stopped_reading = blocks.any(|_| stdin.write_all(block.as_bytes()).is_err());
        drop(stdin);
        assert_too_large(child.wait_with_output().unwrap().into());
        assert!(stopped_reading);
    }
}
