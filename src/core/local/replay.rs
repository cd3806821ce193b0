//! Replays a finished run. Seeking to a step applies or undoes the moves in between.

use super::log::{Entry, Event, Shift};
use super::methods::{Detail, Moment};
use super::scan::conflicts_in_row;
use super::{LocalBoard, Method, Settings};
use crate::board::{Place, Size};
use crate::scene::WideBoard;
use serde::Serialize;
use tsify::Tsify;

/// One step as plain data for display. A restart counts as a step here.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LocalFrame {
    /// Empty if the board is too large to draw square by square.
    pub queens: Vec<u32>,
    pub attacks: u64,
    /// The event that led to this step. `before` is the number of attacks before it, and `shift` is
    /// the move if the event was one.
    pub event: Event,
    pub before: u32,
    pub shift: Option<Shift>,
    /// The next event. `chosen` is the queen that it affects, and `target` is the destination.
    pub next: Option<Event>,
    pub chosen: Option<Place>,
    pub target: Option<Place>,
    pub detail: Detail,
}

pub struct Replay {
    settings: Settings,
    board: LocalBoard,
    log: Vec<u32>,
    /// Where each step's entry starts.
    entries: Vec<usize>,
    step: usize,
    /// The rows whose queens may be attacked at some step, so that a step need not scan all rows
    /// (up to a million).
    exposed: Option<Vec<usize>>,
}

impl Replay {
    /// `queens` is the board at the end of the log. Call [`Self::seek`] before reading a step.
    pub fn new(settings: Settings, queens: Vec<u32>, log: Vec<u32>) -> Self {
        let next =
            |&at: &usize| Some(at + Entry::read(&log[at..]).words()).filter(|&at| at < log.len());
        let entries: Vec<usize> = std::iter::successors(Some(0), next).collect();
        Self {
            settings,
            board: LocalBoard::uncounted(queens),
            step: entries.len() - 1,
            log,
            entries,
            exposed: None,
        }
    }

    pub fn last(&self) -> usize {
        self.entries.len() - 1
    }

    /// Does one part of the setup for the first seek, or returns `false` if none is left. The setup
    /// is slow for a million rows.
    pub fn prepare(&mut self) -> bool {
        if self.board.count_next_kind() {
            return true;
        }
        if self.exposed.is_some() {
            return false;
        }
        let shifts = (0..=self.last()).flat_map(|step| self.entry(step).shifts);
        let squares = shifts.flat_map(|&[row, from, to]| [[row, from], [row, to]]);
        self.exposed = Some(self.board.exposed_rows(squares));
        true
    }

    fn entry(&self, step: usize) -> Entry<'_> {
        Entry::read(&self.log[self.entries[step]..])
    }

    pub fn seek(&mut self, step: usize) {
        while self.prepare() {}
        while self.step != step {
            let is_forward = self.step < step;
            let between = self.step + usize::from(is_forward);
            for &[row, from, to] in Entry::read(&self.log[self.entries[between]..]).shifts {
                self.board
                    .move_queen(row as usize, if is_forward { to } else { from });
            }
            self.step = if is_forward { between } else { between - 1 };
        }
    }

    pub fn frame(&self) -> LocalFrame {
        let (step, board) = (self.step, &self.board);
        let (entry, next) = (
            self.entry(step),
            (step < self.last()).then(|| self.entry(step + 1)),
        );
        let target = next.as_ref().and_then(Entry::target);
        let is_small = board.n() <= Size::MAX;
        let moment = Moment {
            settings: &self.settings,
            board,
            step,
            notes: entry.notes,
            target,
        };
        LocalFrame {
            queens: if is_small {
                board.queens().into()
            } else {
                Vec::new()
            },
            attacks: board.attacks(),
            event: entry.event,
            before: self.entry(step.saturating_sub(1)).attacks,
            shift: (entry.event == Event::Move).then(|| entry.shifts[0]),
            next: next.map(|next| next.event),
            chosen: target.map(|[row, _]| [row, board.queens()[row as usize]]),
            target,
            detail: (self.settings.method.traits().explain)(&moment),
        }
    }

    /// Overwrites `wide` with the current step, for drawing a large board.
    pub fn show(&self, wide: &mut WideBoard) {
        let queens = self.board.queens();
        let place = |row: usize| [row as u32, queens[row]];
        let target = (self.step < self.last())
            .then(|| self.entry(self.step + 1).target())
            .flatten();
        wide.n = queens.len() as u32;
        wide.queens.clear();
        wide.queens.extend((0..queens.len()).map(place));
        let exposed = self.exposed.iter().flatten().copied();
        let attacked = exposed.filter(|&row| self.board.is_attacked(row));
        wide.attacked = attacked.map(place).collect();
        wide.chosen = target.map(|target| [place(target[0] as usize), target]);
        wide.conflicts = match target {
            Some([row, _]) if self.settings.method == Method::MinConflicts => {
                conflicts_in_row(&self.board, row as usize)
            }
            _ => Vec::new(),
        };
    }

    /// Returns `[step, attacks]` points for a chart. A long run is split into `parts` intervals,
    /// and each contributes its minimum and maximum.
    pub fn curve(&self, parts: usize) -> Vec<[u32; 2]> {
        let (count, last) = (self.entries.len(), self.last());
        let length = count.div_ceil(parts);
        let point = |step: usize| [step as u32, self.entry(step).attacks];
        let mut points = vec![point(0), point(last)];
        for start in (0..count).step_by(length) {
            let part = (start..count.min(start + length)).map(point);
            let mut extremes = [
                part.clone().min_by_key(|point| point[1]),
                part.max_by_key(|point| point[1]),
            ];
            if extremes[0] > extremes[1] {
                extremes.reverse();
            }
            points.splice(
                points.len() - 1..points.len() - 1,
                extremes.into_iter().flatten(),
            );
        }
        points.dedup();
        points
    }
}
