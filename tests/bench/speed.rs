//! Races `main.rs`, as a judge builds it, against another solution: `cargo bench [-- OTHER]`.
//!
//! `OTHER` is an executable, or a `.rs` file to build in the same way; the default is
//! `conventional.rs`. Both must be right, and they take turns, so that a busy machine slows both.

#[allow(dead_code)] // It is a program of its own, named here so that it is formatted and linted.
mod conventional;
#[path = "../support/mod.rs"]
mod support;
mod workloads;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use support::scratch::Scratch;
use support::{judge, paths};
use workloads::Workload;

const CONVENTIONAL: &str = "tests/bench/conventional.rs";

fn main() -> ExitCode {
    // Only `cargo bench` passes the flag. `cargo test --all-targets` does not.
    let (flag, others): (Vec<_>, Vec<_>) = std::env::args_os()
        .skip(1)
        .partition(|arg| arg == "--bench");
    let outcome = match &others[..] {
        _ if flag.is_empty() => Ok(()),
        [] => bench(Path::new(CONVENTIONAL)),
        [other] => bench(Path::new(other)),
        _ => Err("give at most one other solution".to_string()),
    };
    if let Err(cause) = outcome {
        eprintln!("error: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn bench(other: &Path) -> Result<(), String> {
    let [our_folder, other_folder, case_folder] = [(); 3].map(|()| Scratch::new());
    let ours = Path::new("src/main.rs");
    let other_program = executable(other, &other_folder)?;
    let our_program = executable(ours, &our_folder)?;
    let input = case_folder.path().join("case.in");
    for workload in workloads::all() {
        let (text, answer) = workload.case();
        fs::write(&input, text).unwrap();
        let time = |name: &Path, program: &Path| {
            milliseconds(program, &input, &answer)
                .map_err(|fault| report_fault(name, &fault, &input, &workload))
        };
        let (mut our_times, mut other_times) = (Vec::new(), Vec::new());
        for _ in 0..workload.runs {
            our_times.push(time(ours, &our_program)?);
            other_times.push(time(other, &other_program)?);
        }
        let pairs = other_times.iter().zip(&our_times);
        let ratios: Vec<f64> = pairs.map(|(other, ours)| other / ours).collect();
        let printed = writeln!(
            io::stdout(),
            "{}: {:7.2} ms; the other {:7.2} ms, {:.2}x as long{}",
            workload.size(),
            median(&our_times),
            median(&other_times),
            median(&ratios),
            workload.remark(),
        );
        match printed {
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => break,
            printed => printed.map_err(|cause| format!("cannot write the output: {cause}"))?,
        }
    }
    Ok(())
}

/// Builds a `.rs` file in `folder`. Any other file is taken to be an executable already.
fn executable(path: &Path, folder: &Scratch) -> Result<PathBuf, String> {
    let unreadable = |cause| format!("{}: {cause}", path.display());
    if path.extension() != Some("rs".as_ref()) {
        return path.canonicalize().map_err(unreadable);
    }
    let source = fs::read_to_string(path).map_err(unreadable)?;
    let (program, compiler_said) = judge::build(folder.path(), &source, "2021");
    match compiler_said.status {
        Some(0) => Ok(program),
        _ => Err(format!("the build failed:\n{}", compiler_said.stderr)),
    }
}

/// Times a whole process, from file to file, and then checks its answer.
fn milliseconds(program: &Path, input: &Path, answer: &str) -> Result<f64, String> {
    let output = input.with_extension("out");
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap());
    command.stdout(File::create(&output).unwrap());
    let start = Instant::now();
    let status = command.status();
    let elapsed = start.elapsed();
    match status {
        Err(cause) => return Err(format!("could not start ({cause})")),
        Ok(status) if !status.success() => return Err(format!("failed ({status})")),
        Ok(_) => {}
    }
    // Like a judge, overlook white space.
    let printed = fs::read(&output).unwrap();
    let printed = String::from_utf8_lossy(&printed);
    if printed != answer && !printed.split_whitespace().eq(answer.lines()) {
        return Err("is wrong".to_string());
    }
    Ok(elapsed.as_secs_f64() * 1000.0)
}

/// Moves the input out of its scratch folder, so that the fault can be tried again.
fn report_fault(name: &Path, fault: &str, input: &Path, workload: &Workload) -> String {
    let kept = paths::test_folder().join("bench-fault.in");
    fs::rename(input, &kept).unwrap();
    let mut report = format!("{} {fault} on {}", name.display(), kept.display());
    if workload.is_past_the_judges_limits() {
        report += "; that input is past the judge's limits, so the solution may still pass";
    }
    report
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
