//! Steepest descent: makes the best of all moves for as long as that reduces the attacks.

use super::{Detail, Moment, Strategy, Traits, random_start};
use crate::board::Size;
use crate::local::search::RunState;
use crate::local::{Event, LocalBoard};
use serde::Serialize;
use tsify::Tsify;

pub const TRAITS: Traits = Traits {
    // Each step looks at every square.
    max_size: 200,
    max_limit: 1_000_000,
    settings: &["sideways", "restarts"],
    draw_start: random_start,
    strategy: |_, memory| {
        let [sideways, restarts] = memory.try_into().unwrap_or_default();
        Box::new(Climber { sideways, restarts })
    },
    explain,
};

struct Climber {
    /// The number of sideways moves since the last improvement.
    sideways: u32,
    restarts: u32,
}

/// Returns the fewest attacks that one move can leave, and all the moves that achieve it.
fn best_moves(board: &LocalBoard) -> (u64, Vec<(usize, u32)>) {
    let (mut least, mut moves) = (u64::MAX, Vec::new());
    for (row, &own) in board.queens().iter().enumerate() {
        let without_queen = board.attacks() - u64::from(board.conflicts(row, own));
        for col in (0..board.n() as u32).filter(|&col| col != own) {
            let attacks = without_queen + u64::from(board.conflicts(row, col));
            if attacks < least {
                least = attacks;
                moves.clear();
            }
            if attacks == least {
                moves.push((row, col));
            }
        }
    }
    (least, moves)
}

impl Strategy for Climber {
    fn step(&mut self, state: &mut RunState) -> Option<Event> {
        let (least, moves) = best_moves(&state.board);
        let now = state.board.attacks();
        if least < now || least == now && self.sideways < state.settings.sideways {
            self.sideways = if least < now { 0 } else { self.sideways + 1 };
            let (row, col) = moves[state.random.below(moves.len())];
            state.move_queen(row, col);
            return Some(Event::Move);
        }
        (self.restarts < state.settings.restarts).then(|| {
            (self.sideways, self.restarts) = (0, self.restarts + 1);
            let queens = state.random.columns(state.settings.n);
            state.move_all(&queens);
            Event::Restart
        })
    }

    fn memory(&self) -> Vec<u32> {
        vec![self.sideways, self.restarts]
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Neighbours {
    /// For each square in reading order, the number of attacks if its row's queen moved there.
    /// Empty for a large board.
    pub scores: Vec<u64>,
    pub least: u64,
    pub ties: usize,
}

fn explain(&Moment { board, .. }: &Moment) -> Detail {
    let (least, moves) = best_moves(board);
    let squares = Size::new(board.n()).into_iter().flat_map(Size::squares);
    Detail::HillClimbing(Neighbours {
        scores: squares
            .map(|square| board.attacks_after(square.row.into(), square.col.into()))
            .collect(),
        least: if moves.is_empty() { 0 } else { least },
        ties: moves.len(),
    })
}
