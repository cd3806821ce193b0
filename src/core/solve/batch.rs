use crate::backtrack::{CLOCK_INTERVAL, Direction, Halt, Search};
use crate::board::{SquareSet, is_fundamental};
use serde::Deserialize;
use tsify::Tsify;

/// Returns up to `limit` solutions that follow `after` (empty for the start). The result is empty
/// only when no solutions remain.
///
/// Once it has one solution, it returns early instead of searching a long time for another that the
/// caller may not need.
pub fn next_batch(open: &SquareSet, after: &[u8], limit: usize) -> Vec<u8> {
    let mut from = after.to_vec();
    loop {
        match batch(open, Filter::Any, &from, limit, &mut || false) {
            Batch {
                columns,
                path: Some(path),
            } if columns.is_empty() => from = path,
            Batch { columns, .. } => return columns,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Filter {
    Any,
    /// Only solutions that are the smallest of their rotations and reflections, whether or not
    /// those fit the puzzle.
    Fundamental,
}

pub struct Batch {
    /// The solutions' columns, concatenated.
    pub columns: Vec<u8>,
    /// Where to resume; `None` at the end.
    pub path: Option<Vec<u8>>,
}

/// Returns up to `limit` solutions that follow `path`, found for as long as `has_time` allows.
pub fn batch(
    open: &SquareSet,
    filter: Filter,
    path: &[u8],
    limit: usize,
    has_time: &mut dyn FnMut() -> bool,
) -> Batch {
    let n = open.size().get();
    // If the first queen is right of the middle, the solution's mirror image is smaller.
    let first_row = if filter == Filter::Fundamental {
        (1 << n.div_ceil(2)) - 1
    } else {
        u32::MAX
    };
    let open = SquareSet::from_fn(open.size(), |row| {
        open.rows()[row] & if row == 0 { first_row } else { u32::MAX }
    });
    let mut search = Search::new(&open, Direction::Forward, path);
    let (mut columns, mut next_clock_check) = (Vec::new(), CLOCK_INTERVAL);
    while columns.len() / n < limit {
        match search.advance(CLOCK_INTERVAL) {
            Halt::Exhausted => {
                return Batch {
                    columns,
                    path: None,
                };
            }
            Halt::Found => {
                let start = columns.len();
                columns.extend(search.columns());
                if filter == Filter::Fundamental && !is_fundamental(&columns[start..]) {
                    columns.truncate(start);
                }
            }
            Halt::Paused => {}
        }
        if search.placed() >= next_clock_check {
            if !has_time() {
                break;
            }
            next_clock_check = search.placed() + CLOCK_INTERVAL;
        }
    }
    Batch {
        columns,
        path: Some(search.path()),
    }
}
