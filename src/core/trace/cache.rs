use super::{Checkpoints, SearchConfig};

/// An LRU cache of the checkpoints of recent searches.
pub struct Cache {
    /// The most recently used is last.
    entries: Vec<Checkpoints>,
    /// The memory limit, in bytes.
    capacity: usize,
}

impl Cache {
    pub const fn new(capacity: usize) -> Self {
        Self {
            entries: Vec::new(),
            capacity,
        }
    }

    /// Returns the approximate memory use.
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(Checkpoints::bytes).sum()
    }

    /// Returns the checkpoints for a search, evicting the least recently used entries to make room.
    /// Returns `None` if the board is too large to have checkpoints.
    pub fn get(&mut self, search: &SearchConfig) -> Option<&mut Checkpoints> {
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
