//! Reads lists of numbers as the queen's column in each row.

use super::description::{Choice, Form, SlotZero};
use super::error::{Cause, ReadError, Unit};
use super::reading::Reading;
use super::run::{Context, HUGE, Kind, NOTHING, Run, Runs, ZERO};

pub fn evidence(runs: &Runs, kind: Kind) -> Vec<usize> {
    runs.select(&|run| {
        match (kind, run.context) {
            _ if run.kind != kind => false,
            (_, Context::Bare | Context::Bracketed) | (Kind::Numbers, Context::Labelled) => {
                run.len > 2
            }
            // "Total: 2680" is no board.
            (Kind::Digits, _) => is_permutation(runs.values(run)),
            _ => run.len > 3,
        }
    })
}

/// Joins numbers that stand alone, one to a line or each after its name, into lists.
pub fn join_singles(runs: &mut Runs) -> Vec<usize> {
    let singles = runs.select(&|run| {
        run.kind == Kind::Numbers
            && matches!(runs.values(run), [value] if *value <= ZERO + 32)
            && matches!(run.context, Context::Bare | Context::Labelled)
    });
    let mut lists = Vec::new();
    for group in runs
        .groups(&singles)
        .into_iter()
        .filter(|group| group.len() > 3)
    {
        let (start, len) = (runs.values.len() as u32, group.len() as u32);
        for &at in group {
            runs.values.push(runs.values[runs.list[at].start as usize]);
        }
        let first = &mut runs.list[group[0]];
        *first = Run {
            start,
            len,
            ..*first
        };
        lists.push(group[0]);
    }
    lists
}

pub fn read(runs: &mut Runs, evident: &[usize], choices: &[Choice]) -> Result<Reading, ReadError> {
    // A table numbers its columns too.
    let is_table = runs.is_heading(&runs.list[evident[0]]) && drop_numbering(runs, &evident[1..]);
    runs.list[evident[0]].is_used = true;
    let evident = &evident[usize::from(is_table)..];
    let is_numbered = is_table || drop_numbering(runs, evident);
    // An array that counts from 1 may be printed with its slot 0. Or those are queens in a corner.
    let is_unused = |&at: &usize| matches!(runs.values(&runs.list[at]), [ZERO | NOTHING, rest @ ..] if !rest.contains(&ZERO));
    let has_spare_slot = evident.len() > 1 && evident.iter().all(is_unused);
    let skips_slot = has_spare_slot && choices.contains(&Choice::OtherBase);
    if skips_slot {
        drop_firsts(runs, evident);
    }
    let n = runs.usual_length(evident);
    let mut reading = Reading::new(n, &runs.list[evident[0]])?;
    let mut lists = Vec::new();
    for &at in evident {
        let run = &mut runs.list[at];
        let found = run.len as usize;
        run.is_used = found == n;
        if run.is_used {
            lists.push(at);
        } else if 2 * found > n && run.is_firm() {
            let of = Unit::Numbers;
            return Err(run.fault(Cause::Ragged { found, n, of }));
        }
    }

    let is_transposed = n > 1 && reading.offer(Choice::Transposed, choices);
    reading.description.form = if is_transposed {
        Form::RowOfEachColumn
    } else {
        Form::ColumnOfEachRow
    };
    let base = reading.choose_base(runs, &lists, false, choices)?;
    for at in lists {
        let run = &runs.list[at];
        for (index, &value) in runs.values(run).iter().enumerate() {
            if value != NOTHING {
                let square =
                    reading.square(run, [index, usize::from(value - base)], is_transposed)?;
                reading.queens.push(square);
            }
        }
        reading.end_board(run.line)?;
    }
    reading.description.is_numbered = is_numbered;
    if has_spare_slot {
        reading.is_doubtful = !reading.offer(Choice::OtherBase, choices);
        reading.description.slot_zero = Some(if skips_slot {
            SlotZero::Skipped
        } else {
            SlotZero::Kept
        });
    }
    Ok(reading)
}

pub fn is_permutation(values: &[u8]) -> bool {
    let bit = |value: u8| 1u64.checked_shl((value - ZERO).into()).unwrap_or(0);
    let seen = values.iter().fold(0, |seen, &value| seen | bit(value));
    let all = (1u64 << values.len().min(40)) - 1;
    seen == all || seen == all << 1
}

/// Takes off a first number that only counts the lists.
fn drop_numbering(runs: &mut Runs, lists: &[usize]) -> bool {
    let [first, second, ..] = *lists else {
        return false;
    };
    let [first, second] = [first, second].map(|at| runs.values(&runs.list[at]));
    let counts_up = lists.iter().enumerate().all(|(index, &at)| {
        let expected = (usize::from(first[0]) + index).min(HUGE.into());
        usize::from(runs.values(&runs.list[at])[0]) == expected
    });
    let are_boards =
        |from: usize| is_permutation(&first[from..]) && is_permutation(&second[from..]);
    let is_numbered = counts_up && !are_boards(0) && are_boards(1);
    if is_numbered {
        drop_firsts(runs, lists);
    }
    is_numbered
}

fn drop_firsts(runs: &mut Runs, lists: &[usize]) {
    for &at in lists {
        runs.list[at].drop_first();
    }
}
