//! A genetic algorithm. The board holds the fittest member of the population.

use super::{Detail, Moment, Strategy, Traits, random_start};
use crate::board::Size;
use crate::local::search::RunState;
use crate::local::{Event, Random, Selection};
use serde::Serialize;
use tsify::Tsify;

pub const TRAITS: Traits = Traits {
    max_size: Size::MAX,
    max_limit: 10_000,
    settings: &["population", "mutation"],
    draw_start: random_start,
    strategy: |settings, memory| {
        Box::new(Population(
            memory.chunks(settings.n).map(Vec::from).collect(),
        ))
    },
    explain,
};

/// The tournament size: each parent is the fittest of this many random members. With selection in
/// proportion to fitness, good and bad boards would breed almost equally often, and eight queens
/// would take thousands of generations.
const TOURNAMENT: usize = 3;
/// How many of the fittest members are logged for the replay.
const SHOWN: usize = 20;

/// The members, fittest first.
struct Population(Vec<Vec<u32>>);

/// Counts the pairs of queens that do not attack each other.
fn fitness(queens: &[u32]) -> u32 {
    let (n, mut on_line, mut attacks) = (queens.len(), [0; 5 * Size::MAX], 0);
    for (row, &col) in queens.iter().enumerate() {
        for first in [0, n + row, 4 * n - 1 - row] {
            attacks += on_line[first + col as usize];
            on_line[first + col as usize] += 1;
        }
    }
    perfect(n) - attacks
}

fn perfect(n: usize) -> u32 {
    (n * (n - 1) / 2) as u32
}

/// How a child was made: its parents' ranks, the crossover row, and the mutated row (n if none).
type Birth = [usize; 4];

impl Population {
    /// `wheel` has the running totals of the members' fitness for a roulette, and is otherwise empty.
    fn parent(&self, wheel: &[usize], random: &mut Random) -> usize {
        if let Some(&total @ 1..) = wheel.last() {
            let ball = random.below(total);
            return wheel.partition_point(|&sum| sum <= ball);
        }
        (0..TOURNAMENT)
            .map(|_| random.below(self.0.len()))
            .min()
            .unwrap_or(0)
    }

    fn child(
        &self,
        wheel: &[usize],
        RunState {
            random, settings, ..
        }: &mut RunState,
    ) -> (Vec<u32>, Birth) {
        let n = settings.n;
        let (first, second) = (self.parent(wheel, random), self.parent(wheel, random));
        let cut = 1 + random.below(n - 1);
        let mut child = [&self.0[first][..cut], &self.0[second][cut..]].concat();
        let mut mutated = n;
        if random.happens(settings.mutation) {
            mutated = random.below(n);
            child[mutated] = (child[mutated] + 1 + random.below(n - 1) as u32) % n as u32;
        }
        (child, [first, second, cut, mutated])
    }

    /// Replaces the population. The log notes hold the fittest few members, followed by the
    /// parents, crossover row and mutation of the fittest one if it is a child.
    fn replace(&mut self, mut members: Vec<(Vec<u32>, Option<Birth>)>, state: &mut RunState) {
        radsort::sort_by_cached_key(&mut members, |(queens, _)| u64::from(!fitness(queens)));
        state.move_all(&members[0].0);
        for (queens, _) in members.iter().take(SHOWN) {
            state.notes.extend(queens);
        }
        if let Some([first, second, cut, mutated]) = members[0].1 {
            state.notes.extend(
                [
                    &self.0[first][..],
                    &self.0[second],
                    &[cut as u32, mutated as u32],
                ]
                .concat(),
            );
        }
        self.0 = members.into_iter().map(|(queens, _)| queens).collect();
    }
}

impl Strategy for Population {
    /// The starting board is a member of the first generation, unless that is given.
    fn begin(&mut self, state: &mut RunState) {
        let given = state.settings.parents.iter();
        let mut members: Vec<_> = given.map(|queens| (queens.clone(), None)).collect();
        if members.is_empty() {
            members.push((state.board.queens().to_vec(), None));
        }
        members.resize_with(state.settings.population, || {
            (state.random.columns(state.settings.n), None)
        });
        self.replace(members, state);
    }

    fn step(&mut self, state: &mut RunState) -> Option<Event> {
        let mut total = 0;
        let add = |queens: &Vec<u32>| {
            total += fitness(queens) as usize;
            total
        };
        let wheel: Vec<usize> = match state.settings.selection {
            Selection::Tournament => Vec::new(),
            Selection::Roulette => self.0.iter().map(add).collect(),
        };
        let children = (0..self.0.len()).map(|_| self.child(&wheel, state));
        let members = children
            .map(|(child, birth)| (child, Some(birth)))
            .collect();
        self.replace(members, state);
        Some(Event::Generation)
    }

    fn memory(&self) -> Vec<u32> {
        self.0.concat()
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Member {
    pub queens: Vec<u32>,
    pub fitness: u32,
}

/// How the fittest member was bred. Its rows above `cut` come from the first parent.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Breeding {
    pub parents: [Member; 2],
    pub cut: u32,
    pub mutated: Option<u32>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Generation {
    pub fittest: Vec<Member>,
    pub breeding: Option<Breeding>,
    /// A solution's fitness.
    pub perfect: u32,
}

fn explain(
    &Moment {
        settings, notes, ..
    }: &Moment,
) -> Detail {
    let n = settings.n;
    let member = |queens: &[u32]| Member {
        queens: queens.into(),
        fitness: fitness(queens),
    };
    let (fittest, birth) = notes.split_at(n * settings.population.min(SHOWN));
    let breeding = |(parents, &[cut, mutated]): (&[u32], &[u32; 2])| Breeding {
        parents: [member(&parents[..n]), member(&parents[n..])],
        cut,
        mutated: Some(mutated).filter(|&row| row < n as u32),
    };
    Detail::Genetic(Generation {
        fittest: fittest.chunks(n).map(member).collect(),
        breeding: birth.split_last_chunk().map(breeding),
        perfect: perfect(n),
    })
}
