//! Separates the boards that may be the answer from starting boards, debug output and expected
//! output.

use crate::recognize::proposal::{Candidate, Confidence, Proposals};
use crate::recognize::roles::Support;
use crate::recognize::statements::Statements;
use crate::text::plain::Span;

pub struct Selection<'a> {
    statements: &'a Statements,
    /// The text has something besides its starting board, which is therefore not the answer.
    skips_starts: bool,
    skips_progress: bool,
    /// The offset at which the text last says that there is no solution, if it also shows none.
    denial: Option<u32>,
    /// All the text that is known not to be the answer.
    pub set_aside: Vec<Span>,
    pub has_debug_output: bool,
}

impl<'a> Selection<'a> {
    pub fn new(statements: &'a Statements, proposals: &Proposals) -> Self {
        let Statements {
            starts,
            progress,
            expected,
            claims,
            ..
        } = statements;
        let candidates = proposals.candidates();
        let candidates = candidates.filter(|candidate| !expected.contains(candidate.span.start));
        let boards = || {
            candidates
                .clone()
                .filter(|candidate| candidate.confidence >= Confidence::Whole)
        };
        let is_start = |candidate: &Candidate| starts.contains(candidate.span.start);
        let has_result = statements.empty_list.is_some()
            || claims
                .iter()
                .any(|claim| claim.support != Support::UnknownLabel);
        let is_result = |candidate: &Candidate| {
            !is_start(candidate) && !progress.contains(candidate.span.start)
        };
        let has_solution = boards().any(|candidate| candidate.confidence == Confidence::Solution);
        let last_claim = claims
            .last()
            .filter(|claim| claim.count == 0 && !has_solution);
        let mut selection = Self {
            statements,
            skips_starts: has_result || boards().any(|candidate| !is_start(candidate)),
            skips_progress: has_result && !has_solution || boards().any(is_result),
            denial: (last_claim.filter(|claim| claim.support == Support::Denial))
                .map(|claim| claim.span.start),
            set_aside: Vec::new(),
            has_debug_output: false,
        };
        let skipped = candidates.filter(|candidate| !selection.is_answer(candidate));
        let skipped: Vec<&Candidate> = skipped.collect();
        selection.has_debug_output = skipped
            .iter()
            .any(|candidate| candidate.confidence > Confidence::Loose);
        selection.set_aside = skipped.iter().map(|candidate| candidate.span).collect();
        for regions in [expected, starts, progress] {
            selection.set_aside.extend(&regions.0);
        }
        selection
    }

    pub fn is_answer(&self, candidate: &Candidate) -> bool {
        let (statements, at) = (self.statements, candidate.span.start);
        // A board that comes before "no solution" is a failed attempt, such as the emptied board.
        let is_denied = self
            .denial
            .is_some_and(|denial| at < denial || candidate.confidence < Confidence::Whole);
        let is_measure = statements.measures.contains(at)
            && statements.measures.contains(candidate.span.end - 1);
        !(statements.expected.contains(at)
            || is_measure
            || is_denied
            || self.skips_starts && statements.starts.contains(at)
            || self.skips_progress && statements.progress.contains(at))
    }
}
