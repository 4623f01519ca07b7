//! Takes measures in turn, so that a noisy machine treats all alike, and sums them up.

use std::fmt;

/// `rounds` results of each of `count` measures. One more round comes first, and fills the caches.
pub fn alternate<T>(
    rounds: usize,
    count: usize,
    mut measure: impl FnMut(usize) -> T,
) -> Vec<Vec<T>> {
    let mut all: Vec<_> = (0..count).map(|_| Vec::new()).collect();
    for round in 0..=rounds {
        // No measure always follows the same one.
        for index in (0..count).map(|step| if round % 2 == 0 { step } else { count - 1 - step }) {
            let result = measure(index);
            all[index].extend((round > 0).then_some(result));
        }
    }
    all
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// A median with its 95% interval, by the bootstrap.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub median: f64,
    low: f64,
    high: f64,
}

impl Estimate {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        const DRAWS: usize = 2000;
        let (values, mut rng) = (Vec::from_iter(values), fastrand::Rng::with_seed(0));
        let mut draw = || median(values.iter().map(|_| values[rng.usize(..values.len())]));
        let mut medians: Vec<_> = (0..DRAWS).map(|_| draw()).collect();
        medians.sort_by(f64::total_cmp);
        Self { median: median(values), low: medians[DRAWS / 40], high: medians[DRAWS - DRAWS / 40] }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1} ({:+.1} to {:+.1})", self.median, self.low, self.high)
    }
}
