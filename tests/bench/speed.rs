//! Times `main.rs` as a judge builds it: `cargo bench [-- OTHER]`.
//!
//! `OTHER` is another solution: an executable, or a `.rs` file to build in the same way. Its
//! answers must agree, and the two take turns, so that a busy machine slows both alike.

#[path = "../support/mod.rs"]
mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

use support::model::Puzzle;
use support::random::Random;
use support::{judge, scratch};

/// The side of the map, the number of commands, and the number of runs.
const WORKLOADS: [(usize, usize, usize); 4] = [
    (20, 1_000, 501),
    (20, 1_000_000, 31),
    (20, 10_000_000, 11),
    (1000, 10_000_000, 11),
];

fn main() -> ExitCode {
    // Only `cargo bench` passes the flag. `cargo test --all-targets` does not.
    let (flag, others): (Vec<_>, Vec<_>) = std::env::args_os()
        .skip(1)
        .partition(|arg| arg == "--bench");
    let outcome = match &others[..] {
        _ if flag.is_empty() => Ok(()),
        [] => bench(None),
        [other] => bench(Some(Path::new(other))),
        _ => Err("give at most one other solution".to_string()),
    };
    if let Err(cause) = outcome {
        eprintln!("error: {cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn bench(other: Option<&Path>) -> Result<(), String> {
    let other = other.map(executable).transpose()?;
    let ours = build("bench-ours", judge::SOURCE)?;
    let input = scratch::folder("bench").join("case.in");
    for (side, commands, runs) in WORKLOADS {
        let puzzle = Puzzle::random(&mut Random(1), side, side, commands);
        fs::write(&input, puzzle.text()).unwrap();
        let answer = puzzle.answer();
        let (mut our_times, mut other_times) = (Vec::new(), Vec::new());
        for _ in 0..runs {
            our_times.push(milliseconds(&ours, &input, &answer)?);
            if let Some(other) = &other {
                other_times.push(milliseconds(other, &input, &answer)?);
            }
        }
        let mut report = format!("{:7.2} ms", median(&our_times));
        if other.is_some() {
            let pairs = other_times.iter().zip(&our_times);
            let ratios: Vec<f64> = pairs.map(|(other, ours)| other / ours).collect();
            let (time, ratio) = (median(&other_times), median(&ratios));
            report += &format!("; the other {time:7.2} ms, {ratio:.2}x as long");
        }
        println!("{side:>4}x{side:<4} {commands:>8} commands: {report}");
    }
    Ok(())
}

fn executable(path: &Path) -> Result<PathBuf, String> {
    let unreadable = |cause| format!("{}: {cause}", path.display());
    if path.extension() == Some("rs".as_ref()) {
        build(
            "bench-other",
            &fs::read_to_string(path).map_err(unreadable)?,
        )
    } else {
        path.canonicalize().map_err(unreadable)
    }
}

fn build(name: &str, source: &str) -> Result<PathBuf, String> {
    let (program, compiler_said) = judge::build(name, source, "2021");
    match compiler_said.status {
        Some(0) => Ok(program),
        _ => Err(format!("the build failed:\n{}", compiler_said.stderr)),
    }
}

/// Times a whole process, from file to file, and then checks its answer.
fn milliseconds(program: &Path, input: &Path, answer: &str) -> Result<f64, String> {
    let (name, output) = (program.display(), input.with_extension("out"));
    let mut command = Command::new(program);
    command.stdin(File::open(input).unwrap());
    command.stdout(File::create(&output).unwrap());
    let start = Instant::now();
    let status = command.status().map_err(|e| format!("{name}: {e}"))?;
    let elapsed = start.elapsed();
    if !status.success() {
        return Err(format!("{name} failed on {}: {status}", input.display()));
    }
    // Like a judge, overlook white space.
    let printed = fs::read(&output).unwrap();
    let printed = String::from_utf8_lossy(&printed);
    if printed != answer && !printed.split_whitespace().eq(answer.lines()) {
        return Err(format!("{name} is wrong on {}", input.display()));
    }
    Ok(elapsed.as_secs_f64() * 1000.0)
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
