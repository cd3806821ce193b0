//! What the reader assumes where a text is ambiguous, and what it says about it.

use crate::oracle::read;
use nqueens_core::board::Place;
use nqueens_reader::{Choice, Options, Reader, Reading};

const FIRST: &str = "0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,3";

fn spelled(squares: impl Iterator<Item = Place>) -> String {
    let pairs: Vec<_> = squares.map(|[row, col]| format!("{row},{col}")).collect();
    pairs.join(" ")
}

/// Such as `4: 0,1 1,3 | 0,2 / 3,3`, with any blocked squares last.
fn summary(reading: &Reading) -> String {
    let boards: Vec<_> = (0..reading.len())
        .map(|at| spelled(reading.board(at).iter().copied()))
        .collect();
    let blocked = spelled(reading.blocked.iter().copied());
    let slash = if blocked.is_empty() { "" } else { " / " };
    format!("{}: {}{slash}{blocked}", reading.size, boards.join(" | "))
}

fn left_out(reading: &Reading) -> Vec<u32> {
    reading.left_out.iter().map(|left| left.line).collect()
}

fn assert_reads(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(
            read(text, &[]).as_ref().map(summary).as_deref(),
            Ok(*expected),
            "{text}"
        );
    }
}

#[test]
fn keeps_the_orientation() {
    let expected = format!("8: {FIRST}");
    assert_reads(
        &[
            "04752613",
            "15863724\n92",
            "a8 E7 h6 f5 c4 g3 b2 d1",
            "d1 b2 g3 c4 f5 h6 e7 a8",
            "[FEN \"q7/4q3/7q/5q2/2q5/6q1/1q6/3q4 b - - 3 12\"]",
            "Q…….\n….Q…\n…….Q\n…..Q..\n..Q…..\n……Q.\n.Q……\n…Q….",
            "\u{fffd}\u{fffd}0\u{0}4\u{0}7\u{0}5\u{0}2\u{0}6\u{0}1\u{0}3\u{0}\r\u{0}\n\u{0}",
            "[\n  0, 4, 7, 5,\n  2, 6, 1, 3\n]",
        ]
        .map(|text| (text, &expected[..])),
    );
}

#[test]
fn reads_wrong_and_partial_boards_as_they_stand() {
    assert_reads(&[
        ("Q.Q\n...\n.Q.", "3: 0,0 0,2 2,1"),
        ("[[Q.., ..., ...]]", "3: 0,0"),
        ("[['....','....','....','....']]", "4: "),
        ("QQ\nQQ", "2: 0,0 0,1 1,0 1,1"),
        ("----\n-Q--\n----\n----", "4: 1,1"),
        (
            "[0, 0, 0, 0]\n[0, 0, 0, 0]",
            "4: 0,0 1,0 2,0 3,0 | 0,0 1,0 2,0 3,0",
        ),
        ("[0, 1, 1, 0]", "4: 0,0 1,1 2,1 3,0"),
        ("[1, -1, None, 0]", "4: 0,1 3,0"),
        ("Qs = [2, _, _, 4]", "4: 0,1 3,3"),
        ("b4 d5", "8: 3,3 4,1"),
        ("n = 6\nb4, b4", "6: 2,1"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "8: "),
    ]);
}

#[test]
fn takes_no_wrong_lists_for_a_numbered_matrix() {
    for digits in [[0, 1, 2, 3, 4], [4, 3, 2, 1, 0]] {
        let list = |index: u32| digits.map(|digit| index / 5u32.pow(digit) % 5);
        let lines: Vec<_> = (0..3125).map(|at| format!("{:?}", list(at))).collect();
        let reading = read(&lines.join("\n"), &[]).unwrap();
        assert_eq!((reading.size, reading.len()), (5, 3125));
    }
}

#[test]
fn reads_the_smallest_boards() {
    let lone = [
        "0",
        "1",
        "Q",
        "[[\"Q\"]]",
        "[0]",
        "Qs = [1].",
        "a1",
        "Q w - - 0 1",
        "1\n1",
        "(0, 0)",
    ];
    assert_reads(&lone.map(|text| (text, "1: 0,0")));
    assert_reads(&[("Input: n = 3\nOutput: []", "3: ")]);
}

#[test]
fn reads_puzzles() {
    assert_reads(&[
        ("4\n.*..\n....\n....\n..**\n", "4:  / 0,1 3,2 3,3"),
        ("#...\n....\n....\n....", "4:  / 0,0"),
        (".*..\n...*\n*...\n..*.", "4: 0,1 1,3 2,0 3,2"),
        ("*Q**\n***Q\n****\n****", "4: 0,1 1,3"),
        (
            "language ESSENCE' 1.0\n$ made by hand\nletting n be 6\nletting blocks be [[2,3],\n[4,1],\n]",
            "6:  / 1,2 3,0",
        ),
        (
            "letting n = 10\nletting init = [[1, 1], [2, 7]]",
            "10: 1,1 2,7",
        ),
        ("letting n = 9\nletting init = []", "9: "),
        (
            r#"{"n": 5, "pinned": [[0, 1]], "blocked": [[4, 4], [2, 2]]}"#,
            "5: 0,1 / 2,2 4,4",
        ),
    ]);
}

#[test]
fn finds_where_each_board_starts() {
    let both = "4: 0,1 1,3 2,0 3,2 | 0,2 1,0 2,3 3,1";
    assert_reads(&[
        ("id,a,b,c,d\n1,1,3,0,2\n2,2,0,3,1", both),
        ("Solution 1 2 4 1 3\nSolution 2 3 1 4 2", both),
        ("1302 2031", both),
        (
            "│ (index) │ 0 │ 1 │ 2 │ 3 │\n│ 0 │ 2 │ 4 │ 1 │ 3 │\n│ 1 │ 3 │ 1 │ 4 │ 2 │",
            both,
        ),
        ("1 2\n2 4\n3 1\n4 3\n1 3\n2 1\n3 4\n4 2", both),
    ]);
}

#[test]
fn parts_the_last_line_from_a_prompt() {
    for output in [
        "1 3 0 2",
        "[1, 3, 0, 2]",
        "1302",
        "b4 d3 a2 c1",
        "0 1\n1 3\n2 0\n3 2",
        ".Q..\n...Q\nQ...\n..Q.",
        "- Q - -\n- - - Q\nQ - - -\n- - Q -",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    ] {
        for prompt in [
            "ana@laptop:~/hw3$ ",
            " root@f3a1:/app# ",
            "(base) ana@Mac hw3 % ",
            "PS C:\\hw> ",
            "C:\\Users\\ana>",
        ] {
            let text = format!("{output}{prompt}");
            assert_reads(&[(&text, "4: 0,1 1,3 2,0 3,2")]);
            assert!(read(&text, &[]).unwrap().left_out.is_empty(), "{text}");
        }
    }
}

#[test]
fn offers_the_other_reading_only_where_there_is_one() {
    use Choice::{OtherBase, OtherMarks, Transposed};
    for (text, choice, other) in [
        ("[1, 2, 0]", Transposed, "3: 0,2 1,0 2,1"),
        ("n = 4 (0, 1)", Transposed, "4: 1,0"),
        ("[1, 2, 2]", OtherBase, "3: 0,0 1,1 2,1"),
        ("[0, 2, 1] [0, 1, 2]", OtherBase, "2: 0,1 1,0 | 0,0 1,1"),
        ("*..\n...\n..*", OtherMarks, "3: 0,0 2,2"),
        ("*..\n.*.\n..*", OtherMarks, "3:  / 0,0 1,1 2,2"),
    ] {
        let (first, second) = (read(text, &[]).unwrap(), read(text, &[choice]).unwrap());
        assert!(first.offers.contains(&choice), "{text}");
        assert_eq!(summary(&second), other);
        assert_ne!(first.description, second.description, "{text}");
    }
    assert_eq!(read("[1, 3, 0, 2]", &[]).unwrap().offers, [Transposed]);
    assert_eq!(read("Q.\n..", &[]).unwrap().offers, []);
}

#[test]
fn reads_a_lost_character_as_an_empty_square_or_as_part_of_a_heading() {
    assert_reads(&[
        (
            "\u{fffd}Q\u{fffd}\u{fffd}\n\u{fffd}\u{fffd}\u{fffd}Q\nQ\u{fffd}\u{fffd}\u{fffd}\n\u{fffd}\u{fffd}Q\u{fffd}",
            "4: 0,1 1,3 2,0 3,2",
        ),
        (
            "Soluci\u{fffd}n 1 (4\u{fffd}4):\n1 3 0 2",
            "4: 0,1 1,3 2,0 3,2",
        ),
    ]);
}

#[test]
fn names_each_line_that_looks_like_a_board_and_is_left_out() {
    for (text, lines) in [
        ("[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.", &[][..]),
        ("[2, 0, 3, 1]\nQ...\n...Q\nQ...\n..Q.", &[2]),
        ("[1, 3, 0, 2]\n[2, 0, 3, I]\n[2, l, 3, 1]", &[2, 3]),
        ("1 3 0 2\n# [2, 0, 3, 1]\n// ..Q. Q... ...Q .Q..", &[2, 3]),
        ("0 4 7 5 2 6 1 3\n0 5 7", &[2]),
        (
            "Output: [[1, 3, 0, 2]]\nExpected: [[1, 3, 0, 2],\n[2, 0, 3, 1]]",
            &[],
        ),
        (
            "at (0, 0) (1, 2) (1, 3) (2, 1) (0, 1)\nSolution: [1, 3, 0, 2]",
            &[1],
        ),
        ("1 3 0 2\n1 3 2 0\nc4 a3 d2 b1\n2031", &[3, 4]),
    ] {
        let reading = read(text, &[]).unwrap();
        assert_eq!(left_out(&reading), lines, "{text}");
    }
}

#[test]
fn reads_a_text_in_pieces_as_it_does_whole() {
    let text = "Output:\r\n[[“.Q..”,\r\n“…Q”, \x1b[1m“Q…”, “..Q.”]]\r\n// 2 0 3 1";
    let mut reader = Reader::default();
    for c in text.chars() {
        reader.add(&c.to_string()).unwrap();
    }
    while reader.scan(1).unwrap() < 1.0 {}
    let reading = reader.finish(&Options::default()).unwrap().remove(0);
    assert_eq!(summary(&reading), "4: 0,1 1,3 2,0 3,2");
    assert_eq!((reading.passage(0).line, left_out(&reading)), (2, vec![4]));
}
