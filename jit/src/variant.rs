//! The code for one configuration of the host, such as one set of subtarget features.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, AtomicU32, AtomicUsize},
};

use matchjit_engine::Error;
use matchjit_tables::{Format, Table};
use once_cell::race::OnceBox;
use smallvec::SmallVec;

use crate::{
    frame::MatchState,
    program::{EntryPoint, Program},
    request::Request,
    specialise::Question,
};

/// The programs for one configuration of the host.
pub struct Variant {
    /// `None` in the variant that assumes nothing.
    pub configuration: Option<SmallVec<[u64; 4]>>,
    /// By opcode. The last is for all higher ones too.
    entries: Box<[OnceLock<EntryPoint>]>,
    /// By root.
    pub progress: Box<[Progress]>,
}

/// How far one root has come in one variant.
#[derive(Default)]
pub struct Progress {
    /// Threads race to set this, and never wait for each other: the child of a `fork` would wait
    /// for ever on a thread that it does not have.
    pub program: OnceBox<Result<Arc<Program>, Error>>,
    pub is_uncached: AtomicBool,
    /// The calls that have gone without code. A count lost to a race does no harm.
    pub misses: AtomicU32,
    /// The address of the worker thread that was given the job, which a `fork` makes stale.
    pub worker: AtomicUsize,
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

    /// A few words are compared faster in line than by `memcmp`.
    #[inline]
    pub fn serves(&self, configuration: &[u64]) -> bool {
        self.configuration.as_ref().is_some_and(|own| own.iter().eq(configuration))
    }
}
