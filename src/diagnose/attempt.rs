//! The runs of one approach to a program, and what they show together.

use crate::answer::Answer;
use crate::approach::{Approach, Confidence, Test};
use crate::board::track::{ROOT, Track};
use crate::board::{Source, sources};
use crate::faults::{is_stuck, repeats_call};
use crate::outline::Outline;
use crate::run::{Ending, Limit, Run};
use nqueens_reader::{Outcome, VerdictReason, Want};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::Tsify;

/// This many tests always run, because on small boards any list could be mistaken for the board.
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
    /// The run reached a limit, but the program may just be slow.
    Limit {
        limit: Limit,
    },
    Unsupported {
        feature: String,
        line: Option<u32>,
    },
    /// The program reads input other than n.
    NeedsInput,
    /// Nothing in the program was recognized as a solver.
    NoEntry,
    NoAnswer,
    Unreadable,
    /// The grading policy could not decide, for the given reason.
    Unclear {
        ruling: VerdictReason,
    },
    NoSize,
    /// The program gives a few correct solutions, but not all of them.
    SomeSolutions,
    /// The program fails only below n = 4.
    SmallBoard,
    /// A random search is not meant to succeed every time.
    Random,
    /// The program is correct, but does not meet LeetCode's requirements.
    MaybeLeetCode,
    /// A log shows a correct search, but no result.
    OnlySearch,
    LogEndsEarly,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Right,
    Wrong,
    /// The program does not support this size.
    Skipped,
    Unclear(Doubt),
}

pub struct Attempt {
    pub approach: Approach,
    /// The tests that have not run yet, in order.
    pub pending: Vec<Test>,
    /// The completed runs in order, each with its moves on the chosen board.
    pub runs: Vec<(Run, OnceCell<Track>)>,
    sources: OnceCell<Vec<Source>>,
    /// The name of the source that the user chose as the board.
    chosen: Option<String>,
}

impl Attempt {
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

    /// Returns the approach for judging a test. For n = 1, a single number could be a board or a
    /// count, so the runs on larger sizes decide which it is.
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

    /// Returns the next test to run. `shown` is a size that should run even after a failure.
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

    /// Returns the status of a run without comparing it with the other runs' statuses.
    fn status_alone(&self, run: &Run, outline: &Outline) -> Status {
        match &run.ending {
            Ending::Stopped => Status::Unclear(Doubt::Stopped),
            Ending::Unsupported { feature, line } => Status::Unclear(Doubt::Unsupported {
                feature: feature.chars().take(80).collect(),
                line: *line,
            }),
            _ if run.judged.outcome() == Outcome::Correct => Status::Right,
            _ if run.lacks_input() && self.is_optional_size(run) => Status::Skipped,
            _ if run.lacks_input() && self.is_free_form() => Status::Unclear(Doubt::NeedsInput),
            Ending::OutOfInput { .. } => Status::Wrong,
            Ending::Error { .. } => self.status_after_error(run, outline),
            _ if self.is_random_search(run, outline) => match self.is_optional_size(run) {
                true => Status::Skipped,
                false => Status::Unclear(Doubt::Random),
            },
            &Ending::Limit { limit } if self.is_endless(run, limit) => Status::Wrong,
            &Ending::Limit { limit } => Status::Unclear(Doubt::Limit { limit }),
            Ending::Finished { .. } if self.is_input_guessed(outline) && self.ignores_size(run) => {
                Status::Unclear(Doubt::NeedsInput)
            }
            Ending::Finished { .. } => self.status_of_answer(run),
        }
    }

    /// Returns the status of a run that ended with an error.
    fn status_after_error(&self, run: &Run, outline: &Outline) -> Status {
        if self.is_optional_size(run) {
            let last = run.recording.steps[run.recording.last()];
            let is_refusal = outline.statement(last.site).is_some_and(|it| it.raises);
            return if is_refusal {
                Status::Skipped
            } else {
                Status::Wrong
            };
        }
        // A syntax error ends the run before its first step.
        let has_started = run.recording.last() > 0;
        let has_searched = run.recursion.function.is_some();
        if self.is_input_guessed(outline) && !run.test.is_given && has_started && !has_searched {
            Status::Unclear(Doubt::NeedsInput)
        } else {
            Status::Wrong
        }
    }

    /// Returns the status of a finished run whose answer was not judged correct.
    fn status_of_answer(&self, run: &Run) -> Status {
        let is_optional = self.is_optional_size(run);
        let has_no_answer = matches!(run.answer(), Answer::Nothing);
        match run.judged.ruling {
            Some(ruling) if ruling.outcome() == Outcome::Incorrect => Status::Wrong,
            // A program that prints each solution correctly prints no board for n = 2 or 3.
            None if is_optional
                && run.size.get() > 1
                && (has_no_answer || run.search_stores() == Some(0)) =>
            {
                Status::Right
            }
            _ if is_optional => Status::Skipped,
            Some(ruling) => Status::Unclear(Doubt::Unclear { ruling }),
            None if has_no_answer => Status::Unclear(Doubt::NoAnswer),
            None if !run.is_size_known && !matches!(run.answer(), Answer::Unreadable) => {
                Status::Unclear(Doubt::NoSize)
            }
            None => Status::Unclear(Doubt::Unreadable),
        }
    }

    /// Returns whether the program is judged without a named problem.
    fn is_free_form(&self) -> bool {
        self.approach.problem.is_none()
    }

    /// Returns whether the run's board is a small one that the program need not support.
    fn is_optional_size(&self, run: &Run) -> bool {
        self.is_free_form() && run.size.get() < MIN_SEARCHED_SIZE && !run.test.is_given
    }

    /// Returns whether the program is a script whose input is only assumed to be n.
    fn is_input_guessed(&self, outline: &Outline) -> bool {
        self.is_free_form() && self.approach.entry.is_none() && outline.reads_input
    }

    fn is_random_search(&self, run: &Run, outline: &Outline) -> bool {
        self.is_free_form() && outline.is_random && run.recursion.function.is_none()
    }

    /// Returns whether the program solved a different size from the one it was given.
    fn ignores_size(&self, run: &Run) -> bool {
        run.judged.ruling == Some(VerdictReason::OtherSize)
            || run.recursion.depth() > run.size.get() + 3 && self.depth_is_fixed()
    }

    /// Returns whether the search reaches the same depth for every input, which means that the
    /// input is not the board size.
    fn depth_is_fixed(&self) -> bool {
        let mut depths = self.runs().map(|run| run.recursion.depth());
        depths
            .next()
            .is_some_and(|first| depths.all(|depth| depth == first))
    }

    /// Returns whether a run that reached a limit would never have ended.
    fn is_endless(&self, run: &Run, limit: Limit) -> bool {
        let is_first = self
            .runs()
            .next()
            .is_some_and(|first| std::ptr::eq(first, run));
        let has_wrong_board = run.answer().boards().iter().any(|board| {
            board.len() == run.size.get() && nqueens_core::board::clashes(board).next().is_some()
        });
        match limit {
            // Even the slowest correct program finishes a 4×4 board.
            _ if run.is_size_known && run.size.get() <= MIN_SEARCHED_SIZE => true,
            Limit::Depth => repeats_call(&run.recording),
            _ if has_wrong_board && run.recursion.function.is_some() => true,
            _ => is_stuck(&run.recording, is_first),
        }
    }

    /// Returns the status of each run, taking the other runs into account.
    pub fn statuses(&self, outline: &Outline) -> Vec<Status> {
        let is_open = self.approach.problem.is_none() && self.approach.want.is_none();
        let gives_several = self.runs().any(|run| run.answer().boards().len() > 1);
        let with_others = |(index, run): (usize, &Run)| match self.status_alone(run, outline) {
            // A single solution is a complete answer only if the program never gives more than one.
            Status::Right
                if is_open
                    && gives_several
                    && run.judged.ruling == Some(VerdictReason::OneSolution) =>
            {
                Status::Wrong
            }
            Status::Unclear(Doubt::NoAnswer)
                if (run.recording.warning.as_ref()).is_some_and(|it| it.is_harmful) =>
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
                Some(VerdictReason::Missing | VerdictReason::OneSolution)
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

    /// Returns whether a search has ended without reaching a solution, on a board that has some.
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

    /// Returns whether the runs look like a search for queens at all.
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

    /// Returns the ways to read the board, most likely first.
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

    /// Selects the source to read the board from. `None` selects the most likely one.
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
