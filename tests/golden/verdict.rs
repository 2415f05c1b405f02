//! Judges one run of a solution that may be wrong, loop, flood either stream, or crash.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::cases::Case;
use crate::excerpt::excerpt;
use crate::support::binary::piped;
use crate::support::difference::first_difference;

pub enum Verdict {
    Right,
    /// A wrong answer or a crash.
    Failed(String),
    /// Too much time or output. Later cases would only repeat the wait.
    OverLimit(String),
}

pub fn run(program: &Path, case: &Case, time_limit: Duration) -> Verdict {
    // There is room for white space at the end of each line.
    let most_bytes = 4 * case.output.len() + (64 << 10);
    let mut command = piped(program);
    command.stdin(File::open(&case.input_file).unwrap());
    // A backtrace would crowd out the end of a panic's message.
    let mut child = command.env_remove("RUST_BACKTRACE").spawn().unwrap();
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let said = thread::spawn(|| excerpt(stderr));
    let (flood, flooded) = mpsc::channel();
    let printed = thread::spawn(move || {
        let (mut capped, mut printed) = (stdout.take(most_bytes as u64), Vec::new());
        capped.read_to_end(&mut printed).unwrap();
        flood.send(capped.limit() == 0).ok();
        printed
    });

    let deadline = Instant::now() + time_limit;
    let mut ended = child.try_wait().unwrap();
    while ended.is_none() && Instant::now() < deadline && flooded.try_recv() != Ok(true) {
        thread::sleep(Duration::from_millis(1));
        ended = child.try_wait().unwrap();
    }
    child.kill().ok(); // It may have ended.
    child.wait().unwrap();

    let (printed, said) = (printed.join().unwrap(), said.join().unwrap());
    match ended {
        _ if printed.len() == most_bytes => Verdict::OverLimit(format!(
            "Too much output: stopped at {most_bytes} bytes, where the answer has {}. \
             Look for a loop that prints for ever.\n{}",
            case.output.len(),
            difference(case, &printed).unwrap_or_else(|| "The rest is white space.".to_string()),
        )),
        None => Verdict::OverLimit(format!(
            "Time limit: stopped after {} s. Look for a loop that never ends.{}",
            time_limit.as_secs_f64(),
            said.map_or("", |_| " Writing to stderr takes time too."),
        )),
        Some(status) if !status.success() => Verdict::Failed(format!(
            "Crash ({status}). Its stderr:\n    {}",
            said.as_deref().unwrap_or("(empty)"),
        )),
        Some(_) => compare(case, &printed),
    }
}

pub fn compare(case: &Case, printed: &[u8]) -> Verdict {
    match difference(case, printed) {
        Some(difference) => Verdict::Failed(format!("Wrong answer at {difference}")),
        None => Verdict::Right,
    }
}

fn difference(case: &Case, printed: &[u8]) -> Option<String> {
    let [saved, printed] = [&case.output, printed].map(String::from_utf8_lossy);
    // An `.out` file may have the same line ends, blank lines and odd spaces as an input.
    let expected = saved
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|c: char| !c.is_ascii_graphic()))
        .filter(|line| !line.is_empty());
    // Like the judge, overlook white space at the end of a line or of the output.
    first_difference(expected, printed.trim_end().lines().map(str::trim_end))
}
