//! Judges one run of a solution that may be wrong, loop, flood either stream, grow, or crash.

use std::fs::{self, File};
use std::io::Read;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cases::Case;
use crate::excerpt::excerpt;
use crate::support::binary::spawn;
use crate::support::difference::first_difference;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

pub enum Verdict {
    Right,
    /// A wrong answer or a crash.
    Failed(String),
    /// Too much time, memory or output. Later cases would only repeat the wait.
    OverLimit(String),
}

pub fn start(solution: &mut Command, case: &Case) -> Child {
    solution.stdin(File::open(&case.input_file).unwrap());
    // A backtrace would crowd out the end of a panic's message.
    spawn(solution.env_remove("RUST_BACKTRACE"))
}

/// Lets a solution whose stdout and stderr are piped run until it ends or goes over a limit.
pub fn run(mut child: Child, case: &Case, limits: Limits) -> Verdict {
    // There is room for white space at the end of each line.
    let most_bytes = 4 * case.output.len() + (64 << 10);
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let stdout = in_background(move || read_up_to(most_bytes, stdout));
    let stderr = in_background(|| excerpt(stderr));

    let deadline = Instant::now() + limits.time;
    let (mut printed, mut said) = (None, None);
    let verdict = loop {
        printed = printed.or_else(|| stdout.try_recv().ok());
        said = said.or_else(|| stderr.try_recv().ok());
        match (child.try_wait().unwrap(), &printed, &said) {
            (_, Some(printed), _) if printed.len() == most_bytes => break flooded(case, printed),
            (Some(status), Some(printed), Some(said)) => break ended(status, case, printed, said),
            (None, ..) if kib_in_use(&child) > Some(limits.memory_mib << 10) => break grew(limits),
            _ if Instant::now() > deadline => break timed_out(limits, &mut child, &stderr),
            _ => thread::sleep(Duration::from_millis(1)),
        }
    };
    child.kill().ok(); // It may have ended.
    child.wait().unwrap();
    verdict
}

/// The thread is never joined, as a child of the solution may hold a pipe open for ever.
fn in_background<T: Send + 'static>(read: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()).ok());
    receiver
}

fn read_up_to(most_bytes: usize, pipe: impl Read) -> Vec<u8> {
    let mut read = Vec::new();
    pipe.take(most_bytes as u64).read_to_end(&mut read).unwrap();
    read
}

/// Memory that is only reserved, such as most of a large stack, does not count. Linux only.
fn kib_in_use(child: &Child) -> Option<u64> {
    let status = fs::read(format!("/proc/{}/status", child.id())).ok()?;
    let status = String::from_utf8_lossy(&status);
    let (_, rest) = status.split_once("VmRSS:")?;
    rest.split_whitespace().next()?.parse().ok()
}

fn flooded(case: &Case, printed: &[u8]) -> Verdict {
    Verdict::OverLimit(format!(
        "Too much output: stopped at {} bytes, where the answer has {}. \
         Look for a loop that prints for ever.\n{}",
        printed.len(),
        case.output.len(),
        difference(case, printed).unwrap_or_else(|| "The rest is white space.".to_string()),
    ))
}

fn grew(limits: Limits) -> Verdict {
    Verdict::OverLimit(format!(
        "Memory limit: stopped at {} MiB. Look for a list that grows for ever, or a huge array.",
        limits.memory_mib,
    ))
}

fn timed_out(limits: Limits, child: &mut Child, stderr: &Receiver<Option<String>>) -> Verdict {
    child.kill().ok(); // This closes stderr, unless another process holds it.
    let hint = match stderr.recv_timeout(Duration::from_millis(250)) {
        Ok(Some(_)) => " Writing to stderr takes time too.",
        Err(RecvTimeoutError::Timeout) => " A process that the solution started is still running.",
        _ => "",
    };
    let seconds = limits.time.as_secs_f64();
    Verdict::OverLimit(format!(
        "Time limit: stopped after {seconds} s. Look for a loop that never ends.{hint}"
    ))
}

fn ended(status: ExitStatus, case: &Case, printed: &[u8], said: &Option<String>) -> Verdict {
    if status.success() {
        return compare(case, printed, said.as_deref());
    }
    let said = said.as_deref().unwrap_or("(empty)");
    Verdict::Failed(format!("Crash ({status}). Its stderr:\n    {said}"))
}

pub fn compare(case: &Case, printed: &[u8], said: Option<&str>) -> Verdict {
    let stderr = said.map_or(String::new(), |said| format!("\nIts stderr:\n    {said}"));
    match difference(case, printed) {
        Some(difference) => Verdict::Failed(format!("Wrong answer at {difference}{stderr}")),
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
