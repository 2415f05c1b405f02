//! The binary and the golden files both agree with an independent model.

mod support;

use std::fs;
use std::path::Path;

use support::binary::{run, Outcome};
use support::cases::{self, GOLDEN_FOLDER};
use support::model::Puzzle;
use support::random::Random;

#[test]
fn the_binary_agrees_on_random_cases() {
    let mut random = Random(14499);
    // Tiny maps meet edges and visited cells most often, and make short failure reports.
    for (cases, longest_side, most_commands) in [(400, 4, 60), (60, 20, 1000)] {
        for _ in 0..cases {
            let puzzle = Puzzle::random_up_to(&mut random, longest_side, most_commands);
            assert_agrees(&puzzle);
        }
    }
}

#[test]
fn the_binary_agrees_past_the_judges_limits() {
    let mut random = Random(2);
    for _ in 0..10 {
        // The input and the output both outgrow the program's buffers.
        let mut puzzle = Puzzle::random(&mut random, 30, 40, 50_000);
        for cell in puzzle.map.iter_mut().flatten() {
            let large = random.within(0..=u32::MAX as usize);
            *cell = random.pick(&[*cell, *cell + 10, large]);
        }
        assert_agrees(&puzzle);
    }
}

fn assert_agrees(puzzle: &Puzzle) {
    let (input, expected) = (puzzle.text(), Outcome::answer(&puzzle.answer()));
    assert_eq!(run(&input), expected, "input:\n{input}");
}

/// Each golden case as its name, its input, and the answer in its `.out` file.
fn golden_cases() -> impl Iterator<Item = (String, String, String)> {
    let cases = cases::load(Path::new(GOLDEN_FOLDER)).unwrap();
    cases.into_iter().map(|case| {
        // Git may check the files out with CRLF.
        let input = String::from_utf8(case.input).unwrap().replace("\r\n", "\n");
        (case.name, input, case.expected)
    })
}

#[test]
fn the_model_confirms_every_out_file() {
    for (name, input, expected) in golden_cases() {
        assert_eq!(expected, Puzzle::from_text(&input).answer(), "{name}");
    }
}

#[test]
fn every_golden_input_is_one_that_the_judge_could_give() {
    for (name, input, _) in golden_cases() {
        let puzzle = Puzzle::from_text(&input);
        assert_eq!(input, puzzle.text(), "{name}: not in the clean form");
        let (map, (row, col)) = (&puzzle.map, puzzle.start);
        assert!(map.len() <= 20 && map[0].len() <= 20, "{name}: size");
        assert!(map.iter().flatten().all(|&cell| cell <= 9), "{name}: cell");
        assert!(puzzle.commands.len() <= 1000, "{name}: commands");
        assert_eq!(map[row][col], 0, "{name}: start cell");
    }
}

/// `oj test -d` stops at any other file.
#[test]
fn the_golden_folder_holds_only_cases() {
    let files = fs::read_dir(GOLDEN_FOLDER).unwrap().count();
    assert_eq!(files, 2 * golden_cases().count());
}
