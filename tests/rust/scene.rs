use crate::oracle::{Case, seeded, size};
use nqueens_core::board::{Line, Puzzle, Square, SquareSet};
use nqueens_core::scene::{
    BoardView, Glide, Ink, Labels, Layout, Marking, Move, PlayOverlay, Point, SearchOverlay, Shape,
    draw,
};
use proptest::prelude::*;

const STILL: Glide = Glide {
    from: &[],
    elapsed: 0.0,
};

/// With nothing on it but the puzzle and the position.
fn bare<'a>(puzzle: &'a Puzzle, position: &'a PlayOverlay) -> BoardView<'a> {
    BoardView {
        puzzle,
        solution: &[],
        glide: STILL,
        trial: &[],
        pointed: None,
        overlay: None,
        local: None,
        position,
        heat: &[],
    }
}

fn shapes(layout: &Layout, glide: Glide, pointed: Option<Square>) -> Vec<Shape> {
    let puzzle = &Case::empty(4).puzzle();
    draw(
        layout,
        &BoardView {
            puzzle,
            solution: &[1, 3, 0, 2],
            glide,
            trial: &[],
            pointed,
            overlay: None,
            local: None,
            position: &PlayOverlay::default(),
            heat: &[],
        },
    )
}

fn layout(labels: Labels) -> Layout {
    Layout::new(size(4), labels, 400.0, 1.0)
}

#[test]
fn queens_glide_from_their_old_columns_to_their_new_ones() {
    let lefts = |elapsed| -> Vec<f64> {
        let glide = Glide {
            from: &[2, 0, 3, 1],
            elapsed,
        };
        let left = |shape| match shape {
            Shape::Queen { rect, .. } => Some(rect.x),
            _ => None,
        };
        shapes(&layout(Labels::None), glide, None)
            .into_iter()
            .filter_map(left)
            .collect()
    };
    assert_eq!(lefts(0.0), [200.0, 0.0, 300.0, 100.0]);
    assert!((100.1..199.9).contains(&lefts(0.5)[0]));
    assert_eq!(lefts(1.0), [100.0, 300.0, 0.0, 200.0]);
}

#[test]
fn pointing_washes_the_squares_that_a_queen_attacks() {
    let layout = layout(Labels::Index);
    let washed = |shape| match shape {
        Shape::Fill {
            rect,
            ink: Ink::AccentWash,
        } => layout.square_at(rect.centre()),
        _ => None,
    };
    let shapes = shapes(&layout, STILL, Some(Square::new(0, 1))).into_iter();
    let squares: Vec<_> = shapes
        .filter_map(washed)
        .map(|at| (at.row, at.col))
        .collect();
    assert_eq!(
        squares,
        [
            (0, 0),
            (0, 2),
            (0, 3),
            (1, 0),
            (1, 1),
            (1, 2),
            (2, 1),
            (2, 3),
            (3, 1)
        ]
    );
}

#[test]
fn labels_count_from_zero_or_as_in_chess() {
    let texts = |labels| -> String {
        let text = |shape| match shape {
            Shape::Label { text, .. } => Some(text),
            _ => None,
        };
        shapes(&layout(labels), STILL, None)
            .into_iter()
            .filter_map(text)
            .collect()
    };
    assert_eq!(texts(Labels::Index), "00112233");
    assert_eq!(texts(Labels::Chess), "4a3b2c1d");
    assert_eq!(texts(Labels::None), "");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn squares_tile_the_board_on_whole_pixels(n in 1..=32u8, side in 200..3000, ratio in 1.0..3.0) {
        let layout = Layout::new(size(n), Labels::Index, f64::from(side), ratio);
        let mut area = 0.0;
        for square in size(n).squares() {
            let rect = layout.rect(square);
            prop_assert!([rect.x, rect.y, rect.width, rect.height].iter().all(|v| v.fract() == 0.0));
            prop_assert_eq!(layout.square_at(rect.centre()), Some(square));
            area += rect.width * rect.height;
        }
        prop_assert_eq!(area, layout.board.width * layout.board.height);
        prop_assert_eq!(layout.square_at(Point { x: 1.0, y: 100.0 }), None);
    }
}

#[test]
fn a_crowded_board_has_a_line_only_between_neighbours() {
    let layout = Layout::new(size(32), Labels::None, 640.0, 1.0);
    let position = PlayOverlay {
        placed: size(32).squares().collect(),
        ..PlayOverlay::default()
    };
    let puzzle = Case::empty(32).puzzle();
    let view = bare(&puzzle, &position);
    let shapes = draw(&layout, &view);
    let lines = shapes.iter().filter(|shape| shape.ink() == Ink::Alert);
    assert_eq!(lines.count(), 2 * 32 * 31 + 2 * 31 * 31);
}

#[test]
fn a_refused_square_that_shows_its_sum_has_no_cross_over_it() {
    let layout = Layout::new(size(8), Labels::None, 640.0, 1.0);
    let (attacker, square) = (Square::new(2, 4), Square::new(4, 6));
    let has_cross = |summed| {
        let overlay = SearchOverlay {
            by_columns: false,
            queens: vec![attacker],
            latest: Move::Rejected {
                square,
                attacker: Some(attacker),
            },
            row: None,
            marking: Marking::Crossed,
            is_revising: false,
            lit: SquareSet::empty(size(8)),
            summed,
        };
        let (puzzle, position) = (Case::empty(8).puzzle(), PlayOverlay::default());
        let view = BoardView {
            overlay: Some(&overlay),
            ..bare(&puzzle, &position)
        };
        let shapes = draw(&layout, &view);
        shapes.iter().any(|shape| shape.ink() == Ink::Paper)
    };
    assert!(has_cross(None) && !has_cross(Some(Line::Falling(9))));
}
