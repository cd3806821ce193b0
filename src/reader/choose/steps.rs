//! A program that prints its board after every move gives a log, not a list of answers.

use crate::recognize::proposal::{Candidate, Confidence, NO_COLUMN, Proposal};
use crate::text::plain::Text;
use nqueens_core::board::{Place, count_attacks};

/// Returns the answers among the candidates if they are the steps of a search.
///
/// The answers are its solutions, without consecutive duplicates, and its last board if that is
/// full or there is no other answer. If the search continues from an attacked queen, every full
/// board counts as an answer.
pub fn answers<'a>(
    text: &Text,
    proposal: &Proposal,
    candidates: &[&'a Candidate],
) -> Option<Vec<&'a Candidate>> {
    let queens = |candidate: &Candidate| {
        let queens = proposal.queens(candidate).iter();
        queens.filter(|queen| queen[1] != NO_COLUMN)
    };
    let most = candidates
        .iter()
        .map(|candidate| queens(candidate).count())
        .max()?;
    let partial = candidates
        .iter()
        .filter(|candidate| (1..most).contains(&queens(candidate).count()));
    // A returned list is always an answer, regardless of its contents.
    let is_one_list =
        || candidates.is_sorted_by(|one, next| text.are_siblings(one.span, next.span));
    if partial.take(2).count() < 2 || is_one_list() {
        return None;
    }
    let is_move = |pair: &&[&Candidate]| {
        let is_new = |queen: &&Place| proposal.queens(pair[0]).binary_search(queen).is_err();
        // Lists of one or two numbers are too short to be recognized, so a list of three seems to
        // add several queens at once.
        queens(pair[1]).filter(is_new).count() < 2 || pair[1].size == 3 && most > 3
    };
    if 5 * candidates.windows(2).filter(is_move).count() < 4 * (candidates.len() - 1) {
        return None;
    }
    let size = candidates.iter().map(|candidate| candidate.size).max()?;
    let mut answers = candidates.to_vec();
    let builds_on_attack = |pair: &[&Candidate]| {
        let board: Vec<Place> = queens(pair[0]).copied().collect();
        let is_extended = queens(pair[1]).count() > board.len()
            && board
                .iter()
                .eq(queens(pair[1]).filter(|queen| board.contains(queen)));
        let fits = board.iter().flatten().all(|&line| line <= size);
        is_extended && fits && count_attacks(size + 1, &board) > 0
    };
    let is_faulty = candidates.windows(2).any(builds_on_attack);
    answers.retain(|candidate| match is_faulty {
        true => queens(candidate).count() == size as usize,
        false => candidate.confidence == Confidence::Solution && candidate.size == size,
    });
    let last = *candidates.last()?;
    if answers.is_empty() || queens(last).count() == size as usize {
        answers.push(last);
    }
    answers.dedup_by(|one, other| proposal.queens(one) == proposal.queens(other));
    Some(answers)
}
