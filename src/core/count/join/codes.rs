//! Encodes squares as codes, with a bit for each diagonal on which two bands of rows could
//! conflict.
//!
//! From the low bits up, a code holds the diagonals that cross between the halves (those with the
//! most possible conflicts first), then the diagonals that stay within its half, and in the highest
//! bits a prefix key. The code of several queens is the sum of their codes.

use crate::board::{Size, Square, SquareSet, columns_in};
use crate::count::Prefixes;
use std::array;

const DIAGONALS: usize = 4 * Size::MAX;

/// How many open squares each diagonal has in a half's two bands, and in the middle row.
type Uses = [[u32; DIAGONALS]; 3];

/// An open square, encoded for the search within one band.
#[derive(Clone, Copy, Default)]
pub struct Coded {
    /// A bit for each of its two diagonals, whether or not they have a bit in the code.
    pub diagonals: u128,
    pub code: u64,
    /// The square's index on the board, in reading order.
    pub index: u16,
}

/// A row with more than one open square. Its columns are numbered among the free columns only.
#[derive(Clone, Default)]
pub struct Row {
    pub open: u32,
    pub squares: [Coded; Size::MAX],
}

/// The rows of a half: the band at the board's edge, and the band at the middle.
pub type Bands = [Vec<Row>; 2];

/// A queen in the middle row, when that row belongs to neither half.
#[derive(Clone, Copy, Default)]
pub struct Middle {
    /// The queen's column, as a mask.
    pub column: u32,
    /// The queen's diagonals, as a code for the top half and a code for the bottom half.
    pub attacks: [u64; 2],
    /// The index of the queen's square on the board, in reading order.
    pub index: Option<u16>,
}

pub struct Codes {
    /// The top and bottom halves, each with its rows ordered from the board's edge inward.
    pub halves: [Bands; 2],
    /// The possible queens in the middle row. If there is no such row, this holds one placeholder
    /// that uses no column and attacks nothing.
    pub middles: Vec<Middle>,
    /// How many diagonals cross between the halves.
    pub crossing: u32,
    pub key_shift: u32,
}

impl Codes {
    /// If the number of free rows is odd, `equal_halves` keeps the middle row out of both halves.
    /// Otherwise that row belongs to the bottom half.
    pub fn new(open: &SquareSet, prefixes: &Prefixes, equal_halves: bool) -> Option<Self> {
        let mut top = open.free_rows();
        let free_columns = top.iter().fold(0, |all, &row| all | open.rows()[row]);
        let mut bottom = top.split_off(top.len() / 2);
        bottom.reverse();
        let middle = bottom.split_off(if equal_halves {
            top.len()
        } else {
            bottom.len()
        });
        let bands = [&top, &bottom].map(|rows| {
            let (outer, inner) = rows.split_at(rows.len().div_ceil(2).max(prefixes.depth()));
            [outer, inner, &middle]
        });

        let uses = bands.map(|half| half.map(|rows| squares_per_diagonal(open, rows)));
        let (bits, crossing, width) = number_diagonals(&uses);
        let key_shift = (prefixes.count() as u64 - 1).leading_zeros();
        if width > key_shift {
            return None;
        }

        let code_row = |half: usize, row: usize| {
            let rows = [&top, &bottom][half].iter();
            let nth = rows.take_while(|&&other| other != row).count();
            let mut coded = Row::default();
            for (index, col) in columns_in(free_columns).enumerate() {
                let square = Square::new(row as u8, col);
                let [rising, falling] = diagonals(square);
                let key = (prefixes.share(nth, col) as u64).unbounded_shl(key_shift);
                coded.open |= u32::from(open.contains(square)) << index;
                coded.squares[index] = Coded {
                    diagonals: 1 << rising | 1 << falling,
                    code: bits[half][rising] | bits[half][falling] | key,
                    index: (row * open.size().get()) as u16 + u16::from(col),
                };
            }
            coded
        };
        let code_band = |half: usize, band: usize| {
            let rows = bands[half][band].iter();
            rows.map(|&row| code_row(half, row)).collect()
        };
        let middles = middle.first().map_or(vec![Middle::default()], |&row| {
            let rows = [code_row(0, row), code_row(1, row)];
            let queen = |col: u8| Middle {
                column: 1 << col,
                attacks: [0, 1].map(|half| rows[half].squares[usize::from(col)].code),
                index: Some(rows[0].squares[usize::from(col)].index),
            };
            columns_in(rows[0].open).map(queen).collect()
        });
        Some(Self {
            halves: [0, 1].map(|half| [code_band(half, 0), code_band(half, 1)]),
            middles,
            crossing,
            key_shift,
        })
    }
}

fn diagonals(square: Square) -> [usize; 2] {
    let (row, col) = (usize::from(square.row), usize::from(square.col));
    [row + col, 3 * Size::MAX + row - col]
}

fn squares_per_diagonal(open: &SquareSet, rows: &[usize]) -> [u32; DIAGONALS] {
    let mut uses = [0; DIAGONALS];
    for &row in rows {
        for col in columns_in(open.rows()[row]) {
            for diagonal in diagonals(Square::new(row as u8, col)) {
                uses[diagonal] += 1;
            }
        }
    }
    uses
}

/// Returns each half's bit for each diagonal, the number of crossing diagonals, and the number of
/// bits in use.
fn number_diagonals(uses: &[Uses; 2]) -> ([[u64; DIAGONALS]; 2], u32, u32) {
    let contest: [u32; DIAGONALS] = array::from_fn(|diagonal| {
        let in_half = |[outer, inner, _]: &Uses| outer[diagonal] + inner[diagonal];
        in_half(&uses[0]) * in_half(&uses[1])
    });
    let crossing = contest.iter().filter(|&&pairs| pairs > 0).count() as u32;
    let mut bits = [[0; DIAGONALS]; 2];
    let mut widths = [crossing; 2];
    for (diagonal, &pairs) in contest.iter().enumerate() {
        let is_ahead = |other: &usize| (contest[*other], diagonal) > (pairs, *other);
        let rank = (0..DIAGONALS).filter(is_ahead).count() as u32;
        for (half, bands) in uses.iter().enumerate() {
            if pairs > 0 {
                bits[half][diagonal] = 1u64.unbounded_shl(rank);
            } else if bands.iter().filter(|band| band[diagonal] > 0).count() > 1 {
                bits[half][diagonal] = 1u64.unbounded_shl(widths[half]);
                widths[half] += 1;
            }
        }
    }
    (bits, crossing, widths[0].max(widths[1]))
}
