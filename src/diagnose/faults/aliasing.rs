//! Detects aliasing: one shared list where the program needs separate copies.

use super::{Case, Evidence, FaultKind, ProgramFault};
use crate::answer::{board_in, is_solution};
use crate::board::shape::Shape;
use crate::recording::results::collects_boards;
use crate::recording::value::Kind;
use nqueens_core::board::Square;

/// How many objects are examined. The board and the list of results are among a program's first
/// containers.
const MAX_OBJECTS: usize = 100;

impl Case<'_> {
    pub(super) fn shared_rows(&self) -> Option<ProgramFault> {
        let (recording, size) = (&self.run.recording, self.run.size);
        recording
            .objects
            .iter()
            .take(MAX_OBJECTS)
            .enumerate()
            .find_map(|(object, history)| {
                let mut before: Option<usize> = None;
                let mut made = None;
                history.0.iter().take(50).find_map(|&(step, value)| {
                    let value = recording.value(value);
                    let grid = value
                        .as_container()
                        .filter(|grid| grid.kind == Kind::Aliased && grid.length >= size.get())?;
                    let shapes = Shape::all().filter(|shape| shape.is_grid());
                    let queens = shapes
                        .filter_map(|shape| shape.queens(&value, size))
                        .max_by_key(Vec::len)?;
                    let made_on = *made.get_or_insert(self.line_at(step)?);
                    let was_empty = before.replace(queens.len()) == Some(0);
                    let finding = FaultKind::SharedRows {
                        made_on,
                        queens: queens.len(),
                    };
                    (was_empty && queens.len() > 1 && grid.length > 1).then(|| ProgramFault {
                        variable: recording.name_of(object).map(Into::into),
                        evidence: Evidence {
                            queens: Some(queens),
                            ..Evidence::default()
                        },
                        ..self.at(step, finding)
                    })
                })
            })
    }

    pub(super) fn not_copied(&self) -> Option<ProgramFault> {
        let (recording, size) = (&self.run.recording, self.run.size);
        let lists = recording.objects.iter().take(MAX_OBJECTS).enumerate();
        lists
            .filter(|(_, history)| collects_boards(recording, history))
            .find_map(|(object, history)| {
                let mut stored: Option<(usize, Vec<Square>)> = None;
                history.0.iter().take(100).find_map(|&(step, value)| {
                    let value = recording.value(value);
                    let first =
                        board_in(value.as_container()?.items.first()?, size).unwrap_or_default();
                    let (stored_at, board) = stored.get_or_insert((step, first.clone()));
                    // A board that was only rotated or mirrored in place is still a solution.
                    if !is_solution(board, size)
                        || is_solution(&first, size)
                            && self.run.answer().right(size).contains(board)
                    {
                        return None;
                    }
                    let lost: Vec<Square> = board
                        .iter()
                        .copied()
                        .filter(|queen| !first.contains(queen))
                        .collect();
                    let finding = FaultKind::NotCopied {
                        changed_on: self.line_at(step)?,
                    };
                    (!lost.is_empty()).then(|| ProgramFault {
                        line: self.line_at(*stored_at),
                        variable: recording.name_of(object).map(Into::into),
                        evidence: Evidence {
                            queens: Some(first),
                            ghosts: lost,
                            ..Evidence::default()
                        },
                        ..self.at(step, finding)
                    })
                })
            })
    }
}
