//! Baekjoon Online Judge 14499, Rolling the Dice: <https://www.acmicpc.net/problem/14499>
//!
//! A die rolls over a map, trades its bottom face with each cell, and shows its top face.
//!
//! The idea is to name a face by where it points now, instead of tracking how the die is turned.
//! A roll then moves four numbers one place round a ring, always in the same way:
//!
//! ```text
//!          North            east:  West  -> Top -> East  -> Bottom -> West
//!   West   Top     East     south: North -> Top -> South -> Bottom -> North
//!          South
//!          Bottom           west and north run the same rings backwards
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

Rolls a die over a map and prints its top face after each move. The input is:

  N M x y K     rows, columns, start row, start column, number of commands
  N lines       of M cells each
  K commands    1 east, 2 west, 3 north, 4 south
";

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let printed = match &args[..] {
        [] => match parse(io::stdin()) {
            Ok(puzzle) => print_lines(simulate(puzzle)),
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
    /// Where the new `[Top, Bottom, East, West, North, South]` come from, for each `Direction`.
    const ROLLS: [[Face; 6]; 4] = [
        [West, East, Top, Bottom, North, South], // east
        [East, West, Bottom, Top, North, South], // west
        [South, North, East, West, Top, Bottom], // north
        [North, South, East, West, Bottom, Top], // south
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
    // Ready-made lines, since `writeln!` would take longer than all the rest of the program.
    const DIGIT_LINES: &[u8] = b"0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n";
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
    // Unlike a `for`, `try_for_each` lets the compiler fuse this loop with the simulation.
    numbers.try_for_each(|n| match DIGIT_LINES.chunks_exact(2).nth(n as usize) {
        Some(line) => output.write_all(line),
        None => writeln!(output, "{n}"),
    })?;
    output.flush()
}

fn fail(status: u8, message: &str) -> ExitCode {
    // `eprint!` would panic if stderr cannot be written. The status still tells.
    let _ = io::stderr().write_all(message.as_bytes());
    ExitCode::from(status)
}

// ---- Input ----

/// A number's name in an error message, and the values that it may take.
type Field = (&'static str, RangeInclusive<u32>);
const HEADER: Field = ("header number", 0..=u32::MAX);
const CELL: Field = ("cell", 0..=u32::MAX);
const COMMAND: Field = ("command", 1..=4);

/// Reads as far as the end of the last command's line, so a terminal needs no end-of-file.
fn parse(input: impl Read + 'static) -> Result<Puzzle, String> {
    // `chain` makes the first end-of-file final, where a terminal would wait for more.
    let input: Box<dyn Read> = Box::new(input.chain(io::empty()));
    let one_byte_too_many = (MAX_INPUT_MIB << 20) + 1;
    let mut scanner = Scanner {
        input: BufReader::with_capacity(BUFFER_BYTES, input.take(one_byte_too_many)),
        line: 1,
        word: String::new(),
    };
    read_puzzle(&mut scanner).map_err(|cause| format!("line {}: {cause}", scanner.line))
}

/// The lists grow with the data read, so a header that claims a huge size reserves nothing.
fn read_puzzle(scanner: &mut Scanner) -> Result<Puzzle, String> {
    let [rows, cols, x, y, k] = read_header(scanner)?;
    if x >= rows || y >= cols {
        return Err(format!("the start ({x}, {y}) is off the {rows}x{cols} map"));
    }
    let all_on_one_line = !scanner.peek_word()?.is_empty();
    let cells = if all_on_one_line {
        read_map_after_header(scanner, rows.saturating_mul(cols))?
    } else {
        read_map_rows(scanner, rows, cols)?
    };
    Ok(Puzzle {
        rows,
        cols,
        start: (x, y),
        cells,
        commands: read_commands(scanner, k, all_on_one_line)?,
    })
}

/// Skips any title lines, then reads `N M x y K`.
fn read_header(scanner: &mut Scanner) -> Result<[usize; 5], String> {
    while !scanner.peek_word()?.starts_with(is_digit_or_sign) {
        if !scanner.next_line()? {
            return Err("the input ends before the header, N M x y K".to_string());
        }
    }
    let mut header = [0; 5];
    for (found, slot) in header.iter_mut().enumerate() {
        match scanner.number(HEADER)? {
            Some(number) => *slot = number as usize,
            None => return Err(format!("the header needs 5 numbers, found {found}")),
        }
    }
    Ok(header)
}

fn read_map_rows(scanner: &mut Scanner, rows: usize, cols: usize) -> Result<Vec<u32>, String> {
    let mut cells = Vec::new();
    for row in 1..=rows {
        if !scanner.next_line()? {
            return Err(format!("the input ends before map row {row} of {rows}"));
        }
        let above = cells.len();
        while let Some(cell) = scanner.number(CELL)? {
            cells.push(cell);
        }
        let found = cells.len() - above;
        if found != cols {
            let needed = counted(cols, "number");
            return Err(format!("map row {row} needs {needed}, found {found}"));
        }
    }
    Ok(cells)
}

fn read_map_after_header(scanner: &mut Scanner, size: usize) -> Result<Vec<u32>, String> {
    let mut cells = Vec::new();
    while cells.len() < size {
        cells.push(scanner.number(CELL)?.ok_or_else(|| {
            let found = 5 + cells.len();
            format!("the header needs 5 numbers, found {found} (too few for a one-line input)")
        })?);
    }
    Ok(cells)
}

fn read_commands(
    scanner: &mut Scanner,
    count: usize,
    all_on_one_line: bool,
) -> Result<Vec<Direction>, String> {
    let miscount = |found: &str| format!("expected {}, found {found}", counted(count, "command"));
    let mut commands = Vec::new();
    while commands.len() < count {
        match scanner.number(COMMAND)? {
            Some(command) => commands.push(Direction::ALL[command as usize - 1]),
            None if !all_on_one_line && scanner.next_line()? => {}
            None => return Err(miscount(&commands.len().to_string())),
        }
    }
    match scanner.peek_word()? {
        "" => Ok(commands),
        extra => Err(miscount(&format!("an extra {}", quoted(extra)))),
    }
}

/// Splits input into lines and words, and never waits for a byte that it does not need.
struct Scanner {
    input: BufReader<io::Take<Box<dyn Read>>>,
    line: usize,
    /// A word that has been peeked at and not yet taken, or nothing.
    word: String,
}

impl Scanner {
    /// Takes the next number on this line, if there is one.
    #[inline(always)] // A call for each number makes a long run a quarter slower.
    fn number(&mut self, (name, range): Field) -> Result<Option<u32>, String> {
        // Nearly every word is one digit and a space. This short path only saves time.
        if let [digit @ b'0'..=b'9', b' ', ..] = *self.input.buffer() {
            let number = u32::from(digit - b'0');
            if self.word.is_empty() && range.contains(&number) {
                self.input.consume(2);
                return Ok(Some(number));
            }
        }
        self.number_from_word((name, range))
    }

    fn number_from_word(&mut self, (name, range): Field) -> Result<Option<u32>, String> {
        let number = match self.peek_word()?.parse() {
            Ok(number) if range.contains(&number) => number,
            _ if self.word.is_empty() => return Ok(None),
            _ => {
                let expected = format!("a {name} from {} to {}", range.start(), range.end());
                return Err(format!("expected {expected}, found {}", quoted(&self.word)));
            }
        };
        self.word.clear();
        Ok(Some(number))
    }

    /// The next word on this line, or "" at the end of the line.
    fn peek_word(&mut self) -> Result<&str, String> {
        if self.word.is_empty() {
            while let Some(c) = self.next_char()? {
                if !is_space(c) {
                    self.word.push(c);
                } else if !self.word.is_empty() {
                    break;
                }
            }
        }
        Ok(&self.word)
    }

    /// Moves to the next line that is not blank. Returns false at the end of the input.
    fn next_line(&mut self) -> Result<bool, String> {
        self.word.clear();
        while self.next_char()?.is_some() {}
        while self.peek_word()?.is_empty() {
            // One line end: CR, LF or CRLF.
            self.next_byte_in(b'\r'..=b'\r')?;
            self.next_byte_in(b'\n'..=b'\n')?;
            if self.peek_byte()?.is_none() {
                return Ok(false);
            }
            self.line += 1;
        }
        Ok(true)
    }

    /// Takes the next character on this line. What is not UTF-8, such as CP949, becomes U+FFFD.
    fn next_char(&mut self) -> Result<Option<char>, String> {
        let first = match self.peek_byte()? {
            None | Some(b'\r' | b'\n') => return Ok(None),
            // No text in UTF-8 or CP949 holds these two bytes. Every input in UTF-16 does.
            Some(0x00 | 0xff) => {
                return Err("the input is UTF-16 or binary; save it as UTF-8 text".to_string())
            }
            Some(byte) => byte,
        };
        self.input.consume(1);
        if first.is_ascii() {
            return Ok(Some(char::from(first)));
        }
        // In UTF-8, the first byte's leading ones count the bytes of the character.
        let mut bytes = [first, 0, 0, 0];
        for byte in bytes.iter_mut().take(first.leading_ones() as usize).skip(1) {
            *byte = self.next_byte_in(0x80..=0xbf)?.unwrap_or(0);
        }
        let text = std::str::from_utf8(&bytes).unwrap_or("\u{fffd}");
        Ok(text.chars().next())
    }

    /// Takes the next byte only if it is in `range`.
    fn next_byte_in(&mut self, range: RangeInclusive<u8>) -> Result<Option<u8>, String> {
        let byte = self.peek_byte()?.filter(|byte| range.contains(byte));
        self.input.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    /// Fails on reaching the one byte past the size limit, which is the last that `Take` gives.
    fn peek_byte(&mut self) -> Result<Option<u8>, String> {
        if let Err(cause) = self.input.fill_buf() {
            return Err(format!("cannot read the input: {cause}"));
        }
        let unread = self.input.buffer();
        if self.input.get_ref().limit() == 0 && unread.len() <= 1 {
            return Err(format!("the input is larger than {MAX_INPUT_MIB} MiB"));
        }
        Ok(unread.first().copied())
    }
}

/// Unicode's white space, the zero-width marks that it leaves out, and the byte-order mark.
fn is_space(c: char) -> bool {
    let is_zero_width = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{180e}');
    c.is_whitespace() || is_zero_width || c == '\u{feff}'
}

/// Counts full-width digits and the typeset minus, so such a header is refused and not skipped.
fn is_digit_or_sign(c: char) -> bool {
    matches!(c, '0'..='9' | '+' | '-' | '\u{ff10}'..='\u{ff19}' | '\u{2212}')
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
