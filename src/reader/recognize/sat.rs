//! A SAT solver's model, `1 -2 -3 4 …`: a variable for each square in reading order.

use super::proposal::{Confidence, MIN_SIGNIFICANT_SIZE, Proposal, is_solution};
use crate::text::number::Number;
use nqueens_core::board::Place;

/// The largest size that is tried. Trying every size of a huge model would take more than linear
/// time.
const MAX_GUESSED: usize = 64;

/// The literals so far, for the variables from 1 up.
#[derive(Default)]
pub struct Model(Vec<Number>);

impl Model {
    /// Consumes the text's next number. `None` marks the end of the text.
    pub fn take(&mut self, next: Option<Number>, proposal: &mut Proposal) {
        let variable = next.map(|next| next.value.unsigned_abs() as usize);
        if variable != Some(self.0.len() + 1) {
            add(&self.0, proposal);
            self.0.clear();
        }
        self.0
            .extend(next.filter(|_| variable == Some(self.0.len() + 1)));
    }
}

fn add(model: &[Number], proposal: &mut Proposal) {
    let queens_at = |size: usize| -> Vec<Place> {
        let squares = (0..).zip(&model[..size * size]);
        let set = squares.filter(|(_, literal)| literal.value > 0);
        set.map(|(at, _)| [at / size as u32, at % size as u32])
            .collect()
    };
    let largest = model.len().isqrt();
    if largest < MIN_SIGNIFICANT_SIZE || model.iter().all(|literal| literal.value > 0) {
        return;
    }
    // An encoding may add variables of its own after the squares.
    let is_solved = |&size: &usize| {
        let queens = queens_at(size);
        queens.len() == size && is_solution(&queens)
    };
    let size = match largest * largest == model.len() {
        true if is_solved(&largest) => Some(largest),
        is_square => (MIN_SIGNIFICANT_SIZE..=largest.min(MAX_GUESSED))
            .rev()
            .find(is_solved)
            .or(is_square.then_some(largest)),
    };
    if let Some(size) = size {
        let span = model[0].span.to(model[model.len() - 1].span);
        proposal.add(span, size, Confidence::Whole, &mut queens_at(size));
    }
}
