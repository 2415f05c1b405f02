use crate::assertions::assert_refused;
use crate::support::binary::{run_capped, Outcome};

#[test]
fn no_header() {
    let cause = "the input ends before the header, N M x y K";
    assert_refused("", &format!("line 1: {cause}"));
    assert_refused("\u{feff} \n\n", &format!("line 2: {cause}"));
    let message = format!("line 3: {cause} (line 2 was skipped as a title)");
    assert_refused("only\ntitles\n\n", &message);
}

#[test]
fn a_short_header() {
    let cause = "line 1: the header needs 5 numbers, found";
    assert_refused("1\n1 1 0 0 1\n0\n1\n", &format!("{cause} 1"));
    assert_refused("1 1 0 0\n1\n0\n1\n", &format!("{cause} 4"));
}

#[test]
fn a_header_line_with_part_of_the_map() {
    let cause = "line 1: the header line needs 5 numbers alone or the whole 2x2 map after them";
    for (cells, found) in [("7", "1 cell"), ("0 5", "2 cells"), ("0 5 6", "3 cells")] {
        let input = format!("2 2 0 0 1 {cells}\n6 7\n1\n");
        assert_refused(input, &format!("{cause}, found {found}"));
    }
}

#[test]
fn a_start_off_the_map() {
    assert_refused("2 3 2 0 1", "line 1: the start (2, 0) is off the 2x3 map");
    assert_refused("2 3 0 3 1", "line 1: the start (0, 3) is off the 2x3 map");
    assert_refused("0 3 0 0 1", "line 1: the start (0, 0) is off the 0x3 map");
    assert_refused("2 0 0 0 1", "line 1: the start (0, 0) is off the 2x0 map");
}

#[test]
fn a_short_long_or_missing_row() {
    let short = "line 2: map row 1 needs 2 numbers, found 1";
    assert_refused("2 2 0 0 1\n0\n1 2 3\n1\n", short);
    let long = "line 3: map row 2 needs 1 number, found 2";
    assert_refused("2 1 0 0 1\n0\n5 4\n", long);
    let missing = "line 2: the input ends before map row 2 of 3";
    assert_refused("3 2 0 0 1\n0 1\n", missing);
}

#[test]
fn a_header_that_claims_more_than_memory_holds() {
    let most = u32::MAX;
    let map = format!("5 numbers alone or the whole {most}x{most} map after them");
    for (input, message) in [
        (
            format!("{most} {most} 0 0 1\n0 1\n"),
            format!("line 2: map row 1 needs {most} numbers, found 2"),
        ),
        (
            format!("{most} {most} 0 0 1 0 1\n"),
            format!("line 1: the header line needs {map}, found 2 cells"),
        ),
        (
            format!("1 1 0 0 {most}\n0\n1 2\n"),
            format!("line 3: expected {most} commands, found 2"),
        ),
    ] {
        assert_eq!(run_capped(input), Outcome::refusal(&message));
    }
}

const BAD_CELL: &str = "line 2: expected a cell from 0 to 4294967295, found";

#[test]
fn a_cell_that_is_not_a_number_in_range() {
    for word in ["B", "/", ":", "-1", "1.5", "1,", "4294967296", "칠", "🎲"] {
        let input = format!("1 3 0 0 1\n0 {word} 2\n1\n");
        assert_refused(input, &format!("{BAD_CELL} \"{word}\""));
    }
}

#[test]
fn a_quoted_word_is_escaped_and_cut_short() {
    let assert_shown = |word: &[u8], shown: &str| {
        let input = [b"1 1 0 0 0\n", word].concat();
        assert_refused(input, &format!("{BAD_CELL} {shown}"));
    };
    assert_shown(b"\x1b[2J", r#""\u{1b}[2J""#);
    assert_shown("1\u{202e}".as_bytes(), r#""1\u{202e}""#);
    let twenty = "가".repeat(20);
    assert_shown(twenty.as_bytes(), &format!("\"{twenty}\""));
    assert_shown(twenty.repeat(9).as_bytes(), &format!("\"{twenty}\"..."));
}

#[test]
fn a_command_other_than_1_to_4() {
    for word in ["0", "5", "11", "-1", "E"] {
        let message = format!("line 3: expected a command from 1 to 4, found \"{word}\"");
        assert_refused(format!("1 2 0 0 3\n0 5\n1 {word} 2\n"), &message);
        assert_refused(format!("1 2 0 0 3\n0 5\n1 2 {word}\n"), &message);
    }
}

#[test]
fn too_few_commands() {
    let cause = "expected 3 commands, found";
    assert_refused("1 2 0 0 3\n0 5\n", &format!("line 2: {cause} 0"));
    assert_refused("1 2 0 0 3\n0 5\n1\n2\n", &format!("line 4: {cause} 2"));
    assert_refused("1 2 0 0 3 0 5 1\n2\n", &format!("line 2: {cause} 2"));
}

#[test]
fn more_on_the_line_of_the_last_command() {
    for (input, line, k, extra) in [
        ("1 2 0 0 2\n0 5\n1\n2 3 4\n", 4, 2, "3"),
        ("1 2 0 0 2 0 5 1\n2 3\n", 2, 2, "3"),
        ("1 2 0 0 0 0 5 end\n", 1, 0, "end"),
    ] {
        let message = format!("line {line}: expected {k} commands, found an extra \"{extra}\"");
        assert_refused(input, &message);
    }
}

#[test]
fn line_numbers_count_titles_and_blank_lines_with_any_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        let input = "\ntitle\n2 2 0 0 1\n\n \n0 1\n2\n1\n".replace('\n', line_end);
        let message = "line 7: map row 2 needs 2 numbers, found 1 (line 2 was skipped as a title)";
        assert_refused(input, message);
    }
}

#[test]
fn only_a_word_with_a_replacement_character_gets_advice() {
    let assert_advised = |input: &[u8], cause: &str, shown: &str| {
        assert_refused(input, &format!("{cause} {shown}; save the input as UTF-8"));
    };
    // A1 A1 is the full-width space of CP949.
    let header = "line 1: expected a header number from 0 to 4294967295, found";
    assert_advised(b"1\xa1\xa12 0 0 2\n", header, "\"1��2\"");
    assert_advised(b"1 2 0 0 2\n0\xa1\xa15\n", BAD_CELL, "\"0��5\"");
    let command = "line 3: expected a command from 1 to 4, found";
    assert_advised(b"1 2 0 0 2\n0 5\n2\xa1\xa11\n", command, "\"2��1\"");
    let extra = "line 3: expected 2 commands, found an extra";
    assert_advised(b"1 2 0 0 2\n0 5\n2 1 \xa1\xa1\n", extra, "\"��\"");
    let cut_short = "\"12345678901234567890\"...";
    assert_advised(b"1 1 0 0 0\n12345678901234567890\xff", BAD_CELL, cut_short);
    assert_advised("1 1 0 0 0\n\u{fffd}\n".as_bytes(), BAD_CELL, "\"\u{fffd}\"");

    assert_refused(b"1 2 0 0 0\n? \xa1\n", &format!("{BAD_CELL} \"?\""));
}

#[test]
fn utf_16_in_either_byte_order_with_or_without_its_mark() {
    let cause = "the input is UTF-16 or binary; save it as UTF-8 text";
    let encode = |start: &str, to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        let text = format!("{start}1 2 0 0 1\n0 5\n1\n");
        text.encode_utf16().flat_map(to_bytes).collect()
    };
    for start in ["", "\u{feff}", "\u{feff}예제 입력 1\n", "예제 입력 1\n"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_refused(encode(start, to_bytes), &format!("line 1: {cause}"));
        }
    }
    // This title has no zero byte until its LF, whose zero comes before or after it.
    let title = "\u{feff}입력\n";
    assert_refused(encode(title, u16::to_be_bytes), &format!("line 1: {cause}"));
    let message = format!("line 2: {cause} (line 1 was skipped as a title)");
    assert_refused(encode(title, u16::to_le_bytes), &message);
}
