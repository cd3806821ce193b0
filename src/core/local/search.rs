//! A local search in progress. It can be saved as plain data and resumed on another thread.

use super::log::{Entry, Event, Shift};
use super::methods::Strategy;
use super::{LocalBoard, Random, Settings};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StopReason {
    Solved,
    Stuck,
    Limit,
}

/// The state needed to resume a run, in addition to the settings and the queens.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct LocalCursor {
    draws: u64,
    steps: u32,
    /// Method-specific state.
    memory: Vec<u32>,
}

/// The state that a method works on.
pub struct RunState {
    pub settings: Settings,
    pub random: Random,
    pub board: LocalBoard,
    /// The number of steps so far, not counting restarts.
    pub steps: u32,
    shifts: Vec<Shift>,
    /// Method-specific data for this step's log entry.
    pub notes: Vec<u32>,
}

impl RunState {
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

pub struct LocalSearch {
    state: RunState,
    strategy: Box<dyn Strategy>,
    /// The entries written since the log was last taken, or `None` if logging is off.
    pub log: Option<Vec<u32>>,
}

impl LocalSearch {
    /// If `start` is `None`, the method generates its own starting board.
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
        search.strategy.begin(&mut search.state);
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
            state: RunState {
                random: Random::new(settings.seed, cursor.draws),
                settings,
                board: LocalBoard::new(queens),
                steps: cursor.steps,
                shifts: Vec::new(),
                notes: Vec::new(),
            },
            log: keeps_log.then(Vec::new),
        }
    }

    pub fn board(&self) -> &LocalBoard {
        &self.state.board
    }

    pub fn steps(&self) -> u32 {
        self.state.steps
    }

    pub fn cursor(&self) -> LocalCursor {
        LocalCursor {
            draws: self.state.random.draws,
            steps: self.state.steps,
            memory: self.strategy.memory(),
        }
    }

    /// Takes one step, or returns the reason why the search has stopped.
    pub fn step(&mut self) -> Option<StopReason> {
        if self.state.board.attacks() == 0 {
            return Some(StopReason::Solved);
        }
        if self.state.steps >= self.state.settings.limit {
            return Some(StopReason::Limit);
        }
        let Some(event) = self.strategy.step(&mut self.state) else {
            return Some(StopReason::Stuck);
        };
        self.state.steps += u32::from(event != Event::Restart);
        self.note(event);
        None
    }

    /// Runs until the search stops, or returns `None` when `has_time` returns `false`.
    pub fn run(&mut self, has_time: &mut impl FnMut() -> bool) -> Option<StopReason> {
        // On a small board, checking the clock costs more than a step.
        let steps_per_clock_check = (1000 / self.state.settings.n).clamp(1, 16);
        loop {
            let stop = (0..steps_per_clock_check).find_map(|_| self.step());
            if stop.is_some() || !has_time() {
                return stop;
            }
        }
    }

    fn note(&mut self, event: Event) {
        let RunState {
            board,
            shifts,
            notes,
            ..
        } = &mut self.state;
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
