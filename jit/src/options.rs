//! The compiler's switches.

/// How tables are compiled. No setting changes what a match does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Fold the host's features, types and register banks into the code.
    pub specialise: bool,
    /// Skip tests whose answer follows from earlier ones.
    pub skip_known_tests: bool,
    /// Turn runs of tests on one value into switches.
    pub form_switches: bool,
    /// Keep what was read in registers for later tests.
    pub share_reads: bool,
    /// The most graph nodes in one native function. Cranelift's time and memory grow faster than
    /// a function does, and a part that no match reaches is never compiled.
    pub part_nodes: usize,
    /// Allocate registers with care. That is most of compile time, and one quick pass is the other way.
    pub allocate_well: bool,
    /// Run Cranelift's verifier, which adds about 40% to compile time.
    pub verify: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            specialise: true,
            skip_known_tests: true,
            form_switches: true,
            share_reads: true,
            allocate_well: true,
            part_nodes: 3000,
            verify: cfg!(debug_assertions),
        }
    }
}

impl Options {
    /// Every optimisation switched off.
    pub fn unoptimised() -> Self {
        Self {
            specialise: false,
            skip_known_tests: false,
            form_switches: false,
            share_reads: false,
            allocate_well: false,
            ..Self::default()
        }
    }
}
