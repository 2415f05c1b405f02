use std::io::{self, Read};

use crate::{parse, simulate};

/// Gives these results, one a read. A terminal would block on any read after its end-of-file.
struct Reads<'a>(std::vec::IntoIter<io::Result<&'a [u8]>>);

impl Read for Reads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut bytes = self.0.next().expect("read past the end-of-file")?;
        bytes.read(buffer)
    }
}

fn solve(reads: Vec<io::Result<&[u8]>>) -> Result<Vec<u32>, String> {
    Ok(simulate(parse(Reads(reads.into_iter()))?).collect())
}

/// One byte a read, then one end-of-file.
fn trickle(text: &str) -> Vec<io::Result<&[u8]>> {
    text.as_bytes().chunks(1).chain([&[][..]]).map(Ok).collect()
}

#[test]
fn a_read_may_end_inside_a_number_or_a_character() {
    let text = "\u{feff}1 4 0 0 3\n0\u{a0}125\u{200b}6 7\n1 1 1";
    assert_eq!(solve(trickle(text)), Ok(vec![0, 0, 125]));
}

#[test]
fn a_read_may_end_inside_a_crlf_and_the_first_end_of_file_is_final() {
    for text in ["1 1 0 0 2\r\n0\r\n1\r\n", "1 1 0 0 2\n0\n1"] {
        let error = "line 3: expected 2 commands, found 1".to_string();
        assert_eq!(solve(trickle(text)), Err(error));
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let text = "1 4 0 0 3\n0 125 6 7\n1 1 1";
    for at in 0..=text.len() {
        let mut reads = trickle(text);
        reads.insert(at, Err(io::ErrorKind::Interrupted.into()));
        assert_eq!(solve(reads), Ok(vec![0, 0, 125]), "before byte {at}");
    }
}
