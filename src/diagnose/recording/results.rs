//! The variables in which a program collects its results.

use crate::recording::value::Value;
use crate::recording::{History, Recording, TextId};

/// Returns whether these values belong to a list of results, which only grows, and grows by whole
/// boards.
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

/// Returns whether these values belong to a counter, which only increases by one, or by two when it
/// also counts a mirror image.
pub fn is_counter(recording: &Recording, values: &History<TextId>) -> bool {
    let numbers = values.0.iter().map(|&(_, value)| recording.number(value));
    let numbers: Option<Vec<i64>> = numbers.collect();
    let goes_up = |pair: &[i64]| matches!(pair[1].checked_sub(pair[0]), Some(0..=2));
    numbers.is_some_and(|numbers| numbers.windows(2).all(goes_up))
}

/// Returns the steps that print, count, or add to a list of boards.
pub fn stores(recording: &Recording) -> Vec<usize> {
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
