//! The inputs that the benchmark times.

use crate::support::model::Puzzle;
use crate::support::random::Random;

#[derive(Clone, Copy)]
pub enum Form {
    AsTheJudgeWrites,
    OneCommandALine,
    FiveDigitCells,
}

pub struct Workload {
    side: usize,
    commands: usize,
    form: Form,
    pub runs: usize,
}

pub fn all() -> impl Iterator<Item = Workload> {
    let table = [
        (20, 1_000, Form::AsTheJudgeWrites, 501),
        (20, 1_000_000, Form::AsTheJudgeWrites, 31),
        (20, 10_000_000, Form::AsTheJudgeWrites, 11),
        (1000, 10_000_000, Form::AsTheJudgeWrites, 11),
        (20, 1_000_000, Form::OneCommandALine, 31),
        (1000, 1_000_000, Form::FiveDigitCells, 31),
    ];
    let workload = |(side, commands, form, runs)| Workload {
        side,
        commands,
        form,
        runs,
    };
    table.into_iter().map(workload)
}

impl Workload {
    pub fn size(&self) -> String {
        format!("{0:>4}x{0:<4} {1:>8} commands", self.side, self.commands)
    }

    pub fn remark(&self) -> &'static str {
        match self.form {
            Form::AsTheJudgeWrites => "",
            Form::OneCommandALine => " (one command a line)",
            Form::FiveDigitCells => " (five-digit cells)",
        }
    }

    pub fn is_past_the_judges_limits(&self) -> bool {
        self.side > 20 || self.commands > 1000
    }

    /// The input and the model's answer to it.
    pub fn case(&self) -> (String, String) {
        let mut random = Random(1);
        let mut puzzle = Puzzle::random(&mut random, self.side, self.side, self.commands);
        if let Form::FiveDigitCells = self.form {
            for cell in puzzle.map.iter_mut().flatten().filter(|cell| **cell != 0) {
                *cell = random.within(10_000..=99_999);
            }
        }
        let mut input = puzzle.text();
        if let Form::OneCommandALine = self.form {
            let commands = input.split_off(input.trim_end().rfind('\n').unwrap());
            input += &commands.replace(' ', "\n");
        }
        (input, puzzle.answer())
    }
}
