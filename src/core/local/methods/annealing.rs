//! Simulated annealing: a random move is always accepted unless it adds attacks, in which case it
//! is accepted with a probability that falls over time.

use super::{Detail, Moment, Strategy, Traits, random_start};
use crate::local::search::RunState;
use crate::local::{Event, LocalBoard, Settings};
use serde::Serialize;
use tsify::Tsify;

pub const TRAITS: Traits = Traits {
    // Random moves do not solve a much larger board within the step limit.
    max_size: 200,
    max_limit: 1_000_000,
    settings: &["temperature", "cooling"],
    draw_start: random_start,
    strategy: |_, _| Box::new(Annealer),
    explain,
};

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Proposal {
    /// The increase in the number of attacks.
    pub rise: i64,
    pub temperature: f64,
    pub chance: f64,
}

impl Proposal {
    fn new(settings: &Settings, step: u32, board: &LocalBoard, row: usize, col: u32) -> Self {
        let rise = board.attacks_after(row, col) as i64 - board.attacks() as i64;
        let temperature = settings.temperature * settings.cooling.powi(step as i32);
        let chance = if rise > 0 {
            (-rise as f64 / temperature).exp()
        } else {
            1.0
        };
        Self {
            rise,
            temperature,
            chance,
        }
    }
}

struct Annealer;

impl Strategy for Annealer {
    fn step(&mut self, state: &mut RunState) -> Option<Event> {
        let n = state.settings.n;
        let row = state.random.below(n);
        let col = (state.board.queens()[row] + 1 + state.random.below(n - 1) as u32) % n as u32;
        let proposal = Proposal::new(&state.settings, state.steps, &state.board, row, col);
        if state.random.happens(proposal.chance) {
            state.move_queen(row, col);
            Some(Event::Move)
        } else {
            state.notes.extend([row as u32, col]);
            Some(Event::Refusal)
        }
    }
}

fn explain(moment: &Moment) -> Detail {
    let Moment {
        settings,
        board,
        step,
        ..
    } = *moment;
    let proposal =
        |[row, col]: [u32; 2]| Proposal::new(settings, step as u32, board, row as usize, col);
    Detail::Annealing {
        proposal: moment.target.map(proposal),
    }
}
