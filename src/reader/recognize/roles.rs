//! What a number in a sentence stands for.

use super::tokens::{Kind, Token};
use crate::keywords::Keyword::{self, *};

/// How many tokens after a number can still describe it: "92 different valid solutions".
const MAX_DESCRIBING: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An explicit size, as in `n = 8`.
    Size,
    /// "8 queens" or "size 8", which could also describe part of a search.
    MentionedSize,
    Count(Support),
    /// A time, or a count of something else.
    Measure,
    Other,
}

/// Why a number is considered to be the count of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// The words around the number say so.
    Named,
    /// The number is alone on its line.
    Bare,
    /// The number follows a label that is not a keyword.
    UnknownLabel,
    /// The text says "no solution", which counts as 0.
    Denial,
}

fn has(tokens: &[Token], keywords: &[Keyword]) -> bool {
    tokens.iter().any(|token| token.is(keywords))
}

/// Returns the tokens after the last one for which `is_boundary` is true.
fn since(tokens: &[Token], is_boundary: impl Fn(&Token) -> bool) -> &[Token] {
    tokens.rsplit(is_boundary).next().unwrap_or(tokens)
}

/// Returns the role of the number at `index`. `is_text_n` distinguishes the keyword `n` from its
/// synonyms.
pub fn role(line: &[Token], index: usize, is_text_n: impl Fn(&Token) -> bool) -> Role {
    let (before, after) = (&line[..index], &line[index + 1..]);
    let clause = since(before, |token| token.kind == Kind::Break);
    let label = since(clause, Token::is_number);
    let ends_phrase = |token: &Token| !matches!(token.kind, Kind::Word | Kind::Keyword(_));
    let phrase = after.split(ends_phrase).next().unwrap_or(after);
    let phrase = &phrase[..phrase.len().min(MAX_DESCRIBING)];
    let is_assigned = label.last().is_some_and(|last| last.kind == Kind::Assign);
    let name = label.iter().rfind(|token| token.kind != Kind::Assign);
    let is_named = |keywords: &[Keyword]| name.is_some_and(|name| name.is(keywords));
    let is_next = |keywords: &[Keyword]| phrase.first().is_some_and(|next| next.is(keywords));
    let noun = phrase
        .iter()
        .position(|token| token.is(&[Solution, Solutions]));
    let is_in_list =
        after.first().is_some_and(Token::is_number) || clause.last().is_some_and(Token::is_number);

    if is_assigned && name.is_some_and(is_text_n) {
        Role::Size
    } else if is_named(&[Size])
        || is_next(&[Queens])
        // In "8 queens: 92" the size has already been given.
        || is_named(&[Queens]) && is_assigned && !has(clause, &[Solutions]) && label.len() == clause.len()
    {
        Role::MentionedSize
    } else if is_in_list || is_named(&[Solution]) && !is_assigned {
        Role::Other
    } else if has(label, &[ExitCode])
        || has(&phrase[..noun.unwrap_or(phrase.len().min(2))], &[Measure])
        || has(label, &[Measure]) && (noun.is_none() || is_named(&[Measure]))
    {
        Role::Measure
    } else if noun.is_some() {
        match has(phrase, &[Measure]) {
            true => Role::Measure,
            false => Role::Count(Support::Named),
        }
    } else if has(clause, &[Solutions, Total, Output]) && (is_assigned || phrase.is_empty()) {
        // The number of a heading such as "Answer 3:".
        let is_heading =
            !is_assigned && after.first().is_some_and(|next| next.kind == Kind::Assign);
        match is_heading || has(label, &[Queens]) && !has(clause, &[Solutions]) {
            true => Role::Other,
            false => Role::Count(Support::Named),
        }
    } else if !after.iter().all(|token| token.kind == Kind::Break) {
        Role::Other
    } else if before.is_empty() || is_vector_index(before) {
        Role::Count(Support::Bare)
    } else if is_assigned {
        Role::Count(Support::UnknownLabel)
    } else {
        Role::Other
    }
}

/// R prints `[1]` before a number.
fn is_vector_index(before: &[Token]) -> bool {
    let kinds = before.iter().map(|token| token.kind);
    kinds.eq([Kind::Break, Kind::Number(1), Kind::Break])
}
