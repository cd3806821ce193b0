//! One run of a program, for one size.

use super::answer::{Answer, Judgement, printed_size};
use super::commentary::without_commentary;
use super::recording::{Binding, History, Recording, StepKind, TextId};
use super::recursion::Recursion;
use super::value::Value;
use crate::board::Size;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const SIZE_NAMES: [&str; 5] = ["n", "size", "boardsize", "numqueens", "queens"];

/// How a program is given its n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Entry {
    /// LeetCode's own function, which must return rows as strings.
    Leetcode,
    Function,
    /// A script that has read it.
    Input,
    /// A script that has not asked for it.
    Fixed,
}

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
    /// With the result in JSON.
    Finished {
        result: String,
    },
    Error {
        text: String,
        line: Option<u32>,
    },
    Limit {
        limit: Limit,
    },
    /// The user has pressed Stop.
    Stopped,
}

pub struct Run {
    pub size: Size,
    /// False for a script that fixes no size that could be found.
    pub is_size_known: bool,
    pub entry: Entry,
    pub recording: Recording,
    /// With those that were not recorded.
    pub steps: u32,
    pub ending: Ending,
    pub result: Value,
    pub answer: Answer,
    pub judgement: Judgement,
    pub recursion: Recursion,
    /// The steps that print, count, or add to a list of boards.
    pub stores: Vec<usize>,
}

impl Run {
    pub fn new(
        mut recording: Recording,
        asked: Size,
        entry: Entry,
        steps: u32,
        ending: Ending,
    ) -> Self {
        let fixed = || printed_size(&recording.output).or_else(|| size_variable(&recording));
        let known = if entry == Entry::Fixed {
            fixed()
        } else {
            Some(asked)
        };
        let size = known.unwrap_or(asked);
        let mut result = Value::Nothing;
        if let Ending::Error { line, .. } = ending {
            end_at_error(&mut recording, line);
        }
        let recursion = Recursion::of(&recording);
        let (answer, judgement) = match &ending {
            Ending::Finished { result: json } => {
                recording.push(StepKind::End, 0);
                result = Value::parse(json);
                match judged(&result, &recording, &recursion, entry, size) {
                    (Answer::Count(count), _) if known.is_none() => {
                        (Answer::Count(count), Judgement::Undecided)
                    }
                    judged => judged,
                }
            }
            Ending::Error { .. } => (Answer::Nothing, Judgement::Wrong),
            Ending::Limit {
                limit: Limit::Output,
            } => (
                Answer::printed(&recording.output, size),
                Judgement::Undecided,
            ),
            Ending::Limit { .. } | Ending::Stopped => (Answer::Nothing, Judgement::Undecided),
        };
        Self {
            size,
            is_size_known: known.is_some(),
            entry,
            steps,
            ending,
            result,
            answer,
            judgement,
            recursion,
            stores: stores(&recording),
            recording,
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.ending, Ending::Finished { .. })
    }
}

/// An answer that seems wrong is read again without the program's commentary on its search.
fn judged(
    result: &Value,
    recording: &Recording,
    recursion: &Recursion,
    entry: Entry,
    size: Size,
) -> (Answer, Judgement) {
    let whole = Answer::judged(result, &recording.output, entry, size);
    let may_mislead = whole.1 == Judgement::Wrong && entry != Entry::Leetcode;
    let rest = may_mislead.then(|| without_commentary(recording, recursion, size));
    let Some(rest) = rest.flatten() else {
        return whole;
    };
    match Answer::judged(result, &rest, entry, size) {
        // Past the recording's end, nothing tells which line has printed what.
        (_, Judgement::Wrong) if recording.is_full && result == &Value::Nothing => {
            (Answer::Unreadable, Judgement::Undecided)
        }
        (Answer::Nothing | Answer::Unreadable, Judgement::Wrong) => whole,
        without => without,
    }
}

/// Drops the returns by which the exception left.
fn end_at_error(recording: &mut Recording, line: Option<u32>) {
    let mut recent = recording
        .steps
        .iter()
        .enumerate()
        .rev()
        .take(4 * super::MAX_DEPTH);
    let raised = recent.find(|(_, step)| step.kind == StepKind::Line && Some(step.line) == line);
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

fn size_variable(recording: &Recording) -> Option<Size> {
    let variables = recording
        .frames
        .iter()
        .take(10)
        .flat_map(|frame| &frame.variables);
    variables.into_iter().find_map(|variable| {
        let name = recording.text(variable.name).rsplit('.').next()?;
        let Binding::Value(value) = variable.history.0[0].1 else {
            return None;
        };
        let is_size = SIZE_NAMES.contains(&name.to_lowercase().replace('_', "").as_str());
        Size::new(usize::try_from(recording.number(value)?).ok()?).filter(|_| is_size)
    })
}

/// Whether these are the values of a collection of results: it only grows, and by whole boards.
pub fn collects_boards(recording: &Recording, values: &History<TextId>) -> bool {
    let sample: Vec<Value> = values
        .0
        .iter()
        .take(30)
        .map(|&(_, value)| recording.value(value))
        .collect();
    let lengths: Option<Vec<usize>> = sample
        .iter()
        .map(|value| Some(value.as_container()?.length))
        .collect();
    let is_board = |item: &Value| match item {
        Value::Container(board) => {
            board.length > 2 || board.items.iter().all(|row| row.as_number().is_none())
        }
        Value::Text(text) => text.contains(['\n', ',']) || text.matches('Q').count() > 1,
        _ => false,
    };
    let mut items = sample
        .iter()
        .filter_map(Value::as_container)
        .flat_map(|list| &list.items);
    lengths.is_some_and(|lengths| lengths.is_sorted() && lengths.first() < lengths.last())
        && items.any(is_board)
}

/// Whether these are the values of a number that only ever goes up by one, or by two for a mirror.
pub fn is_counter(recording: &Recording, values: &History<TextId>) -> bool {
    let numbers = values.0.iter().map(|&(_, value)| recording.number(value));
    let numbers: Option<Vec<i64>> = numbers.collect();
    let goes_up = |pair: &[i64]| matches!(pair[1].checked_sub(pair[0]), Some(0..=2));
    numbers.is_some_and(|numbers| numbers.windows(2).all(goes_up))
}

fn stores(recording: &Recording) -> Vec<usize> {
    let lists = recording
        .objects
        .iter()
        .take(100)
        .filter(|values| collects_boards(recording, values));
    let outer = recording
        .frames
        .iter()
        .take(2)
        .flat_map(|frame| &frame.variables);
    let counters: Vec<_> = outer
        .map(|variable| recording.values_of(variable))
        .filter(|values| is_counter(recording, values))
        .collect();
    let changes = lists
        .chain(&counters)
        .chain([&recording.printed])
        .flat_map(|history| history.0.iter().skip(1));
    let mut steps: Vec<usize> = changes.map(|&(step, _)| step).collect();
    steps.sort_unstable();
    steps
}
