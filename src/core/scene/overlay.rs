//! Draws a search in progress on the board.

use super::draw::Drawing;
use super::{Ink, Shape};
use crate::board::{Line, Puzzle, Square, SquareSet};
use crate::trace::{Event, Exclusion, Mistake, Moment, Narrowing, Pointer, Statement, Walker};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub enum Move {
    None,
    /// The loop has reached this square but has not tested it yet.
    Tried(Square),
    Placed(Square),
    Removed(Square),
    Rejected {
        square: Square,
        attacker: Option<Square>,
    },
}

impl Move {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::None => None,
            Self::Tried(square)
            | Self::Placed(square)
            | Self::Removed(square)
            | Self::Rejected { square, .. } => Some(square),
        }
    }

    fn of(walker: &Walker, moment: Option<&Moment>) -> Self {
        match walker.event_at(moment) {
            Some(Event::Reject(square)) => Self::Rejected {
                square,
                attacker: walker.rejection().and_then(Exclusion::attacker),
            },
            Some(Event::Place(square) | Event::Return(square)) => Self::Placed(square),
            Some(Event::Remove(square)) => Self::Removed(square),
            _ => moment
                .and_then(Moment::tried)
                .map_or(Self::None, Self::Tried),
        }
    }
}

/// How to mark the squares that cannot hold a queen.
#[derive(Serialize, Deserialize, Tsify)]
pub enum Marking {
    Hidden,
    Crossed,
    /// Shows the bitmasks on the next row, with a stroke on a square for each line of attack.
    Masked,
    Narrowed(Box<Narrowing>),
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct SearchOverlay {
    /// Whether the search ran on the transposed board, so that it is drawn transposed.
    #[serde(default)]
    pub by_columns: bool,
    /// The placed queens, excluding pinned ones.
    pub queens: Vec<Square>,
    pub latest: Move,
    /// The row to fill next.
    pub row: Option<u8>,
    pub marking: Marking,
    /// Whether the current statement is a revision, which is then the latest strike.
    pub is_revising: bool,
    pub lit: SquareSet,
    /// A diagonal whose squares each show the sum that gives its index.
    pub summed: Option<Line>,
}

impl SearchOverlay {
    /// Builds the overlay for a whole step, or for one moment within it.
    pub fn new(walker: &Walker, moment: Option<&Moment>, pointer: Option<Pointer>) -> Self {
        let size = walker.size();
        let traits = walker.search().algorithm.traits();
        let (mut lit, mut summed) = (SquareSet::empty(size), None);
        if let Some(pointer) = pointer {
            for cell in walker.watch(moment, Some(pointer), 0).lit_cells() {
                let covered = size.squares().filter(|&square| cell.covers(size, square));
                covered.for_each(|square| lit.insert(square));
                if matches!(pointer, Pointer::Cell { .. }) && traits.tries_every_square {
                    summed = cell.lines.first().copied();
                }
            }
        }
        if let Some(Pointer::Call(depth)) = pointer {
            // If the call has not placed a queen yet, highlight its row.
            let is_its_own = |square: &Square| match walker.queens().get(depth) {
                Some(queen) => queen == square,
                None => walker.row() == Some(square.row),
            };
            size.squares()
                .filter(is_its_own)
                .for_each(|square| lit.insert(square));
        }
        Self {
            by_columns: false,
            queens: walker.queens().to_vec(),
            latest: Move::of(walker, moment),
            row: moment.map_or(walker.row(), |at| at.running?.row),
            marking: match walker.narrowing(moment) {
                Some(narrowing) => Marking::Narrowed(Box::new(narrowing)),
                None if traits.shows_masks => Marking::Masked,
                None => Marking::Crossed,
            },
            is_revising: moment.is_some_and(|at| at.statement == Statement::Revise),
            lit,
            summed,
        }
    }

    /// Builds an overlay that hides anything that would reveal the next move. `guess` is a
    /// student's wrong guess, which is shown as rejected.
    pub fn for_prediction(
        walker: &Walker,
        pointer: Option<Pointer>,
        guess: Option<Square>,
    ) -> Self {
        let overlay = Self::new(walker, None, pointer);
        let refused = |square| Move::Rejected {
            square,
            attacker: match walker.judge(guess) {
                Some(Mistake::Excluded { exclusion }) => exclusion.attacker(),
                _ => None,
            },
        };
        Self {
            latest: guess.map_or(overlay.latest, refused),
            row: None,
            marking: Marking::Hidden,
            ..overlay
        }
    }
}

impl Drawing<'_> {
    pub fn overlay(&mut self, overlay: &SearchOverlay, puzzle: &Puzzle) {
        let (layout, size) = (self.layout, self.layout.size);
        let is_blocked = |square| puzzle.blocked().contains(layout.oriented(square));
        let mut queens = overlay.queens.clone();
        queens.extend(puzzle.pinned().iter().map(|pin| layout.oriented(pin)));
        let mut summed = SquareSet::empty(size);
        for square in size.squares() {
            let is_blocked = is_blocked(square);
            if overlay.lit.contains(square) {
                self.fill(square, Ink::AccentWash);
            } else if overlay.row == Some(square.row) && !is_blocked {
                self.fill(square, Ink::RowWash);
            }
            if is_blocked || queens.contains(&square) {
                continue;
            }
            if overlay.summed.is_some_and(|line| self.sum(line, square)) {
                summed.insert(square);
            } else if queens.iter().all(|queen| queen.row != square.row) {
                self.attacks_on(square, &queens, overlay);
            }
        }
        if let Marking::Narrowed(narrowing) = &overlay.marking {
            if let Some(row) = narrowing.empty_row() {
                self.empty_row(row);
            }
            if let Some(strike) = narrowing.strikes.last().filter(|_| overlay.is_revising) {
                self.revision(strike, &narrowing.left);
            }
        }
        if let Move::Rejected { square, attacker } = overlay.latest {
            attacker.inspect(|&attacker| self.outline(attacker, Ink::Alert));
            if summed.contains(square) || is_blocked(square) {
                // A cross, and the line to it, would hide the sums or the block.
                self.outline(square, Ink::Alert);
            } else {
                attacker.inspect(|&attacker| self.join(attacker, square, Ink::Alert));
                self.cross(square);
            }
        }
        for &queen in &overlay.queens {
            if overlay.lit.iter().eq([queen]) {
                self.outline(queen, Ink::Accent);
            }
            self.queen(self.layout.rect(queen), Ink::Queen);
        }
        match overlay.latest {
            Move::Tried(square) | Move::Placed(square) => self.outline(square, Ink::Accent),
            Move::Removed(square) => self.queen(self.layout.rect(square), Ink::TrialQueen),
            _ => {}
        }
    }

    fn attacks_on(&mut self, square: Square, queens: &[Square], overlay: &SearchOverlay) {
        let rect = self.layout.rect(square);
        let is_attacked_by = |queens: &[Square]| queens.iter().any(|queen| queen.attacks(square));
        let is_masked = overlay.row == Some(square.row) && is_attacked_by(&overlay.queens);
        match &overlay.marking {
            Marking::Hidden => {}
            Marking::Narrowed(narrowing) if narrowing.left.contains(square) => {}
            Marking::Narrowed(narrowing) => self.struck(square, narrowing),
            Marking::Masked if is_masked => {
                for queen in overlay.queens.iter().filter(|queen| queen.attacks(square)) {
                    let lean = 0.17 * f64::from(square.col.cmp(&queen.col) as i8);
                    let [from, to] = [(0.5 - lean, 0.33), (0.5 + lean, 0.67)].map(|(x, y)| {
                        match self.layout.is_transposed {
                            true => rect.at(y, x),
                            false => rect.at(x, y),
                        }
                    });
                    self.line(from, to, Ink::Queen);
                }
            }
            _ if is_attacked_by(queens) => self.attacked(square),
            _ => {}
        }
    }

    /// Draws a small, faint cross. Chess programs use a dot for a legal move, so a dot would
    /// mislead.
    pub fn attacked(&mut self, square: Square) {
        let rect = self.layout.rect(square);
        let width = (rect.width * 0.028).max(self.layout.pixel_ratio);
        for (left, right) in [(0.41, 0.59), (0.59, 0.41)] {
            self.shapes.push(Shape::Line {
                from: rect.at(left, 0.41),
                to: rect.at(right, 0.59),
                width,
                ink: Ink::Attacked,
            });
        }
    }

    /// Draws a square's sum if the square is on the diagonal and the text fits. Returns whether it
    /// was drawn.
    fn sum(&mut self, line: Line, square: Square) -> bool {
        let Square { row, col } = square;
        let size = self.layout.size;
        let text = match line {
            Line::Rising(_) => format!("{row}+{col}"),
            Line::Falling(_) => format!("{}−{row}+{col}", size.mirror(0)),
            _ => return false,
        };
        let height = (self.layout.cell() * if size.get() > 10 { 0.22 } else { 0.28 }).round();
        let is_drawn = line.contains(size, square) && height >= 9.0 * self.layout.pixel_ratio;
        if is_drawn {
            let centre = self.layout.rect(square).centre();
            self.shapes.push(Shape::Label {
                text,
                centre,
                height,
                ink: Ink::Queen,
            });
        }
        is_drawn
    }

    fn cross(&mut self, square: Square) {
        let rect = self.layout.rect(square);
        let radius = rect.width * 0.3;
        self.disc(rect.centre(), radius + self.stroke_width(), Ink::Alert);
        self.disc(rect.centre(), radius, Ink::Paper);
        self.diagonal_cross(square, 0.12, Ink::Alert);
    }
}
