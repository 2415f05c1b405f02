use std::io::Read;

/// How Rust starts to report a panic or a stack overflow.
const CRASH: &[u8] = b"thread '";
/// The runner hides `RUST_BACKTRACE` from the solution, so the advice to set it would mislead.
const ADVICE: &[u8] = b"note: run with `RUST_BACKTRACE";
const LINES: usize = 5;
/// How much is kept at each end of a line, so that it fits in two rows of a terminal.
const BYTES: usize = 70;

/// Reads `stderr` to its end in bounded memory. Keeps the last lines before the first crash report,
/// and both ends of the rest: a panic's place is before its message, or after it in older Rust.
pub fn excerpt(stderr: impl Read) -> Option<String> {
    // `shorten` drops only lines that have ended, so end the last line too: it may be blank.
    let mut stderr = stderr.chain(&b"\n"[..]);
    let (mut before_crash, mut rest) = (Vec::new(), Vec::new());
    while (&mut stderr).take(64 << 10).read_to_end(&mut rest).unwrap() > 0 {
        let crash = rest.windows(CRASH.len()).position(|bytes| bytes == CRASH);
        // Once the text before the crash is set aside, later reads find the crash at 0.
        if let Some(start) = crash.filter(|&start| start > 0) {
            // A crash report may start in the middle of a line. The line end keeps the two apart.
            before_crash = shorten(&[rest.drain(..start).as_slice(), b"\n"].concat(), 0);
        }
        rest = shorten(&rest, LINES);
    }
    // A cut may split a character. Other than a tab, a control character may upset the terminal.
    let is_unfit = |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && c != '\t');
    let text = String::from_utf8_lossy(&[before_crash, rest].concat()).into_owned();
    let lines: Vec<String> = text.lines().map(|l| l.replace(is_unfit, " ")).collect();
    (!lines.is_empty()).then(|| lines.join("\n    "))
}

/// Leaves out blank lines and the `ADVICE`, with no mark. Of the other lines, keeps the `first` and
/// the last `LINES`, with `BYTES` at each end of each. Dots mark these cuts.
fn shorten(text: &[u8], first: usize) -> Vec<u8> {
    let is_blank = |line: &[u8]| line.iter().all(u8::is_ascii_whitespace);
    let is_useful = |line: &[u8]| !is_blank(line) && !line.starts_with(ADVICE);
    let mut lines: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
    // A line that has not ended stays, as the next read may go on with it.
    lines.retain(|line| is_useful(line) || !line.ends_with(b"\n"));
    let lines = cut(&lines, first, LINES, &[b"...\n"]);
    let cut_line = |line: &[u8]| cut(line, BYTES, BYTES, b" ... ");
    lines.into_iter().flat_map(cut_line).collect()
}

/// The `first` and the `last` items, with `gap` between them, if that is shorter than `items`.
fn cut<T: Clone>(items: &[T], first: usize, last: usize, gap: &[T]) -> Vec<T> {
    if items.len() <= first + gap.len() + last {
        return items.to_vec();
    }
    [&items[..first], gap, &items[items.len() - last..]].concat()
}
