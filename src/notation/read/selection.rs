//! Separates the boards that may be the answer from starting boards, debug output and expectations.

use super::proposal::{Find, Grade, Proposals};
use super::roles::Support;
use super::statements::Statements;
use super::text::Span;

pub struct Selection<'a> {
    statements: &'a Statements,
    /// The text has something besides its starting board, which is therefore not the answer.
    skips_starts: bool,
    skips_progress: bool,
    /// Where the text last says that there is no solution, if it shows none either.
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
        let finds = proposals.finds();
        let finds = finds.filter(|find| !expected.contains(find.span.start));
        let boards = || finds.clone().filter(|find| find.grade >= Grade::Whole);
        let is_start = |find: &Find| starts.contains(find.span.start);
        let has_result = statements.empty_list.is_some()
            || claims
                .iter()
                .any(|claim| claim.support != Support::UnknownLabel);
        let is_result = |find: &Find| !is_start(find) && !progress.contains(find.span.start);
        let has_solution = boards().any(|find| find.grade == Grade::Solution);
        let last_claim = claims
            .last()
            .filter(|claim| claim.count == 0 && !has_solution);
        let mut selection = Self {
            statements,
            skips_starts: has_result || boards().any(|find| !is_start(find)),
            skips_progress: has_result && !has_solution || boards().any(is_result),
            denial: (last_claim.filter(|claim| claim.support == Support::Denial))
                .map(|claim| claim.span.start),
            set_aside: Vec::new(),
            has_debug_output: false,
        };
        let skipped = finds.filter(|find| !selection.is_answer(find));
        let skipped: Vec<&Find> = skipped.collect();
        selection.has_debug_output = skipped.iter().any(|find| find.grade > Grade::Loose);
        selection.set_aside = skipped.iter().map(|find| find.span).collect();
        for regions in [expected, starts, progress] {
            selection.set_aside.extend(&regions.0);
        }
        selection
    }

    pub fn is_answer(&self, find: &Find) -> bool {
        let (statements, at) = (self.statements, find.span.start);
        // What comes before "no solution" is a failed attempt, such as the emptied board.
        let is_denied = self
            .denial
            .is_some_and(|denial| at < denial || find.grade < Grade::Whole);
        let is_measure =
            statements.measures.contains(at) && statements.measures.contains(find.span.end - 1);
        !(statements.expected.contains(at)
            || is_measure
            || is_denied
            || self.skips_starts && statements.starts.contains(at)
            || self.skips_progress && statements.progress.contains(at))
    }
}
