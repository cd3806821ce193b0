//! The kernel for small and sparse puzzles: backtracking under each prefix in turn.

use super::{GroupBy, Prefixes, Report, shuffled};
use crate::backtrack::{CLOCK_INTERVAL, Direction, Halt, Search};
use std::mem;

/// Setting up a part takes as long as this many placements.
const SET_UP: u64 = 10;

pub fn count(
    prefixes: &Prefixes,
    parts: u32,
    group_by: GroupBy,
    report: &mut Report,
    has_time: &mut dyn FnMut() -> bool,
) {
    let mut effort = 0;
    let mut should_continue = |spent: u64| {
        effort = effort % CLOCK_INTERVAL + spent;
        effort < CLOCK_INTERVAL || has_time()
    };
    while report.rest.from < report.rest.to {
        let key = shuffled(report.rest.from, parts) as usize;
        let mut last_effort = SET_UP;
        if let Some(open) = prefixes.narrowed(key) {
            let path = mem::take(&mut report.rest.path);
            let mut search = Search::new(&open, Direction::Forward, &path);
            loop {
                let before = search.placed();
                let halt = search.advance(CLOCK_INTERVAL);
                let spent = search.placed() - before;
                if halt == Halt::Exhausted {
                    last_effort += spent;
                    break;
                }
                if halt == Halt::Found {
                    report.found += 1;
                    match group_by {
                        GroupBy::Nothing => {}
                        GroupBy::Prefix => report.tally[key] += 1,
                        GroupBy::Square => {
                            for (row, col) in search.columns().enumerate() {
                                report.tally[row * open.size().get() + usize::from(col)] += 1;
                            }
                        }
                    }
                }
                if !should_continue(spent) {
                    report.rest.path = search.path();
                    report.begun = 1.0 - search.share_left();
                    return;
                }
            }
        }
        report.rest.from += 1;
        if !should_continue(last_effort) {
            return;
        }
    }
}
