use std::collections::hash_map::DefaultHasher;
use std::fs;
use std::hash::Hasher;

use crate::support::binary::{run, Outcome};
use crate::support::difference::first_difference;
use crate::support::paths;

#[track_caller]
pub fn assert_answer(input: impl AsRef<[u8]>, answer: &str) {
    let outcome = run(&input);
    if outcome == Outcome::answer(answer) {
        return;
    }
    let [expected, printed] = [answer, &outcome.stdout].map(|text| text.split_inclusive('\n'));
    let fault = match first_difference(expected, printed) {
        Some(difference) if outcome.status == Some(0) => difference,
        _ => format!("{outcome:?}"),
    };
    panic!("{fault}\ninput: {}", shown_or_saved(input.as_ref()));
}

#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, message: &str) {
    assert_eq!(run(input), Outcome::refusal(message));
}

fn shown_or_saved(input: &[u8]) -> String {
    if input.len() <= 200 {
        return format!("{:?}", String::from_utf8_lossy(input));
    }
    let mut hash = DefaultHasher::new();
    hash.write(input);
    let file = paths::test_folder().join(format!("{:x}.in", hash.finish()));
    fs::write(&file, input).unwrap();
    file.display().to_string()
}
