//! Finds the board in a run: the source whose queens best match the depth of the recursion.

pub mod candidates;
pub mod shape;
pub mod stack;
pub mod track;

use crate::board::candidates::candidates;
use crate::board::shape::{Form, Shape};
use crate::board::stack::{Choice, choices};
use crate::board::track::{Node, ROOT, Track};
use crate::recording::{SAMPLED_STEPS, TextId};
use crate::run::Run;
use nqueens_core::board::Square;
use nqueens_reader::VerdictReason;
use std::collections::{HashMap, HashSet};

/// Lowers the call stack's score, because a variable that shows the same board is more useful to
/// name.
const STACK_WEIGHT: f64 = 0.6;

/// A way to read queens from a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Variable(BoardVariable),
    Stack(Choice),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardVariable {
    pub name: String,
    pub shape: Shape,
    /// The variable that holds the current row, for a fixed array whose later entries are stale.
    pub row: Option<RowVariable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowVariable {
    pub name: String,
    /// Whether the variable holds the last row with a queen, rather than the first row without one.
    pub is_filled: bool,
}

/// Follows one source through one run.
struct Follower<'a> {
    run: &'a Run,
    source: &'a BoardVariable,
    row: Option<TextId>,
    /// A cache of parsed boards, keyed by the value and the number of rows to read.
    readings: HashMap<(TextId, usize), Option<Vec<Square>>>,
    /// The value and row count with which the board was stored. While they stay the same, the last
    /// row is read too.
    stored: Option<(TextId, usize)>,
}

impl BoardVariable {
    /// Returns the track, and the fraction of the variable's values that are boards.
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
        // Until the search starts, the board may still be under construction.
        let start = run.recursion.span(recording).map_or(0, |span| span.start);
        let pairs = recording.steps.windows(2).enumerate();
        for (index, pair) in pairs
            .take(until.saturating_add(start))
            .skip(recording.begin())
        {
            let (step, [before, now]) = (index + 1, [pair[0], pair[1]]);
            if step == start {
                follower.readings.clear();
                latest = None;
            }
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
}

impl Source {
    /// Returns the variable's name, or an empty string for the call stack.
    pub fn name(&self) -> &str {
        self.variable().map_or("", |variable| &variable.name)
    }

    fn variable(&self) -> Option<&BoardVariable> {
        match self {
            Self::Variable(variable) => Some(variable),
            Self::Stack(_) => None,
        }
    }

    fn has_row_variable(&self) -> bool {
        self.variable().is_some_and(|it| it.row.is_some())
    }

    pub fn track(&self, run: &Run) -> Track {
        self.follow(run, usize::MAX).0
    }

    fn follow(&self, run: &Run, until: usize) -> (Track, f64) {
        match self {
            Self::Variable(variable) => variable.follow(run, until),
            Self::Stack(choice) => choice.follow(run, until),
        }
    }

    /// Returns whether the source gains exactly one queen with each level of recursion.
    fn matches_depth(&self, run: &Run) -> bool {
        let track = self.follow(run, SAMPLED_STEPS).0;
        run.recursion.function.is_some()
            && run
                .recursion
                .agreement(&run.recording, &track, SAMPLED_STEPS)
                == 1.0
    }

    /// Returns a score that is positive if the source looks like the board at all. Each new
    /// position adds to it, and a legal position adds much more.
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
        // An array of flags, when read as columns, only ever uses the first two columns.
        let form = self.variable().map(|variable| variable.shape.form);
        let is_flags =
            form.is_none_or(|form| form == Form::Columns) && columns.len() < run.size.get().min(3);
        // If the search found solutions, its board must become full, except possibly for the last
        // queen.
        let is_whole_run = run.recording.last() <= SAMPLED_STEPS;
        let has_solutions = matches!(
            run.judged.ruling,
            Some(
                VerdictReason::AllSolutions
                    | VerdictReason::OneSolution
                    | VerdictReason::RightCount
            )
        );
        let is_nearly_full = |node: &Node| node.is_legal && node.depth + 1 >= run.size.get();
        let stays_empty = is_whole_run && has_solutions && !track.nodes.iter().any(is_nearly_full);
        if readable < 0.75 || is_flags || stays_empty || worth <= 0.0 {
            return 0.0;
        }
        let is_stored = |board: &&Vec<Square>| seen.contains(*board);
        let stored = run.answer().boards().iter().filter(is_stored).count() as f64;
        let agreement = run
            .recursion
            .agreement(&run.recording, &track, SAMPLED_STEPS);
        let certainty = match form {
            Some(Form::Letters) => 2.0,
            Some(_) => 1.0,
            None => STACK_WEIGHT,
        };
        // A board that is read one row or one column off has legal positions, but no solution.
        let success = if track.nodes[ROOT].solutions > 0 {
            4.0
        } else {
            1.0
        };
        // A fixed array that is read too far has queens before the search has placed any.
        let first = run.recursion.calls(&run.recording).next();
        let early = first.map_or(0, |call| {
            track.nodes[track.at(run.recording.frames[call].start)].depth
        });
        let timing = match early {
            0 => 1.0,
            // Some programs place the first queen themselves.
            1 if track.nodes[ROOT].solutions > 0 => 0.4,
            _ => 0.1,
        };
        (worth + stored) * (0.25 + agreement) * readable * certainty * timing * success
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

    /// Returns how many rows of this value should be read as queens.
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
        let rows = (row + i64::from(variable.is_filled) - i64::from(self.source.shape.first_row))
            .max(0) as usize;
        // A search may store its board on the last row without making another call.
        if rows + 1 == size.get() && self.run.stores.binary_search(&step).is_ok() {
            self.stored = Some((value, rows));
        }
        self.stored.take_if(|stored| *stored != (value, rows));
        rows + usize::from(self.stored.is_some())
    }
}

/// Returns the best way to read each variable that looks like a board, most likely first.
pub fn sources(runs: &[&Run]) -> Vec<Source> {
    let mut scored: Vec<(Source, f64)> = Vec::new();
    let variables = runs.iter().flat_map(|run| candidates(run));
    let stacks = runs.iter().flat_map(|run| choices(run));
    for source in variables
        .map(Source::Variable)
        .chain(stacks.map(Source::Stack))
    {
        if scored.iter().all(|(known, _)| *known != source) {
            let score = runs.iter().map(|run| source.score(run)).sum();
            scored.push((source, score));
        }
    }
    scored.retain(|&(_, score)| score > 0.0);
    // A board that is cleared when backtracking has no stale entries, so it needs no row variable.
    let is_cleared = |source: &&Source| {
        !source.has_row_variable() && runs.iter().all(|run| source.matches_depth(run))
    };
    let cleared: Vec<Source> = scored
        .iter()
        .map(|(source, _)| source)
        .filter(is_cleared)
        .cloned()
        .collect();
    scored.retain(|(source, _)| {
        !source.has_row_variable() || cleared.iter().all(|plain| plain.name() != source.name())
    });
    scored.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let mut names = HashSet::new();
    let best = scored.into_iter().map(|(source, _)| source);
    best.filter(|source| names.insert(source.name().to_owned()))
        .collect()
}
