//! The code for one configuration of the host, such as one set of subtarget features.

use std::sync::{OnceLock, atomic::AtomicBool};

use matchjit_engine::Error;
use matchjit_exec::{EntryPoint, MatchState, Request, program::Program};
use matchjit_tables::{Format, Table};
use smallvec::SmallVec;

use crate::{pending::Pending, specialise::Question};

/// The programs for one configuration of the host.
pub struct Variant {
    /// `None` in the variant that assumes nothing.
    pub configuration: Option<SmallVec<[u64; 4]>>,
    /// The entry point for each opcode. The last element also serves all higher opcodes.
    entries: Box<[OnceLock<EntryPoint>]>,
    /// By root.
    pub progress: Box<[Progress]>,
}

/// The compilation state of one root in one variant.
#[derive(Default)]
pub struct Progress {
    /// The whole program, or why there is none.
    pub program: Pending<Result<Program, Error>>,
    /// Whether the store was asked for it, and did not have it.
    pub is_absent: AtomicBool,
}

impl Variant {
    pub fn new<F: Format>(table: &Table<F>, configuration: Option<&[u64]>) -> Self {
        Self {
            configuration: configuration.map(Into::into),
            entries: (0..=table.opcode_limit()).map(|_| OnceLock::new()).collect(),
            progress: table.root_ids().map(|_| Progress::default()).collect(),
        }
    }

    #[inline]
    pub fn entry(&self, opcode: u32) -> &OnceLock<EntryPoint> {
        &self.entries[(opcode as usize).min(self.entries.len() - 1)]
    }

    /// The host's answers, as far as this variant's code may rely on them.
    pub fn answers<F: MatchState>(
        &self,
        request: &impl Request<F>,
    ) -> impl Fn(Question) -> Option<u64> {
        |question| self.configuration.as_ref().and_then(|_| request.answer(question))
    }

    /// Whether this variant is for `configuration`. For a few words, an inline comparison is faster
    /// than `memcmp`.
    #[inline]
    pub fn serves(&self, configuration: &[u64]) -> bool {
        self.configuration.as_ref().is_some_and(|own| own.iter().eq(configuration))
    }
}
