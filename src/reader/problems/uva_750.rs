use super::{Problem, Want, numbers_from_one, solutions};
use nqueens_core::board::{Puzzle, Size, Square};

pub const PROBLEM: Problem = Problem {
    id: "uva-750",
    title: "UVa 750",
    want: Want::All,
    function: None,
    sample: "1\n\n1 1",
    inputs: || {
        let others = ["1\n\n2 5", "3\n\n8 3\n\n4 1\n\n5 8"];
        [PROBLEM.sample]
            .into_iter()
            .chain(others)
            .map(Into::into)
            .collect()
    },
    puzzles,
    expected,
    input_of: |_| None,
    signs: &["soln       column", "uva 750"],
};

const HEADER: &str = "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n";
const MAX_CASES: usize = 1000;

fn puzzles(input: &str) -> Option<Vec<Puzzle>> {
    let numbers = input.split_whitespace().map(|word| word.parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;
    let (&cases, squares) = numbers.split_first()?;
    if !(1..=MAX_CASES).contains(&cases) || squares.len() != 2 * cases {
        return None;
    }
    let size = Size::new(8)?;
    let puzzle = |square: &[usize]| {
        let queen = size.square(square[0].checked_sub(1)?, square[1].checked_sub(1)?)?;
        Some(Puzzle::new(size, &[queen], &[]))
    };
    squares.chunks(2).map(puzzle).collect()
}

fn expected(puzzles: &[Puzzle]) -> String {
    let case = |puzzle: &Puzzle| {
        // A solution is the row of every column, which is the column of every row when transposed.
        let swap = |queen: Square| Square::new(queen.col, queen.row);
        let pinned: Vec<Square> = puzzle.pinned().iter().map(swap).collect();
        let transposed = Puzzle::new(puzzle.size(), &pinned, &[]);
        let line = |(rows, number): (Vec<u8>, u32)| {
            format!("{number:2}      {}\n", numbers_from_one(&rows))
        };
        let lines: String = solutions(&transposed).zip(1..).map(line).collect();
        format!("{HEADER}{lines}")
    };
    puzzles.iter().map(case).collect::<Vec<_>>().join("\n")
}
