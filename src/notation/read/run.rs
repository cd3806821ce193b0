//! What the scanner leaves of a text: the stretches that may be boards, or parts of boards.

use super::error::{Cause, ReadError};
use super::marks::{all, is_bit};

/// More than 32 MB of any real notation makes, and few enough for wasm's memory.
pub const MAX_RUNS: usize = 8_000_000;

/// A number is kept as one byte, counted from the digit 0, so that 0 and 1 are also marks.
pub const ZERO: u8 = b'0';
/// Every number that is too large for a board.
pub const HUGE: u8 = 254;
/// -1, `None` and the like: a row without a queen.
pub const NOTHING: u8 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A mark for each square.
    Row,
    Numbers,
    /// Numbers with nothing between them: `15863724`.
    Digits,
    /// One chess square, as its file from 1 and its rank.
    Name,
    /// A comment that looks like a board.
    Comment,
}

/// What stands around a run, which says how likely it is to be meant as a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Context {
    #[default]
    Bare,
    Bracketed,
    /// After a colon or an equals sign.
    Labelled,
    /// In brackets straight after a word: `solve(8, 0)`, `queen(1, 2)`.
    Arguments,
    /// Next to a word of prose.
    Loose,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub kind: Kind,
    pub context: Context,
    /// After the word "blocks" or "blocked".
    pub is_blocked: bool,
    pub has_queen: bool,
    pub is_used: bool,
    pub line: u32,
    /// Grows with each closing bracket, and each line outside brackets. Two boards are farther
    /// apart than the parts of one.
    pub place: u32,
    pub start: u32,
    pub len: u32,
}

impl Run {
    pub fn is_firm(&self) -> bool {
        !matches!(self.context, Context::Arguments | Context::Loose)
    }

    pub fn drop_first(&mut self) {
        (self.start, self.len) = (self.start + 1, self.len - 1);
    }

    pub fn fault(&self, cause: Cause) -> ReadError {
        cause.at(self.line)
    }
}

#[derive(Default)]
pub struct Runs {
    pub list: Vec<Run>,
    pub values: Vec<u8>,
    /// From `n = 8`.
    pub stated_size: Option<usize>,
    /// The first line with three dots in a list.
    pub elided: Option<u32>,
    /// Whether the text says `blocks`, as CSPLib's files do, which count from 1.
    pub has_blocks: bool,
    /// Whether the text has come to a judge's "Expected", which is not the user's answer.
    pub is_expected: bool,
    pub has_fen: bool,
    pub has_empty_list: bool,
}

impl Runs {
    #[inline(never)]
    pub fn values(&self, run: &Run) -> &[u8] {
        &self.values[run.start as usize..][..run.len as usize]
    }

    /// Numbers that could be a row of a 0/1 matrix. Two are taken for a pair.
    pub fn is_binary(&self, run: &Run) -> bool {
        matches!(run.kind, Kind::Numbers | Kind::Digits)
            && run.len > 2
            && all(self.values(run), is_bit)
    }

    /// 0 1 2 3, as above a grid.
    pub fn is_heading(&self, run: &Run) -> bool {
        let values = self.values(run);
        run.len > 2 && (1..values.len()).all(|at| values[at] == values[at - 1].wrapping_add(1))
    }

    #[inline(never)]
    pub fn select(&self, holds: &dyn Fn(&Run) -> bool) -> Vec<usize> {
        let places = 0..self.list.len();
        places.filter(|&at| holds(&self.list[at])).collect()
    }

    /// The length that most of these runs have; among equals, the first to get there.
    pub fn usual_length(&self, chosen: &[usize]) -> usize {
        let (mut votes, mut usual) = ([0u32; 34], 0);
        for &at in chosen {
            let length = (self.list[at].len as usize).min(votes.len() - 1);
            votes[length] += 1;
            if votes[length] > votes[usual] {
                usual = length;
            }
        }
        usual
    }

    /// Cuts these runs into groups wherever two are farther apart than most.
    pub fn groups<'a>(&self, chosen: &'a [usize]) -> Vec<&'a [usize]> {
        let gap = |at: usize| self.list[chosen[at]].place - self.list[chosen[at - 1]].place;
        // Boyer and Moore's majority vote.
        let (usual, _) = (1..chosen.len())
            .map(gap)
            .fold((0, 0), |(usual, lead), gap| match lead {
                0 => (gap, 1),
                _ => (usual, lead + if gap == usual { 1 } else { -1 }),
            });
        let (mut groups, mut start) = (Vec::new(), 0);
        for at in 1..=chosen.len() {
            if at == chosen.len() || gap(at) > usual {
                groups.push(&chosen[start..at]);
                start = at;
            }
        }
        groups
    }
}
