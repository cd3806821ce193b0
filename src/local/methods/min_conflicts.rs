//! Min-conflicts: an attacked queen moves to a least attacked square of her row.

use super::{Detail, Moment, Strategy, Traits};
use crate::board::Size;
use crate::local::board::stretches;
use crate::local::scan::{Fewest, attackers};
use crate::local::search::Walk;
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

/// An exact greedy start would take n² looks.
const TRIES: usize = 200;
/// With fewer attacks than one for so many rows, an attacked queen is too rare to find by chance.
const ROWS_PER_ATTACK: u64 = 64;

/// Gives each row in turn an unused column that no queen above attacks, if it soon finds one.
fn greedy_start(n: usize, random: &mut Random) -> Vec<u32> {
    let mut greedy = Greedy {
        columns: vec![0; n],
        diagonals: vec![0; (4 * n).div_ceil(32)],
        next: 0,
    };
    stretches(n).for_each(|rows| greedy.shuffle(rows, random));
    stretches(n).for_each(|rows| greedy.place(rows));
    greedy.columns
}

struct Greedy {
    /// Those of the rows so far, and then the unused ones.
    columns: Vec<u32>,
    /// Bits, so that those of a million rows stay in the processor's cache.
    diagonals: Vec<u32>,
    /// Unused columns are shuffled once and tried in turn, which reads memory in order.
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
    /// The fewest attacks since the latest start, and the moves since there were first so few.
    record: u32,
    idle: u32,
    /// Their rows, in order. They are kept only while they are rare.
    attacked: Option<Vec<usize>>,
}

/// Small boards can cycle, so it starts afresh after this many moves without a new record.
fn patience(n: usize) -> u32 {
    (4 * n as u32).min(1000)
}

impl Repairer {
    fn attacked_row(&mut self, Walk { board, random, .. }: &mut Walk) -> usize {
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
    fn step(&mut self, walk: &mut Walk) -> Option<Event> {
        let attacks = walk.board.attacks().min(u32::MAX.into()) as u32;
        self.idle = if attacks < self.record || attacks == u32::MAX {
            0
        } else {
            self.idle + 1
        };
        self.record = self.record.min(attacks);
        if self.idle >= patience(walk.settings.n) {
            let queens = greedy_start(walk.settings.n, &mut walk.random);
            walk.move_all(&queens);
            (self.record, self.attacked) = (u32::MAX, None);
            return Some(Event::Restart);
        }
        let row = self.attacked_row(walk);
        let fewest = Fewest::in_row(&walk.board, row);
        let col = fewest.column(&walk.board, walk.random.below(fewest.ties()));
        walk.move_queen(row, col);
        if let Some(attacked) = &mut self.attacked {
            for other in attackers(&walk.board, row) {
                if let Err(at) = attacked.binary_search(&other) {
                    attacked.insert(at, other);
                }
            }
            attacked.retain(|&row| walk.board.is_attacked(row));
        }
        Some(Event::Move)
    }

    fn memory(&self) -> Vec<u32> {
        vec![self.record, self.idle]
    }
}

/// The chosen queen's row.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RowChoice {
    /// For each of its squares. A large board has none.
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
