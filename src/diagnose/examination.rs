//! A program's runs, one size after another, until one shows a fault or all are right.

use super::answer::Judgement;
use super::board::{Source, sources};
use super::faults::is_stuck;
use super::log::{LogError, replay};
use super::recording::{Chunk, MAX_OUTPUT, Recording};
use super::run::{Ending, Entry, Limit, Run};
use super::tidy::tidied;
use super::track::Track;
use crate::board::Size;
use crate::notation::Language;
use serde::Deserialize;
use std::cell::OnceCell;
use tsify::Tsify;

/// One queen comes last, because a single square shows no search.
const SIZES: [usize; 8] = [2, 3, 4, 5, 6, 7, 8, 1];
/// These are always run, because on smaller boards any list could pass for the board.
const TELLING_SIZES: [usize; 2] = [4, 5];
/// On a line that fails for fewer than four queens, these show that the program turns them down.
const REFUSALS: [&str; 5] = ["raise", "throw", "assert", "input", "prompt"];
const MAX_STEPS: u32 = 50_000_000;

/// Even the slowest right program needs far fewer steps on a small board.
pub fn step_limit(size: Size, entry: Entry) -> u32 {
    match size.get() {
        _ if entry == Entry::Fixed => MAX_STEPS,
        ..=3 => 100_000,
        4..=5 => 2_000_000,
        _ => MAX_STEPS,
    }
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    pub program: String,
    pub language: Language,
    pub n: Size,
    /// A fault at this size is shown there, and not on the smallest board that has it.
    pub keeps_size: bool,
}

/// The run that is under way.
struct Attempt {
    size: Size,
    recording: Recording,
    entry: Entry,
    steps: u32,
}

pub struct Examination {
    pub(super) submission: Submission,
    pub(super) lines: Vec<String>,
    /// In the order in which they were made, each with the moves on the chosen board.
    pub(super) runs: Vec<(Run, OnceCell<Track>)>,
    /// The small sizes that the program has turned down on purpose.
    refused: Vec<usize>,
    attempt: Option<Attempt>,
    sources: OnceCell<Vec<Source>>,
    /// The variable that the user takes for the board.
    chosen: Option<String>,
}

impl Examination {
    pub fn new(mut submission: Submission) -> Self {
        submission.program = tidied(&submission.program);
        Self {
            lines: submission.program.lines().map(Into::into).collect(),
            submission,
            runs: Vec::new(),
            refused: Vec::new(),
            attempt: None,
            sources: OnceCell::new(),
            chosen: None,
        }
    }

    /// As it is to be run.
    pub fn program(&self) -> &str {
        &self.submission.program
    }

    /// A log is its own recording, and needs no run.
    pub fn replay_log(&mut self) -> Result<(), LogError> {
        let (run, track) = replay(&self.submission.program, self.submission.n)?;
        self.runs.push((run, track.into()));
        Ok(())
    }

    /// Starts the next run, and gives its size. `None` when there have been enough.
    pub fn begin(&mut self) -> Option<Size> {
        let has_run =
            |n: usize| self.refused.contains(&n) || self.runs().any(|run| run.size.get() == n);
        let is_last = |run: &Run| run.entry == Entry::Fixed || !run.is_finished();
        let is_shown = self.wrong_runs().next().is_some() && TELLING_SIZES.into_iter().all(has_run);
        if self.runs().any(is_last) || is_shown {
            return None;
        }
        let asked = self.submission.n.get();
        let mut sizes = self
            .submission
            .keeps_size
            .then_some(asked)
            .into_iter()
            .chain(SIZES)
            .chain([asked]);
        let size = Size::new(sizes.find(|&n| !has_run(n))?)?;
        self.attempt = Some(Attempt {
            size,
            recording: Recording::default(),
            entry: Entry::Fixed,
            steps: 0,
        });
        Some(size)
    }

    /// Gives the limit at which the run must now be ended, if there is one.
    ///
    /// `steps` counts all so far, whether recorded or not.
    pub fn add(&mut self, chunk: Chunk, entry: Entry, steps: u32) -> Option<Limit> {
        let is_first_large = !self.has_solved_a_board();
        let attempt = self.attempt.as_mut()?;
        (attempt.entry, attempt.steps) = (entry, steps);
        let recording = &mut attempt.recording;
        let was_full = recording.is_full;
        if recording.add(chunk).is_none() {
            return Some(Limit::Memory);
        }
        if recording.output.len() > MAX_OUTPUT {
            return Some(Limit::Output);
        }
        let is_hopeless = recording.is_full && !was_full && is_stuck(recording, is_first_large);
        (steps >= step_limit(attempt.size, entry) || is_hopeless).then_some(Limit::Steps)
    }

    pub fn end(&mut self, ending: Ending) {
        let Some(Attempt {
            size,
            recording,
            entry,
            steps,
        }) = self.attempt.take()
        else {
            return;
        };
        if matches!(entry, Entry::Function | Entry::Input) && self.is_refusal(size, &ending) {
            return self.refused.push(size.get());
        }
        let mut run = Run::new(recording, size, entry, steps, ending);
        // A program that has solved the smaller boards may only be slow.
        let is_endless = match run.ending {
            Ending::Limit {
                limit: Limit::Depth,
            } => true,
            Ending::Limit {
                limit: Limit::Steps | Limit::Time,
            } if entry == Entry::Fixed && run.recording.is_full => is_stuck(&run.recording, true),
            Ending::Limit { .. } if !self.has_solved_a_board() && !self.submission.keeps_size => {
                true
            }
            Ending::Limit { .. } => size.get() <= 5 || is_stuck(&run.recording, false),
            _ => false,
        };
        if is_endless {
            run.judgement = Judgement::Wrong;
        }
        self.runs.push((run, OnceCell::new()));
    }

    /// A real fault on such a line shows again on the next size.
    fn is_refusal(&self, size: Size, ending: &Ending) -> bool {
        let &Ending::Error {
            line: Some(line), ..
        } = ending
        else {
            return false;
        };
        let text = self.lines.get((line as usize).wrapping_sub(1));
        size.get() < 4 && text.is_some_and(|text| REFUSALS.iter().any(|word| text.contains(word)))
    }

    fn has_solved_a_board(&self) -> bool {
        self.runs()
            .any(|run| run.size.get() >= 5 && run.is_finished())
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().map(|(run, _)| run)
    }

    /// One solution is a whole answer only from a program that never gives more.
    pub(super) fn wrong_runs(&self) -> impl Iterator<Item = &Run> {
        let wants_all = self.runs().any(|run| run.answer.boards().len() > 1);
        self.runs().filter(move |run| match run.judgement {
            Judgement::Wrong | Judgement::Misformatted => true,
            Judgement::OneSolution => wants_all,
            _ => false,
        })
    }

    /// The ways to read the board, with the likeliest first.
    pub(super) fn sources(&self) -> &[Source] {
        self.sources.get_or_init(|| {
            let mut runs: Vec<&Run> = self.runs().collect();
            runs.sort_by_key(|run| {
                run.size.get().abs_diff(5) * 2 + usize::from(run.size.get() != 4)
            });
            runs.truncate(2);
            sources(&runs)
        })
    }

    pub(super) fn source(&self) -> Option<&Source> {
        let is_chosen = |source: &&Source| Some(&source.name) == self.chosen.as_ref();
        self.sources()
            .iter()
            .find(is_chosen)
            .or(self.sources().first())
    }

    /// Reads the board from this variable, or with `None` from the likeliest.
    pub fn choose_board(&mut self, name: Option<String>) {
        if self.chosen != name && self.submission.language != Language::Log {
            self.chosen = name;
            self.runs
                .iter_mut()
                .for_each(|(_, track)| *track = OnceCell::new());
        }
    }

    pub(super) fn run_of(&self, n: usize) -> Option<(&Run, &Track)> {
        let (run, track) = self.runs.iter().find(|(run, _)| run.size.get() == n)?;
        let follow = || {
            self.source()
                .map_or_else(|| Track::new(run.size), |source| source.track(run))
        };
        Some((run, track.get_or_init(follow)))
    }
}
