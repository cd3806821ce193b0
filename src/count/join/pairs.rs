//! Finds the pairs of a top and a bottom whose codes share no crossing diagonal.
//!
//! The bottoms are taken 128 at a time, a bit of a vector each. A top's code is cut into five
//! fields, and each field's value looks up the bottoms that it does not clash with; those in all
//! five match. Both sides are sorted by the first field, the most contested diagonals, so most
//! runs of tops clash there with a whole block and are skipped.

use std::array;
use wide::u64x2;

const BLOCK: usize = 128;
const FIELDS: usize = 4;
const MOST_VALUES: usize = 256;

pub type Matches = [(u64, u64)];

pub struct Pairs {
    crossing: u32,
    tops: Sorted,
    bottoms: Sorted,
    block: Box<Block>,
    hits: Vec<Hit>,
    matches: Vec<(u64, u64)>,
}

#[derive(Clone, Copy, Default)]
struct Hit {
    top: u64,
    bottoms: [u64; 2],
}

impl Pairs {
    pub fn new(crossing: u32) -> Option<Self> {
        (crossing <= 40).then(|| Self {
            crossing,
            tops: Sorted::default(),
            bottoms: Sorted::default(),
            block: Box::new(Block {
                tables: [[u64x2::ZERO; MOST_VALUES]; FIELDS + 1],
            }),
            hits: Vec::new(),
            matches: Vec::new(),
        })
    }

    fn widths(&self) -> (u32, u32) {
        match self.crossing {
            ..=30 => (6, 6),
            ..=34 => (6, 7),
            ..=36 => (8, 7),
            _ => (8, 8),
        }
    }

    pub fn count(&mut self, tops: &[u64], bottoms: &[u64]) -> u64 {
        let (key, field) = self.widths();
        self.tops.sort(tops, key);
        self.bottoms.sort(bottoms, key);
        let mut found = 0;
        for bottoms in self.bottoms.codes[..bottoms.len()].chunks(BLOCK) {
            self.block.load(bottoms, self.crossing, key, field);
            found += match (key, field) {
                (6, 6) => self.block.count::<6, 6>(&self.tops),
                (6, 7) => self.block.count::<6, 7>(&self.tops),
                (8, 7) => self.block.count::<8, 7>(&self.tops),
                _ => self.block.count::<8, 8>(&self.tops),
            };
        }
        found
    }

    pub fn visit(&mut self, tops: &[u64], bottoms: &[u64], visit: &mut dyn FnMut(&Matches)) -> u64 {
        let (key, field) = self.widths();
        self.tops.sort(tops, key);
        self.bottoms.sort(bottoms, key);
        if self.hits.len() < tops.len() {
            self.hits.resize(tops.len(), Hit::default());
        }
        let mut found = 0;
        for bottoms in self.bottoms.codes[..bottoms.len()].chunks(BLOCK) {
            self.block.load(bottoms, self.crossing, key, field);
            let hits = match (key, field) {
                (6, 6) => self.block.hits::<6, 6>(&self.tops, &mut self.hits),
                (6, 7) => self.block.hits::<6, 7>(&self.tops, &mut self.hits),
                (8, 7) => self.block.hits::<8, 7>(&self.tops, &mut self.hits),
                _ => self.block.hits::<8, 8>(&self.tops, &mut self.hits),
            };
            self.matches.clear();
            for hit in &self.hits[..hits] {
                let mut bits = u128::from(hit.bottoms[1]) << 64 | u128::from(hit.bottoms[0]);
                while bits != 0 {
                    let bit = bits.trailing_zeros() as usize;
                    self.matches
                        .push((hit.top, bottoms[bit % 64 * 2 + bit / 64]));
                    bits &= bits - 1;
                }
            }
            found += self.matches.len() as u64;
            visit(&self.matches);
        }
        found
    }
}

struct Sorted {
    codes: Vec<u64>,
    starts: [u32; MOST_VALUES],
    ends: [u32; MOST_VALUES],
}

impl Default for Sorted {
    fn default() -> Self {
        Self {
            codes: Vec::new(),
            starts: [0; MOST_VALUES],
            ends: [0; MOST_VALUES],
        }
    }
}

impl Sorted {
    #[inline(never)]
    fn sort(&mut self, codes: &[u64], key_bits: u32) {
        let mask = ((1u32 << key_bits) - 1) as u8;
        let key = |code: u64| usize::from(code as u8 & mask);
        let sizes = &mut self.ends;
        sizes[..=usize::from(mask)].fill(0);
        for &code in codes {
            sizes[key(code)] += 1;
        }
        let mut start = 0;
        for rank in 0..=mask {
            let value = usize::from((rank ^ rank >> 1).reverse_bits() >> (8 - key_bits));
            self.starts[value] = start;
            start += std::mem::replace(&mut sizes[value], start);
        }
        if self.codes.len() < codes.len() {
            self.codes.resize(codes.len(), 0);
        }
        let sorted = &mut self.codes[..];
        for &code in codes {
            let end = &mut self.ends[key(code)];
            sorted[*end as usize] = code;
            *end += 1;
        }
    }
}

struct Block {
    tables: [[u64x2; MOST_VALUES]; FIELDS + 1],
}

fn butterfly<const HALF: usize>(rows: &mut [u64x2]) {
    let mask = u64x2::splat(u64::MAX / ((1 << HALF) + 1));
    for group in rows.chunks_exact_mut(2 * HALF) {
        let (low, high) = group.split_at_mut(HALF);
        for (a, b) in low.iter_mut().zip(high) {
            let swapped = ((*a >> HALF as u32) ^ *b) & mask;
            *b ^= swapped;
            *a ^= swapped << HALF as u32;
        }
    }
}

impl Block {
    #[inline(never)]
    fn load(&mut self, bottoms: &[u64], crossing: u32, key: u32, field: u32) {
        let mut padded = [0; BLOCK];
        padded[..bottoms.len()].copy_from_slice(bottoms);
        let mut planes: [u64x2; 64] =
            array::from_fn(|row| !u64x2::new([padded[2 * row], padded[2 * row + 1]]));
        let crossing = crossing as usize;
        butterfly::<32>(&mut planes);
        butterfly::<16>(&mut planes[..crossing.next_multiple_of(32)]);
        butterfly::<8>(&mut planes[..crossing.next_multiple_of(16)]);
        butterfly::<4>(&mut planes[..crossing.next_multiple_of(8)]);
        butterfly::<2>(&mut planes[..crossing.next_multiple_of(4)]);
        butterfly::<1>(&mut planes[..crossing.next_multiple_of(2)]);
        planes[crossing..].fill(!u64x2::ZERO);
        let lane = |count: usize| !u64::MAX.unbounded_shl(count as u32);
        let present = u64x2::new([lane(bottoms.len().div_ceil(2)), lane(bottoms.len() / 2)]);
        let mut planes = &planes[..];
        for (index, table) in self.tables.iter_mut().enumerate() {
            let own;
            (own, planes) = planes.split_at(if index == 0 { key } else { field } as usize);
            table[0] = present;
            for (bit, &plane) in own.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                for (with, &without) in with.iter_mut().zip(&*without) {
                    *with = without & plane;
                }
            }
        }
    }

    #[inline(always)]
    fn probe<const KEY: u32, const FIELD: u32>(
        &self,
        tops: &Sorted,
        mut each: impl FnMut(u64, u64x2),
    ) {
        for key in 0..1 << KEY {
            let possible = self.tables[0][key];
            let [low, high] = possible.to_array();
            if low | high == 0 {
                continue;
            }
            for &top in &tops.codes[tops.starts[key] as usize..tops.ends[key] as usize] {
                let rest = (top >> KEY) as u32;
                let free = |index: u32| {
                    self.tables[index as usize + 1]
                        [(rest >> (index * FIELD)) as usize % (1 << FIELD)]
                };
                each(top, possible & free(0) & free(1) & free(2) & free(3));
            }
        }
    }

    #[inline(never)]
    fn count<const KEY: u32, const FIELD: u32>(&self, tops: &Sorted) -> u64 {
        let mut found = 0;
        self.probe::<KEY, FIELD>(tops, |_, bottoms| {
            let [low, high] = bottoms.to_array();
            found += u64::from(low.count_ones()) + u64::from(high.count_ones());
        });
        found
    }

    #[inline(never)]
    fn hits<const KEY: u32, const FIELD: u32>(&self, tops: &Sorted, hits: &mut [Hit]) -> usize {
        let mut length = 0;
        self.probe::<KEY, FIELD>(tops, |top, bottoms| {
            let bottoms = bottoms.to_array();
            hits[length] = Hit { top, bottoms };
            length += usize::from(bottoms[0] | bottoms[1] != 0);
        });
        length
    }
}
