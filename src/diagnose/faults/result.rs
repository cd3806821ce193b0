//! Faults that show in the result alone.

use super::{Case, Evidence, FaultKind, FormatProblem, ProgramFault, Symptom};
use crate::answer::{Answer, board_in, is_solution};
use crate::board::track::ROOT;
use crate::recording::results::collects_boards;
use crate::recording::value::Value;
use nqueens_core::board::Square;
use nqueens_reader::{Want, shortened};
use std::collections::HashSet;

impl Case<'_> {
    pub(super) fn incomplete(&self) -> Option<ProgramFault> {
        let boards = self.run.answer().boards();
        let index = boards
            .iter()
            .position(|board| (1..self.run.size.get()).contains(&board.len()))?;
        let queens = boards[index].len();
        if self.may_have_printed_steps() {
            return None;
        }
        // If the board was full when it was stored, the fault is a different one.
        let unseen = self.run.stores.is_empty().then_some(usize::MAX);
        let step = self.store_of(index).or(unseen)?;
        Some(self.showing(&boards[index], step, FaultKind::Incomplete { queens }))
    }

    /// Returns whether full boards were printed, in which case printed boards with fewer queens may
    /// be debug output.
    fn may_have_printed_steps(&self) -> bool {
        let is_full = |board: &Vec<Square>| board.len() >= self.run.size.get();
        matches!(self.run.answer(), Answer::Boards { boards, lines, .. } if !lines.is_empty() && boards.iter().any(is_full))
    }

    pub(super) fn format(&self) -> ProgramFault {
        let result = &self.run.result;
        let first = result
            .as_container()
            .and_then(|boards| boards.items.first());
        let example = first.unwrap_or(result).show(self.language);
        let wants_count = self.want == Some(Want::Count);
        let problem = match self.run.answer() {
            _ if *result == Value::Nothing => FormatProblem::OnlyPrinted,
            Answer::Count(_) => FormatProblem::BoardsWanted,
            _ if wants_count => FormatProblem::CountWanted,
            _ => FormatProblem::Rows,
        };
        let step = self.store_of(0).unwrap_or(usize::MAX);
        let board = self
            .run
            .answer()
            .boards()
            .first()
            .map_or(&[][..], Vec::as_slice);
        self.showing(board, step, FaultKind::Format { problem, example })
    }

    /// Detects output that a judge rejects even though the search finds exactly the solutions.
    pub(super) fn wrong_output(&self) -> Option<ProgramFault> {
        let (run, track) = (self.run, self.track);
        let difference = run.judged.comparison.as_ref()?.difference.as_ref()?;
        let total = run.solutions()?.len();
        let is_right = match *run.answer() {
            Answer::Count(count) => count == total as i64,
            _ => {
                track.nodes[ROOT].solutions >= total.max(1)
                    && track
                        .nodes
                        .iter()
                        .all(|node| node.is_legal || node.children.is_empty())
            }
        };
        let finding = FaultKind::Format {
            problem: FormatProblem::Output,
            example: difference.actual.clone(),
        };
        is_right.then(|| self.at(usize::MAX, finding))
    }

    pub(super) fn other(&self) -> ProgramFault {
        let (run, size) = (self.run, self.run.size);
        let text = match &run.result {
            Value::Nothing | Value::Flag(_) => shortened(run.recording.output.trim(), 60),
            result => result.show(self.language),
        };
        let finding = |problem| FaultKind::Other {
            problem,
            text: text.clone(),
        };
        let at_end = |problem| self.at(usize::MAX, finding(problem));
        let boards = match run.answer() {
            Answer::Boards { boards, .. } => boards,
            Answer::Count(_) => return at_end(Symptom::WrongCount),
            Answer::Unreadable => return at_end(Symptom::Unreadable),
            Answer::Nothing => {
                let variable = self
                    .list_of_boards()
                    .filter(|_| !run.recording.entries.is_empty());
                let problem = if variable.is_some() {
                    Symptom::NotReturned
                } else {
                    Symptom::NoResult
                };
                return ProgramFault {
                    variable,
                    ..at_end(problem)
                };
            }
        };
        let stored = |index: usize, problem| {
            self.showing(
                &boards[index],
                self.store_of(index).unwrap_or(usize::MAX),
                finding(problem),
            )
        };
        let has_steps = self.may_have_printed_steps();
        let is_wrong = |board: &Vec<Square>| {
            !(is_solution(board, size) || has_steps && board.len() < size.get())
        };
        if let Some(index) = boards.iter().position(is_wrong) {
            return stored(index, Symptom::WrongBoard);
        }
        let mut seen = HashSet::new();
        if let Some(index) = boards
            .iter()
            .position(|board| !has_steps && !seen.insert(board))
        {
            return stored(index, Symptom::Repeated);
        }
        let missing = self.missing().unwrap_or_default();
        let lost = missing
            .iter()
            .find_map(|board| Some((board, self.reached(board)?)));
        match (lost, missing.first()) {
            (Some((board, node)), _) => {
                self.showing(board, self.track.nodes[node].step, finding(Symptom::Lost))
            }
            (None, Some(board)) => self.showing(board, usize::MAX, finding(Symptom::Missing)),
            (None, None) => at_end(Symptom::NoResult),
        }
    }

    fn showing(&self, board: &[Square], step: usize, finding: FaultKind) -> ProgramFault {
        ProgramFault {
            evidence: Evidence {
                queens: Some(board.to_vec()),
                ..Evidence::default()
            },
            ..self.at(step, finding)
        }
    }

    /// Returns the name of a variable in which boards have been collected.
    fn list_of_boards(&self) -> Option<String> {
        let recording = &self.run.recording;
        let is_board = |name: &&str| self.source.is_some_and(|source| source.name() == *name);
        let object = recording
            .objects
            .iter()
            .take(100)
            .position(|history| collects_boards(recording, history))?;
        recording
            .name_of(object)
            .filter(|name| !is_board(name))
            .map(Into::into)
    }

    /// Returns the step that printed one of the result's boards, or added it to a list.
    fn store_of(&self, index: usize) -> Option<usize> {
        let (recording, size) = (&self.run.recording, self.run.size);
        let Answer::Boards { boards, lines, .. } = self.run.answer() else {
            return None;
        };
        if let Some(&line) = lines.get(index) {
            let before = recording
                .output
                .split_inclusive('\n')
                .take((line as usize).saturating_sub(1));
            let start: usize = before.map(str::len).sum();
            return recording
                .printed
                .0
                .iter()
                .find_map(|&(step, length)| (length > start).then_some(step));
        }
        let board = boards.get(index)?;
        let lists = recording
            .objects
            .iter()
            .take(100)
            .filter(|history| collects_boards(recording, history));
        lists
            .flat_map(|history| history.0.iter().take(100))
            .find_map(|&(step, value)| {
                let value = recording.value(value);
                let list = value
                    .as_container()
                    .filter(|list| list.length == index + 1)?;
                (board_in(list.items.get(index)?, size).as_ref() == Some(board)).then_some(step)
            })
    }
}
