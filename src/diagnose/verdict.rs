//! What an examination comes to.

use super::answer::{Answer, Judgement, solutions};
use super::examination::{Examination, step_limit};
use super::faults::{Case, Finding, ProgramFault};
use super::recording::MAX_RECORDED_STEPS;
use super::run::{Ending, Entry, Limit, Run};
use super::track::Track;
use crate::board::{Puzzle, Size};
use crate::notation::Language;
use crate::trace::{Algorithm, Cursor, Search, Target, Walker};
use serde::Serialize;
use strum::VariantArray;
use tsify::Tsify;

/// Our own searches take too long to run at once on a larger board.
const MAX_COMPARED: usize = 9;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub is_correct: bool,
    /// There is none if the program is right, or if that could not be decided.
    pub fault: Option<ProgramFault>,
    /// The size to show: the fault's, or else the one that was asked for if it has run.
    pub n: usize,
    /// The program has its own size, or failed before it asked for one.
    pub is_fixed: bool,
    pub is_size_known: bool,
    /// In order of size.
    pub runs: Vec<RunSummary>,
    /// The variables that could be the board, and the one that is taken for it.
    pub boards: Vec<String>,
    pub board: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunSummary {
    pub n: usize,
    pub judgement: Judgement,
    /// How many different solutions it gives, or for a count, how many it says that there are.
    pub found: i64,
    pub is_count: bool,
    /// How many other boards it gives, wrong or repeated.
    pub surplus: usize,
    pub total: Option<usize>,
    pub limit: Option<Limit>,
    pub step_limit: u32,
    pub is_stopped: bool,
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
        let found = self.fault();
        let asked = self.runs().find(|run| run.size == self.submission.n);
        let undecided = self
            .runs()
            .find(|run| self.judgement(run, found.as_ref()) == Judgement::Undecided);
        let shown = found
            .as_ref()
            .map(|(run, _)| *run)
            .or(undecided)
            .or(asked)
            .or(self.runs().last())?;
        let mut runs: Vec<RunSummary> = self
            .runs()
            .map(|run| summary(run, self.judgement(run, found.as_ref())))
            .collect();
        runs.sort_by_key(|run| run.n);
        Some(Verdict {
            is_correct: found.is_none() && undecided.is_none(),
            n: shown.size.get(),
            is_fixed: shown.entry == Entry::Fixed,
            is_size_known: shown.is_size_known,
            fault: found.map(|(_, fault)| fault),
            runs,
            boards: self
                .sources()
                .iter()
                .map(|source| source.name.clone())
                .collect(),
            board: self.source().map(|source| source.name.clone()),
        })
    }

    fn judgement(&self, run: &Run, found: Option<&(&Run, ProgramFault)>) -> Judgement {
        let is_wrong = self.wrong_runs().any(|wrong| wrong.size == run.size);
        match found {
            Some((faulty, _)) if is_wrong || faulty.size == run.size => Judgement::Wrong,
            // A log with solutions missing and no fault has been cut short.
            None if is_wrong => Judgement::Undecided,
            _ => run.judgement,
        }
    }

    /// On the smallest board that shows it. One whose cause has no name gives way to the next.
    fn fault(&self) -> Option<(&Run, ProgramFault)> {
        if self.submission.language == Language::Log {
            let (run, track) = self.run_of(self.runs().next()?.size.get())?;
            return Some((run, self.case(run, track).fault_in_log()?));
        }
        let mut unnamed = None;
        for wrong in self.wrong_runs() {
            let (run, track) = self.run_of(wrong.size.get())?;
            let fault = self.case(run, track).fault();
            let is_kept = self.submission.keeps_size && run.size == self.submission.n;
            if is_kept || !matches!(fault.finding, Finding::Other { .. }) {
                return Some((run, fault));
            }
            // A board with no solution has little to show of what is wrong with a result.
            if unnamed.as_ref().is_none_or(|(first, _): &(&Run, _)| {
                first.size.get() < 4 && first.answer.boards().is_empty()
            }) {
                unnamed = Some((run, fault));
            }
        }
        unnamed
    }

    fn case<'a>(&'a self, run: &'a Run, track: &'a Track) -> Case<'a> {
        Case {
            run,
            track,
            source: self.source(),
            language: self.submission.language,
            lines: &self.lines,
        }
    }

    pub fn moves(&self, n: usize) -> Option<Moves> {
        let (run, track) = self.run_of(n)?;
        let is_compared =
            n <= MAX_COMPARED && !run.recording.is_full && run.is_finished() && track.gets_full();
        let stops_at_first = self
            .runs()
            .any(|run| run.judgement == Judgement::OneSolution);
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
        let calls = run.recursion.calls(&run.recording);
        let ends = calls.map(|call| run.recording.frames[call].end.unwrap_or(usize::MAX));
        let search_end = ends.max().unwrap_or(usize::MAX);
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

fn summary(run: &Run, judgement: Judgement) -> RunSummary {
    let right = run.answer.right(run.size).len();
    let count = match run.answer {
        Answer::Count(count) => Some(count),
        _ => None,
    };
    RunSummary {
        n: run.size.get(),
        judgement,
        // JavaScript's numbers hold no more.
        found: count.unwrap_or(right as i64).clamp(-(1 << 52), 1 << 52),
        is_count: count.is_some(),
        surplus: run.answer.boards().len() - right,
        total: solutions(run.size).map(|all| all.len()),
        limit: match run.ending {
            Ending::Limit { limit } => Some(limit),
            _ => None,
        },
        // One that does the same over and over is ended as soon as its recording is full.
        step_limit: match step_limit(run.size, run.entry) {
            limit if run.steps < limit => MAX_RECORDED_STEPS as u32,
            limit => limit,
        },
        has_output: !run.recording.output.is_empty(),
        is_stopped: run.ending == Ending::Stopped,
        last_step: run.recording.last(),
        is_cut: run.recording.is_full,
    }
}
