//! What a text says in words: sizes, counts, errors, and which parts are not the answer.

use super::roles::{Role, Support, role};
use super::tokens::{Kind, Token, token_at};
use crate::keywords::Keyword;
use crate::text::plain::{Span, Text, first_line};

/// The most tokens interpreted at once. A longer line is interpreted in pieces.
const MAX_TOKENS: usize = 64;
/// The most tokens in a heading. A longer line is a sentence, and does not label the board below
/// it.
const MAX_HEADING: usize = 3;

/// A number of solutions that the text gives.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub span: Span,
    pub count: u64,
    pub support: Support,
    /// The latest size that the text has mentioned.
    pub size: Option<u32>,
}

/// Spans in order, which do not overlap.
#[derive(Default)]
pub struct Regions(pub Vec<Span>);

impl Regions {
    pub fn contains(&self, at: u32) -> bool {
        let before = self.0.partition_point(|region| region.start <= at);
        before > 0 && at < self.0[before - 1].end
    }
}

#[derive(Default)]
pub struct Statements {
    pub at: usize,
    /// The first two distinct sizes that are stated explicitly, as in `n = 8`.
    stated_sizes: Vec<u32>,
    /// Every distinct size that is mentioned, including in phrases such as "8 queens".
    pub mentioned_sizes: Vec<u32>,
    latest_size: Option<u32>,
    pub claims: Vec<Claim>,
    /// The regions that hold what a judge or a test expected.
    pub expected: Regions,
    /// Lines that are labeled as a starting board. A heading also covers the line below it.
    pub starts: Regions,
    /// Lines that are labeled as debug output. A heading also covers the line below it.
    pub progress: Regions,
    /// Numbers such as the 3142 in "Nodes: 3142", which are not boards.
    pub measures: Regions,
    /// The last empty list that is outside the regions above.
    pub empty_list: Option<Span>,
    /// The first sign of an error or a stack trace.
    pub crash: Option<Span>,
    line: Vec<Token>,
    /// Whether `line` continues a line that was too long to interpret in one piece.
    is_continued: bool,
    /// `Some` while the last `expected` region is open. The value is whether anything other than
    /// words has followed its keyword.
    expectation: Option<bool>,
}

impl Statements {
    pub fn advance(&mut self, text: &Text, until: usize) {
        while self.at < until.min(text.bytes.len()) {
            let (kind, length) = token_at(text, self.at);
            let span = Span::new(self.at, self.at + length);
            self.at += length;
            match kind {
                Some(kind) => self.take(text, Token { kind, span }),
                None if text.bytes[span.start as usize] > b' ' => self.note_content(),
                None => {}
            }
        }
        if self.at >= text.bytes.len() {
            self.end_line(text, text.bytes.len() as u32);
        }
    }

    fn note_content(&mut self) {
        self.expectation = self.expectation.map(|_| true);
    }

    fn take(&mut self, text: &Text, token: Token) {
        let start = token.span.start;
        if token.is_number() && token.kind != Kind::Number(0) {
            let label = self.line.iter().rfind(|it| it.kind != Kind::Assign);
            let exit = label.filter(|label| label.is(&[Keyword::ExitCode]));
            self.crash = self.crash.or(exit.map(|label| label.span));
        }
        match token.kind {
            Kind::LineEnd => return self.end_line(text, start),
            Kind::Keyword(Keyword::Crash) => self.crash = self.crash.or(Some(token.span)),
            Kind::Keyword(Keyword::Output) => self.end_expectation(start),
            // A total after a comma ends the expectation, as in "Expected 92 solutions, found 88".
            Kind::Keyword(Keyword::Total) if text.lead(start).trim_ascii_end().ends_with(b",") => {
                self.end_expectation(start);
            }
            Kind::Keyword(Keyword::Expected) if self.expectation.is_none() => {
                (self.expected.0).push(Span::new(start as usize, text.bytes.len()));
                self.expectation = Some(false);
            }
            Kind::Keyword(_) | Kind::Word | Kind::Assign => {}
            _ => self.note_content(),
        }
        if self.expectation.is_none() {
            self.line.push(token);
        }
        if self.line.len() == MAX_TOKENS {
            self.interpret(text, self.at as u32);
            self.is_continued = true;
        }
    }

    fn end_expectation(&mut self, end: u32) {
        if let (Some(_), Some(open)) = (self.expectation.take(), self.expected.0.last_mut()) {
            open.end = end;
        }
    }

    fn end_line(&mut self, text: &Text, end: u32) {
        // "Expected" as a heading covers the lines below it. Otherwise it covers the rest of its
        // own line.
        if let (Some(has_content), Some(open)) = (self.expectation, self.expected.0.last())
            && text.line(open.start) == text.line(end)
        {
            let is_heading = text.lead(open.start).trim_ascii().is_empty()
                || text.lead(end).trim_ascii_end().ends_with(b":");
            let continues = text.lead(end).trim_ascii_end().ends_with(b",");
            if !continues && (has_content || !is_heading) {
                self.end_expectation(end);
            }
        }
        self.interpret(text, end);
        self.is_continued = false;
    }

    fn interpret(&mut self, text: &Text, end: u32) {
        let mut line = std::mem::take(&mut self.line);
        let (claimed, size_before) = (self.claims.len(), self.latest_size);
        if !self.note_label(text, &line, end) {
            for (index, token) in line.iter().enumerate() {
                match token.kind {
                    Kind::EmptyList if !self.is_labelled(token.span.start) => {
                        self.empty_list = Some(token.span);
                    }
                    Kind::Keyword(Keyword::NoSolution) => self.claim(token, 0, Support::Denial),
                    Kind::Side(size) => self.mention(size),
                    Kind::Number(value) => self.number(text, &line, index, value),
                    _ => {}
                }
            }
        }
        // In "92 solutions for 8 queens", the size follows its count.
        for claim in &mut self.claims[claimed..] {
            claim.size = match claim.size == size_before {
                true => self.latest_size,
                false => claim.size,
            };
        }
        line.clear();
        self.line = line;
    }

    /// Records the line if it is labeled as a starting board or debug output, and returns whether
    /// it is.
    fn note_label(&mut self, text: &Text, line: &[Token], end: u32) -> bool {
        use Keyword::*;
        let has = |keywords: &[Keyword]| line.iter().any(|token| token.is(keywords));
        let regions = match line {
            _ if has(&[Solutions, Output]) => return false,
            _ if has(&[Start]) => &mut self.starts,
            _ if has(&[Progress]) && !has(&[Solution, Total]) => &mut self.progress,
            _ => return false,
        };
        let last = line[line.len() - 1];
        let is_heading = text.after(last.span).starts_with(b"\n")
            && (last.kind == Kind::Assign || line.len() <= MAX_HEADING && !last.is_number());
        let rest = &text.bytes[end as usize..];
        let blank = if is_heading {
            rest.len() - rest.trim_ascii_start().len()
        } else {
            0
        };
        let end = end as usize + blank + first_line(&rest[blank..]).len();
        match regions.0.last_mut() {
            Some(last) if last.end > line[0].span.start => last.end = end as u32,
            _ => regions.0.push(Span::new(line[0].span.start as usize, end)),
        }
        true
    }

    fn number(&mut self, text: &Text, line: &[Token], index: usize, value: u64) {
        // Most numbers are entries of a list, far from any word.
        let is_word = |token: &Token| matches!(token.kind, Kind::Word | Kind::Keyword(_));
        if (self.is_continued || line.len() > 5) && !line.iter().any(is_word) {
            return;
        }
        let is_n = |token: &Token| text.get(token.span).eq_ignore_ascii_case(b"n");
        let token = &line[index];
        // LeetCode puts the value on the line below `n =`, and Essence writes `n be 8`.
        let before = text.bytes[..token.span.start as usize].trim_ascii_end();
        let is_size = [&b"\nn ="[..], b" n be"].map(|end| before.ends_with(end)) != [false; 2];
        match role(line, index, is_n) {
            role if is_size || role == Role::Size => {
                self.mention(value);
                let size = u32::try_from(value).ok();
                let is_new = |size: &u32| !self.stated_sizes.contains(size);
                if let Some(size) = size.filter(is_new).filter(|_| self.stated_sizes.len() < 2) {
                    self.stated_sizes.push(size);
                }
            }
            Role::MentionedSize => self.mention(value),
            Role::Count(support) => self.claim(token, value, support),
            Role::Measure => self.measures.0.push(token.span),
            Role::Size | Role::Other => {}
        }
    }

    fn mention(&mut self, size: u64) {
        const MAX_MENTIONED: usize = 100;
        let size = u32::try_from(size).unwrap_or(u32::MAX);
        if !self.mentioned_sizes.contains(&size) && self.mentioned_sizes.len() < MAX_MENTIONED {
            self.mentioned_sizes.push(size);
        }
        self.latest_size = Some(size);
    }

    fn claim(&mut self, token: &Token, count: u64, support: Support) {
        if !self.is_labelled(token.span.start) || support != Support::Bare {
            self.claims.push(Claim {
                span: token.span,
                count,
                support,
                size: self.latest_size,
            });
        }
    }

    fn is_labelled(&self, at: u32) -> bool {
        self.starts.contains(at) || self.progress.contains(at)
    }

    /// Returns the size, if the text states just one.
    pub fn only_size(&self) -> Option<u32> {
        match self.stated_sizes[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}
