use crate::oracle::{read, seeded, size};
use nqueens_core::board::{Square, SquareSet};
use nqueens_core::writing::Notation::{Columns, Fen, Grid, Leetcode, Squares};
use nqueens_core::writing::write;
use proptest::prelude::*;

fn board(columns: &[u8]) -> SquareSet {
    SquareSet::of(size(columns.len() as u8), &Square::of_columns(columns))
}

#[test]
fn writes_each_notation() {
    let first = board(&[0, 4, 7, 5, 2, 6, 1, 3]);
    let text = |notation| write(&first, notation).unwrap();
    let rows: Vec<String> = serde_json::from_str(&text(Leetcode)).unwrap();
    assert_eq!(rows[..2], ["Q.......", "....Q..."]);
    assert_eq!(text(Grid), rows.join("\n"));
    assert_eq!(text(Columns), "[0, 4, 7, 5, 2, 6, 1, 3]");
    assert_eq!(text(Squares), "a8 e7 h6 f5 c4 g3 b2 d1");
    assert_eq!(text(Fen), "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    /// As Play and Search leave a board: empty, part filled, or with queens under attack.
    #[test]
    fn any_position_reads_back(n in 3..=32u8, picks in prop::collection::vec((0..32u8, 0..32u8), 0..40)) {
        let squares: Vec<_> = picks.iter().take(n.into()).map(|(row, col)| Square::new(row % n, col % n)).collect();
        let queens = SquareSet::of(size(n), &squares);
        for notation in [Leetcode, Grid, Columns, Squares, Fen] {
            let Some(text) = write(&queens, notation) else {
                prop_assert!(notation == Columns && queens.rows().iter().any(|row| row.count_ones() > 1));
                continue;
            };
            let reading = read(&text, &[]).map_err(|error| TestCaseError::fail(format!("{text}: {error:?}")))?;
            let read_back: Vec<_> = (0..reading.len()).flat_map(|at| reading.board(at).to_vec()).map(|[row, col]| Square::new(row as u8, col as u8)).collect();
            prop_assert!(reading.len() <= 1 && reading.left_out.is_empty(), "{}", text);
            prop_assert_eq!(SquareSet::of(size(reading.size as u8), &read_back), queens.clone(), "{}", text);
        }
    }
}
