//! Finds which of a text's numbers is its count of solutions.

use super::reading::Reading;
use crate::error::ReadError;
use crate::recognize::roles::Support;
use crate::recognize::statements::{Claim, Statements};
use crate::text::plain::Span;

pub struct Claims<'a> {
    statements: &'a Statements,
    list: Vec<Claim>,
}

impl<'a> Claims<'a> {
    /// `is_in_board` returns whether a number belongs to a board.
    pub fn new(statements: &'a Statements, is_in_board: &dyn Fn(Span) -> bool) -> Self {
        let mut list = statements.claims.clone();
        list.retain(|claim| claim.support == Support::Denial || !is_in_board(claim.span));
        Self { statements, list }
    }

    /// Returns the count for this size, or for the only size that the text mentions. Fails if there
    /// is no count or the counts disagree.
    pub fn count(&self, size: Option<u32>) -> Result<Claim, ReadError> {
        let size = match self.statements.mentioned_sizes[..] {
            [only] => Some(only),
            _ => size,
        };
        let mut claims = self.for_size(size, true);
        if claims
            .iter()
            .any(|claim| claim.support != Support::UnknownLabel)
        {
            claims.retain(|claim| claim.support != Support::UnknownLabel);
        }
        match claims[..] {
            [] => Err(ReadError::NoCount),
            [first, ..] if claims.iter().all(|claim| claim.count == first.count) => Ok(Claim {
                size: self.statements.mentioned_sizes.first().and(size),
                ..first
            }),
            _ => Err(ReadError::SeveralCounts),
        }
    }

    /// Returns whether a number whose label is not a keyword could be the count.
    pub fn has_unknown_label(&self) -> bool {
        (self.list.iter()).any(|claim| claim.support == Support::UnknownLabel)
    }

    /// Returns the total that the text states for these boards. If there are several, prefers one
    /// that differs from the number of boards.
    pub fn total_of(&self, reading: &Reading, is_only_size: bool) -> Option<u64> {
        let last_board = reading.spans().last().map_or(0, |span| span.end);
        let is_total = |claim: &Claim| match claim.support {
            Support::Named => true,
            Support::Bare if reading.is_empty() => claim.count != u64::from(reading.size),
            // Before the boards, a bare number is an echo of the input, and "no solution" describes
            // a dead end.
            Support::Bare | Support::Denial => claim.span.start >= last_board,
            Support::UnknownLabel => false,
        };
        let claims = self.for_size(Some(reading.size), is_only_size);
        let totals = claims.into_iter().filter(is_total).map(|claim| claim.count);
        // An empty list after the boards may be the result, with the boards only printed on the
        // way.
        let is_last = |list: &Span| last_board > 0 && list.start >= last_board;
        let has_one_size = is_only_size && self.statements.mentioned_sizes.len() <= 1;
        let empty = (self.statements.empty_list).filter(|list| has_one_size && is_last(list));
        totals
            .chain(empty.map(|_| 0))
            .max_by_key(|&total| total != reading.len() as u64)
    }

    /// `takes_unsized` includes the claims that come before any mention of a size.
    fn for_size(&self, size: Option<u32>, takes_unsized: bool) -> Vec<Claim> {
        let mut claims = self.list.clone();
        claims.retain(|claim| match claim.size {
            None => takes_unsized,
            own => own == size || size.is_none(),
        });
        // The size may be echoed on a line of its own.
        let is_echo = |claim: &Claim| {
            claim.support == Support::Bare && Some(claim.count) == size.map(u64::from)
        };
        if claims.len() > 1 && is_echo(&claims[0]) {
            claims.remove(0);
        }
        // A running count, or "no solution" for one branch, is replaced by what follows it.
        let mut kept: Vec<Claim> = Vec::new();
        let mut is_counting = false;
        for claim in claims {
            let last = kept.last().copied();
            is_counting = last.is_some_and(|last| {
                last.support == claim.support
                    && Some(claim.count) == last.count.checked_add(1)
                    && (is_counting || last.count <= 1)
            });
            if is_counting || last.is_some_and(|last| last.support == Support::Denial) {
                kept.pop();
            }
            kept.push(claim);
        }
        kept
    }
}
