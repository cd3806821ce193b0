//! The faults that a log of moves can show.

use super::{Case, Evidence, FaultKind, ProgramFault};
use crate::board::track::ROOT;
use nqueens_core::board::Square;
use nqueens_reader::Outcome;

impl Case<'_> {
    /// Finds a fault that can be detected without variables. This check runs even if the result is
    /// correct.
    pub fn fault_in_log(&self) -> Option<ProgramFault> {
        let track = self.track;
        let has_left = |node: usize| track.path(track.at(usize::MAX)).all(|open| open != node);
        let first_attacked = || {
            (1..track.nodes.len()).filter(|&node| {
                !track.nodes[node].is_legal && track.nodes[track.nodes[node].parent].is_legal
            })
        };
        // A program may print a queen before testing it, and then remove it immediately.
        let tests_later = first_attacked().any(|node| {
            track.nodes[node].children.is_empty() && track.nodes[node].depth < track.size.get()
        });
        let is_kept = |&node: &usize| !track.nodes[node].children.is_empty() || !tests_later;
        let is_stepwise = track
            .placements()
            .any(|(_, node)| track.nodes[node].depth == 1);
        if let Some(node) = first_attacked().find(is_kept).filter(|_| is_stepwise) {
            return self.left_behind(node).or_else(|| self.attack_at(node));
        }
        // In a truncated log, a square that has not been reached yet does not count as skipped.
        let is_over =
            |skip: &ProgramFault| track.at(usize::MAX) == ROOT || has_left(track.at(skip.step));
        self.skipped().filter(|skip| {
            self.run.is_finished()
                && self.run.judged.outcome() == Outcome::Incorrect
                && is_over(skip)
        })
    }

    /// Detects a second queen in the row being filled, which means that the first was never
    /// removed.
    fn left_behind(&self, node: usize) -> Option<ProgramFault> {
        let track = self.track;
        let (placed, second) = (&track.nodes[node], track.nodes.get(2)?.square?);
        let (queen, first) = (placed.square?, track.nodes[1].square?);
        // The second queen placed shows the fill order: it is in the adjacent row (or column), and
        // at least two squares along it.
        let by_rows = first.row.abs_diff(second.row) == 1 && first.col.abs_diff(second.col) > 1;
        let by_columns = first.col.abs_diff(second.col) == 1 && first.row.abs_diff(second.row) > 1;
        let shares_line = |other: &Square| {
            by_rows && other.row == queen.row || by_columns && other.col == queen.col
        };
        let left = track.queens(placed.parent).into_iter().find(shares_line)?;
        Some(ProgramFault {
            evidence: Evidence {
                blamed: vec![left],
                ..Evidence::default()
            },
            ..self.at(
                placed.step,
                FaultKind::NotUndone {
                    change: None,
                    queen: Some(left),
                },
            )
        })
    }
}
