//! Detects faults that show in the moves on the board: a queen that should not have been placed, or
//! one that should have been.

use super::{Case, Evidence, FaultKind, ProgramFault, Skip};
use crate::answer::{Answer, is_solution};
use crate::board::track::{Order, ROOT};
use crate::recording::{StepKind, TextId};
use nqueens_core::board::{Square, clashes};
use nqueens_reader::Language;

/// A variable whose agreement with the recursion depth is below this may not be the board.
const MIN_AGREEMENT: f64 = 0.9;
const MAX_MISSING: usize = 200;
const SAMPLED_PLACEMENTS: usize = 40;

fn transposed(queens: &[Square]) -> Vec<Square> {
    let mut queens: Vec<Square> = queens
        .iter()
        .map(|queen| Square::new(queen.col, queen.row))
        .collect();
    queens.sort();
    queens
}

impl Case<'_> {
    pub(super) fn attacked(&self) -> Option<ProgramFault> {
        let (track, n) = (self.track, self.run.size.get());
        let (node, board) = match self.run.answer() {
            Answer::Boards { boards, .. } => {
                let wrong = boards
                    .iter()
                    .find(|board| board.len() == n && clashes(board).next().is_some())?;
                [wrong.clone(), transposed(wrong)]
                    .into_iter()
                    .find_map(|board| Some((self.reached(&board)?, board)))?
            }
            // If the count equals the number of full boards, it includes the wrong ones.
            Answer::Count(count) => {
                let full = || (0..track.nodes.len()).filter(|&node| track.nodes[node].depth == n);
                let wrong = full()
                    .find(|&node| !track.nodes[node].is_legal)
                    .filter(|_| full().count() as i64 == *count)?;
                (wrong, track.queens(wrong))
            }
            _ => return None,
        };
        let first = track
            .path(node)
            .filter(|&node| !track.nodes[node].is_legal)
            .last();
        Some(
            first
                .and_then(|node| self.attack_at(node))
                .unwrap_or_else(|| self.attack_in(board, node)),
        )
    }

    /// Builds the fault for `node`, which is the first node on its path with an attacked queen.
    pub fn attack_at(&self, node: usize) -> Option<ProgramFault> {
        let placed = &self.track.nodes[node];
        let queen = placed.square?;
        let attacker = self.track.attacker(placed.parent, queen)?;
        Some(ProgramFault {
            evidence: Evidence {
                blamed: vec![attacker, queen],
                ..Evidence::default()
            },
            ..self.at(placed.step, FaultKind::attacked(queen, attacker))
        })
    }

    /// Builds the fault when the attacked queen is the last one, which is only added as the board
    /// is stored.
    fn attack_in(&self, board: Vec<Square>, node: usize) -> ProgramFault {
        let [attacker, queen] = clashes(&board).next().expect("a board with an attack");
        let since = self.track.nodes[node].step;
        let step = self.run.stores.iter().copied().find(|&step| step >= since);
        ProgramFault {
            evidence: Evidence {
                queens: Some(board),
                blamed: vec![attacker, queen],
                ..Evidence::default()
            },
            ..self.at(step.unwrap_or(since), FaultKind::attacked(queen, attacker))
        }
    }

    /// Returns the node at which the board held these queens. The last queen may be missing if the
    /// board never shows it.
    pub(super) fn reached(&self, board: &[Square]) -> Option<usize> {
        let node = self.track.deepest_within(board);
        let unseen = usize::from(!self.track.gets_full() && !self.run.answer().boards().is_empty());
        (node != ROOT && self.track.nodes[node].depth + unseen >= board.len()).then_some(node)
    }

    /// Returns the solutions missing from the result, oriented as on the tracked board.
    pub(super) fn missing(&self) -> Option<Vec<Vec<Square>>> {
        let (answer, size) = (self.run.answer(), self.run.size);
        let given = answer.right(size);
        let is_seen = |board: &[Square]| self.reached(board).is_some();
        let is_transposed = !given.iter().all(|board| is_seen(board))
            && given.iter().all(|board| is_seen(&transposed(board)));
        let mut missing = self.run.solutions()?;
        missing.retain(|board| match answer {
            Answer::Count(_) => !is_seen(board),
            _ if is_transposed => !given.contains(&transposed(board)),
            _ => !given.contains(board),
        });
        missing.truncate(MAX_MISSING);
        Some(missing)
    }

    pub fn skipped(&self) -> Option<ProgramFault> {
        let (track, size) = (self.track, self.run.size);
        let order = track.order().filter(|_| self.is_board_trusted())?;
        let accounts_for_result = match self.run.answer() {
            Answer::Boards { boards, .. } => boards.iter().all(|board| is_solution(board, size)),
            Answer::Count(count) => *count == track.nodes[ROOT].solutions as i64,
            Answer::Nothing => track.nodes[ROOT].solutions == 0,
            Answer::Unreadable => false,
        };
        let missing = self.missing().filter(|_| accounts_for_result)?;
        let parts = missing
            .iter()
            .map(|board| (track.deepest_within(board), board));
        let (node, board) =
            parts.min_by_key(|&(node, _)| (std::cmp::Reverse(track.nodes[node].depth), node))?;
        let depth = track.nodes[node].depth;
        let square = *board
            .iter()
            .find(|&&queen| order.rank(queen, size) == depth)?;
        let (step, square, how) = self.skip_of(node, square, order)?;
        let on_board = track.queens(node);
        Some(ProgramFault {
            evidence: Evidence {
                safe: Some(square),
                ghosts: board
                    .iter()
                    .copied()
                    .filter(|queen| !on_board.contains(queen))
                    .collect(),
                ..Evidence::default()
            },
            ..self.at(step, FaultKind::Skipped { square, how })
        })
    }

    fn is_board_trusted(&self) -> bool {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let agrees = || recursion.agreement(recording, self.track, usize::MAX) >= MIN_AGREEMENT;
        self.language == Language::Log || self.source.is_some() && !recording.is_full && agrees()
    }

    /// Returns the step at which the search skips `square` while at `node`, and how it skips it.
    fn skip_of(&self, node: usize, square: Square, order: Order) -> Option<(usize, Square, Skip)> {
        let (recording, recursion) = (&self.run.recording, &self.run.recursion);
        let steps: Vec<usize> = self.track.stays(node, recording.last()).flatten().collect();
        let frame_at = |step: usize| recording.steps[step].frame();
        let starts_call = |&step: &usize| {
            recording.steps[step].kind == StepKind::Call
                && recursion.is_search(recording, frame_at(step))
        };
        let placed = &self.track.nodes[node];
        if let Some(queen) = placed
            .square
            .filter(|_| recursion.function.is_some() && !steps.iter().any(starts_call))
        {
            return Some((placed.step, queen, Skip::NotFollowed));
        }
        let in_search = |&step: &usize| {
            recursion.function.is_none() || recursion.is_search(recording, frame_at(step))
        };
        let lines = steps
            .iter()
            .copied()
            .filter(|step| recording.steps[*step].kind == StepKind::Line && in_search(step));
        let Some(last) = lines
            .clone()
            .max_by_key(|&step| recursion.level(frame_at(step)))
        else {
            return Some((*steps.last()?, square, Skip::NotTaken));
        };
        let Some((name, base)) = self
            .loop_variable(order)
            .filter(|_| recursion.function.is_some())
        else {
            return Some((last, square, Skip::NotTaken));
        };
        let frame = &recording.frames[frame_at(last)];
        let wanted = i64::from(order.choice(square)) + base;
        let is_its_turn = |&step: &usize| {
            let choice = recording
                .value_in(frame, name, step)
                .and_then(|value| recording.number(value));
            frame_at(step) == frame_at(last) && choice == Some(wanted)
        };
        let turn: Vec<usize> = lines.filter(is_its_turn).collect();
        let is_test = |&&step: &&usize| {
            let statement = self.statement_at(step);
            statement.is_some_and(|it| !it.is_loop && !it.tests.is_empty())
        };
        Some(match turn.iter().rfind(is_test) {
            Some(&test) => (test, square, Skip::Refused),
            None if turn.len() > 1 => (turn[1], square, Skip::NotTaken),
            None => (last, square, Skip::NotReached),
        })
    }

    /// Returns the variable that identifies the square at every placement, and whether it counts
    /// from 0 or 1.
    fn loop_variable(&self, order: Order) -> Option<(TextId, i64)> {
        let recording = &self.run.recording;
        let placements: Vec<(usize, usize)> =
            self.track.placements().take(SAMPLED_PLACEMENTS).collect();
        let names = recording
            .stack(placements.first()?.0)
            .flat_map(|frame| &frame.variables)
            .map(|variable| variable.name);
        let names_the_square = |&(name, base): &(TextId, i64)| {
            placements.iter().all(|&(step, node)| {
                let choice = self.track.nodes[node]
                    .square
                    .map(|queen| i64::from(order.choice(queen)) + base);
                recording
                    .look_up(name, step)
                    .and_then(|value| recording.number(value))
                    == choice
            })
        };
        let mut candidates = names.flat_map(|name| [(name, 0), (name, 1)]);
        candidates
            .find(names_the_square)
            .filter(|_| placements.len() > 2)
    }
}
