//! A run encoded as a list of numbers, so that it can be sent between threads as one typed array.
//!
//! Each entry holds its event, the number of attacks after it, the number of shifts, the number of
//! notes, and then the shifts and notes themselves.

use serde::Serialize;
use strum::FromRepr;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[repr(u32)]
pub enum Event {
    Start,
    Move,
    /// A rejected move. Its notes are the proposed row and column.
    Refusal,
    Restart,
    Generation,
}

/// A queen's row, its old column and its new column.
#[tsify::declare]
pub type Shift = [u32; 3];

pub struct Entry<'a> {
    pub event: Event,
    /// Saturates at 2^32 − 1, which is enough for a chart.
    pub attacks: u32,
    pub shifts: &'a [Shift],
    /// Method-specific data.
    pub notes: &'a [u32],
}

impl<'a> Entry<'a> {
    pub fn write(&self, log: &mut Vec<u32>) {
        let lengths = [self.shifts.len(), self.notes.len()].map(|length| length as u32);
        log.extend([self.event as u32, self.attacks, lengths[0], lengths[1]]);
        log.extend(self.shifts.as_flattened());
        log.extend(self.notes);
    }

    /// Reads the first entry of `log`.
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

    /// Returns the destination row and column of a move, whether it was made or rejected.
    pub fn target(&self) -> Option<[u32; 2]> {
        match self.event {
            Event::Move => Some([self.shifts[0][0], self.shifts[0][2]]),
            Event::Refusal => Some([self.notes[0], self.notes[1]]),
            _ => None,
        }
    }
}
