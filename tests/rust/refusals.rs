//! Text that cannot be read gets an error that names the line and the cause, and never a panic.

use crate::oracle::seeded;
use nqueens::notation::{Check, MOST_BYTES, ReadError, read};
use proptest::prelude::*;

#[test]
fn names_the_line_and_the_cause() {
    let wide = "Q".repeat(33);
    for (text, message) in [
        (
            "Board:\r\n..Q..\r\nQ....\r\n...Q\r\n.Q...\r\n....Q",
            "line 4 has 4 squares where the others have 5",
        ),
        (
            ".Q..\n...\nQ...\n..Q.",
            "line 2 has 3 squares where the others have 4",
        ),
        (
            "1 0 0\n0 0 1 0\n0 1 0",
            "line 2 has 4 squares where the others have 3",
        ),
        (
            "1Q2/3Q/Q2/2Q1",
            "line 1 has 3 squares where the others have 4",
        ),
        (
            "1 3 0 2\n2 0 3 1\n2 0 3",
            "line 3 has 3 numbers where the others have 4",
        ),
        (
            ".Q..\n...Q\nQ...",
            "line 1 has rows that do not make up square boards",
        ),
        (
            "Q..\n..Q\n\nQ..\n..Q\n.Q.\nQ..",
            "line 1 has rows that do not make up square boards",
        ),
        (
            "0 1 0 0\n0 0 0 1\n1 0 0 0",
            "line 1 has rows that do not make up square boards",
        ),
        (
            ".Q..\n.?.Q\nQ...\n..Q.",
            "line 2 has a character that is neither a queen nor an empty square",
        ),
        (
            "\nX = [2, 4, 6, 8|...]",
            "line 2 leaves something out: the list is cut short",
        ),
        (
            "[[1, 3, 0, 2],\n ... 1 more item\n]",
            "line 2 leaves something out: the list is cut short",
        ),
        (
            "[0, 4, 7, …, 3]",
            "line 1 leaves something out: the list is cut short",
        ),
        (
            "[[1, 3, 0, 2],\n [2, 0, 3",
            "line 2 leaves something out: the list is cut short",
        ),
        (
            "[1, 3, 0, 2]\n[1, 3, 9, 2]",
            "line 2 has a square that is off the 4×4 board",
        ),
        ("n = 4\na5", "line 2 has a square that is off the 4×4 board"),
        (
            "[1, 3, 0, 2]\n[3, 1, 4, 2]",
            "line 2 counts from 1, but the text also holds a 0",
        ),
        (
            "*..\n...\n...\n\n.*.\n...\n...",
            "line 5 starts a second grid of blocked squares; give one at a time",
        ),
        (
            "A: 2 4 1 3\nB: 3 1 4 2\nC: 1 2 3",
            "line 3 has 3 numbers where the others have 4",
        ),
        (&wide, "line 1 has a board larger than the limit of 32×32"),
        (
            "n = 100\n(1, 2)",
            "line 2 has a board larger than the limit of 32×32",
        ),
    ] {
        assert_eq!(
            read(text, 0).map(drop).map_err(|error| error.to_string()),
            Err(message.into()),
            "{text}"
        );
    }
}

#[test]
fn finds_no_board_in_prose() {
    for text in [
        "",
        " \n",
        "92",
        "Total solutions: 0",
        "Q: is n = 8 hard?",
        "<b>hi</b>",
        "Total: 2680",
        "-----\n=====",
    ] {
        assert_eq!(read(text, 0).map(drop), Err(ReadError::NoBoard), "{text}");
    }
}

#[test]
fn empty_lists_get_advice() {
    assert_eq!(read("[[], []]", 0).map(drop), Err(ReadError::OnlyEmpty));
}

#[test]
fn refuses_past_its_limits() {
    let nested = |depth| format!("{}1,3,0,2{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(read(&nested(32), 0).unwrap().len(), 1);
    assert_eq!(read(&nested(33), 0).map(drop), Err(ReadError::TooDeep));
    assert_eq!(
        read(&" ".repeat(MOST_BYTES + 1), 0).map(drop),
        Err(ReadError::TooLong)
    );
    assert_eq!(
        read(&"1302\n".repeat(1_000_001), 0).map(drop),
        Err(ReadError::TooMany)
    );
}

fn assert_sound(text: &str, choices: u8) {
    let Ok(reading) = read(text, choices) else {
        return;
    };
    let n = reading.size.get() as u8;
    for board in (0..reading.len()).map(|at| reading.board(at)) {
        assert!(board.is_sorted_by(|one, next| one < next));
        assert!(board.iter().all(|queen| queen.row < n && queen.col < n));
    }
    let mut check = Check::new(reading);
    assert!(!check.judge(usize::MAX));
    check.bug(Some(1));
}

const PIECES: &str = r#"([\[\](){},;:|=/#%"'\t\n\n\n   ]|[0-9]|[01]|[Q.*_-]{1,4}|[a-h][1-9]|n = |blocks|-1|\.\.\.|/\*|\*/|…|♛|w - -){0,60}"#;

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn no_text_panics(text in any::<String>(), pieces in PIECES, choices in 0..8u8) {
        assert_sound(&text, choices);
        assert_sound(&pieces, choices);
    }
}

#[test]
fn what_the_fuzzer_found_stays_sound() {
    // Rows that are all label but for one square.
    for text in ["5 * 2\n0 * 0", "0;*;0\n0;;0\n5;;10"] {
        (0..8).for_each(|choices| assert_sound(text, choices));
    }
}
