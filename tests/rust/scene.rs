use crate::oracle::{Case, seeded, size};
use nqueens::board::Square;
use nqueens::scene::{BoardView, Glide, Ink, Labels, Layout, Point, Position, Shape, draw};
use proptest::prelude::*;

const STILL: Glide = Glide {
    from: &[],
    elapsed: 0.0,
};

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
            position: &Position::default(),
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
