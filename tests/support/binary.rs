use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::{fmt, thread};

use super::paths;

/// How a run ended. The status is `None` after a signal.
#[derive(PartialEq, Eq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn answer(stdout: &str) -> Self {
        Outcome {
            status: Some(0),
            stdout: stdout.to_string(),
            stderr: String::new(),
        }
    }

    pub fn refusal(message: &str) -> Self {
        Outcome {
            status: Some(1),
            stdout: String::new(),
            stderr: format!("error: {message}\n"),
        }
    }

    /// Status 1, nothing on stdout, and one short printable error line on stderr.
    pub fn is_refusal(&self) -> bool {
        let line = self.stderr.strip_suffix('\n').unwrap_or_default();
        self.status == Some(1)
            && self.stdout.is_empty()
            && line.starts_with("error: ")
            && line.len() <= 300
            && !line.contains(char::is_control)
    }
}

/// Cuts a long output short, so that no failure floods the screen.
impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [out, err] = [&self.stdout, &self.stderr].map(|text| format!("{text:?}"));
        write!(
            f,
            "status {:?}, stdout {out:.400}, stderr {err:.400}",
            self.status
        )
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8(output.stderr).expect("stderr is UTF-8"),
        }
    }
}

/// A program with a pipe on each of its three streams.
pub fn piped(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped());
    command.stderr(Stdio::piped());
    command
}

pub fn spawn(command: &mut Command) -> Child {
    let child = command.spawn();
    child.unwrap_or_else(|cause| panic!("cannot start {:?}: {cause}", command.get_program()))
}

pub fn start() -> Child {
    spawn(&mut piped(paths::binary()))
}

pub fn run(input: impl AsRef<[u8]>) -> Outcome {
    feed(start(), input.as_ref())
}

/// On Linux, the program gets no more than the judge's 512 MiB, and that counts reserved memory.
pub fn start_capped() -> Child {
    if !cfg!(target_os = "linux") {
        return start();
    }
    let mut shell = piped("sh");
    shell.args(["-c", r#"ulimit -v 524288 && exec "$0""#]);
    spawn(shell.arg(paths::binary()))
}

pub fn run_capped(input: impl AsRef<[u8]>) -> Outcome {
    feed(start_capped(), input.as_ref())
}

/// Writes `input`, closes stdin, and waits.
pub fn feed(mut child: Child, input: &[u8]) -> Outcome {
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The write may fail: the program stops reading at an error or after the last command.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap().into()
    })
}
