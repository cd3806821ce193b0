//! Finds a finished run's answer and passes it to the reader crate's grading policy.

use crate::answer::{Answer, is_in_leetcode_format, with_even_rows};
use crate::approach::{Approach, Test};
use crate::output::{Output, standard_output};
use crate::recording::Recording;
use crate::recording::recursion::Recursion;
use crate::recording::value::Value;
use nqueens_core::board::{Puzzle, Size};
use nqueens_core::count::total;
use nqueens_reader::{Check, Comparison, Context, Facts, Form, Mismatch, Options, Outcome};
use nqueens_reader::{Problem, Reading, Task, VerdictReason, Want};

/// The largest size whose solutions are counted. Larger boards take a noticeable time.
const MAX_COUNTED: usize = 14;

#[derive(Clone, Debug)]
pub struct Judged {
    pub answer: Answer,
    /// `None` if there is no answer that could be read.
    pub ruling: Option<VerdictReason>,
    pub comparison: Option<Comparison>,
}

impl Judged {
    pub fn unread(answer: Answer) -> Self {
        Self {
            answer,
            ruling: None,
            comparison: None,
        }
    }

    pub fn outcome(&self) -> Outcome {
        self.ruling
            .map_or(Outcome::Unjudged, VerdictReason::outcome)
    }
}

pub struct Judge<'a> {
    pub approach: &'a Approach,
    pub test: &'a Test,
    pub puzzle: &'a Puzzle,
    pub recording: &'a Recording,
    pub recursion: &'a Recursion,
}

pub fn count_solutions(puzzle: &Puzzle) -> Option<u64> {
    (puzzle.size().get() <= MAX_COUNTED).then(|| total(&puzzle.open_squares()))
}

fn ruling_on(reading: Reading, puzzle: &Puzzle, want: Option<Want>) -> VerdictReason {
    let mut check = Check::new(reading, Task::of(puzzle, want), Context::default());
    while check.judge(usize::MAX) {}
    check.ruling(Facts {
        total: count_solutions(puzzle).map(|total| total as f64),
        is_solvable: None,
    })
}

pub fn judge_value(answer: Answer, puzzle: &Puzzle, want: Option<Want>) -> Judged {
    let is_list = matches!(answer, Answer::Boards { is_list: true, .. });
    let is_count = matches!(answer, Answer::Count(_));
    let reading = answer.reading(puzzle.size());
    let ruling = reading.map(|reading| {
        let asked = want.filter(|&want| want != Want::Count);
        match ruling_on(reading, puzzle, asked.or(is_list.then_some(Want::All))) {
            ruling if ruling.outcome() != Outcome::Correct => ruling,
            _ if want.is_some_and(|want| is_count != (want == Want::Count)) => {
                VerdictReason::WrongFormat
            }
            ruling => ruling,
        }
    });
    Judged {
        ruling,
        ..Judged::unread(answer)
    }
}

pub fn judge_text(text: &str, puzzle: &Puzzle, want: Option<Want>) -> Judged {
    let n = puzzle.size().get() as u32;
    let read = |wants_count| {
        let options = Options {
            size: Some(n),
            wants_count,
            ..Options::default()
        };
        nqueens_reader::read(text, &options)
            .ok()?
            .into_iter()
            .next()
    };
    // Any list or pair could be mistaken for a board of two or three rows.
    let is_plausible = |reading: &Reading| {
        reading.is_empty() || !(2..=3).contains(&n) || reading.description.form == Form::Grid
    };
    let boards = (want != Some(Want::Count)).then(|| read(false)).flatten();
    let boards = boards.filter(is_plausible);
    let may_be_count = want.is_none_or(|want| want == Want::Count)
        && boards
            .as_ref()
            .is_none_or(|it| it.is_empty() && text.contains('0'));
    let Some(reading) = may_be_count.then(|| read(true)).flatten().or(boards) else {
        let is_silent = text.trim().is_empty();
        return Judged::unread(if is_silent {
            Answer::Nothing
        } else {
            Answer::Unreadable
        });
    };
    let answer = match reading.size == n && reading.description.form != Form::Nothing {
        true => Answer::of_reading(&reading),
        false => Answer::Unreadable,
    };
    let stated = reading.stated_total;
    match (ruling_on(reading, puzzle, want), stated) {
        // A program that lists a few solutions along with their total is judged by the total.
        (VerdictReason::Sample, Some(count)) if want.is_none() => {
            judge_value(Answer::Count(count as i64), puzzle, None)
        }
        (ruling, _) => Judged {
            // An error message that a program prints itself is not a crash.
            ruling: Some(ruling).filter(|&ruling| ruling != VerdictReason::Crashed),
            ..Judged::unread(answer)
        },
    }
}

impl Judge<'_> {
    fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub fn judge(&self, result: &Value) -> Judged {
        match self.approach.problem {
            Some(problem) if problem.function.is_some() => self.leetcode(problem, result),
            Some(problem) => self.judged_output(problem),
            None => self.free_form(result),
        }
    }

    fn leetcode(&self, problem: &Problem, result: &Value) -> Judged {
        let (size, want) = (self.size(), Some(problem.want));
        let mut judged = match Answer::returned(&with_even_rows(result, size), size) {
            Answer::Nothing => Judged {
                ruling: None,
                ..self.printed(None)
            },
            answer => judge_value(answer, self.puzzle, want),
        };
        let is_well_formed = match problem.want {
            Want::Count => matches!(judged.answer, Answer::Count(_)),
            _ => is_in_leetcode_format(result, size),
        };
        let is_printed = || self.printed(None).outcome() == Outcome::Correct;
        judged.ruling = Some(match judged.ruling {
            Some(ruling) if ruling.outcome() != Outcome::Correct || is_well_formed => ruling,
            None if *result != Value::Nothing || !is_printed() => VerdictReason::WrongOutput,
            _ => VerdictReason::WrongFormat,
        });
        if judged.outcome() == Outcome::Incorrect && size.get() <= MAX_COUNTED {
            let expected = (problem.expected)(&self.test.puzzles);
            let input = format!("n = {}", size.get());
            judged.comparison = Some(Comparison::new(&input, &expected, &result.as_json_lines()));
        }
        judged
    }

    /// Judges the run like an online judge that runs the program and compares its output.
    fn judged_output(&self, problem: &Problem) -> Judged {
        let output = standard_output(self.recording);
        let expected = (problem.expected)(&self.test.puzzles);
        let comparison = Comparison::by_lines(&self.test.input, &expected, &output);
        let difference = comparison.as_ref().and_then(|it| it.difference.as_ref());
        let count = output
            .split_whitespace()
            .last()
            .and_then(|it| it.parse().ok());
        Judged {
            answer: (count.filter(|_| problem.want == Want::Count))
                .map_or(Answer::Unreadable, Answer::Count),
            ruling: Some(match difference.map(|difference| difference.mismatch) {
                None => VerdictReason::Accepted,
                Some(Mismatch::Spacing) => VerdictReason::WrongSpacing,
                Some(Mismatch::ExtraLines | Mismatch::Content) => VerdictReason::WrongOutput,
            }),
            comparison,
        }
    }

    /// Judges an answer that may be returned or printed. If both are present and only one is
    /// correct, neither is trusted.
    fn free_form(&self, result: &Value) -> Judged {
        let want = self.approach.want;
        let printed = self.printed(want);
        let returned = match Answer::returned(result, self.size()) {
            // The returned number is an exit status.
            Answer::Count(0 | 1) if !printed.answer.boards().is_empty() => Answer::Nothing,
            // An empty board is what a failed or finished search leaves behind.
            Answer::Boards {
                boards,
                is_list: false,
                ..
            } if boards == [[]] => match printed.ruling {
                Some(_) => Answer::Nothing,
                None => Answer::list(Vec::new(), false),
            },
            answer => answer,
        };
        let returned = judge_value(returned, self.puzzle, want);
        let has_right_boards = !printed.answer.right(self.size()).is_empty();
        match (returned.outcome(), printed.outcome()) {
            (Outcome::Incorrect, Outcome::Correct)
                if returned.ruling == Some(VerdictReason::WrongFormat) =>
            {
                printed
            }
            (Outcome::Incorrect, Outcome::Correct) => Judged {
                ruling: Some(VerdictReason::Contradiction),
                ..returned
            },
            (Outcome::Correct, Outcome::Incorrect)
                if matches!(returned.answer, Answer::Count(_))
                    && has_right_boards
                    && printed.ruling == Some(VerdictReason::WrongBoards) =>
            {
                Judged {
                    ruling: Some(VerdictReason::OtherBoards),
                    ..printed
                }
            }
            (Outcome::Unjudged, _) if printed.ruling.is_some() => printed,
            (Outcome::Unjudged, _) if matches!(returned.answer, Answer::Nothing) => printed,
            _ => returned,
        }
    }

    /// Judges the printed output. The recording can separate debug output from the answer where the
    /// text alone cannot.
    fn printed(&self, want: Option<Want>) -> Judged {
        let output = Output::of(self.recording, self.recursion);
        let judge = |text: String| judge_text(&text, self.puzzle, want);
        let whole = judge(output.whole());
        if whole.outcome() == Outcome::Correct {
            return whole;
        }
        let rest = output.without_debug_output(self.size()).map(judge);
        let mut judged = match rest {
            // Past the end of the recording, we cannot tell which statement printed what.
            Some(rest) if self.recording.is_full && rest.outcome() != Outcome::Correct => {
                Judged::unread(Answer::Unreadable)
            }
            Some(rest) if rest.ruling.is_some() || self.size().get() < 4 => rest,
            _ => whole,
        };
        // Each solution may be printed when it is found, and again at the end.
        if matches!(
            judged.ruling,
            Some(VerdictReason::Repeated | VerdictReason::OtherBoards | VerdictReason::Unexplained)
        ) {
            let last = output.after_search().map(judge);
            judged = last
                .filter(|last| last.ruling == Some(VerdictReason::AllSolutions))
                .unwrap_or(judged);
        }
        judged
    }
}
