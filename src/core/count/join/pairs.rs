//! Counts the pairs of a top and a bottom whose codes share no crossing diagonal.

use super::block::{BLOCK, Block, FieldWidths};
use super::sorted::Sorted;
use wide::u64x2;

pub struct Pairs {
    widths: FieldWidths,
    tops: Sorted,
    bottoms: Sorted,
    block: Box<Block>,
    /// For each sorted top, its matches so far.
    top_matches: Vec<u32>,
    /// For each top that was tested against the block, the bottoms that it matched.
    hits: Vec<u64x2>,
}

impl Pairs {
    /// Returns `None` if there are more crossing diagonals than a block supports.
    pub fn new(crossing: u32) -> Option<Self> {
        Some(Self {
            widths: FieldWidths::fitting(crossing)?,
            tops: Sorted::new(),
            bottoms: Sorted::new(),
            block: Box::new(Block::new()),
            top_matches: Vec::new(),
            hits: Vec::new(),
        })
    }

    pub fn count(&mut self, tops: &[u64], bottoms: &[u64]) -> u64 {
        self.sort(tops, bottoms);
        let blocks = self.bottoms.codes().chunks(BLOCK);
        let count_block = |bottoms| {
            self.block.load(bottoms, self.widths);
            self.block.count(&self.tops, self.widths)
        };
        blocks.map(count_block).sum()
    }

    /// Like `count`, and adds each half's matches, times `copies`, to the entry for its key.
    #[inline(never)]
    pub fn tally(
        &mut self,
        [tops, bottoms]: [&[u64]; 2],
        [top_copies, bottom_copies]: [u64; 2],
        key_shift: u32,
        tally: &mut [u64],
    ) -> u64 {
        let key = |code: u64| (code >> 1 >> (key_shift - 1)) as usize;
        self.sort(tops, bottoms);
        self.top_matches.clear();
        self.top_matches.resize(tops.len(), 0);
        self.hits
            .resize(self.hits.len().max(tops.len()), u64x2::ZERO);
        for bottoms in self.bottoms.codes().chunks(BLOCK) {
            self.block.load(bottoms, self.widths);
            let (matches, hits) = (&mut self.top_matches, &mut self.hits);
            let probes = self.block.record(&self.tops, self.widths, matches, hits);
            if bottom_copies > 0 {
                for (&bottom, matches) in bottoms.iter().zip(count_per_bit(&mut hits[..probes])) {
                    tally[key(bottom)] += bottom_copies * u64::from(matches);
                }
            }
        }
        let mut found = 0;
        for (&top, &matches) in self.tops.codes().iter().zip(&self.top_matches) {
            tally[key(top)] += top_copies * u64::from(matches);
            found += u64::from(matches);
        }
        found
    }

    fn sort(&mut self, tops: &[u64], bottoms: &[u64]) {
        self.tops.sort(tops, self.widths.lead);
        self.bottoms.sort(bottoms, self.widths.lead);
    }
}

/// Counts, for each bottom of a block, how many of `hits` have its bit set. All 128 counts are
/// computed at once, one binary digit at a time, and the carries overwrite `hits`.
#[inline(never)]
fn count_per_bit(mut hits: &mut [u64x2]) -> [u32; BLOCK] {
    let mut counts = [0; BLOCK];
    let mut place = 1;
    while let Some(&last) = hits.last() {
        let pairs = hits.len() / 2;
        let mut digit = if hits.len() % 2 == 1 {
            last
        } else {
            u64x2::ZERO
        };
        for pair in 0..pairs {
            let (a, b) = (hits[2 * pair], hits[2 * pair + 1]);
            hits[pair] = a & b | digit & (a ^ b);
            digit ^= a ^ b;
        }
        for (lane, mut bits) in digit.to_array().into_iter().enumerate() {
            while bits != 0 {
                counts[2 * bits.trailing_zeros() as usize + lane] += place;
                bits &= bits - 1;
            }
        }
        hits = &mut hits[..pairs];
        place *= 2;
    }
    counts
}
