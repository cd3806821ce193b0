//! A program that prints its board after every move gives a log, not a list of answers.

use super::proposal::{Find, Grade, NO_COLUMN, Proposal};
use super::text::Text;
use crate::board::{Place, count_attacks};

/// If the finds are the steps of a search, the answers among them: its solutions, each once in a
/// row, and its last board if that is full or there is no other. If the search goes on from an
/// attacked queen, every full board is one of its answers.
pub fn answers<'a>(text: &Text, proposal: &Proposal, finds: &[&'a Find]) -> Option<Vec<&'a Find>> {
    let queens = |find: &Find| {
        let queens = proposal.queens(find).iter();
        queens.filter(|queen| queen[1] != NO_COLUMN)
    };
    let most = finds.iter().map(|find| queens(find).count()).max()?;
    let partial = finds
        .iter()
        .filter(|find| (1..most).contains(&queens(find).count()));
    // A returned list is an answer, whatever is in it.
    let is_one_list = || finds.is_sorted_by(|one, next| text.are_siblings(one.span, next.span));
    if partial.take(2).count() < 2 || is_one_list() {
        return None;
    }
    let is_move = |pair: &&[&Find]| {
        let is_new = |queen: &&Place| proposal.queens(pair[0]).binary_search(queen).is_err();
        // Lists of one or two numbers are too short to be seen, so those of three seem to jump.
        queens(pair[1]).filter(is_new).count() < 2 || pair[1].size == 3 && most > 3
    };
    if 5 * finds.windows(2).filter(is_move).count() < 4 * (finds.len() - 1) {
        return None;
    }
    let size = finds.iter().map(|find| find.size).max()?;
    let mut answers = finds.to_vec();
    let builds_on_attack = |pair: &[&Find]| {
        let board: Vec<Place> = queens(pair[0]).copied().collect();
        let is_extended = queens(pair[1]).count() > board.len()
            && board
                .iter()
                .eq(queens(pair[1]).filter(|queen| board.contains(queen)));
        let fits = board.iter().flatten().all(|&line| line <= size);
        is_extended && fits && count_attacks(size + 1, &board) > 0
    };
    let is_faulty = finds.windows(2).any(builds_on_attack);
    answers.retain(|find| match is_faulty {
        true => queens(find).count() == size as usize,
        false => find.grade == Grade::Solution && find.size == size,
    });
    let last = *finds.last()?;
    if answers.is_empty() || queens(last).count() == size as usize {
        answers.push(last);
    }
    answers.dedup_by(|one, other| proposal.queens(one) == proposal.queens(other));
    Some(answers)
}
