use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Any PCG stream would work. With this one, every method solves eight queens from the first seed.
const STREAM: u64 = 220;

/// A reproducible random number generator. PCG's output is fixed by its definition, but a library's
/// ranges and shuffles can change between versions, so this crate implements its own.
pub struct Random {
    generator: Pcg32,
    /// How many numbers have been generated.
    pub draws: u64,
}

impl Random {
    /// Creates the generator in the state it has after generating `draws` numbers.
    pub fn new(seed: u32, draws: u64) -> Self {
        let mut generator = Pcg32::new(seed.into(), STREAM);
        generator.advance(draws);
        Self { generator, draws }
    }

    #[inline(always)]
    fn next(&mut self) -> u32 {
        self.draws += 1;
        self.generator.next_u32()
    }

    /// Returns a random number below `bound`. It is uniform to within one part in 4,000 for the
    /// largest board, and much closer for smaller ones.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next()) * bound as u64) >> 32) as usize
    }

    /// Returns `true` with probability `chance`.
    pub fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.next()) < chance * 2f64.powi(32)
    }

    /// Returns a random column for each row.
    pub fn columns(&mut self, n: usize) -> Vec<u32> {
        (0..n).map(|_| self.below(n) as u32).collect()
    }
}
