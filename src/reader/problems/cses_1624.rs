use super::{Problem, Want, count};
use nqueens_core::board::{Puzzle, Size, Square};

pub const PROBLEM: Problem = Problem {
    id: "cses-1624",
    title: "CSES 1624",
    want: Want::Count,
    function: None,
    sample: "........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........",
    inputs,
    puzzles,
    expected: count,
    input_of: |_| None,
    signs: &["cses", "chessboard and queens"],
};

const N: usize = 8;

fn inputs() -> Vec<String> {
    let grid = |is_reserved: fn(usize, usize) -> bool| {
        let cell = |row, col| if is_reserved(row, col) { '*' } else { '.' };
        let line = |row| (0..N).map(|col| cell(row, col)).collect::<String>();
        (0..N).map(line).collect::<Vec<_>>().join("\n")
    };
    vec![
        PROBLEM.sample.into(),
        grid(|_, _| false),
        grid(|row, col| (row + 3 * col) % 7 == 0),
        grid(|row, col| row == N - 1 && col > 1 || row == 0 && col < 2),
        grid(|_, col| col == N - 1),
    ]
}

fn puzzles(input: &str) -> Option<Vec<Puzzle>> {
    let rows: Vec<&str> = input.split_whitespace().collect();
    let is_row = |row: &&str| row.len() == N && row.trim_matches(['.', '*']).is_empty();
    if rows.len() != N || !rows.iter().all(is_row) {
        return None;
    }
    let size = Size::new(N)?;
    let is_reserved =
        |at: &Square| rows[usize::from(at.row)].as_bytes()[usize::from(at.col)] == b'*';
    let reserved: Vec<Square> = size.squares().filter(is_reserved).collect();
    Some(vec![Puzzle::new(size, &[], &reserved)])
}
