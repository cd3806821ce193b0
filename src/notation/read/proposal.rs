//! What a recogniser makes of a text: the boards that it finds, where, and how sure it is.

use super::description::{Form, Marks};
use super::error::{Cause, MAX_BOARDS};
use super::number::is_permutation;
use super::text::Span;
use crate::board::{Place, count_attacks, sort_places};
use std::ops::Range;
use strum::{EnumCount, VariantArray};

/// A list's entry for a row without a queen.
pub const NO_COLUMN: u32 = u32::MAX;
/// Below this size a solution is no evidence of anything.
pub const MIN_TELLING: usize = 4;

/// Of two that fit a text equally well, the earlier is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Recogniser {
    Grid,
    Fen,
    Picture,
    Sat,
    /// `1 1 2 5 3 8 …`, a row and a column by turns.
    FlatPairs,
    List,
    Assignments,
    Digits,
    Names,
    Pairs,
    /// It finds no boards, but the reason why there are none.
    Totals,
}

/// How strong the evidence for a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// It stands amid prose.
    Loose,
    /// It is set apart, but has too few queens or a shape that other things have too.
    Apart,
    /// It has about one queen to a row. No reading may leave it unexplained.
    Whole,
    /// It is a solution, which hardly happens by chance.
    Solution,
}

#[derive(Clone, Debug)]
pub struct Find {
    pub span: Span,
    pub size: u32,
    pub grade: Grade,
    /// Why it is no board, though it looks like one.
    pub fault: Option<Cause>,
    queens: Range<u32>,
}

#[derive(Clone, Default)]
pub struct Proposal {
    pub finds: Vec<Find>,
    /// Of all the finds, end to end, in the text's own numbers.
    queens: Vec<Place>,
    pub blocked: Vec<(Span, Place)>,
    /// The mark that was taken for a queen, or that others are taken for empty squares.
    pub marks: Option<Marks>,
    /// That of the board which `marks` was taken from.
    pub marks_grade: Option<Grade>,
    pub has_character_lists: bool,
    /// As CSPLib's blocked squares do.
    pub usually_counts_from_one: bool,
}

impl Proposal {
    /// The queens are in reading order, or are put into it.
    pub fn add(&mut self, span: Span, size: usize, grade: Grade, queens: &mut Vec<Place>) {
        sort_places(queens);
        // Amid prose, `nodes=2031` is a solution by chance.
        let min_size = if grade == Grade::Loose {
            MIN_TELLING + 3
        } else {
            MIN_TELLING
        };
        let is_solved = size >= min_size && queens.len() == size && is_solution(queens);
        let start = self.queens.len() as u32;
        if !self.is_overfull() {
            self.queens.extend(&*queens);
            self.finds.push(Find {
                span,
                size: size as u32,
                grade: if is_solved { Grade::Solution } else { grade },
                fault: None,
                queens: start..self.queens.len() as u32,
            });
        }
    }

    pub fn add_fault(&mut self, span: Span, grade: Grade, cause: Cause) {
        if !self.is_overfull() {
            self.finds.push(Find {
                span,
                size: 0,
                grade,
                fault: Some(cause),
                queens: 0..0,
            });
        }
    }

    pub fn is_overfull(&self) -> bool {
        self.finds.len() > MAX_BOARDS
    }

    pub fn queens(&self, find: &Find) -> &[Place] {
        &self.queens[find.queens.start as usize..find.queens.end as usize]
    }
}

/// A proposal for each recogniser.
#[derive(Default)]
pub struct Proposals {
    list: [Proposal; Recogniser::COUNT],
    /// Each size in a table of totals, with its number.
    pub totals: Vec<(u32, u32)>,
}

impl Proposals {
    pub fn by(&mut self, recogniser: Recogniser) -> &mut Proposal {
        &mut self.list[recogniser as usize]
    }

    pub fn finds(&self) -> impl Iterator<Item = &Find> + Clone {
        self.list.iter().flat_map(|proposal| &proposal.finds)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Recogniser, &Proposal)> {
        Recogniser::VARIANTS.iter().copied().zip(&self.list)
    }
}

impl Recogniser {
    pub fn form(self) -> Form {
        match self {
            Self::Grid | Self::Picture | Self::Totals => Form::Grid,
            Self::Fen => Form::Fen,
            Self::Sat => Form::SatModel,
            Self::List | Self::Assignments | Self::Digits => Form::ColumnOfEachRow,
            Self::FlatPairs | Self::Pairs => Form::RowColumnPairs,
            Self::Names => Form::ChessSquares,
        }
    }
}

/// Whether they solve a board of as many rows, counted from 0 or from 1.
pub fn is_solution(queens: &[Place]) -> bool {
    let axis = |axis: usize| is_permutation(queens.iter().map(|queen| queen[axis]));
    axis(1) && axis(0) && count_attacks(queens.len() as u32 + 1, queens) == 0
}
