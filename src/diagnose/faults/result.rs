//! Faults that show in the result alone.

use super::{Case, Evidence, Finding, Problem, ProgramFault};
use crate::board::Square;
use crate::diagnose::answer::{Answer, board_in, is_solution};
use crate::diagnose::run::{Entry, collects_boards};
use crate::diagnose::value::{Value, shortened};
use std::collections::HashSet;

impl Case<'_> {
    pub(super) fn incomplete(&self) -> Option<ProgramFault> {
        let boards = self.run.answer.boards();
        let index = boards
            .iter()
            .position(|board| board.len() < self.run.size.get())?;
        let queens = boards[index].len();
        // A board that was full when it was stored has some other fault.
        let unseen = self.run.stores.is_empty().then_some(usize::MAX);
        let step = self.store_of(index).or(unseen)?;
        Some(self.showing(&boards[index], step, Finding::Incomplete { queens }))
    }

    pub(super) fn format(&self) -> ProgramFault {
        let first = self
            .run
            .result
            .as_container()
            .and_then(|boards| boards.items.first());
        let example = first.map(|board| board.show(self.language));
        let step = self.store_of(0).unwrap_or(usize::MAX);
        let board = self
            .run
            .answer
            .boards()
            .first()
            .map_or(&[][..], Vec::as_slice);
        self.showing(board, step, Finding::Format { example })
    }

    pub(super) fn other(&self) -> ProgramFault {
        let (run, size) = (self.run, self.run.size);
        let text = match &run.result {
            Value::Nothing | Value::Flag(_) => shortened(run.recording.output.trim(), 60),
            result => result.show(self.language),
        };
        let finding = |problem| Finding::Other {
            problem,
            text: text.clone(),
        };
        let at_end = |problem| self.at(usize::MAX, finding(problem));
        let boards = match &run.answer {
            Answer::Boards { boards, .. } => boards,
            Answer::Count(_) => return at_end(Problem::WrongCount),
            Answer::Unreadable => return at_end(Problem::Unreadable),
            Answer::Nothing => {
                let variable = self
                    .list_of_boards()
                    .filter(|_| matches!(run.entry, Entry::Leetcode | Entry::Function));
                let problem = if variable.is_some() {
                    Problem::NotReturned
                } else {
                    Problem::NoResult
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
        if let Some(index) = boards.iter().position(|board| !is_solution(board, size)) {
            return stored(index, Problem::WrongBoard);
        }
        let mut seen = HashSet::new();
        if let Some(index) = boards.iter().position(|board| !seen.insert(board)) {
            return stored(index, Problem::Repeated);
        }
        let missing = self.missing().unwrap_or_default();
        let lost = missing
            .iter()
            .find_map(|board| Some((board, self.reached(board)?)));
        match (lost, missing.first()) {
            (Some((board, node)), _) => {
                self.showing(board, self.track.nodes[node].step, finding(Problem::Lost))
            }
            (None, Some(board)) => self.showing(board, usize::MAX, finding(Problem::Missing)),
            (None, None) => at_end(Problem::NoResult),
        }
    }

    fn showing(&self, board: &[Square], step: usize, finding: Finding) -> ProgramFault {
        ProgramFault {
            evidence: Evidence {
                queens: Some(board.to_vec()),
                ..Evidence::default()
            },
            ..self.at(step, finding)
        }
    }

    /// The name of a variable in which boards have been collected.
    fn list_of_boards(&self) -> Option<String> {
        let recording = &self.run.recording;
        let is_board = |name: &&str| self.source.is_some_and(|source| source.name == *name);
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

    /// The step that printed one of the result's boards, or added it to a list.
    fn store_of(&self, index: usize) -> Option<usize> {
        let (recording, size) = (&self.run.recording, self.run.size);
        let Answer::Boards { boards, lines, .. } = &self.run.answer else {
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
