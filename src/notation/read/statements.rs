//! What a text says in words: its size, that there is no solution, and what a judge expected.

use super::marks::{is_letter, run_of};
use super::number::parse;
use super::text::{Span, Text, mentions, skipping};

const NO_SOLUTION: &[&str] = &[
    "no solution",
    "no valid",
    "no possible",
    "not exist",
    "n't exist",
    "not possible",
    "not solvable",
    "impossible",
    "unsolvable",
    "unsat",
    "infeasible",
    "no hay soluci",
    "sin soluci",
];

#[derive(Default)]
pub struct Statements {
    pub at: usize,
    /// Each different one, from `n = 8`.
    pub sizes: Vec<u32>,
    /// From a judge's "Expected" to its next "Output". That is not the user's answer.
    pub expected: Vec<Span>,
    /// The first that is not set aside.
    pub empty_list: Option<Span>,
    pub denies_solutions: bool,
    has_output: bool,
    is_expected: bool,
}

impl Statements {
    pub fn advance(&mut self, text: &Text, until: usize) {
        let bytes = &text.bytes;
        while self.at < until.min(bytes.len()) {
            let rest = &bytes[self.at..];
            if !is_letter(rest[0]) && rest[0] != b'[' {
                self.at += 1;
                continue;
            }
            let (word, after) = rest.split_at(run_of(rest, is_letter));
            let is_heading = || matches!(skipping(after, b" "), [b':' | b'\n', ..]);
            let mut length = word.len().max(1);
            match word {
                b"n" | b"N" => self.size(after),
                b"Expected"
                    if self.has_output
                        && (is_heading()
                            || mentions(&after[..after.len().min(7)], &["output"])) =>
                {
                    self.expected.push(Span::new(self.at, bytes.len()));
                    self.is_expected = true;
                    length += run_of(after, |byte| byte == b' ' || is_letter(byte));
                }
                b"Output" | b"output" => {
                    let open = self.expected.last_mut().filter(|_| self.is_expected);
                    open.into_iter().for_each(|span| span.end = self.at as u32);
                    (self.has_output, self.is_expected) = (true, false);
                }
                _ if self.is_expected => {}
                [] if rest[0] == b'[' && skipping(&rest[1..], b" ").starts_with(b"]") => {
                    self.empty_list
                        .get_or_insert(Span::new(self.at, self.at + 2));
                }
                [_, _, ..] => {
                    let starts =
                        |phrase: &&str| mentions(&rest[..rest.len().min(phrase.len())], &[phrase]);
                    self.denies_solutions |=
                        b"nNiIuUsS".contains(&word[0]) && NO_SOLUTION.iter().any(starts);
                }
                _ => {}
            }
            self.at += length;
        }
    }

    fn size(&mut self, after: &[u8]) {
        let value = match skipping(after, b"\"' ") {
            [b'=' | b':', value @ ..] | [b'b', b'e', b' ', value @ ..] => skipping(value, b" \n"),
            _ => return,
        };
        let size = parse(value).and_then(|(size, _)| u32::try_from(size).ok());
        if let Some(size) = size.filter(|size| !self.sizes.contains(size) && self.sizes.len() < 2) {
            self.sizes.push(size);
        }
    }

    /// The size, if the text states just one.
    pub fn only_size(&self) -> Option<u32> {
        self.sizes
            .first()
            .copied()
            .filter(|_| self.sizes.len() == 1)
    }

    pub fn is_set_aside(&self, span: Span) -> bool {
        let before = self
            .expected
            .partition_point(|aside| aside.start <= span.start);
        before > 0 && span.start < self.expected[before - 1].end
    }
}
