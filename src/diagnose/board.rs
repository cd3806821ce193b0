//! Which variable holds the board: the one whose queens best follow the depth of the recursion.

use super::candidates::candidates;
use super::recording::{SAMPLED_STEPS, TextId};
use super::run::Run;
use super::shape::{Form, Shape};
use super::track::{ROOT, Track};
use crate::board::Square;
use std::collections::{HashMap, HashSet};

/// A way to read queens from a run's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    pub shape: Shape,
    /// For a fixed array, whose entries past the current row are stale.
    pub row: Option<RowVariable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowVariable {
    pub name: String,
    /// It names the last row that has a queen, and not the first that has none.
    pub is_filled: bool,
}

/// Follows one source through one run.
struct Follower<'a> {
    run: &'a Run,
    source: &'a Source,
    row: Option<TextId>,
    /// By value and by the number of rows that count.
    readings: HashMap<(TextId, usize), Option<Vec<Square>>>,
    /// The step until which the last row counts, because the board is being stored.
    stored: Option<(TextId, usize)>,
}

impl Source {
    pub fn track(&self, run: &Run) -> Track {
        self.follow(run, usize::MAX).0
    }

    /// With the share of the variable's values that are boards.
    fn follow(&self, run: &Run, until: usize) -> (Track, f64) {
        let Run {
            recording, size, ..
        } = run;
        let mut track = Track::new(*size);
        let Some(name) = recording.name_id(&self.name) else {
            return (track, 0.0);
        };
        let mut follower = Follower {
            run,
            source: self,
            row: self
                .row
                .as_ref()
                .and_then(|row| recording.name_id(&row.name)),
            readings: HashMap::new(),
            stored: None,
        };
        let has_loop_row = self.row.is_some() && run.recursion.function.is_none();
        let mut latest = None;
        for (index, pair) in recording.steps.windows(2).take(until).enumerate() {
            let (step, [before, now]) = (index + 1, [pair[0], pair[1]]);
            let may_move =
                now.may_move || now.frame() != before.frame() || has_loop_row && now.effects != 0;
            let Some(value) = may_move.then(|| recording.look_up(name, step)).flatten() else {
                continue;
            };
            let key = (value, follower.rows(value, step));
            if latest.replace(key) != Some(key)
                && let Some(queens) = follower.read(key)
            {
                track.show(step, queens);
            }
        }
        let boards = follower.readings.values().flatten().count();
        (track, boards as f64 / follower.readings.len().max(1) as f64)
    }

    /// Whether it has one more queen with each level of a recursion, and no others.
    fn keeps_step(&self, run: &Run) -> bool {
        let track = self.follow(run, SAMPLED_STEPS).0;
        run.recursion.function.is_some()
            && run
                .recursion
                .agreement(&run.recording, &track, SAMPLED_STEPS)
                == 1.0
    }

    /// Above 0 if it looks like the board at all. Each new position counts, a legal one far more.
    fn score(&self, run: &Run) -> f64 {
        let (track, readable) = self.follow(run, SAMPLED_STEPS);
        let mut seen = HashSet::new();
        let mut worth = 0.0;
        for &(_, node) in &track.moves.0[1..] {
            let queens = track.queens(node);
            worth += match track.nodes[node].is_legal {
                _ if queens.is_empty() || !seen.insert(queens.clone()) => -0.05,
                true => 1.0 + queens.len() as f64,
                false => 0.3,
            };
        }
        let columns: HashSet<u8> = track
            .nodes
            .iter()
            .filter_map(|node| Some(node.square?.col))
            .collect();
        // An array of flags, read as columns, only ever names the first two.
        let is_flags = self.shape.form == Form::Columns && columns.len() < run.size.get().min(3);
        if readable < 0.75 || is_flags || worth <= 0.0 {
            return 0.0;
        }
        let is_stored = |board: &&Vec<Square>| seen.contains(*board);
        let stored = run.answer.boards().iter().filter(is_stored).count() as f64;
        let agreement = run
            .recursion
            .agreement(&run.recording, &track, SAMPLED_STEPS);
        let certainty = if self.shape.form == Form::Letters {
            2.0
        } else {
            1.0
        };
        // A fixed array that is read too far has queens before the search has placed any.
        let first = run.recursion.calls(&run.recording).next();
        let is_early = |call: usize| track.at(run.recording.frames[call].start) != ROOT;
        let timing = if first.is_some_and(is_early) {
            0.1
        } else {
            1.0
        };
        (worth + stored) * (0.25 + agreement) * readable * certainty * timing
    }
}

impl Follower<'_> {
    fn read(&mut self, (value, rows): (TextId, usize)) -> Option<&Vec<Square>> {
        let Run {
            recording, size, ..
        } = self.run;
        let read = || {
            self.source
                .shape
                .queens_above(&recording.value(value), *size, rows)
        };
        self.readings
            .entry((value, rows))
            .or_insert_with(read)
            .as_ref()
    }

    /// How many rows of this value hold queens.
    fn rows(&mut self, value: TextId, step: usize) -> usize {
        let (Some(name), Some(variable)) = (self.row, &self.source.row) else {
            return usize::MAX;
        };
        let Run {
            recording,
            recursion,
            size,
            ..
        } = self.run;
        let in_frame = |frame: usize| recording.value_in(&recording.frames[frame], name, step);
        let mut frames = recording.callers(recording.steps[step].frame());
        // A helper may have a variable of the same name.
        let row = match recursion.function {
            Some(_) => frames
                .find(|&frame| recursion.is_search(recording, frame))
                .and_then(in_frame),
            None => frames.filter_map(in_frame).last(),
        };
        let row = row
            .and_then(|row| recording.number(row))
            .unwrap_or(-1)
            .clamp(-1, 99);
        let rows = (row + i64::from(variable.is_filled) - i64::from(self.source.shape.base)).max(0)
            as usize;
        // A search may store its board on the last row, without another call.
        if rows + 1 == size.get() && self.run.stores.binary_search(&step).is_ok() {
            self.stored = Some((value, rows));
        }
        self.stored.take_if(|stored| *stored != (value, rows));
        rows + usize::from(self.stored.is_some())
    }
}

/// The best way to read each variable that looks like a board, with the likeliest first.
pub fn sources(runs: &[&Run]) -> Vec<Source> {
    let mut scored: Vec<(Source, f64)> = Vec::new();
    for source in runs.iter().flat_map(|run| candidates(run)) {
        if scored.iter().all(|(known, _)| *known != source) {
            let score = runs.iter().map(|run| source.score(run)).sum();
            scored.push((source, score));
        }
    }
    scored.retain(|&(_, score)| score > 0.0);
    // A board that is cleared on the way back has no stale entries, and needs no row variable.
    let is_cleared =
        |source: &&Source| source.row.is_none() && runs.iter().all(|run| source.keeps_step(run));
    let cleared: Vec<Source> = scored
        .iter()
        .map(|(source, _)| source)
        .filter(is_cleared)
        .cloned()
        .collect();
    scored.retain(|(source, _)| {
        source.row.is_none() || cleared.iter().all(|plain| plain.name != source.name)
    });
    scored.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let mut names = HashSet::new();
    let best = scored.into_iter().map(|(source, _)| source);
    best.filter(|source| names.insert(source.name.clone()))
        .collect()
}
