use crate::backtrack::{CLOCK_INTERVAL, Direction, Halt, Search};
use crate::board::SquareSet;
use serde::Serialize;
use tsify::Tsify;

/// The result of one call of [`walk`].
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// Where to resume.
    pub path: Vec<u8>,
    /// How many solutions it reached.
    pub found: u64,
    /// The last solution reached, or empty if there was none.
    pub latest: Vec<u8>,
    pub placed: u64,
    /// The estimated fraction of the tree left to search.
    pub share_left: f64,
    pub exhausted: bool,
}

/// Advances `steps` solutions from `path`, for as long as `has_time` allows.
pub fn walk(
    open: &SquareSet,
    direction: Direction,
    path: &[u8],
    steps: u64,
    mut has_time: impl FnMut() -> bool,
) -> Walk {
    let mut search = Search::new(open, direction, path);
    let (mut found, mut latest, mut exhausted) = (0, Vec::new(), false);
    let mut next_clock_check = CLOCK_INTERVAL;
    while found < steps && !exhausted {
        match search.advance(CLOCK_INTERVAL) {
            Halt::Found => {
                found += 1;
                latest.clear();
                latest.extend(search.columns());
            }
            Halt::Paused => {}
            Halt::Exhausted => exhausted = true,
        }
        if search.placed() >= next_clock_check {
            if !has_time() {
                break;
            }
            next_clock_check = search.placed() + CLOCK_INTERVAL;
        }
    }
    Walk {
        path: search.path(),
        found,
        latest,
        placed: search.placed(),
        share_left: if exhausted { 0.0 } else { search.share_left() },
        exhausted,
    }
}
