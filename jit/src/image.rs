//! A root's code as plain bytes, which run wherever they are mapped.
//!
//! The bytes are the code, its [`Contents`], the code's length and a seal. The seal is a hash of
//! the rest and of the key, so a file that is damaged or under the wrong name does not open.

use std::ops::Range;

use matchjit_engine::Error;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use crate::{memory::ALIGNMENT, plan::Plan, specialise::Assumptions};

/// A hash of all that a root's code depends on, beside the host's answers.
#[derive(Clone, Copy, Debug)]
pub struct Key(pub u128);

#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    pub assumptions: Assumptions,
    pub lists: Vec<u32>,
    pub part_count: usize,
    /// The byte range of each compiled part. Parts are compiled in order, so only the last ones can
    /// be missing.
    pub parts: Vec<Range<usize>>,
}

impl Contents {
    /// Checks sealed bytes. Returns what they hold, and their code.
    pub fn open(bytes: &[u8], key: Key) -> Option<(Self, &[u8])> {
        let (sealed, seal) = bytes.split_last_chunk()?;
        if xxh3_128(sealed) ^ key.0 != u128::from_le_bytes(*seal) {
            return None;
        }
        let (rest, code_len) = sealed.split_last_chunk()?;
        let (code, contents) = rest.split_at_checked(usize::from_le_bytes(*code_len))?;
        Some((postcard::from_bytes(contents).ok()?, code))
    }

    pub fn is_whole(&self) -> bool {
        self.parts.len() == self.part_count
    }
}

/// A root's code while its parts are being compiled. A process that exits early caches the partial
/// image, and a later process continues it.
pub struct Image {
    pub contents: Contents,
    pub code: Vec<u8>,
}

impl Image {
    pub fn empty(plan: &Plan) -> Self {
        let contents = Contents {
            assumptions: plan.assumptions.clone(),
            lists: plan.lists.items().into(),
            part_count: plan.part_count(),
            parts: Vec::new(),
        };
        Self { contents, code: Vec::new() }
    }

    pub fn add_next_part(&mut self, plan: &Plan) -> Result<(), Error> {
        let code = plan.compile(self.contents.parts.len())?;
        let start = self.code.len().next_multiple_of(ALIGNMENT);
        self.code.resize(start, 0);
        self.code.extend(code);
        self.contents.parts.push(start..self.code.len());
        Ok(())
    }

    pub fn seal(&self, key: Key) -> Vec<u8> {
        let mut bytes = postcard::to_extend(&self.contents, self.code.clone())
            .expect("plain data can be written to memory");
        bytes.extend(self.code.len().to_le_bytes());
        bytes.extend((xxh3_128(&bytes) ^ key.0).to_le_bytes());
        bytes
    }
}
