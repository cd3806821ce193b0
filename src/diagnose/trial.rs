//! The runs of one approach to a program, and what they show together.

use super::answer::Answer;
use super::approach::{Approach, Confidence, Test};
use super::board::{Source, sources};
use super::faults::{is_stuck, repeats_call};
use super::outline::Outline;
use super::run::{Ending, Limit, Run};
use super::track::{ROOT, Track};
use crate::notation::{Outcome, Ruling, Want};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::Tsify;

/// These always run, because on smaller boards any list could pass for the board.
const MIN_RUNS: usize = 2;
/// Boards below this size have one solution or none, and many exercises leave them out.
const MIN_SEARCHED_SIZE: usize = 4;
/// A program that gives no more solutions than this may be meant to stop there.
const MAX_EXAMPLES: usize = 3;

/// Why there is no verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Doubt {
    Stopped,
    /// It has reached a limit, and may only be slow.
    Limit {
        limit: Limit,
    },
    Unsupported {
        feature: String,
        line: Option<u32>,
    },
    /// It reads other input than n.
    NeedsInput,
    /// Nothing in the program was recognized as a solver.
    NoEntry,
    NoAnswer,
    Unreadable,
    /// The grading policy's own reason.
    Unclear {
        ruling: Ruling,
    },
    NoSize,
    /// It gives a few right solutions, but not all.
    SomeSolutions,
    /// It fails only below n = 4.
    SmallBoard,
    /// A random search is not meant to succeed every time.
    Random,
    /// It is right, but not in the way that LeetCode needs.
    MaybeLeetCode,
    /// A log shows a right search, but no result.
    OnlySearch,
    LogEndsEarly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Right,
    Wrong,
    /// The program does not take this size.
    Skipped,
    Unclear(Doubt),
}

pub struct Trial {
    pub approach: Approach,
    /// Those that have not run yet, in order.
    pub pending: Vec<Test>,
    /// In the order in which they were made, each with the moves on the chosen board.
    pub runs: Vec<(Run, OnceCell<Track>)>,
    sources: OnceCell<Vec<Source>>,
    /// The name of the source that the user takes for the board.
    chosen: Option<String>,
}

impl Trial {
    pub fn new(approach: Approach, pending: Vec<Test>) -> Self {
        Self {
            approach,
            pending,
            runs: Vec::new(),
            sources: OnceCell::new(),
            chosen: None,
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().map(|(run, _)| run)
    }

    /// For n = 1, a lone number could be a board or a count. The larger sizes tell which.
    pub fn approach_to(&self, test: &Test) -> Approach {
        let is_count = |run: &Run| matches!(run.answer(), Answer::Count(_));
        let gives_counts = !self.runs.is_empty() && self.runs().take(MIN_RUNS).all(is_count);
        let is_count_meant = gives_counts && test.size().is_some_and(|size| size.get() == 1);
        Approach {
            want: (self.approach.want).or(is_count_meant.then_some(Want::Count)),
            ..self.approach.clone()
        }
    }

    pub fn add(&mut self, mut run: Run) {
        let has_ended = !matches!(run.ending, Ending::Stopped | Ending::Limit { .. });
        if !run.test.is_recorded && has_ended && run.judged.outcome() != Outcome::Correct {
            run.test.is_recorded = true;
            return self.pending.insert(0, run.test);
        }
        // The board is chosen from the first runs together.
        if self.runs.len() < MIN_RUNS {
            self.sources = OnceCell::new();
            self.forget_tracks();
        }
        self.runs.push((run, OnceCell::new()));
    }

    fn forget_tracks(&mut self) {
        for (_, track) in &mut self.runs {
            *track = OnceCell::new();
        }
    }

    /// `shown` is a size that should run even after a failure.
    pub fn next_test(&mut self, outline: &Outline, shown: Option<usize>) -> Option<Test> {
        let is_failed = |run: &Run| {
            !matches!(
                self.status_alone(run, outline),
                Status::Right | Status::Skipped
            ) && (run.size.get() >= MIN_SEARCHED_SIZE || self.approach.problem.is_some())
        };
        let has_failed = self.runs().any(is_failed);
        let is_cut_short = self.runs().any(|run| {
            is_failed(run) && !matches!(run.ending, Ending::Finished { .. } | Ending::Error { .. })
        });
        if is_cut_short {
            self.pending.clear();
        } else if has_failed
            && (self.runs.len() >= MIN_RUNS || self.approach.confidence == Confidence::Speculative)
        {
            let is_new = !self.runs().any(|run| Some(run.size.get()) == shown);
            (self.pending).retain(|test| is_new && test.size().map(|it| it.get()) == shown);
        }
        (!self.pending.is_empty()).then(|| self.pending.remove(0))
    }

    /// What a run shows by itself.
    fn status_alone(&self, run: &Run, outline: &Outline) -> Status {
        let is_free_form = self.approach.problem.is_none();
        let is_small = is_free_form && run.size.get() < MIN_SEARCHED_SIZE && !run.test.is_given;
        let has_searched = run.recursion.function.is_some();
        let is_input_guessed = is_free_form && self.approach.entry.is_none() && outline.reads_input;
        let last = run.recording.steps[run.recording.last()];
        let is_refusal = outline.statement(last.site).is_some_and(|it| it.raises);
        let unclear = Status::Unclear;
        match &run.ending {
            Ending::Stopped => unclear(Doubt::Stopped),
            Ending::Unsupported { feature, line } => unclear(Doubt::Unsupported {
                feature: feature.chars().take(80).collect(),
                line: *line,
            }),
            _ if run.judged.outcome() == Outcome::Correct => Status::Right,
            Ending::OutOfInput { .. } if is_small => Status::Skipped,
            Ending::OutOfInput { .. } if is_free_form => unclear(Doubt::NeedsInput),
            Ending::Error { .. } if is_small && is_refusal => Status::Skipped,
            // A syntax error ends the run before its first step.
            Ending::Error { .. }
                if is_input_guessed
                    && !has_searched
                    && run.recording.last() > 0
                    && !is_small
                    && !run.test.is_given =>
            {
                unclear(Doubt::NeedsInput)
            }
            Ending::Error { .. } | Ending::OutOfInput { .. } => Status::Wrong,
            _ if outline.is_random && !has_searched && is_free_form => match is_small {
                true => Status::Skipped,
                false => unclear(Doubt::Random),
            },
            &Ending::Limit { limit } if self.is_endless(run, limit) => Status::Wrong,
            &Ending::Limit { limit } => unclear(Doubt::Limit { limit }),
            Ending::Finished { .. } => match run.judged.ruling {
                // It has solved another size than the one that it was given.
                Some(Ruling::OtherSize) if is_input_guessed => unclear(Doubt::NeedsInput),
                _ if is_input_guessed
                    && run.recursion.depth() > run.size.get() + 3
                    && self.depth_is_fixed() =>
                {
                    unclear(Doubt::NeedsInput)
                }
                Some(ruling) if ruling.outcome() == Outcome::Incorrect => Status::Wrong,
                // Printing no board is what a program that prints each solution does for n = 2.
                None if is_small
                    && run.size.get() > 1
                    && (matches!(run.answer(), Answer::Nothing)
                        || run.search_stores() == Some(0)) =>
                {
                    Status::Right
                }
                _ if is_small => Status::Skipped,
                Some(ruling) => unclear(Doubt::Unclear { ruling }),
                None if matches!(run.answer(), Answer::Nothing) => unclear(Doubt::NoAnswer),
                None if !run.is_size_known && !matches!(run.answer(), Answer::Unreadable) => {
                    unclear(Doubt::NoSize)
                }
                None => unclear(Doubt::Unreadable),
            },
        }
    }

    /// Whether the search goes equally deep whatever the input, which is then not its size.
    fn depth_is_fixed(&self) -> bool {
        let mut depths = self.runs().map(|run| run.recursion.depth());
        depths
            .next()
            .is_some_and(|first| depths.all(|depth| depth == first))
    }

    /// Whether a run that has reached a limit would never have ended.
    fn is_endless(&self, run: &Run, limit: Limit) -> bool {
        let is_first = self
            .runs()
            .next()
            .is_some_and(|first| std::ptr::eq(first, run));
        let has_wrong_board = run.answer().boards().iter().any(|board| {
            board.len() == run.size.get() && crate::board::clashes(board).next().is_some()
        });
        match limit {
            // Even the slowest right program gets through a 4×4 board.
            _ if run.is_size_known && run.size.get() <= MIN_SEARCHED_SIZE => true,
            Limit::Depth => repeats_call(&run.recording),
            _ if has_wrong_board && run.recursion.function.is_some() => true,
            _ => is_stuck(&run.recording, is_first),
        }
    }

    /// What each run shows, in the light of the others.
    pub fn statuses(&self, outline: &Outline) -> Vec<Status> {
        let is_open = self.approach.problem.is_none() && self.approach.want.is_none();
        let gives_several = self.runs().any(|run| run.answer().boards().len() > 1);
        let with_others = |(index, run): (usize, &Run)| match self.status_alone(run, outline) {
            // One solution is a whole answer only from a program that never gives more.
            Status::Right
                if is_open && gives_several && run.judged.ruling == Some(Ruling::OneSolution) =>
            {
                Status::Wrong
            }
            Status::Unclear(Doubt::NoAnswer | Doubt::Unreadable)
                if self.finds_nothing(index, outline) =>
            {
                Status::Wrong
            }
            status => status,
        };
        let mut statuses: Vec<Status> = self.runs().enumerate().map(with_others).collect();
        let wrong = || {
            let all = self.runs().zip(&statuses);
            all.filter_map(|(run, status)| (*status == Status::Wrong).then_some(run))
        };
        let gives_examples = |run: &Run| {
            let is_short = matches!(
                run.judged.ruling,
                Some(Ruling::Missing | Ruling::OneSolution)
            );
            is_short && run.answer().boards().len() <= MAX_EXAMPLES || run.gives_fundamental()
        };
        let doubt = match wrong().next() {
            Some(_) if !is_open => None,
            Some(_)
                if wrong().all(|run| {
                    run.size.get() < MIN_SEARCHED_SIZE && !run.test.is_given && self.runs.len() > 1
                }) =>
            {
                Some(Doubt::SmallBoard)
            }
            Some(_) if wrong().all(gives_examples) => Some(Doubt::SomeSolutions),
            _ => None,
        };
        if let Some(doubt) = doubt {
            let wrong = statuses
                .iter_mut()
                .filter(|status| **status == Status::Wrong);
            wrong.for_each(|status| *status = Status::Unclear(doubt.clone()));
        }
        statuses
    }

    /// Whether a search has ended without reaching a solution, on a board that has some.
    fn finds_nothing(&self, index: usize, outline: &Outline) -> bool {
        let (run, track) = self.run(index);
        let is_complete = run.is_size_known && !run.recording.is_full && !outline.is_random;
        is_complete
            && self.source().is_some()
            && track.nodes[ROOT].solutions == 0
            && run.search_stores() == Some(0)
            && !(run.recursion.calls(&run.recording))
                .any(|call| run.reports_success(&run.recording.frames[call]))
    }

    /// Whether the runs look like a search for queens at all.
    pub fn shows_queens(&self) -> bool {
        let is_search = |index: usize| {
            let (run, track) = self.run(index);
            let has_queens = run.answer().boards().iter().any(|it| !it.is_empty());
            match run.recursion.function {
                Some(_) => has_queens || track.nodes.len() > 1,
                // A function that only sets up a board places each queen once.
                None => track.nodes.len() > 2 * run.size.get(),
            }
        };
        (0..self.runs.len().min(MIN_RUNS)).any(is_search)
    }

    /// The ways to read the board, with the likeliest first.
    pub fn sources(&self) -> &[Source] {
        self.sources.get_or_init(|| {
            let runs: Vec<&Run> = self.runs().take(MIN_RUNS).collect();
            sources(&runs)
        })
    }

    pub fn source(&self) -> Option<&Source> {
        let is_chosen = |source: &&Source| Some(source.name()) == self.chosen.as_deref();
        self.sources()
            .iter()
            .find(is_chosen)
            .or(self.sources().first())
    }

    /// Reads the board from this source, or with `None` from the likeliest.
    pub fn choose_board(&mut self, name: Option<String>) {
        if self.chosen != name && !self.sources().is_empty() {
            self.chosen = name;
            self.forget_tracks();
        }
    }

    pub fn run(&self, index: usize) -> (&Run, &Track) {
        let (run, track) = &self.runs[index];
        let follow = || {
            self.source()
                .map_or_else(|| Track::new(run.size), |source| source.track(run))
        };
        (run, track.get_or_init(follow))
    }
}
