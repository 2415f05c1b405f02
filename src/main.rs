// Baekjoon Online Judge 14499, Rolling the Dice: https://www.acmicpc.net/problem/14499
//
// A die rolls over a map, trades its bottom face with each cell, and shows its top face.
// The solution is `simulate` and `Dice`. The rest of the file is input and output.
//
// The idea is to name a face by where it points now, instead of tracking how the die is turned.
// A roll then moves four numbers one place round a ring, always in the same way.
// Read `Top <- West` as "the new top comes from the west face":
//
//            North            east:  Top <- West  <- Bottom <- East  <- Top
//     West   Top     East     west:  Top <- East  <- Bottom <- West  <- Top
//            South            north: Top <- South <- Bottom <- North <- Top
//            Bottom           south: Top <- North <- Bottom <- South <- Top
//
// For an N x M map and K commands, time and memory are both O(N * M + K).

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::RangeInclusive;
use std::process::ExitCode;

use Face::{Bottom, East, North, South, Top, West};

fn main() -> ExitCode {
    if std::env::args_os().len() > 1 {
        return show_usage();
    }
    match parse(io::stdin()) {
        Ok(puzzle) => finish(print_lines(simulate(puzzle))),
        Err(cause) => fail(&cause),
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

/// For output and for input. It is larger than the standard one, to save system calls.
const BUFFER_BYTES: usize = 64 << 10;

const USAGE: &str = "\
usage: boj14499 < FILE
       cat FILE | boj14499

Rolls a die over a map and prints its top face after each move. The input is:

  N M x y K     rows, columns, start row, start column, number of commands
  N lines       of M cells each
  K commands    1 east, 2 west, 3 north, 4 south
";

fn print_lines(numbers: impl Iterator<Item = u32>) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
    for number in numbers {
        match number {
            0..=9 => output.write_all(&[b'0' + number as u8])?, // This arm only saves time.
            _ => write!(output, "{number}")?,
        }
        output.write_all(b"\n")?;
    }
    output.flush()
}

fn show_usage() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    if args == ["-h"] || args == ["--help"] {
        return finish(io::stdout().write_all(USAGE.as_bytes()));
    }
    report(USAGE);
    ExitCode::from(2)
}

fn finish(printed: io::Result<()>) -> ExitCode {
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        // The pipe's reader, such as `head`, has all that it wants.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(cause) => fail(&format!("cannot write the output: {cause}")),
    }
}

fn fail(cause: &str) -> ExitCode {
    report(&format!("error: {cause}\n"));
    ExitCode::FAILURE
}

fn report(message: &str) {
    // `eprint!` would panic if stderr cannot be written.
    let _ = io::stderr().write_all(message.as_bytes());
}

// ---- Input: titles, the header, the map, the commands ----

/// A number's name in an error message, and the values that it may take.
type Field = (&'static str, RangeInclusive<u32>);
const HEADER: Field = ("header number", 0..=u32::MAX);
const CELL: Field = ("cell", 0..=u32::MAX);
const COMMAND: Field = ("command", 1..=4);

/// The puzzle, or the reason for refusing the input. Warns on stderr of a doubtful title.
fn parse(input: impl Read) -> Result<Puzzle, String> {
    // `chain` makes the first end-of-file final, where a terminal would wait for more.
    let mut reader = Reader::new(input.chain(io::empty()));
    let mut titles = Titles::default();
    let puzzle = find_header(&mut reader, &mut titles).and_then(|()| read_puzzle(&mut reader));
    let skipped = |line| format!("line {line} was skipped as a title");
    if let (Ok(_), Some(title)) = (&puzzle, titles.first_doubtful) {
        report(&format!("warning: {}\n", skipped(title)));
    }
    let line = reader.line_number.max(1);
    puzzle.map_err(|cause| match titles.first_doubtful.or(titles.last) {
        Some(title) => format!("line {line}: {cause} ({})", skipped(title)),
        None => format!("line {line}: {cause}"),
    })
}

/// The line numbers of skipped titles. A doubtful one may be a damaged header, like `4 2 x y 8`.
#[derive(Default)]
struct Titles {
    first_doubtful: Option<usize>,
    last: Option<usize>,
}

/// Moves to the first line that starts with a digit or a sign, and holds four or more numbers or
/// nothing but numbers. Each line above it is a title, unless it is blank.
fn find_header(reader: &mut Reader<impl Read>, titles: &mut Titles) -> Result<(), String> {
    // Full-width digits and the typeset minus count, so such a header is refused and not skipped.
    let is_digit = |c: char| matches!(c, '0'..='9' | '\u{ff10}'..='\u{ff19}');
    let is_sign = |c: char| matches!(c, '+' | '-' | '\u{2212}');
    let mut numbers_in_titles = 0;
    while reader.next_line()? {
        let text = decode(&reader.line);
        let runs = text.split(|c| !is_digit(c));
        let numbers = runs.filter(|run| !run.is_empty()).count();
        let has_text = reader.had_filler || text.contains(|c| !is_digit(c) && !c.is_whitespace());
        let is_numeric = numbers >= 4 || !has_text;
        if is_numeric && text.trim().starts_with(|c| is_digit(c) || is_sign(c)) {
            return Ok(());
        }
        let words = text.split_whitespace().count();
        if words > 0 {
            titles.last = Some(reader.line_number);
        }
        // A damaged header keeps its five words, or most of its numbers on one line or several.
        numbers_in_titles += numbers;
        if (words == 5 && numbers > 0) || numbers_in_titles >= 4 {
            titles.first_doubtful.get_or_insert(reader.line_number);
        }
    }
    Err("the input ends before the header, N M x y K".to_string())
}

/// The lists grow with the data read, so a header that claims a huge size reserves nothing.
fn read_puzzle(reader: &mut Reader<impl Read>) -> Result<Puzzle, String> {
    let [rows, cols, x, y, k] = read_header(reader)?;
    if x >= rows || y >= cols {
        return Err(format!("the start ({x}, {y}) is off the {rows}x{cols} map"));
    }
    Ok(Puzzle {
        rows,
        cols,
        start: (x, y),
        cells: read_map(reader, rows, cols)?,
        commands: read_commands(reader, k)?,
    })
}

fn read_header(reader: &mut Reader<impl Read>) -> Result<[usize; 5], String> {
    let mut header = [0; 5];
    for (found, slot) in header.iter_mut().enumerate() {
        match reader.next_number(HEADER)? {
            Some(number) => *slot = number as usize,
            None => return Err(format!("the header needs 5 numbers, found {found}")),
        }
    }
    Ok(header)
}

/// All of the map is on the header's line, or else a row is on each line that is not blank.
fn read_map(reader: &mut Reader<impl Read>, rows: usize, cols: usize) -> Result<Vec<u32>, String> {
    let size = rows.saturating_mul(cols);
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_number(CELL)? {
        cells.push(cell);
        if cells.len() == size {
            return Ok(cells);
        }
    }
    if !cells.is_empty() {
        let needed = format!("5 numbers alone or the whole {rows}x{cols} map after them");
        let found = counted(cells.len(), "cell");
        return Err(format!("the header line needs {needed}, found {found}"));
    }
    while cells.len() < size {
        let (above, row) = (cells.len(), cells.len() / cols + 1);
        if !reader.next_line()? {
            return Err(format!("the input ends before map row {row} of {rows}"));
        }
        while let Some(cell) = reader.next_number(CELL)? {
            cells.push(cell);
        }
        let found = cells.len() - above;
        if found != 0 && found != cols {
            let needed = counted(cols, "number");
            return Err(format!("map row {row} needs {needed}, found {found}"));
        }
    }
    Ok(cells)
}

/// Reads what is left of this line, then as many more lines as it takes.
fn read_commands(reader: &mut Reader<impl Read>, k: usize) -> Result<Vec<Direction>, String> {
    let miscount = |found: String| format!("expected {}, found {found}", counted(k, "command"));
    let mut commands = Vec::new();
    while commands.len() < k {
        match reader.next_number(COMMAND)? {
            Some(command) => commands.push(Direction::ALL[command as usize - 1]),
            None if reader.next_line()? => {}
            None => return Err(miscount(commands.len().to_string())),
        }
    }
    match reader.next_word() {
        Some(extra) => Err(miscount(format!("an extra {}", quoted(&extra)))),
        None => Ok(commands),
    }
}

// ---- The reader: take the next line, split it into words, parse the words ----

const MAX_INPUT_MIB: u64 = 64;
/// The Hangul fillers and the blank Braille pattern. They are spaces, but can make a line a title.
const FILLERS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}', '\u{2800}'];

/// Waits for the end of the current line and no further, so a terminal needs no end-of-file.
struct Reader<R> {
    /// Cut off one byte past the size limit.
    input: io::Take<BufReader<R>>,
    /// The current line and its line end, as UTF-8 in which every space is ASCII.
    line: Vec<u8>,
    /// Whether one of those spaces was a filler.
    had_filler: bool,
    line_number: usize,
    /// How many bytes of the line have been taken.
    taken: usize,
}

impl<R: Read> Reader<R> {
    fn new(input: R) -> Self {
        Reader {
            input: BufReader::with_capacity(BUFFER_BYTES, input).take((MAX_INPUT_MIB << 20) + 1),
            line: Vec::new(),
            had_filler: false,
            line_number: 0,
            taken: 0,
        }
    }

    /// Moves to the next line. Returns false at the end of the input.
    fn next_line(&mut self) -> Result<bool, String> {
        let follows_cr = self.line.ends_with(b"\r");
        self.line.clear();
        self.had_filler = false;
        self.taken = 0;
        read_line(&mut self.input, &mut self.line)
            .map_err(|cause| format!("cannot read the input: {cause}"))?;
        if self.line.is_empty() {
            return Ok(false);
        }
        // The LF of a CRLF passes as a blank line with no number of its own.
        if !(follows_cr && self.line == b"\n") {
            self.line_number += 1;
        }
        if self.input.limit() == 0 {
            return Err(format!("the input is larger than {MAX_INPUT_MIB} MiB"));
        }
        // UTF-16 has a zero byte beside each digit.
        if self.line.contains(&0) {
            return Err("the input is UTF-16 or binary; save it as UTF-8 text".to_string());
        }
        if !self.line.is_ascii() {
            self.make_spaces_ascii();
        }
        Ok(true)
    }

    fn make_spaces_ascii(&mut self) {
        // Decoding can triple a line. Keeping the original, or a `replace`, could exceed 512 MiB.
        let text = decode(&std::mem::take(&mut self.line)).into_owned();
        let mut plain = String::with_capacity(text.len());
        plain.extend(text.chars().map(|c| if is_odd_space(c) { ' ' } else { c }));
        self.line = plain.into_bytes();
        self.had_filler = text.contains(FILLERS);
    }

    /// Takes the next word on this line, if there is one.
    fn next_word(&mut self) -> Option<Cow<'_, str>> {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let rest = &self.line[self.taken..];
        let start = rest.iter().position(|byte| !is_space(byte))?;
        let word = rest[start..].split(is_space).next()?;
        self.taken += start + word.len();
        Some(decode(word))
    }

    /// Takes the next number on this line, if there is one.
    #[inline(always)] // This saves a call for each number.
    fn next_number(&mut self, (name, range): Field) -> Result<Option<u32>, String> {
        // Nearly every word is one digit. This short path only saves time.
        if let [digit @ b'0'..=b'9', b' ' | b'\t'..=b'\r', ..] = self.line[self.taken..] {
            let number = u32::from(digit - b'0');
            if range.contains(&number) {
                self.taken += 2;
                return Ok(Some(number));
            }
        }
        let parse = |word: Cow<str>| parse_number(&word, (name, range));
        self.next_word().map(parse).transpose()
    }
}

/// Like `read_until(b'\n')`, but stops at a CR too.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let unread = match input.fill_buf() {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            unread => unread?,
        };
        let end = unread.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = end.map_or(unread.len(), |at| at + 1);
        line.extend_from_slice(&unread[..length]);
        input.consume(length);
        if end.is_some() || length == 0 {
            return Ok(());
        }
    }
}

/// Bytes that are not UTF-8, as in CP949, become U+FFFD.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

fn is_odd_space(c: char) -> bool {
    match c {
        // Zero-width marks and the byte-order mark.
        '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => true,
        _ => FILLERS.contains(&c) || (c.is_whitespace() && !c.is_ascii()),
    }
}

fn parse_number(word: &str, (name, range): Field) -> Result<u32, String> {
    match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            let expected = format!("a {name} from {} to {}", range.start(), range.end());
            Err(format!("expected {expected}, found {}", quoted(word)))
        }
    }
}

/// A word as an error shows it: escaped, cut short, and with advice if its encoding is at fault.
fn quoted(word: &str) -> String {
    let start: String = word.chars().take(20).collect();
    let mut shown = format!("{start:?}");
    if start != word {
        shown += "...";
    }
    if word.contains(char::REPLACEMENT_CHARACTER) {
        shown += "; save the input as UTF-8";
    }
    shown
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
