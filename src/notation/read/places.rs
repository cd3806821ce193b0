//! Reads queens that are given one by one, as pairs of numbers or as chess squares.

use super::description::{Choice, Form};
use super::error::ReadError;
use super::reading::Reading;
use super::run::{Context, Kind, NOTHING, Run, Runs, ZERO};

/// Where a few squares do not show the board's size.
const CHESSBOARD: usize = 8;

pub fn names(runs: &Runs) -> Vec<usize> {
    let names = runs.select(&|run| run.kind == Kind::Name);
    // One name beside a word is a word too: "python3 a1".
    let has_company = |at: usize| {
        let beside = [at.wrapping_sub(1), at + 1].map(|at| runs.list.get(at));
        let is_fellow = |run: &Run| run.kind == Kind::Name && run.place == runs.list[at].place;
        beside.into_iter().flatten().any(is_fellow)
    };
    let is_meant = |&at: &usize| runs.list[at].is_firm() || has_company(at);
    names.into_iter().filter(is_meant).collect()
}

pub fn pairs(runs: &Runs) -> Vec<usize> {
    let is_pair = |run: &Run| {
        run.kind == Kind::Numbers && run.len == 2 && !runs.values(run).contains(&NOTHING)
    };
    let firm = runs.select(&|run| is_pair(run) && run.is_firm());
    let facts = runs.select(&|run| is_pair(run) && run.context == Context::Arguments);
    if facts.len() > firm.len().max(2) {
        facts
    } else {
        firm
    }
}

pub fn read(runs: &mut Runs, evident: &[usize], choices: &[Choice]) -> Result<Reading, ReadError> {
    let mut queens = evident.to_vec();
    queens.retain(|&at| !runs.list[at].is_blocked);
    let boards = runs.groups(&queens);
    let first = runs.list[evident[0]];

    let (mut least, mut most) = (u8::MAX, 0);
    for &at in evident {
        runs.list[at].is_used = true;
        for &value in runs.values(&runs.list[at]) {
            (least, most) = (least.min(value), most.max(value));
        }
    }
    let extent = usize::from(most - ZERO) + usize::from(least == ZERO);
    let fullest = boards.iter().map(|board| board.len()).max().unwrap_or(0);
    let is_sized = runs.stated_size.is_some() || 2 * fullest > extent;
    let n = runs.stated_size.unwrap_or(if is_sized {
        extent
    } else {
        extent.max(CHESSBOARD)
    });
    let mut reading = Reading::new(n, &first)?;

    let is_chess = first.kind == Kind::Name;
    let is_transposed = is_chess || reading.offer(Choice::Transposed, choices);
    let base = if is_chess {
        reading.description.form = Form::ChessSquares;
        ZERO + 1
    } else {
        reading.description.form = if is_transposed {
            Form::ColumnRowPairs
        } else {
            Form::RowColumnPairs
        };
        reading.choose_base(runs, evident, runs.has_blocks, choices)?
    };
    let locate = |reading: &Reading, at: usize| {
        let run = &runs.list[at];
        let [one, other] = [0, 1].map(|index| usize::from(runs.values(run)[index] - base));
        let other = if is_chess {
            (n - 1).wrapping_sub(other)
        } else {
            other
        };
        reading.square(run, [one, other], is_transposed)
    };
    for &at in evident.iter().filter(|&&at| runs.list[at].is_blocked) {
        reading.blocked.insert(locate(&reading, at)?);
    }
    // With no gap between boards, each starts on the same row or column as the first.
    let starts_anew = |group: &[usize]| {
        let [first, next] = [0, n].map(|at| runs.values(&runs.list[group[at]]));
        first[0] == next[0] || first[1] == next[1]
    };
    let cut =
        |group: &[usize]| group.len() > n && group.len().is_multiple_of(n) && starts_anew(group);
    for board in boards
        .iter()
        .flat_map(|group| group.chunks(if cut(group) { n } else { group.len() }))
    {
        for &at in board {
            reading.queens.push(locate(&reading, at)?);
        }
        reading.end_board(runs.list[board[0]].line)?;
    }
    reading.description.is_size_guessed = !is_sized;
    Ok(reading)
}
