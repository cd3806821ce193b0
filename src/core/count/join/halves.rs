//! Lists the ways to fill half a board using a given set of columns.
//!
//! Backtracking through a whole half spends most of its time on mispredicted branches. It is
//! therefore used only on bands of a few rows, whose results are reused for many sets of columns. A
//! half is then a pair of band fillings that share no diagonal.

use super::codes::{Bands, Row};
use crate::board::{Size, columns_in};
use std::ops::Range;

/// A band has at most 5 rows, and so at most 120 fillings on one set of columns.
const LENGTH_BITS: u32 = 7;
const LONGEST: usize = 1 << LENGTH_BITS;

pub struct Half {
    outer: Band,
    inner: Band,
    /// A reused buffer. Only a prefix of it holds the current list.
    buffer: Vec<u64>,
}

impl Half {
    pub fn new([outer, inner]: Bands, side: u32) -> Self {
        Self {
            outer: Band::new(outer, side),
            inner: Band::new(inner, side),
            buffer: Vec::new(),
        }
    }

    /// Returns the code of every way to put a queen in each row and in each of `columns` while
    /// avoiding the diagonals in `attacked`.
    #[inline(never)]
    pub fn list(&mut self, columns: u32, attacked: u64) -> &[u64] {
        let mut length = 0;
        let mut split = columns;
        loop {
            if split.count_ones() as usize == self.outer.rows.len() {
                let outer = self.outer.fillings(split, attacked);
                let inner = self.inner.fillings(columns ^ split, attacked);
                let most = length + outer.len() * inner.len();
                if self.buffer.len() < most {
                    self.buffer.resize(2 * most, 0);
                }
                length += combine(outer, inner, &mut self.buffer[length..]);
            }
            if split == 0 {
                return &self.buffer[..length];
            }
            split = (split - 1) & columns;
        }
    }

    /// Adds each filling's weight to the `heat` of its squares. The weights are in the order of
    /// [`Self::list`].
    #[inline(never)]
    pub fn spread(&self, columns: u32, attacked: u64, weights: &[u64], heat: &mut [u64]) {
        let mut weights = weights.iter();
        let mut split = columns;
        loop {
            if split.count_ones() as usize == self.outer.rows.len() {
                let outer = self.outer.known(split);
                let mut outer_weights = [0; LONGEST];
                for second in self.inner.known(columns ^ split) {
                    let (code, mut sum) = (self.inner.codes[second], 0);
                    for (&first, total) in self.outer.codes[outer.clone()]
                        .iter()
                        .zip(&mut outer_weights)
                    {
                        if first & code | (first | code) & attacked == 0 {
                            let weight = weights.next().unwrap_or(&0);
                            *total += weight;
                            sum += weight;
                        }
                    }
                    self.inner.add(second, sum, heat);
                }
                for (first, &weight) in outer.zip(&outer_weights) {
                    self.outer.add(first, weight, heat);
                }
            }
            if split == 0 {
                return;
            }
            split = (split - 1) & columns;
        }
    }
}

/// Writes every pair, but advances the output index only for pairs that share no diagonal, so there
/// is no branch to mispredict. Returns the number of pairs kept.
#[inline(never)]
fn combine(outer: &[u64], inner: &[u64], halves: &mut [u64]) -> usize {
    let mut length = 0;
    for &second in inner {
        for &first in outer {
            halves[length] = first | second;
            length += usize::from(first & second == 0);
        }
    }
    length
}

struct Band {
    rows: Vec<Row>,
    sets: usize,
    /// For each set of columns, the start and length of its list of fillings, packed together. 0
    /// means that the list has not been computed.
    places: Vec<u32>,
    codes: Vec<u64>,
    /// For each code, its queens' columns, the first row's in the highest bits.
    columns: Vec<u32>,
    unattacked: Vec<u64>,
}

impl Band {
    fn new(rows: Vec<Row>, side: u32) -> Self {
        Self {
            rows,
            sets: 1 << side,
            places: Vec::new(),
            // A placeholder, so that no list starts at index 0.
            codes: vec![0],
            columns: vec![0],
            unattacked: vec![0; LONGEST],
        }
    }

    #[inline]
    fn fillings(&mut self, columns: u32, attacked: u64) -> &[u64] {
        let place = match self.places.get(columns as usize) {
            Some(&place) if place != 0 => place,
            _ => self.search(columns),
        } as usize;
        let all = &self.codes[place >> LENGTH_BITS..][..place % LONGEST];
        if attacked == 0 {
            return all;
        }
        let mut length = 0;
        for &code in all {
            self.unattacked[length] = code;
            length += usize::from(code & attacked == 0);
        }
        &self.unattacked[..length]
    }

    /// Returns the index range of the fillings that [`Self::fillings`] has already computed.
    fn known(&self, columns: u32) -> Range<usize> {
        let place = self.places[columns as usize] as usize;
        place >> LENGTH_BITS..(place >> LENGTH_BITS) + place % LONGEST
    }

    #[inline]
    fn add(&self, filling: usize, weight: u64, heat: &mut [u64]) {
        let mut columns = self.columns[filling] as usize;
        for row in self.rows.iter().rev() {
            heat[usize::from(row.squares[columns % Size::MAX].index)] += weight;
            columns /= Size::MAX;
        }
    }

    #[cold]
    fn search(&mut self, columns: u32) -> u32 {
        let start = self.codes.len();
        fill(&self.rows, columns, Filling::default(), &mut |filling| {
            self.codes.push(filling.code);
            self.columns.push(filling.columns);
        });
        let place = (start << LENGTH_BITS | (self.codes.len() - start)) as u32;
        // Allocated lazily, so that a thread that only plans the count does not pay for the table.
        self.places.resize(self.sets, 0);
        self.places[columns as usize] = place;
        place
    }
}

#[derive(Clone, Copy, Default)]
struct Filling {
    attacked: u128,
    code: u64,
    columns: u32,
}

fn fill(rows: &[Row], columns: u32, so_far: Filling, found: &mut impl FnMut(Filling)) {
    let [row, below @ ..] = rows else {
        return found(so_far);
    };
    for col in columns_in(columns & row.open) {
        let queen = row.squares[usize::from(col)];
        if so_far.attacked & queen.diagonals == 0 {
            let longer = Filling {
                attacked: so_far.attacked | queen.diagonals,
                code: so_far.code + queen.code,
                columns: so_far.columns * Size::MAX as u32 + u32::from(col),
            };
            fill(below, columns ^ 1 << col, longer, found);
        }
    }
}
