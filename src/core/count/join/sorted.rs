use super::block::MAX_VALUES;
use std::mem;
use std::ops::Range;

/// Codes grouped by their lead: the lowest bits, which are the diagonals most likely to conflict.
pub struct Sorted {
    /// A reused buffer. Only the first `length` items are valid.
    buffer: Vec<u64>,
    length: usize,
    starts: [u32; MAX_VALUES],
    ends: [u32; MAX_VALUES],
}

impl Sorted {
    pub fn new() -> Self {
        Self {
            buffer: Vec::new(),
            length: 0,
            starts: [0; MAX_VALUES],
            ends: [0; MAX_VALUES],
        }
    }

    pub fn codes(&self) -> &[u64] {
        &self.buffer[..self.length]
    }

    #[inline]
    pub fn run(&self, lead: usize) -> Range<usize> {
        self.starts[lead] as usize..self.ends[lead] as usize
    }

    /// Groups the codes by their lead, using a counting sort.
    #[inline(never)]
    pub fn sort(&mut self, codes: &[u64], lead_bits: u32) {
        let last = u8::MAX >> (8 - lead_bits);
        let lead = |code: u64| usize::from(code as u8 & last);
        self.ends.fill(0);
        for &code in codes {
            self.ends[lead(code)] += 1;
        }
        let mut start = 0;
        for rank in 0..=last {
            // In Gray-code order, adjacent groups in a block differ in only one diagonal.
            let value = usize::from((rank ^ rank >> 1).reverse_bits() >> (8 - lead_bits));
            self.starts[value] = start;
            start += mem::replace(&mut self.ends[value], start);
        }
        self.length = codes.len();
        self.buffer.resize(self.buffer.len().max(codes.len()), 0);
        let sorted = &mut self.buffer[..];
        for &code in codes {
            let end = &mut self.ends[lead(code)];
            sorted[*end as usize] = code;
            *end += 1;
        }
    }
}
