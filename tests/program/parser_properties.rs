use crate::assertions::assert_answer;
use crate::support::binary::run;
use crate::support::model::Puzzle;
use crate::support::random::Random;

fn small_puzzle(random: &mut Random) -> Puzzle {
    Puzzle::random_up_to(random, 4, 25)
}

fn spaces(random: &mut Random, least: usize) -> String {
    let kinds = [' ', ' ', ' ', '\t', '\u{a0}', '\u{200b}', '\u{3000}'];
    let count = random.within(least..=2);
    (0..count).map(|_| random.pick(&kinds)).collect()
}

/// One or two line ends of any kind, with any spaces around them.
fn line_break(random: &mut Random) -> String {
    let mut text = spaces(random, 0);
    for _ in 0..random.within(1..=2) {
        text += random.pick(&["\n", "\r\n", "\r"]);
        text += &spaces(random, 0);
    }
    text
}

/// The puzzle in a random mix of the accepted forms. The last command is the last byte.
fn untidy_text(random: &mut Random, puzzle: &Puzzle) -> String {
    let mut text = random.pick(&["", "\u{feff}"]).to_string();
    for _ in 0..random.within(0..=2) {
        text += random.pick(&["", "input", "예제 입력 1", "14499번", "-----"]);
        text += &line_break(random);
    }
    let map_on_one_line = random.within(1..=5) == 1;
    let clean = puzzle.text();
    let commands_start = clean.trim_end().rfind('\n').unwrap();
    for (at, c) in clean.trim_end().char_indices() {
        let wraps = at >= commands_start && random.within(1..=5) == 1;
        text += &match c {
            '0'..='9' => c.to_string(),
            _ if wraps || (c == '\n' && !map_on_one_line) => line_break(random),
            _ => spaces(random, 1),
        };
    }
    text
}

#[test]
fn any_mix_of_accepted_spacings_gives_the_clean_answer() {
    let mut random = Random(1);
    for _ in 0..400 {
        let puzzle = small_puzzle(&mut random);
        let ending = random.pick(&["", " ", "\n", "\u{a0}\r\n", "\routput\r0\r"]);
        let input = untidy_text(&mut random, &puzzle) + ending;
        assert_answer(input, &puzzle.answer());
    }
}

#[test]
fn every_truncation_that_loses_a_number_is_refused() {
    let mut random = Random(2);
    for _ in 0..8 {
        let puzzle = small_puzzle(&mut random);
        for text in [puzzle.text().trim_end(), &untidy_text(&mut random, &puzzle)] {
            for length in 0..text.len() {
                let outcome = run(&text.as_bytes()[..length]);
                assert!(
                    outcome.is_refusal(),
                    "{length} bytes of {text:?}: {outcome:?}"
                );
            }
        }
    }
}

/// An edit may leave a legal input with another answer, so this does not check which is given.
#[test]
fn byte_edits_never_crash_the_program() {
    let mut random = Random(3);
    for _ in 0..1500 {
        let puzzle = small_puzzle(&mut random);
        let untidy = untidy_text(&mut random, &puzzle);
        let mut input = Vec::from(random.pick(&[puzzle.text().as_str(), &untidy]));
        for _ in 0..random.pick(&[1, 1, 1, 2, 4]) {
            edit(&mut random, &mut input);
        }
        let (outcome, shown) = (run(&input), input.escape_ascii());
        let answered = outcome.status == Some(0) && outcome.stdout.is_ascii();
        let ended_well = answered || outcome.is_refusal();
        assert!(ended_well, "input: {shown}\n{outcome:?}");
    }
}

/// Inserts, deletes or replaces a byte.
fn edit(random: &mut Random, input: &mut Vec<u8>) {
    let (any, likely) = (random.within(0..=255) as u8, random.pick(b"01459 \n\r-+"));
    let byte = random.pick(&[any, likely]);
    let at = random.within(0..=input.len() - 1);
    match random.within(1..=3) {
        1 => input.insert(at, byte),
        2 => drop(input.remove(at)),
        _ => input[at] = byte,
    }
}
