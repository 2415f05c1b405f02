//! Where one read ends and the next begins makes no difference.

use std::io::{self, Read};

use crate::{parse, simulate};

/// Gives one byte a read, then one end-of-file. A terminal would block on any later read.
struct Trickle(std::vec::IntoIter<u8>, bool);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Trickle(bytes, has_ended) = self;
        assert!(!*has_ended, "read past the end-of-file");
        match bytes.next() {
            Some(byte) => buffer[0] = byte,
            None => *has_ended = true,
        }
        Ok(usize::from(!*has_ended))
    }
}

fn solve_trickled(text: &str) -> Result<Vec<u32>, String> {
    let (puzzle, _) = parse(Trickle(Vec::from(text).into_iter(), false))?;
    Ok(simulate(puzzle).collect())
}

#[test]
fn a_read_may_end_inside_a_number_or_a_character() {
    let text = "\u{feff}1 4 0 0 3\n0\u{a0}125\u{200b}6 7\n1 1 1";
    assert_eq!(solve_trickled(text), Ok(vec![0, 0, 125]));
}

#[test]
fn a_read_may_end_inside_a_crlf() {
    let error = "line 3: expected 2 commands, found 1".to_string();
    assert_eq!(solve_trickled("1 1 0 0 2\r\n0\r\n1\r\n"), Err(error));
}

#[test]
fn the_first_end_of_file_is_final() {
    let error = "line 3: expected 2 commands, found 1".to_string();
    assert_eq!(solve_trickled("1 1 0 0 2\n0\n1"), Err(error));
}
