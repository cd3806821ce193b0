//! How to finish a player's position, and which queens to lift if it cannot be finished.

use super::completion::{CLOCK_INTERVAL, Completion};
use super::matching::has_perfect_matching;
use crate::backtrack::Halt;
use crate::board::{Square, SquareSet};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Every set of up to this many queens is tried, so an answer of that size is a smallest one.
const MAX_TRIED: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Advice {
    /// The puzzle has no solution even without the player's queens.
    Hopeless,
    Finish {
        /// The queens to lift: a smallest set of up to three, or else a set with no needless member.
        lift: Vec<Square>,
        /// The queens to add then, the most constrained first.
        add: Vec<Square>,
    },
}

/// Where the search for advice stands. The default is its start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AdviceSearch {
    stage: Stage,
    /// The queens that the current attempt does without, a bit for each.
    lifted: u32,
    path: Vec<u8>,
    /// Of the current attempt.
    share_done: f64,
}

/// In the order in which they come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
enum Stage {
    #[default]
    AsItStands,
    WithoutAny,
    SmallSets,
    /// From a bare board, each queen in turn is put back if she can be. This one is being tried.
    PuttingBack(u32),
}

impl AdviceSearch {
    /// Works on for as long as `has_time` allows. `placed` has at most 32 queens.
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

/// The subsets of `all` in order of size, and then of value.
fn next_small_set(set: u32, all: u32) -> Option<u32> {
    // Gosper's rule for the next number with as many bits.
    let carried = u64::from(set) + (1 << set.trailing_zeros());
    let next = carried | (carried ^ u64::from(set)) >> (set.trailing_zeros() + 2);
    let larger = (2 << set.count_ones()) - 1;
    match next <= u64::from(all) {
        true => Some(next as u32),
        false => (set.count_ones() < MAX_TRIED).then_some(larger),
    }
}
