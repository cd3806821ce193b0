use crate::board::Size;

/// One row in LeetCode 51's format, such as `.Q..`.
pub fn leetcode_row(size: Size, queen: u8) -> String {
    (0..size.get() as u8)
        .map(|col| if col == queen { 'Q' } else { '.' })
        .collect()
}

/// A solution as a JSON array of rows, one to a line, so that it reads like the board.
pub fn leetcode_text(size: Size, solution: &[u8]) -> String {
    let mut text = String::from("[");
    for (row, &col) in solution.iter().enumerate() {
        text += if row == 0 { "\"" } else { ",\n \"" };
        text += &leetcode_row(size, col);
        text += "\"";
    }
    text + "]"
}
