//! A log from a program in any language: its placements and removals, or its successive boards.

mod moves;

use crate::answer::Answer;
use crate::approach::{Approach, Confidence, Test};
use crate::attempt::{Attempt, Doubt, Status};
use crate::board::track::Track;
use crate::examination::Submission;
use crate::faults::Case;
use crate::judging::{Judged, judge_text, judge_value};
use crate::outline::Outline;
use crate::recording::Recording;
use crate::run::{Ending, Run};
use moves::{reached, replay_section};
use nqueens_core::board::Puzzle;
use nqueens_reader::{Language, LogLine, Outcome, Problem, Want, log_lines};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LogError {
    NoMoves,
    TooLarge { line: u32 },
    OffBoard { line: u32, n: usize },
}

/// Builds a run, without variables, for each board size in the log. Also returns each run's status.
pub fn replay(submission: &Submission) -> Result<(Attempt, Vec<Status>), LogError> {
    let problem = submission.problem.as_deref().and_then(Problem::by_id);
    let approach = Approach {
        entry: None,
        problem: None,
        want: problem.map(|problem| problem.want).or(submission.want),
        confidence: Confidence::Certain,
    };
    let text: Vec<&str> = submission.program.lines().collect();
    let all = log_lines(&submission.program);
    let sections: Vec<_> = all
        .chunk_by(|(_, one), (_, next)| one.size() == next.size())
        .collect();
    let (mut attempt, mut statuses) = (Attempt::new(approach, Vec::new()), Vec::new());
    for (index, lines) in sections.iter().enumerate() {
        let (recording, track) = replay_section(lines, submission.n)?;
        let next = sections.get(index + 1).map(|next| next[0].0 as usize - 1);
        let rest = Rest::of(&text[..next.unwrap_or(text.len())], lines);
        let (run, status) = judged_run(&attempt.approach, recording, &track, &rest);
        attempt.runs.push((run, track.into()));
        statuses.push(status);
    }
    match statuses.is_empty() {
        true => Err(LogError::NoMoves),
        false => Ok((attempt, statuses)),
    }
}

/// The text that a program printed between and after its moves.
struct Rest {
    text: String,
    /// The line and the text of an error message.
    error: Option<(u32, String)>,
}

impl Rest {
    fn of(text: &[&str], moves: &[(u32, LogLine)]) -> Self {
        let mut lines = text.to_vec();
        lines[..moves[0].0 as usize].fill("");
        for (line, entry) in moves {
            let height = match entry {
                LogLine::Grid { size, .. } if !lines[*line as usize - 1].contains("[[") => *size,
                _ => 1,
            };
            let own = lines
                .iter_mut()
                .skip(*line as usize - 1)
                .take(height as usize);
            own.for_each(|line| *line = "");
        }
        let rest = lines.join("\n");
        let error = nqueens_reader::error_line(&rest).map(|line| {
            // Python names its exception at the end of the trace.
            let mut later = lines[line as usize - 1..]
                .iter()
                .filter(|it| !it.starts_with(' '));
            let first = later.next().copied().unwrap_or_default();
            let message = later.next().filter(|_| first.starts_with("Traceback"));
            (line, message.unwrap_or(&first).trim().into())
        });
        Self { text: rest, error }
    }
}

/// Judges a log by its printed result. Without a result, the moves can only show that the search is
/// correct.
fn judged_run(
    approach: &Approach,
    recording: Recording,
    track: &Track,
    rest: &Rest,
) -> (Run, Status) {
    let puzzle = Puzzle::new(track.size, &[], &[]);
    let test = Test {
        input: String::new(),
        puzzles: vec![puzzle.clone()],
        earlier: None,
        is_given: false,
        is_recorded: true,
    };
    let ending = match &rest.error {
        Some((line, text)) => Ending::Error {
            text: text.clone(),
            line: Some(*line),
        },
        None => Ending::Finished {
            result: "null".into(),
        },
    };
    let steps = recording.last() as u32;
    let mut run = Run::new(approach, test, recording, (steps, ending), track.size);
    let want = approach.want.filter(|&want| want != Want::Count);
    run.judged = judge_value(reached(track), &puzzle, want);
    let is_search_right = run.judged.outcome() == Outcome::Correct;
    let case = Case {
        run: &run,
        track,
        source: None,
        language: Language::Log,
        outline: &Outline::default(),
        want,
    };
    if rest.error.is_some() || case.fault_in_log().is_some() {
        return (run, Status::Wrong);
    }
    let wants_all = (run.answer().boards().len() > 1).then_some(Want::All);
    let result = match judge_text(&rest.text, &puzzle, approach.want) {
        Judged {
            answer: Answer::Boards { .. },
            ..
        } => judge_text(&rest.text, &puzzle, approach.want.or(wants_all)),
        other => other,
    };
    let status = match (result.outcome(), result.ruling) {
        (Outcome::Correct, _) => Status::Right,
        (Outcome::Incorrect, _) => Status::Wrong,
        (Outcome::Unjudged, Some(ruling)) => Status::Unclear(Doubt::Unclear { ruling }),
        _ if is_search_right => Status::Unclear(Doubt::OnlySearch),
        _ => Status::Unclear(Doubt::LogEndsEarly),
    };
    if result.ruling.is_some() {
        run.judged = result;
    }
    (run, status)
}
