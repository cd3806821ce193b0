//! Reads boards from text as programs and people write them.
//!
//! The text is made plain ASCII, then scanned for runs of marks, numbers and chess squares. The
//! notation with the most evidence makes boards of its runs, and the rest are reported.

mod axes;
mod boxed;
mod damage;
mod description;
mod error;
mod grids;
mod lists;
mod marks;
mod matrices;
mod normalise;
mod phrase;
mod places;
mod reading;
mod run;
mod scan;
mod word;

pub use description::{Choice, Description, Form, Marks, SlotZero};
pub use error::{Cause, MAX_BOARDS, MAX_BYTES, MAX_NESTING, ReadError, Unit};
pub use reading::Reading;
pub use run::MAX_RUNS;

use crate::board::{Size, Square};
use marks::is_uniform;
use run::{Context, Kind, NOTHING, Run, Runs, ZERO};

/// Reads a whole text.
pub fn read(text: &str, choices: &[Choice]) -> Result<Reading, ReadError> {
    let mut reader = Reader::default();
    reader.add(text)?;
    reader.finish(choices)
}

/// Reads a long text in short steps: `add` all of it, `scan` while there is more, and `finish`.
#[derive(Default)]
pub struct Reader {
    plain: normalise::Plain,
    scanner: scan::Scanner,
}

impl Reader {
    pub fn add(&mut self, text: &str) -> Result<(), ReadError> {
        self.plain.add(text)
    }

    /// Scans about so many bytes more, and gives the share that is done.
    pub fn scan(&mut self, bytes: usize) -> f64 {
        let text = &self.plain.bytes;
        self.scanner
            .scan(text, self.scanner.at.saturating_add(bytes));
        (self.scanner.at + 1) as f64 / (text.len() + 1) as f64
    }

    pub fn finish(mut self, choices: &[Choice]) -> Result<Reading, ReadError> {
        let result = self.boards(choices);
        damage::blame(&self.plain, &result).map_or(result, Err)
    }

    fn boards(&mut self, choices: &[Choice]) -> Result<Reading, ReadError> {
        self.scan(usize::MAX);
        self.scanner.finish(&self.plain.bytes)?;
        let runs = &mut self.scanner.runs;
        matrices::drop_numbers(runs);
        let result = recognise(runs, choices);
        // At n = 3, three dots are an empty row.
        let is_row = result.as_ref().is_ok_and(|reading| reading.size.get() == 3);
        if let Some(line) = runs.elided.filter(|_| !is_row) {
            return Err(Cause::CutShort.at(line));
        }
        let mut reading = result?;
        let is_grid = !reading.offers.contains(&Choice::Transposed);
        for run in &runs.list {
            let is_new = reading.left_out.last() != Some(&run.line);
            if !run.is_used
                && is_new
                && !(is_grid && runs.is_heading(run))
                && looks_like_board(runs, run, reading.size.get())
            {
                reading.left_out.push(run.line);
            }
        }
        reading.is_doubtful |= !reading.left_out.is_empty() && !runs.is_expected;
        reading.description.is_unclosed = self.scanner.is_in_list();
        Ok(reading)
    }
}

type Recogniser = fn(&mut Runs, &[usize], &[Choice]) -> Result<Reading, ReadError>;

fn recognise(runs: &mut Runs, choices: &[Choice]) -> Result<Reading, ReadError> {
    let notations: [(Recogniser, Vec<usize>); 4] = [
        (lists::read, lists::evidence(runs, Kind::Numbers)),
        (lists::read, lists::evidence(runs, Kind::Digits)),
        (places::read, places::names(runs)),
        (places::read, places::pairs(runs)),
    ];
    let (mut best, mut most_queens, mut rivals) = (&notations[0], 0, 0);
    for notation in &notations {
        let mut queens = 0;
        for run in notation.1.iter().map(|&at| &runs.list[at]) {
            queens += if run.len == 2 { 1 } else { run.len };
            rivals += usize::from(!runs.is_binary(run) && !runs.is_heading(run));
        }
        // A trace of the search may name many more squares than the answer has.
        let is_answer = |run: &Run| {
            run.kind == Kind::Numbers
                && run.len > 3
                && lists::is_permutation(runs.values(run))
                && !runs.is_heading(run)
        };
        if notation.1.iter().any(|&at| is_answer(&runs.list[at])) {
            queens = u32::MAX;
        }
        if queens > most_queens {
            (best, most_queens) = (notation, queens);
        }
    }
    let rows = grids::evidence(runs, rivals);
    if !rows.is_empty() {
        return grids::read(runs, &rows, choices);
    }
    if most_queens > 0 {
        return best.0(runs, &best.1, choices);
    }
    let joined = lists::join_singles(runs);
    if !joined.is_empty() {
        return lists::read(runs, &joined, choices);
    }
    smallest(runs)
}

/// A lone queen, 0 or 1 is the solution at n = 1. An empty list is no boards, if n is given.
fn smallest(runs: &Runs) -> Result<Reading, ReadError> {
    let lone = |context: Context| {
        runs.select(&|run| run.context == context && matches!(runs.values(run), b"Q" | b"0" | b"1"))
    };
    let (mut boards, bare) = (lone(Context::Bracketed), lone(Context::Bare));
    if let (true, [first] | [first, _]) = (boards.is_empty(), &bare[..]) {
        // A second is the count.
        boards.push(*first);
    }
    let n = match runs.stated_size {
        Some(n) if runs.has_empty_list => n,
        None | Some(1) if !boards.is_empty() => 1,
        _ => 0,
    };
    let mut reading = Reading::empty(Size::new(n).ok_or(if runs.has_empty_list {
        ReadError::OnlyEmpty
    } else {
        ReadError::NoBoard
    })?);
    for &at in boards.iter().filter(|_| n == 1) {
        reading.queens.push(Square::new(0, 0));
        reading.end_board(runs.list[at].line)?;
    }
    reading.description.form = if reading.is_empty() {
        Form::EmptyList
    } else {
        Form::LoneQueen
    };
    Ok(reading)
}

/// One slip in a board's line leaves a piece at least half as long.
fn looks_like_board(runs: &Runs, run: &Run, n: usize) -> bool {
    let values = runs.values(run);
    let is_long = values.len() > 1 && 2 * values.len() + 1 >= n;
    let is_on_board = |&value: &u8| {
        value == NOTHING || usize::from(value) <= usize::from(ZERO) + n.max(values.len())
    };
    let fits = 2 * values.iter().filter(|value| is_on_board(value)).count() > values.len();
    match run.kind {
        Kind::Comment => true,
        Kind::Row if values.len() < n.min(3) => false,
        Kind::Row => is_long && (run.has_queen || values.len() == n && !is_uniform(values)),
        Kind::Name => run.is_firm() && fits,
        Kind::Digits => values.len() == n && fits,
        Kind::Numbers => {
            let stands_alone = values.len() > 1 && run.is_firm();
            let is_aside = run.context == Context::Arguments && values.len() < n;
            (is_long || stands_alone) && !is_aside && fits
        }
    }
}
