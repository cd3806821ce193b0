//! Makes runs of a phrase: the words between two brackets, line ends or words of prose.

use super::marks::{LABEL, all, any, is_bit, is_digit, is_queen};
use super::run::{Context, Kind, MAX_RUNS, NOTHING, Run, Runs, ZERO};
use super::word::{Word, number};

#[derive(Clone, Copy)]
pub struct Token {
    pub word: Word,
    /// What parts it from the word before; a colon also stands for an equals sign.
    pub separator: u8,
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

/// Where a phrase stands, and where its runs go.
pub struct Phrase<'a> {
    pub text: &'a [u8],
    pub runs: &'a mut Runs,
    pub context: Context,
    pub is_blocked: bool,
    pub is_in_list: bool,
    pub place: u32,
}

impl<'a> Phrase<'a> {
    pub fn add(&mut self, tokens: &[Token]) {
        let Some(first) = tokens.first() else { return };
        if let Some(length) = piece_length(tokens) {
            // "Solution 1/2" is no square.
            if self.context == Context::Loose && length == 2 {
                self.context = Context::Arguments;
            }
            return tokens.chunks(length).for_each(|piece| self.piece(piece));
        }
        let is_after_colon = |at: &usize| tokens[*at].separator == b':';
        match (1..tokens.len()).rfind(is_after_colon) {
            Some(at) => {
                self.context = Context::Loose;
                self.piece(&tokens[..at]);
                self.context = Context::Labelled;
                self.piece(&tokens[at..]);
            }
            None => {
                let is_fraction = tokens.len() == 2 && tokens[1].separator == b'/';
                if is_fraction && first.separator != b',' {
                    self.context = Context::Arguments;
                }
                self.piece(tokens)
            }
        }
    }

    pub fn push(&mut self, kind: Kind, line: u32, values: &[u8]) {
        if self.runs.list.len() == MAX_RUNS {
            return;
        }
        self.runs.list.push(Run {
            kind: if self.runs.is_expected && values.len() > 1 {
                Kind::Comment
            } else {
                kind
            },
            context: self.context,
            is_blocked: self.is_blocked,
            has_queen: kind == Kind::Row && any(values, is_queen),
            is_used: false,
            line,
            place: self.place,
            start: self.runs.values.len() as u32,
            len: values.len() as u32,
        });
        self.runs.values.extend(values);
    }

    pub fn fen(&mut self, word: &[u8], line: u32) {
        self.runs.has_fen = true;
        for rank in word.split(|&byte| byte == b'/') {
            let mut row = Vec::new();
            for part in rank.chunk_by(|&one, &next| is_digit(one) && is_digit(next)) {
                if is_digit(part[0]) {
                    row.resize(row.len() + usize::from(number(part) - ZERO).min(33), b'.');
                } else {
                    row.extend(part);
                }
            }
            self.push(Kind::Row, line, &row);
        }
    }

    fn spelling(&self, token: &Token) -> &'a [u8] {
        &self.text[token.start as usize..token.end as usize]
    }

    fn piece(&mut self, tokens: &[Token]) {
        let (mut rows, mut marks, mut numbers, mut compact) = (0, 0, 0, 0);
        let mut has_inner_number = false;
        for (at, token) in tokens.iter().enumerate() {
            let spelling = self.spelling(token);
            match token.word {
                Word::Name(square) => self.push(Kind::Name, token.line, &square),
                Word::Mark(_) => marks += 1,
                Word::Row if tokens.len() > 2 && is_wide_blank(spelling) => marks += 1,
                Word::Number(_) if is_compact(spelling) => compact += 1,
                Word::Number(value) => {
                    numbers += 1;
                    let may_be_label = !self.is_in_list && (at == 0 || at + 1 == tokens.len());
                    has_inner_number |= !is_bit(value) && value != NOTHING && !may_be_label;
                }
                _ => rows += 1,
            }
            let is_listed = self.is_in_list || numbers > 2 && self.context != Context::Loose;
            if spelling == b"..." && is_listed {
                self.runs.elided.get_or_insert(token.line);
            }
        }
        if (rows > 0 && marks <= rows && numbers < 3) || compact == tokens.len() {
            for token in tokens {
                let spelling = self.spelling(token);
                if token.word == Word::Row {
                    self.row(token.line, spelling);
                } else if is_compact(spelling) {
                    self.push(Kind::Digits, token.line, spelling);
                }
            }
        } else if marks > 0 && !has_inner_number {
            self.spaced_row(tokens);
        } else if numbers + compact > 0 {
            self.numbers(tokens);
        }
    }

    /// In quotes, spaces either part the squares or are the empty ones.
    fn row(&mut self, line: u32, spelling: &[u8]) {
        if !spelling.contains(&b' ') || all(spelling, |byte| matches!(byte, b' ' | b'Q')) {
            return self.push(Kind::Row, line, spelling);
        }
        let mut row = spelling.to_vec();
        row.retain(|&byte| byte != b' ');
        self.push(Kind::Row, line, &row);
    }

    fn spaced_row(&mut self, tokens: &[Token]) {
        let mut row = Vec::new();
        for token in tokens {
            match token.word {
                Word::Mark(mark) => row.push(mark),
                Word::Number(NOTHING) => row.push(b'.'),
                Word::Number(value) => row.push(value.min(LABEL)),
                _ if is_wide_blank(self.spelling(token)) => row.push(b'-'),
                _ => row.extend(self.spelling(token)),
            }
        }
        self.push(Kind::Row, tokens[0].line, &row);
    }

    /// A mark among numbers is a gap in a list, but outside brackets a bullet or a dash.
    fn numbers(&mut self, tokens: &[Token]) {
        let mut values = Vec::new();
        for token in tokens {
            match token.word {
                Word::Number(value) => values.push(value),
                Word::Mark(b'_' | b'.' | b'-') if self.is_in_list => values.push(NOTHING),
                _ => {}
            }
        }
        self.push(Kind::Numbers, tokens[0].line, &values);
    }
}

/// One empty square of `-- Q -- --`.
fn is_wide_blank(spelling: &[u8]) -> bool {
    matches!(spelling, b"--" | b"__")
}

fn is_compact(spelling: &[u8]) -> bool {
    spelling.len() > 2 && all(spelling, if spelling.len() > 3 { is_digit } else { is_bit })
}

/// The length of the equal pieces that a second kind of separator makes: `4,1 3,3`, `0 1; 1 0`.
fn piece_length(tokens: &[Token]) -> Option<usize> {
    let inner = tokens.get(1)?.separator;
    let length = (2..tokens.len()).find(|&at| tokens[at].separator != inner)?;
    let fits = |at: usize| (tokens[at].separator == inner) != at.is_multiple_of(length);
    (tokens.len().is_multiple_of(length) && (1..tokens.len()).all(fits)).then_some(length)
}
