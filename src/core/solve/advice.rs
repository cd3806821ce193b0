//! Finds how to complete a player's position, and which queens to remove if that is impossible.

use super::completion::{CLOCK_INTERVAL, Completion};
use super::matching::has_perfect_matching;
use crate::backtrack::Halt;
use crate::board::{Square, SquareSet};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Every set of up to this many queens is tried, so an answer of up to this size is minimal.
const MAX_TRIED: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    /// The puzzle has no solution even without the player's queens.
    Hopeless,
    Finish {
        /// The queens to remove. If up to three are enough, this is a smallest such set. Otherwise
        /// it is a set from which no queen can be left out.
        lift: Vec<Square>,
        /// The queens to add afterward, the most constrained first.
        add: Vec<Square>,
    },
}

/// The resumable state of a search for advice. The default value is the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AdviceSearch {
    stage: Stage,
    /// A bit for each queen that the current attempt removes.
    lifted: u32,
    path: Vec<u8>,
    /// The estimated progress of the current attempt, from 0 to 1.
    share_done: f64,
}

/// The stages of the search, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
enum Stage {
    #[default]
    AsItStands,
    WithoutAny,
    SmallSets,
    /// Starting with all queens removed, each is put back if the position stays solvable. The value
    /// is the index of the queen being tried.
    PuttingBack(u32),
}

impl AdviceSearch {
    /// Continues the search, or returns `None` when `has_time` returns `false`. `placed` has at
    /// most 32 queens.
    pub fn advise(
        &mut self,
        open: &SquareSet,
        placed: &[Square],
        has_time: &mut dyn FnMut() -> bool,
    ) -> Option<Advice> {
        let count = placed.len() as u32;
        let all = !u32::MAX.unbounded_shl(count);
        loop {
            let is_lifted = |index: usize| self.lifted >> index & 1 == 1;
            let (mut lift, mut rest) = (Vec::new(), open.clone());
            for (index, &queen) in placed.iter().enumerate() {
                match is_lifted(index) {
                    true => lift.push(queen),
                    false => rest = rest.with_queen(queen),
                }
            }
            let mut search = Completion::new(&rest, &self.path);
            let is_possible = has_perfect_matching(&rest)
                && loop {
                    match search.advance(CLOCK_INTERVAL) {
                        Halt::Paused if has_time() => {}
                        Halt::Paused => {
                            (self.path, self.share_done) = (search.path(), search.share_done());
                            return None;
                        }
                        halt => break halt == Halt::Found,
                    }
                };
            self.path.clear();

            (self.stage, self.lifted) = match (self.stage, is_possible) {
                (Stage::AsItStands, false) if count > 0 => (Stage::WithoutAny, all),
                (Stage::AsItStands | Stage::WithoutAny, false) => return Some(Advice::Hopeless),
                (Stage::WithoutAny, true) => (Stage::SmallSets, 1),
                (Stage::SmallSets, false) => match next_small_set(self.lifted, all) {
                    Some(set) => (Stage::SmallSets, set),
                    None => (Stage::PuttingBack(0), all ^ 1),
                },
                (Stage::PuttingBack(queen), _) if queen < count => {
                    let kept_out = u32::from(!is_possible) << queen;
                    (
                        Stage::PuttingBack(queen + 1),
                        (self.lifted | kept_out) & !(2 << queen),
                    )
                }
                _ => {
                    let mut add = search.queens();
                    add.retain(|queen| !placed.contains(queen) || lift.contains(queen));
                    return Some(Advice::Finish { lift, add });
                }
            };
            if !has_time() {
                return None;
            }
        }
    }
}

/// Returns the subset of `all` that follows `set`, ordered by size and then by value.
fn next_small_set(set: u32, all: u32) -> Option<u32> {
    // Gosper's hack gives the next number with the same number of set bits.
    let carried = u64::from(set) + (1 << set.trailing_zeros());
    let next = carried | (carried ^ u64::from(set)) >> (set.trailing_zeros() + 2);
    let larger = (2 << set.count_ones()) - 1;
    match next <= u64::from(all) {
        true => Some(next as u32),
        false => (set.count_ones() < MAX_TRIED).then_some(larger),
    }
}
