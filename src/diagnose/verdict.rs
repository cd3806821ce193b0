//! The verdict on a program, as plain data for display.

use crate::answer::Answer;
use crate::attempt::{Attempt, Doubt, Status};
use crate::board::track::Track;
use crate::examination::{Conclusion, Examination, outcome_of, step_limit};
use crate::faults::{Case, FaultKind, ProgramFault};
use crate::judging::count_solutions;
use crate::recording::{MAX_RECORDED_STEPS, Warning};
use crate::run::{Ending, Limit, Run};
use crate::speed::Speed;
use nqueens_core::board::{Puzzle, Size, Square};
use nqueens_core::trace::{Algorithm, Cursor, SearchConfig, Target, Walker};
use nqueens_reader::{Comparison, Language, Outcome, Problem, VerdictReason};
use serde::Serialize;
use std::mem::discriminant;
use strum::VariantArray;
use tsify::Tsify;

/// On a larger board, the site's own searches take too long to run synchronously.
const MAX_COMPARED: usize = 9;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub outcome: Outcome,
    /// Present only if the outcome is incorrect.
    pub fault: Option<ProgramFault>,
    /// Present only if the outcome is unjudged.
    pub doubt: Option<Doubt>,
    /// Undefined behavior that is not the reported fault.
    pub warning: Option<Warning>,
    /// Present only if the outcome is correct.
    pub speed: Option<Speed>,
    /// The test that has failed.
    pub comparison: Option<Comparison>,
    /// The size to show: the size with the fault if there is one, and otherwise the requested size
    /// if it was run.
    pub n: usize,
    /// The program or the problem sets the size.
    pub is_fixed: bool,
    /// One summary for each size, in ascending order.
    pub runs: Vec<RunSummary>,
    /// The number of tests that the program passed.
    pub passed: usize,
    /// The id of the problem that the program was judged against. `suggestion` is the id of a
    /// problem that it is clearly written for.
    pub problem: Option<&'static str>,
    pub suggestion: Option<&'static str>,
    /// The functions that could be called. `entry` is the one that was. An empty name means the
    /// whole script.
    pub entries: Vec<String>,
    pub entry: String,
    /// The variables that could be the board. `board` is the one in use. An empty name means the
    /// call stack.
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
    pub ruling: Option<VerdictReason>,
    /// The number of distinct solutions in the answer, or the reported number if the answer is a
    /// count.
    pub found: i64,
    pub is_count: bool,
    /// The number of wrong or repeated boards in the answer.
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
    /// The placement counts of the site's own algorithms on the same task. Algorithms that place
    /// the same queens as plain backtracking are listed only once.
    pub ours: Vec<(Algorithm, u64)>,
}

impl Examination {
    /// Returns `None` before the first run has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        let (attempt, statuses) = self.concluded()?;
        let outcome = outcome_of(statuses);
        let found = self.fault(attempt, statuses);
        let doubt = attempt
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
            |&index: &usize| self.index_of(attempt.runs[index].0.size.get()) == Some(index);
        let indices = (0..statuses.len()).filter(is_taken).filter(is_shown);
        let mut runs: Vec<RunSummary> = indices
            .map(|index| summary(&attempt.runs[index].0, &statuses[index]))
            .collect();
        runs.sort_by_key(|run| run.n);
        let failed = found.as_ref().map(|(run, _)| *run);
        let asked = runs.iter().find(|run| run.n == self.submission.n.get());
        let n = (failed.or(doubt.as_ref().map(|(run, _)| *run)))
            .map(|run| run.size.get())
            .or(asked
                .or(runs.iter().rfind(|run| run.is_recorded))
                .map(|run| run.n))?;
        let problem = attempt.approach.problem;
        let is_leetcode = |problem: &&Problem| {
            let entry = attempt.approach.entry.as_ref();
            problem.function.is_some() && problem.function == entry.map(|it| it.function())
        };
        let suggestion = match doubt {
            Some((_, Doubt::MaybeLeetCode)) => {
                nqueens_reader::PROBLEMS.iter().copied().find(is_leetcode)
            }
            _ => Problem::suggested_by(&self.submission.program).filter(|it| it.function.is_none()),
        };
        let entries = self.outline.entries.iter().map(|entry| entry.name.clone());
        let is_fault = |warning: &Warning| {
            let fault = found.as_ref().map(|(_, fault)| fault);
            fault.is_some_and(|it| {
                matches!(it.finding, FaultKind::Error { .. }) && it.line == Some(warning.line)
            })
        };
        let warning = attempt.runs().find_map(|run| run.recording.warning.clone());
        let is_right_or_slow =
            outcome == Outcome::Correct || matches!(doubt, Some((_, Doubt::Limit { .. })));
        Some(Verdict {
            outcome,
            speed: (is_right_or_slow && self.submission.language != Language::Log)
                .then(|| Speed::of(attempt))
                .flatten(),
            warning: warning.filter(|it| !is_fault(it)),
            comparison: failed.and_then(|run| run.comparison(problem)),
            fault: found.map(|(_, fault)| fault),
            doubt: doubt.map(|(_, doubt)| doubt),
            n,
            is_fixed: attempt.runs().all(|run| run.test.size().is_none())
                || problem.is_some_and(|problem| !problem.takes_size()),
            runs,
            passed: statuses.iter().filter(|it| **it == Status::Right).count(),
            problem: problem.map(|problem| problem.id),
            suggestion: suggestion.filter(|_| problem.is_none()).map(|it| it.id),
            entries: entries.chain([crate::approach::SCRIPT.into()]).collect(),
            entry: (attempt.approach.entry.as_ref())
                .map(|it| it.name.clone())
                .unwrap_or_default(),
            boards: attempt
                .sources()
                .iter()
                .map(|it| it.name().into())
                .collect(),
            board: attempt.source().map(|source| source.name().into()),
        })
    }

    fn concluded(&self) -> Option<(&Attempt, &[Status])> {
        let Conclusion { attempt, statuses } = self.conclusion()?;
        Some((&self.attempts[*attempt], statuses))
    }

    /// Returns the index of the run to show for size `n`: the first that failed, or the first run
    /// if none did.
    fn index_of(&self, n: usize) -> Option<usize> {
        let (attempt, statuses) = self.concluded()?;
        let of_size = (0..statuses.len()).filter(|&index| attempt.runs[index].0.size.get() == n);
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

    /// Returns the fault from the first failed run with a known cause. The size shown on the page
    /// does not affect which fault is chosen.
    fn fault<'a>(
        &'a self,
        attempt: &'a Attempt,
        statuses: &[Status],
    ) -> Option<(&'a Run, ProgramFault)> {
        let is_wrong = |&index: &usize| {
            statuses[index] == Status::Wrong
                && self.index_of(attempt.runs[index].0.size.get()) == Some(index)
        };
        let fault_in = |index: usize| {
            let (run, track) = attempt.run(index);
            let case = Case {
                run,
                track,
                source: attempt.source(),
                language: self.submission.language,
                outline: &self.outline,
                want: attempt
                    .approach
                    .problem
                    .map(|it| it.want)
                    .or(attempt.approach.want),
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
            faults.min_by_key(|(_, fault)| matches!(fault.finding, FaultKind::Other { .. }))?;
        let is_asked = |&index: &usize| {
            self.submission.keeps_size && attempt.runs[index].0.size == self.submission.n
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
        let (attempt, _) = self.concluded()?;
        let stops_at_first = attempt
            .runs()
            .any(|run| run.judged.ruling == Some(VerdictReason::OneSolution));
        let placed_by =
            |&algorithm: &Algorithm| (algorithm, placements(run.size, algorithm, stops_at_first));
        let is_new = |algorithm: &&Algorithm| {
            **algorithm == Algorithm::Flags
                || algorithm.traits().saving == nqueens_core::trace::Saving::Fewer
        };
        let solutions = track
            .placements()
            .filter(|&(_, node)| track.is_solution(node));
        // A loop that prints the solutions afterward may reuse the board's variable name.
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
    let search = SearchConfig {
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
        // Clamped to what a JavaScript number holds exactly.
        found: count.unwrap_or(right as i64).clamp(-(1 << 52), 1 << 52),
        is_count: count.is_some(),
        surplus: run.answer().boards().len() - right,
        total: count_solutions(&run.puzzle).map(|total| total as f64),
        limit: match run.ending {
            Ending::Limit { limit } => Some(limit),
            _ => None,
        },
        // A run that keeps repeating the same steps is stopped as soon as its recording is full.
        step_limit: match step_limit(&run.test) {
            limit if run.steps < limit => MAX_RECORDED_STEPS as u32,
            limit => limit,
        },
        has_output: !run.recording.output.is_empty(),
        last_step: run.recording.last(),
        is_cut: run.recording.is_full,
    }
}
