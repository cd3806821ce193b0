//! Tries one approach to a program after another, until one of them gives a verdict.

use super::approach::{Approach, Confidence, Job, Test, approaches, has_solver_name};
use super::faults::is_stuck;
use super::log::{LogError, replay};
use super::outline::Outline;
use super::recording::{Chunk, MAX_OUTPUT, Recording};
use super::run::{Ending, Limit, Run};
use super::tidy::tidied;
use super::trial::{Doubt, Status, Trial};
use crate::board::Size;
use crate::notation::{Language, Outcome, Want};
use serde::Deserialize;
use std::cell::OnceCell;
use tsify::Tsify;

const MAX_STEPS: u32 = 50_000_000;

/// Even the slowest right program needs far fewer steps on a small board.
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
    /// The size that the page shows, which is run too.
    pub n: Size,
    /// If this size has the same fault as the first that fails, the fault is shown there.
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

/// The run that is under way.
struct Attempt {
    test: Test,
    recording: Recording,
    steps: u32,
}

/// What the trials come to.
pub(super) struct Conclusion {
    pub trial: usize,
    /// Of each of its runs.
    pub statuses: Vec<Status>,
}

pub struct Examination {
    pub(super) submission: Submission,
    pub(super) outline: Outline,
    /// Those that have not been tried yet, with their tests.
    pending: Vec<(Approach, Vec<Test>)>,
    pub(super) trials: Vec<Trial>,
    attempt: Option<Attempt>,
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
            trials: Vec::new(),
            attempt: None,
            conclusion: OnceCell::new(),
        }
    }

    /// As it is to be run.
    pub fn program(&self) -> &str {
        &self.submission.program
    }

    /// A log is its own recording, and needs no run.
    pub fn replay_log(&mut self) -> Result<(), LogError> {
        let (trial, statuses) = replay(&self.submission)?;
        self.trials.push(trial);
        self.conclusion = Some(Conclusion { trial: 0, statuses }).into();
        Ok(())
    }

    /// Takes the tracer's outline. False if the user's input fits no way of running the program.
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

    /// Starts the next run. `None` when there have been enough.
    pub fn begin(&mut self) -> Option<Job> {
        let shown = self
            .submission
            .keeps_size
            .then_some(self.submission.n.get());
        loop {
            if let Some(trial) = self.trials.last_mut() {
                let is_speculative = trial.approach.confidence == Confidence::Speculative;
                if let Some(test) =
                    trial.next_test(&self.outline, shown.filter(|_| !is_speculative))
                {
                    let job = trial.approach.job(&test);
                    self.attempt = Some(Attempt {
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
            self.trials.push(Trial::new(approach, tests));
        }
    }

    /// Whether no other approach could change the verdict.
    fn is_settled(&self) -> bool {
        let Some(trial) = self.trials.last() else {
            return false;
        };
        let statuses = trial.statuses(&self.outline);
        let (next, _) = &self.pending[0];
        // The same function or script may yet turn out to be right for another problem.
        let is_same_entry = next.entry == trial.approach.entry;
        let is_final = |trial: &Trial| {
            let statuses = trial.statuses(&self.outline);
            outcome_of(&statuses) == Outcome::Incorrect && self.is_credible(trial)
        };
        let has_stopped = trial.runs().any(|run| {
            matches!(run.ending, Ending::Stopped | Ending::Limit { .. }) && trial.shows_queens()
        });
        let is_certain =
            trial.approach.confidence == Confidence::Certain && trial.approach.problem.is_some();
        outcome_of(&statuses) == Outcome::Correct
            || is_certain
            || has_stopped && trial.approach.confidence != Confidence::Speculative
            || !is_same_entry && self.trials.iter().any(is_final)
    }

    /// Whether a failure of this trial is the program's fault, and not that of a wrong guess.
    fn is_credible(&self, trial: &Trial) -> bool {
        match trial.approach.confidence {
            Confidence::Certain | Confidence::MaybeLeetCode => true,
            Confidence::Guessed => trial.shows_queens(),
            // It can read this problem's input, which is no number, and could not read n.
            Confidence::Speculative => {
                let is_grid = |it: &Run| !it.test.input.starts_with(|c: char| c.is_ascii_digit());
                let reads_size = |other: &Trial| {
                    other.approach.problem.is_none() && other.runs().any(Run::is_finished)
                };
                trial
                    .runs()
                    .any(|run| is_grid(run) && run.recursion.function.is_some())
                    && !self.trials.iter().any(reads_size)
            }
        }
    }

    /// Gives the limit at which the run must now be ended, if there is one.
    ///
    /// `steps` counts all so far, whether recorded or not.
    pub fn add(&mut self, chunk: Chunk, steps: u32) -> Option<Limit> {
        let is_first = self.trials.last()?.runs.is_empty();
        let attempt = self.attempt.as_mut()?;
        attempt.steps = steps;
        let recording = &mut attempt.recording;
        let was_full = recording.is_full;
        if recording.add(chunk).is_none() {
            return Some(Limit::Memory);
        }
        if recording.output.len() > MAX_OUTPUT {
            return Some(Limit::Output);
        }
        let is_hopeless = recording.is_full && !was_full && is_stuck(recording, is_first);
        (steps >= step_limit(&attempt.test) || is_hopeless).then_some(Limit::Steps)
    }

    pub fn end(&mut self, ending: Ending) {
        if let (Some(attempt), Some(trial)) = (self.attempt.take(), self.trials.last_mut()) {
            let Attempt {
                test,
                recording,
                steps,
            } = attempt;
            let run = Run::new(
                &trial.approach_to(&test),
                test,
                recording,
                (steps, ending),
                self.submission.n,
            );
            trial.add(run);
        }
    }

    /// `None` before the first run has ended.
    pub(super) fn conclusion(&self) -> Option<&Conclusion> {
        self.conclusion.get_or_init(|| self.conclude()).as_ref()
    }

    fn conclude(&self) -> Option<Conclusion> {
        let has_run = |&index: &usize| !self.trials[index].runs.is_empty();
        let conclusions = (0..self.trials.len())
            .filter(has_run)
            .map(|trial| Conclusion {
                trial,
                statuses: self.trials[trial].statuses(&self.outline),
            });
        let rank = |conclusion: &Conclusion| {
            let trial = &self.trials[conclusion.trial];
            let is_speculative = trial.approach.confidence == Confidence::Speculative;
            let is_named = trial.approach.entry.as_ref().is_some_and(has_solver_name);
            match outcome_of(&conclusion.statuses) {
                _ if conclusion
                    .statuses
                    .contains(&Status::Unclear(Doubt::Stopped)) =>
                {
                    0
                }
                Outcome::Correct => 1,
                Outcome::Incorrect if is_speculative && self.is_credible(trial) => 2,
                _ if is_speculative => 8,
                Outcome::Incorrect if self.is_credible(trial) => 3,
                Outcome::Unjudged if trial.shows_queens() => 4,
                Outcome::Incorrect if is_named => 5,
                Outcome::Unjudged => 6,
                Outcome::Incorrect => 7,
            }
        };
        let mut best = conclusions.min_by_key(rank)?;
        let trial = &self.trials[best.trial];
        let lacks_function = trial.approach.entry.is_none()
            && (trial.approach.problem)
                .map_or(!self.outline.has_script, |it| it.function.is_some())
            && trial.runs().all(|run| run.is_finished());
        let is_maybe_leetcode = |other: &Trial| {
            other.approach.confidence == Confidence::MaybeLeetCode
                && other.approach.entry == trial.approach.entry
        };
        let returns_boards = trial.runs().any(|run| run.result.as_container().is_some());
        if rank(&best) >= 7 || lacks_function {
            best.statuses.fill(Status::Unclear(Doubt::NoEntry));
        } else if rank(&best) == 1
            && trial.approach.problem.is_none()
            && returns_boards
            && self.trials.iter().any(is_maybe_leetcode)
        {
            best.statuses.fill(Status::Unclear(Doubt::MaybeLeetCode));
        }
        Some(best)
    }

    /// Reads the board from this source, or with `None` from the likeliest.
    pub fn choose_board(&mut self, name: Option<String>) {
        if let Some(&Conclusion { trial, .. }) = self.conclusion() {
            self.trials[trial].choose_board(name);
        }
    }
}
