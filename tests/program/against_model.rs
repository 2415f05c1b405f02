use crate::assertions::assert_answer;
use crate::support::model::Puzzle;
use crate::support::random::Random;

#[test]
fn the_binary_agrees_on_random_cases() {
    let mut random = Random(14499);
    // Tiny maps meet edges and visited cells most often, and make short failure reports.
    for (cases, longest_side, most_commands) in [(400, 4, 60), (60, 20, 1000)] {
        for _ in 0..cases {
            let puzzle = Puzzle::random_up_to(&mut random, longest_side, most_commands);
            assert_answer(puzzle.text(), &puzzle.answer());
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
        assert_answer(puzzle.text(), &puzzle.answer());
    }
}
