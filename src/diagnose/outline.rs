//! What a tracer reports about a program from its syntax tree, before running it.

use serde::Deserialize;
use tsify::Tsify;

/// A position in the program: its line, shifted left by [`COLUMN_BITS`], plus its column.
///
/// Statements and functions are known by their sites, so their layout on lines changes nothing.
pub type Site = u32;

/// www/debugger/protocol.ts has the same number.
pub const COLUMN_BITS: u32 = 12;

pub fn line_of(site: Site) -> u32 {
    site >> COLUMN_BITS
}

#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub statements: Vec<Statement>,
    /// All of them, nested ones too.
    pub functions: Vec<Function>,
    pub entries: Vec<Entry>,
    /// The top level does more than define things.
    pub has_script: bool,
    pub reads_input: bool,
    pub is_random: bool,
}

/// A field such as `self.board` is named by its last part.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub site: u32,
    /// Without the variables that it only prints, changes, or passes to the program's own functions.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// The variables and functions in its conditions.
    pub tests: Vec<String>,
    pub prints: bool,
    pub raises: bool,
    /// It adds to a container with a method such as `push`, and not by assigning to an index.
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
    /// It is written the way that LeetCode's template is, whatever its name.
    pub is_in_template: bool,
    /// Another function that takes n calls it.
    pub is_helper: bool,
    pub is_recursive: bool,
    pub is_called_by_script: bool,
    /// Some function depends on a variable of the top level.
    pub uses_script_variables: bool,
}

impl Outline {
    /// The JSON comes from the sandbox. If it is not an outline, the program is run as a script.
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
    /// Without its class.
    pub fn function(&self) -> &str {
        last_part(&self.name)
    }
}

pub fn last_part(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// Whether a variable is among these names of a [`Statement`].
pub fn includes(names: &[String], variable: &str) -> bool {
    names.iter().any(|name| name == last_part(variable))
}
