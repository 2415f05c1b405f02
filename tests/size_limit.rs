//! Input is read up to 64 MiB and no further.

mod support;

use std::io::Write;

use support::binary::{run, start, Outcome};

const LIMIT: usize = 64 << 20;

/// An input of exactly `size` bytes, nearly all of them commands that cannot move the die.
fn input_of(size: usize, last_byte: char) -> String {
    let commands = (size - 40) / 2;
    let start = format!("1 2 0 0 {}\n0 5\n{}", commands + 1, "3 ".repeat(commands));
    let padding = " ".repeat(size - start.len() - 2);
    format!("{start}{padding}1{last_byte}")
}

fn too_large(line: usize) -> Outcome {
    Outcome::refusal(&format!("line {line}: the input is larger than 64 MiB"))
}

#[test]
fn exactly_the_limit_is_answered_and_one_byte_more_is_refused() {
    for last_byte in ['\n', ' '] {
        assert_eq!(run(input_of(LIMIT, last_byte)), Outcome::answer("0\n"));
        assert_eq!(run(input_of(LIMIT + 1, last_byte)), too_large(3));
    }
}

#[test]
fn lines_after_the_last_command_do_not_count() {
    let input = input_of(LIMIT, '\n') + "output\n0\n";
    assert_eq!(run(input), Outcome::answer("0\n"));
}

#[test]
fn endless_input_is_refused() {
    for (header, repeated, line) in [
        ("", "y\n", LIMIT / 2),
        ("", "7", 1),
        ("1 1 0 0 1\n", "0 ", 2),
        ("999999999 2 0 0 1\n", "0 1\n", (LIMIT - 18) / 4 + 2),
    ] {
        let mut child = start();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(header.as_bytes()).unwrap();
        let block = repeated.repeat(1 << 14);
        // Twice the limit stands for endless, so that a fault cannot hang the test.
        let mut blocks = 0..2 * LIMIT / block.len();
        let stopped_reading = blocks.any(|_| stdin.write_all(block.as_bytes()).is_err());
        drop(stdin);
        let outcome = Outcome::from(child.wait_with_output().unwrap());
        assert_eq!(outcome, too_large(line));
        assert!(stopped_reading);
    }
}
