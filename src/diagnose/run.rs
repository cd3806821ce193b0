//! One run of a program, on one input.

use crate::answer::Answer;
use crate::approach::{Approach, Test};
use crate::judging::{Judge, Judged, judge_text};
use crate::outline::line_of;
use crate::output::{Output, standard_output};
use crate::recording::recursion::Recursion;
use crate::recording::results::stores;
use crate::recording::value::Value;
use crate::recording::{Frame, Recording, StepKind};
use crate::size::{likely_sizes, printed_size};
use nqueens_core::board::{Puzzle, Size, Square, images};
use nqueens_reader::{Comparison, Outcome, Problem, VerdictReason, problems};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use tsify::Tsify;

/// No program can list all the solutions of a larger board within the step limit.
const MAX_ENUMERATED: usize = 12;
/// How many bytes are read from an output that never ends.
const SAMPLED_OUTPUT: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    Steps,
    Depth,
    Output,
    Memory,
    Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    /// The program finished. `result` is its return value as JSON.
    Finished {
        result: String,
    },
    Error {
        text: String,
        line: Option<u32>,
    },
    /// The program tried to read past the end of its input.
    OutOfInput {
        line: Option<u32>,
    },
    /// The program needs something that the sandbox lacks, such as a module.
    Unsupported {
        feature: String,
        line: Option<u32>,
    },
    Limit {
        limit: Limit,
    },
    /// The user has pressed Stop.
    Stopped,
}

pub struct Run {
    pub test: Test,
    pub puzzle: Puzzle,
    pub size: Size,
    /// False for a script whose size could not be found.
    pub is_size_known: bool,
    pub recording: Recording,
    /// The number of steps, including those that were not recorded.
    pub steps: u32,
    pub ending: Ending,
    pub result: Value,
    pub judged: Judged,
    pub recursion: Recursion,
    /// The steps that print, count, or add to a list of boards.
    pub stores: Vec<usize>,
}

impl Run {
    /// `shown` is the size to use if the run's own size cannot be determined.
    pub fn new(
        approach: &Approach,
        test: Test,
        mut recording: Recording,
        (steps, ending): (u32, Ending),
        shown: Size,
    ) -> Self {
        let mut result = Value::Nothing;
        match &ending {
            Ending::Finished { result: json } => {
                recording.push(StepKind::End, 0);
                result = Value::parse(json);
            }
            Ending::Error { line, .. }
            | Ending::OutOfInput { line }
            | Ending::Unsupported { line, .. } => end_at_error(&mut recording, *line),
            Ending::Limit { .. } | Ending::Stopped => {}
        }
        let recursion = Recursion::of(&recording);
        let output = Output::of(&recording, &recursion);
        let text = match ending {
            Ending::Limit { .. } => whole_boards(output.whole()),
            _ => output.whole(),
        };
        let judge = |puzzle: &Puzzle| {
            let judge = Judge {
                approach,
                test: &test,
                puzzle,
                recording: &recording,
                recursion: &recursion,
            };
            match ending {
                Ending::Finished { .. } => judge.judge(&result),
                // The program may only be asking whether to continue.
                Ending::OutOfInput { .. } if approach.problem.is_none() => judge.judge(&result),
                Ending::Limit { .. } => Judged::unread(judge_text(&text, puzzle, None).answer),
                _ => Judged::unread(Answer::Nothing),
            }
        };
        let puzzles = match test.puzzles.first() {
            Some(puzzle) => vec![puzzle.clone()],
            None => {
                let mut sizes = likely_sizes(&recording, &recursion);
                let printed = printed_size(&text);
                if printed.is_some_and(|size| !sizes.contains(&size)) || sizes.len() > 1 {
                    sizes.splice(..0, printed);
                }
                sizes
                    .into_iter()
                    .map(|size| Puzzle::new(size, &[], &[]))
                    .collect()
            }
        };
        // If several sizes are possible, only a correct answer or boards of that size can confirm
        // one.
        let is_only = puzzles.len() == 1;
        let all: Vec<(Judged, Puzzle)> = puzzles.into_iter().map(|it| (judge(&it), it)).collect();
        let first = all.first().map(|(_, puzzle)| puzzle.clone());
        let is_right = |judged: &Judged| judged.outcome() == Outcome::Correct;
        let known = all
            .into_iter()
            .filter(|(judged, _)| is_only || is_right(judged) || !judged.answer.boards().is_empty())
            .min_by_key(|(judged, _)| !is_right(judged));
        let is_size_known = known.is_some();
        let (judged, puzzle) = known.unwrap_or_else(|| {
            let puzzle = first.unwrap_or_else(|| Puzzle::new(shown, &[], &[]));
            (Judged::unread(judge(&puzzle).answer), puzzle)
        });
        Self {
            size: puzzle.size(),
            stores: stores(&recording),
            test,
            puzzle,
            is_size_known,
            recording,
            steps,
            ending,
            result,
            judged,
            recursion,
        }
    }

    pub fn answer(&self) -> &Answer {
        &self.judged.answer
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.ending, Ending::Finished { .. })
    }

    /// Returns whether the program asked for more input than it got. Reading to the end of the input
    /// after the search has started is only a loop over test cases.
    pub fn lacks_input(&self) -> bool {
        let search = self.recursion.span(&self.recording);
        let is_early = |step| search.is_none_or(|search| step < search.start);
        matches!(self.ending, Ending::OutOfInput { .. })
            || self.recording.end_of_input.is_some_and(is_early)
    }

    /// Returns how often the recursive search prints, counts or stores something, or `None` if
    /// there is no recursive search.
    pub fn search_stores(&self) -> Option<usize> {
        let search = self.recursion.span(&self.recording)?;
        Some(
            self.stores
                .iter()
                .filter(|step| search.contains(step))
                .count(),
        )
    }

    /// Returns whether a call's result signals a found solution: `true` or a nonempty container.
    pub fn reports_success(&self, call: &Frame) -> bool {
        call.result
            .is_some_and(|result| match self.recording.value(result) {
                Value::Flag(has_found) => has_found,
                Value::Container(found) => found.length > 0,
                _ => false,
            })
    }

    /// Returns whether the answer has exactly one solution from each set of rotations and
    /// reflections.
    pub fn gives_fundamental(&self) -> bool {
        let least_image = |board: &Vec<Square>| {
            let columns: Vec<u8> = board.iter().map(|queen| queen.col).collect();
            images(&columns).into_iter().map(|(_, image)| image).min()
        };
        let classes = |boards: &[Vec<Square>]| {
            boards
                .iter()
                .map(least_image)
                .collect::<BTreeSet<_>>()
                .len()
        };
        let given = self.answer().boards();
        self.judged.ruling == Some(VerdictReason::Missing)
            && classes(given) == given.len()
            && self
                .solutions()
                .is_some_and(|all| classes(&all) == given.len())
    }

    /// Returns the comparison for the failed test. An unfinished run has one only for a named
    /// problem.
    pub fn comparison(&self, problem: Option<&Problem>) -> Option<Comparison> {
        let unfinished = || {
            let problem =
                problem.filter(|it| it.function.is_none() && self.recording.last() > 0)?;
            let expected = (problem.expected)(&self.test.puzzles);
            Some(Comparison::new(
                &self.test.input,
                &expected,
                &standard_output(&self.recording),
            ))
        };
        self.judged.comparison.clone().or_else(unfinished)
    }

    /// Returns all solutions of the puzzle in order, or `None` if the board is too large.
    pub fn solutions(&self) -> Option<Vec<Vec<Square>>> {
        let all = || problems::solutions(&self.puzzle).map(|it| Square::of_columns(&it));
        (self.size.get() <= MAX_ENUMERATED).then(|| all().collect())
    }
}

/// Returns the start of a truncated output, ending at a blank line if there is one.
fn whole_boards(mut output: String) -> String {
    let start = &output.as_bytes()[..output.len().min(SAMPLED_OUTPUT)];
    let blank_line = start.windows(2).rposition(|pair| pair == b"\n\n");
    let end = blank_line.or(start.iter().rposition(|&byte| byte == b'\n'));
    output.truncate(end.unwrap_or(0));
    output
}

/// Drops the return steps recorded while the exception unwound the stack.
fn end_at_error(recording: &mut Recording, line: Option<u32>) {
    let mut recent = recording
        .steps
        .iter()
        .enumerate()
        .rev()
        .take(4 * crate::MAX_DEPTH);
    // A statement may span several lines, so it can start above the line that failed.
    let is_failed = |site| Some(line_of(site)) <= line;
    let raised = recent.find(|(_, step)| step.kind == StepKind::Line && is_failed(step.site));
    if let Some((step, _)) = raised.filter(|_| !recording.is_full) {
        recording.steps.truncate(step + 1);
        let open = recording
            .frames
            .iter_mut()
            .filter(|frame| frame.end > Some(step));
        open.for_each(|frame| frame.end = None);
        let begun = recording
            .frames
            .partition_point(|frame| frame.start <= step);
        recording.frames.truncate(begun);
    }
}
