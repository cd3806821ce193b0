//! Inspects the state at a walker's current step, other than its placed queens.

use super::watch::{Pointer, StepContext, Watch};
use super::{Event, Exclusion, Moment, Narrowing, Statement, Value, Walker};
use crate::board::Square;

impl Walker {
    /// Returns all queens, including pinned ones, sorted by row.
    pub fn all_queens(&self) -> Vec<Square> {
        let mut queens = self.search().puzzle.pinned().clone();
        self.queens().iter().for_each(|&queen| queens.insert(queen));
        queens.iter().collect()
    }

    /// Returns why the step's square is rejected, if it is.
    pub fn rejection(&self) -> Option<Exclusion> {
        match self.event() {
            Event::Reject(square) => self.exclusion_of(square),
            _ => None,
        }
    }

    /// Returns why a square in an unfilled row cannot hold a queen. If several queens attack it,
    /// reports the one that the algorithm's own test finds.
    pub fn exclusion_of(&self, square: Square) -> Option<Exclusion> {
        let by_queen = || {
            let is_next = self.row() == Some(square.row);
            let clash = is_next.then(|| self.test(square).clash).flatten();
            let queen = *self.queens().iter().find(|queen| match clash {
                Some(line) => line.contains(self.size(), **queen),
                None => queen.attacks(square),
            })?;
            Some(Exclusion::Queen { queen })
        };
        let by_row = || {
            let queens = self.queens().iter().enumerate();
            let later = queens.flat_map(|(at, &queen)| self.strategy().strikes(at, queen));
            let mut strikes = self.strategy().opening_strikes().into_iter().chain(later);
            let strike = strikes.find(|strike| strike.squares.contains(square))?;
            Some(strike.exclusion())
        };
        (self.search().ruling_out(square))
            .or_else(by_queen)
            .or_else(by_row)
    }

    /// Returns the rows' choices at a moment of the step, or at the step's end if `moment` is
    /// `None`. Returns `None` if the algorithm does not track choices.
    pub fn narrowing(&self, moment: Option<&Moment>) -> Option<Narrowing> {
        let mut left = self.strategy().choices()?;
        let mut strikes = match self.event() {
            Event::Place(queen) => self.strategy().strikes(self.depth_of(queen), queen),
            Event::Start => self.strategy().opening_strikes(),
            _ => Vec::new(),
        };
        for undone in strikes.split_off(moment.map_or(strikes.len(), |at| at.strikes)) {
            undone.squares.iter().for_each(|square| left.insert(square));
        }
        Some(Narrowing { left, strikes })
    }

    pub fn variables(&self) -> Vec<(&'static str, Value)> {
        self.strategy().variables(&self.context(None, None))
    }

    pub fn watch(&self, moment: Option<&Moment>, pointer: Option<Pointer>, base: u8) -> Watch {
        let pointed = match pointer {
            Some(Pointer::Square(square)) => Some(square),
            _ => None,
        };
        let context = StepContext {
            base,
            ..self.context(moment, pointed)
        };
        let mut watch = self.strategy().watch(&context);
        if let Some(pointer) = pointer {
            watch.light(self.size(), pointer);
        }
        watch
    }

    /// Returns the step's event, or `None` if `moment` is past the statements that belong to it.
    pub fn event_at(&self, moment: Option<&Moment>) -> Option<Event> {
        let is_past = moment.is_some_and(|at| !at.statement.is_part_of_event());
        (!is_past).then(|| self.event())
    }

    fn context(&self, moment: Option<&Moment>, pointed: Option<Square>) -> StepContext {
        // A square that pins or blocks rule out never reaches the algorithm's own test.
        let is_ruled_out = |event| match event {
            Event::Reject(square) => self.search().ruling_out(square).is_some(),
            _ => false,
        };
        let event = self.event_at(moment).filter(|&event| !is_ruled_out(event));
        let narrowing = self.narrowing(moment);
        let is_narrowed = |now: &Narrowing| Some(&now.left) == self.strategy().choices().as_ref();
        // On the loop's header line, nothing has been computed for the square yet.
        let prepared = moment
            .filter(|at| at.statement != Statement::Loop)
            .and_then(Moment::tried);
        StepContext {
            event,
            clash: match event {
                Some(Event::Reject(square)) => self.test(square).clash,
                _ => None,
            },
            // The next row is not known until all of the step's strikes have been made.
            row: self
                .row()
                .filter(|_| narrowing.as_ref().is_none_or(is_narrowed)),
            untried: self.untried(),
            pointed: pointed.or(prepared),
            base: 0,
            narrowing,
        }
    }
}
