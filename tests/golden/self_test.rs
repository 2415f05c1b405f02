//! The runner and the house rules can fail. No test here depends on `src/main.rs`.

use std::fs;
use std::io::{self, Read};
use std::panic::catch_unwind;
use std::path::Path;
use std::time::Duration;

use crate::build::build;
use crate::cases::Case;
use crate::excerpt::excerpt;
use crate::support::binary::{piped, spawn};
use crate::support::scratch::Scratch;
use crate::verdict::{self, start, Limits, Verdict};
use crate::{fail_with, house_rules, judge_each, LIMITS};

const SHORT: Limits = Limits {
    time: Duration::from_millis(50),
    ..LIMITS
};

/// The report on a solution that prints its input.
fn report(folder: Scratch) -> String {
    let judge = |case: &Case| verdict::compare(case, &case.input, None);
    judge_each(folder.path(), judge).unwrap_or_else(|report| report)
}

/// The report on a wrong answer to `input`, which is saved as `a.in`.
fn report_on_input(input: impl AsRef<[u8]>) -> String {
    let folder = Scratch::with_files(&[("a.out", "5")]);
    fs::write(folder.path().join("a.in"), input).unwrap();
    report(folder)
}

/// A Cargo project whose solution is `main.rs`.
fn project(files: &[(&str, &str)]) -> Scratch {
    let manifest = r#"
        package = { name = "boj14499", version = "1.0.0", edition = "2021" }
        bin = [{ name = "boj14499", path = "main.rs" }]
        workspace = {}
    "#;
    Scratch::with_files(&[files, &[("Cargo.toml", manifest)]].concat())
}

#[test]
fn an_older_file_that_is_moved_in_is_built() {
    let project = project(&[
        ("old.rs", "fn main() { slip }"),
        ("main.rs", "fn main() {}"),
    ]);
    let project = project.path();
    let earlier = build(project).unwrap();
    fs::rename(project.join("old.rs"), project.join("main.rs")).unwrap();
    let said = build(project).err().expect("old.rs was not built");
    assert!(said.contains("cannot find value `slip`"), "{said}");

    // In a shared folder, another test's build can make the check above pass by chance.
    let program = earlier.program.clone();
    drop(earlier);
    assert!(!program.exists(), "a later build could reuse {program:?}");
}

#[test]
#[should_panic(expected = "cannot start \"no/such/program\"")]
fn a_program_that_cannot_start_is_named() {
    spawn(&mut piped("no/such/program")).wait().unwrap();
}

#[test]
fn a_report_fails_its_test() {
    assert!(catch_unwind(|| fail_with(String::new())).is_err());
}

/// One test, so that the two checks share one build.
#[test]
fn an_unruly_solution_is_judged_rightly() {
    let project = project(&[("main.rs", include_str!("unruly.rs"))]);
    let built = build(project.path()).unwrap();
    each_verdict_can_happen(&built.program);
    a_pipe_that_stays_open_does_not_hold_up_the_verdict(&built.program);
}

/// Judges the cases `a` and `b`, which both expect their input back.
fn judge_twice(input: &str, judge: impl Fn(&Case) -> Verdict) -> Result<String, String> {
    let files = ["a.in", "a.out", "b.in", "b.out"].map(|name| (name, input));
    judge_each(Scratch::with_files(&files).path(), judge)
}

fn each_verdict_can_happen(program: &Path) {
    let report = |input: &str, limits| {
        judge_twice(input, |case| {
            let mut child = start(piped(program).env("RUST_BACKTRACE", "1"), case);
            if input == "debug loop" {
                // On a busy machine, the short limit could end before the first write.
                child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
            }
            verdict::run(child, case, limits)
        })
    };
    for right in ["debug", "wrap", "large stack", &"0\n".repeat(1 << 20)] {
        assert_eq!(report(right, LIMITS), Ok("Cases passed: 2 of 2.".into()));
    }
    let (stops, goes_on) = ("No case was run after a,", "same fault: b");
    #[rustfmt::skip]
    let failures = [
        ("wrong", LIMITS, &["Wrong answer", "\"\u{fffd}\"", "a clue", goes_on][..]),
        ("loop", SHORT, &["Time limit", "0.05 s", "never ends.\n", stops]),
        ("debug loop", SHORT, &["Time limit", "Writing to stderr takes time too.", stops]),
        #[cfg(target_os = "linux")]
        ("grow", Limits { memory_mib: 32, ..LIMITS }, &["Memory limit", "32 MiB", stops]),
        ("flood", LIMITS, &["Too much output", "printed \"0\"", stops]),
        ("exit", LIMITS, &["Crash", ": 3", "last words", goes_on]),
        ("index", LIMITS, &["Crash", "a clue\n    first 0", "0 last\n    thread", "main.rs:", "the index is 5"]),
        ("panic", LIMITS, &["Crash", "101", "main.rs:", "the cause"]),
        ("recurse", LIMITS, &["Crash", "a clue\n    thread", "overflowed its stack"]),
    ];
    for (input, limits, phrases) in failures {
        let report = report(input, limits).expect_err(input);
        let is_short = report.len() < 2000 && report.lines().count() < 30;
        let is_clear = phrases.iter().all(|phrase| report.contains(phrase));
        let is_clean = !report.contains('\x1b') && !report.contains("BACKTRACE");
        assert!(is_short && is_clear && is_clean, "{report}");
        assert_ne!(report.contains(stops), report.contains(goes_on), "{report}");
    }
}

/// A real child of the solution would be left an orphan, so a process of our own holds the pipe.
fn a_pipe_that_stays_open_does_not_hold_up_the_verdict(program: &Path) {
    for input in ["loop", "ends at once"] {
        let report = judge_twice(input, |case| {
            let mut holder = spawn(piped(program).arg("--hold-pipes"));
            let mut child = start(&mut piped(program), case);
            (child.stdout, child.stderr) = (holder.stdout.take(), holder.stderr.take());
            let verdict = verdict::run(child, case, SHORT);
            holder.kill().unwrap();
            holder.wait().unwrap();
            verdict
        });
        let report = report.unwrap_err();
        assert!(
            report.contains("Time limit") && report.contains("still running"),
            "{report}"
        );
    }
}

fn lines_shown(stderr: &str) -> Vec<String> {
    let shown = excerpt(stderr.as_bytes()).unwrap();
    shown.split("\n    ").map(str::to_string).collect()
}

#[test]
fn each_line_of_stderr_in_a_report_comes_from_one_printed_line() {
    // The lines are whole, cut, or longer than one read.
    for width in [1, 100, 1000, 100_000] {
        let line = |i: usize| format!("from {i} {} to {i}", "x".repeat(width));
        let mut shown = lines_shown(&(0..30).map(line).collect::<Vec<_>>().join("\n"));
        assert_eq!((shown.len(), shown.remove(5)), (11, "...".to_string()));
        for (shown, printed) in shown.iter().zip((0..5).chain(25..30).map(line)) {
            let is_cut = |(start, end)| printed.starts_with(start) && printed.ends_with(end);
            let is_true = *shown == printed || shown.split_once(" ... ").map_or(false, is_cut);
            assert!(is_true && shown.len() < 150, "{shown}");
        }
    }
    // Older Rust starts its crash report in the middle of a line that has not ended.
    assert_eq!(lines_shown("athread 'main'"), ["a", "thread 'main'"]);
    let cut_in_a_character = lines_shown(&"주사위".repeat(99)).concat();
    assert!(!cut_in_a_character.contains(char::REPLACEMENT_CHARACTER));
}

#[test]
fn a_report_keeps_indents_and_spends_no_line_on_a_blank_one() {
    let blanks = " \n".repeat((32 << 10) - 3); // The first read ends in the second indent.
    let stderr = format!("  ab\n{blanks}  c\n\n\td\r\n{blanks}thread 'main'\n{blanks}");
    assert_eq!(
        lines_shown(&stderr),
        ["  ab", "  c", "\td", "thread 'main'"]
    );
    assert_eq!(excerpt(blanks.as_bytes()), None);
    assert_eq!(lines_shown("a\n "), ["a"]);
}

/// Fails if one read asks for more than 1 MiB. It cannot see how much of the stream is kept.
struct SmallReadsOnly<R>(R);

impl<R: Read> Read for SmallReadsOnly<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(buffer.len() <= 1 << 20, "offered {} bytes", buffer.len());
        self.0.read(buffer)
    }
}

#[test]
fn a_flood_of_stderr_is_read_to_its_end_in_small_parts() {
    let flood = io::repeat(b'x').take(16 << 20).chain(&b"\nthe end"[..]);
    let shown = excerpt(SmallReadsOnly(flood)).unwrap();
    assert!(shown.ends_with("x\n    the end"), "{shown}");
}

#[test]
fn the_runner_fails_a_wrong_answer_but_not_an_untidy_one() {
    for (printed, saved, verdict) in [
        ("0\n5\n", "\u{feff}0 \r\n\n\u{200b}\r 5\u{a0}", "1 of 1"),
        ("0 \r\n5\n\n", "0\n5\n", "1 of 1"),
        ("0\n5\n", "0\n6\n", r#"line 2: expected "6", printed "5""#),
        ("0\n5\n", "0\n", r#"line 2: expected no line, printed "5""#),
        ("0\n", "0\n5\n", r#"line 2: expected "5", printed no line"#),
        (" 0\n", "0\n", r#"line 1: expected "0", printed " 0""#),
        ("\n0\n", "0\n", r#"line 1: expected "0", printed """#),
        ("0 5\n", "0\n5\n", r#"line 1: expected "0", printed "0 5""#),
    ] {
        let files = [("a.in", printed), ("a.out", saved), (".a.in", "")];
        let report = report(Scratch::with_files(&files));
        assert!(report.contains(verdict), "{printed:?}: {report}");
        assert!(!report.contains("stderr"), "{report}");
    }
}

#[test]
fn a_report_keeps_the_blank_lines_and_spaces_of_an_input() {
    for (input, shown) in [
        ("0", "0"),
        ("0\n", "0"),
        ("\n0\n\n", "\n0\n"),
        ("\r\n0\r\n\r\n", "\n0\n"),
        ("\r0\r\r", "\n0\n"),
        (" \t0\t \n", " \t0\t "),
        ("0\n ", "0\n "),
    ] {
        let report = report_on_input(input);
        assert_eq!(report.split_once("a.in:\n").unwrap().1, shown, "{input:?}");
    }
}

#[test]
fn a_report_names_an_input_over_300_bytes_and_does_not_print_it() {
    let longest_shown = "주".repeat(100); // Each is 3 bytes.
    let report = report_on_input(&longest_shown);
    let ending = format!("a.in:\n{longest_shown}");
    assert!(report.ends_with(&ending), "{report}");
    let report = report_on_input(longest_shown + "0");
    assert!(report.ends_with("a.in"), "{report}");
}

#[test]
fn a_report_shows_an_input_that_is_not_utf_8() {
    let report = report_on_input(b"1 \xff 2\n");
    assert!(report.ends_with("a.in:\n1 \u{fffd} 2"), "{report}");
}

#[test]
fn a_report_says_when_the_input_is_not_ascii() {
    let too_long_to_show = "0\u{a0}".repeat(999);
    for (input, is_odd) in [
        ("\u{feff}0", true),
        (&too_long_to_show, true),
        ("0\t0\r\n", false),
    ] {
        let report = report_on_input(input);
        assert_eq!(report.contains("may be invisible"), is_odd, "{report}");
        assert!(report.contains("Wrong answer"), "{report}");
    }
}

#[test]
fn the_runner_names_the_first_wrong_pairs_and_half_pairs_and_counts_the_rest() {
    for (files, first, later) in [
        ("b.in|b.out|a.in.txt|a.out.txt", "a", "b"),
        ("반례 1.2.IN|반례 1.2.OUT|B.In|b.out.TXT", "B", "반례 1.2"),
        ("a.in|a.out|a.in.txt|a.out.txt", "a", "a"),
        ("b.in|a.out|c.in|c.out|c.txt", "a.out", "b.in, c"),
        ("a.in|b.in|c.in|d.in", "a.in", "b.in, c.in, d.in"),
        (
            "a.in|b.in|c.in|d.in|e.in|f.in",
            "a.in",
            "b.in, c.in, d.in, and 2 more",
        ),
    ] {
        // Each file holds its own name, so no answer is right.
        let files: Vec<_> = files.split('|').map(|name| (name, name)).collect();
        let report = report(Scratch::with_files(&files));
        assert!(report.contains(&format!("first: {first}\n")), "{report}");
        assert!(report.ends_with(&format!("fault: {later}")), "{report}");
    }
    assert!(report(Scratch::new()).contains("no cases"));
}

#[test]
fn each_house_rule_can_be_broken() {
    let wide = |cols: usize| format!("1 {cols} 0 0 1\n0{}\n3\n", " 0".repeat(cols - 1));
    let long = |k: usize| format!("1 1 0 0 {k}\n0\n1{}\n", " 1".repeat(k - 1));
    for (file, input, rule) in [
        ("example.in", "1 1 0 0 1\n0 \n1\n", "be legal"),
        ("example.in", "1 1 0 0 1\n0\n5\n", "be legal"),
        ("01-tip-east.in", "1 1 0 0 1\n0\n1\n", "be named"),
        ("example.in", &wide(21), "fit in 20x20"),
        ("example.in", "1 2 0 0 1\n0 10\n3\n", "have no cell above 9"),
        ("example.in", "1 1 0 0 1\n7\n1\n", "start on a 0"),
        ("example.in", &long(1001), "have at most 1000 commands"),
        ("all-rules-a.in", &wide(10), "fit in 9x9 and 99 commands"),
        ("all-rules-a.in", &long(100), "fit in 9x9 and 99 commands"),
        ("example.in", "1 2 0 0 1\n0 0\n1\n", "match the model"),
        ("example.in.txt", "1 1 0 0 1\n0\n1\n", "be NAME.in"),
    ] {
        let (name, _) = file.split_once('.').unwrap();
        let folder = Scratch::with_files(&[(file, input), (&format!("{name}.out"), "")]);
        let faults = house_rules::faults(folder.path());
        assert_eq!(faults.len(), 1, "{faults:?}");
        assert!(faults[0].0.starts_with(name), "{faults:?}");
        assert!(faults[0].1.contains(rule), "{faults:?}");
    }
}

#[test]
fn each_limit_that_no_case_reaches_is_named() {
    let folder = Scratch::with_files(&[("a.in", "1 2 0 1 1\n9 0\n2\n"), ("a.out", "0\n")]);
    assert_eq!(
        house_rules::unreached_limits(folder.path()).join(", "),
        "N is 20, M is 1, M is 20, x is 19, y is 0, y is 19, K is 1000, \
         the answer's length is 0, the answer's length is 1000, a top face is 9"
    );
}
