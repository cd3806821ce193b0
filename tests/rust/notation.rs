use crate::oracle::{seeded, size};
use nqueens::board::Square;
use nqueens::notation::{chess_file, chess_rank, read_squares};
use proptest::prelude::*;

fn read(n: u8, text: &str) -> Vec<Result<Square, String>> {
    let squares = read_squares(size(n), text).into_iter();
    squares
        .map(|read| read.map_err(|error| error.to_string()))
        .collect()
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
    for (word, cause) in [
        ("8,0", "off the 8×8 board"),
        ("0,99999999999999999999999", "off the 8×8 board"),
        ("i1", "off the 8×8 board"),
        ("a9", "off the 8×8 board"),
        ("a0", "off the 8×8 board"),
        ("-1,2", "not a square"),
        ("1.5,2", "not a square"),
        ("7", "not a square"),
        ("queen", "not a square"),
        ("é4", "not a square"),
    ] {
        let squares = read(8, &format!("{word} a1"));
        let error = squares[0].clone().unwrap_err();
        assert!(
            error.contains(cause) && error.contains(&word[..word.len().min(20)]),
            "{error}"
        );
        assert_eq!(squares[1..], [Ok(Square::new(7, 0))]);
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
