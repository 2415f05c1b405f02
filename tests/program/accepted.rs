use crate::assertions::assert_answer;
use crate::support::example::{ANSWER, CLEAN};

#[test]
fn any_line_end_or_none_at_the_last_line() {
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let input = CLEAN.replace('\n', line_end);
        assert_answer(&input, ANSWER);
        assert_answer(input.trim_end(), ANSWER);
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
