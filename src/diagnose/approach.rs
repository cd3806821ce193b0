//! The ways in which a program could be meant to run, and the tests of each.

use crate::examination::Submission;
use crate::outline::{Entry, Outline};
use nqueens_core::board::{Puzzle, Size};
use nqueens_reader::TESTED_SIZES;
use nqueens_reader::problems::empty_board;
use nqueens_reader::{PROBLEMS, Problem, Want};
use serde::Serialize;
use tsify::Tsify;

/// LeetCode calls the function several times in one process. Each pair holds the sizes of two
/// consecutive calls.
const REPEATED_CALLS: [[usize; 2]; 2] = [[4, 5], [5, 4]];
const MAX_RECORDED_SIZE: usize = 8;
const MAX_GUESSED_ENTRIES: usize = 3;

/// The name of the entry point that runs the program from top to bottom.
pub const SCRIPT: &str = "";

#[derive(Clone, Debug)]
pub struct Approach {
    /// `None` runs the program as a script.
    pub entry: Option<Entry>,
    pub problem: Option<&'static Problem>,
    pub want: Option<Want>,
    pub confidence: Confidence,
}

/// How certain it is that the program is meant to run this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    Certain,
    /// A failure counts only if the run looks like a search for queens.
    Guessed,
    /// The function has LeetCode's name, but the program is more than a submission.
    MaybeLeetCode,
    /// A failure is ignored.
    Speculative,
}

/// One run to make.
#[derive(Clone, Debug)]
pub struct Test {
    pub input: String,
    /// Empty for a script that sets its own size.
    pub puzzles: Vec<Puzzle>,
    /// The size for which the function is called first, in the same process.
    pub earlier: Option<Size>,
    /// Whether the user typed the input.
    pub is_given: bool,
    /// Whether to record the run. A run that the user is unlikely to watch is not recorded, which
    /// is much faster. If it fails, it is repeated with recording.
    pub is_recorded: bool,
}

/// What a tracer is asked to do.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// The function to call, or `None` to run the program as a script.
    pub entry: Option<String>,
    /// The entry is called with each size, and the last result is used. A script gets the size in
    /// `argv`.
    pub sizes: Vec<usize>,
    /// Standard input.
    pub input: String,
    pub is_recorded: bool,
}

/// Returns the ways to run the program, most likely first.
pub fn approaches(submission: &Submission, outline: &Outline) -> Vec<Approach> {
    let chosen = submission.problem.as_deref().and_then(Problem::by_id);
    let approach = |entry: Option<&Entry>, problem, confidence| Approach {
        entry: entry.cloned(),
        problem,
        want: submission.want,
        confidence,
    };
    let named = |name: &str| outline.entries.iter().rfind(|entry| entry.name == name);
    let picked = (submission.entry.as_deref())
        .and_then(|name| named(name).map(Some).or((name == SCRIPT).then_some(None)));
    if let Some(problem) = chosen {
        let is_its = |entry: &&Entry| Some(entry.function()) == problem.function;
        let entry = picked.unwrap_or_else(|| outline.entries.iter().rfind(is_its));
        let entry = entry.filter(|_| problem.function.is_some());
        return vec![approach(entry, chosen, Confidence::Certain)];
    }

    let of_function = |entry: &Entry, confidence| {
        let is_its = |problem: &&Problem| problem.function == Some(entry.function());
        let leetcode = PROBLEMS.iter().copied().find(is_its);
        let plain = approach(Some(entry), None, confidence);
        match leetcode.filter(|_| entry.is_in_template && submission.want.is_none()) {
            None => vec![plain],
            Some(_) if entry.is_called_by_script && entry.name == entry.function() => {
                vec![
                    approach(Some(entry), leetcode, Confidence::MaybeLeetCode),
                    plain,
                ]
            }
            Some(_) => vec![approach(Some(entry), leetcode, Confidence::Certain)],
        }
    };
    let of_script = || {
        let mut all = vec![approach(None, None, Confidence::Certain)];
        let suggested = Problem::suggested_by(&submission.program);
        let judges = PROBLEMS.iter().copied().filter(|problem| {
            problem.function.is_none() && outline.reads_input && submission.want.is_none()
        });
        for problem in judges {
            let is_suggested = Some(problem) == suggested;
            let confidence = match is_suggested && !problem.takes_size() {
                true => Confidence::Certain,
                false => Confidence::Speculative,
            };
            let at = if is_suggested { 0 } else { all.len() };
            all.insert(at, approach(None, Some(problem), confidence));
        }
        all
    };
    match picked {
        Some(Some(entry)) => return of_function(entry, Confidence::Certain),
        Some(None) => return of_script(),
        None => {}
    }

    // A recursive function that uses the script's variables takes a row as its argument, not n.
    let is_candidate =
        |entry: &&Entry| !(entry.is_helper || entry.is_recursive && entry.uses_script_variables);
    let mut entries: Vec<&Entry> = outline.entries.iter().filter(is_candidate).collect();
    let is_leetcode = |entry: &Entry| of_function(entry, Confidence::Guessed)[0].problem.is_some();
    entries.sort_by_key(|entry| {
        (
            !is_leetcode(entry),
            !entry.name.to_lowercase().contains("queen"),
            !has_solver_name(entry),
            !entry.is_called_by_script,
        )
    });
    entries.truncate(MAX_GUESSED_ENTRIES);
    // A function that depends on the surrounding script may be correct only for that script's size.
    let follows_script = |entry: &&Entry| {
        let is_driven = entry.uses_script_variables && entry.is_called_by_script;
        !is_leetcode(entry) && outline.has_script && (outline.reads_input || is_driven)
    };
    let (later, first): (Vec<&Entry>, Vec<&Entry>) = entries.into_iter().partition(follows_script);
    let mut all: Vec<Approach> = Vec::new();
    all.extend(
        first
            .iter()
            .flat_map(|entry| of_function(entry, Confidence::Guessed)),
    );
    if outline.has_script || all.is_empty() {
        all.extend(of_script());
    }
    all.extend(
        later
            .iter()
            .flat_map(|entry| match entry.uses_script_variables {
                true => of_function(entry, Confidence::Speculative),
                false => of_function(entry, Confidence::Guessed),
            }),
    );
    all
}

pub fn has_solver_name(entry: &Entry) -> bool {
    let name = entry.name.to_lowercase();
    ["queen", "solv", "solu"].iter().any(|it| name.contains(it))
}

impl Approach {
    /// Returns the tests in the order they run, or `None` if the user's input is not valid for this
    /// approach.
    pub fn tests(&self, submission: &Submission, outline: &Outline) -> Option<Vec<Test>> {
        let given = submission.input.as_deref();
        let given = given.filter(|input| !input.trim().is_empty());
        let any_size = |input: &str| empty_board(input, 1..=Size::MAX);
        let test = |input: &str, puzzles| Test {
            input: input.into(),
            puzzles,
            earlier: None,
            is_given: Some(input) == given,
            is_recorded: true,
        };
        let (mut inputs, puzzles_of): (Vec<String>, fn(&str) -> _) = match self.problem {
            Some(problem) if problem.function.is_none() => ((problem.inputs)(), problem.puzzles),
            Some(problem) => ((problem.inputs)(), any_size),
            None if self.entry.is_some() => (TESTED_SIZES.map(|n| n.to_string()).into(), any_size),
            // We cannot tell how a script interprets the user's input, so assume no size.
            None if given.is_some() || !outline.reads_input => {
                return Some(vec![test(given.unwrap_or_default(), Vec::new())]);
            }
            None => (TESTED_SIZES.map(|n| n.to_string()).into(), any_size),
        };
        let shown = submission.n.get().to_string();
        if !inputs.contains(&shown) && puzzles_of(&shown).is_some() {
            inputs.push(shown);
        }
        if let Some(given) = given {
            inputs.retain(|input| input != given.trim());
            inputs.insert(0, given.into());
        }
        let tests = inputs.iter().map(|input| {
            let puzzles = puzzles_of(input)?;
            // A script cannot read LeetCode's `n = 4`.
            let size = any_size(input).map(|_| puzzles[0].size().get().to_string());
            Some(Test {
                input: size.unwrap_or_else(|| input.clone()),
                ..test(input, puzzles)
            })
        });
        let mut tests: Vec<Test> = tests.collect::<Option<_>>()?;
        for index in 1..tests.len() {
            let size = tests[index].size();
            let is_shown =
                size.is_none_or(|it| it.get() <= MAX_RECORDED_SIZE) || size == Some(submission.n);
            tests[index].is_recorded =
                is_shown && tests[..index].iter().all(|it| it.size() != size);
        }
        if self.problem.is_some_and(|it| it.function.is_some()) {
            for [earlier, n] in REPEATED_CALLS {
                tests.push(Test {
                    earlier: Size::new(earlier),
                    ..test(&n.to_string(), any_size(&n.to_string())?)
                });
            }
        }
        Some(tests)
    }

    pub fn job(&self, test: &Test) -> Job {
        let sizes = test.earlier.into_iter().chain(test.size());
        let input = test.input.trim_end().replace("\r\n", "\n");
        Job {
            entry: self.entry.as_ref().map(|entry| entry.name.clone()),
            is_recorded: test.is_recorded,
            sizes: sizes.map(Size::get).collect(),
            input: if input.is_empty() {
                input
            } else {
                input + "\n"
            },
        }
    }
}

impl Test {
    pub fn size(&self) -> Option<Size> {
        self.puzzles.first().map(Puzzle::size)
    }
}
