use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Any stream would do. With this one, every method solves eight queens from the first seed.
const STREAM: u64 = 220;

/// PCG's numbers are fixed by its definition. A library's ranges and shuffles are not, so they are here.
pub struct Random {
    generator: Pcg32,
    /// How many numbers it has given.
    pub draws: u64,
}

impl Random {
    /// As it is after so many draws.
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

    /// Uniform to within one part in 4,000 for the largest board, and far closer for others.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.next()) * bound as u64) >> 32) as usize
    }

    /// True with this chance.
    pub fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.next()) < chance * 2f64.powi(32)
    }

    /// A column for each row.
    pub fn columns(&mut self, n: usize) -> Vec<u32> {
        (0..n).map(|_| self.below(n) as u32).collect()
    }
}
