use super::{Ink, Labels, Layout, LocalOverlay, PlayOverlay, Point, Rect, SearchOverlay, Shape};
use crate::board::{Puzzle, Square};
use crate::writing::{chess_file, chess_rank};

/// What is on the board at one moment.
pub struct BoardView<'a> {
    pub puzzle: &'a Puzzle,
    /// The current solution, or empty if there is none.
    pub solution: &'a [u8],
    pub glide: Glide<'a>,
    /// Queens that are only being tried, drawn faintly.
    pub trial: &'a [Square],
    /// The queen whose lines of attack are shown.
    pub pointed: Option<Square>,
    pub overlay: Option<&'a SearchOverlay>,
    pub local: Option<&'a LocalOverlay>,
    pub position: &'a PlayOverlay,
    /// A heat map value for each square in reading order, or empty for no heat map.
    pub heat: &'a [u64],
}

/// An animation that slides each queen along its row from an earlier solution.
#[derive(Default)]
pub struct Glide<'a> {
    /// The earlier solution, or empty when there is no animation.
    pub from: &'a [u8],
    /// The fraction of the animation that has elapsed, from 0 to 1.
    pub elapsed: f64,
}

/// Returns the shapes of a board, back to front.
pub fn draw(layout: &Layout, view: &BoardView) -> Vec<Shape> {
    let mut drawing = Drawing {
        layout,
        shapes: Vec::new(),
    };
    drawing.squares();
    if !view.heat.is_empty() {
        drawing.heat(view);
    }
    let search_layout = Layout {
        is_transposed: view.overlay.is_some_and(|overlay| overlay.by_columns),
        ..*layout
    };
    let tried = view.overlay.and_then(|overlay| overlay.latest.square());
    let tried = tried.map(|square| search_layout.oriented(square));
    drawing.labels(view.pointed.or(tried));
    for square in view.puzzle.blocked().iter() {
        drawing.block(square);
    }
    for &square in &view.position.marks {
        drawing.mark(square);
    }
    if let Some(queen) = view.pointed {
        drawing.lines_of(queen);
    }
    drawing.position(view.position, view.puzzle.pinned(), view.trial);
    if let Some(overlay) = view.local {
        drawing.local_search(overlay);
    }
    drawing.queens(view);
    if let Some(overlay) = view.overlay {
        drawing.layout = &search_layout;
        drawing.overlay(overlay, view.puzzle);
        drawing.layout = layout;
    }
    if let Some(square) = view.position.cursor {
        drawing.outline(square, Ink::Queen);
    }
    drawing.shapes
}

/// Returns a queen's bounding box. On a tiny square the box is enlarged to remove the queen's
/// margin, so that the queen stands out against the checkerboard.
pub(super) fn queen_box(square: Rect, cell: f64, pixel_ratio: f64) -> Rect {
    let is_tiny = cell < 20.0 * pixel_ratio;
    square.inset(if is_tiny { -0.16 * square.width } else { 0.0 })
}

pub(super) struct Drawing<'a> {
    pub layout: &'a Layout,
    pub shapes: Vec<Shape>,
}

impl Drawing<'_> {
    pub fn stroke_width(&self) -> f64 {
        let thinnest = self.layout.pixel_ratio.max(1.0);
        (self.layout.cell() * 0.045)
            .min(self.layout.board.width / 160.0)
            .max(thinnest)
            .round()
    }

    pub fn fill(&mut self, square: Square, ink: Ink) {
        let rect = self.layout.rect(square);
        self.shapes.push(Shape::Fill { rect, ink });
    }

    pub fn line(&mut self, from: Point, to: Point, ink: Ink) {
        let width = self.stroke_width();
        self.shapes.push(Shape::Line {
            from,
            to,
            width,
            ink,
        });
    }

    /// Draws a line from the center of one square to the center of another.
    pub fn join(&mut self, from: Square, to: Square, ink: Ink) {
        let [from, to] = [from, to].map(|end| self.layout.rect(end).centre());
        self.line(from, to, ink);
    }

    /// Draws an X whose arms extend `reach` times the square's width from its center.
    pub fn diagonal_cross(&mut self, square: Square, reach: f64, ink: Ink) {
        let (rect, low, high) = (self.layout.rect(square), 0.5 - reach, 0.5 + reach);
        self.line(rect.at(low, low), rect.at(high, high), ink);
        self.line(rect.at(high, low), rect.at(low, high), ink);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.shapes.push(Shape::Disc {
            centre,
            radius,
            ink,
        });
    }

    pub fn outline(&mut self, square: Square, ink: Ink) {
        let width = self.stroke_width();
        let rect = self.layout.rect(square).inset(width / 2.0);
        self.shapes.push(Shape::Outline { rect, width, ink });
    }

    fn squares(&mut self) {
        self.shapes.push(Shape::Fill {
            rect: self.layout.board,
            ink: Ink::LightSquare,
        });
        for square in self.layout.size.squares() {
            if (square.row + square.col) % 2 == 1 {
                self.fill(square, Ink::DarkSquare);
            }
        }
    }

    pub fn row_label(&self, row: u8) -> String {
        match self.layout.labels {
            Labels::Chess if self.layout.is_transposed => chess_file(row),
            Labels::Chess => chess_rank(self.layout.size, row).to_string(),
            labels => (row + u8::from(labels == Labels::One)).to_string(),
        }
    }

    fn labels(&mut self, pointed: Option<Square>) {
        let Layout {
            size,
            board,
            margin,
            label_height: height,
            ..
        } = *self.layout;
        for line in (0..size.get() as u8).step_by(self.layout.label_step()) {
            let row_text = self.row_label(line);
            let (col_text, y) = match self.layout.labels {
                Labels::None => return,
                Labels::Index | Labels::One => (row_text.clone(), margin / 2.0),
                Labels::Chess => (chess_file(line), board.height + margin / 2.0),
            };
            let on_diagonal = self.layout.rect(Square::new(line, line)).centre();
            let beside = Point {
                x: margin * 0.45,
                ..on_diagonal
            };
            for (text, centre, active) in [
                (row_text, beside, pointed.map(|queen| queen.row)),
                (
                    col_text,
                    Point { y, ..on_diagonal },
                    pointed.map(|queen| queen.col),
                ),
            ] {
                let ink = if active == Some(line) {
                    Ink::ActiveLabel
                } else {
                    Ink::Label
                };
                self.shapes.push(Shape::Label {
                    text,
                    centre,
                    height,
                    ink,
                });
            }
        }
    }

    fn block(&mut self, square: Square) {
        self.fill(square, Ink::BlockedWash);
        self.diagonal_cross(square, 0.16, Ink::BlockedCross);
    }

    fn lines_of(&mut self, queen: Square) {
        let size = self.layout.size;
        for square in size.squares().filter(|&square| queen.attacks(square)) {
            self.fill(square, Ink::AccentWash);
        }
        let home = self.layout.rect(queen);
        for (down, across) in (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across))) {
            let along = |distance: isize| {
                let row = usize::from(queen.row).checked_add_signed(down * distance)?;
                size.square(
                    row,
                    usize::from(queen.col).checked_add_signed(across * distance)?,
                )
            };
            let farthest = (1..size.get() as isize).map_while(along).last();
            if let Some(end) = farthest.filter(|&end| end != queen) {
                let start = home.at((1 + across) as f64 / 2.0, (1 + down) as f64 / 2.0);
                self.line(start, self.layout.rect(end).centre(), Ink::Accent);
            }
        }
    }

    pub fn queen(&mut self, square: Rect, ink: Ink) {
        let rect = queen_box(square, self.layout.cell(), self.layout.pixel_ratio);
        self.shapes.push(Shape::Queen { rect, ink });
    }

    fn queens(&mut self, view: &BoardView) {
        let pinned = view.puzzle.pinned();
        for &square in view
            .trial
            .iter()
            .filter(|&&square| !pinned.contains(square))
        {
            self.queen(self.layout.rect(square), Ink::TrialQueen);
        }
        for (row, &col) in (0..).zip(view.solution) {
            let square = Square::new(row, col);
            if !pinned.contains(square) {
                let mut rect = self.gliding(square, &view.glide);
                if !view.heat.is_empty() {
                    // Shrink the queen to make room for the square's number.
                    rect = Rect {
                        y: rect.y + rect.height * 0.03,
                        ..rect.inset(rect.width * 0.22)
                    };
                }
                self.queen(rect, Ink::Queen);
            }
        }
        for square in pinned.iter() {
            self.outline(square, Ink::Accent);
            self.queen(self.layout.rect(square), Ink::Accent);
        }
    }

    fn gliding(&self, square: Square, glide: &Glide) -> Rect {
        let mut rect = self.layout.rect(square);
        if let Some(&col) = glide.from.get(usize::from(square.row)) {
            let time_left = (1.0 - glide.elapsed).clamp(0.0, 1.0);
            let start = self.layout.rect(Square { col, ..square });
            rect.x += (start.x - rect.x) * time_left * time_left * time_left;
        }
        rect
    }
}
