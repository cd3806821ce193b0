//! A run as a list of numbers, which crosses between threads as one typed array.
//!
//! Each entry is its event, the attacks after it, how many shifts and notes it has, and then those.

use serde::Serialize;
use strum::FromRepr;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[repr(u32)]
pub enum Event {
    Start,
    Move,
    /// Its notes are the row and the column that were proposed.
    Refusal,
    Restart,
    Generation,
}

/// A queen's row, the column that she leaves, and the one that she takes.
#[tsify::declare]
pub type Shift = [u32; 3];

pub struct Entry<'a> {
    pub event: Event,
    /// It stops at 2^32 − 1, which is enough for a chart.
    pub attacks: u32,
    pub shifts: &'a [Shift],
    /// The method's own.
    pub notes: &'a [u32],
}

impl<'a> Entry<'a> {
    pub fn write(&self, log: &mut Vec<u32>) {
        let lengths = [self.shifts.len(), self.notes.len()].map(|length| length as u32);
        log.extend([self.event as u32, self.attacks, lengths[0], lengths[1]]);
        log.extend(self.shifts.as_flattened());
        log.extend(self.notes);
    }

    /// The first of a log.
    pub fn read(log: &'a [u32]) -> Self {
        let (shifts, rest) = log[4..].split_at(3 * log[2] as usize);
        Self {
            event: Event::from_repr(log[0]).expect("a written event"),
            attacks: log[1],
            shifts: shifts.as_chunks().0,
            notes: &rest[..log[3] as usize],
        }
    }

    pub fn words(&self) -> usize {
        4 + 3 * self.shifts.len() + self.notes.len()
    }

    /// The row and the column of a move, whether it was made or refused.
    pub fn target(&self) -> Option<[u32; 2]> {
        match self.event {
            Event::Move => Some([self.shifts[0][0], self.shifts[0][2]]),
            Event::Refusal => Some([self.notes[0], self.notes[1]]),
            _ => None,
        }
    }
}
