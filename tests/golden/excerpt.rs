use std::io::Read;

/// How Rust starts to report a panic or a stack overflow.
const CRASH: &[u8] = b"thread '";
/// How much is kept at each end.
const BYTES: usize = 400;
const LINES: usize = 5;
/// A line before a crash report keeps less at each end, so that it fits in two rows of a terminal.
const BYTES_BEFORE_CRASH: usize = 70;

/// Reads `stderr` to its end in bounded memory. Keeps the last lines before the first crash report,
/// and both ends of the rest: a panic's place is before its message, or after it in older Rust.
pub fn excerpt(mut stderr: impl Read) -> Option<String> {
    let (mut before_crash, mut kept) = (Vec::new(), Vec::new());
    while (&mut stderr).take(64 << 10).read_to_end(&mut kept).unwrap() > 0 {
        if let Some(crash @ 1..) = kept.windows(CRASH.len()).position(|bytes| bytes == CRASH) {
            before_crash = shorten(kept.drain(..crash).as_slice(), 0, BYTES_BEFORE_CRASH);
        }
        kept = shorten(&kept, LINES, BYTES);
    }
    let rest = cut(&kept, BYTES, BYTES, b" ... ");
    let text = format!("{}\n{}", printable(&before_crash), printable(&rest));
    // The solution never sees that variable, so the advice to set it would mislead.
    let is_advice = |line: &str| line.starts_with("note: run with `RUST_BACKTRACE");
    let lines: Vec<&str> = text.trim().lines().filter(|l| !is_advice(l)).collect();
    (!lines.is_empty()).then(|| lines.join("\n    "))
}

fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    text.trim()
        .replace(|c: char| c.is_control() && c != '\n', " ")
}

/// Keeps `first_lines` lines, then the last `LINES`, with `bytes` at each end of each line.
fn shorten(text: &[u8], first_lines: usize, bytes: usize) -> Vec<u8> {
    let lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let lines = cut(&lines, first_lines, LINES, &[b"...\n"]);
    let cut_line = |line: &[u8]| cut(line, bytes, bytes, b" ... ");
    lines.into_iter().flat_map(cut_line).collect()
}

/// The `first` and the `last` items, with `gap` in place of any between them.
fn cut<T: Clone>(items: &[T], first: usize, last: usize, gap: &[T]) -> Vec<T> {
    if items.len() <= first + last {
        return items.to_vec();
    }
    [&items[..first], gap, &items[items.len() - last..]].concat()
}
