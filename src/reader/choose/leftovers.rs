//! A safety net for the recognizers: finds text that no reading explains and that may be a damaged
//! board.

use super::similarity::Similarity;
use crate::text::board_like::looks_like_board;
use crate::text::plain::{Span, Text};

/// The text that is accounted for, as sorted spans that do not touch.
pub struct Coverage(Vec<Span>);

impl Coverage {
    pub fn new(text: &Text, mut spans: Vec<Span>) -> Self {
        Span::sort(&mut spans);
        let mut merged: Vec<Span> = Vec::new();
        for mut span in spans {
            // Text beside a multiline board belongs to that board.
            if text.get(span).contains(&b'\n') {
                let beside = text.after(span).iter().take(200);
                span.end += beside
                    .take_while(|&&byte| !b"\n])}".contains(&byte))
                    .count() as u32;
            }
            match merged.last_mut() {
                Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
                _ => merged.push(span),
            }
        }
        Self(merged)
    }

    pub fn touches(&self, span: Span) -> bool {
        let next = self.0.partition_point(|covered| covered.end <= span.start);
        self.0
            .get(next)
            .is_some_and(|covered| covered.start < span.end.max(span.start + 1))
    }

    /// Returns the uncovered spans that look like a board of size `n` or are similar to the
    /// recognized boards.
    pub fn unexplained_spans(
        &self,
        text: &Text,
        n: u32,
        similarity: Option<&Similarity>,
    ) -> Vec<Span> {
        let end = Span::new(text.bytes.len(), text.bytes.len());
        let (mut unexplained_spans, mut start) = (Vec::new(), 0);
        for covered in self.0.iter().chain([&end]) {
            let gap = Span::new(start.min(covered.start as usize), covered.start as usize);
            let known = unexplained_spans.len();
            for line in text.get(gap).split(|&byte| byte == b'\n') {
                if looks_like_board(line, n) {
                    unexplained_spans.push(Span::new(start, start + line.len()));
                }
                start += line.len() + 1;
            }
            if unexplained_spans.len() == known {
                unexplained_spans
                    .extend(similarity.and_then(|similarity| similarity.find(text, gap)));
            }
            start = covered.end as usize;
        }
        unexplained_spans
    }
}
