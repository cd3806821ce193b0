//! How to finish a player's position, and which queens to lift if it cannot be finished.

use super::completion::{Completion, STRIDE};
use crate::backtrack::Halt;
use crate::board::{Square, SquareSet};

/// Every set of up to this many queens is tried, so an answer of that size is a smallest one.
const MOST_TRIED: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The puzzle has no solution even without the player's queens.
    Hopeless,
    Finish {
        /// None of these can stay, if the others are lifted.
        lift: Vec<Square>,
        /// The queens to add then, the most constrained first.
        add: Vec<Square>,
    },
}

/// Where the work on a position stands. The default is its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inquiry {
    /// See [`Stage`].
    pub stage: u32,
    /// The queens that the search in hand does without, a bit for each.
    pub lifted: u32,
    pub path: Vec<u8>,
}

/// Numbers for [`Inquiry::stage`], in the order in which they come.
struct Stage;

impl Stage {
    const AS_IT_STANDS: u32 = 0;
    const WITHOUT_ANY: u32 = 1;
    const SMALL_SETS: u32 = 2;
    /// From a bare board, each queen in turn is put back if she can be. One stage for each.
    const PUTTING_BACK: u32 = 3;
}

impl Inquiry {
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
            let is_possible = loop {
                match search.advance(STRIDE) {
                    Halt::Paused if has_time() => {}
                    Halt::Paused => {
                        self.path = search.path();
                        return None;
                    }
                    halt => break halt == Halt::Found,
                }
            };
            self.path.clear();

            let put_back = self.stage.saturating_sub(Stage::PUTTING_BACK);
            (self.stage, self.lifted) = match (self.stage, is_possible) {
                (Stage::AS_IT_STANDS, false) if count > 0 => (Stage::WITHOUT_ANY, all),
                (Stage::AS_IT_STANDS | Stage::WITHOUT_ANY, false) => return Some(Advice::Hopeless),
                (Stage::WITHOUT_ANY, true) => (Stage::SMALL_SETS, 1),
                (Stage::SMALL_SETS, false) => match next_small_set(self.lifted, all) {
                    Some(set) => (Stage::SMALL_SETS, set),
                    None => (Stage::PUTTING_BACK, all ^ 1),
                },
                (Stage::PUTTING_BACK.., _) if put_back < count => {
                    let kept_out = u32::from(!is_possible) << put_back;
                    (self.stage + 1, (self.lifted | kept_out) & !(2 << put_back))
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
        false => (set.count_ones() < MOST_TRIED).then_some(larger),
    }
}
