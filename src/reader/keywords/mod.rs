//! The words that the reader understands, in one table for each language.
//!
//! Entries are in lower case, without accents, and separated by `|`. An entry that ends in `*`
//! matches any word that starts with it. The longest match wins.

mod chinese;
mod english;
mod spanish;

use crate::text::marks::{is_letter, prefix_length};
use crate::text::plain::Text;
use std::sync::LazyLock;

type Table = &'static [(Keyword, &'static str)];

const TABLES: [Table; 3] = [english::TABLE, spanish::TABLE, chinese::TABLE];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    /// Says that there is no solution.
    NoSolution,
    /// The singular, which also numbers a board: "Solution 3".
    Solution,
    Solutions,
    /// Introduces a count without saying what is counted.
    Total,
    /// Something other than solutions that a program counts or times.
    Measure,
    /// Introduces the size of the board.
    Size,
    Queens,
    /// Introduces what a judge or a test expected, which is not the user's answer.
    Expected,
    /// Introduces what the program gave.
    Output,
    /// Labels the board that a search starts from.
    Start,
    /// Labels debug output.
    Progress,
    /// The program ended with an error.
    Crash,
    /// Introduces an exit code, which is an error unless it is 0.
    ExitCode,
}

/// The entries, grouped by their first byte in the plain text.
static ENTRIES: LazyLock<Vec<Vec<(Keyword, &str)>>> = LazyLock::new(|| {
    let mut entries = vec![Vec::new(); 128];
    for &(keyword, list) in TABLES.into_iter().flatten() {
        for entry in list.split('|') {
            let first = entry.chars().next().unwrap_or_default();
            entries[bucket(first)].push((keyword, entry));
        }
    }
    entries
});

fn bucket(first: char) -> usize {
    if first.is_ascii() { first as usize } else { 0 }
}

/// Returns whether a character is Chinese. Chinese has no spaces, so its keywords can start and end
/// anywhere.
pub fn is_ideograph(letter: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&letter)
}

/// Returns the length of the word at this offset. `totalSolutions` is two words.
pub fn word_length(text: &Text, at: usize) -> usize {
    if is_ideograph(text.letter(at)) {
        return 1;
    }
    let word = &text.bytes[at..at + prefix_length(&text.bytes[at..], is_letter)];
    let starts_word = |&index: &usize| {
        word[index].is_ascii_uppercase() && word[index - 1].is_ascii_lowercase()
            || is_ideograph(text.letter(at + index))
    };
    (1..word.len()).find(starts_word).unwrap_or(word.len())
}

/// Returns the keyword that starts at this offset, and its length.
pub fn keyword_at(text: &Text, at: usize) -> Option<(Keyword, usize)> {
    let matched = |&(keyword, entry): &(Keyword, &str)| {
        let stem = entry.trim_end_matches('*');
        let mut end = at;
        for letter in stem.chars() {
            (text.letter(end) == letter).then_some(())?;
            end += 1;
        }
        // The number of letters left in the word after the match.
        let rest = match is_letter(text.bytes[end - 1]) {
            true => word_length(text, end - 1) - 1,
            false => 0,
        };
        (rest == 0 || stem != entry).then_some((stem.len(), keyword, end + rest - at))
    };
    let matches = ENTRIES[bucket(text.letter(at))].iter().filter_map(matched);
    let (_, keyword, length) = matches.max_by_key(|&(stem, ..)| stem)?;
    Some((keyword, length))
}
