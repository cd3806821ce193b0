//! Identifies a run's recursive search: which calls belong to it, and how deep each is.

use crate::board::track::Track;
use crate::outline::Site;
use crate::recording::{Recording, SAMPLED_STEPS, TextId};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// The function that calls itself, if there is one.
pub struct Recursion {
    pub function: Option<TextId>,
    /// For each frame, how many calls of that function are open.
    levels: Vec<usize>,
}

impl Recursion {
    pub fn of(recording: &Recording) -> Self {
        let frames = &recording.frames;
        let recurs = |&frame: &usize| {
            let mut callers = recording
                .callers(frame)
                .skip(1)
                .filter(|&caller| caller > 0);
            callers.any(|caller| frames[caller].sites == frames[frame].sites)
        };
        let recursive: HashSet<_> = (1..frames.len().min(SAMPLED_STEPS))
            .filter(recurs)
            .map(|frame| frames[frame].sites)
            .collect();
        // A recursive helper runs inside the search, or else does little work before or after it.
        let mut outermost: Vec<Option<(Site, Site)>> = Vec::new();
        let mut work: HashMap<(Site, Site), usize> = HashMap::new();
        for frame in frames.iter().take(SAMPLED_STEPS) {
            let own = Some(frame.sites).filter(|sites| recursive.contains(sites));
            let sites = frame.parent.and_then(|parent| outermost[parent]).or(own);
            outermost.push(sites);
            sites.inspect(|&sites| *work.entry(sites).or_default() += 1);
        }
        let most = work.values().max();
        let first = (frames.iter()).find(|frame| most.is_some() && work.get(&frame.sites) == most);
        let mut levels: Vec<usize> = Vec::with_capacity(frames.len());
        for frame in frames {
            let is_search = first.is_some_and(|first| first.sites == frame.sites);
            levels.push(frame.parent.map_or(0, |parent| levels[parent]) + usize::from(is_search));
        }
        Self {
            function: first.map(|frame| frame.function),
            levels,
        }
    }

    pub fn level(&self, frame: usize) -> usize {
        self.levels[frame]
    }

    /// Returns the search's maximum recursion depth.
    pub fn depth(&self) -> usize {
        self.levels.iter().copied().max().unwrap_or(0)
    }

    /// Returns the steps from the search's first call to the end of its last.
    pub fn span(&self, recording: &Recording) -> Option<Range<usize>> {
        let calls = || self.calls(recording).map(|call| &recording.frames[call]);
        let end = calls().map(|call| call.end.unwrap_or(usize::MAX)).max()?;
        Some(calls().next()?.start..end)
    }

    pub fn is_search(&self, recording: &Recording, frame: usize) -> bool {
        recording.frames[frame]
            .parent
            .is_some_and(|parent| self.levels[frame] > self.levels[parent])
    }

    /// Returns the frames of the search's calls, in order.
    pub fn calls(&self, recording: &Recording) -> impl Iterator<Item = usize> {
        (0..recording.frames.len()).filter(|&frame| self.is_search(recording, frame))
    }

    /// Returns the fraction of the search's calls at which the number of queens matches the call
    /// depth, allowing for a constant offset.
    pub fn agreement(&self, recording: &Recording, track: &Track, until: usize) -> f64 {
        let mut by_lag: HashMap<isize, usize> = HashMap::new();
        for frame in self.calls(recording) {
            let start = recording.frames[frame].start;
            if start > until {
                break;
            }
            let queens = track.nodes[track.at(start)].depth;
            *by_lag
                .entry(self.levels[frame] as isize - queens as isize)
                .or_default() += 1;
        }
        let calls: usize = by_lag.values().sum();
        by_lag
            .into_values()
            .max()
            .map_or(1.0, |most| most as f64 / calls as f64)
    }
}
