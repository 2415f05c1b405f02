//! The usual contest solution, for the benchmark to race. It trusts its input.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|word| word.parse::<usize>().unwrap());
    let [rows, cols, mut row, mut col, k] = [(); 5].map(|()| numbers.next().unwrap());
    let mut map: Vec<Vec<usize>> = (0..rows)
        .map(|_| numbers.by_ref().take(cols).collect())
        .collect();

    let mut output = BufWriter::new(io::stdout().lock());
    let [mut top, mut bottom, mut east, mut west, mut north, mut south] = [0; 6];
    for command in numbers.take(k) {
        if command == 1 && col + 1 < cols {
            col += 1;
            (top, east, bottom, west) = (west, top, east, bottom);
        } else if command == 2 && col > 0 {
            col -= 1;
            (top, west, bottom, east) = (east, top, west, bottom);
        } else if command == 3 && row > 0 {
            row -= 1;
            (top, north, bottom, south) = (south, top, north, bottom);
        } else if command == 4 && row + 1 < rows {
            row += 1;
            (top, south, bottom, north) = (north, top, south, bottom);
        } else {
            continue;
        }
        if map[row][col] == 0 {
            map[row][col] = bottom;
        } else {
            bottom = map[row][col];
            map[row][col] = 0;
        }
        writeln!(output, "{top}")?;
    }
    output.flush()
}
