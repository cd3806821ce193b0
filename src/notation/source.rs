//! Tells a program, or a log of its moves, from other text.

use super::log::{LogLine, log_lines};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// The start of a text is enough to tell.
const SAMPLED_LINES: usize = 400;

/// What the Your code mode takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Javascript,
    Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SourceKind {
    Python,
    Javascript,
    Log,
    /// A program that can only be replayed from its log.
    Compiled,
}

const COMPILED: [&str; 12] = [
    "#include",
    "using ",
    "package ",
    "import java",
    "public ",
    "private ",
    "void ",
    "int main",
    "func ",
    "fn ",
    "pub fn ",
    "impl ",
];
const JAVASCRIPT: [&str; 7] = [
    "async function",
    "function ",
    "function*",
    "const ",
    "let ",
    "var ",
    "export ",
];

pub fn source_kind(text: &str) -> Option<SourceKind> {
    let lines: Vec<&str> = text
        .lines()
        .take(SAMPLED_LINES)
        .map(|line| {
            line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
        })
        .collect();
    let has = |starts: &[&str]| {
        let is_code = |line: &str| line.contains(['(', ';', '=', '{', '<']);
        lines
            .iter()
            .any(|line| starts.iter().any(|start| line.starts_with(start)) && is_code(line))
    };
    let is_python = |line: &&str| {
        line.starts_with("def ") && line.contains('(')
            || line.starts_with("for ") && line.contains(" in ") && line.ends_with("):")
    };
    if lines.iter().any(is_python) {
        Some(SourceKind::Python)
    } else if has(&COMPILED) {
        Some(SourceKind::Compiled)
    } else if has(&JAVASCRIPT)
        && lines.iter().any(|line| {
            line.contains("function") || line.contains("=>") || line.starts_with("class ")
        })
    {
        Some(SourceKind::Javascript)
    } else {
        is_log(&lines.join("\n")).then_some(SourceKind::Log)
    }
}

/// Successive boards differ from a list of solutions in that they start with few queens, and grow.
fn is_log(text: &str) -> bool {
    let lines = log_lines(text);
    let queens: Vec<usize> = lines.iter().map(|(_, line)| line.places().len()).collect();
    match lines.first() {
        Some((_, LogLine::Place { .. } | LogLine::Remove { .. })) => true,
        _ => matches!(queens[..], [0, 1, 2, ..] | [1, 2, _, ..]),
    }
}
