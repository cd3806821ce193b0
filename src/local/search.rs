//! A run that is under way. It can be paused as plain data, and taken up on another thread.

use super::log::{Entry, Event, Shift};
use super::methods::Strategy;
use super::{Board, Random, Settings};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stop {
    Solved,
    Stuck,
    Limit,
}

/// With the settings and the queens, all that a run needs to go on.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct LocalCursor {
    draws: u64,
    steps: u32,
    /// The method's own.
    memory: Vec<u32>,
}

/// What a method works on.
pub struct Walk {
    pub settings: Settings,
    pub random: Random,
    pub board: Board,
    /// So far. A restart is none.
    pub steps: u32,
    shifts: Vec<Shift>,
    /// For the log's entry of this step.
    pub notes: Vec<u32>,
}

impl Walk {
    pub fn move_queen(&mut self, row: usize, col: u32) {
        self.shifts
            .push([row as u32, self.board.queens()[row], col]);
        self.board.move_queen(row, col);
    }

    pub fn move_all(&mut self, queens: &[u32]) {
        for (row, &col) in queens.iter().enumerate() {
            self.move_queen(row, col);
        }
    }
}

pub struct Search {
    walk: Walk,
    strategy: Box<dyn Strategy>,
    /// Since it was last taken, if one is kept.
    pub log: Option<Vec<u32>>,
}

impl Search {
    /// Without a start, the method draws its own.
    pub fn start(settings: Settings, start: Option<Vec<u32>>, keeps_log: bool) -> Self {
        let mut random = Random::new(settings.seed, 0);
        let draw = settings.method.traits().draw_start;
        let queens = start.unwrap_or_else(|| draw(settings.n, &mut random));
        let cursor = LocalCursor {
            draws: random.draws,
            steps: 0,
            memory: Vec::new(),
        };
        let mut search = Self::resume(settings, queens, &cursor, keeps_log);
        search.strategy.begin(&mut search.walk);
        search.note(Event::Start);
        search
    }

    pub fn resume(
        settings: Settings,
        queens: Vec<u32>,
        cursor: &LocalCursor,
        keeps_log: bool,
    ) -> Self {
        Self {
            strategy: (settings.method.traits().strategy)(&settings, &cursor.memory),
            walk: Walk {
                random: Random::new(settings.seed, cursor.draws),
                settings,
                board: Board::new(queens),
                steps: cursor.steps,
                shifts: Vec::new(),
                notes: Vec::new(),
            },
            log: keeps_log.then(Vec::new),
        }
    }

    pub fn board(&self) -> &Board {
        &self.walk.board
    }

    pub fn steps(&self) -> u32 {
        self.walk.steps
    }

    pub fn cursor(&self) -> LocalCursor {
        LocalCursor {
            draws: self.walk.random.draws,
            steps: self.walk.steps,
            memory: self.strategy.memory(),
        }
    }

    /// Takes one step, or says why there is none.
    pub fn step(&mut self) -> Option<Stop> {
        if self.walk.board.attacks() == 0 {
            return Some(Stop::Solved);
        }
        if self.walk.steps >= self.walk.settings.limit {
            return Some(Stop::Limit);
        }
        let Some(event) = self.strategy.step(&mut self.walk) else {
            return Some(Stop::Stuck);
        };
        self.walk.steps += u32::from(event != Event::Restart);
        self.note(event);
        None
    }

    /// Goes on to the end, or for as long as it may.
    pub fn run(&mut self, may_go_on: &mut impl FnMut() -> bool) -> Option<Stop> {
        // A look at the clock costs more than a step on a small board.
        let steps_at_once = (1000 / self.walk.settings.n).clamp(1, 16);
        loop {
            let stop = (0..steps_at_once).find_map(|_| self.step());
            if stop.is_some() || !may_go_on() {
                return stop;
            }
        }
    }

    fn note(&mut self, event: Event) {
        let Walk {
            board,
            shifts,
            notes,
            ..
        } = &mut self.walk;
        if let Some(log) = &mut self.log {
            let attacks = board.attacks().min(u32::MAX.into()) as u32;
            Entry {
                event,
                attacks,
                shifts,
                notes,
            }
            .write(log);
        }
        shifts.clear();
        notes.clear();
    }
}
