use std::io::Read;

/// How Rust starts to report a panic or a stack overflow.
const CRASH: &[u8] = b"thread '";
/// How much is kept at each end.
const BYTES: usize = 400;
const LINES: usize = 5;

/// Reads `stderr` to its end in bounded memory. Drops what came before the first crash report,
/// and the middle of the rest: a panic's place is before its message, or after it in older Rust.
pub fn excerpt(mut stderr: impl Read) -> Option<String> {
    let mut kept = Vec::new();
    while (&mut stderr).take(64 << 10).read_to_end(&mut kept).unwrap() > 0 {
        let crash = kept.windows(CRASH.len()).position(|bytes| bytes == CRASH);
        kept.drain(..crash.unwrap_or(0));
        if kept.len() > 2 * BYTES {
            kept.splice(BYTES..kept.len() - BYTES, *b" ... ");
        }
    }
    let text = String::from_utf8_lossy(&kept).replace(|c: char| c.is_control() && c != '\n', " ");
    // The solution never sees that variable, so the advice to set it would mislead.
    let is_advice = |line: &str| line.starts_with("note: run with `RUST_BACKTRACE");
    let mut lines: Vec<&str> = text
        .trim()
        .lines()
        .filter(|line| !is_advice(line))
        .collect();
    if lines.len() > 2 * LINES {
        lines.splice(LINES..lines.len() - LINES, ["..."]);
    }
    (!lines.is_empty()).then(|| lines.join("\n    "))
}
