//! Removes characters and formatting that a web page, a chat or a word processor added to a
//! program.

/// Returns the cleaned-up program. Line numbers do not change.
pub fn tidied(program: &str) -> String {
    let program = program.replace("\r\n", "\n");
    let lines: Vec<String> = program.split(['\n', '\r']).map(tidied_line).collect();
    let indent = |line: &String| line.len() - line.trim_start_matches([' ', '\t']).len();
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let margin = filled.map(indent).min().unwrap_or(0);
    let dedented: Vec<&str> = lines
        .iter()
        .map(|line| &line[margin.min(indent(line))..])
        .collect();
    dedented.join("\n")
}

fn tidied_line(line: &str) -> String {
    // If the line has straight quotes, any curly quotes are part of a string.
    let has_quotes = line.contains(['"', '\'', '`']);
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}' => None,
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '“' | '”' if !has_quotes => Some('"'),
        '‘' | '’' if !has_quotes => Some('\''),
        _ => Some(letter),
    };
    let line: String = line.chars().filter_map(plain).collect();
    let is_fence = line.trim_start().starts_with("```");
    if is_fence { String::new() } else { line }
}
