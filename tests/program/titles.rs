use crate::assertions::assert_refused;
use crate::support::binary::{run, Outcome};
use crate::support::example::{ANSWER, CLEAN};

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
fn ordinary_titles_are_skipped_quietly() {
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
        "백준 14499번 주사위 굴리기 예제 입력",
        "14499번\n예제 입력 1\ncase 1",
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
    for title in [sample_input_1, number_14499, input, b"\xff", b"\xff\xfe"] {
        let shown = title.escape_ascii();
        assert_eq!(run_below(title), Outcome::answer(ANSWER), "{shown}");
    }
}

#[test]
fn a_title_with_four_numbers_or_with_five_words_and_a_digit_gets_a_warning() {
    for title in [
        "x 1 2 3 4",
        "# 1 1 0 0 0",
        "Case 1: N=4 M=2 x=0 y=0 K=8",
        "[10,20,30,40]",
        "입력 ０ １ ８ ９",
        "4 2 x y 8",
        "N M x y\u{3164}８",
    ] {
        assert_eq!(run_below(title), warned(1, ANSWER), "{title}");
    }
}

#[test]
fn only_the_first_doubtful_title_is_named() {
    let titles = "input\r\n\r\n# 1 2 3 4\r\n# 5 6 7 8";
    assert_eq!(run_below(titles), warned(3, ANSWER));
}

#[test]
fn a_refusal_names_the_first_doubtful_title_or_else_the_last_title() {
    for (titles, named) in [
        ("4 2 x y 8\n\n", 1),
        ("input\n4 2 x y 8\nmap", 2),
        ("N=4 M=2\nx=0 y=0\nK=8", 2),
        ("input\n4 2 ?\n \u{2800}", 2),
    ] {
        let cause = "the header needs 5 numbers, found 2";
        let message = format!("line 4: {cause} (line {named} was skipped as a title)");
        assert_refused(format!("{titles}\n0 2\n"), &message);
    }
}

#[test]
fn a_skipped_header_is_named_in_the_refusal() {
    let note = "(line 1 was skipped as a title)";
    for mark in ["# ", "#", "input: ", "\""] {
        let message = format!("line 2: the header needs 5 numbers, found 4 {note}");
        assert_refused(format!("{mark}{CLEAN}"), &message);
    }
    let message = format!("line 3: the input ends before the header, N M x y K {note}");
    assert_refused("// 1 1 0 0 1\n// 0\n// 1\n", &message);
}

/// On a map of five columns, the first row can pass for a header.
const BELOW_THE_HEADER: &str = "1 5 0 0 1\n0 1 2 3 4\n1\n";

#[test]
fn a_skipped_header_is_named_when_a_row_passes_for_it() {
    for (header, named) in [
        ("#2 5 1 0 1", 1),
        ("2 5 l O 1", 1),
        ("N=2 M=5\nx=1 y=0 K=1", 2),
    ] {
        let outcome = run(format!("{header}\n{BELOW_THE_HEADER}"));
        assert_eq!(outcome, warned(named, "0\n"), "{header}");
    }
}

#[test]
fn a_header_that_starts_with_a_bad_number_is_not_a_title() {
    for word in ["-2", "+", "2x", "\u{2212}2", "０", "９"] {
        let input = format!("\u{feff} {word} 5 0 0 1\n{BELOW_THE_HEADER}");
        let expected = "expected a header number from 0 to 4294967295";
        let message = format!("line 1: {expected}, found \"{word}\"");
        assert_refused(input, &message);
    }
}

#[test]
fn a_line_of_nothing_but_numbers_is_not_a_title() {
    for (line, found) in [
        ("14499", 1),
        (" 1\u{a0}2\x0b3", 3),
        ("\u{feff}1", 1),
        ("\u{200b}1", 1),
        ("1\u{2060}", 1),
        ("1\u{3000}", 1),
    ] {
        let message = format!("line 1: the header needs 5 numbers, found {found}");
        assert_eq!(run_below(line), Outcome::refusal(&message), "{line:?}");
    }
    let message = "line 1: expected a header number from 0 to 4294967295, found \"２\"";
    assert_eq!(run_below("２"), Outcome::refusal(message));
}

#[test]
fn a_filler_makes_numbers_a_title() {
    for filler in "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}".chars() {
        for title in ["_1", "14499_", "1_2 3", "\u{feff}1 _"] {
            let title = title.replace('_', &filler.to_string());
            assert_eq!(run_below(&title), Outcome::answer(ANSWER), "{title:?}");
        }
        // It counts on its own line alone.
        let refusal = Outcome::refusal("line 2: the header needs 5 numbers, found 1");
        assert_eq!(run_below(format!("{filler}\n1")), refusal);
    }
}
