//! The rules for the cases that we ship. A user's own cases need not keep them, so only
//! `cargo test -- --include-ignored` holds `tests/cases` to them.

use std::path::Path;

use crate::cases::{self, Case, Fault};
use crate::support::model::Puzzle;

const TOPICS: [&str; 6] = ["start", "move", "edge", "roll", "copy", "take"];

type Values = fn(&Puzzle) -> Vec<usize>;

/// What the judge limits, its lowest and highest value, and its values in a puzzle.
#[rustfmt::skip]
const JUDGE_LIMITS: [(&str, [usize; 2], Values); 8] = [
    ("N", [1, 20], |puzzle| vec![puzzle.map.len()]),
    ("M", [1, 20], |puzzle| vec![puzzle.map[0].len()]),
    ("x", [0, 19], |puzzle| vec![puzzle.start.0]),
    ("y", [0, 19], |puzzle| vec![puzzle.start.1]),
    ("K", [1, 1000], |puzzle| vec![puzzle.commands.len()]),
    ("a cell", [0, 9], |puzzle| puzzle.map.concat()),
    ("the answer's length", [0, 1000], |puzzle| vec![puzzle.answer().lines().count()]),
    ("a top face", [0, 9], |puzzle| puzzle.answer().lines().flat_map(str::parse).collect()),
];

pub fn faults(folder: &Path) -> Vec<Fault> {
    let mut faults = cases::check_each(folder, keeps_the_rules);
    // The README's `oj` lines run no case at all if the folder has a file such as `notes.md`.
    for name in cases::files(folder).iter().map(|file| cases::name_of(file)) {
        if !name.ends_with(".in") && !name.ends_with(".out") {
            faults.push((name, "must be NAME.in or NAME.out".to_string()));
        }
    }
    faults
}

/// A solution that is wrong only at one of these limits would pass every case.
pub fn unreached_limits(folder: &Path) -> Vec<String> {
    let mut puzzles = Vec::new();
    cases::check_each(folder, |case| {
        puzzles.extend(Puzzle::from_text(&text(&case.input)));
        Ok(())
    });
    let mut unreached = Vec::new();
    for (name, ends, values) in JUDGE_LIMITS {
        let reached: Vec<usize> = puzzles.iter().flat_map(values).collect();
        let missed = ends.iter().filter(|end| !reached.contains(end));
        unreached.extend(missed.map(|end| format!("{name} is {end}")));
    }
    unreached
}

/// Git may check the files out with CRLF.
fn text(file: &[u8]) -> String {
    String::from_utf8_lossy(file).replace("\r\n", "\n")
}

fn keeps_the_rules(case: &Case) -> Result<(), String> {
    let puzzle =
        Puzzle::from_text(&text(&case.input)).ok_or("must be legal, in the judge's layout")?;
    let (map, (row, col)) = (&puzzle.map, puzzle.start);
    let longest_side = map.len().max(map[0].len());
    let require = |is_kept: bool, rule| is_kept.then_some(()).ok_or(format!("must {rule}"));
    require(is_well_named(&case.name), "be named NN-TOPIC-...")?;
    require(longest_side <= 20, "fit in 20x20")?;
    require(map.concat().iter().all(|&n| n <= 9), "have no cell above 9")?;
    require(map[row][col] == 0, "start on a 0")?;
    require(puzzle.commands.len() <= 1000, "have at most 1000 commands")?;
    // The README's hints leave a two-digit N or M, and more than 99 commands, to `limit-` cases.
    let is_small = longest_side <= 9 && puzzle.commands.len() <= 99;
    require(
        is_small || case.name.starts_with("limit-"),
        "fit in 9x9 and 99 commands",
    )?;
    require(text(&case.output) == puzzle.answer(), "match the model")
}

fn is_well_named(name: &str) -> bool {
    match name.split('-').collect::<Vec<_>>()[..] {
        // In name order, `all-rules-` runs after the numbered cases and before `limit-`.
        ["all", "rules", _, ..] | ["example"] | ["limit", _, ..] => true,
        [rung, topic, _, ..] => {
            matches!(rung.as_bytes(), [b'0'..=b'9', b'0'..=b'9']) && TOPICS.contains(&topic)
        }
        _ => false,
    }
}
