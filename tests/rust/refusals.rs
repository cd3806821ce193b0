//! Text that cannot be read gets an error that names the line and the cause, and never a panic.
//! tests/api/refusals.test.js has every cause, with its message.

use crate::oracle::{read, seeded};
use nqueens_reader::{
    self, Cause, Check, Choice, Facts, MAX_BYTES, Options, ReadError, Task, Unit,
};
use proptest::prelude::*;
use proptest::sample::subsequence;
use strum::VariantArray;

#[test]
fn names_the_line_and_the_cause() {
    let ragged = Cause::Ragged {
        found: 3,
        n: 4,
        of: Unit::Squares,
    };
    for (text, error) in [
        (".Q..\n...\nQ...\n..Q.", ragged.at(2)),
        ("n = 4\na5", Cause::OffBoard { n: 4 }.at(2)),
        // An ellipsis, and a row of queens, as Windows-1252 and Shift JIS have them.
        (".Q..\n\u{fffd}Q\nQ\u{fffd}\n..Q.", Cause::Encoding.at(2)),
        ("\u{fffd}\u{fffd}\n\u{fffd}\u{fffd}", Cause::Encoding.at(1)),
    ] {
        assert_eq!(read(text, &[]).map(drop), Err(error), "{text}");
    }
}

#[test]
fn finds_no_board_in_prose() {
    for text in [
        "",
        " \n",
        "92",
        "Total solutions: 7",
        "Q: is n = 8 hard?",
        "<b>hi</b>",
        "Total: 2680",
        "-----\n=====",
    ] {
        assert_eq!(read(text, &[]).map(drop), Err(ReadError::NoBoard), "{text}");
    }
}

#[test]
fn empty_lists_get_advice() {
    assert_eq!(read("[[], []]", &[]).map(drop), Err(ReadError::OnlyEmpty));
}

#[test]
fn refuses_past_its_limits() {
    let nested = |depth| format!("{}1,3,0,2{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(read(&nested(32), &[]).unwrap().len(), 1);
    assert_eq!(read(&nested(33), &[]).map(drop), Err(ReadError::TooDeep));
    assert_eq!(
        read(&" ".repeat(MAX_BYTES + 1), &[]).map(drop),
        Err(ReadError::TooLong)
    );
    assert_eq!(
        read(&"1302\n".repeat(1_000_001), &[]).map(drop),
        Err(ReadError::TooMany)
    );
}

fn assert_sound(text: &str, choices: &[Choice]) {
    for (size, wants_count) in [(None, false), (Some(4), false), (Some(4), true)] {
        let options = Options {
            choices: choices.to_vec(),
            size,
            wants_count,
            ..Options::default()
        };
        for reading in nqueens_reader::read(text, &options).unwrap_or_default() {
            for at in 0..reading.len() {
                let (board, passage) = (reading.board(at), reading.passage(at));
                assert!(board.is_sorted_by(|one, next| one < next));
                assert!(board.as_flattened().iter().all(|&line| line < reading.size));
                assert!(passage.start <= passage.end);
                assert!(passage.end as usize <= text.encode_utf16().count());
            }
            let mut check = Check::new(reading, Task::default(), Default::default());
            assert!(!check.judge(usize::MAX));
            check.bug(Some(1));
            check.ruling(Facts::default());
        }
    }
}

const PIECES: &str = r#"([\[\](){},;:|=/#%"'\t\n\n\n   ]|[0-9]|[01]|[Q.*_-]{1,4}|[a-h][1-9]|n = |blocks|-1|\.\.\.|/\*|\*/|…|♛|w - -){0,60}"#;

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

    #[test]
    fn no_text_panics(text in any::<String>(), pieces in PIECES, choices in subsequence(Choice::VARIANTS, 0..=3)) {
        assert_sound(&text, &choices);
        assert_sound(&pieces, &choices);
    }
}

#[test]
fn what_the_fuzzer_found_stays_sound() {
    // Rows that are all label but for one square.
    for text in ["5 * 2\n0 * 0", "0;*;0\n0;;0\n5;;10"] {
        assert_sound(text, &[]);
        assert_sound(text, Choice::VARIANTS);
        Choice::VARIANTS
            .chunks(1)
            .for_each(|choice| assert_sound(text, choice));
    }
}
