use super::Method;
use serde::Deserialize;
use tsify::Tsify;

/// Everything that determines a run, except for an optional starting board. Each method reads only
/// the settings that apply to it.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Settings {
    pub n: usize,
    pub method: Method,
    pub seed: u32,
    /// The maximum number of steps.
    pub limit: u32,
    pub sideways: u32,
    pub restarts: u32,
    pub temperature: f64,
    pub cooling: f64,
    pub population: usize,
    pub mutation: f64,
    #[serde(default)]
    pub selection: Selection,
    /// The genetic algorithm's first generation, with `population` boards. Empty for a random one.
    #[serde(default)]
    pub parents: Vec<Vec<u32>>,
}

/// How the genetic algorithm chooses a parent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Selection {
    /// The fittest of a few random members.
    #[default]
    Tournament,
    /// A random member, with a chance in proportion to its fitness.
    Roulette,
}
