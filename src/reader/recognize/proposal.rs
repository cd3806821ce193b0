//! A recognizer's result: the candidate boards that it finds, with their locations and confidence.

use crate::description::{Form, Marks};
use crate::error::{Cause, MAX_BOARDS};
use crate::text::number::is_permutation;
use crate::text::plain::Span;
use nqueens_core::board::{Place, count_attacks, sort_places};
use std::ops::Range;
use strum::{EnumCount, VariantArray};

/// A list's entry for a row without a queen.
pub const NO_COLUMN: u32 = u32::MAX;
/// Below this size, text can form a solution by chance, so a solution is not evidence of a board.
pub const MIN_SIGNIFICANT_SIZE: usize = 4;

/// The recognizers, in order of priority: if two fit a text equally well, the earlier one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Recognizer {
    Grid,
    Fen,
    Picture,
    Sat,
    /// Alternating rows and columns, such as `1 1 2 5 3 8 …`.
    FlatPairs,
    List,
    Assignments,
    Digits,
    Names,
    Pairs,
    /// Recognizes a table of totals, which has no boards but explains why there are none.
    Totals,
}

/// How strong the evidence for a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// The candidate is in the middle of prose.
    Loose,
    /// The candidate is set apart from prose, but has too few queens or an ambiguous shape.
    Apart,
    /// The candidate has about one queen per row. Every reading must account for it.
    Whole,
    /// The candidate is a solution, which rarely happens by chance.
    Solution,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub span: Span,
    pub size: u32,
    pub confidence: Confidence,
    /// Why the candidate is not a board, although it looks like one.
    pub fault: Option<Cause>,
    queens: Range<u32>,
}

#[derive(Clone, Default)]
pub struct Proposal {
    pub candidates: Vec<Candidate>,
    /// The queens of all the candidates, concatenated, in the text's own numbering.
    queens: Vec<Place>,
    pub blocked: Vec<(Span, Place)>,
    /// How the grid's marks were interpreted: which one is a queen, or that all but Q are empty
    /// squares.
    pub marks: Option<Marks>,
    /// The confidence of the board from which `marks` was inferred.
    pub marks_confidence: Option<Confidence>,
    pub has_character_lists: bool,
    /// Whether the notation usually counts from 1, as CSPLib's blocked squares do.
    pub usually_counts_from_one: bool,
}

impl Proposal {
    /// Adds a candidate, after sorting `queens` into reading order.
    pub fn add(
        &mut self,
        span: Span,
        size: usize,
        confidence: Confidence,
        queens: &mut Vec<Place>,
    ) {
        sort_places(queens);
        // Require a larger board in prose, where text such as `nodes=2031` is a solution by chance.
        let min_size = if confidence == Confidence::Loose {
            MIN_SIGNIFICANT_SIZE + 3
        } else {
            MIN_SIGNIFICANT_SIZE
        };
        let is_solved = size >= min_size && queens.len() == size && is_solution(queens);
        let start = self.queens.len() as u32;
        if !self.is_overfull() {
            self.queens.extend(&*queens);
            self.candidates.push(Candidate {
                span,
                size: size as u32,
                confidence: if is_solved {
                    Confidence::Solution
                } else {
                    confidence
                },
                fault: None,
                queens: start..self.queens.len() as u32,
            });
        }
    }

    pub fn add_fault(&mut self, span: Span, confidence: Confidence, cause: Cause) {
        if !self.is_overfull() {
            self.candidates.push(Candidate {
                span,
                size: 0,
                confidence,
                fault: Some(cause),
                queens: 0..0,
            });
        }
    }

    pub fn is_overfull(&self) -> bool {
        self.candidates.len() > MAX_BOARDS
    }

    pub fn queens(&self, candidate: &Candidate) -> &[Place] {
        &self.queens[candidate.queens.start as usize..candidate.queens.end as usize]
    }
}

/// A proposal for each recognizer.
#[derive(Default)]
pub struct Proposals {
    list: [Proposal; Recognizer::COUNT],
    /// Each size in a table of totals, with its number of solutions.
    pub totals: Vec<(u32, u32)>,
}

impl Proposals {
    pub fn by(&mut self, recognizer: Recognizer) -> &mut Proposal {
        &mut self.list[recognizer as usize]
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> + Clone {
        self.list.iter().flat_map(|proposal| &proposal.candidates)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Recognizer, &Proposal)> {
        Recognizer::VARIANTS.iter().copied().zip(&self.list)
    }
}

impl Recognizer {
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

/// Returns whether n queens solve an n×n board, with rows and columns counted from 0 or from 1.
pub fn is_solution(queens: &[Place]) -> bool {
    let axis = |axis: usize| is_permutation(queens.iter().map(|queen| queen[axis]));
    axis(1) && axis(0) && count_attacks(queens.len() as u32 + 1, queens) == 0
}
