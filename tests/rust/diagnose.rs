//! Logs, pasted programs, and recordings that no tracer would send.

use crate::oracle::seeded;
use nqueens_core::board::{Size, Square};
use nqueens_diagnose::{
    Chunk, Doubt, Ending, Examination, FaultKind, LogError, Skip, Submission, Verdict,
};
use nqueens_reader::{Language, Outcome, SourceKind, source_kind};
use proptest::prelude::*;

fn examination(program: &str, language: Language) -> Examination {
    Examination::new(Submission {
        program: program.into(),
        language,
        n: Size::new(8).unwrap(),
        keeps_size: false,
        want: None,
        problem: None,
        input: None,
        entry: None,
    })
}

fn verdict_on(log: &str) -> Result<Verdict, LogError> {
    let mut examination = examination(log, Language::Log);
    examination.replay_log()?;
    Ok(examination.verdict().unwrap())
}

/// Whether a queen refuses a square that is so many rows below her and columns to her right.
type Test = fn(i32, i32) -> bool;
/// What is printed of these columns, after their last is placed or before it is removed.
type Style = fn(&[i32], bool, i32) -> String;

const RIGHT: Test = |rows, columns| columns == 0 || columns.abs() == rows;

fn log_of(n: i32, refuses: Test, style: Style, columns: &[i32]) -> String {
    let row = columns.len() as i32;
    let is_safe = |col: &i32| {
        !(0..)
            .zip(columns)
            .any(|(at, other)| refuses(row - at, col - other))
    };
    let branch = |col| {
        let columns = [columns, &[col]].concat();
        style(&columns, true, n) + &log_of(n, refuses, style, &columns) + &style(&columns, false, n)
    };
    (0..n)
        .filter(|_| row < n)
        .filter(is_safe)
        .map(branch)
        .collect()
}

const OURS: Style = |columns, is_placed, n| {
    let (verb, row) = (
        if is_placed { "place" } else { "remove" },
        columns.len() - 1,
    );
    format!("{verb} {row} {} of {n}\n", columns[row])
};

const STYLES: [Style; 5] = [
    OURS,
    |columns, is_placed, _| {
        let verb = if is_placed {
            "Placing a queen at"
        } else {
            "Backtracking from"
        };
        format!(
            "  {verb} ({}, {})\r\n",
            columns.len(),
            columns[columns.len() - 1] + 1
        )
    },
    |columns, is_placed, n| OURS(columns, true, n).repeat(is_placed.into()),
    |columns, is_placed, _| format!("queens: {columns:?}\n").repeat(is_placed.into()),
    |columns, is_placed, n| {
        let cell = |row: i32, col| {
            if columns.get(row as usize) == Some(&col) {
                "Q "
            } else {
                ". "
            }
        };
        let line = |row| (0..n).map(|col| cell(row, col)).collect::<String>() + "\n";
        ((0..n).map(line).collect::<String>() + "\n").repeat(is_placed.into())
    },
];

#[test]
fn a_right_log_has_no_fault_in_any_style() {
    for (style, n) in STYLES
        .into_iter()
        .flat_map(|style| [4, 5, 6].map(|n| (style, n)))
    {
        let log = log_of(n, RIGHT, style, &[]);
        let verdict = verdict_on(&log).unwrap();
        assert_eq!(verdict.doubt, Some(Doubt::OnlySearch), "{log}");
        assert_eq!(verdict.n, n as usize, "{log}");
        assert_eq!(source_kind(&log), Some(SourceKind::Log), "{log}");
    }
}

#[test]
fn a_wrong_test_is_named_in_any_style() {
    let finding = |refuses: Test, style| {
        let log = log_of(5, refuses, style, &[]);
        verdict_on(&log).unwrap().fault.expect(&log).finding
    };
    for style in STYLES {
        let FaultKind::Attacked {
            queen, attacker, ..
        } = finding(|rows, columns| columns == 0 || columns == rows, style)
        else {
            panic!("no attack is found");
        };
        assert_eq!(queen.row + queen.col, attacker.row + attacker.col);
        let too_strict = finding(
            |rows, columns| RIGHT(rows, columns) || (rows, columns) == (1, 2),
            style,
        );
        assert!(
            matches!(
                too_strict,
                FaultKind::Skipped {
                    how: Skip::NotTaken,
                    ..
                }
            ),
            "{too_strict:?}"
        );
    }
}

#[test]
fn a_queen_who_is_never_removed_is_named() {
    let log = log_of(4, RIGHT, OURS, &[]).replacen("remove 1 2 of 4\n", "", 1);
    let left = FaultKind::NotUndone {
        change: None,
        queen: Some(Square::new(1, 2)),
    };
    assert_eq!(verdict_on(&log).unwrap().fault.unwrap().finding, left);
}

#[test]
fn a_log_that_is_cut_short_is_never_faulted() {
    let log = log_of(6, RIGHT, OURS, &[]);
    let lines: Vec<&str> = log.lines().collect();
    for end in 2..lines.len() {
        let fault = verdict_on(&lines[..end].join("\n")).unwrap().fault;
        // After a whole first row's branch, a log may as well have ended.
        assert!(
            fault.is_none() || lines[end - 1].starts_with("remove 0"),
            "{end}: {fault:?}"
        );
    }
}

#[test]
fn a_log_that_cannot_be_replayed_names_the_cause() {
    for (log, error) in [
        ("hello", LogError::NoMoves),
        (
            "place 0 0 of 4\nplace 1 4 of 4",
            LogError::OffBoard { line: 2, n: 4 },
        ),
        (
            "place 0 0\nplace 1 99999999999",
            LogError::TooLarge { line: 2 },
        ),
    ] {
        assert_eq!(verdict_on(log).unwrap_err(), error);
    }
}

#[test]
fn source_is_told_from_answers() {
    for (text, kind) in [
        ("\u{feff}def solve(n):\r\n  pass", Some(SourceKind::Python)),
        ("async function solve(n) {", Some(SourceKind::Javascript)),
        ("const solve = (n) => [];", Some(SourceKind::Javascript)),
        (
            "#include <vector>\nusing namespace std;",
            Some(SourceKind::Cpp),
        ),
        ("#include<stdio.h>\nconst int N = 8;", Some(SourceKind::C)),
        (
            "char*** solveNQueens(int n, int* size) {",
            Some(SourceKind::C),
        ),
        (
            "class Solution {\npublic:\n  int totalNQueens(int n) {",
            Some(SourceKind::Cpp),
        ),
        (
            "class Solution {\n  public int totalNQueens(int n) {",
            Some(SourceKind::Java),
        ),
        (
            "using System;\npublic class Solution {",
            Some(SourceKind::Other),
        ),
        ("func solve(n int) {", Some(SourceKind::Other)),
        (".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", None),
        ("[1, 3, 0, 2]\n[2, 0, 3, 1]", None),
    ] {
        assert_eq!(source_kind(text), kind, "{text}");
    }
}

#[test]
fn a_pasted_program_keeps_its_line_numbers() {
    let pasted = "\u{feff}```python\r\n\tdef f():\r\n\t\u{a0}\u{a0}return “Q”\r\n```";
    let tidied = examination(pasted, Language::Python);
    assert_eq!(tidied.program(), "\ndef f():\n  return \"Q\"\n");
}

const TEXTS: [&str; 9] = [
    "board",
    "row",
    "0",
    "2",
    "[1,3]",
    "[[\"Q\",\".\"],[\".\",\".\"]]",
    "[[0,1],[1,3]]",
    "{",
    "-9223372036854775808",
];

/// Each is well formed, though most lists of them make no sense.
fn event() -> impl Strategy<Value = Vec<i32>> {
    let text = || 0..TEXTS.len() as i32;
    prop_oneof![
        6 => (1..6).prop_map(|line| vec![line]),
        3 => (text(), 0..3).prop_map(|(name, first)| vec![-1, name, first, 9]),
        1 => text().prop_map(|value| vec![-2, value]),
        4 => (0..2, 0..2, text()).prop_map(|(frame, name, value)| vec![-4, frame, name, value]),
        4 => (text(), 0..2).prop_map(|(value, name)| vec![-6, 0, value, -5, 0, name, 0]),
        1 => text().prop_map(|text| vec![-7, text, 1]),
        1 => (-9..9).prop_map(|word| vec![word]),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_step_of_any_recording_can_be_shown(events in prop::collection::vec(event(), 0..60), result in 0..TEXTS.len()) {
        let mut examination = examination("if board:\n  row", Language::Python);
        examination.plan("{}");
        while examination.begin().is_some() {
            let chunk = Chunk { events: &events.concat(), texts: TEXTS.map(Into::into).into() };
            let ending = match examination.add(chunk, 0) {
                Some(limit) => Ending::Limit { limit },
                None => Ending::Finished { result: TEXTS[result].into() },
            };
            examination.end(ending);
        }
        let verdict = examination.verdict().unwrap();
        // The same result for every size is right only as the count for n = 4.
        prop_assert!(verdict.outcome != Outcome::Correct || TEXTS[result] == "2");
        for run in verdict.runs {
            prop_assert!((0..=run.last_step).all(|step| examination.snapshot(run.n, step, None).is_some()));
        }
    }
}
