use crate::oracle::{seeded, size};
use nqueens_core::board::Square;
use nqueens_core::writing::{SquareError, chess_file, chess_rank, read_squares};
use proptest::prelude::*;

fn read(n: u8, text: &str) -> Vec<Result<Square, SquareError>> {
    read_squares(size(n), text)
}

#[test]
fn reads_squares_as_people_type_them() {
    for text in [
        "4,1 3,3",
        "b4 d5",
        "B4, D5",
        "b4,3,3",
        "4,1,d5",
        " 4, 1 ;\r\n3 , 3, ",
        "(4, 1), (3, 3)",
        "[[4,1],[3,3]]",
        "\u{feff}“b4”\u{a0}03,3",
    ] {
        assert_eq!(
            read(8, text),
            [Ok(Square::new(4, 1)), Ok(Square::new(3, 3))],
            "{text}"
        );
    }
    assert_eq!(read(8, " "), []);
}

#[test]
fn names_a_bad_square_and_keeps_the_rest() {
    let assert_refused = |word: &str, error| {
        assert_eq!(
            read(8, &format!("{word} a1")),
            [Err(error), Ok(Square::new(7, 0))]
        );
    };
    for word in ["8,0", "0,99999999999999999999999", "i1", "a9", "a0"] {
        assert_refused(word, SquareError::OffBoard { word: word.into() });
    }
    for word in ["-1,2", "1.5,2", "7", "queen", "é4"] {
        assert_refused(word, SquareError::Unreadable { word: word.into() });
    }
}

#[test]
fn every_chess_name_reads_back() {
    assert_eq!([0, 25, 26, 31].map(chess_file), ["a", "z", "aa", "af"]);
    for square in size(32).squares() {
        let name = format!(
            "{}{}",
            chess_file(square.col),
            chess_rank(size(32), square.row)
        );
        assert_eq!(read(32, &name), [Ok(square)]);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_squares_on_the_board_or_errors(text in "([a-z0-9, ]|\\PC){0,30}") {
        for square in read(8, &text).into_iter().flatten() {
            prop_assert!(square.row < 8 && square.col < 8);
        }
    }
}
