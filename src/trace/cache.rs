use super::{Checkpoints, Search};

/// The checkpoints of the searches that were used last.
pub struct Cache {
    /// The most recently used is last.
    entries: Vec<Checkpoints>,
    /// In bytes.
    capacity: usize,
}

impl Cache {
    pub const fn new(capacity: usize) -> Self {
        Self {
            entries: Vec::new(),
            capacity,
        }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(Checkpoints::bytes).sum()
    }

    /// Makes room by dropping those that have been unused for longest. `None` for a board that is
    /// too large to have checkpoints.
    pub fn get(&mut self, search: &Search) -> Option<&mut Checkpoints> {
        let entry = match self
            .entries
            .iter()
            .rposition(|each| each.search() == search)
        {
            Some(index) => self.entries.remove(index),
            None => Checkpoints::new(search)?,
        };
        while !self.entries.is_empty() && self.bytes() + entry.bytes() > self.capacity {
            self.entries.remove(0);
        }
        self.entries.push(entry);
        self.entries.last_mut()
    }
}
