//! Each form of input that gets an answer.

mod support;

use support::binary::{run, Outcome};
use support::example::{ANSWER, CLEAN};

#[track_caller]
fn assert_answer(input: impl AsRef<[u8]>, answer: &str) {
    let shown = String::from_utf8_lossy(input.as_ref());
    assert_eq!(run(&input), Outcome::answer(answer), "input: {shown:?}");
}

#[test]
fn any_line_end_or_none_at_the_last_line() {
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let input = CLEAN.replace('\n', line_end);
        assert_answer(&input, ANSWER);
        assert_answer(input.trim_end(), ANSWER);
    }
}

#[test]
fn a_line_of_any_length_ends_at_its_line_end() {
    for line_end in ["\n", "\r"] {
        for padding in 0..70 {
            let padded_end = " ".repeat(padding) + line_end;
            assert_answer(CLEAN.replace('\n', &padded_end), ANSWER);
        }
    }
}

#[test]
fn any_space_between_before_or_after_numbers() {
    let ascii = " \t\x0b\x0c";
    let wide = "\u{85}\u{a0}\u{1680}\u{2003}\u{2009}\u{2028}\u{202f}\u{205f}\u{3000}";
    let zero_width = "\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";
    let fillers = "\u{115f}\u{1160}\u{2800}\u{3164}\u{ffa0}";
    let spaces = [ascii, wide, zero_width, fillers].concat();
    for space in spaces.chars().map(String::from) {
        assert_answer(CLEAN.replace(' ', &space), ANSWER);
        assert_answer(CLEAN.replace(' ', &space.repeat(2)), ANSWER);
        let padded = CLEAN.replace('\n', &format!("{space}\n{space}"));
        assert_answer(space + &padded, ANSWER);
    }
}

#[test]
fn blank_lines_anywhere() {
    for blank in ["\n", "\r\n\r\n", " \t\n", "\u{200b}\n", "\u{3164}\n"] {
        let spread = CLEAN.replace('\n', &format!("\n{blank}"));
        assert_answer(format!("{blank}{spread}"), ANSWER);
    }
}

#[test]
fn a_byte_order_mark() {
    assert_answer(format!("\u{feff}{CLEAN}"), ANSWER);
}

#[test]
fn commands_over_several_lines() {
    assert_answer("2 4 0 0 6\n0 5 7 3\n0 2 0 9\n1 1 1\n\n1\n4 3\n", ANSWER);
}

#[test]
fn the_whole_input_on_one_line() {
    assert_answer(CLEAN.replace('\n', " "), ANSWER);
    assert_answer(format!("input\n{}\nend", CLEAN.replace('\n', " ")), ANSWER);
}

#[test]
fn the_map_on_the_headers_line_with_commands_below() {
    assert_answer("2 4 0 0 6 0 5 7 3 0 2 0 9\n1 1 1 1 4 3\n", ANSWER);
    assert_answer("2 4 0 0 6 0 5 7 3 0 2 0 9 1 1\n\n1 1\n4 3\n", ANSWER);
    assert_answer("1 1 0 0 1 0\n1\n", "");
}

#[test]
fn anything_on_the_lines_after_the_last_command() {
    for rest in [ANSWER.as_bytes(), CLEAN.as_bytes(), b"output", b"\0\xff"] {
        assert_answer([CLEAN.as_bytes(), rest].concat(), ANSWER);
    }
}

#[test]
fn plus_signs_and_leading_zeros() {
    assert_answer("+2 04 0 0 6\n00 +5 7 3\n0 2 0 9\n1 01 +1 1 4 3\n", ANSWER);
}

#[test]
fn no_commands() {
    for input in ["1 2 0 0 0\n0 5\n", "1 2 0 0 0\n0 5", "1 2 0 0 0 0 5\n"] {
        assert_answer(input, "");
    }
}

#[test]
fn cells_above_9() {
    let input = "1 6 0 0 5\n0 9 10 4294967295 1 1\n1 1 1 1 1\n";
    assert_answer(input, "0\n0\n9\n10\n4294967295\n");
}

#[test]
fn a_number_on_the_start_cell_counts_when_the_die_comes_back() {
    assert_answer("1 3 0 0 4\n8 0 0\n1 2 1 1\n", "0\n0\n0\n8\n");
}

#[test]
fn a_larger_map_and_more_commands() {
    let row: String = (0..=2000).map(|cell| format!("{cell} ")).collect();
    let input = format!("1 2001 0 0 2000\n{row}\n{}", "1 ".repeat(2000));
    // Rolling straight on, the top face is the one that was at the bottom two cells ago.
    let tops: String = (0..=1998).map(|cell| format!("{cell}\n")).collect();
    assert_answer(input, &format!("0\n{tops}"));
}
