use std::io::Write;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::binary::{feed, piped, spawn, start, Outcome};
use crate::support::paths::binary;

const INPUT: &str = "1 4 0 0 3\n0 5 6 7\n1 1 1\n";

/// Runs with no end-of-file after `input`, as at a terminal. The timeout only ends a hang.
fn run_with_stdin_open(command: &mut Command, input: &str) -> Outcome {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = receiver.recv_timeout(Duration::from_secs(30));
    output.expect("still waiting for input").into()
}

#[test]
fn the_answer_comes_while_stdin_is_open() {
    for (input, answer) in [
        (INPUT, "0\n0\n5\n"),
        ("1 4 0 0 3\r0 5 6 7\r1 1 1 \r", "0\n0\n5\n"),
        ("1 4 0 0 3 0 5 6 7 1 1 1\n", "0\n0\n5\n"),
        ("1 4 0 0 3 0 5 6 7\r\n1 1\r\n1\r", "0\n0\n5\n"),
        ("1 1 0 0 0\n0\n", ""),
    ] {
        let outcome = run_with_stdin_open(&mut piped(binary()), input);
        assert_eq!(outcome, Outcome::answer(answer), "input: {input:?}");
    }
}

#[test]
fn a_refusal_comes_while_stdin_is_open() {
    let outcome = run_with_stdin_open(&mut piped(binary()), "2 2 0 0 1\n0\n");
    let message = "line 2: map row 1 needs 2 numbers, found 1";
    assert_eq!(outcome, Outcome::refusal(message));
}

fn run_with_args(args: &[&str]) -> Outcome {
    run_with_stdin_open(piped(binary()).args(args), "")
}

#[test]
fn help_prints_the_usage_with_the_input_format() {
    let usage = run_with_args(&["--help"]).stdout;
    assert!(usage.starts_with("usage: boj14499 < FILE\n"), "{usage}");
    assert!(usage.contains("cat FILE | boj14499\n"), "{usage}");
    assert!(usage.contains("N M x y K"), "{usage}");
    for flag in ["-h", "--help"] {
        assert_eq!(run_with_args(&[flag]), Outcome::answer(&usage));
    }
}

fn usage_error() -> Outcome {
    Outcome {
        status: Some(2),
        stdout: String::new(),
        stderr: run_with_args(&["--help"]).stdout,
    }
}

#[test]
fn any_other_argument_prints_the_usage_to_stderr() {
    for args in [&["input.txt"][..], &["--version"], &[""], &["-h", "x"]] {
        assert_eq!(run_with_args(args), usage_error(), "arguments: {args:?}");
    }
}

#[test]
fn a_closed_output_pipe_is_a_quiet_success() {
    // More output than a pipe holds, so that a write is sure to meet the closed end.
    let input = format!("1 2 0 0 1000000\n0 5\n{}", "1 2 ".repeat(500_000));
    let mut child = start();
    drop(child.stdout.take());
    assert_eq!(feed(child, input.as_bytes()), Outcome::answer(""));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::OsStr;
    use std::fs::File;
    use std::os::unix::ffi::OsStrExt;

    use super::*;

    fn full_disk() -> File {
        File::options().write(true).open("/dev/full").unwrap()
    }

    #[test]
    fn an_argument_that_is_not_utf_8_prints_the_usage() {
        let outcome = run_with_stdin_open(piped(binary()).arg(OsStr::from_bytes(b"\xff")), "");
        assert_eq!(outcome, usage_error());
    }

    #[test]
    fn a_failed_read_is_an_error() {
        let output = spawn(piped(binary()).stdin(File::open("/").unwrap())).wait_with_output();
        let message = "line 1: cannot read the input: Is a directory (os error 21)";
        assert_eq!(Outcome::from(output.unwrap()), Outcome::refusal(message));
    }

    #[test]
    fn a_failed_write_is_an_error() {
        let message = "cannot write the output: No space left on device (os error 28)";
        for (args, input) in [(&[][..], INPUT), (&["--help"], "")] {
            let outcome =
                run_with_stdin_open(piped(binary()).args(args).stdout(full_disk()), input);
            assert_eq!(outcome, Outcome::refusal(message));
        }
    }

    #[test]
    fn a_failed_write_to_stderr_keeps_the_status() {
        let titled = format!("# 1 2 3 4\n{INPUT}");
        let outcome = run_with_stdin_open(piped(binary()).stderr(full_disk()), &titled);
        assert_eq!(outcome, Outcome::answer("0\n0\n5\n"));
        let outcome = run_with_stdin_open(piped(binary()).stderr(full_disk()), "1\n");
        assert_eq!(outcome.status, Some(1));
    }
}
