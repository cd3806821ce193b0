//! Packs each solution into a `u64`, with the first row in the highest bits, so that numeric order
//! is lexicographic order.

use crate::board::Size;

const COLUMN_BITS: usize = 4;

/// The largest size whose columns fit in one `u64`.
pub const MAX_LISTED: usize = 64 / COLUMN_BITS;

#[inline(always)]
pub fn with_row(columns: u64, col: u32) -> u64 {
    columns << COLUMN_BITS | u64::from(col)
}

/// Returns the distinct images of these solutions, in order, `size` columns each.
pub fn with_images(size: Size, solutions: &[u64]) -> Vec<u8> {
    let n = size.get();
    let last_columns = (0..n).fold(0, |columns, _| with_row(columns, n as u32 - 1));
    let mirrored = |solution: u64| last_columns - solution;

    // Mirroring reverses the order, so only the first half needs sorting.
    let mut half = Vec::with_capacity(4 * solutions.len());
    for &solution in solutions {
        half.extend(flips(n, solution).map(|image| image.min(mirrored(image))));
    }
    // A comparison sort is slower on the first call, before the wasm engine has optimized it.
    radsort::sort(&mut half);
    half.dedup();

    // Each solution is written as a whole word, whose tail the next one overwrites.
    let total = 2 * half.len();
    let mut columns = vec![0; n * total + MAX_LISTED];
    for index in 0..total {
        let solution = match half.get(index) {
            Some(&solution) => solution,
            None => mirrored(half[total - 1 - index]),
        };
        write(
            solution << (COLUMN_BITS * (MAX_LISTED - n)),
            &mut columns[index * n..],
        );
    }
    columns.truncate(n * total);
    columns
}

/// Returns one image from each of the four mirrored pairs among a solution's eight images.
#[inline(never)]
fn flips(n: usize, solution: u64) -> [u64; 4] {
    let (mut upside_down, mut turned, mut turned_back) = (0, 0, 0);
    for row in 0..n {
        let col = (solution >> (COLUMN_BITS * row)) as usize % MAX_LISTED;
        upside_down = with_row(upside_down, col as u32);
        turned |= (row as u64) << (COLUMN_BITS * col);
        turned_back |= (row as u64) << (COLUMN_BITS * (n - 1 - col));
    }
    [solution, upside_down, turned, turned_back]
}

/// Unpacks sixteen columns into one byte each.
#[inline(always)]
fn write(solution: u64, columns: &mut [u8]) {
    let spread = |bits: u64, shift: u32| (bits | bits << shift) & (u64::MAX / ((1 << shift) + 1));
    let bytes = |eight: u32| spread(spread(spread(eight.into(), 16), 8), 4).to_be_bytes();
    columns[..8].copy_from_slice(&bytes((solution >> 32) as u32));
    columns[8..MAX_LISTED].copy_from_slice(&bytes(solution as u32));
}
