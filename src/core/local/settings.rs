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
}
