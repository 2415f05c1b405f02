//! Baekjoon Online Judge 14499, Rolling the Dice: <https://www.acmicpc.net/problem/14499>
//!
//! A die rolls over a map, trades its bottom face with each cell, and shows its top face.
//!
//! The solution is `simulate` and `Dice`. The rest of the file is input and output.
//!
//! The idea is to name a face by where it points now, instead of tracking how the die is turned.
//! A roll then moves four numbers one place round a ring, always in the same way. As in
//! `Dice::ROLLS`, read `Top <- West` as "the new top comes from the west face":
//!
//! ```text
//!          North            east:  Top <- West  <- Bottom <- East  <- Top
//!   West   Top     East     west:  Top <- East  <- Bottom <- West  <- Top
//!          South            north: Top <- South <- Bottom <- North <- Top
//!          Bottom           south: Top <- North <- Bottom <- South <- Top
//! ```
//!
//! For an N x M map and K commands, time and memory are both O(N * M + K).

#![forbid(unsafe_code)]

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use Face::{Bottom, East, North, South, Top, West};

const MAX_INPUT_MIB: u64 = 64;
/// For input and for output. The standard 8 KiB makes a long run a tenth slower.
const BUFFER_BYTES: usize = 64 << 10;

const USAGE: &str = "\
usage: boj14499 < FILE
       cat FILE | boj14499

Rolls a die over a map and prints its top face after each move. The input is:

  N M x y K     rows, columns, start row, start column, number of commands
  N lines       of M cells each
  K commands    1 east, 2 west, 3 north, 4 south
";

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let printed = match &args[..] {
        [] => match parse(io::stdin()) {
            Ok((puzzle, warning)) => {
                if let Some(warning) = warning {
                    report(&format!("warning: {warning}\n"));
                }
                print_lines(simulate(puzzle))
            }
            Err(cause) => return fail(1, &format!("error: {cause}\n")),
        },
        [flag] if flag == "-h" || flag == "--help" => io::stdout().write_all(USAGE.as_bytes()),
        _ => return fail(2, USAGE),
    };
    match printed {
        // A closed pipe is no failure: its reader, such as `head`, has all that it wants.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            fail(1, &format!("error: cannot write the output: {cause}\n"))
        }
        _ => ExitCode::SUCCESS,
    }
}

// ---- The solution ----

/// A checked input: the start is on the map, and `cells` holds the whole map, row after row.
struct Puzzle {
    rows: usize,
    cols: usize,
    start: (usize, usize),
    cells: Vec<u32>,
    commands: Vec<Direction>,
}

/// The top face after each command that keeps the die on the map.
fn simulate(puzzle: Puzzle) -> impl Iterator<Item = u32> {
    let (rows, cols, mut cells) = (puzzle.rows, puzzle.cols, puzzle.cells);
    let mut position = puzzle.start;
    let mut dice = Dice::default();
    puzzle.commands.into_iter().filter_map(move |direction| {
        let (row, col) = direction.step_from(position);
        if row >= rows || col >= cols {
            return None;
        }
        position = (row, col);
        dice.roll(direction);
        dice.trade_with(&mut cells[row * cols + col]);
        Some(dice.face(Top))
    })
}

#[derive(Clone, Copy)]
enum Direction {
    East,
    West,
    North,
    South,
}

impl Direction {
    /// In the order of the commands 1 to 4.
    const ALL: [Self; 4] = [Self::East, Self::West, Self::North, Self::South];

    /// The next cell this way. A step below 0 wraps to `usize::MAX`, which is off every map.
    fn step_from(self, (row, col): (usize, usize)) -> (usize, usize) {
        // Constant arms compile to a table look-up. Sums in the arms would be a slow branch.
        let (down, right) = match self {
            Self::East => (0, 1),
            Self::West => (0, -1),
            Self::North => (-1, 0),
            Self::South => (1, 0),
        };
        let add = |index: usize, step: isize| index.wrapping_add(step as usize);
        (add(row, down), add(col, right))
    }
}

#[derive(Clone, Copy)]
enum Face {
    Top,
    Bottom,
    East,
    West,
    North,
    South,
}

/// The number on each `Face`. All six start at 0.
#[derive(Default)]
struct Dice {
    faces: [u32; 6],
}

impl Dice {
    /// Where each new face comes from, for each `Direction`.
    #[rustfmt::skip]
    const ROLLS: [[Face; 6]; 4] = [
    //   Top    Bottom East    West    North   South
        [West,  East,  Top,    Bottom, North,  South ], // east
        [East,  West,  Bottom, Top,    North,  South ], // west
        [South, North, East,   West,   Top,    Bottom], // north
        [North, South, East,   West,   Bottom, Top   ], // south
    ];

    fn face(&self, face: Face) -> u32 {
        self.faces[face as usize]
    }

    fn roll(&mut self, direction: Direction) {
        self.faces = Self::ROLLS[direction as usize].map(|from| self.face(from));
    }

    /// A zero cell gets a copy of the bottom face. Any other gives its number up to that face.
    fn trade_with(&mut self, cell: &mut u32) {
        let bottom = &mut self.faces[Bottom as usize];
        // Both arms assign both places, so this compiles to a select and not to a branch.
        (*bottom, *cell) = match *cell {
            0 => (*bottom, *bottom),
            number => (number, 0),
        };
    }
}

// ---- Output ----

fn print_lines(mut numbers: impl Iterator<Item = u32>) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
    // Unlike a `for`, `try_for_each` lets the compiler fuse this loop with the simulation.
    numbers.try_for_each(|n| {
        match n {
            0..=9 => output.write_all(&[b'0' + n as u8])?, // This arm only saves time.
            _ => write_digits(&mut output, n)?,
        }
        output.write_all(b"\n")
    })?;
    output.flush()
}

/// `write!` would make a run with long numbers about a tenth slower.
fn write_digits(output: &mut impl Write, n: u32) -> io::Result<()> {
    if n > 9 {
        write_digits(output, n / 10)?;
    }
    output.write_all(&[b'0' + (n % 10) as u8])
}

fn report(message: &str) {
    // `eprint!` would panic if stderr cannot be written.
    let _ = io::stderr().write_all(message.as_bytes());
}

fn fail(status: u8, message: &str) -> ExitCode {
    report(message);
    ExitCode::from(status)
}

// ---- Input: take the next line, split it into words, parse the words ----

/// The puzzle and a warning, if one is due, or else the reason for refusing the input.
fn parse(input: impl Read) -> Result<(Puzzle, Option<String>), String> {
    // `chain` makes the first end-of-file final, where a terminal would wait for more.
    let input = BufReader::with_capacity(BUFFER_BYTES, input.chain(io::empty()));
    let mut lines = Lines {
        input: input.take((MAX_INPUT_MIB << 20) + 1),
        line: Vec::new(),
        number: 0,
    };
    let mut warning = None;
    let puzzle = find_header(&mut lines, &mut warning).and_then(|()| read_puzzle(&mut lines));
    let line = lines.number.max(1);
    match (puzzle, warning) {
        (Ok(puzzle), warning) => Ok((puzzle, warning)),
        (Err(cause), None) => Err(format!("line {line}: {cause}")),
        (Err(cause), Some(warning)) => Err(format!("line {line}: {cause} ({warning})")),
    }
}

/// Skips titles, up to the first numeric line that starts with a digit or a sign.
fn find_header(lines: &mut Lines<impl Read>, warning: &mut Option<String>) -> Result<(), String> {
    // Full-width digits and the typeset minus count, so such a header is refused and not skipped.
    let is_digit = |c: char| matches!(c, '0'..='9' | '\u{ff10}'..='\u{ff19}');
    let is_sign = |c: char| matches!(c, '+' | '-' | '\u{2212}');
    while lines.advance()? {
        let text = String::from_utf8_lossy(&lines.line);
        let numbers = text.split(|c| !is_digit(c)).filter(|run| !run.is_empty());
        // A numeric line holds four or more numbers, or nothing but numbers.
        let is_numeric = match numbers.count() {
            0 => false,
            1..=3 => text.chars().all(|c| is_digit(c) || c.is_whitespace()),
            _ => true,
        };
        if is_numeric && text.trim().starts_with(|c| is_digit(c) || is_sign(c)) {
            return Ok(());
        }
        // This could be the header with something in front of it, so never skip it silently.
        if is_numeric && warning.is_none() {
            *warning = Some(format!("line {} was skipped as a title", lines.number));
        }
    }
    Err("the input ends before the header, N M x y K".to_string())
}

/// Reads from the header's line to the last command's. The lists grow with the data read, so a
/// header that claims a huge size reserves nothing.
fn read_puzzle(lines: &mut Lines<impl Read>) -> Result<Puzzle, String> {
    let mut words = Words(&lines.line);

    // The header.
    let mut header = [0; 5];
    for (found, slot) in header.iter_mut().enumerate() {
        match words.next_number(HEADER)? {
            Some(number) => *slot = number as usize,
            None => return Err(format!("the header needs 5 numbers, found {found}")),
        }
    }
    let [rows, cols, x, y, k] = header;
    if x >= rows || y >= cols {
        return Err(format!("the start ({x}, {y}) is off the {rows}x{cols} map"));
    }

    // The map: all of it on the header's line, or else a row on each line that is not blank.
    let size = rows.saturating_mul(cols);
    let mut cells = Vec::new();
    while cells.len() < size {
        match words.next_number(CELL)? {
            Some(cell) => cells.push(cell),
            None if cells.is_empty() => break,
            None => {
                let needed = format!("5 numbers alone or the whole {rows}x{cols} map after them");
                let found = counted(cells.len(), "cell");
                return Err(format!("the header line needs {needed}, found {found}"));
            }
        }
    }
    while cells.len() < size {
        let (above, row) = (cells.len(), cells.len() / cols + 1);
        if !lines.advance()? {
            return Err(format!("the input ends before map row {row} of {rows}"));
        }
        words = Words(&lines.line);
        while let Some(cell) = words.next_number(CELL)? {
            cells.push(cell);
        }
        let found = cells.len() - above;
        if found != 0 && found != cols {
            let needed = counted(cols, "number");
            return Err(format!("map row {row} needs {needed}, found {found}"));
        }
    }

    // The commands: what is left of this line, then as many more lines as it takes.
    let miscount = |found: String| format!("expected {}, found {found}", counted(k, "command"));
    let mut commands = Vec::new();
    while commands.len() < k {
        match words.next_number(COMMAND)? {
            Some(command) => commands.push(Direction::ALL[command as usize - 1]),
            None if lines.advance()? => words = Words(&lines.line),
            None => return Err(miscount(commands.len().to_string())),
        }
    }
    if let Some(extra) = words.next_word() {
        return Err(miscount(format!("an extra {}", quoted(extra))));
    }

    Ok(Puzzle {
        rows,
        cols,
        start: (x, y),
        cells,
        commands,
    })
}

/// The input, a line at a time. It never waits for more, so a terminal needs no end-of-file.
struct Lines<R> {
    /// Cut off one byte past the size limit.
    input: io::Take<BufReader<R>>,
    /// The current line and its line end, as UTF-8 in which every space is ASCII.
    line: Vec<u8>,
    number: usize,
}

impl<R: Read> Lines<R> {
    /// Moves to the next line. Returns false at the end of the input.
    fn advance(&mut self) -> Result<bool, String> {
        let follows_cr = self.line.ends_with(b"\r");
        self.line.clear();
        read_line(&mut self.input, &mut self.line)
            .map_err(|cause| format!("cannot read the input: {cause}"))?;
        if self.line.is_empty() {
            return Ok(false);
        }
        // The LF of a CRLF passes as a blank line with no number of its own.
        if !(follows_cr && self.line == b"\n") {
            self.number += 1;
        }
        if self.input.limit() == 0 {
            return Err(format!("the input is larger than {MAX_INPUT_MIB} MiB"));
        }
        // UTF-16 starts with this mark or has a zero byte beside each digit.
        if self.line.contains(&0) || self.line.starts_with(b"\xff\xfe") {
            return Err("the input is UTF-16 or binary; save it as UTF-8 text".to_string());
        }
        if !self.line.is_ascii() {
            let text = String::from_utf8_lossy(&self.line);
            self.line = text.chars().map(plain).collect::<String>().into_bytes();
        }
        Ok(true)
    }
}

/// Like `read_until(b'\n')`, but stops at a CR too.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let unread = input.fill_buf()?;
        // Passing over blocks with no byte as low as a line end makes a long run a tenth faster.
        let is_clear = |block: &&[u8]| block.iter().min() > Some(&b'\r');
        let clear = 16 * unread.chunks_exact(16).take_while(is_clear).count();
        let end = (clear..unread.len()).find(|&at| matches!(unread[at], b'\n' | b'\r'));
        let length = end.map_or(unread.len(), |at| at + 1);
        line.extend_from_slice(&unread[..length]);
        input.consume(length);
        if end.is_some() || length == 0 {
            return Ok(());
        }
    }
}

/// Turns Unicode's spaces, its zero-width marks and the byte-order mark into plain spaces.
fn plain(c: char) -> char {
    match c {
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        // It stands for a byte that is not UTF-8, as in CP949, and would triple a line's size.
        char::REPLACEMENT_CHARACTER => '?',
        _ => c,
    }
}

/// A number's name in an error message, and the values that it may take.
type Field = (&'static str, RangeInclusive<u32>);
const HEADER: Field = ("header number", 0..=u32::MAX);
const CELL: Field = ("cell", 0..=u32::MAX);
const COMMAND: Field = ("command", 1..=4);

/// What is left of a line.
struct Words<'a>(&'a [u8]);

impl Words<'_> {
    fn next_word(&mut self) -> Option<&str> {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let start = self.0.iter().position(|byte| !is_space(byte))?;
        let word = self.0[start..].split(is_space).next()?;
        self.0 = &self.0[start + word.len()..];
        std::str::from_utf8(word).ok()
    }

    #[inline(always)] // A call for each number makes a long run a third slower.
    fn next_number(&mut self, (name, range): Field) -> Result<Option<u32>, String> {
        // Nearly every word is one digit. This short path only saves time.
        if let [digit @ b'0'..=b'9', b' ' | b'\t'..=b'\r', rest @ ..] = self.0 {
            let number = u32::from(digit - b'0');
            if range.contains(&number) {
                self.0 = rest;
                return Ok(Some(number));
            }
        }
        let parse = |word: &str| match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                let expected = format!("a {name} from {} to {}", range.start(), range.end());
                Err(format!("expected {expected}, found {}", quoted(word)))
            }
        };
        self.next_word().map(parse).transpose()
    }
}

/// A word as an error shows it: escaped, and cut short.
fn quoted(word: &str) -> String {
    match word.char_indices().nth(20) {
        Some((cut, _)) => format!("{:?}...", &word[..cut]),
        None => format!("{word:?}"),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

// A judge's build skips this, so the pasted file needs no other.
#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;
