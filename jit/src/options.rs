//! The compiler's switches.

/// An optimisation that can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "cranelift",
    derive(strum::Display, strum::EnumString, strum::VariantArray, strum::VariantNames),
    strum(serialize_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Pass {
    /// Folds the host's features into the code, which drops the rules that need others.
    Specialise,
    /// Folds types, and the banks of register classes, into constants.
    FoldLookups,
    /// Jump threading: skips tests whose outcome follows from earlier tests.
    SkipKnownTests,
    /// Turns runs of tests on one value into switches.
    FormSwitches,
    /// Keeps what was read in registers for later tests.
    ShareReads,
    /// Calls a pure predicate once, and reuses its answer in later rules.
    ReuseAnswers,
    /// Joins neighbouring steps into one call of the host.
    WidenCalls,
    /// Tail merging: lets rules that end with the same calls share that code.
    ShareTails,
    /// Lays out the bodies of rules as cold blocks, after the tests that choose between them.
    ColdLast,
    /// Uses Cranelift's backtracking register allocator, which takes most of the compile time, and
    /// not its single-pass one.
    AllocateWell,
}

#[cfg(feature = "cranelift")]
impl Pass {
    /// Every pass.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

/// How tables are compiled. No setting changes what a match does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// One bit for each [`Pass`].
    passes: u32,
    /// The most graph nodes in one native function. Cranelift's time and memory grow faster than
    /// a function does.
    pub part_nodes: usize,
    /// Run Cranelift's verifier, which adds about 40% to compile time. In a debug build, the variable
    /// `MATCHJIT_VERIFY_CODE` sets this.
    pub verify: bool,
    /// Give the code unwind information, so that C++ exceptions and backtraces get through it.
    pub unwind: bool,
    /// See [`Options::batched`].
    batch: bool,
}

impl Default for Options {
    fn default() -> Self {
        let verify = cfg!(debug_assertions) && std::env::var_os("MATCHJIT_VERIFY_CODE").is_some();
        Self { passes: u32::MAX, part_nodes: 3000, verify, unwind: false, batch: false }
    }
}

impl Options {
    /// Every optimisation switched off.
    pub fn unoptimised() -> Self {
        Self { passes: 0, ..Self::default() }
    }

    /// These options with one pass switched off.
    #[must_use]
    pub fn without(self, pass: Pass) -> Self {
        Self { passes: self.passes & !(1 << pass as u32), ..self }
    }

    /// These options with one pass switched on.
    #[must_use]
    pub fn with(self, pass: Pass) -> Self {
        Self { passes: self.passes | 1 << pass as u32, ..self }
    }

    /// These options with Cranelift's verifier.
    #[must_use]
    pub fn verified(self) -> Self {
        Self { verify: true, ..self }
    }

    /// These options with another size of parts.
    #[must_use]
    pub fn with_part_nodes(self, part_nodes: usize) -> Self {
        Self { part_nodes, ..self }
    }

    /// These options with as few host calls as possible. That suits a host in Rust, since each call
    /// has to find the host and catch panics. A host that replaces
    /// functions with its own is faster without.
    #[must_use]
    pub fn batched(self) -> Self {
        Self { batch: true, ..self }
    }

    #[cfg(feature = "cranelift")]
    pub(crate) fn batches(self) -> bool {
        self.batch && self.has(Pass::WidenCalls)
    }

    pub(crate) fn has(self, pass: Pass) -> bool {
        self.passes & 1 << pass as u32 != 0
    }
}
