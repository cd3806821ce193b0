//! Min-conflicts: moves an attacked queen to a square in its row with the fewest conflicts.

use super::{Detail, Moment, Strategy, Traits};
use crate::board::Size;
use crate::local::board::chunks;
use crate::local::scan::{Fewest, attackers};
use crate::local::search::RunState;
use crate::local::{Event, Random};
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;

pub const TRAITS: Traits = Traits {
    max_size: 1_000_000,
    max_limit: 1_000_000,
    settings: &[],
    draw_start: greedy_start,
    strategy: |_, memory| {
        let [record, idle] = memory.try_into().unwrap_or([u32::MAX, 0]);
        Box::new(Repairer {
            record,
            idle,
            attacked: None,
        })
    },
    explain,
};

/// The most columns tried per row. An exact greedy start would take n² checks.
const TRIES: usize = 200;
/// With fewer than one attack per this many rows, attacked queens are too rare to find by random
/// sampling.
const ROWS_PER_ATTACK: u64 = 64;

/// Gives each row an unused column, preferring one that no earlier queen attacks. Tries at most
/// [`TRIES`] columns per row.
fn greedy_start(n: usize, random: &mut Random) -> Vec<u32> {
    let mut greedy = Greedy {
        columns: vec![0; n],
        diagonals: vec![0; (4 * n).div_ceil(32)],
        next: 0,
    };
    chunks(n).for_each(|rows| greedy.shuffle(rows, random));
    chunks(n).for_each(|rows| greedy.place(rows));
    greedy.columns
}

struct Greedy {
    /// The columns of the rows filled so far, followed by the unused columns.
    columns: Vec<u32>,
    /// A bit set of occupied diagonals, small enough to stay in cache for a million rows.
    diagonals: Vec<u32>,
    /// The index of the column tried last. Unused columns are shuffled once and then tried in
    /// sequence, so memory is read in order.
    next: usize,
}

impl Greedy {
    #[inline(never)]
    fn shuffle(&mut self, rows: Range<usize>, random: &mut Random) {
        for row in rows {
            let other = random.below(row + 1);
            self.columns[row] = self.columns[other];
            self.columns[other] = row as u32;
        }
    }

    #[inline(never)]
    fn place(&mut self, rows: Range<usize>) {
        let (columns, diagonals) = (&mut self.columns[..], &mut self.diagonals[..]);
        let (n, mut next) = (columns.len(), self.next);
        for row in rows {
            let mut tries = TRIES.min(n - row);
            let (rising, falling) = loop {
                next = if next + 1 < n { row.max(next + 1) } else { row };
                let col = columns[next] as usize;
                let (rising, falling) = (row + col, 3 * n - 1 - row + col);
                let taken = diagonals[rising / 32] >> (rising % 32)
                    | diagonals[falling / 32] >> (falling % 32);
                tries -= 1;
                if taken & 1 == 0 || tries == 0 {
                    break (rising, falling);
                }
            };
            diagonals[rising / 32] |= 1 << (rising % 32);
            diagonals[falling / 32] |= 1 << (falling % 32);
            columns.swap(row, next);
        }
        self.next = next;
    }
}

struct Repairer {
    /// `record` is the fewest attacks since the last restart, and `idle` is the number of moves
    /// since that record was set.
    record: u32,
    idle: u32,
    /// The rows of the attacked queens, sorted. Tracked only while attacked queens are rare.
    attacked: Option<Vec<usize>>,
}

/// Returns the number of moves without a new record after which the search restarts. Small boards
/// can otherwise cycle.
fn patience(n: usize) -> u32 {
    (4 * n as u32).min(1000)
}

impl Repairer {
    fn attacked_row(&mut self, RunState { board, random, .. }: &mut RunState) -> usize {
        if board.attacks() * ROWS_PER_ATTACK < board.n() as u64 {
            let attacked = self.attacked.get_or_insert_with(|| board.attacked_rows());
            return attacked[random.below(attacked.len())];
        }
        self.attacked = None;
        loop {
            let row = random.below(board.n());
            if board.is_attacked(row) {
                return row;
            }
        }
    }
}

impl Strategy for Repairer {
    fn step(&mut self, state: &mut RunState) -> Option<Event> {
        let attacks = state.board.attacks().min(u32::MAX.into()) as u32;
        self.idle = if attacks < self.record || attacks == u32::MAX {
            0
        } else {
            self.idle + 1
        };
        self.record = self.record.min(attacks);
        if self.idle >= patience(state.settings.n) {
            let queens = greedy_start(state.settings.n, &mut state.random);
            state.move_all(&queens);
            (self.record, self.attacked) = (u32::MAX, None);
            return Some(Event::Restart);
        }
        let row = self.attacked_row(state);
        let fewest = Fewest::in_row(&state.board, row);
        let col = fewest.column(&state.board, state.random.below(fewest.ties()));
        state.move_queen(row, col);
        if let Some(attacked) = &mut self.attacked {
            for other in attackers(&state.board, row) {
                if let Err(at) = attacked.binary_search(&other) {
                    attacked.insert(at, other);
                }
            }
            attacked.retain(|&row| state.board.is_attacked(row));
        }
        Some(Event::Move)
    }

    fn memory(&self) -> Vec<u32> {
        vec![self.record, self.idle]
    }
}

/// The conflict counts in the row of the queen that moves next.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RowChoice {
    /// The number of conflicts on each square of the row. Empty for a large board.
    pub conflicts: Vec<u32>,
    pub least: u8,
}

fn explain(&Moment { board, target, .. }: &Moment) -> Detail {
    let choice = target.map(|[row, _]| {
        let (row, n) = (row as usize, board.n());
        let listed = if n <= Size::MAX { n as u32 } else { 0 };
        RowChoice {
            conflicts: (0..listed).map(|col| board.conflicts(row, col)).collect(),
            least: Fewest::in_row(board, row).conflicts,
        }
    });
    Detail::MinConflicts { choice }
}
