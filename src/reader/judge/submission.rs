//! Turns a pasted text and its task into checks that can be judged.

use super::check::Check;
use super::comparison::Comparison;
use crate::problems::Problem;
use crate::source::kind::{SourceKind, source_kind};
use crate::task::{Task, Want};
use crate::{Cause, Choice, Form, Options, ReadError, Reader, Reading};

/// The most bytes that are compared. No judge expects a longer output to match line by line.
const MAX_COMPARED: usize = 1 << 20;
/// How many characters at the start of a text are used to detect its kind and its problem.
const SAMPLED_CHARACTERS: usize = 20_000;
/// The size that is shown while a problem's input is unknown.
const USUAL_SIZE: u32 = 8;

/// What is known about a text apart from its boards.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub is_program: bool,
    pub problem: Option<&'static Problem>,
    /// The problem that the text seems to be for, if none was chosen.
    pub suggestion: Option<&'static Problem>,
    /// The problem's input, if it is known.
    pub input: Option<String>,
    /// Whether the boards avoid `q`, `-` and `_`, which the reader accepts for `Q` and `.`.
    pub has_leetcode_marks: bool,
    /// The comparison with the expected output. For a problem that is compared line by line, `None`
    /// means a match.
    pub comparison: Option<Comparison>,
}

/// A text to be judged. Call `add` with all of it, `scan` until it is done, and then `settle`.
#[derive(Default)]
pub struct TextSubmission {
    reader: Reader,
    start: String,
}

impl TextSubmission {
    pub fn add(&mut self, text: &str) -> Result<(), ReadError> {
        if self.start.len() < MAX_COMPARED {
            self.start.push_str(text);
        }
        self.reader.add(text)
    }

    pub fn scan(&mut self, bytes: usize) -> Result<f64, ReadError> {
        self.reader.scan(bytes)
    }

    pub fn settle(
        mut self,
        task: Task,
        choices: Vec<Choice>,
        max_size: u32,
    ) -> Result<SettledSubmission, ReadError> {
        let text = self.start.trim_start_matches('\u{feff}');
        let sample: String = text.chars().take(SAMPLED_CHARACTERS).collect();
        let problem = task.problem.as_deref().and_then(Problem::by_id);
        let mut context = Context {
            is_program: source_kind(&sample).is_some_and(|kind| kind != SourceKind::Log),
            problem,
            suggestion: Problem::suggested_by(&sample)
                .filter(|suggested| problem.is_none() && suggested.function.is_none()),
            has_leetcode_marks: sample.contains(".Q") || !sample.contains(['q', '-', '_']),
            ..Context::default()
        };
        let task = match problem {
            Some(problem) => context.resolve(problem, &task, text)?,
            None => task,
        };
        let options = Options {
            choices,
            size: task.n,
            max_size,
            wants_count: task.want == Some(Want::Count),
        };
        Ok(SettledSubmission {
            reader: self.reader.settle(&options).map(|()| self.reader),
            task,
            context,
            options,
        })
    }
}

/// A text whose boards have been found. Choosing among them is a separate step, so that neither
/// step blocks a page for long.
pub struct SettledSubmission {
    reader: Result<Reader, ReadError>,
    task: Task,
    context: Context,
    options: Options,
}

impl SettledSubmission {
    /// Returns one check for each board size in the text.
    pub fn finish(self) -> Result<Vec<Check>, ReadError> {
        let (task, context) = (self.task, self.context);
        let problem = context.problem;
        let is_compared = problem.is_some_and(|problem| problem.function.is_none());
        let readings = match self.reader.and_then(|reader| reader.finish(&self.options)) {
            // Any boards are in the judge's own layout, so they are not read.
            _ if is_compared => vec![nothing(task.n)],
            Err(_) if context.is_program && problem.is_some() => vec![nothing(task.n)],
            Err(ReadError::NoSize) if problem.is_some() => vec![nothing(task.n)],
            // A list whose length differs from the task's size was probably misread.
            Err(ReadError::Line {
                line,
                cause: Cause::OffBoard { n },
            }) if task.n.is_some_and(|wanted| wanted as usize != n) => {
                let mut reading = nothing(task.n);
                reading.unexplained_line = Some(line);
                vec![reading]
            }
            readings => readings?,
        };
        let check = |reading| Check::new(reading, task.clone(), context.clone());
        Ok(readings.into_iter().map(check).collect())
    }
}

fn nothing(n: Option<u32>) -> Reading {
    let mut reading = Reading::new(n.unwrap_or(USUAL_SIZE));
    reading.description.form = Form::Nothing;
    reading
}

impl Context {
    /// Returns the task that a named problem sets with its input.
    fn resolve(&mut self, problem: &Problem, task: &Task, text: &str) -> Result<Task, ReadError> {
        let size = task.n.filter(|_| problem.takes_size());
        self.input = (task.input.clone())
            .filter(|input| !input.trim().is_empty())
            .or(size.map(|n| n.to_string()))
            .or_else(|| (problem.input_of)(text));
        let Some(input) = &self.input else {
            return Ok(Task {
                want: Some(problem.want),
                ..Task::default()
            });
        };
        let puzzles = (problem.puzzles)(input).ok_or(ReadError::BadInput)?;
        let expected = (problem.expected)(&puzzles);
        self.comparison = match problem.function {
            Some(_) => Some(Comparison::new(input, &expected, text)),
            None => Comparison::by_lines(input, &expected, text).and_then(|whole| {
                // A terminal shows the input above the output.
                let echo = input.trim().replace('\r', "");
                let text = text.trim_start().replace('\r', "");
                match text.strip_prefix(&(echo + "\n")) {
                    Some(rest) if !rest.trim().is_empty() => {
                        Comparison::by_lines(input, &expected, rest)
                    }
                    _ => Some(whole),
                }
            }),
        };
        Ok(Task::of(&puzzles[0], Some(problem.want)))
    }
}
