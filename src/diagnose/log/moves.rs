//! Replays the lines of a log on a board.

use super::LogError;
use crate::answer::Answer;
use crate::board::track::{ROOT, Track};
use crate::outline::COLUMN_BITS;
use crate::recording::{Recording, StepKind};
use nqueens_core::board::{Size, Square};
use nqueens_reader::LogLine;
use std::collections::BTreeSet;

/// Builds a recording with one step for each line that moves a queen.
///
/// `asked` decides the board size if the log neither states nor implies it.
pub fn replay_section(
    lines: &[(u32, LogLine)],
    asked: Size,
) -> Result<(Recording, Track), LogError> {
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
    let replayed = replay_at(lines, base, size_of(stated.unwrap_or(used))?)?;
    // A loop that leaves out the last column makes the board look one size smaller.
    let may_be_larger = stated.is_none()
        && asked.get() == used as usize + 1
        && replayed.1.nodes[ROOT].solutions == 0;
    if may_be_larger {
        replay_at(lines, base, asked)
    } else {
        Ok(replayed)
    }
}

fn replay_at(
    lines: &[(u32, LogLine)],
    base: u32,
    size: Size,
) -> Result<(Recording, Track), LogError> {
    let (mut recording, mut track) = (Recording::default(), Track::new(size));
    let has_removals = lines
        .iter()
        .any(|(_, entry)| matches!(entry, LogLine::Remove { .. }));
    let by_columns = is_by_columns(lines);
    let line_of = |queen: &Square| if by_columns { queen.col } else { queen.row };
    let mut queens: Vec<Square> = Vec::new();
    for (line, entry) in lines {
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
            // In a log without removals, a new queen replaces the queens in its row and all later
            // rows.
            LogLine::Place { .. } => queens.retain(|queen| line_of(queen) < line_of(&squares[0])),
            LogLine::Remove { .. } => queens.retain(|queen| *queen != squares[0]),
            LogLine::Grid { .. } | LogLine::Columns(_) => queens.clear(),
        }
        if !matches!(entry, LogLine::Remove { .. }) {
            queens.extend(squares);
        }
        recording.push(StepKind::Line, *line << COLUMN_BITS);
        track.show(recording.last(), &queens);
    }
    Ok((recording, track))
}

/// Returns whether the search fills the board by columns. If so, the column increases by one
/// between consecutive placements more often than the row does.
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

/// Returns the solutions that the moves reach.
pub fn reached(track: &Track) -> Answer {
    let size = track.size;
    let reached = (0..track.nodes.len()).filter(|&node| track.is_solution(node));
    let mut boards: BTreeSet<Vec<Square>> = reached.map(|node| track.queens(node)).collect();
    let last_placed = track.nodes.len() - 1;
    let stops_at_first = boards.len() == 1 && track.is_solution(last_placed);
    // Assume that a search of only half the first row mirrors the solutions that it finds.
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
    Answer::list(boards.into_iter().collect(), !stops_at_first)
}
