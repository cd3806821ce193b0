//! Parses the lines of a search's log. Any other output between them is ignored.

use nqueens_core::board::Place;

const PLACING: [&str; 7] = ["plac", "put", "add", "push", "set", "try", "tri"];
const REMOVING: [&str; 9] = [
    "remov", "undo", "back", "pop", "lift", "take", "taking", "unplac", "clear",
];
const QUEENS: [char; 7] = ['Q', 'q', '♛', '♕', 'X', 'x', '*'];
const BLANKS: [char; 5] = ['.', '_', '-', '·', '0'];
const PUNCTUATION: [char; 8] = ['[', ']', '(', ')', ',', '"', '\'', '|'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogLine {
    Place {
        place: Place,
        size: Option<u32>,
    },
    Remove {
        place: Place,
        size: Option<u32>,
    },
    Grid {
        size: u32,
        queens: Vec<Place>,
    },
    /// Each row's column, or `None` for a row that has no queen.
    Columns(Vec<Option<u32>>),
}

impl LogLine {
    /// Parses a move such as `place 2 1 of 8`, `Removing the queen at (2, 1)` or `+ 2 1`.
    pub fn of_move(line: &str) -> Option<Self> {
        let line =
            line.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let start = line.find(|letter: char| letter.is_ascii_digit())?;
        let words = line[..start].to_ascii_lowercase();
        let has = |verbs: &[&str], sign: &str| {
            words.trim() == sign
                || words
                    .split(|letter: char| !letter.is_ascii_alphabetic())
                    .any(|word| verbs.iter().any(|verb| word.starts_with(verb)))
        };
        let digits = line[start..].split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u32> = digits
            .filter(|number| !number.is_empty())
            .take(4)
            .map(|number| number.parse().unwrap_or(u32::MAX))
            .collect();
        let (place, size) = match numbers[..] {
            [row, col] => ([row, col], None),
            [row, col, size] if line.contains(" of ") => ([row, col], Some(size)),
            _ => return None,
        };
        match (has(&REMOVING, "-"), has(&PLACING, "+")) {
            (true, _) => Some(Self::Remove { place, size }),
            (_, true) => Some(Self::Place { place, size }),
            _ => None,
        }
    }

    pub fn places(&self) -> Vec<Place> {
        match self {
            Self::Place { place, .. } | Self::Remove { place, .. } => vec![*place],
            Self::Grid { queens, .. } => queens.clone(),
            Self::Columns(columns) => (0..)
                .zip(columns)
                .filter_map(|(row, col)| Some([row, (*col)?]))
                .collect(),
        }
    }

    /// Returns the board size, if the line states it.
    pub fn size(&self) -> Option<u32> {
        match self {
            Self::Place { size, .. } | Self::Remove { size, .. } => *size,
            Self::Grid { size, .. } => Some(*size),
            Self::Columns(_) => None,
        }
    }
}

/// Returns each log entry with its line number. A log uses only one form: moves are preferred, then
/// grids, then lists of columns.
pub fn log_lines(text: &str) -> Vec<(u32, LogLine)> {
    let numbered = || (1..).zip(text.lines());
    let moves: Vec<_> = numbered()
        .filter_map(|(number, line)| Some((number, LogLine::of_move(line)?)))
        .collect();
    let lists: Vec<_> = numbered()
        .filter_map(|(number, line)| Some((number, columns(line)?)))
        .collect();
    let has_columns = lists
        .iter()
        .any(|(_, list)| list.iter().any(|col| col.is_none_or(|col| col > 1)));
    let grids = grids(numbered());
    if moves.len() > 1 {
        moves
    } else if grids.is_empty() || has_columns && lists.len() > grids.len() {
        lists
            .into_iter()
            .map(|(number, list)| (number, LogLine::Columns(list)))
            .collect()
    } else {
        grids
    }
}

/// Parses a list such as `[1, 3, -1, -1]`, after an optional label.
fn columns(line: &str) -> Option<Vec<Option<u32>>> {
    let (_, list) = line
        .trim_end()
        .strip_suffix([']', ')'])?
        .split_once(['[', '('])?;
    let items = list.split([',', ' ']).filter(|item| !item.is_empty());
    items
        .map(|item| {
            if matches!(item, "-1" | "None" | "null") {
                Some(None)
            } else {
                item.parse().ok().map(Some)
            }
        })
        .collect()
}

/// Parses a line that contains only cells, and returns whether each is a queen.
fn cells(line: &str) -> Option<Vec<bool>> {
    let marks = line
        .chars()
        .filter(|mark| !mark.is_whitespace() && !PUNCTUATION.contains(mark) && *mark != '\u{feff}');
    let is_queen = |mark| {
        if QUEENS.contains(&mark) || mark == '1' {
            Some(true)
        } else {
            BLANKS.contains(&mark).then_some(false)
        }
    };
    // A separator line between two boards is not a row.
    let cells: Vec<bool> = marks.map(is_queen).collect::<Option<_>>()?;
    Some(cells).filter(|cells| {
        cells.len() > 1 && !line.trim().starts_with("---")
            || line.contains(QUEENS) && cells.len() > 1
    })
}

/// Finds boards that are printed with one line per row, or entirely on one line.
fn grids<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> Vec<(u32, LogLine)> {
    let mut found = Vec::new();
    let mut rows: Vec<(u32, Vec<bool>)> = Vec::new();
    for (number, line) in lines {
        let Some(cells) = cells(line) else {
            rows.clear();
            continue;
        };
        let side = cells.len().isqrt();
        let is_whole = side > 2
            && side * side == cells.len()
            && line.matches([',', ' ']).count() >= side - 1
            && line.trim_start().starts_with('[')
            && (line.contains("[[") || line.matches(',').count() == side - 1);
        if is_whole {
            rows = cells
                .chunks(side)
                .map(|row| (number, row.to_vec()))
                .collect();
        } else {
            rows.retain(|(_, row)| row.len() == cells.len());
            rows.push((number, cells));
        }
        if rows.len() == rows[0].1.len() {
            let queens = (0..).zip(&rows).flat_map(|(row, (_, cells))| {
                (0..)
                    .zip(cells)
                    .filter_map(move |(col, &is_queen)| is_queen.then_some([row, col]))
            });
            found.push((
                rows[0].0,
                LogLine::Grid {
                    size: rows.len() as u32,
                    queens: queens.collect(),
                },
            ));
            rows.clear();
        }
    }
    found
}
