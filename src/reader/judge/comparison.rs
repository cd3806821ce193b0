//! Compares an output with the expected one, as an online judge does.

use serde::Serialize;
use tsify::Tsify;

/// The most lines of each text that are shown.
const MAX_LINES: usize = 24;
const MAX_WIDTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Mismatch {
    /// Only spaces or blank lines differ.
    Spacing,
    /// All the expected lines are present, along with extra lines that contain words.
    ExtraLines,
    Content,
}

/// A failed test, truncated for display.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// The first difference, if the output must match line by line.
    pub difference: Option<LineDifference>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct LineDifference {
    pub mismatch: Mismatch,
    /// The first line that differs, counting from 1.
    pub line: usize,
    pub expected: String,
    pub actual: String,
}

impl Comparison {
    /// Creates a comparison for an answer that is judged by its meaning rather than line by line.
    pub fn new(input: &str, expected: &str, actual: &str) -> Self {
        Self {
            input: excerpt(&lines(input), 0),
            expected: excerpt(&lines(expected), 0),
            actual: excerpt(&lines(actual), 0),
            difference: None,
        }
    }

    /// Compares line by line, and returns `None` if the texts match. Whitespace at the end of a
    /// line and around the whole text is ignored.
    pub fn by_lines(input: &str, expected: &str, actual: &str) -> Option<Self> {
        let (wanted, given) = (lines(expected), lines(actual));
        let differs = |&at: &usize| wanted.get(at).unwrap_or(&"") != given.get(at).unwrap_or(&"");
        let at = (0..wanted.len().max(given.len())).find(differs)?;
        let is_prose = |line: &&str| line.contains(char::is_alphabetic) && !wanted.contains(line);
        // A terminal adds prompts, separator lines and the typed input.
        let is_data = |line: &&str| !is_prose(line) && line.contains(char::is_alphanumeric);
        let data: Vec<&str> = given.iter().copied().filter(is_data).collect();
        let (wanted_words, data) = (words(&wanted), words(&data));
        let before = data.strip_suffix(&wanted_words[..]);
        let is_among_others = before.is_some_and(|it| it.is_empty() || it == words(&lines(input)));
        let mismatch = match words(&given) == wanted_words {
            true => Mismatch::Spacing,
            false if is_among_others && given.iter().any(is_prose) => Mismatch::ExtraLines,
            false => Mismatch::Content,
        };
        let line = |lines: &[&str]| shortened(lines.get(at).unwrap_or(&""), MAX_WIDTH);
        let first = (at + 3).saturating_sub(MAX_LINES);
        Some(Self {
            input: excerpt(&lines(input), 0),
            expected: excerpt(&wanted, first),
            actual: excerpt(&given, first),
            difference: Some(LineDifference {
                mismatch,
                line: at + 1,
                expected: line(&wanted),
                actual: line(&given),
            }),
        })
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim().lines().map(str::trim_end).collect()
}

fn words<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let words = lines.iter().flat_map(|line| line.split_whitespace());
    words.collect()
}

fn excerpt(lines: &[&str], first: usize) -> String {
    let shown = lines.iter().skip(first).take(MAX_LINES);
    let mut shown: Vec<String> = shown.map(|line| shortened(line, MAX_WIDTH)).collect();
    if first > 0 {
        shown.insert(0, "…".into());
    }
    shown.extend((lines.len() > first + MAX_LINES).then(|| "…".into()));
    shown.join("\n")
}

pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
