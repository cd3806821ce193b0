//! Summary statistics over many runs.

use serde::Serialize;
use tsify::Tsify;

const MAX_BARS: u32 = 24;
const MAX_SEEDS: usize = 6;
/// The normal quantile of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Trial {
    pub seed: u32,
    pub solved: bool,
    pub attacks: u64,
    pub steps: u32,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrialSummary {
    /// The fraction of trials solved. `interval` is its 95% Wilson score interval.
    pub share: f64,
    pub interval: [f64; 2],
    pub solved: TrialGroup,
    pub unsolved: TrialGroup,
    /// The width of a histogram bar, in steps. The first bar starts at 0.
    pub bar_width: u32,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrialGroup {
    pub mean_steps: Option<f64>,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Bar {
    pub count: usize,
    /// The seeds of the first few trials in this bar.
    pub seeds: Vec<u32>,
}

/// Summarizes trials given as `[seed, solved, steps]`. `trials` must not be empty.
pub fn summarise(trials: &[[u32; 3]]) -> TrialSummary {
    let most = trials.iter().map(|[.., steps]| *steps).max().unwrap_or(0);
    let round_widths = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    let bar_width = round_widths
        .clone()
        .find(|width| most / width < MAX_BARS)
        .unwrap_or(most);
    let group = |is_solved: bool| {
        let mut bars = vec![Bar::default(); (most / bar_width + 1) as usize];
        let (mut count, mut sum) = (0.0, 0.0);
        for &[seed, _, steps] in trials
            .iter()
            .filter(|trial| trial[1] == u32::from(is_solved))
        {
            let bar = &mut bars[(steps / bar_width) as usize];
            bar.count += 1;
            bar.seeds.extend((bar.count <= MAX_SEEDS).then_some(seed));
            (count, sum) = (count + 1.0, sum + f64::from(steps));
        }
        let mean_steps = (count > 0.0).then(|| sum / count);
        (count, TrialGroup { mean_steps, bars })
    };
    let ((successes, solved), (_, unsolved)) = (group(true), group(false));
    let runs = trials.len() as f64;
    let spread = Z * (successes * (runs - successes) / runs + Z * Z / 4.0).sqrt();
    let end =
        |sign: f64| ((successes + Z * Z / 2.0 + sign * spread) / (runs + Z * Z)).clamp(0.0, 1.0);
    TrialSummary {
        share: successes / runs,
        interval: [end(-1.0), end(1.0)],
        solved,
        unsolved,
        bar_width,
    }
}
