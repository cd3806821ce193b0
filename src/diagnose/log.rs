//! A log from a program in any language: its placements and removals, or its successive boards.

use super::answer::{Answer, Judgement, solutions};
use super::faults::{Case, Evidence, Finding, ProgramFault};
use super::recording::{Recording, StepKind};
use super::run::{Ending, Entry, Run};
use super::track::{ROOT, Track};
use crate::board::{Size, Square};
use crate::notation::{LogLine, log_lines};
use serde::Serialize;
use std::collections::BTreeSet;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LogError {
    NoMoves,
    TooLarge { line: u32 },
    OffBoard { line: u32, n: usize },
}

/// A run without variables, with a step for each line that moves a queen.
///
/// `asked` settles the size where the log neither states nor shows it.
pub fn replay(text: &str, asked: Size) -> Result<(Run, Track), LogError> {
    let lines = log_lines(text);
    let places = || lines.iter().flat_map(|(_, entry)| entry.places()).flatten();
    let base = u32::from(
        places().min().ok_or(LogError::NoMoves)? > 0
            && !lines
                .iter()
                .any(|(_, entry)| matches!(entry, LogLine::Grid { .. })),
    );
    let used = places().max().unwrap_or(0).saturating_add(1) - base;
    let stated = lines.iter().find_map(|(_, entry)| entry.size());
    let size_of = |n: u32| {
        let is_large = |(_, entry): &&(u32, LogLine)| {
            entry.size() == Some(n)
                || entry
                    .places()
                    .iter()
                    .flatten()
                    .any(|&index| index >= Size::MAX as u32)
        };
        Size::new(n as usize).ok_or(LogError::TooLarge {
            line: lines.iter().find(is_large).map_or(1, |(line, _)| *line),
        })
    };
    let replayed = replay_at(&lines, base, size_of(stated.unwrap_or(used))?)?;
    // A loop that leaves out the last column makes the board look one smaller.
    let may_be_larger = stated.is_none()
        && asked.get() == used as usize + 1
        && replayed.1.nodes[ROOT].solutions == 0;
    if may_be_larger {
        replay_at(&lines, base, asked)
    } else {
        Ok(replayed)
    }
}

fn replay_at(lines: &[(u32, LogLine)], base: u32, size: Size) -> Result<(Run, Track), LogError> {
    let (mut recording, mut track) = (Recording::default(), Track::new(size));
    let has_removals = lines
        .iter()
        .any(|(_, entry)| matches!(entry, LogLine::Remove { .. }));
    let by_columns = is_by_columns(lines);
    let line_of = |queen: &Square| if by_columns { queen.col } else { queen.row };
    let mut queens: Vec<Square> = Vec::new();
    // A judge runs several sizes, one after another.
    for (line, entry) in lines
        .iter()
        .take_while(|(_, entry)| entry.size().is_none_or(|n| n as usize == size.get()))
    {
        let square = |[row, col]: [u32; 2]| {
            size.square(
                row.checked_sub(base)? as usize,
                col.checked_sub(base)? as usize,
            )
        };
        let squares: Option<Vec<Square>> = entry.places().into_iter().map(square).collect();
        let squares = squares.ok_or(LogError::OffBoard {
            line: *line,
            n: size.get(),
        })?;
        match entry {
            LogLine::Place { .. } if has_removals => queens.retain(|queen| *queen != squares[0]),
            // Without removals, a queen takes the place of those from her row on.
            LogLine::Place { .. } => queens.retain(|queen| line_of(queen) < line_of(&squares[0])),
            LogLine::Remove { .. } => queens.retain(|queen| *queen != squares[0]),
            LogLine::Grid { .. } | LogLine::Columns(_) => queens.clear(),
        }
        if !matches!(entry, LogLine::Remove { .. }) {
            queens.extend(squares);
        }
        recording.push(StepKind::Line, *line);
        track.show(recording.last(), &queens);
    }
    let steps = recording.last() as u32;
    let mut run = Run::new(
        recording,
        size,
        Entry::Input,
        steps,
        Ending::Finished {
            result: "null".into(),
        },
    );
    (run.answer, run.judgement) = judged(&track);
    Ok((run, track))
}

/// A search by columns starts each branch in the first column, and so uses it less than any row.
fn is_by_columns(lines: &[(u32, LogLine)]) -> bool {
    let places: Vec<[u32; 2]> = lines.iter().flat_map(|(_, entry)| entry.places()).collect();
    let advances = |axis: usize| {
        places
            .windows(2)
            .filter(|pair| pair[1][axis].checked_sub(pair[0][axis]) == Some(1))
            .count()
    };
    advances(1) > advances(0)
}

/// The answer of a log is the solutions that it reaches.
fn judged(track: &Track) -> (Answer, Judgement) {
    let size = track.size;
    let reached = (0..track.nodes.len()).filter(|&node| track.is_solution(node));
    let mut boards: BTreeSet<Vec<Square>> = reached.map(|node| track.queens(node)).collect();
    let last_placed = track.nodes.len() - 1;
    let stops_at_first = boards.len() == 1 && track.is_solution(last_placed);
    // A search of half the first row is taken to mirror what it finds.
    let firsts = track.nodes[ROOT]
        .children
        .iter()
        .filter_map(|&node| track.nodes[node].square);
    if !stops_at_first
        && firsts
            .map(|queen| usize::from(queen.row.max(queen.col)))
            .max()
            == Some((size.get() - 1) / 2)
    {
        let by_columns = track
            .order()
            .is_some_and(|order| order.choice(Square::new(1, 0)) == 1);
        let flip = |queen: &Square| match by_columns {
            true => Square::new(size.mirror(queen.row), queen.col),
            false => Square::new(queen.row, size.mirror(queen.col)),
        };
        let mirrored: Vec<BTreeSet<Square>> = boards
            .iter()
            .map(|board| board.iter().map(flip).collect())
            .collect();
        boards.extend(mirrored.into_iter().map(Vec::from_iter));
    }
    let answer = Answer::list(boards.into_iter().collect(), !stops_at_first);
    let judgement = match solutions(size) {
        None if !stops_at_first => Judgement::Undecided,
        _ => answer.judge(size),
    };
    (answer, judgement)
}

impl Case<'_> {
    /// The faults that need no variables. A log has no result, so even a right one is searched.
    pub fn fault_in_log(&self) -> Option<ProgramFault> {
        let track = self.track;
        let has_left = |node: usize| track.path(track.at(usize::MAX)).all(|open| open != node);
        let first_attacked = || {
            (1..track.nodes.len()).filter(|&node| {
                !track.nodes[node].is_legal && track.nodes[track.nodes[node].parent].is_legal
            })
        };
        // A program may print a queen before it tests her, and then takes her back at once.
        let tests_later = first_attacked().any(|node| {
            track.nodes[node].children.is_empty() && track.nodes[node].depth < track.size.get()
        });
        let is_kept = |&node: &usize| !track.nodes[node].children.is_empty() || !tests_later;
        let is_stepwise = track
            .placements()
            .any(|(_, node)| track.nodes[node].depth == 1);
        if let Some(node) = first_attacked().find(is_kept).filter(|_| is_stepwise) {
            return self.left_behind(node).or_else(|| self.attack_at(node));
        }
        // A log that is cut short has not skipped what it has not come to.
        let is_over =
            |skip: &ProgramFault| track.at(usize::MAX) == ROOT || has_left(track.at(skip.step));
        self.skipped()
            .filter(|skip| self.run.judgement == Judgement::Wrong && is_over(skip))
    }

    /// A second queen in the row that is being filled means that the first was never taken back.
    fn left_behind(&self, node: usize) -> Option<ProgramFault> {
        let track = self.track;
        let (placed, second) = (&track.nodes[node], track.nodes.get(2)?.square?);
        let (queen, first) = (placed.square?, track.nodes[1].square?);
        // The second queen is one line on, and at least two along it.
        let by_rows = first.row.abs_diff(second.row) == 1 && first.col.abs_diff(second.col) > 1;
        let by_columns = first.col.abs_diff(second.col) == 1 && first.row.abs_diff(second.row) > 1;
        let shares_line = |other: &Square| {
            by_rows && other.row == queen.row || by_columns && other.col == queen.col
        };
        let left = track.queens(placed.parent).into_iter().find(shares_line)?;
        Some(ProgramFault {
            evidence: Evidence {
                blamed: vec![left],
                ..Evidence::default()
            },
            ..self.at(
                placed.step,
                Finding::NotUndone {
                    change: None,
                    queen: Some(left),
                },
            )
        })
    }
}
