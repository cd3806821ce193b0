//! Finds attacks on a board of any size. Time and memory depend only on n and the number of queens,
//! not on the number of squares.

/// A row and a column, on a board that may be too large for a [`Square`](super::Square).
#[tsify::declare]
pub type Place = [u32; 2];

const NO_QUEEN: u32 = u32::MAX;

/// Returns a place's row, column and two diagonals, as indices among all the board's 6n lines.
fn lines(n: u32, [row, col]: Place) -> [usize; 4] {
    [row, n + col, 2 * n + row + col, 5 * n + row - col].map(|line| line as usize)
}

/// Counts the pairs of queens that attack each other, even if another queen is between them.
pub fn count_attacks(n: u32, queens: &[Place]) -> u64 {
    let mut on_line = vec![0u32; 6 * n as usize];
    let mut pairs = 0;
    for line in queens.iter().flat_map(|&queen| lines(n, queen)) {
        pairs += u64::from(on_line[line]);
        on_line[line] += 1;
    }
    pairs
}

/// Returns the queens that share a line with another queen, in their original order.
pub fn attacked_queens(n: u32, queens: &[Place]) -> Vec<Place> {
    let mut on_line = vec![0u8; 6 * n as usize];
    for line in queens.iter().flat_map(|&queen| lines(n, queen)) {
        on_line[line] = on_line[line].saturating_add(1);
    }
    let is_attacked = |queen: &Place| lines(n, *queen).iter().any(|&line| on_line[line] > 1);
    queens.iter().copied().filter(is_attacked).collect()
}

/// Returns the first `limit` attacking pairs, in the order of `queens`.
pub fn first_attacks(n: u32, queens: &[Place], limit: usize) -> Vec<[Place; 2]> {
    let mut first_on_line = vec![NO_QUEEN; 6 * n as usize];
    // For each queen, the index of the next queen on each of its four lines.
    let mut next = vec![[NO_QUEEN; 4]; queens.len()];
    for (index, &queen) in queens.iter().enumerate().rev() {
        next[index] =
            lines(n, queen).map(|line| std::mem::replace(&mut first_on_line[line], index as u32));
    }
    let mut pairs = Vec::new();
    for (&queen, mut ahead) in queens.iter().zip(next.iter().copied()) {
        while pairs.len() < limit {
            let kind = (0..4).min_by_key(|&kind| ahead[kind]).unwrap_or_default();
            let Some(&other) = queens.get(ahead[kind] as usize) else {
                break;
            };
            pairs.push([queen, other]);
            ahead[kind] = next[ahead[kind] as usize][kind];
        }
    }
    pairs
}

/// Sorts places into reading order and removes duplicates.
pub fn sort_places(places: &mut Vec<Place>) {
    if !places.is_sorted_by(|one, next| one < next) {
        radsort::sort_by_key(places, |&[row, col]| u64::from(row) << 32 | u64::from(col));
        places.dedup();
    }
}
