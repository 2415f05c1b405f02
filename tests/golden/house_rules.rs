//! The rules for the cases that we ship. A user's own cases need not keep them, so only
//! `cargo test -- --include-ignored` holds `tests/cases` to them.

use std::path::Path;

use crate::cases::{self, Case};
use crate::support::example::{ANSWER, CLEAN};
use crate::support::model::Puzzle;
use crate::support::scratch::Scratch;
use crate::{assert_no_faults, GOLDEN_FOLDER};

const TOPICS: [&str; 6] = ["start", "move", "edge", "roll", "copy", "take"];

#[test]
#[ignore = "binds only the cases that we ship"]
fn the_shipped_cases_keep_the_house_rules() {
    assert_no_faults(&faults(Path::new(GOLDEN_FOLDER)));
}

fn faults(folder: &Path) -> Vec<String> {
    let mut faults = cases::check_each(folder, keeps_the_rules);
    // `oj test -d` stops at a stray file.
    for file in cases::files(folder).unwrap() {
        if !cases::is_half_of_a_pair(&file) {
            let name = cases::name_of(&file);
            faults.push(format!("{name}: must be NAME.in or NAME.out"));
        }
    }
    faults
}

fn keeps_the_rules(case: &Case) -> Result<(), String> {
    // Git may check the files out with CRLF.
    let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let name = &case.name;
    let puzzle = Puzzle::from_text(&text(&case.input))
        .ok_or_else(|| format!("{name}.in: must be a legal input, laid out as the judge does"))?;
    let (map, (row, col)) = (&puzzle.map, puzzle.start);
    let rules = [
        (
            is_well_named(name),
            "be named NN-TOPIC-..., example or limit-...",
        ),
        (
            map.len().max(map[0].len()) <= 20,
            "have at most 20x20 cells",
        ),
        (
            map.iter().flatten().all(|&cell| cell <= 9),
            "have no cell above 9",
        ),
        (map[row][col] == 0, "have 0 on the start cell"),
        (puzzle.commands.len() <= 1000, "have at most 1000 commands"),
    ];
    if let Some((_, rule)) = rules.iter().find(|(is_kept, _)| !is_kept) {
        return Err(format!("{name}.in: must {rule}"));
    }
    if text(&case.output) != puzzle.answer() {
        return Err(format!("{name}.out: must be exactly the model's answer"));
    }
    Ok(())
}

fn is_well_named(name: &str) -> bool {
    match name.split('-').collect::<Vec<_>>()[..] {
        ["example"] | ["limit", _, ..] => true,
        [rung, topic, _, ..] => {
            matches!(rung.as_bytes(), [b'0'..=b'9', b'0'..=b'9']) && TOPICS.contains(&topic)
        }
        _ => false,
    }
}

#[test]
fn a_broken_house_rule_is_named_with_its_file() {
    let too_wide = format!("1 21 0 0 1\n0{}\n1\n", " 0".repeat(20));
    let too_long = format!("1 1 0 0 1001\n0\n1{}\n", " 1".repeat(1000));
    let untidy = "must be a legal input, laid out as the judge does";
    for (file, text, rule) in [
        ("example.in", "title\n1 1 0 0 1\n0\n1\n", untidy),
        ("example.in", "1 1 0 0 1\n0 \n1\n", untidy),
        ("example.in", "1 1 0 0 2\n0\n1\n", untidy),
        ("example.in", "1 1 0 1 1\n0\n1\n", untidy),
        ("example.in", "1 1 0 0 1\n0\n5\n", untidy),
        ("example.in", "2 2 0 0 1\n0 0\n0\n1\n", untidy),
        ("example.in", "", untidy),
        ("example.in", &too_wide, "must have at most 20x20 cells"),
        (
            "example.in",
            "1 2 0 0 1\n0 10\n1\n",
            "must have no cell above 9",
        ),
        (
            "example.in",
            "1 1 0 0 1\n7\n1\n",
            "must have 0 on the start cell",
        ),
        ("example.in", &too_long, "must have at most 1000 commands"),
        ("example.out", "0\n", "must be exactly the model's answer"),
        ("notes.txt", "", "must be NAME.in or NAME.out"),
    ] {
        let good = [
            ("example.in", CLEAN),
            ("example.out", ANSWER),
            (".DS_Store", ""),
        ];
        let folder = Scratch::with_files(&[&good[..], &[(file, text)]].concat());
        assert_eq!(faults(folder.path()), [format!("{file}: {rule}")]);
    }
}

#[test]
fn a_name_off_the_ladder_breaks_a_house_rule() {
    for name in ["mine", "1-roll-east", "01-tip-east", "01-roll"] {
        let (input, output) = (format!("{name}.in"), format!("{name}.out"));
        let folder = Scratch::with_files(&[(&input, CLEAN), (&output, ANSWER)]);
        let fault = format!("{input}: must be named NN-TOPIC-..., example or limit-...");
        assert_eq!(faults(folder.path()), [fault]);
    }
}
