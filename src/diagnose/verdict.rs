//! The verdict on a program, as plain data to show.

use super::answer::Answer;
use super::examination::{Conclusion, Examination, outcome_of, step_limit};
use super::faults::{Case, Finding, ProgramFault};
use super::judging::count_solutions;
use super::recording::MAX_RECORDED_STEPS;
use super::run::{Ending, Limit, Run};
use super::track::Track;
use super::trial::{Doubt, Status, Trial};
use crate::board::{Puzzle, Size, Square};
use crate::notation::{Comparison, Language, Outcome, Problem, Ruling};
use crate::trace::{Algorithm, Cursor, Search, Target, Walker};
use serde::Serialize;
use std::mem::discriminant;
use strum::VariantArray;
use tsify::Tsify;

/// Our own searches take too long to run at once on a larger board.
const MAX_COMPARED: usize = 9;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub outcome: Outcome,
    /// Only if it is incorrect.
    pub fault: Option<ProgramFault>,
    /// Only if it is unjudged.
    pub doubt: Option<Doubt>,
    /// The test that has failed.
    pub comparison: Option<Comparison>,
    /// The size to show: the fault's, or else the one that was asked for if it has run.
    pub n: usize,
    /// The program or the problem sets the size.
    pub is_fixed: bool,
    /// One for each size, in order.
    pub runs: Vec<RunSummary>,
    /// How many tests it has passed.
    pub passed: usize,
    /// The id of the problem that it was judged as, and of one that it is obviously for.
    pub problem: Option<&'static str>,
    pub suggestion: Option<&'static str>,
    /// The functions that could be called, and the one that was. An empty name is the whole script.
    pub entries: Vec<String>,
    pub entry: String,
    /// The variables that could be the board, and the one that is taken for it. An empty name is
    /// the call stack.
    pub boards: Vec<String>,
    pub board: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub n: usize,
    pub pinned: Vec<Square>,
    pub blocked: Vec<Square>,
    pub is_right: bool,
    pub is_recorded: bool,
    pub ruling: Option<Ruling>,
    /// How many different solutions it gives, or for a count, how many it says that there are.
    pub found: i64,
    pub is_count: bool,
    /// How many other boards it gives, wrong or repeated.
    pub surplus: usize,
    pub total: Option<f64>,
    pub limit: Option<Limit>,
    pub step_limit: u32,
    pub has_output: bool,
    pub last_step: usize,
    /// The run went on past the end of its recording.
    pub is_cut: bool,
}

/// The moves of one run.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moves {
    pub steps: Vec<usize>,
    pub solution_steps: Vec<usize>,
    pub placements: usize,
    /// Those of our algorithms on the same task, where these differ from the one before.
    pub ours: Vec<(Algorithm, u64)>,
}

impl Examination {
    /// `None` before the first run has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        let (trial, statuses) = self.concluded()?;
        let outcome = outcome_of(statuses);
        let found = self.fault(trial, statuses);
        let doubt = trial
            .runs()
            .zip(statuses)
            .find_map(|(run, status)| match status {
                Status::Unclear(doubt) if outcome == Outcome::Unjudged => {
                    Some((run, doubt.clone()))
                }
                _ => None,
            });
        let is_taken = |&index: &usize| statuses[index] != Status::Skipped;
        let is_shown =
            |&index: &usize| self.index_of(trial.runs[index].0.size.get()) == Some(index);
        let indices = (0..statuses.len()).filter(is_taken).filter(is_shown);
        let mut runs: Vec<RunSummary> = indices
            .map(|index| summary(&trial.runs[index].0, &statuses[index]))
            .collect();
        runs.sort_by_key(|run| run.n);
        let failed = found.as_ref().map(|(run, _)| *run);
        let asked = runs.iter().find(|run| run.n == self.submission.n.get());
        let n = (failed.or(doubt.as_ref().map(|(run, _)| *run)))
            .map(|run| run.size.get())
            .or(asked
                .or(runs.iter().rfind(|run| run.is_recorded))
                .map(|run| run.n))?;
        let problem = trial.approach.problem;
        let is_leetcode = |problem: &&Problem| {
            let entry = trial.approach.entry.as_ref();
            problem.function.is_some() && problem.function == entry.map(|it| it.function())
        };
        let suggestion = match doubt {
            Some((_, Doubt::MaybeLeetCode)) => {
                crate::notation::PROBLEMS.iter().copied().find(is_leetcode)
            }
            _ => Problem::suggested_by(&self.submission.program).filter(|it| it.function.is_none()),
        };
        let entries = self.outline.entries.iter().map(|entry| entry.name.clone());
        Some(Verdict {
            outcome,
            comparison: failed.and_then(|run| run.comparison(problem)),
            fault: found.map(|(_, fault)| fault),
            doubt: doubt.map(|(_, doubt)| doubt),
            n,
            is_fixed: trial.runs().all(|run| run.test.size().is_none())
                || problem.is_some_and(|problem| !problem.takes_size()),
            runs,
            passed: statuses.iter().filter(|it| **it == Status::Right).count(),
            problem: problem.map(|problem| problem.id),
            suggestion: suggestion.filter(|_| problem.is_none()).map(|it| it.id),
            entries: entries.chain([super::approach::SCRIPT.into()]).collect(),
            entry: (trial.approach.entry.as_ref())
                .map(|it| it.name.clone())
                .unwrap_or_default(),
            boards: trial.sources().iter().map(|it| it.name().into()).collect(),
            board: trial.source().map(|source| source.name().into()),
        })
    }

    fn concluded(&self) -> Option<(&Trial, &[Status])> {
        let Conclusion { trial, statuses } = self.conclusion()?;
        Some((&self.trials[*trial], statuses))
    }

    /// Of the runs at one size, the first that has failed, or else the first.
    fn index_of(&self, n: usize) -> Option<usize> {
        let (trial, statuses) = self.concluded()?;
        let of_size = (0..statuses.len()).filter(|&index| trial.runs[index].0.size.get() == n);
        of_size.min_by_key(|&index| {
            (
                statuses[index] != Status::Wrong,
                statuses[index] == Status::Right,
            )
        })
    }

    pub(super) fn run_of(&self, n: usize) -> Option<(&Run, &Track)> {
        Some(self.concluded()?.0.run(self.index_of(n)?))
    }

    /// In the first run that has one with a known cause. The size on the page does not affect which.
    fn fault<'a>(
        &'a self,
        trial: &'a Trial,
        statuses: &[Status],
    ) -> Option<(&'a Run, ProgramFault)> {
        let is_wrong = |&index: &usize| {
            statuses[index] == Status::Wrong
                && self.index_of(trial.runs[index].0.size.get()) == Some(index)
        };
        let fault_in = |index: usize| {
            let (run, track) = trial.run(index);
            let case = Case {
                run,
                track,
                source: trial.source(),
                language: self.submission.language,
                outline: &self.outline,
                want: trial
                    .approach
                    .problem
                    .map(|it| it.want)
                    .or(trial.approach.want),
            };
            match self.submission.language {
                Language::Log => (run, case.fault_in_log().unwrap_or_else(|| case.fault())),
                _ => (run, case.fault()),
            }
        };
        let wrong = || (0..statuses.len()).filter(is_wrong);
        // Later runs are made only until one fails, or because the page shows their size.
        let first = wrong().next()?;
        let faults = wrong().filter(|&index| index <= first.max(1)).map(fault_in);
        let best =
            faults.min_by_key(|(_, fault)| matches!(fault.finding, Finding::Other { .. }))?;
        let is_asked = |&index: &usize| {
            self.submission.keeps_size && trial.runs[index].0.size == self.submission.n
        };
        let is_same = |(_, other): &(&Run, ProgramFault)| {
            discriminant(&other.finding) == discriminant(&best.1.finding)
                && (other.line, &other.variable) == (best.1.line, &best.1.variable)
        };
        wrong()
            .find(is_asked)
            .map(fault_in)
            .filter(is_same)
            .or(Some(best))
    }

    pub fn moves(&self, n: usize) -> Option<Moves> {
        let (run, track) = self.run_of(n)?;
        let is_compared = n <= MAX_COMPARED
            && !run.recording.is_full
            && run.is_finished()
            && track.gets_full()
            && run.puzzle.open_squares().is_full();
        let (trial, _) = self.concluded()?;
        let stops_at_first = trial
            .runs()
            .any(|run| run.judged.ruling == Some(Ruling::OneSolution));
        let placed_by =
            |&algorithm: &Algorithm| (algorithm, placements(run.size, algorithm, stops_at_first));
        let is_new = |algorithm: &&Algorithm| {
            **algorithm == Algorithm::Flags
                || algorithm.traits().saving == crate::trace::Saving::Fewer
        };
        let solutions = track
            .placements()
            .filter(|&(_, node)| track.is_solution(node));
        // A loop that prints the solutions afterwards may use the board's name again.
        let search_end = (run.recursion.span(&run.recording)).map_or(usize::MAX, |span| span.end);
        Some(Moves {
            steps: track.moves.0[1..].iter().map(|&(step, _)| step).collect(),
            solution_steps: solutions.map(|(step, _)| step).collect(),
            placements: track
                .placements()
                .take_while(|&(step, _)| step <= search_end)
                .count(),
            ours: Algorithm::VARIANTS
                .iter()
                .filter(is_new)
                .filter(|_| is_compared)
                .map(placed_by)
                .collect(),
        })
    }
}

fn placements(size: Size, algorithm: Algorithm, stops_at_first: bool) -> u64 {
    let search = Search {
        puzzle: Puzzle::new(size, &[], &[]),
        algorithm,
        stops_at_first,
    };
    let mut walker = Walker::new(&search, &Cursor::default());
    walker.seek(&Target::End, &mut || true);
    walker.stats().placed
}

fn summary(run: &Run, status: &Status) -> RunSummary {
    let right = run.answer().right(run.size).len();
    let count = match run.answer() {
        Answer::Count(count) => Some(*count),
        _ => None,
    };
    RunSummary {
        n: run.size.get(),
        pinned: run.puzzle.pinned().iter().collect(),
        blocked: run.puzzle.blocked().iter().collect(),
        is_right: *status == Status::Right,
        is_recorded: run.test.is_recorded,
        ruling: run.judged.ruling,
        // JavaScript's numbers hold no more.
        found: count.unwrap_or(right as i64).clamp(-(1 << 52), 1 << 52),
        is_count: count.is_some(),
        surplus: run.answer().boards().len() - right,
        total: count_solutions(&run.puzzle).map(|total| total as f64),
        limit: match run.ending {
            Ending::Limit { limit } => Some(limit),
            _ => None,
        },
        // One that does the same over and over is ended as soon as its recording is full.
        step_limit: match step_limit(&run.test) {
            limit if run.steps < limit => MAX_RECORDED_STEPS as u32,
            limit => limit,
        },
        has_output: !run.recording.output.is_empty(),
        last_step: run.recording.last(),
        is_cut: run.recording.is_full,
    }
}
