use crate::backtrack::can_fill;
use crate::board::{Attacks, SquareSet, columns_in};

const PROBES: u32 = 48;

/// Estimates how many queens a full search places, using Knuth's method: follow random paths down
/// the tree, and assume that every branch is like the one taken. The seed is fixed.
pub fn placements(open: &SquareSet) -> f64 {
    let rows = open.rows();
    let mut random = 1u32;
    let mut sum = 0.0;
    for _ in 0..PROBES {
        let (mut attacks, mut width) = (Attacks::default(), 1.0);
        for row in 0..rows.len() {
            if !can_fill(&rows[row..], attacks) {
                break;
            }
            let safe = attacks.safe(rows[row]);
            width *= f64::from(safe.count_ones());
            sum += width;
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let choice = (random >> 16) % safe.count_ones();
            let col = columns_in(safe).nth(choice as usize).unwrap_or_default();
            attacks = attacks.below(1 << col);
        }
    }
    sum / f64::from(PROBES)
}
