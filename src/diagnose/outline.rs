//! What a tracer reports about a program from its syntax tree, before running it.

use serde::Deserialize;
use tsify::Tsify;

/// A position in the program: its line, shifted left by [`COLUMN_BITS`], plus its column.
///
/// Statements and functions are identified by their sites, so it does not matter how they are split
/// across lines.
pub type Site = u32;

/// Must match the constant in www/debugger/protocol.ts.
pub const COLUMN_BITS: u32 = 12;

pub fn line_of(site: Site) -> u32 {
    site >> COLUMN_BITS
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub statements: Vec<Statement>,
    /// All functions, including nested ones.
    pub functions: Vec<Function>,
    pub entries: Vec<Entry>,
    /// Whether the top level does more than define things.
    pub has_script: bool,
    pub reads_input: bool,
    pub is_random: bool,
}

/// A statement and the names that it uses. A field such as `self.board` is named by its last part.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub site: u32,
    /// The variables that it reads, except those that it only prints, changes, or passes to the
    /// program's own functions.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// The variables and functions in its conditions.
    pub tests: Vec<String>,
    pub prints: bool,
    pub raises: bool,
    /// Whether it adds to a container with a method such as `push`, rather than by assigning to an
    /// index.
    pub appends: bool,
    pub is_loop: bool,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Function {
    pub name: String,
    pub site: u32,
    pub is_recursive: bool,
}

/// A function that can be called with n alone.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Such as `solve` or `Solution.solveNQueens`.
    pub name: String,
    /// Whether the function is written like LeetCode's template, regardless of its name.
    pub is_in_template: bool,
    /// Whether another function that takes n calls this one.
    pub is_helper: bool,
    pub is_recursive: bool,
    pub is_called_by_script: bool,
    /// Whether some function depends on a top-level variable.
    pub uses_script_variables: bool,
}

impl Outline {
    /// Parses JSON from the sandbox. If it is not a valid outline, the program is run as a script.
    pub fn parse(json: &str) -> Self {
        let mut outline = serde_json::from_str(json).unwrap_or(Self {
            has_script: true,
            ..Self::default()
        });
        outline.statements.sort_by_key(|statement| statement.site);
        outline
    }

    pub fn statement(&self, site: Site) -> Option<&Statement> {
        let found = self.statements.binary_search_by_key(&site, |it| it.site);
        Some(&self.statements[found.ok()?])
    }
}

impl Entry {
    /// Returns the function's name without its class.
    pub fn function(&self) -> &str {
        last_part(&self.name)
    }
}

/// Returns `board` for `self.board`, `state->board` or `*board`.
pub fn last_part(name: &str) -> &str {
    name.rsplit(['.', '>', '*']).next().unwrap_or(name)
}

/// Returns whether a variable is among these names of a [`Statement`].
pub fn includes(names: &[String], variable: &str) -> bool {
    names.iter().any(|name| name == last_part(variable))
}
