//! Simulated annealing: a random move is always made unless it is worse, and then ever more rarely.

use super::{Detail, Moment, Strategy, Traits, random_start};
use crate::local::search::Walk;
use crate::local::{Board, Event, Settings};
use serde::Serialize;
use tsify::Tsify;

pub const TRAITS: Traits = Traits {
    // Blind proposals do not solve a much larger board within the limit.
    max_size: 200,
    max_limit: 1_000_000,
    settings: &["temperature", "cooling"],
    draw_start: random_start,
    strategy: |_, _| Box::new(Annealer),
    explain,
};

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Proposal {
    /// In attacks.
    pub rise: i64,
    pub temperature: f64,
    pub chance: f64,
}

impl Proposal {
    fn new(settings: &Settings, step: u32, board: &Board, row: usize, col: u32) -> Self {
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
    fn step(&mut self, walk: &mut Walk) -> Option<Event> {
        let n = walk.settings.n;
        let row = walk.random.below(n);
        let col = (walk.board.queens()[row] + 1 + walk.random.below(n - 1) as u32) % n as u32;
        let proposal = Proposal::new(&walk.settings, walk.steps, &walk.board, row, col);
        if walk.random.happens(proposal.chance) {
            walk.move_queen(row, col);
            Some(Event::Move)
        } else {
            walk.notes.extend([row as u32, col]);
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
