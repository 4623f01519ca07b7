//! What the scripted target answers, in either format.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::Variety;

/// A call of target code that returns true.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Query<Hook> {
    pub hook: Hook,
    pub id: u16,
    /// The position of an instruction or a node in the input, or else an integer.
    pub subject: i64,
    pub operand: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers<Hook> {
    accepted: Vec<Query<Hook>>,
    /// Unless this is 0, it seeds the flipping of one answer in four.
    noise: u64,
}

impl<Hook> Answers<Hook> {
    pub fn new(accepted: Vec<Query<Hook>>, variety: Variety, rng: &mut Rng) -> Self {
        let is_noisy = variety == Variety::Wild && rng.bool();
        Self { accepted, noise: if is_noisy { rng.u64(1..1 << 32) } else { 0 } }
    }
}
