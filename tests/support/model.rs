//! A second solution, which shares no table with `main.rs` and works the other way round:
//! numbers stay on the sides of an ordinary die, and the model tracks how that die is turned.

use super::random::Random;

pub struct Puzzle {
    pub map: Vec<Vec<usize>>,
    pub start: (usize, usize),
    pub commands: Vec<usize>,
}

impl Puzzle {
    /// Cells from 0 to 9, at least three in ten of them 0, and 0 at the start.
    pub fn random(random: &mut Random, rows: usize, cols: usize, commands: usize) -> Self {
        let mut cell = || random.within(0..=12).saturating_sub(3);
        let mut row = || (0..cols).map(|_| cell()).collect();
        let mut map: Vec<Vec<usize>> = (0..rows).map(|_| row()).collect();
        let start = (random.within(0..=rows - 1), random.within(0..=cols - 1));
        map[start.0][start.1] = 0;
        Puzzle {
            map,
            start,
            commands: (0..commands).map(|_| random.within(1..=4)).collect(),
        }
    }

    /// A random puzzle whose size is random too.
    pub fn random_up_to(random: &mut Random, longest_side: usize, most_commands: usize) -> Self {
        let rows = random.within(1..=longest_side);
        let cols = random.within(1..=longest_side);
        let commands = random.within(1..=most_commands);
        Self::random(random, rows, cols, commands)
    }

    /// Reads only a legal input, laid out exactly as `text` writes it.
    pub fn from_text(text: &str) -> Option<Self> {
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().ok()).collect();
        let lines: Vec<Vec<usize>> = text.lines().map(numbers).collect::<Option<_>>()?;
        let (header, rest) = lines.split_first()?;
        let (commands, map) = rest.split_last()?;
        let [_, cols, row, col, _]: [usize; 5] = header[..].try_into().ok()?;
        let is_legal = row < map.len()
            && col < cols
            && map.iter().all(|cells| cells.len() == cols)
            && commands.iter().all(|command| (1..=4).contains(command));
        let puzzle = Puzzle {
            map: map.to_vec(),
            start: (row, col),
            commands: commands.clone(),
        };
        (is_legal && puzzle.text() == text).then_some(puzzle)
    }

    /// The input as the judge writes it.
    pub fn text(&self) -> String {
        let (rows, cols) = (self.map.len(), self.map[0].len());
        let header = vec![rows, cols, self.start.0, self.start.1, self.commands.len()];
        let lines = [&header].into_iter().chain(&self.map);
        let spaced = |line: &Vec<usize>| {
            let words: Vec<String> = line.iter().map(usize::to_string).collect();
            words.join(" ") + "\n"
        };
        lines.chain([&self.commands]).map(spaced).collect()
    }

    pub fn answer(&self) -> String {
        let opposite = |pips: usize| 7 - pips;
        let (mut top, mut north, mut east) = (1, 2, 3);
        let mut written_on = [0; 7];
        let mut map = self.map.clone();
        let (mut row, mut col) = self.start;
        let mut answer = String::new();
        for command in &self.commands {
            match command {
                1 if col + 1 < map[0].len() => (col, top, east) = (col + 1, opposite(east), top),
                2 if col > 0 => (col, top, east) = (col - 1, east, opposite(top)),
                3 if row > 0 => (row, top, north) = (row - 1, opposite(north), top),
                4 if row + 1 < map.len() => (row, top, north) = (row + 1, north, opposite(top)),
                _ => continue,
            }
            if map[row][col] == 0 {
                map[row][col] = written_on[opposite(top)];
            } else {
                written_on[opposite(top)] = map[row][col];
                map[row][col] = 0;
            }
            answer += &format!("{}\n", written_on[top]);
        }
        answer
    }
}
