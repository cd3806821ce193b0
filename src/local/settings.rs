use super::Method;
use serde::Deserialize;
use tsify::Tsify;

/// All that decides a run but a given start. Each method reads only its own.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Settings {
    pub n: usize,
    pub method: Method,
    pub seed: u32,
    /// On steps.
    pub limit: u32,
    pub sideways: u32,
    pub restarts: u32,
    pub temperature: f64,
    pub cooling: f64,
    pub population: usize,
    pub mutation: f64,
}
