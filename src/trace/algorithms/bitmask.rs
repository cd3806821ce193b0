use crate::board::{Line, Size, Square};
use crate::trace::Event;
use crate::trace::algorithm::{Algorithm, Turn, Value};
use crate::trace::exhibit::{Cell, Exhibit, Focus, Mark, Strip, Working};

/// The attacks on one row. Bit c is column c.
#[derive(Clone, Copy, Default)]
struct Masks {
    cols: u32,
    rising: u32,
    falling: u32,
}

/// Keeps three masks, shifts them for each row, and visits only the free squares.
pub struct Bitmask {
    size: Size,
    masks: Masks,
    /// Those of the rows above, as the call stack would hold them.
    callers: Vec<Masks>,
}

impl Bitmask {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            masks: Masks::default(),
            callers: Vec::new(),
        }
    }

    fn named(&self, focus: &Focus) -> [(&'static str, u32); 4] {
        let Masks {
            cols,
            rising,
            falling,
        } = self.masks;
        [
            ("cols", cols),
            ("rising", rising),
            ("falling", falling),
            ("free", focus.untried),
        ]
    }
}

impl Algorithm for Bitmask {
    fn turn(&self, depth: u8) -> Turn {
        let Masks {
            cols,
            rising,
            falling,
        } = self.masks;
        Turn {
            row: depth,
            columns: self.size.all_columns() & !(cols | rising | falling),
            checks: 1,
        }
    }

    fn place(&mut self, square: Square) {
        let (
            Masks {
                cols,
                rising,
                falling,
            },
            bit,
        ) = (self.masks, 1 << square.col);
        self.callers.push(self.masks);
        self.masks = Masks {
            cols: cols | bit,
            rising: (rising | bit) >> 1,
            falling: (falling | bit) << 1 & self.size.all_columns(),
        };
    }

    fn remove(&mut self, _: Square) {
        self.masks = self.callers.pop().unwrap_or_default();
    }

    fn variables(&self, focus: &Focus) -> Vec<(&'static str, Value)> {
        self.named(focus)
            .map(|(name, mask)| (name, Value::Mask(mask)))
            .into()
    }

    fn exhibit(&self, focus: &Focus) -> Exhibit {
        let latest = match focus.event {
            Event::Place(queen) => Some(queen),
            _ => None,
        };
        let strip = |(kind, (name, mask)): (usize, (&str, u32))| {
            Strip::new(name, self.size.get(), &|col| {
                // Below a full board there is no square for a bit to stand for.
                let lines = focus.row.map_or(Vec::new(), |row| {
                    match Line::crossing(self.size, Square::new(row, col)).get(kind) {
                        Some(&line) => vec![line],
                        None => vec![Line::Row(row), Line::Column(col)],
                    }
                });
                let is_new = matches!((&lines[..], latest), ([line], Some(queen)) if line.contains(self.size, queen));
                let mark = if is_new { Mark::Used } else { Mark::Plain };
                let bit = (mask >> col & 1) as u8;
                Some(Cell {
                    number: Some(bit),
                    is_set: bit == 1,
                    mark,
                    lines,
                })
            })
        };
        let mut strips: Vec<Strip> = self
            .named(focus)
            .into_iter()
            .enumerate()
            .map(strip)
            .collect();
        if focus.row.is_some() && focus.untried == 0 {
            strips[3].mark = Mark::Failed;
        }
        let workings = latest.map_or(Vec::new(), |queen| {
            vec![
                Working::plain(format!("bit = 1 << {}", queen.col)),
                Working::plain("cols    = cols | bit".into()),
                Working::plain("rising  = (rising | bit) >> 1".into()),
                Working::plain("falling = (falling | bit) << 1".into()),
            ]
        });
        Exhibit { strips, workings }
    }
}
