//! Distinguishes a program, or a log of its moves, from other text.

use super::log::{LogLine, log_lines};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// How many lines at the start of a text are examined.
const SAMPLED_LINES: usize = 400;

/// The kinds of input that the debug mode accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    Javascript,
    Typescript,
    Java,
    C,
    Cpp,
    Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SourceKind {
    Python,
    Javascript,
    Typescript,
    Java,
    C,
    Cpp,
    Log,
    /// A program in a language that cannot run here, such as Go.
    Other,
}

/// Line prefixes of Go, Rust, C# and Kotlin.
const OTHER: &[&str] = &[
    "using System",
    "public IList<",
    "func ",
    "fun ",
    "fn ",
    "pub fn ",
    "impl ",
];
/// Line prefixes that occur only in Java, C or C++.
const TYPED: &[&str] = &["#include", "# include", "using ", "import java", "int main"];
/// Line prefixes of their functions, some of which also occur in TypeScript.
const MAYBE_TYPED: &[&str] = &[
    "public ", "private ", "static ", "void ", "int ", "bool", "char", "vector<", "List<",
];
const JAVA: &[&str] = &[
    "import java",
    "System.",
    "public ",
    "private ",
    "boolean",
    "List<",
];
const CPP: &[&str] = &[
    "using namespace",
    "std::",
    "vector<",
    "public:",
    "public :",
    "iostream",
    "bits/stdc++",
    "<cstd",
];
const JAVASCRIPT: &[&str] = &[
    "function ",
    "function(",
    "function*",
    "constructor(",
    "console.log(",
    "for (let ",
    "for(let ",
];
const DECLARATIONS: &[&str] = &["const ", "let ", "var ", "export "];
const TYPES: &[&str] = &["number", "string", "boolean", "void", "Array<", "Set<"];

pub fn source_kind(text: &str) -> Option<SourceKind> {
    let lines: Vec<&str> = text
        .lines()
        .take(SAMPLED_LINES)
        .map(|line| {
            line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
        })
        .collect();
    let starts = |line: &str, starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    let is_code = |line: &&str| line.contains(['(', ';', '=', '{', '<']);
    let code = || lines.iter().copied().filter(is_code);
    let is_python = |line: &&str| {
        line.starts_with("def ") && line.contains('(')
            || line.starts_with("for ") && line.contains(" in ") && line.ends_with("):")
    };
    let is_javascript = |line: &str| {
        let is_comment = starts(line, &["//", "/*", "*"]);
        let has_keyword = JAVASCRIPT.iter().any(|word| line.contains(word));
        !is_comment && has_keyword && line.contains(['{', ';'])
            || starts(line, DECLARATIONS) && line.contains("=>")
    };
    if lines.iter().any(is_python) {
        Some(SourceKind::Python)
    } else if code().any(|line| starts(line, OTHER)) {
        Some(SourceKind::Other)
    } else if lines
        .iter()
        .any(|line| starts(line, TYPED) && line.contains(['<', '"', ';', '(']))
    {
        Some(typed_language(&lines))
    } else if code().any(is_javascript) {
        match code().any(has_type_annotation) {
            true => Some(SourceKind::Typescript),
            false => Some(SourceKind::Javascript),
        }
    } else if code().any(|line| starts(line, MAYBE_TYPED) && line.contains('('))
        && code().any(|line| line.contains(['{', ';']))
    {
        Some(typed_language(&lines))
    } else {
        is_log(&lines.join("\n")).then_some(SourceKind::Log)
    }
}

/// Tells Java, C and C++ apart.
fn typed_language(lines: &[&str]) -> SourceKind {
    let is_comment = |line: &&&str| line.starts_with(['/', '*']);
    let code = || lines.iter().filter(|line| !is_comment(line));
    let has = |words: &[&str]| code().any(|line| words.iter().any(|word| line.contains(word)));
    if has(CPP) {
        SourceKind::Cpp
    } else if has(JAVA) && !code().any(|line| line.starts_with('#')) {
        SourceKind::Java
    } else if code().any(|line| line.starts_with("class ")) {
        SourceKind::Cpp
    } else {
        SourceKind::C
    }
}

/// Returns whether a line has a type annotation such as `n: number` outside comments and strings.
fn has_type_annotation(line: &str) -> bool {
    let code = line
        .split(['/', '*', '"', '\'', '`'])
        .next()
        .unwrap_or(line);
    let is_type = |rest: &str| TYPES.iter().any(|name| rest.trim_start().starts_with(name));
    code.split(':').skip(1).any(is_type)
}

/// Returns whether a text is a log. Unlike a list of solutions, a log's boards start with few
/// queens and grow.
fn is_log(text: &str) -> bool {
    let lines = log_lines(text);
    let queens: Vec<usize> = lines.iter().map(|(_, line)| line.places().len()).collect();
    match lines.first() {
        Some((_, LogLine::Place { .. } | LogLine::Remove { .. })) => true,
        _ => matches!(queens[..], [0, 1, 2, ..] | [1, 2, _, ..]),
    }
}
