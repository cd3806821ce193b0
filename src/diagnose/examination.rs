//! Tries one approach to a program after another, until one of them gives a verdict.

use crate::approach::{Approach, Confidence, Job, Test, approaches, has_solver_name};
use crate::attempt::{Attempt, Doubt, Status};
use crate::faults::is_stuck;
use crate::log::{LogError, replay};
use crate::outline::Outline;
use crate::recording::{Chunk, MAX_OUTPUT, Recording};
use crate::run::{Ending, Limit, Run};
use crate::tidy::tidied;
use nqueens_core::board::Size;
use nqueens_reader::{Language, Outcome, Want};
use serde::Deserialize;
use std::cell::OnceCell;
use tsify::Tsify;

const MAX_STEPS: u32 = 50_000_000;

/// Returns the step limit for a test. Even the slowest correct program needs far fewer steps on a
/// small board.
pub fn step_limit(test: &Test) -> u32 {
    match test.size().map(Size::get) {
        Some(..=3) => 100_000,
        Some(4..=5) => 2_000_000,
        _ => MAX_STEPS,
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    pub program: String,
    pub language: Language,
    /// The size that the page shows, which is also tested.
    pub n: Size,
    /// Whether to show the fault at size `n`, if that size has the same fault as the first failing
    /// size.
    pub keeps_size: bool,
    #[tsify(optional)]
    pub want: Option<Want>,
    /// The id of a named problem.
    #[tsify(optional)]
    pub problem: Option<String>,
    #[tsify(optional)]
    pub input: Option<String>,
    /// The name of the function to call. An empty one runs the program as a script.
    #[tsify(optional)]
    pub entry: Option<String>,
}

/// The run that is in progress.
struct ActiveRun {
    test: Test,
    recording: Recording,
    steps: u32,
}

/// The attempt that decides the verdict, and its results.
pub(super) struct Conclusion {
    pub attempt: usize,
    /// The status of each of the attempt's runs.
    pub statuses: Vec<Status>,
}

pub struct Examination {
    pub(super) submission: Submission,
    pub(super) outline: Outline,
    /// The approaches that have not been tried yet, with their tests.
    pending: Vec<(Approach, Vec<Test>)>,
    pub(super) attempts: Vec<Attempt>,
    active_run: Option<ActiveRun>,
    pub(super) conclusion: OnceCell<Option<Conclusion>>,
}

pub(super) fn outcome_of(statuses: &[Status]) -> Outcome {
    let is_settled = |status: &Status| matches!(status, Status::Right | Status::Skipped);
    match statuses {
        _ if statuses.contains(&Status::Wrong) => Outcome::Incorrect,
        [_, ..] if statuses.iter().all(is_settled) => Outcome::Correct,
        _ => Outcome::Unjudged,
    }
}

impl Examination {
    pub fn new(mut submission: Submission) -> Self {
        submission.program = tidied(&submission.program);
        Self {
            submission,
            outline: Outline::default(),
            pending: Vec::new(),
            attempts: Vec::new(),
            active_run: None,
            conclusion: OnceCell::new(),
        }
    }

    /// Returns the cleaned-up program, as it will be run.
    pub fn program(&self) -> &str {
        &self.submission.program
    }

    /// Judges a submission that is a log. A log is its own recording, so nothing needs to run.
    pub fn replay_log(&mut self) -> Result<(), LogError> {
        let (attempt, statuses) = replay(&self.submission)?;
        self.attempts.push(attempt);
        self.conclusion = Some(Conclusion {
            attempt: 0,
            statuses,
        })
        .into();
        Ok(())
    }

    /// Plans the runs from the tracer's outline. Returns `false` if the user's input fits no way of
    /// running the program.
    pub fn plan(&mut self, outline: &str) -> bool {
        self.outline = Outline::parse(outline);
        let with_tests = |approach: Approach| {
            let tests = approach.tests(&self.submission, &self.outline)?;
            Some((approach, tests))
        };
        let all = approaches(&self.submission, &self.outline).into_iter();
        self.pending = all.filter_map(with_tests).collect();
        !self.pending.is_empty()
    }

    /// Starts the next run, or returns `None` if no more runs are needed.
    pub fn begin(&mut self) -> Option<Job> {
        let shown = self
            .submission
            .keeps_size
            .then_some(self.submission.n.get());
        loop {
            if let Some(attempt) = self.attempts.last_mut() {
                let is_speculative = attempt.approach.confidence == Confidence::Speculative;
                if let Some(test) =
                    attempt.next_test(&self.outline, shown.filter(|_| !is_speculative))
                {
                    let job = attempt.approach.job(&test);
                    self.active_run = Some(ActiveRun {
                        test,
                        recording: Recording::default(),
                        steps: 0,
                    });
                    return Some(job);
                }
            }
            if self.pending.is_empty() || self.is_settled() {
                return None;
            }
            let (approach, tests) = self.pending.remove(0);
            self.attempts.push(Attempt::new(approach, tests));
        }
    }

    /// Returns whether no other approach could change the verdict.
    fn is_settled(&self) -> bool {
        let Some(attempt) = self.attempts.last() else {
            return false;
        };
        let statuses = attempt.statuses(&self.outline);
        let (next, _) = &self.pending[0];
        // The same function or script may still turn out to be correct for another problem.
        let is_same_entry = next.entry == attempt.approach.entry;
        let is_final = |attempt: &Attempt| {
            let statuses = attempt.statuses(&self.outline);
            outcome_of(&statuses) == Outcome::Incorrect && self.is_credible(attempt)
        };
        let has_stopped = attempt.runs().any(|run| {
            matches!(run.ending, Ending::Stopped | Ending::Limit { .. }) && attempt.shows_queens()
        });
        let is_certain = attempt.approach.confidence == Confidence::Certain
            && attempt.approach.problem.is_some();
        outcome_of(&statuses) == Outcome::Correct
            || is_certain
            || has_stopped && attempt.approach.confidence != Confidence::Speculative
            || !is_same_entry && self.attempts.iter().any(is_final)
    }

    /// Returns whether a failure of this attempt comes from the program rather than from a wrong
    /// guess about how to run it.
    fn is_credible(&self, attempt: &Attempt) -> bool {
        match attempt.approach.confidence {
            Confidence::Certain | Confidence::MaybeLeetCode => true,
            Confidence::Guessed => attempt.shows_queens(),
            // Credible if the program can read this problem's input, which is not a number, and
            // could not read n.
            Confidence::Speculative => {
                let is_grid = |it: &Run| !it.test.input.starts_with(|c: char| c.is_ascii_digit());
                let reads_size = |other: &Attempt| {
                    other.approach.problem.is_none() && other.runs().any(Run::is_finished)
                };
                attempt
                    .runs()
                    .any(|run| is_grid(run) && run.recursion.function.is_some())
                    && !self.attempts.iter().any(reads_size)
            }
        }
    }

    /// Adds a chunk of events to the current run. Returns the limit that the run has reached, if
    /// any, in which case the run must be ended.
    ///
    /// `steps` counts all steps so far, whether recorded or not.
    pub fn add(&mut self, chunk: Chunk, steps: u32) -> Option<Limit> {
        let is_first = self.attempts.last()?.runs.is_empty();
        let active = self.active_run.as_mut()?;
        active.steps = steps;
        let recording = &mut active.recording;
        let was_full = recording.is_full;
        if recording.add(chunk).is_none() {
            return Some(Limit::Memory);
        }
        if recording.output.len() > MAX_OUTPUT {
            return Some(Limit::Output);
        }
        let is_hopeless = recording.is_full && !was_full && is_stuck(recording, is_first);
        (steps >= step_limit(&active.test) || is_hopeless).then_some(Limit::Steps)
    }

    pub fn end(&mut self, ending: Ending) {
        if let (Some(active), Some(attempt)) = (self.active_run.take(), self.attempts.last_mut()) {
            let ActiveRun {
                test,
                recording,
                steps,
            } = active;
            let run = Run::new(
                &attempt.approach_to(&test),
                test,
                recording,
                (steps, ending),
                self.submission.n,
            );
            attempt.add(run);
        }
    }

    /// Returns `None` before the first run has ended.
    pub(super) fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.get_or_init(|| self.conclude()).as_ref()
    }

    fn conclude(&self) -> Option<Conclusion> {
        let has_run = |&index: &usize| !self.attempts[index].runs.is_empty();
        let conclusions = (0..self.attempts.len())
            .filter(has_run)
            .map(|attempt| Conclusion {
                attempt,
                statuses: self.attempts[attempt].statuses(&self.outline),
            });
        let rank = |conclusion: &Conclusion| {
            let attempt = &self.attempts[conclusion.attempt];
            let is_speculative = attempt.approach.confidence == Confidence::Speculative;
            let is_named = attempt.approach.entry.as_ref().is_some_and(has_solver_name);
            match outcome_of(&conclusion.statuses) {
                _ if conclusion
                    .statuses
                    .contains(&Status::Unclear(Doubt::Stopped)) =>
                {
                    0
                }
                Outcome::Correct => 1,
                Outcome::Incorrect if is_speculative && self.is_credible(attempt) => 2,
                _ if is_speculative => 8,
                Outcome::Incorrect if self.is_credible(attempt) => 3,
                Outcome::Unjudged if attempt.shows_queens() => 4,
                Outcome::Incorrect if is_named => 5,
                Outcome::Unjudged => 6,
                Outcome::Incorrect => 7,
            }
        };
        let mut best = conclusions.min_by_key(rank)?;
        let attempt = &self.attempts[best.attempt];
        let lacks_function = attempt.approach.entry.is_none()
            && (attempt.approach.problem)
                .map_or(!self.outline.has_script, |it| it.function.is_some())
            && attempt.runs().all(|run| run.is_finished());
        let is_maybe_leetcode = |other: &Attempt| {
            other.approach.confidence == Confidence::MaybeLeetCode
                && other.approach.entry == attempt.approach.entry
        };
        let returns_boards = attempt
            .runs()
            .any(|run| run.result.as_container().is_some());
        if rank(&best) >= 7 || lacks_function {
            best.statuses.fill(Status::Unclear(Doubt::NoEntry));
        } else if rank(&best) == 1
            && attempt.approach.problem.is_none()
            && returns_boards
            && self.attempts.iter().any(is_maybe_leetcode)
        {
            best.statuses.fill(Status::Unclear(Doubt::MaybeLeetCode));
        }
        Some(best)
    }

    /// Selects the source to read the board from. `None` selects the most likely one.
    pub fn choose_board(&mut self, name: Option<String>) {
        if let Some(&Conclusion { attempt, .. }) = self.conclusion() {
            self.attempts[attempt].choose_board(name);
        }
    }
}
