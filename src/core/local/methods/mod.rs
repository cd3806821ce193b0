//! The registry of methods.

mod annealing;
mod genetic;
mod hill_climbing;
mod min_conflicts;

use super::search::RunState;
use super::{Event, LocalBoard, Random, Settings};
use crate::board::Place;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::Tsify;

/// A local search method. The first variant is the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    MinConflicts,
    HillClimbing,
    Annealing,
    Genetic,
}

impl Method {
    pub fn traits(self) -> &'static Traits {
        match self {
            Self::MinConflicts => &min_conflicts::TRAITS,
            Self::HillClimbing => &hill_climbing::TRAITS,
            Self::Annealing => &annealing::TRAITS,
            Self::Genetic => &genetic::TRAITS,
        }
    }
}

/// The method-specific data shown for a step.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "method", rename_all = "kebab-case")]
pub enum Detail {
    MinConflicts {
        choice: Option<min_conflicts::RowChoice>,
    },
    HillClimbing(hill_climbing::Neighbours),
    Annealing {
        proposal: Option<annealing::Proposal>,
    },
    Genetic(genetic::Generation),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Traits {
    pub max_size: usize,
    /// The highest limit on steps that may be set.
    pub max_limit: u32,
    /// The names of the settings that only this method reads.
    pub settings: &'static [&'static str],
    #[serde(skip)]
    pub(super) draw_start: fn(usize, &mut Random) -> Vec<u32>,
    /// Creates the strategy from its saved [`Strategy::memory`], which is empty at the start.
    #[serde(skip)]
    pub(super) strategy: fn(&Settings, &[u32]) -> Box<dyn Strategy>,
    #[serde(skip)]
    pub(super) explain: fn(&Moment) -> Detail,
}

pub(super) trait Strategy {
    fn begin(&mut self, _state: &mut RunState) {}

    /// Takes one step, or returns `None` if the search is stuck. Called only while some queens
    /// attack each other.
    fn step(&mut self, state: &mut RunState) -> Option<Event>;

    /// Returns the state, other than the board, that determines the strategy's next steps.
    fn memory(&self) -> Vec<u32> {
        Vec::new()
    }
}

/// A step of a replay.
pub(super) struct Moment<'a> {
    pub settings: &'a Settings,
    pub board: &'a LocalBoard,
    pub step: usize,
    pub notes: &'a [u32],
    /// The destination of the next move.
    pub target: Option<Place>,
}

fn random_start(n: usize, random: &mut Random) -> Vec<u32> {
    random.columns(n)
}
