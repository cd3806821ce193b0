//! Tests one top half against 128 bottom halves at once, using one bit of a SIMD vector for each.
//!
//! A code's crossing diagonals are split into five fields: the leading field (the lead) and four
//! more. For each value of each field, a table holds the bottoms that do not conflict with it. A
//! bottom matches if it is in all five entries. The bottoms are sorted, so most leads conflict with
//! the whole block, and all the tops with such a lead are skipped.

use super::sorted::Sorted;
use std::array;
use wide::u64x2;

pub const BLOCK: usize = 128;
pub const MAX_VALUES: usize = 256;

/// How many bits a code's fields have. Wider fields mean larger tables to fill for each block.
#[derive(Clone, Copy)]
pub struct FieldWidths {
    crossing: u32,
    pub lead: u32,
    field: u32,
}

impl FieldWidths {
    pub fn fitting(crossing: u32) -> Option<Self> {
        let (lead, field) = match crossing {
            ..=30 => (6, 6),
            31..=34 => (6, 7),
            35..=40 => (8, 8),
            _ => return None,
        };
        Some(Self {
            crossing,
            lead,
            field,
        })
    }
}

pub struct Block {
    /// Bottom `i` is bit `i / 2` of lane `i % 2`.
    tables: [[u64x2; MAX_VALUES]; 5],
}

impl Block {
    pub fn new() -> Self {
        Self {
            tables: [[u64x2::ZERO; MAX_VALUES]; 5],
        }
    }

    #[inline(never)]
    pub fn load(&mut self, bottoms: &[u64], widths: FieldWidths) {
        let planes = planes(bottoms, widths.crossing as usize);
        let lane = |count: usize| !u64::MAX.unbounded_shl(count as u32);
        let all = u64x2::new([lane(bottoms.len().div_ceil(2)), lane(bottoms.len() / 2)]);
        let (lead, others) = planes.split_at(widths.lead as usize);
        let fields = [lead]
            .into_iter()
            .chain(others.chunks(widths.field as usize));
        for (table, planes) in self.tables.iter_mut().zip(fields) {
            table[0] = all;
            for (bit, &plane) in planes.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, &without) in with.iter_mut().zip(&*without) {
                    *with = without & plane;
                }
            }
        }
    }

    /// Counts the matching pairs of a top and a bottom.
    #[inline(never)]
    pub fn count(&self, tops: &Sorted, widths: FieldWidths) -> u64 {
        let mut found = 0;
        self.probe(tops, widths, |_, bottoms| found += ones(bottoms));
        found.into()
    }

    /// Adds each top's number of matches to `matches`, and writes to `hits` the bottoms that each
    /// tested top matched. Returns the number of tops tested.
    #[inline(never)]
    pub fn record(
        &self,
        tops: &Sorted,
        widths: FieldWidths,
        matches: &mut [u32],
        hits: &mut [u64x2],
    ) -> usize {
        let mut probes = 0;
        self.probe(tops, widths, |top, bottoms| {
            matches[top] += ones(bottoms);
            hits[probes] = bottoms;
            probes += 1;
        });
        probes
    }

    #[inline(always)]
    fn probe(&self, tops: &Sorted, widths: FieldWidths, each: impl FnMut(usize, u64x2)) {
        // Shifts by a constant are markedly faster.
        match widths.field {
            6 => self.probe_with::<6, 6>(tops, each),
            7 => self.probe_with::<6, 7>(tops, each),
            _ => self.probe_with::<8, 8>(tops, each),
        }
    }

    #[inline(always)]
    fn probe_with<const LEAD: u32, const FIELD: u32>(
        &self,
        tops: &Sorted,
        mut each: impl FnMut(usize, u64x2),
    ) {
        for lead in 0..1 << LEAD {
            let possible = self.tables[0][lead];
            if ones(possible) == 0 {
                continue;
            }
            let run = tops.run(lead);
            for (index, &top) in run.clone().zip(&tops.codes()[run]) {
                let fields = (top >> LEAD) as u32;
                let clear = |field: u32| {
                    let value = (fields >> (field * FIELD)) % (1 << FIELD);
                    self.tables[1 + field as usize][value as usize]
                };
                each(index, possible & clear(0) & clear(1) & clear(2) & clear(3));
            }
        }
    }
}

#[inline(always)]
fn ones(bits: u64x2) -> u32 {
    let [low, high] = bits.to_array();
    low.count_ones() + high.count_ones()
}

/// Returns one bit plane per code bit. Each of the first `crossing` planes holds the bottoms in
/// which that bit is clear, and the other planes hold all bottoms.
#[inline]
fn planes(bottoms: &[u64], crossing: usize) -> [u64x2; 64] {
    let mut padded = [0; BLOCK];
    padded[..bottoms.len()].copy_from_slice(bottoms);
    let mut rows = array::from_fn(|row| !u64x2::new([padded[2 * row], padded[2 * row + 1]]));
    // Each lane is a 64×64 matrix of bits, transposed by swapping ever smaller quarters.
    swap_quarters::<32>(&mut rows, crossing);
    swap_quarters::<16>(&mut rows, crossing);
    swap_quarters::<8>(&mut rows, crossing);
    swap_quarters::<4>(&mut rows, crossing);
    swap_quarters::<2>(&mut rows, crossing);
    swap_quarters::<1>(&mut rows, crossing);
    rows[crossing..].fill(!u64x2::ZERO);
    rows
}

#[inline]
fn swap_quarters<const SIDE: usize>(rows: &mut [u64x2; 64], needed_rows: usize) {
    let left_columns = u64x2::splat(u64::MAX / ((1 << SIDE) + 1));
    for square in rows[..needed_rows.next_multiple_of(2 * SIDE)].chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = square.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = ((*upper >> SIDE as u32) ^ *lower) & left_columns;
            *lower ^= difference;
            *upper ^= difference << SIDE as u32;
        }
    }
}
